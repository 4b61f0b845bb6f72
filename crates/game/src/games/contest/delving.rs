//! A contest that is a floor of an expedition: burning oil, using tools, and doing it all again from
//! the journal.

use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;

use hedgerow_maze::Cell;
use hedgerow_maze::puzzle::Kind;

use super::lantern::Lantern;
use super::{Contest, Ending, Seat};
use crate::rules::course::{Course, Move, Step};
use crate::rules::gear::Gear;
use crate::rules::par::Par;
use crate::rules::route::Route;
use crate::rules::terms::Mode;

/// In the journal, the side of the cell is added to each of these.
const STEP: u8 = b'0';
const FREE_STEP: u8 = b'g';
const CUT: u8 = b'a';
const MOST_SIDES: u8 = 6;
const FLARE: u8 = b'F';
const THREAD: u8 = b'T';
const ROD: u8 = b'R';

impl Contest {
    pub fn delve(course: &Rc<Course>, lantern: Lantern) -> Self {
        let mut contest = Self::new(course, Mode::Blind.into(), Par::new(0), None);
        let things = course.board().things().iter();
        let openers = things.filter(|it| matches!(it.kind, Kind::Key { .. } | Kind::Lever { .. }));
        contest.runners[0].take_lantern(lantern.reach());
        contest.runners[0].map(openers.map(|thing| thing.cell));
        Self { lantern: Some(lantern), ..contest }
    }

    pub fn lantern(&self) -> Option<&Lantern> {
        self.lantern.as_ref()
    }

    /// Follows up a step that was made from a cell.
    pub(super) fn burn(&mut self, from: Cell, step: &Step) {
        let side = self.side_between(from, step.state.cell());
        let Some(lantern) = &mut self.lantern else { return };
        lantern.journal.push(char::from(if self.is_on_a_thread { FREE_STEP } else { STEP } + side));
        lantern.oil -= u32::from(!self.is_on_a_thread);
        lantern.gather(step.state.cell());
        self.runners[0].set_reach(lantern.reach());
        if lantern.oil == 0 {
            self.end(Ending::LightOut);
        }
    }

    /// Cuts the hedge between the player and a neighbour, if there is one, and shears and oil for it.
    pub fn cut(&mut self, beyond: Cell) -> Option<()> {
        let side = self.side_between(self.cell(), beyond);
        let course = self.course().with_gap(self.cell(), beyond)?;
        let oil = self.lantern()?.oil.checked_sub(Gear::OIL_FOR_A_CUT).filter(|&oil| oil > 0)?;
        let lantern = self.spend(Gear::Shears, CUT + side)?;
        lantern.oil = oil;
        lantern.marked = Route::along(course.grid(), lantern.marked.cells());
        self.runners[0].change_course(Rc::new(course));
        Some(())
    }

    pub fn flare(&mut self) -> Option<()> {
        self.spend(Gear::Flare, FLARE)?;
        let (course, here) = (self.course().clone(), self.course().grid().centre(self.cell()));
        let is_near = |&cell: &Cell| course.grid().centre(cell).distance(here) <= Gear::FLARE_REACH;
        self.runners[0].map(course.grid().cells().filter(is_near));
        Some(())
    }

    pub fn dowse(&mut self) -> Option<()> {
        let moves = self.course().way_from(self.state())?;
        let onward = moves
            .into_iter()
            .filter_map(|it| if let Move::To(cell) = it { Some(cell) } else { None });
        let cells: Vec<Cell> =
            [self.cell()].into_iter().chain(onward.take(Gear::ROD_MOVES)).collect();
        let marked = Route::along(self.course().grid(), &cells);
        self.spend(Gear::Rod, ROD)?.marked = marked;
        self.runners[0].map(cells);
        Some(())
    }

    /// Leads back to the last fork from which something is still unseen.
    pub fn follow_thread(&mut self) -> Option<()> {
        let way = self.way_back()?;
        self.spend(Gear::Thread, THREAD)?;
        way.into_iter().try_for_each(|cell| self.step_freely(cell));
        Some(())
    }

    /// Does again what a letter of the journal says. `None` if that cannot be done.
    pub fn redo(&mut self, letter: u8) -> Option<()> {
        let beyond = |first: u8| {
            let side = letter.checked_sub(first).filter(|&side| side < MOST_SIDES)?;
            self.course().grid().sides(self.cell()).nth(side.into())?.beyond
        };
        match letter {
            FLARE => self.flare(),
            ROD => self.dowse(),
            // Where a thread leads depends on what was seen, so its steps are written out.
            THREAD => self.spend(Gear::Thread, THREAD).map(drop),
            _ if let Some(cell) = beyond(FREE_STEP) => self.step_freely(cell),
            _ if let Some(cell) = beyond(CUT) => self.cut(cell),
            _ => self.make(Seat::First, Move::To(beyond(STEP)?), None).map(drop),
        }
    }

    fn step_freely(&mut self, cell: Cell) -> Option<()> {
        self.is_on_a_thread = true;
        let step = self.make(Seat::First, Move::To(cell), None);
        self.is_on_a_thread = false;
        step.map(drop)
    }

    fn spend(&mut self, gear: Gear, letter: u8) -> Option<&mut Lantern> {
        let is_live = self.is_live();
        let lantern = self.lantern.as_mut().filter(|_| is_live)?;
        lantern.kit[gear as usize] = lantern.kit[gear as usize].checked_sub(1)?;
        lantern.journal.push(letter.into());
        Some(lantern)
    }

    fn side_between(&self, cell: Cell, beyond: Cell) -> u8 {
        let mut sides = self.course().grid().sides(cell);
        sides.position(|side| side.beyond == Some(beyond)).unwrap_or(0) as u8
    }

    fn way_back(&self) -> Option<Vec<Cell>> {
        let (grid, player, here) = (self.course().grid(), self.player(), self.cell());
        let is_untried = |cell: Cell| !player.trail().contains(cell);
        let leads_on = |&fork: &Cell| {
            let unwalked =
                came_from(fork, |cell| grid.passages(cell).filter(|&it| is_untried(it)).collect());
            unwalked.keys().any(|&cell| player.torch().is_some_and(|torch| !torch.remembers(cell)))
        };
        let walked: Vec<Cell> = player.run().cells().collect();
        let fork = walked.into_iter().rev().filter(|&cell| cell != here).find(leads_on)?;
        let is_open = |&cell: &Cell| !self.course().board().is_shut(self.state(), cell);
        let onward =
            came_from(fork, |cell| player.trail().neighbours(grid, cell).filter(is_open).collect());
        let way =
            std::iter::successors(onward.get(&here).copied(), |cell| onward.get(cell).copied());
        Some(way.collect::<Vec<_>>()).filter(|way| !way.is_empty())
    }
}

/// For each cell that can be reached from `origin`, the cell before it on a shortest way.
fn came_from(origin: Cell, onward: impl Fn(Cell) -> Vec<Cell>) -> BTreeMap<Cell, Cell> {
    let (mut before, mut queue) = (BTreeMap::new(), VecDeque::from([origin]));
    while let Some(cell) = queue.pop_front() {
        for next in onward(cell).into_iter().filter(|&next| next != origin) {
            before.entry(next).or_insert_with(|| {
                queue.push_back(next);
                cell
            });
        }
    }
    before
}
