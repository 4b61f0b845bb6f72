//! What each tool does. One that cannot be used here gives `None`, and is not spent.

use std::collections::{BTreeMap, VecDeque};

use hedgerow_maze::Cell;

use super::gear::Gear;
use super::lantern::Lantern;
use crate::rules::contest::Contest;
use crate::rules::course::Move;
use crate::rules::log::beyond;
use crate::rules::route::Route;

pub(super) fn cut(contest: &mut Contest, lantern: &mut Lantern, side: u8) -> Option<()> {
    let (course, here) = (contest.course(), contest.cell());
    let course = course.with_gap(here, beyond(course.grid(), here, side)?)?;
    let oil = lantern.oil.checked_sub(Gear::OIL_FOR_A_CUT).filter(|&oil| oil > 0)?;
    lantern.spend(Gear::Shears)?;
    lantern.oil = oil;
    lantern.marked = Route::along(course.grid(), lantern.marked.cells());
    contest.change_course(course);
    Some(())
}

pub(super) fn flare(contest: &mut Contest, lantern: &mut Lantern) -> Option<()> {
    lantern.spend(Gear::Flare)?;
    let (grid, here) = (contest.course().grid(), contest.course().grid().centre(contest.cell()));
    let near = grid.cells().filter(|&cell| grid.centre(cell).distance(here) <= Gear::FLARE_REACH);
    map(near.collect(), contest);
    Some(())
}

pub(super) fn dowse(contest: &mut Contest, lantern: &mut Lantern) -> Option<()> {
    let moves = contest.course().way_from(contest.state())?.into_iter();
    let onward = moves.filter_map(|it| if let Move::To(cell) = it { Some(cell) } else { None });
    let cells: Vec<Cell> =
        [contest.cell()].into_iter().chain(onward.take(Gear::ROD_MOVES)).collect();
    lantern.spend(Gear::Rod)?;
    lantern.marked = Route::along(contest.course().grid(), &cells);
    map(cells, contest);
    Some(())
}

fn map(cells: Vec<Cell>, contest: &mut Contest) {
    if let Some(torch) = &mut contest.player_mut().torch {
        torch.map(cells);
    }
}

/// Where a thread leads: back to the last fork from which something is still unseen.
pub(super) fn way_back(contest: &Contest) -> Option<Vec<Cell>> {
    let (grid, player, here) = (contest.course().grid(), contest.player(), contest.cell());
    let is_untried = |cell: Cell| !player.trail().contains(cell);
    let leads_on = |&fork: &Cell| {
        let unwalked =
            came_from(fork, |cell| grid.passages(cell).filter(|&it| is_untried(it)).collect());
        unwalked
            .keys()
            .any(|&cell| player.torch.as_ref().is_some_and(|torch| !torch.remembers(cell)))
    };
    let walked: Vec<Cell> = player.track().cells().collect();
    let fork = walked.into_iter().rev().filter(|&cell| cell != here).find(leads_on)?;
    let is_open = |&cell: &Cell| !contest.course().board().is_shut(contest.state(), cell);
    let onward =
        came_from(fork, |cell| player.trail().neighbours(grid, cell).filter(is_open).collect());
    let way = std::iter::successors(onward.get(&here).copied(), |cell| onward.get(cell).copied());
    Some(way.collect::<Vec<_>>()).filter(|way| !way.is_empty())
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
