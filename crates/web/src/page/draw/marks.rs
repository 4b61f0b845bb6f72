//! What is marked on the ground, or over it: routes, advice, and where things lie.

use std::f32::consts::TAU;

use hedgerow_art::{Figure, Light};
use hedgerow_game::{Cursor, Ending, Omen, Role, Route, Scene};
use hedgerow_maze::{Cell, Grid};

use super::pen::{GOLD, INK, PAPER, Pen, RED, Sketch, arrowhead};
use super::sprites::Brush;
use crate::world::solid::Placing;
use crate::world::{Area, Vector, point, vector};

/// Marks in a cell are drawn from -1 to 1 each way, which reaches this far from its middle.
const HALF_CELL: f32 = 0.42;

/// For a player of radius `size`.
pub fn draw_routes(pen: &Pen, scene: &Scene, view: Area, size: f32) {
    trace_route(pen, scene.grid, scene.trail, view);
    match scene.ending {
        Some(Ending::Won) => {
            pen.stroke_with("#ffd24a90", size * 1.5);
            pen.stroke_with("#f08a1c", size * 0.5);
        }
        _ if scene.body.is_some() => pen.stroke_with("#b5803a48", size * 0.8),
        _ => pen.stroke_with("#c9772a90", size * 0.75),
    }
    trace_route(pen, scene.grid, scene.way, view);
    pen.stroke_with("white", size * 0.8);
    pen.stroke_with("#1467d6", size * 0.42);
    let start = vector(scene.grid.centre(scene.maze.start()));
    if !scene.carving && view.contains(start) {
        pen.circle(start, size * 0.85);
        pen.stroke_with("#8a5a2070", size * 0.2);
    }
}

/// The cost follows the view or the route, whichever is smaller.
fn trace_route(pen: &Pen, grid: &Grid, route: &Route, view: Area) {
    let cells: Vec<Cell> = if route.cells().len() < view.size().element_product() as usize {
        let cells = route.cells().iter().copied();
        cells.filter(|&cell| view.contains(vector(grid.centre(cell)))).collect()
    } else {
        let cells = grid.cells_within(point(view.low), point(view.high));
        cells
            .filter(|&cell| route.contains(cell) && view.contains(vector(grid.centre(cell))))
            .collect()
    };
    pen.begin_path();
    for cell in cells.into_iter().filter(|&cell| !grid.is_tunnel(cell)) {
        let middle = vector(grid.centre(cell));
        for next in route.neighbours(grid, cell) {
            // Its round end stops short of a bridge's rail, or of a cube's edge.
            if grid.changes_face(cell, next) || grid.is_tunnel(next) {
                pen.line(middle, middle.lerp(vector(grid.centre_from(cell, next)), 0.44));
            } else if next > cell {
                pen.line(middle, vector(grid.centre(next)));
            }
        }
    }
}

fn in_cell(pen: &Pen, middle: Vector, draw: impl FnOnce()) {
    pen.within(middle, Vector::X * HALF_CELL, Vector::Y * HALF_CELL, draw);
}

/// With a rim that shows on any ground.
fn stroke_rimmed(pen: &Pen, colour: &str, width: f32) {
    pen.stroke_with(if colour == RED { "white" } else { INK }, width * 1.8);
    pen.stroke_with(colour, width);
}

/// A ring wide enough to show round whoever stands in it.
pub fn draw_blunder(pen: &Pen, at: Vector, size: f32, beat: f32) {
    pen.circle(at, size * (1.9 + 0.1 * (beat * 4.0).sin()));
    stroke_rimmed(pen, RED, size * 0.32);
}

/// A ground for a small lamp, which would be lost on the gravel.
pub fn draw_plinth(pen: &Pen, at: Vector, side: f32) {
    pen.disc(at - Vector::Y * side * 0.07, side * 0.6, "#8fd0ff");
    pen.stroke_with("#17409e", side * 0.08);
}

/// Rings that spread from the player, so that the eye finds them at once.
pub fn draw_ripples(pen: &Pen, at: Vector, size: f32, beat: f32) {
    for share in [0.25, 0.75].map(|head_start| (beat * 0.6 + head_start).fract()) {
        pen.circle(at, size * (1.0 + share * 1.5));
        pen.faded(1.0 - share, || pen.stroke_with("#ff7a1c", size * 0.16));
    }
}

/// What the player asked to be told: a hint, and the Minotaur's replies.
pub fn draw_advice(pen: &Pen, scene: &Scene, placing: Placing, beat: f32) {
    let Some(player) = scene.actor(Role::YOU) else { return };
    let middle = |cell: Cell| placing.place(vector(scene.grid.centre(cell)));
    let way_to = |cell: Cell| (middle(cell) - middle(player.cell)).normalize_or_zero();
    for &Omen { player: mine, minotaur, is_fatal } in &scene.omens {
        in_cell(pen, middle(minotaur), || match way_to(mine) {
            Vector::ZERO => {
                pen.circle(Vector::ZERO, if is_fatal { 0.9 } else { 0.25 });
                stroke_rimmed(pen, RED, 0.1);
            }
            _ if is_fatal => {
                pen.begin_path();
                for slant in [0.35, -0.35] {
                    pen.line(Vector::new(-0.35, -slant), Vector::new(0.35, slant));
                }
                stroke_rimmed(pen, RED, 0.16);
            }
            way => arrowhead(pen, Vector::ZERO, 0.27, way, RED),
        });
    }
    if let Some(cell) = scene.hint {
        in_cell(pen, middle(cell), || {
            pen.circle(Vector::ZERO, 0.8 + 0.07 * (beat * TAU).sin());
            stroke_rimmed(pen, GOLD, 0.12);
            arrowhead(pen, -way_to(cell) * 1.1, 0.45, way_to(cell), GOLD);
        });
    }
}

pub fn draw_cursor(pen: &Pen, cursor: Cursor) {
    in_cell(pen, vector(cursor.at), || {
        for way in [Vector::X, Vector::Y, Vector::NEG_X, Vector::NEG_Y] {
            let corner = (way + way.perp()) * 0.85;
            pen.begin_path();
            pen.polyline([corner - way * 0.35, corner, corner - way.perp() * 0.35]);
            stroke_rimmed(pen, "white", 0.11);
            if cursor.is_aiming {
                arrowhead(pen, Vector::ZERO, 0.27, way, GOLD);
            }
        }
    });
}

/// A small lamp at the edge of the stage, with an arrow, if the goal lies beyond it. In CSS pixels.
pub fn point_to_goal(brush: Brush, goal: Vector, stage: Area) {
    const RADIUS: f32 = 17.0;
    if stage.contains(goal) {
        return;
    }
    let (way, room) = (goal - stage.middle(), stage.grown(-2.0 * RADIUS).size() / 2.0);
    let at = stage.middle() + way * (room / way.abs()).min_element();
    brush.pen.disc(at, RADIUS, PAPER);
    brush.pen.stroke_with(INK, 2.0);
    brush.put(Figure::Lamp(Light::Lit), at, RADIUS * 1.55);
    arrowhead(brush.pen, at, RADIUS * 0.6, way.normalize_or_zero(), GOLD);
}
