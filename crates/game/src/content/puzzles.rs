//! What the game says of puzzles.

use hedgerow_maze::puzzle::{Board, Genre, Kind, Mix, Order};
use hedgerow_words::Words;

use crate::words::{capitalised, sentence};

pub(crate) const HARDEST: u8 = 10;

pub(crate) fn title(mix: Option<Mix>, words: Words) -> String {
    mix.map_or_else(|| words.genre_any().to_owned(), |mix| capitalised(&name(mix, words)))
}

/// For the middle of a sentence, such as `keys and the Minotaur`.
pub(crate) fn name(mix: Mix, words: Words) -> String {
    let name = |genre| match genre {
        Genre::Keys => words.genre_keys(),
        Genre::Levers => words.genre_levers(),
        Genre::Ice => words.genre_ice(),
        Genre::Minotaur => words.genre_minotaur(),
        Genre::Growth => words.genre_growth(),
        _ => words.genre_any(),
    };
    let (others, last) = (mix.genres().filter(|&it| it != mix.lead()), name(mix.lead()));
    match Vec::from_iter(others.map(name)).join(", ") {
        others if others.is_empty() => last.to_owned(),
        others => words.genre_mix(&others, last),
    }
}

/// Short enough for one row of a terminal.
pub(crate) fn rule(mix: Mix, words: Words) -> &'static str {
    match mix.lead() {
        Genre::Keys => words.genre_keys_rule(),
        Genre::Levers => words.genre_levers_rule(),
        Genre::Ice if mix.has(Genre::Levers) => words.genre_levers_ice_rule(),
        Genre::Ice => words.genre_ice_rule(),
        Genre::Minotaur if mix.has(Genre::Keys) => words.genre_keys_minotaur_rule(),
        Genre::Minotaur => words.genre_minotaur_rule(),
        Genre::Growth if mix.has(Genre::Minotaur) => words.genre_minotaur_growth_rule(),
        Genre::Growth if mix.has(Genre::Ice) => words.genre_ice_growth_rule(),
        Genre::Growth => words.genre_growth_rule(),
        _ => words.genre_any_rule(),
    }
}

/// The same, with no word of things that this board lacks.
pub(crate) fn rule_in(board: &Board, words: Words) -> &'static str {
    let Some(mix) = board.mix() else { return words.genre_any_rule() };
    match mix.lead() {
        Genre::Ice if has(board, Kind::Berry) => words.genre_berries_rule(),
        Genre::Growth if has_seeds(board) => rule(mix, words),
        Genre::Growth if has(board, Kind::Shoot) => words.genre_shoot_rule(),
        Genre::Growth => words.genre_shears_rule(),
        _ => rule(mix, words),
    }
}

/// At more length, where a board has more than one kind's things. A bare maze has none.
pub(crate) fn rules_of(board: &Board, words: Words) -> Option<String> {
    let is_simple = board.mix().is_none_or(Mix::is_pure)
        && board.genre() != Some(Genre::Growth)
        && (board.genre() == Some(Genre::Ice) || !has(board, Kind::Berry));
    whole_rule(board, words).map(|it| if is_simple { rule_in(board, words).to_owned() } else { it })
}

pub(crate) fn has_seeds(board: &Board) -> bool {
    has(board, Kind::Seed)
}

fn has(board: &Board, kind: Kind) -> bool {
    board.things().iter().any(|thing| thing.kind == kind)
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
        Kind::Seed => Some((5, words.genre_clause_seed())),
        Kind::Shoot => Some((6, words.genre_clause_shoot())),
        Kind::Bush => Some((7, words.genre_clause_bush())),
        Kind::Shears => Some((8, words.genre_clause_shears())),
        Kind::Minotaur => Some((9, words.genre_clause_minotaur())),
    };
    let mut placed = [None; 10];
    kinds().filter_map(placed_clause).for_each(|(place, clause)| placed[place] = Some(clause));
    let clauses = Vec::from_iter(placed.into_iter().flatten());
    (!clauses.is_empty()).then(|| sentence(&clauses.join("; ")))
}

/// The order for another board like this one, `harder` steps harder.
pub(crate) fn order_like(board: &Board, harder: u8) -> Order {
    let difficulty = board.difficulty().ok().flatten().unwrap_or(1);
    let order = Order::new(board.mix().unwrap_or(Genre::Keys.into()));
    order
        .with_shape(board.maze().grid().shape())
        .with_difficulty((difficulty + harder).min(HARDEST))
}
