//! What the game says of puzzles, and how it scores them.

use hedgerow_maze::puzzle::{Board, Genre, Kind, Order, Thing};

pub(crate) const HARDEST: u8 = 10;

pub(crate) fn title(genre: Option<Genre>) -> &'static str {
    match genre {
        Some(Genre::Keys) => "Keys",
        Some(Genre::Levers) => "Levers",
        Some(Genre::Ice) => "Ice",
        Some(Genre::Minotaur) => "The Minotaur",
        _ => "Puzzle",
    }
}

/// Short enough for one row of a terminal.
pub(crate) fn rule(genre: Option<Genre>) -> &'static str {
    match genre {
        Some(Genre::Keys) => "A key opens the gates of its letter.",
        Some(Genre::Levers) => {
            "Each step onto a lever swaps the open and shut gates of its letter."
        }
        Some(Genre::Ice) => "On ice you slide until something stops you.",
        Some(Genre::Minotaur) => {
            "He takes two steps to your one, across first. Trap him behind a hedge."
        }
        _ => "Gather any berries, and get out in as few moves as you can.",
    }
}

/// The same, with a word for berries only if the board has some.
pub(crate) fn rule_in(board: &Board) -> &'static str {
    match board.genre() {
        Some(Genre::Ice) if board.berries_left(board.start()) > 0 => {
            "On ice you slide until something stops you. Gather every berry."
        }
        genre => rule(genre),
    }
}

/// At more length, where a board has more than its kind's things. A bare maze has none.
pub(crate) fn rules_of(board: &Board) -> Option<String> {
    let genre_of = |thing: &Thing| match thing.kind {
        Kind::Key { .. } => Some(Genre::Keys),
        Kind::Lever { .. } => Some(Genre::Levers),
        Kind::Ice | Kind::Berry => Some(Genre::Ice),
        _ => None,
    };
    let is_pure = board.things().iter().filter_map(genre_of).all(|it| Some(it) == board.genre());
    board.rule().map(|whole| if is_pure { rule_in(board).to_owned() } else { whole })
}

/// The order for another board like this one, `harder` steps harder.
pub(crate) fn order_like(board: &Board, harder: u8) -> Order {
    let difficulty = board.difficulty().ok().flatten().unwrap_or(1);
    let order = Order::new(board.genre().unwrap_or_default());
    order
        .with_shape(board.maze().grid().shape())
        .with_difficulty((difficulty + harder).min(HARDEST))
}

/// Where a press is one move, three stars take the very fewest. A glide or a ball may overshoot by
/// a cell, or a tenth of a long way. Each hint costs a star, but a win is always worth one.
pub(crate) fn stars(moves: usize, fewest: usize, is_turn_based: bool, hints: u8) -> u8 {
    let slack = if is_turn_based { 0 } else { (fewest / 10).max(2) };
    let earned =
        1 + u8::from(moves <= fewest + slack) + u8::from(moves <= fewest + fewest.div_ceil(2));
    earned.saturating_sub(hints).max(1)
}
