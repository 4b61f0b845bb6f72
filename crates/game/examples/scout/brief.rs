//! What a stage is made of, and what it must ask of the player.

use std::ops::RangeInclusive;

use hedgerow_game::Terms;
use hedgerow_maze::Shape;
use hedgerow_maze::puzzle::{Kind, Letter};

use crate::trick::Trick;

#[derive(Clone)]
pub struct Brief {
    pub shape: Shape,
    pub terms: Terms,
    /// A character for each cell:
    ///
    /// | | |
    /// |---|---|
    /// | space, `#` | none |
    /// | `.` | ground |
    /// | `,` | ground on which only the start and keys may stand |
    /// | `~` | ice, or among tiles perhaps a rock |
    /// | `\|`, `-` | a bridge, whose deck leads that way |
    /// | `?` | among tiles, ground or hedge |
    /// | `S`, `G`, `A` | the start, the goal and a gate `a`, where the search may not move them |
    pub sketch: Vec<String>,
    pub hedges: Hedges,
    /// Whether the hedges on the left mirror those on the right.
    pub is_mirrored: bool,
    /// What the search places.
    pub pieces: Vec<Piece>,
    /// The band for the fewest moves.
    pub moves: RangeInclusive<u32>,
    pub rating: Option<u8>,
    /// The least search ratio, if it is not 0.
    pub least_ratio: u32,
    /// Whether a wrong move may leave no way home, even with no Minotaur and nothing that grows.
    pub is_spoilable: bool,
    pub demands: Vec<Demand>,
}

#[derive(Clone, Copy)]
pub enum Hedges {
    /// Corridors, with this many hedges fewer than a perfect maze has.
    Loops(usize),
    /// Open ground, on which this percentage of all possible hedges stand.
    Percent(usize),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Piece {
    Start,
    Goal,
    /// Bare ground amid ice.
    Island,
    Thing(Kind),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Demand {
    /// Every way home, however long, plays the trick at least so often.
    Needs(Trick, u32),
    /// Every way home plays each of them.
    Both(Trick, Trick),
    /// No move at all plays it.
    Never(Trick),
    /// The plain route to any key is at least this long.
    DistantKeys(u32),
    /// Who always fetches the nearest key or berry takes this percentage of the fewest moves.
    PunishesHaste(u32),
    /// Who always fetches the nearest berry never gets out.
    HasteIsFatal,
    /// The shortest way crosses all six faces of a cube.
    EveryFace,
    /// On the shortest way, something is taken, planted, cut or pulled, or the stage's trick is
    /// played, at least once in so many moves. It can then be thought out a leg at a time.
    Signposted(u32),
    /// Who keeps a hand on the hedge gets out, in this percentage of the fewest moves.
    PunishesHugging(u32),
    /// Only a hedge lies between the start and the goal.
    NextDoor,
    /// Exactly so many cells have three ways or more.
    Forks(usize),
}

pub fn plot(shape: Shape, width: usize, height: usize) -> Brief {
    Brief { sketch: vec![".".repeat(width); height], ..sketch(shape, &[]) }
}

pub fn sketch(shape: Shape, rows: &[&str]) -> Brief {
    Brief {
        shape,
        terms: Terms::default(),
        sketch: rows.iter().map(|&row| row.to_owned()).collect(),
        hedges: Hedges::Loops(0),
        is_mirrored: false,
        pieces: Vec::new(),
        moves: 1..=u32::MAX,
        rating: None,
        least_ratio: 0,
        is_spoilable: false,
        demands: Vec::new(),
    }
}

/// All ice: squares between thin hedges, or tiles with rocks and a bank round them.
pub fn pond(shape: Shape, width: usize, height: usize) -> Brief {
    let mut rows = vec!["~".repeat(width); height];
    if shape == Shape::Tiles {
        let bank = ["#".repeat(width + 2)];
        let inner = rows.iter().map(|row| format!("#{row}#"));
        rows = bank.clone().into_iter().chain(inner).chain(bank).collect();
    }
    Brief { sketch: rows, ..sketch(shape, &[]) }.open(18)
}

/// Every cell of it is `ground`.
pub fn cube(edge: usize, ground: char) -> Brief {
    let net = vec![ground.to_string().repeat(4 * edge); 3 * edge];
    Brief { sketch: net, ..sketch(Shape::Cube, &[]) }
}

impl Brief {
    pub fn loops(self, loops: usize) -> Self {
        Self { hedges: Hedges::Loops(loops), ..self }
    }

    pub fn open(self, percent: usize) -> Self {
        Self { hedges: Hedges::Percent(percent), ..self }
    }

    pub fn mirrored(self) -> Self {
        Self { is_mirrored: true, ..self }
    }

    pub fn moves(self, moves: RangeInclusive<u32>) -> Self {
        Self { moves, ..self }
    }

    pub fn rated(self, rating: u8) -> Self {
        Self { rating: Some(rating), ..self }
    }

    pub fn that(mut self, demand: Demand) -> Self {
        self.demands.push(demand);
        self
    }

    pub fn needs(self, trick: Trick, times: u32) -> Self {
        self.that(Demand::Needs(trick, times))
    }

    pub fn both(self, first: Trick, second: Trick) -> Self {
        self.that(Demand::Both(first, second))
    }

    pub fn tricky(self, least_ratio: u32) -> Self {
        Self { least_ratio, ..self }
    }

    pub fn spoilable(self) -> Self {
        Self { is_spoilable: true, ..self }
    }

    /// Each trick that it needs, and how often.
    pub fn tricks(&self) -> Vec<(Trick, u32)> {
        let tricks = |demand: &Demand| match *demand {
            Demand::Needs(trick, times) => vec![(trick, times)],
            Demand::Both(first, second) => vec![(first, 1), (second, 1)],
            _ => Vec::new(),
        };
        self.demands.iter().flat_map(tricks).collect()
    }

    pub fn some(self, count: usize, kind: Kind) -> Self {
        self.with(count, Piece::Thing(kind))
    }

    pub fn with(mut self, count: usize, piece: Piece) -> Self {
        self.pieces.extend([piece].repeat(count));
        self
    }

    pub fn berries(self, count: usize) -> Self {
        self.with(count, Piece::Thing(Kind::Berry))
    }

    pub fn minotaur(self) -> Self {
        self.with(1, Piece::Thing(Kind::Minotaur))
    }

    pub fn key(self, name: char, gates: usize) -> Self {
        self.with(1, Piece::Thing(Kind::Key { letter: letter(name) })).with(gates, gate(name))
    }

    /// The search decides which of its gates start open.
    pub fn lever(self, name: char, gates: usize) -> Self {
        self.with(1, Piece::Thing(Kind::Lever { letter: letter(name) })).with(gates, gate(name))
    }

    pub fn symbol_at(&self, (column, row): (u32, u32)) -> char {
        self.sketch[row as usize].chars().nth(column as usize).unwrap_or(' ')
    }
}

pub fn gate(name: char) -> Piece {
    Piece::Thing(Kind::Gate { letter: letter(name), open: false })
}

fn letter(name: char) -> Letter {
    name.try_into().expect("briefs use a to h")
}
