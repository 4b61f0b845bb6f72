//! By night, the day's garden is rubbed out wherever the lantern does not reach.

use hedgerow_game::Torch;
use hedgerow_maze::Grid;

use super::hedges::Cut;
use super::look::Look;
use super::pen::{Pen, Sketch};
use crate::page::dom::Surface;
use crate::world::camera::Camera;
use crate::world::{Area, Vector, point, vector};

/// The light is drawn small and then stretched, which softens the edges of its shadows.
const MASK_SIDE: u32 = 192;

pub struct Darkness {
    mask: Surface,
}

impl Darkness {
    pub fn new() -> Self {
        Self { mask: Surface::offscreen(MASK_SIDE, MASK_SIDE) }
    }

    /// Leaves the rest of the canvas clear, for the night to go under.
    pub fn keep_the_lit(&self, pen: &Pen, grid: &Grid, torch: &Torch, at: Vector, cut: Cut) {
        let reach = torch.radius as f32;
        let lit = Area::around(at, reach);
        if !cut.look.is_plain() {
            pen.circle(at, reach);
            pen.fill_radiating(
                at,
                reach,
                &[(0.0, "#ffe27a30"), (0.4, "#ff9a2e30"), (1.0, "#5a246050")],
            );
        }

        let (mask, scale) = (&self.mask.pen, MASK_SIDE as f32 / (2.0 * reach));
        self.mask.reset(MASK_SIDE, MASK_SIDE);
        mask.look_through(Camera { scale, shift: -lit.low * scale });
        mask.begin_path();
        mask.polyline(torch.outline(grid, point(at)).into_iter().map(vector));
        mask.close_path();
        mask.fill_with("white");
        // Rays end at a cell's edge, and the wall that stands there should show too.
        let depth =
            if cut.half_width() > 0.3 { 0.85 } else { cut.half_width() + 0.4 * cut.height() };
        mask.stroke_with("white", 2.0 * depth);
        mask.blending("destination-in", || {
            mask.circle(at, 2.0 * reach);
            mask.fill_radiating(at, reach, &[(0.35, "#fff"), (0.7, "#fffb"), (1.0, "#fff0")]);
        });
        pen.blending("destination-in", || pen.picture(&self.mask.canvas, lit));
    }
}

/// The air round the lantern, which glows on both sides of a hedge and shows nothing beyond it.
pub fn halo(pen: &Pen, at: Vector, torch: &Torch, look: Look) {
    let reach = 0.8 * torch.radius as f32;
    if !look.is_plain() {
        pen.circle(at, reach);
        pen.fill_radiating(
            at,
            reach,
            &[(0.0, "#ffd66660"), (0.35, "#ffb84a2c"), (1.0, "#ffb84a00")],
        );
    }
}
