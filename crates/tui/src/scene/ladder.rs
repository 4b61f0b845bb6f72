//! The sizes at which a maze can be drawn.

use hedgerow_game::{Framing, Scene};
use hedgerow_maze::Shape;

use super::lens::Lens;
use crate::Look;
use crate::sheet::Sheet;

/// Lenses from the largest down. The last shows the whole maze, with its walls or without.
pub(super) struct Ladder {
    rungs: Vec<Lens>,
    /// The rung for playing a maze that does not fit.
    usual: usize,
    /// The last rung that is large enough to play at, and the last that shows walls.
    snuggest: usize,
    finest: usize,
    /// The first that shows the whole maze.
    fitting: usize,
}

impl Ladder {
    pub fn new(scene: &Scene, sheet: &Sheet) -> Self {
        let (grid, look) = (scene.grid, sheet.look);
        let Pitches { larger, usual, snug, tiny, fine } = Pitches::of(grid.shape(), look);
        let drawn = larger.iter().chain([&usual]).chain(snug).chain(tiny);
        let mut rungs: Vec<Lens> = drawn.map(|&pitch| Lens::new(grid, pitch, look)).collect();
        for &pitch in fine {
            let lens = Lens::plan(grid, pitch, look);
            if rungs.iter().all(|larger| larger.scale.x > lens.scale.x) {
                rungs.push(lens);
            }
        }
        let finest = rungs.len() - 1;
        let fitting = rungs.iter().position(|lens| lens.fits(sheet.width(), sheet.height()));
        if fitting.is_none() {
            rungs.push(Lens::fitted(grid, sheet.width(), sheet.height(), look));
        }
        let (usual, fitting) = (larger.len(), fitting.unwrap_or(finest + 1));
        Self { rungs, usual, snuggest: usual + snug.len(), finest, fitting }
    }

    /// The lens that suits a framing, `zoom` rungs larger. `zoom` is brought within what there is.
    pub fn lens(&self, framing: Framing, zoom: &mut i32) -> Lens {
        let rung = match framing {
            Framing::Play if self.fitting <= self.snuggest => self.fitting,
            Framing::Play | Framing::Backdrop => self.usual,
            Framing::Overview | Framing::Show => self.fitting.min(self.finest),
            Framing::Whole => self.fitting,
        } as i32;
        let zoomed = (rung - *zoom).clamp(0, rung.max(self.fitting as i32));
        *zoom = rung - zoomed;
        self.rungs[zoomed as usize]
    }

    pub fn finest_with_walls(&self) -> Lens {
        self.rungs[self.finest]
    }

    /// Small, but with room between the walls for the player's sign.
    pub fn for_a_corner(&self) -> Lens {
        self.rungs[(self.snuggest + 1).min(self.finest)]
    }

    pub fn whole(&self) -> Lens {
        self.rungs[self.fitting]
    }
}

/// Dots from one column of cells to the next, and from one row to the next, largest first. Whole
/// numbers make every cell look like the others.
struct Pitches {
    larger: &'static [(u8, u8)],
    usual: (u8, u8),
    /// Worth playing at only if it brings the whole maze into view.
    snug: &'static [(u8, u8)],
    /// For looking at, not for playing.
    tiny: &'static [(u8, u8)],
    /// In the dots of a plan.
    fine: &'static [(u8, u8)],
}

impl Pitches {
    fn of(shape: Shape, look: Look) -> Self {
        let new = |larger, usual, snug, tiny, fine| Self { larger, usual, snug, tiny, fine };
        let hexagons = &[(6, 5), (5, 4), (4, 4)];
        match shape {
            Shape::Tiles => new(&[(6, 6), (4, 4)], (2, 2), &[], &[(1, 1)], &[(1, 1)]),
            Shape::Hex if look.ascii => new(&[], (4, 4), &[], &[], hexagons),
            Shape::Hex => new(&[(12, 10), (10, 8), (8, 7)], (6, 5), &[], &[(4, 4)], hexagons),
            Shape::Triangle => new(
                &[(7, 14), (6, 12), (5, 10), (4, 8)],
                (3, 6),
                &[],
                &[],
                &[(4, 8), (3, 6), (2, 4)],
            ),
            Shape::Circle => {
                new(&[(10, 10), (8, 8), (6, 6)], (5, 5), &[(4, 4)], &[], &[(6, 6), (4, 4), (3, 3)])
            }
            _ => new(
                &[(16, 16), (12, 12), (8, 8)],
                (4, 4),
                &[],
                &[(3, 3), (2, 2)],
                &[(3, 3), (2, 2)],
            ),
        }
    }
}
