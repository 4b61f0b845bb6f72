//! First drafts, and small random changes to a board.

use std::cmp::Ordering;

use super::aim::Aim;
use super::draft::{Draft, Hedge};
use super::kit::{Kit, Piece};
use crate::puzzle::board::Board;
use crate::puzzle::genre::{Genre, Mix};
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
    mix: Mix,
    kit: Kit,
    hedges: Vec<Hedge>,
    /// How many of the hedges should stand.
    standing: usize,
    /// Whether the board is someone's own, whose ends stay and whose hedges may be any number.
    is_given: bool,
}

impl Mutator {
    pub fn new(random: Random, aim: &Aim, grid: &Grid, is_given: bool) -> Self {
        let hedges = Hedge::all(grid, aim.mix);
        let (shape, across, down) = (grid.shape(), grid.width() as usize, grid.height() as usize);
        let rooms = match shape {
            Shape::Tiles => (across - 1) / 2 * ((down - 1) / 2),
            _ => grid.cell_count(),
        };
        let standing = match aim.mix {
            mix if mix.has(Genre::Ice) => hedges.len() * 23 / 100,
            mix if mix.has(Genre::Minotaur) => hedges.len() * 32 / 100,
            mix if shape == Shape::Tiles && !mix.is_errands() => hedges.len() * 30 / 100,
            // A tree, and a loop for each piece but the first.
            _ => (hedges.len() + 2).saturating_sub(rooms + aim.kit.total() as usize),
        };
        Self { random, mix: aim.mix, kit: aim.kit, hedges, standing, is_given }
    }

    /// The work in one change, as the number of moves that take as long to try.
    pub fn cost(&self) -> u64 {
        80 + self.hedges.len() as u64
    }

    /// Opens a carved maze up as far as suits the genre, and lays its ice.
    pub fn rough_out(&mut self, mut draft: Draft) -> Draft {
        self.furnish(&mut draft);
        for _ in self.standing..self.count_standing(&draft) {
            self.open_hedge(&mut draft, |_, _| true);
        }
        draft
    }

    /// Gives a draft the ice, the Minotaur or the seed that it lacks. The rest come by mutation.
    pub fn furnish(&mut self, draft: &mut Draft) {
        let has = |draft: &Draft, kind| draft.things.iter().any(|thing| thing.kind == kind);
        let wants_a_seed = self.kit.count(Piece::Seed) > 0;
        for (kind, is_wanted) in
            [(Kind::Minotaur, self.mix.has(Genre::Minotaur)), (Kind::Seed, wants_a_seed)]
        {
            if is_wanted && !has(draft, kind) {
                self.add(draft, kind);
            }
        }
        if self.mix.has(Genre::Ice) && !has(draft, Kind::Ice) {
            let bears_ice =
                |cell| draft.things.iter().all(|it| it.cell != cell || it.kind.lies_on_ice());
            let is_bare = |&cell: &Cell| !draft.is_end(cell) && bears_ice(cell);
            for cell in draft.grid.cells().filter(is_bare).collect::<Vec<_>>() {
                draft.set_ice(cell, true);
            }
        }
    }

    /// A board that differs a little from this one, whose shortest way is `way`.
    pub fn mutate(&mut self, board: &Board, way: &[State]) -> Option<Board> {
        let mut draft = Draft::of(board);
        let sealed = draft.sealed_cells();
        let lacking = self.kit.less(board);
        let has_gates = board.key_letters | board.lever_letters != 0;
        let has_pieces = has_gates || board.telling_bits > 0;
        match self.random.below(20) {
            0 if !self.is_given => self.move_end(&mut draft),
            14.. if self.is_given => self.balance_hedges(&mut draft),
            1..5 if lacking.total() > 0 => self.add_piece(&mut draft, lacking, way),
            5..7 if has_gates => self.add_gate(&mut draft, way),
            7..11 if has_pieces => self.move_thing(&mut draft),
            11..13 if has_gates || board.minotaur.is_some() => self.move_thing(&mut draft),
            13 if self.mix.has(Genre::Ice) => self.thaw_or_freeze(&mut draft),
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
        draft.set(hedge, false, self.mix)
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
        draft.set(hedge, true, self.mix)
    }

    fn move_end(&mut self, draft: &mut Draft) -> Option<()> {
        let cell = self.free_cell(draft)?;
        let end = if self.random.percent(50) { &mut draft.start } else { &mut draft.goals[0] };
        let left = std::mem::replace(end, cell);
        draft.set_ice(cell, false);
        draft.set_ice(left, self.mix.has(Genre::Ice));
        Some(())
    }

    fn move_thing(&mut self, draft: &mut Draft) -> Option<()> {
        let index = self.pick(draft.things.len(), |index| draft.things[index].kind != Kind::Ice)?;
        let near: Vec<Cell> = draft.grid.passages(draft.things[index].cell).collect();
        let cell = if self.random.percent(40) {
            near[self.pick(near.len(), |side| draft.is_free(near[side]))?]
        } else {
            self.free_cell(draft)?
        };
        let Thing { cell: left, kind } = draft.things.swap_remove(index);
        if !kind.lies_on_ice() {
            draft.set_ice(left, self.mix.has(Genre::Ice));
        }
        draft.put(cell, kind);
        Some(())
    }

    /// What must stand in the player's way to matter goes on the `way`, and the rest anywhere.
    fn add_piece(&mut self, draft: &mut Draft, lacking: Kit, way: &[State]) -> Option<()> {
        match lacking.pick(&mut self.random)? {
            Piece::Key => self.add_lock(draft, way, |letter| Kind::Key { letter }),
            Piece::Lever => self.add_lock(draft, way, |letter| Kind::Lever { letter }),
            Piece::Berry => self.add(draft, Kind::Berry),
            Piece::Seed => self.add(draft, Kind::Seed),
            Piece::Shoot => self.add_on_way(draft, way, Kind::Shoot),
            Piece::Shears => {
                self.add_on_way(draft, way, Kind::Bush)?;
                self.add(draft, Kind::Shears)
            }
        }
    }

    fn add_on_way(&mut self, draft: &mut Draft, way: &[State], kind: Kind) -> Option<()> {
        let cell = self.free_state(draft, way)?.cell;
        draft.put(cell, kind);
        Some(())
    }

    /// Bars the way with a gate of a new letter, and puts its key or lever anywhere.
    fn add_lock(
        &mut self,
        draft: &mut Draft,
        way: &[State],
        opener: fn(Letter) -> Kind,
    ) -> Option<()> {
        let is_unused =
            |&letter: &Letter| draft.things.iter().all(|it| it.kind.letter() != Some(letter));
        let letter = (0..8).map(Letter::from_bits).find(is_unused)?;
        self.add_on_way(draft, way, Kind::Gate { letter, open: false })?;
        self.add(draft, opener(letter))
    }

    /// Adds a gate of a letter in use, which is shut when the way comes to it.
    fn add_gate(&mut self, draft: &mut Draft, way: &[State]) -> Option<()> {
        let state = self.free_state(draft, way)?;
        let things = &draft.things;
        let has_key = |letter| things.iter().any(|it| it.kind == Kind::Key { letter });
        let bars = |letter| !(has_key(letter) && state.is_turned(letter));
        let index = self.pick(things.len(), |it| things[it].kind.letter().is_some_and(bars))?;
        let letter = things[index].kind.letter()?;
        let gate = Kind::Gate { letter, open: state.is_turned(letter) };
        draft.put(state.cell, gate);
        Some(())
    }

    fn add(&mut self, draft: &mut Draft, kind: Kind) -> Option<()> {
        let cell = self.free_cell(draft)?;
        draft.put(cell, kind);
        Some(())
    }

    fn thaw_or_freeze(&mut self, draft: &mut Draft) -> Option<()> {
        let mut is_bare = vec![true; draft.grid.slots()];
        for ice in draft.things.iter().filter(|thing| thing.kind == Kind::Ice) {
            is_bare[ice.cell as usize] = false;
        }
        let is_thawed = |&cell: &Cell| is_bare[cell as usize] && draft.is_free(cell);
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
