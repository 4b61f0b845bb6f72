//! What the game says of puzzles.

use std::collections::BTreeMap;

use hedgerow_maze::puzzle::{Board, Genre, Kind, Order, Thing};
use hedgerow_words::Words;

use crate::words::sentence;

pub(crate) const HARDEST: u8 = 10;

pub(crate) fn title(genre: Option<Genre>, words: Words) -> &'static str {
    match genre {
        Some(Genre::Keys) => words.genre_keys(),
        Some(Genre::Levers) => words.genre_levers(),
        Some(Genre::Ice) => words.genre_ice(),
        Some(Genre::Minotaur) => words.genre_minotaur(),
        _ => words.genre_any(),
    }
}

/// Short enough for one row of a terminal.
pub(crate) fn rule(genre: Option<Genre>, words: Words) -> &'static str {
    match genre {
        Some(Genre::Keys) => words.genre_keys_rule(),
        Some(Genre::Levers) => words.genre_levers_rule(),
        Some(Genre::Ice) => words.genre_ice_rule(),
        Some(Genre::Minotaur) => words.genre_minotaur_rule(),
        _ => words.genre_any_rule(),
    }
}

/// The same, with a word for berries only if the board has some.
pub(crate) fn rule_in(board: &Board, words: Words) -> &'static str {
    match board.genre() {
        Some(Genre::Ice) if board.berries_left(board.start()) > 0 => words.genre_berries_rule(),
        genre => rule(genre, words),
    }
}

/// At more length, where a board has more than its kind's things. A bare maze has none.
pub(crate) fn rules_of(board: &Board, words: Words) -> Option<String> {
    let genre_of = |thing: &Thing| match thing.kind {
        Kind::Key { .. } => Some(Genre::Keys),
        Kind::Lever { .. } => Some(Genre::Levers),
        Kind::Ice | Kind::Berry => Some(Genre::Ice),
        Kind::Gate { .. } | Kind::Minotaur => None,
    };
    let is_pure = board.things().iter().filter_map(genre_of).all(|it| Some(it) == board.genre());
    whole_rule(board, words).map(|it| if is_pure { rule_in(board, words).to_owned() } else { it })
}

/// A clause for each kind of thing that the board has.
fn whole_rule(board: &Board, words: Words) -> Option<String> {
    let kinds = || board.things().iter().map(|thing| thing.kind);
    let has_opener = kinds().any(|kind| matches!(kind, Kind::Key { .. } | Kind::Lever { .. }));
    let placed_clause = |kind| match kind {
        Kind::Key { .. } => Some((0, words.genre_clause_key())),
        Kind::Lever { .. } => Some((1, words.genre_clause_lever())),
        Kind::Gate { .. } => (!has_opener).then(|| (2, words.genre_clause_gate())),
        Kind::Ice => Some((3, words.genre_clause_ice())),
        Kind::Berry => Some((4, words.genre_clause_berry())),
        Kind::Minotaur => Some((5, words.genre_clause_minotaur())),
    };
    let clauses =
        Vec::from_iter(BTreeMap::from_iter(kinds().filter_map(placed_clause)).into_values());
    (!clauses.is_empty()).then(|| sentence(&clauses.join("; ")))
}

/// The order for another board like this one, `harder` steps harder.
pub(crate) fn order_like(board: &Board, harder: u8) -> Order {
    let difficulty = board.difficulty().ok().flatten().unwrap_or(1);
    let order = Order::new(board.genre().unwrap_or_default());
    order
        .with_shape(board.maze().grid().shape())
        .with_difficulty((difficulty + harder).min(HARDEST))
}
