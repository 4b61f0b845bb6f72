//! The line that shows a way.

use std::f64::consts::{PI, TAU};

use hedgerow_maze::{Cell, Fold, Grid, Point, Shape};

use super::path::{Arc, Path};
use super::weave;

/// `cells` is never empty.
pub(super) fn line(grid: &Grid, cells: &[Cell]) -> Path {
    let mut path = Path::default();
    path.move_to(grid.centre(cells[0]));
    match grid.shape() {
        Shape::Circle => round_rings(grid, cells, &mut path),
        // The centres of triangles zigzag along a straight corridor, but its doors line up.
        Shape::Triangle => {
            for pair in cells.windows(2) {
                path.line_to(grid.centre(pair[0]).towards(grid.centre(pair[1]), 0.5));
            }
        }
        _ => cells.windows(2).for_each(|pair| step(grid, pair[0], pair[1], &mut path)),
    }
    path.line_to(grid.centre(cells[cells.len() - 1]));
    path
}

/// The pen is lifted under a bridge, and across a cut edge of a net.
fn step(grid: &Grid, from: Cell, to: Cell, path: &mut Path) {
    if grid.is_tunnel(to) {
        return path.line_to(weave::mouth(grid, to, from));
    }
    if grid.is_tunnel(from) {
        path.move_to(weave::mouth(grid, from, to));
    } else if grid.fold(from, to) != Fold::default() {
        path.line_to(grid.halfway(from, to));
        path.move_to(grid.halfway(to, from));
    }
    path.line_to(grid.centre(to));
}

/// Arcs along the rings, and spokes through the middle of each door between them.
fn round_rings(grid: &Grid, cells: &[Cell], path: &mut Path) {
    let centre = Point::default().towards(grid.extent(), 0.5);
    let ring = |cell| grid.position(cell).1;
    let radius = |cell| if ring(cell) == 0 { 0.0 } else { f64::from(ring(cell)) + 0.5 };
    let angle = |cell| {
        let point = grid.centre(cell);
        (point.y - centre.y).atan2(point.x - centre.x)
    };
    let start_on = |cell, from| Arc { centre, radius: radius(cell), from, to: from };
    let turn_to = |arc: &mut Arc, cell| arc.to += (angle(cell) - arc.to + PI).rem_euclid(TAU) - PI;

    let mut arc = start_on(cells[0], angle(cells[0]));
    for pair in cells.windows(2) {
        let (here, next) = (pair[0], pair[1]);
        // A door between rings is as wide as the outer cell.
        turn_to(&mut arc, if ring(next) < ring(here) { here } else { next });
        if ring(next) != ring(here) {
            path.arc(arc);
            arc = start_on(next, arc.to);
            path.line_to(arc.point(arc.from));
        }
    }
    turn_to(&mut arc, cells[cells.len() - 1]);
    path.arc(arc);
}
