//! Recursive division, with a stack of its own.
//!
//! To the observer it puts up walls in an empty room. In the bits it does the equivalent with
//! fewer writes: it opens each wall's door, and each room that is too narrow to divide.

use super::{Observer, Step};
use crate::Cell;
use crate::grid::Square;
use crate::random::Random;

#[derive(Clone, Copy)]
struct Room {
    first: Cell,
    /// Columns and rows.
    size: [u32; 2],
}

pub(super) fn division(square: &mut Square, random: &mut Random, observer: &mut impl Observer) {
    observer.saw(Step::Cleared);
    // For each axis, the distance to the next cell. An axis is also the offset of its wall's bit.
    let strides = [1, square.width];
    let mut rooms = vec![Room { first: 0, size: [square.width, square.height] }];
    while let Some(mut room) = rooms.pop() {
        while room.size[0] > 1 && room.size[1] > 1 {
            // Every place for a wall is equally likely, so a long room tends to be cut across.
            let [columns, rows] = room.size;
            let place = random.below(columns + rows - 2);
            let axis = usize::from(place >= columns - 1);
            let near_size = 1 + if axis == 0 { place } else { place - (columns - 1) };

            let wall_start = room.first + (near_size - 1) * strides[axis];
            let beside_wall = |offset: u32| wall_start + offset * strides[1 - axis];
            let door = random.below(room.size[1 - axis]);
            square.open.set(2 * beside_wall(door) as usize + axis);
            for cell in (0..room.size[1 - axis]).filter(|&offset| offset != door).map(beside_wall) {
                observer.saw(Step::Closed(cell, cell + strides[axis]));
            }

            let mut far = Room { first: wall_start + strides[axis], ..room };
            far.size[axis] -= near_size;
            room.size[axis] = near_size;
            rooms.push(far);
        }
        let axis = usize::from(room.size[0] == 1);
        for offset in 0..room.size[axis] - 1 {
            square.open.set(2 * (room.first + offset * strides[axis]) as usize + axis);
        }
    }
}
