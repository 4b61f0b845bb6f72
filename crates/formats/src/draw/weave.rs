//! A maze with bridges. Each passage has two walls of its own, so one is seen to run under another.

use hedgerow_maze::{Cell, Grid, Point, Side, Stroke};

use super::join::join;
use super::path::{Path, direction};

/// From a cell's edge to the line of its wall.
pub(super) const INSET: f64 = 0.13;
/// Two lines stand for each wall, so each is this share of its width, and no more than the limit.
const LINE_SHARE: f64 = 0.62;
const WIDEST_LINE: f64 = 0.085;

pub(super) fn line_width(wall: f64) -> f64 {
    (LINE_SHARE * wall).min(WIDEST_LINE)
}

pub(super) fn walls(grid: &Grid, openings: &[Side]) -> Path {
    let mut lines = Vec::new();
    for side in grid.cells().flat_map(|cell| grid.sides(cell)) {
        let centre = grid.centre(side.cell);
        let ends = [0.0, 1.0].map(|it| centre.towards(side.stroke.at(it), 1.0 - 2.0 * INSET));
        if side.open || openings.contains(&side) {
            let out = direction(centre, side.stroke.at(0.5));
            let to_edge = |from: Point| Point::new(from.x + out.x * INSET, from.y + out.y * INSET);
            lines.extend(ends.map(|from| Stroke::Line { from, to: to_edge(from) }));
        } else if !grid.is_tunnel(side.cell) {
            lines.push(Stroke::Line { from: ends[0], to: ends[1] });
        }
    }
    join(&lines)
}

/// Each deck's rails once more, with the splayed ends that a map gives a bridge.
pub(super) fn rails(grid: &Grid) -> Path {
    const RAIL: [(f64, f64); 4] = [(-0.56, 0.45), (-0.45, 0.37), (0.45, 0.37), (0.56, 0.45)];
    let mut path = Path::default();
    for bridge in grid.bridges() {
        let centre = grid.centre(bridge.deck);
        for side in [-1.0, 1.0] {
            let [first, rest @ ..] = RAIL.map(|(along, aside)| match bridge.runs_down {
                true => Point::new(centre.x + side * aside, centre.y + along),
                false => Point::new(centre.x + along, centre.y + side * aside),
            });
            path.move_to(first);
            rest.into_iter().for_each(|corner| path.line_to(corner));
        }
    }
    path
}

/// Where a way that comes from a neighbour is lost to sight under a bridge.
pub(super) fn mouth(grid: &Grid, tunnel: Cell, neighbour: Cell) -> Point {
    grid.centre(tunnel).towards(grid.centre(neighbour), 0.62)
}
