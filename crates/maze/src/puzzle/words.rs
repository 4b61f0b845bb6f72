//! A board's rule, and a way through it, in words.

use std::collections::BTreeMap;

use super::board::Board;
use super::genre::Genre;
use super::state::{Effect, Move, Step};
use super::thing::Kind;

/// A kind's part of the rule, and its place in the sentence.
fn clause(kind: Kind) -> (u8, &'static str) {
    match kind {
        Kind::Key { .. } => (0, "a key opens the gates of its letter"),
        Kind::Lever { .. } => {
            (1, "each step onto a lever swaps the open and the shut gates of its letter")
        }
        Kind::Gate { .. } => (2, "a shut gate cannot be entered"),
        Kind::Ice => (3, "on ice you slide until your way is barred or the ice ends"),
        Kind::Berry => (4, "the goal counts once you have every berry"),
        Kind::Seed => {
            (5, "a seed that you pick up and plant grows into a bush when you step off it")
        }
        Kind::Shoot => (6, "a shoot grows into a bush when you step off it"),
        Kind::Bush => (7, "a bush bars the way like a hedge"),
        Kind::Shears => (8, "a pair of shears cuts one bush beside you"),
        Kind::Minotaur => (
            9,
            "each time you move or wait, the Minotaur takes two steps towards you, across if he \
             can and otherwise up or down, and he must not catch you",
        ),
    }
}

impl Board {
    /// The rule for the things that it has, in one sentence. Without things there is none.
    pub fn rule(&self) -> Option<String> {
        let kinds = || self.things().iter().map(|thing| thing.kind);
        let has_opener = kinds().any(|kind| matches!(kind, Kind::Key { .. } | Kind::Lever { .. }));
        let told = kinds().filter(|kind| !(has_opener && matches!(kind, Kind::Gate { .. })));
        let grown =
            kinds().any(|kind| matches!(kind, Kind::Seed | Kind::Shoot)).then_some(Kind::Bush);
        let clauses: BTreeMap<u8, &str> = told.chain(grown).map(clause).collect();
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
    /// not squares, it leaves out the walking.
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
            let heading = |to| {
                let ((x, y), (next_x, next_y)) = (grid.position(from), grid.position(to));
                grid.shape().has_rows().then_some(match () {
                    () if next_y < y => north,
                    () if next_y > y => south,
                    () if next_x < x => west,
                    () if next_x > x => east,
                    () => wait,
                })
            };
            words.extend(match step.effects.first() {
                Some(Effect::Planted(_)) => Some(plant.to_owned()),
                Some(&Effect::Cut(bush)) => {
                    Some(heading(bush).map_or(cut.to_owned(), |point| format!("{cut}:{point}")))
                }
                _ => heading(to).map(str::to_owned),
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
