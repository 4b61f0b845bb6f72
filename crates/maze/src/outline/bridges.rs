//! Joining an outline's islands by the shortest bridges.

use std::collections::VecDeque;

use crate::Cell;
use crate::bits::Bits;
use crate::grid::Lattice;
use crate::parts::Parts;
use crate::sorted::sorted;

/// Every slot's way back to the nearest shore.
#[derive(Clone, Copy)]
struct Reach {
    shore: Cell,
    towards_shore: Cell,
    distance: u32,
}

/// Grows all islands at once until they meet, then takes the shortest crossings that join them.
pub(super) fn join_islands(lattice: &Lattice, present: &mut Bits) {
    let cells = 0..lattice.slots() as Cell;
    let neighbours = |cell| lattice.neighbours(cell).into_iter().flatten();
    let on_land = |cell: Cell| Reach { shore: cell, towards_shore: cell, distance: 0 };
    let mut reach: Vec<Reach> = cells.clone().map(on_land).collect();
    let mut reached = present.clone();
    let mut queue: VecDeque<Cell> =
        cells.clone().filter(|&cell| present.get(cell as usize)).collect();
    while let Some(cell) = queue.pop_front() {
        let Reach { shore, distance, .. } = reach[cell as usize];
        for next in neighbours(cell).filter(|&next| reached.insert(next as usize)) {
            reach[next as usize] = Reach { shore, towards_shore: cell, distance: distance + 1 };
            queue.push_back(next);
        }
    }

    let mut islands = Parts::new(lattice.slots());
    let mut crossings = Vec::new();
    for cell in cells {
        for next in neighbours(cell).filter(|&next| next > cell) {
            let (a, b) = (reach[cell as usize], reach[next as usize]);
            match a.distance + b.distance {
                0 => drop(islands.join(cell as usize, next as usize)),
                length if a.shore != b.shore => crossings.push((length, cell, next)),
                _ => {}
            }
        }
    }
    for (_, a, b) in sorted(crossings) {
        if islands.join(reach[a as usize].shore as usize, reach[b as usize].shore as usize) {
            for mut cell in [a, b] {
                while present.insert(cell as usize) {
                    cell = reach[cell as usize].towards_shore;
                }
            }
        }
    }
}
