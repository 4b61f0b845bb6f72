//! What is written under a maze with things, and under its answer.

use hedgerow_maze::puzzle::{Board, Genre, Solution};

use super::words::Words;
use crate::draw::Subject;

#[derive(Clone)]
pub(super) struct Rules {
    genre: Option<Genre>,
    in_english: String,
    moves: usize,
    directions: String,
}

impl Rules {
    pub fn of(board: &Board, answer: &Solution) -> Self {
        Self {
            genre: board.genre(),
            in_english: Subject::puzzle(board, None).caption_in_print().unwrap_or_default(),
            moves: answer.moves.len(),
            directions: board.directions(&answer.moves),
        }
    }

    pub fn rule(&self, words: &Words) -> String {
        let Some(genre) = self.genre else { return self.in_english.clone() };
        words.filled(&format!("{}-rule", genre.name()), &[("rule", &self.in_english)])
    }

    pub fn directions(&self, words: &Words) -> String {
        let keys = [("N", "north"), ("S", "south"), ("W", "west"), ("E", "east"), ("wait", "wait")];
        let worded = |step: &str| {
            let known =
                keys.iter().find_map(|(english, key)| Some((key, step.strip_prefix(english)?)));
            known.map_or(step.to_owned(), |(key, count)| format!("{}{count}", words.get(key)))
        };
        let steps = Vec::from_iter(self.directions.split_whitespace().map(worded)).join(" ");
        let count = words.numbered(if self.moves == 1 { "one-move" } else { "moves" }, self.moves);
        if steps.is_empty() { count } else { format!("{count}: {steps}") }
    }
}
