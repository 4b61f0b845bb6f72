//! A candidate for a brief, and small changes to it.

use std::rc::Rc;

use fastrand::Rng;
use hedgerow_maze::puzzle::{Board, Kind, Thing};
use hedgerow_maze::{Cell, Grid, Maze, Shape};

use crate::brief::{Brief, Hedges, Piece, gate};

/// Walls that stand or fall together, each between two cells. Among tiles, the second is the wall.
type Hedge = Vec<(Cell, Cell)>;

#[derive(Clone)]
pub struct Draft<'a> {
    brief: &'a Brief,
    /// With no hedge standing.
    ground: Rc<Grid>,
    /// The first `standing` of them stand.
    hedges: Vec<Rc<Hedge>>,
    standing: usize,
    /// The first `pinned` of them stay where the sketch has them.
    pieces: Vec<(Piece, Cell)>,
    pinned: usize,
}

impl<'a> Draft<'a> {
    pub fn new(brief: &'a Brief, random: &mut Rng) -> Self {
        let ground = Rc::new(ground(brief));
        let pin = |cell| match brief.symbol_at(ground.position(cell)) {
            'S' => Some((Piece::Start, cell)),
            'G' => Some((Piece::Goal, cell)),
            'A' => Some((gate('a'), cell)),
            _ => None,
        };
        let pieces: Vec<_> = ground.cells().filter_map(pin).collect();
        let is_loose = |end: &Piece| pieces.iter().all(|(piece, _)| piece != end);
        let loose_ends: Vec<_> = [Piece::Start, Piece::Goal].into_iter().filter(is_loose).collect();
        let hedges = hedges(brief, &ground).into_iter().map(Rc::new).collect();
        let mut draft = Self { brief, ground, hedges, standing: 0, pinned: pieces.len(), pieces };
        draft.plant(random);
        for &piece in loose_ends.iter().chain(&brief.pieces) {
            draft.pieces.push((piece, draft.place_for(piece, random)));
        }
        draft
    }

    /// Raises hedges at random, as many as the brief asks, but none that would cut a cell off.
    fn plant(&mut self, random: &mut Rng) {
        random.shuffle(&mut self.hedges);
        for next in 0..self.hedges.len() {
            self.hedges.swap(self.standing, next);
            self.standing += 1;
            self.standing -= usize::from(self.grid().is_none());
        }
        self.standing = match self.brief.hedges {
            Hedges::Loops(loops) => self.standing - loops,
            Hedges::Percent(percent) => self.standing.min(self.hedges.len() * percent / 100),
        };
    }

    pub fn changed(&self, random: &mut Rng) -> Self {
        let mut draft = self.clone();
        if self.pinned == self.pieces.len() || random.u32(..5) < 3 {
            let (felled, raised) = (..self.standing, self.standing..self.hedges.len());
            draft.hedges.swap(random.usize(felled), random.usize(raised));
            return draft;
        }
        let (piece, cell) = &mut draft.pieces[random.usize(self.pinned..self.pieces.len())];
        let has_lever = |letter| self.brief.pieces.contains(&Piece::Thing(Kind::Lever { letter }));
        match piece {
            Piece::Thing(Kind::Gate { letter, open }) if has_lever(*letter) && random.bool() => {
                *open = !*open
            }
            _ => *cell = self.place_for(*piece, random),
        }
        draft
    }

    fn place_for(&self, piece: Piece, random: &mut Rng) -> Cell {
        let goes_anywhere = matches!(piece, Piece::Start | Piece::Thing(Kind::Key { .. }));
        let suits = |&cell: &Cell| {
            self.pieces.iter().all(|&(_, taken)| taken != cell)
                && (goes_anywhere || self.symbol(cell) != ',')
        };
        let places: Vec<Cell> = self.ground.ground().filter(suits).collect();
        random.choice(places).expect("a sketch has room for its pieces")
    }

    /// `None` if a cell is cut off, or a piece is out of place.
    pub fn board(&self) -> Option<Board> {
        let grid = self.grid()?;
        let thaws = |piece| match piece {
            Piece::Thing(kind) => !kind.lies_on_ice() && kind != Kind::Minotaur,
            _ => true,
        };
        let is_ice = |&cell: &Cell| {
            self.symbol(cell) == '~'
                && !self.pieces.iter().any(|&(piece, at)| at == cell && thaws(piece))
        };
        let mut things: Vec<Thing> =
            grid.cells().filter(is_ice).map(|cell| Thing::new(cell, Kind::Ice)).collect();
        let (mut start, mut goal) = (0, 0);
        for &(piece, cell) in &self.pieces {
            match piece {
                Piece::Start => start = cell,
                Piece::Goal => goal = cell,
                Piece::Island => {}
                Piece::Thing(kind) => things.push(Thing::new(cell, kind)),
            }
        }
        Board::new(Maze::new(grid, start, [goal]).ok()?, things).ok()
    }

    fn grid(&self) -> Option<Grid> {
        let mut grid = Grid::clone(&self.ground);
        for &(from, to) in self.hedges[..self.standing].iter().flat_map(|hedge| hedge.iter()) {
            grid.close(from, to).ok()?;
        }
        let distances = grid.distances(&[grid.cells().next()?]);
        let is_whole = grid.cells().all(|cell| distances.get(cell).is_some());
        is_whole.then_some(grid)
    }

    fn symbol(&self, cell: Cell) -> char {
        self.brief.symbol_at(self.ground.position(cell))
    }
}

fn ground(brief: &Brief) -> Grid {
    let height = brief.sketch.len() as u32;
    let grid = match brief.shape {
        Shape::Circle => Grid::new(Shape::Circle, height, height),
        Shape::Cube => Grid::new(Shape::Cube, height / 3, height / 3),
        shape => Grid::from_fn(shape, brief.sketch[0].len() as u32, height, |column, row| {
            !" #".contains(brief.symbol_at((column, row)))
        }),
    };
    let mut grid = grid.expect("a sketch is a small grid");
    let beyond = |cell| grid.sides(cell).filter_map(move |side| Some((cell, side.beyond?)));
    for (from, to) in grid.cells().flat_map(beyond).collect::<Vec<_>>() {
        if grid.contains(to) {
            grid.open(from, to).expect("they are neighbours");
        }
    }
    let deck = |cell| match brief.symbol_at(grid.position(cell)) {
        '|' => Some((cell, true)),
        '-' => Some((cell, false)),
        _ => None,
    };
    let decks: Vec<_> = grid.cells().filter_map(deck).collect();
    grid.with_bridges(decks).expect("a sketch leaves room round its bridges")
}

fn hedges(brief: &Brief, ground: &Grid) -> Vec<Hedge> {
    let walls = |cell: Cell| match brief.shape {
        Shape::Tiles if "~?".contains(brief.symbol_at(ground.position(cell))) => {
            vec![(cell - 1, cell)]
        }
        Shape::Tiles => Vec::new(),
        _ => {
            let may_close = |&next: &Cell| next < cell && ground.bridge_at(next).is_none();
            ground.passages(cell).filter(may_close).map(|next| (next, cell)).collect()
        }
    };
    let across = |cell: Cell| cell + ground.width() - 1 - 2 * ground.position(cell).0;
    let mirror = |(from, to): (Cell, Cell)| match brief.shape {
        Shape::Tiles => (across(to) - 1, across(to)),
        _ => (across(from).min(across(to)), across(from).max(across(to))),
    };
    let with_twin = |wall| match brief.is_mirrored {
        true => (wall <= mirror(wall)).then(|| vec![wall, mirror(wall)]),
        false => Some(vec![wall]),
    };
    ground.ground().flat_map(walls).filter_map(with_twin).collect()
}
