//! Wooden bridges, from above. A unit is a cell.

use hedgerow_art::Colour;
use hedgerow_maze::{Bridge, Grid};

use super::look::{Look, moonlit};
use super::pen::{Pen, Sketch};
use crate::world::{Area, Vector, vector};

/// From the middle of a deck to either end, and to either rail.
const HALF: Vector = Vector::new(0.56, 0.35);
const PLANKS: u8 = 8;
/// Of the planks in turn, the rails, and the outline.
pub const WOOD: [Colour; 4] =
    [Colour(0xdba462), Colour(0xc98d4b), Colour(0x9a5f2e), Colour(0x4a2a14)];

/// With the origin at its middle, and x along its deck.
fn along(pen: &Pen, grid: &Grid, bridge: Bridge, draw: impl FnOnce()) {
    let [x, y] = if bridge.runs_down { [Vector::Y, Vector::X] } else { [Vector::X, Vector::Y] };
    pen.within(vector(grid.centre(bridge.deck)), x, y, draw);
}

/// The mouths of its tunnel, which darken towards it.
pub fn shade(pen: &Pen, grid: &Grid, bridge: Bridge, look: Look) {
    along(pen, grid, bridge, || {
        for reach in [0.66, 0.57, 0.5, 0.44].into_iter().filter(|_| !look.is_plain()) {
            let half = Vector::new(0.46, reach);
            pen.fill_area(Area { low: -half, high: half }, "#2a1c1026");
        }
    });
}

pub fn deck(pen: &Pen, grid: &Grid, bridge: Bridge, look: Look) {
    let [light, dark, rail, ink] = match look {
        _ if look.is_plain() => [look.path, look.path, look.tones[0], look.tones[0]],
        _ if look.is_night => WOOD.map(moonlit),
        _ => WOOD,
    }
    .map(|colour| colour.to_string());
    along(pen, grid, bridge, || {
        pen.fill_area(Area { low: -HALF, high: HALF }, if look.is_plain() { &ink } else { &rail });
        let pitch = 2.0 * HALF.x / f32::from(PLANKS);
        for plank in 0..PLANKS {
            let low = Vector::new(f32::from(plank) * pitch + 0.009, 0.0) - HALF;
            let high = Vector::new(low.x + pitch - 0.018, HALF.y);
            pen.fill_area(Area { low, high }, if plank % 2 == 0 { &light } else { &dark });
        }
        let ends = |side: f32| [-1.0, 1.0].map(|end| HALF * Vector::new(end * 0.93, side * 1.12));
        pen.begin_path();
        for side in [-1.0, 1.0] {
            // A rail bows inwards, as a map draws it.
            let [from, to] = ends(side);
            pen.polyline([from]);
            pen.quadratic_curve_to(0.0, (0.82 * side * HALF.y).into(), to.x.into(), to.y.into());
        }
        pen.stroke_with(&ink, 0.11);
        pen.stroke_with(&rail, 0.06);
        for post in [-1.0, 1.0].into_iter().flat_map(ends) {
            pen.disc(post, 0.07, &light);
            pen.stroke_with(&ink, 0.03);
        }
    });
}
