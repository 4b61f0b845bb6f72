//! Which things a board should have, and how many.

use crate::puzzle::board::Board;
use crate::puzzle::genre::{Genre, Mix};
use crate::puzzle::levels::Level;
use crate::puzzle::thing::Kind;
use crate::random::Random;

/// What is added to a board in one go. Gates come with keys and levers, and a bush with shears.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Piece {
    Key,
    Lever,
    Berry,
    Seed,
    Shoot,
    Shears,
}

impl Piece {
    const ALL: [Self; 6] =
        [Self::Key, Self::Lever, Self::Berry, Self::Seed, Self::Shoot, Self::Shears];

    fn of(kind: Kind) -> Option<Self> {
        match kind {
            Kind::Key { .. } => Some(Self::Key),
            Kind::Lever { .. } => Some(Self::Lever),
            Kind::Berry => Some(Self::Berry),
            Kind::Seed => Some(Self::Seed),
            Kind::Shoot => Some(Self::Shoot),
            Kind::Shears => Some(Self::Shears),
            Kind::Ice | Kind::Gate { .. } | Kind::Bush | Kind::Minotaur => None,
        }
    }
}

/// A count for each [`Piece`].
#[derive(Clone, Copy, Default)]
pub struct Kit([u32; Piece::ALL.len()]);

impl Kit {
    /// Chance picks what goes with a seed, so that boards of one level differ in their idea.
    pub fn new(mix: Mix, level: &Level, difficulty: u8, random: &mut Random) -> Self {
        let mut kit = Self::default();
        let mut add = |piece: Piece, count| kit.0[piece as usize] += count;
        let as_a_partner = match mix.lead() {
            Genre::Growth if mix.has_momentum() => 1,
            Genre::Minotaur | Genre::Levers => 1 + u32::from(difficulty >= 7),
            _ => 1 + u32::from(difficulty) / 4,
        };
        for genre in mix.genres() {
            let count = if genre == mix.lead() { level.pieces } else { as_a_partner };
            match genre {
                Genre::Keys => add(Piece::Key, count),
                Genre::Levers => add(Piece::Lever, count),
                Genre::Ice if mix.is_pure() => add(Piece::Berry, count),
                Genre::Ice | Genre::Minotaur => {}
                Genre::Growth if mix.has_momentum() => {
                    add(Piece::Seed, 1);
                    // The Minotaur makes much of one seed, and two would square his many states.
                    let (extras, count): (&[Piece], _) = match mix.has(Genre::Minotaur) {
                        true => (&[Piece::Shoot, Piece::Shears], u32::from(difficulty >= 7)),
                        false => (&[Piece::Shoot, Piece::Shears, Piece::Seed], count),
                    };
                    add(extras[random.index(extras.len())], count);
                }
                // With nothing to stop, a seed could only bar the player's own way.
                Genre::Growth => {
                    add(Piece::Shoot, 1 + u32::from(difficulty) / 3);
                    add(Piece::Shears, count);
                }
            }
        }
        kit
    }

    pub fn count(self, piece: Piece) -> u32 {
        self.0[piece as usize]
    }

    pub fn total(self) -> u32 {
        self.0.iter().sum()
    }

    /// What a board still lacks of it.
    pub fn less(mut self, board: &Board) -> Self {
        for piece in board.things().iter().filter_map(|thing| Piece::of(thing.kind)) {
            self.0[piece as usize] = self.count(piece).saturating_sub(1);
        }
        self
    }

    pub fn pick(self, random: &mut Random) -> Option<Piece> {
        let pieces = Vec::from_iter(Piece::ALL.into_iter().filter(|&it| self.count(it) > 0));
        pieces.get(random.index(pieces.len())).copied()
    }
}
