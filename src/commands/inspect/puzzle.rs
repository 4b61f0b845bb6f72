//! What `inspect` adds for a maze with things.

use std::collections::BTreeMap;

use hedgerow_maze::puzzle::Board;
use serde_json::{Value, json};

use crate::commands::solve::count_moves;

/// Fields for the JSON. A maze without things has none.
pub fn fields(board: &Board, plain_moves: Option<usize>) -> Vec<(&'static str, Value)> {
    if board.things().is_empty() {
        return Vec::new();
    }
    vec![
        ("puzzle", json!(board.mix().map(|mix| mix.to_string()))),
        ("things", json!(census(board))),
        ("plain_moves", json!(plain_moves)),
    ]
}

/// The last rows of the table.
pub fn rows(
    board: &Board,
    plain_moves: Option<usize>,
    moves: Option<usize>,
    difficulty: Option<f64>,
) -> Vec<(&'static str, String)> {
    let things = census(board).into_iter().map(|(name, count)| format!("{name} x{count}"));
    let no_way = || "none; there is no way through".to_owned();
    let mut rows = vec![("Things", things.collect::<Vec<_>>().join(", "))];
    rows.extend(board.rule().map(|rule| ("Rule", rule)));
    rows.extend(
        plain_moves.map(|it| ("Plain route", format!("{}, ignoring things", count_moves(it)))),
    );
    rows.push(("Shortest way", moves.map_or_else(no_way, count_moves)));
    rows.extend(
        difficulty
            .map(|it| ("Difficulty", format!("{it} (1 teaches the rule, 10 is the hardest)"))),
    );
    rows
}

fn census(board: &Board) -> BTreeMap<&'static str, usize> {
    let mut counts = BTreeMap::new();
    board.things().iter().for_each(|thing| *counts.entry(thing.kind.name()).or_default() += 1);
    counts
}
