//! The small map in a corner of the view from inside.

use hedgerow_game::{Eye, Scene};

use super::bridges;
use super::look::Look;
use super::pen::{GOLD, INK, PAPER, Pen, RED, Sketch, arrowhead, label};
use crate::world::{Area, Vector, point, vector, walls};

/// Its radius, in CSS pixels and in cells.
const MAP_PIXELS: f32 = 62.0;
const MAP_CELLS: f32 = 5.5;

/// What has been seen round the player, with north at the top. The pen is in CSS pixels.
pub fn draw(pen: &Pen, scene: &Scene, eye: Eye, at: Vector, look: Look, stage: Area) {
    let radius = MAP_PIXELS.min(stage.size().min_element() / 5.0);
    let middle = Vector::new(stage.high.x - radius - 8.0, stage.low.y + radius + 14.0);
    pen.save();
    pen.disc(middle, radius, "#d9c9a0");
    pen.clip();
    let (scale, near) = (radius / MAP_CELLS, Area::around(at, MAP_CELLS));
    let shift = middle - at * scale;
    let _ = pen.transform(scale.into(), 0.0, 0.0, scale.into(), shift.x.into(), shift.y.into());
    let seen: Vec<_> = scene
        .grid
        .cells_within(point(near.low), point(near.high))
        .filter(|&it| eye.seen.remembers(it))
        .collect();
    pen.begin_path();
    seen.iter().for_each(|&cell| pen.outline(scene.grid, cell));
    pen.fill_with(PAPER);
    pen.begin_path();
    let flat = seen.iter().filter(|&&cell| scene.grid.bridge_at(cell).is_none());
    for side in flat.flat_map(|&cell| scene.grid.sides(cell)).filter(|side| !side.open) {
        pen.polyline(walls::corners(side.stroke));
    }
    pen.stroke_with("#1f5a2e", 0.18);
    for bridge in seen.iter().filter_map(|&cell| scene.grid.bridge_at(cell)) {
        bridges::deck(pen, scene.grid, bridge, look);
    }
    for &cell in seen.iter().filter(|&&cell| scene.maze.is_goal(cell)) {
        pen.disc(vector(scene.grid.centre(cell)), 0.3, GOLD);
        pen.stroke_with(INK, 0.1);
    }
    let ahead = Vector::from_angle(eye.facing as f32);
    arrowhead(pen, at - ahead * 1.2, 0.5, ahead, RED);
    pen.restore();
    pen.circle(middle, radius);
    pen.stroke_with(INK, 2.0);
    pen.disc(middle - Vector::Y * radius, 8.0, GOLD);
    pen.stroke_with(INK, 1.5);
    label(pen, 'N', middle - Vector::Y * radius, 12.0, INK);
}
