//! Taking idle things away, and lettering the rest.

use super::draft::Draft;
use crate::puzzle::board::Board;
use crate::puzzle::genre::{Genre, Mix};
use crate::puzzle::search::Bounds;
use crate::puzzle::thing::{Kind, Letter, Thing};

/// The board without one idle thing, if it has any. A thing is idle if the fewest `moves` stay the
/// same without it, and a key or a lever also if they fall. A gate that nothing works is idle too,
/// however much it is in the way, and so is a bush that nothing could cut.
pub fn without_idle_thing(board: &Board, moves: u32, work: &mut u64) -> Option<Board> {
    let worked = board.key_letters | board.lever_letters;
    let is_a_wall = |kind: Kind| match kind {
        Kind::Bush => board.shears == 0,
        _ => kind.letter().is_some_and(|letter| worked & letter.bit() == 0),
    };
    let mut things =
        board.things().iter().filter(|it| !matches!(it.kind, Kind::Ice | Kind::Minotaur));
    things.find_map(|thing| {
        let lesser = without(board, |other| other == thing)?;
        if is_a_wall(thing.kind) {
            return Some(lesser);
        }
        let fewest = fewest_within(&lesser, moves, work)?;
        let is_opener = matches!(thing.kind, Kind::Key { .. } | Kind::Lever { .. });
        (fewest == moves || is_opener).then_some(lesser)
    })
}

/// Whether the fewest `moves` stay the same without all the ice, the Minotaur or all the growth.
pub fn has_idle_genre(board: &Board, mix: Mix, moves: u32, work: &mut u64) -> bool {
    let mut genres = mix.genres().filter(|genre| !matches!(genre, Genre::Keys | Genre::Levers));
    !mix.is_pure()
        && genres.any(|genre| {
            let lesser = without(board, |thing| Genre::of(thing.kind) == Some(genre));
            lesser.and_then(|it| fewest_within(&it, moves, work)) == Some(moves)
        })
}

/// Whether there is no way home without its seeds, nor without all of its growth.
pub fn needs_planting(board: &Board, work: &mut u64) -> bool {
    let mut is_lost_without = |is_gone: fn(&Thing) -> bool| {
        without(board, is_gone).is_some_and(|it| fewest_within(&it, u32::MAX, work).is_none())
    };
    let is_more_growth = |it: &Thing| matches!(it.kind, Kind::Shoot | Kind::Bush);
    is_lost_without(|it| it.kind == Kind::Seed)
        && (!board.things().iter().any(is_more_growth)
            || is_lost_without(|it| Genre::of(it.kind) == Some(Genre::Growth)))
}

fn without(board: &Board, is_gone: impl Fn(&Thing) -> bool) -> Option<Board> {
    Board::new(board.maze().clone(), board.things().iter().copied().filter(|it| !is_gone(it))).ok()
}

fn fewest_within(board: &Board, moves: u32, work: &mut u64) -> Option<u32> {
    // Laying a board out takes about as long as a move does for each thing.
    *work += 20 + board.things().len() as u64;
    let bounds = Bounds { states: Board::MOST_STATES, moves };
    let fewest = board.search(board.start(), bounds, work).ok()??.moves.len() as u32;
    (fewest <= moves).then_some(fewest)
}

/// The board with its letters running from `a` in reading order, so that they give nothing away.
pub fn lettered(board: &Board) -> Board {
    let (mut draft, mut met) = (Draft::of(board), Vec::new());
    for thing in &mut draft.things {
        if let Kind::Gate { letter, .. } | Kind::Key { letter } | Kind::Lever { letter } =
            &mut thing.kind
        {
            let place = met.iter().position(|it| it == letter).unwrap_or_else(|| {
                met.push(*letter);
                met.len() - 1
            });
            *letter = Letter::from_bits(place as u8);
        }
    }
    draft.finish().expect("the rules do not care which letter is which")
}
