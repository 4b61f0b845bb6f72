//! Taking idle things away, and lettering the rest.

use super::draft::Draft;
use crate::puzzle::board::Board;
use crate::puzzle::thing::{Kind, Letter};

/// The board without one idle thing, if it has any. A key, lever, gate or berry is idle if the
/// fewest `moves` stay the same without it, and a key or a lever also if they fall. A gate that
/// nothing works is idle too, however much it is in the way.
pub fn without_idle_thing(board: &Board, moves: u32, work: &mut u64) -> Option<Board> {
    let worked = board.key_letters | board.lever_letters;
    board.things().iter().enumerate().find_map(|(index, thing)| {
        if matches!(thing.kind, Kind::Ice | Kind::Minotaur) {
            return None;
        }
        let mut draft = Draft::of(board);
        draft.things.remove(index);
        let lesser = draft.finish()?;
        if thing.kind.letter().is_some_and(|letter| worked & letter.bit() == 0) {
            return Some(lesser);
        }
        let fewest = lesser.search(lesser.start(), work).ok()??.moves.len() as u32;
        let is_opener = matches!(thing.kind, Kind::Key { .. } | Kind::Lever { .. });
        (fewest == moves || (is_opener && fewest < moves)).then_some(lesser)
    })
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
