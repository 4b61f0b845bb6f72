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
        let Some(mix) = self.board.mix() else { return english };
        let rule = |genre| match genre {
            Genre::Keys => words.keys_rule(&english),
            Genre::Levers => words.levers_rule(&english),
            Genre::Ice => words.ice_rule(&english),
            Genre::Minotaur => words.minotaur_rule(&english),
            Genre::Growth => words.growth_rule(&english),
            _ => english.clone(),
        };
        // In English each is the board's whole rule.
        let mut rules = Vec::from_iter(mix.genres().map(rule));
        rules.dedup();
        rules.join(" ")
    }

    pub fn directions(&self, words: &Words) -> String {
        let names = [
            words.north(),
            words.south(),
            words.west(),
            words.east(),
            words.wait(),
            words.plant(),
            words.cut(),
        ];
        let steps = self.board.directions_in(&self.moves, names.each_ref().map(String::as_str));
        let count = words.moves(self.moves.len());
        if steps.is_empty() { count } else { format!("{count}: {steps}") }
    }
}
