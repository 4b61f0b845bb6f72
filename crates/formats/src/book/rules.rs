//! What is written under a maze with things, and under its answer.

use hedgerow_maze::puzzle::{Board, Genre, Move, Solution};

use super::words::Words;
use crate::draw::Subject;

#[derive(Clone)]
pub(super) struct Rules {
    board: Board,
    moves: Vec<Move>,
}

impl Rules {
    pub fn of(board: &Board, answer: &Solution) -> Self {
        Self { board: board.clone(), moves: answer.moves.clone() }
    }

    pub fn rule(&self, words: &Words) -> String {
        let english = Subject::puzzle(&self.board, None).caption_in_print().unwrap_or_default();
        match self.board.genre() {
            Some(Genre::Keys) => words.keys_rule(&english),
            Some(Genre::Levers) => words.levers_rule(&english),
            Some(Genre::Ice) => words.ice_rule(&english),
            Some(Genre::Minotaur) => words.minotaur_rule(&english),
            _ => english,
        }
    }

    pub fn directions(&self, words: &Words) -> String {
        let names = [words.north(), words.south(), words.west(), words.east(), words.wait()];
        let steps = self.board.directions_in(&self.moves, names.each_ref().map(String::as_str));
        let count = words.moves(self.moves.len());
        if steps.is_empty() { count } else { format!("{count}: {steps}") }
    }
}
