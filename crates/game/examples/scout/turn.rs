//! One move, and what can be asked about it.

use hedgerow_maze::puzzle::{Board, Effect, Kind, State, Step, Thing};
use hedgerow_maze::{Cell, Distances, Grid};

const LARGEST_PEN: usize = 6;

pub struct Turn<'a> {
    pub board: &'a Board,
    /// By the plain route.
    pub to_goal: &'a Distances,
    pub before: State,
    pub step: &'a Step,
}

impl Turn<'_> {
    pub fn grid(&self) -> &Grid {
        self.board.maze().grid()
    }

    pub fn has(&self, test: impl Fn(Effect) -> bool) -> bool {
        self.step.effects.iter().copied().any(test)
    }

    /// As the crow flies.
    pub fn apart(&self, a: Cell, b: Cell) -> f64 {
        self.grid().centre(a).distance(self.grid().centre(b))
    }

    /// Whether the board began with such a thing there.
    pub fn began_with(&self, cell: Cell, kind: Kind) -> bool {
        self.board.things().binary_search(&Thing::new(cell, kind)).is_ok()
    }

    pub fn is_gate(&self, cell: Cell) -> bool {
        self.board.things().iter().any(|it| it.cell == cell && matches!(it.kind, Kind::Gate { .. }))
    }

    pub fn is_bush(&self, cell: Cell) -> bool {
        self.board.is_shut(self.step.state, cell) && !self.is_gate(cell)
    }

    /// Whether a bush there must be of the player's planting.
    pub fn is_sown(&self, cell: Cell) -> bool {
        !self.began_with(cell, Kind::Bush) && !self.began_with(cell, Kind::Shoot)
    }

    /// Whether one of the board's own bushes had been cut there.
    pub fn is_stump(&self, cell: Cell) -> bool {
        self.began_with(cell, Kind::Bush) && !self.board.is_shut(self.before, cell)
    }

    /// The player's cells, from where the move began.
    pub fn cells(&self) -> impl DoubleEndedIterator<Item = Cell> + Clone + '_ {
        [self.before.cell()].into_iter().chain(self.step.crossed.iter().copied())
    }

    /// How many of a cube's edges it goes over.
    pub fn edges(&self) -> usize {
        let strides = self.cells().zip(self.cells().skip(1));
        strides.filter(|&(from, to)| self.grid().changes_face(from, to)).count()
    }

    /// The bush that a slide ends against.
    pub fn buffer(&self) -> Option<Cell> {
        let (to, behind) = (self.step.state.cell(), self.cells().nth_back(1)?);
        let grid = self.grid();
        if !self.began_with(to, Kind::Ice) || !grid.passages(to).any(|it| self.is_bush(it)) {
            return None;
        }
        let back = grid.sides(to).position(|side| side.beyond == Some(behind))?;
        let ahead = grid.sides(to).nth(back ^ 2)?.beyond?;
        (grid.has_passage(to, ahead) && self.is_bush(ahead)).then_some(ahead)
    }

    /// The cells that the Minotaur steps on.
    pub fn strides(&self) -> impl Iterator<Item = Cell> + '_ {
        let stride = |it: &Effect| match *it {
            Effect::MinotaurStepped(cell) => Some(cell),
            _ => None,
        };
        self.step.effects.iter().filter_map(stride)
    }

    /// The bush that keeps the Minotaur from a step.
    pub fn fence(&self) -> Option<Cell> {
        let (his, to) = (self.step.state.minotaur()?, self.step.state.cell());
        let bars = |&next: &Cell| self.is_bush(next) && self.apart(next, to) < self.apart(his, to);
        self.grid().passages(his).find(bars).filter(|_| self.strides().count() < 2)
    }

    /// Whether the Minotaur could now walk to no more than a few cells, and not to the player.
    pub fn is_penned_in(&self) -> bool {
        let (state, mut next) = (self.step.state, 0);
        let mut pen = Vec::from_iter(state.minotaur());
        while let Some(&cell) = pen.get(next).filter(|_| pen.len() <= LARGEST_PEN) {
            let onward = self.grid().passages(cell).filter(|&it| !self.board.is_shut(state, it));
            pen.extend(Vec::from_iter(onward.filter(|it| !pen.contains(it))));
            next += 1;
        }
        (1..=LARGEST_PEN).contains(&pen.len()) && !pen.contains(&state.cell())
    }

    pub fn cut(&self) -> Option<Cell> {
        let cut = |it: &Effect| if let Effect::Cut(cell) = *it { Some(cell) } else { None };
        self.step.effects.iter().find_map(cut)
    }

    pub fn plants(&self) -> bool {
        self.has(|it| matches!(it, Effect::Planted(_)))
    }

    pub fn picks(&self) -> bool {
        self.has(|it| matches!(it, Effect::BerryTaken(_)))
    }
}
