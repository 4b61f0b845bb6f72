//! First drafts, and small random changes to a board.

use std::cmp::Ordering;

use super::aim::{Aim, pieces};
use super::draft::{Draft, Hedge};
use crate::puzzle::board::Board;
use crate::puzzle::genre::Genre;
use crate::puzzle::plain::{NO_WAY, distances};
use crate::puzzle::state::State;
use crate::puzzle::thing::{Kind, Letter, Thing};
use crate::random::Random;
use crate::{Cell, Grid, Shape};

/// Ice may have one bare cell in this many, besides its ends.
const CELLS_TO_A_THAW: usize = 20;

/// Each change gives `None` where it does not apply, and another is tried.
pub struct Mutator {
    pub random: Random,
    genre: Genre,
    most_pieces: u32,
    hedges: Vec<Hedge>,
    /// How many of the hedges should stand.
    standing: usize,
    /// Whether the board is someone's own, whose ends stay and whose hedges may be any number.
    is_given: bool,
}

impl Mutator {
    pub fn new(random: Random, aim: &Aim, grid: &Grid, is_given: bool) -> Self {
        let hedges = Hedge::all(grid, aim.genre);
        let most_pieces = aim.level.pieces;
        let (shape, across, down) = (grid.shape(), grid.width() as usize, grid.height() as usize);
        let rooms = match shape {
            Shape::Tiles => (across - 1) / 2 * ((down - 1) / 2),
            _ => grid.cell_count(),
        };
        let standing = match aim.genre {
            // A tree, and a loop for each key or lever but the first.
            Genre::Keys | Genre::Levers => {
                (hedges.len() + 2).saturating_sub(rooms + most_pieces as usize)
            }
            Genre::Ice => hedges.len() * 19 / 100,
            Genre::Minotaur => hedges.len() * 32 / 100,
        };
        Self { random, genre: aim.genre, most_pieces, hedges, standing, is_given }
    }

    /// The work in one change, as the number of states that take as long to look at.
    pub fn cost(&self) -> u64 {
        50 + self.hedges.len() as u64
    }

    /// Opens a carved maze up as far as suits the genre, and lays its ice.
    pub fn rough_out(&mut self, mut draft: Draft) -> Draft {
        self.furnish(&mut draft);
        for _ in self.standing..self.count_standing(&draft) {
            self.open_hedge(&mut draft, |_, _| true);
        }
        draft
    }

    /// Gives a draft the ice or the Minotaur that it lacks. Keys and levers come by mutation.
    pub fn furnish(&mut self, draft: &mut Draft) {
        let has = |draft: &Draft, kind| draft.things.iter().any(|thing| thing.kind == kind);
        if self.genre == Genre::Minotaur && !has(draft, Kind::Minotaur) {
            let lair = self.free_cell(draft);
            draft.things.extend(lair.map(|cell| Thing::new(cell, Kind::Minotaur)));
        }
        if self.genre == Genre::Ice && !has(draft, Kind::Ice) {
            let is_bare = |&cell: &Cell| draft.is_free(cell);
            for cell in draft.grid.cells().filter(is_bare).collect::<Vec<_>>() {
                draft.set_ice(cell, true);
            }
        }
    }

    /// A board that differs a little from this one, whose shortest way is `way`.
    pub fn mutate(&mut self, board: &Board, way: &[State]) -> Option<Board> {
        let mut draft = Draft::of(board);
        let sealed = draft.sealed_cells();
        let lacks_pieces = pieces(board, self.genre) < self.most_pieces;
        match (self.genre, self.random.below(20)) {
            (_, 0) if !self.is_given => self.move_end(&mut draft),
            (_, 14..) if self.is_given => self.balance_hedges(&mut draft),
            (Genre::Keys | Genre::Levers, 1..5) if lacks_pieces => self.add_lock(&mut draft, way),
            (Genre::Keys, 5..7) | (Genre::Levers, 3..9) => self.add_gate(&mut draft, way),
            (Genre::Keys | Genre::Levers, 7..14) => self.move_thing(&mut draft),
            (Genre::Ice, 1..3) if lacks_pieces => self.add(&mut draft, Kind::Berry),
            (Genre::Ice, 3..5) if board.berries > 0 => self.move_thing(&mut draft),
            (Genre::Ice, 5..7) => self.thaw_or_freeze(&mut draft),
            (Genre::Minotaur, 1..3) => self.move_thing(&mut draft),
            _ => self.move_hedge(&mut draft),
        }?;
        (draft.sealed_cells() <= sealed).then(|| draft.finish())?
    }

    /// Brings a board that was drawn too open or too close a step nearer to its genre's measure.
    fn balance_hedges(&mut self, draft: &mut Draft) -> Option<()> {
        match self.count_standing(draft).cmp(&self.standing) {
            Ordering::Less => self.raise_hedge(draft),
            Ordering::Equal => self.move_hedge(draft),
            Ordering::Greater => self.join_up(draft),
        }
    }

    fn count_standing(&self, draft: &Draft) -> usize {
        self.hedges.iter().filter(|hedge| !hedge.is_open(&draft.grid)).count()
    }

    fn move_hedge(&mut self, draft: &mut Draft) -> Option<()> {
        self.raise_hedge(draft)?;
        self.join_up(draft)
    }

    fn raise_hedge(&mut self, draft: &mut Draft) -> Option<()> {
        let hedge = self.hedge(|hedge| hedge.is_open(&draft.grid))?;
        draft.set(hedge, false, self.genre)
    }

    /// Takes down a hedge: one that cuts cells off, if there is such.
    fn join_up(&mut self, draft: &mut Draft) -> Option<()> {
        let from_start = distances(&draft.grid, &[draft.start]);
        let is_reached = |cell: Cell| from_start[cell as usize] != NO_WAY;
        if draft.grid.cells().all(is_reached) {
            self.open_hedge(draft, |_, _| true)
        } else {
            self.open_hedge(draft, |hedge, grid| hedge.parts(grid, is_reached))
        }
    }

    fn open_hedge(
        &mut self,
        draft: &mut Draft,
        suits: impl Fn(Hedge, &Grid) -> bool,
    ) -> Option<()> {
        let hedge = self.hedge(|it| suits(it, &draft.grid) && !it.is_open(&draft.grid))?;
        draft.set(hedge, true, self.genre)
    }

    fn move_end(&mut self, draft: &mut Draft) -> Option<()> {
        let cell = self.free_cell(draft)?;
        let end = if self.random.percent(50) { &mut draft.start } else { &mut draft.goals[0] };
        let left = std::mem::replace(end, cell);
        draft.set_ice(cell, false);
        draft.set_ice(left, self.genre == Genre::Ice);
        Some(())
    }

    fn move_thing(&mut self, draft: &mut Draft) -> Option<()> {
        let index = self.pick(draft.things.len(), |index| draft.things[index].kind != Kind::Ice)?;
        let near: Vec<Cell> = draft.grid.passages(draft.things[index].cell).collect();
        draft.things[index].cell = if self.random.percent(40) {
            near[self.pick(near.len(), |side| draft.is_free(near[side]))?]
        } else {
            self.free_cell(draft)?
        };
        Some(())
    }

    /// Bars the way with a gate of a new letter, and puts its key or lever anywhere.
    fn add_lock(&mut self, draft: &mut Draft, way: &[State]) -> Option<()> {
        let is_unused =
            |&letter: &Letter| draft.things.iter().all(|it| it.kind.letter() != Some(letter));
        let letter = (0..8).map(Letter::from_bits).find(is_unused)?;
        let cell = self.free_state(draft, way)?.cell;
        draft.things.push(Thing::new(cell, Kind::Gate { letter, open: false }));
        let is_keys = self.genre == Genre::Keys;
        self.add(draft, if is_keys { Kind::Key { letter } } else { Kind::Lever { letter } })
    }

    /// Adds a gate of a letter in use, which is shut when the way comes to it.
    fn add_gate(&mut self, draft: &mut Draft, way: &[State]) -> Option<()> {
        let state = self.free_state(draft, way)?;
        let is_keys = self.genre == Genre::Keys;
        let bars = |letter| !(is_keys && state.is_turned(letter));
        let things = &draft.things;
        let index = self.pick(things.len(), |it| things[it].kind.letter().is_some_and(bars))?;
        let letter = things[index].kind.letter()?;
        let gate = Kind::Gate { letter, open: state.is_turned(letter) };
        draft.things.push(Thing::new(state.cell, gate));
        Some(())
    }

    fn add(&mut self, draft: &mut Draft, kind: Kind) -> Option<()> {
        let cell = self.free_cell(draft)?;
        draft.things.push(Thing::new(cell, kind));
        Some(())
    }

    fn thaw_or_freeze(&mut self, draft: &mut Draft) -> Option<()> {
        let mut is_bare = vec![true; draft.grid.slots()];
        for ice in draft.things.iter().filter(|thing| thing.kind == Kind::Ice) {
            is_bare[ice.cell as usize] = false;
        }
        let is_thawed = |&cell: &Cell| is_bare[cell as usize] && !draft.is_end(cell);
        let thawed: Vec<Cell> = draft.grid.cells().filter(is_thawed).collect();
        if thawed.len() < draft.grid.cell_count() / CELLS_TO_A_THAW && self.random.percent(50) {
            let cell = self.free_cell(draft)?;
            draft.set_ice(cell, false);
        } else {
            draft.set_ice(thawed[self.pick(thawed.len(), |_| true)?], true);
        }
        Some(())
    }

    fn hedge(&mut self, suits: impl Fn(Hedge) -> bool) -> Option<Hedge> {
        let hedges = &self.hedges;
        pick(&mut self.random, hedges.len(), |index| suits(hedges[index]))
            .map(|index| hedges[index])
    }

    fn free_cell(&mut self, draft: &Draft) -> Option<Cell> {
        let is_free = |cell| draft.grid.contains(cell) && draft.is_free(cell);
        self.pick(draft.grid.slots(), |slot| is_free(slot as Cell)).map(|slot| slot as Cell)
    }

    fn free_state(&mut self, draft: &Draft, way: &[State]) -> Option<State> {
        self.pick(way.len(), |index| draft.is_free(way[index].cell)).map(|index| way[index])
    }

    fn pick(&mut self, count: usize, suits: impl Fn(usize) -> bool) -> Option<usize> {
        pick(&mut self.random, count, suits)
    }
}

/// A number below `count` that `suits`, if a fair number of draws finds one.
fn pick(random: &mut Random, count: usize, suits: impl Fn(usize) -> bool) -> Option<usize> {
    (0..3 * count).map(|_| random.index(count)).find(|&index| suits(index))
}
