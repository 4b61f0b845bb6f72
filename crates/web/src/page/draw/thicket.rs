//! What covers the part of a maze that is dark, or not yet carved. It tells nothing of the ways.

use std::f32::consts::TAU;

use hedgerow_maze::{Cell, Shape};

use super::floor::Floor;
use super::pen::{Lots, Pen, Sketch, flower};
use crate::world::{Area, Vector, point, vector};

/// From one bush to the next, in cells.
const PITCH: f32 = 1.3;
/// Among smaller cells it is one flat colour, in CSS pixels.
const LEAST_BUSHY: f32 = 12.0;

/// `cells` are all those in the area.
pub fn paint(floor: &Floor, area: Area, cells: &[Cell]) {
    let (pen, grid, look) = (floor.pen, floor.scene.grid, floor.look);
    let [dark, middle, light, _] = look.tones;
    let whole = Area { low: Vector::ZERO, high: vector(grid.extent()) };
    // Among tiles, the outline of the cells would be the map.
    let is_tiled = grid.shape() == Shape::Tiles;
    let colour = if look.is_plain() { look.lawn[0] } else { dark }.to_string();
    match is_tiled {
        true => pen.fill_area(whole, &colour),
        false => floor.fill(cells.iter().copied(), &colour),
    }
    if look.is_plain() || floor.scale < LEAST_BUSHY {
        return;
    }
    let [low, high] = [area.low / PITCH - 3.0, area.high / PITCH + 2.0].map(|it| it.as_ivec2());
    let spots = (low.y..=high.y).flat_map(|y| (low.x..=high.x).map(move |x| (x, y)));
    let spots = spots.map(|(x, y)| Vector::new(x as f32 + 0.5 * (y & 1) as f32, y as f32) + 0.15);
    // Those that are a little outside are brought to the edge, which would else show as a line.
    let spots = spots.map(|it| it * PITCH).filter(|&it| whole.grown(0.6 * PITCH).contains(it));
    let spots = spots.map(|it| it.clamp(Vector::splat(0.2), whole.high - 0.2));
    let spots = Vec::from_iter(spots.filter(|&it| is_tiled || grid.locate(point(it)).is_some()));
    // Each bush is lit from above.
    for (colour, radius, rise) in [
        (dark, 0.62, 0.0),
        (dark.towards(middle, 0.9), 0.48, 0.06),
        (middle.towards(light, 0.55), 0.27, 0.18),
    ] {
        pen.begin_path();
        spots.iter().for_each(|&spot| bush(pen, spot, radius, rise));
        pen.fill_with(&colour.to_string());
    }
    for spot in spots {
        let mut lots = Lots::at(spot + 0.5);
        for _ in 0..lots.pick(&[0, 0, 0, 0, 0, 1, 3]) {
            let (at, bloom) = (lots.within(Area::around(spot, 0.4)), lots.pick(&look.blooms));
            flower(pen, at, 0.07, &bloom.to_string(), &dark.to_string());
        }
    }
}

/// Adds one layer of it to the current path. `radius` and `rise` are shares of its size.
fn bush(pen: &Pen, spot: Vector, radius: f32, rise: f32) {
    let mut lots = Lots::at(spot);
    let size = lots.between(0.65, 1.25) * PITCH;
    let heart = lots.within(Area::around(spot, 0.22 * PITCH)) - Vector::new(0.4, 1.0) * rise * size;
    let radius = radius * size;
    pen.oval(heart, Vector::X * 0.8 * radius, 0.8 * radius);
    for lobe in 0..8_u8 {
        let out =
            Vector::from_angle(f32::from(lobe) * TAU / 8.0 + lots.between(-0.3, 0.3)) * radius;
        pen.oval(heart + out * 0.75, out * 0.34, 0.28 * radius);
    }
}
