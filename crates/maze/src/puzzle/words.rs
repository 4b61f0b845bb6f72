//! A board's rule, and a way through it, in words.

use std::collections::BTreeMap;

use super::board::{Board, Heading};
use super::genre::Genre;
use super::state::{Effect, Move, Step};
use super::thing::Kind;
use crate::sorted::sorted;

/// A kind's part of the rule on a board that `has` some others, and its place in the sentence.
fn clause(kind: Kind, has: impl Fn(fn(Kind) -> bool) -> bool) -> Option<(u8, &'static str)> {
    let has_seed = has(|it| it == Kind::Seed);
    let has_shoot = has(|it| it == Kind::Shoot);
    Some(match kind {
        Kind::Key { .. } => (0, "a key opens the gates of its letter"),
        Kind::Lever { .. } => {
            (1, "each step onto a lever swaps the open and the shut gates of its letter")
        }
        Kind::Gate { .. } if has(|it| matches!(it, Kind::Key { .. } | Kind::Lever { .. })) => {
            return None;
        }
        Kind::Gate { .. } => (2, "a shut gate cannot be entered"),
        Kind::Ice => (3, "on ice you slide until your way is barred or the ice ends"),
        Kind::Berry => (4, "the goal counts once you have every berry"),
        Kind::Seed | Kind::Shoot | Kind::Bush => (
            5,
            match (has_seed, has_shoot) {
                (true, true) => {
                    "a shoot, or a seed that you take and then plant as a move, grows into a bush that bars the way once you step off it"
                }
                (true, false) => {
                    "a seed that you take and then plant as a move grows into a bush that bars the way once you step off it"
                }
                (false, true) => "a shoot grows into a bush that bars the way once you step off it",
                (false, false) => "a bush bars the way",
            },
        ),
        Kind::Shears => (6, "shears cut one bush beside you, as a move"),
        Kind::Minotaur => (
            7,
            "each time you move or wait, the Minotaur takes two steps towards you, across if he \
             can and otherwise up or down, and he must not catch you",
        ),
    })
}

impl Board {
    /// The rule for the things that it has, in one sentence. Without things there is none.
    pub fn rule(&self) -> Option<String> {
        let mut kinds = sorted(self.things().iter().map(|thing| thing.kind));
        kinds.dedup();
        let has = |is_it: fn(Kind) -> bool| kinds.iter().copied().any(is_it);
        let mut clauses = BTreeMap::new();
        clauses.extend(kinds.iter().filter_map(|&it| clause(it, has)));
        let sentence = Vec::from_iter(clauses.into_values()).join("; ");
        let (first, rest) = sentence.split_at_checked(1)?;
        Some(format!("{}{rest}.", first.to_uppercase()))
    }

    /// The steps that these moves make from the start, as far as they are allowed.
    pub fn replay<'a>(&'a self, moves: &'a [Move]) -> impl Iterator<Item = Step> + 'a {
        moves.iter().scan(self.start(), |state, &chosen| {
            self.step(*state, chosen).inspect(|step| *state = step.state)
        })
    }

    /// Moves from the start as a person can follow them, such as `E2 S (A) plant W3 cut:N`: the
    /// compass point and the number of moves, and in brackets each key or lever. Where cells are
    /// not squares, it leaves out the walking. A cube's are the directions of its net.
    pub fn directions(&self, moves: &[Move]) -> String {
        self.directions_in(moves, ["N", "S", "W", "E", "wait", "plant", "cut"])
    }

    /// The same, with these words for north, south, west, east, waiting, planting and cutting.
    pub fn directions_in(&self, moves: &[Move], names: [&str; 7]) -> String {
        let [north, south, west, east, wait, plant, cut] = names;
        let grid = self.maze().grid();
        let (mut words, mut from) = (Vec::new(), self.maze().start());
        for step in self.replay(moves) {
            let to = step.state.cell;
            let heading = |next| {
                Kind::Ice.suits(grid.shape()).then(|| match next == from {
                    true => wait,
                    false => {
                        [north, east, south, west][Heading::between(grid, from, next) as usize]
                    }
                })
            };
            words.extend(match step.effects.first() {
                Some(Effect::Planted(_)) => Some(plant.to_owned()),
                Some(&Effect::Cut(bush)) => {
                    Some(heading(bush).map_or(cut.to_owned(), |point| format!("{cut}:{point}")))
                }
                _ => heading(step.crossed.first().copied().unwrap_or(to)).map(str::to_owned),
            });
            for effect in step.effects {
                if let Effect::KeyTaken(letter) | Effect::GatesSwapped(letter) = effect {
                    words.push(format!("({})", char::from(letter).to_ascii_uppercase()));
                }
            }
            from = to;
        }
        // On ice, a number would be taken for a count of cells.
        let has_ice = self.mix().is_some_and(|mix| mix.has(Genre::Ice));
        let is_counted = |word: &str| names[..4].contains(&word) && !has_ice;
        let runs = words.chunk_by(|a, b| a == b && is_counted(a)).map(|run| match run {
            [word] => word.clone(),
            _ => format!("{}{}", run[0], run.len()),
        });
        runs.collect::<Vec<_>>().join(" ")
    }
}
