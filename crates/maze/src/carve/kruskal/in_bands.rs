//! Kruskal's maze on a mesh, found a band of rows at a time so that the work stays in the cache.
//!
//! It reasons as [`in_blocks`](super::in_blocks) does. A band is a run of consecutive cells, and
//! owns the walls between those and later cells. Its seams are its own first cells and the next
//! band's: as many as any wall can reach across.

use super::weights::Weights;
use crate::Cell;
use crate::carve::observer::Observer;
use crate::grid::{Graph, Lattice, Mesh};
use crate::parts::Parts;
use crate::random::Random;

/// A broader band puts off fewer walls, and a narrower one fits a faster cache.
const SEAMS_A_BAND: u32 = 12;
/// Enough to repay the count of each weight.
const LEAST_CELLS: u32 = 1 << 13;
/// With no bands, so many walls wait for memory together.
const FETCHED_AHEAD: usize = 64;

/// A wall's earlier cell, times 8, plus its side. Ties in weight fall in this order.
type Wall = u32;

/// A wall that joins two parts which both touch a seam.
struct PutOff {
    weight: u16,
    wall: Wall,
    seam_cells: [u32; 2],
}

pub(crate) fn kruskal_in_bands(
    mesh: &mut Mesh,
    lattice: &Lattice,
    random: &mut Random,
    observer: &mut impl Observer,
) {
    let (weights, cells) = (Weights::new(random), mesh.slots() as Cell);
    // A cube's first face meets its last, so it is all one band.
    let Some(seam) = lattice.longest_step() else { return at_once(mesh, weights, observer) };
    let band = (SEAMS_A_BAND * seam).max(LEAST_CELLS).min(cells.max(seam));
    // Seam cells are numbered last, so that one is the root of any part that has one.
    let first_seam_number = band - seam;
    let number = |offset: u32| match offset {
        _ if offset < seam => first_seam_number + offset,
        _ if offset < band => offset - seam,
        _ => offset,
    };
    let (mut sorter, mut put_off) = (Sorter::default(), Vec::new());
    for (index, first) in (0..cells).step_by(band as usize).enumerate() {
        let own = first..cells.min(first + band);
        let mut parts = Parts::new((band + seam) as usize);
        observer.saw_many(own.len());
        for &wall in sorter.sort(mesh, own, weights) {
            let (cell, side) = (wall / 8, wall as usize % 8);
            let [a, b] = [cell, mesh.step(cell, side)].map(|cell| number(cell - first) as usize);
            match parts.link(a, b) {
                None => {}
                Some([root, _]) if root < first_seam_number => mesh.set_side(cell, side, true),
                Some(ends) => put_off.push(PutOff {
                    weight: weights.of(cell, side),
                    wall,
                    seam_cells: ends.map(|end| index as u32 * seam + end - first_seam_number),
                }),
            }
        }
    }
    put_off.sort_unstable_by_key(|link| u64::from(link.weight) << 32 | u64::from(link.wall));
    let mut seams = Parts::new(((cells.div_ceil(band) + 1) * seam) as usize);
    for PutOff { wall, seam_cells: [a, b], .. } in put_off {
        if seams.join(a as usize, b as usize) {
            mesh.set_side(wall / 8, wall as usize % 8, true);
        }
    }
}

fn at_once(mesh: &mut Mesh, weights: Weights, observer: &mut impl Observer) {
    let (mut sorter, mut parts) = (Sorter::default(), Parts::new(mesh.slots()));
    for walls in sorter.sort(mesh, 0..mesh.slots() as Cell, weights).chunks(FETCHED_AHEAD) {
        let mut ends = [[0; 2]; FETCHED_AHEAD];
        for (ends, &wall) in ends.iter_mut().zip(walls) {
            let cells = [wall / 8, mesh.step(wall / 8, wall as usize % 8)];
            *ends = cells.map(|cell| parts.above(cell as usize));
        }
        for (&[a, b], &wall) in ends.iter().zip(walls) {
            if parts.join(a, b) {
                mesh.set_side(wall / 8, wall as usize % 8, true);
            }
        }
    }
    observer.saw_many(mesh.slots());
}

/// Room that serves one band after another.
#[derive(Default)]
struct Sorter {
    weighed: Vec<(u16, Wall)>,
    sorted: Vec<Wall>,
}

impl Sorter {
    /// A band's walls, lightest first, sorted by counting.
    fn sort(&mut self, mesh: &Mesh, band: std::ops::Range<Cell>, weights: Weights) -> &[Wall] {
        let mut places = [0_u32; Weights::COUNT];
        self.weighed.clear();
        mesh.for_each_wall(band, |cell, side| {
            let weight = weights.of(cell, side);
            places[usize::from(weight)] += 1;
            self.weighed.push((weight, 8 * cell + side as u32));
        });
        let mut total = 0;
        for place in &mut places {
            total += std::mem::replace(place, total);
        }
        self.sorted.resize(self.weighed.len(), 0);
        for &(weight, wall) in &self.weighed {
            let place = &mut places[usize::from(weight) % Weights::COUNT];
            self.sorted[*place as usize] = wall;
            *place += 1;
        }
        &self.sorted
    }
}
