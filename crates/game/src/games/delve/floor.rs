//! The floors of an expedition, and the oil that each is given. Shared seeds depend on all of
//! this, so it is integer arithmetic that must never change.

use hedgerow_maze::puzzle::{Board, Kind, Letter, Thing};
use hedgerow_maze::{Algorithm, Cell, Ends, Error, Maze, Recipe, Shape};
use hedgerow_words::Words;

use super::clues::{self, Sign};

/// So many mazes are tried, for a long way with many wrong turns, none of them ruinous.
const CANDIDATES: u64 = 12;
const DEEPEST_WRONG_WAY: u32 = 15;
/// A floor brings this percentage of the steps that a guesser takes on average, less so much a floor.
/// Sense, flasks and tools must make up the rest.
const FIRST_SHARE: u32 = 38;
const LESS_A_FLOOR: u32 = 2;
/// A key or a flask lies at the end of a wrong way that is about so deep.
const KEY_DEPTH: u32 = 8;
const FLASK_DEPTHS: [u32; 4] = [5, 9, 13, 7];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Danger {
    Darkness,
    Sprawl,
    Thicket,
    Windings,
    Fog,
    Gate,
    Honeycomb,
    Lever,
    Thorns,
    Rings,
}

/// What a player is told of a floor before choosing it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Prospect {
    pub danger: Danger,
    pub flasks: usize,
    depth: u32,
    seed: u64,
}

pub(super) struct Floor {
    pub board: Board,
    pub flasks: Vec<Cell>,
    pub signs: Vec<Sign>,
    pub oil: u32,
    /// Enough to take any one wrong turn to its very end, and still get out.
    pub least_oil: u32,
}

/// A cell off the shortest way: the place along that way where it is left, and the moves from there.
#[derive(Clone, Copy)]
struct Nook {
    cell: Cell,
    fork: usize,
    depth: u32,
}

struct Survey {
    maze: Maze,
    way: Vec<Cell>,
    nooks: Vec<Nook>,
}

impl Survey {
    fn merit(&self) -> i64 {
        let out_of_sight = self.nooks.iter().filter(|nook| nook.depth > 2).count();
        (self.way.len() + out_of_sight) as i64
            - 10 * i64::from(deepest(&self.nooks).abs_diff(DEEPEST_WRONG_WAY))
    }
}

/// SplitMix64's output for a seed and a purpose. It is ours, since shared seeds depend on it.
pub(super) fn draw(seed: u64, purpose: u64) -> u64 {
    let mixed = seed.wrapping_add(purpose.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15));
    let mixed = (mixed ^ mixed >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    mixed ^ mixed >> 31
}

impl Danger {
    /// In the order in which they come with depth.
    const LATER: [Self; 9] = [
        Self::Sprawl,
        Self::Thicket,
        Self::Windings,
        Self::Fog,
        Self::Gate,
        Self::Honeycomb,
        Self::Lever,
        Self::Thorns,
        Self::Rings,
    ];

    /// Its name, and what it means.
    pub fn words(self, words: Words) -> (&'static str, &'static str) {
        match self {
            Self::Darkness => (words.delve_darkness(), words.delve_darkness_meaning()),
            Self::Sprawl => (words.delve_sprawl(), words.delve_sprawl_meaning()),
            Self::Thicket => (words.delve_thicket(), words.delve_thicket_meaning()),
            Self::Windings => (words.delve_windings(), words.delve_windings_meaning()),
            Self::Fog => (words.delve_fog(), words.delve_fog_meaning()),
            Self::Gate => (words.delve_gate(), words.delve_gate_meaning()),
            Self::Honeycomb => (words.delve_honeycomb(), words.delve_honeycomb_meaning()),
            Self::Lever => (words.delve_lever(), words.delve_lever_meaning()),
            Self::Thorns => (words.delve_thorns(), words.delve_thorns_meaning()),
            Self::Rings => (words.delve_rings(), words.delve_rings_meaning()),
        }
    }
}

impl Prospect {
    pub fn first(seed: u64) -> Self {
        Self { danger: Danger::Darkness, flasks: 2, depth: 1, seed: draw(seed, 0) }
    }

    /// Two that differ. The second has one of the newest dangers, and more flasks for it.
    pub fn pair(seed: u64, depth: u32) -> [Self; 2] {
        let (seed, known) =
            (draw(seed, depth.into()), (depth as usize + 2).min(Danger::LATER.len()));
        let newer = known - 1 - (draw(seed, 0) % (1 + u64::from(depth) / 3)) as usize;
        let older = (draw(seed, 1) % newer as u64) as usize;
        let flasks = 2 + (draw(seed, 2) % 2) as usize;
        [(older, flasks, 3), (newer, flasks + 1, 4)].map(|(danger, flasks, purpose)| Self {
            danger: Danger::LATER[danger],
            flasks,
            depth,
            seed: draw(seed, purpose),
        })
    }

    pub fn build(self) -> Result<Floor, Error> {
        let mut candidates = Vec::new();
        for candidate in 0..CANDIDATES {
            let maze = self.recipe().with_seed(draw(self.seed, candidate) >> 32).build()?;
            let way = maze.solve().map(|way| way.cells().to_vec()).unwrap_or_default();
            candidates.push(Survey { nooks: nooks(&maze, &way), maze, way });
        }
        self.furnish(
            candidates.into_iter().max_by_key(Survey::merit).expect("there is a candidate"),
        )
    }

    fn recipe(self) -> Recipe {
        let (width, height) = ((15 + self.depth / 2).min(19), (9 + self.depth / 4).min(10));
        let (shape, width, height) = match self.danger {
            Danger::Sprawl => (Shape::Square, 19, 13),
            Danger::Honeycomb => (Shape::Hex, 15, 11),
            Danger::Thorns => (Shape::Triangle, 25, 8),
            Danger::Rings => (Shape::Circle, 8, 8),
            _ => (Shape::Square, width, height),
        };
        let algorithm = match self.danger {
            Danger::Thicket => Algorithm::Kruskal,
            Danger::Windings => Algorithm::Backtracker,
            _ => Algorithm::HuntAndKill,
        };
        Recipe::new(shape, width, height).with_algorithm(algorithm).with_ends(Ends::Farthest)
    }

    fn furnish(self, Survey { maze, way, nooks }: Survey) -> Result<Floor, Error> {
        let is_an_end = |nook: &&Nook| maze.grid().passages(nook.cell).count() == 1;
        let mut ends: Vec<Nook> = nooks.iter().filter(is_an_end).copied().collect();
        // Each is up a wrong way of its own.
        let mut take = |depth: u32, before: usize| {
            let fitting = ends.iter().filter(|end| end.fork < before);
            let end = *fitting
                .min_by_key(|end| (end.depth.abs_diff(depth), draw(self.seed, end.cell.into())))?;
            ends.retain(|other| other.fork != end.fork);
            Some(end)
        };
        let (letter, gate) = (Letter::try_from('a')?, way.len() * 3 / 4);
        let opener = match self.danger {
            Danger::Gate => take(KEY_DEPTH, gate).map(|end| (end, Kind::Key { letter })),
            Danger::Lever => take(KEY_DEPTH, gate).map(|end| (end, Kind::Lever { letter })),
            _ => None,
        };
        let flasks: Vec<Nook> = FLASK_DEPTHS
            .iter()
            .take(self.flasks)
            .filter_map(|&depth| take(depth, way.len()))
            .collect();

        let mut things = Vec::new();
        if let Some((end, kind)) = opener {
            things.push(Thing::new(end.cell, kind));
            things.push(Thing::new(way[gate], Kind::Gate { letter, open: false }));
            let doorway = flasks.first().and_then(|flask| maze.grid().passages(flask.cell).next());
            let doorway =
                doorway.filter(|cell| self.danger == Danger::Lever && !way.contains(cell));
            things.extend(doorway.map(|cell| Thing::new(cell, Kind::Gate { letter, open: true })));
        }
        let shortest = way.len() as u32 - 1 + 2 * opener.map_or(0, |(end, _)| end.depth);
        // One who guesses at each fork enters half of the wrong ways, and walks each in and out.
        let guessed = shortest + nooks.len() as u32;
        let (board, flasks) =
            (Board::new(maze, things)?, Vec::from_iter(flasks.iter().map(|flask| flask.cell)));
        Ok(Floor {
            signs: clues::lay(&board, &flasks, |cell| draw(!self.seed, cell.into())),
            board,
            flasks,
            oil: guessed * (FIRST_SHARE - LESS_A_FLOOR * self.depth) / 100,
            least_oil: shortest + 2 * deepest(&nooks),
        })
    }
}

fn nooks(maze: &Maze, way: &[Cell]) -> Vec<Nook> {
    let (astray, from_start) = (maze.grid().distances(way), maze.grid().distances(&[maze.start()]));
    let nook = |cell| {
        let depth = astray.get(cell).filter(|&depth| depth > 0)?;
        Some(Nook { cell, fork: (from_start.get(cell)? - depth) as usize, depth })
    };
    maze.grid().cells().filter_map(nook).collect()
}

fn deepest(nooks: &[Nook]) -> u32 {
    nooks.iter().map(|nook| nook.depth).max().unwrap_or(0)
}
