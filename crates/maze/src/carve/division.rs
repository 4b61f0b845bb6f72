//! Recursive division, with a stack of its own. Nearly every choice here is a coin toss, so the
//! loop selects values rather than branching.

use std::hint::select_unpredictable;

use super::observer::{Observer, Step};
use super::rows::stretches;
use crate::Cell;
use crate::grid::Square;
use crate::random::Random;

#[derive(Clone, Copy)]
struct Room {
    first: Cell,
    columns: u32,
    rows: u32,
}

impl Room {
    fn can_be_divided(self) -> bool {
        self.columns.min(self.rows) > 1
    }
}

pub(super) fn division(square: &mut Square, random: &mut Random, observer: &mut impl Observer) {
    clear(square);
    observer.saw(Step::Cleared);
    let width = square.width;
    let whole = Room { first: 0, columns: width, rows: square.height };
    // The rooms still to divide are the first `waiting`.
    let (mut rooms, mut waiting) = (vec![whole], usize::from(whole.can_be_divided()));
    while waiting > 0 {
        waiting -= 1;
        let Room { first, columns, rows } = rooms[waiting];

        // Every place for a wall is equally likely, so a long room tends to be cut across.
        let place = random.below(columns + rows - 2);
        let is_level = place >= columns - 1;
        let either = |level: u32, upright: u32| select_unpredictable(is_level, level, upright);
        let (along, across, length) = (either(1, width), either(width, 1), either(columns, rows));
        let near = 1 + place - either(columns - 1, 0);

        let door = random.below(length);
        let beside_piece =
            |piece: u32| first + (near - 1) * across + (piece + u32::from(piece >= door)) * along;
        let mut close = |piece: u32| {
            square.open.clear(2 * beside_piece(piece) as usize + usize::from(is_level))
        };
        // Most walls are short, and closing a piece twice costs less than a branch on the length.
        (0..4).for_each(|piece| close(piece.min(length - 2)));
        (4..length - 1).for_each(close);
        for cell in (0..length - 1).map(beside_piece) {
            observer.saw(Step::Closed(cell, cell + across));
        }

        if rooms.len() < waiting + 2 {
            rooms.resize(2 * waiting + 2, whole);
        }
        for room in [
            Room {
                first: first + near * across,
                columns: columns - either(0, near),
                rows: rows - either(near, 0),
            },
            Room { first, columns: either(columns, near), rows: either(near, rows) },
        ] {
            rooms[waiting] = room;
            waiting += usize::from(room.can_be_divided());
        }
    }
}

fn clear(square: &mut Square) {
    for row in 0..square.height {
        for stretch in stretches(square, row) {
            square.open.set_word_at(stretch.first_bit, stretch.inner_walls);
        }
    }
}
