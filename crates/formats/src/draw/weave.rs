//! A maze with bridges. Each passage has two walls of its own, so one is seen to run under another.

use hedgerow_maze::{Cell, Fold, Grid, Point, Side, Stroke};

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

/// Each deck's rails once more, to be drawn bolder.
pub(super) fn rails(grid: &Grid) -> Path {
    let mut path = Path::default();
    for rail in grid.bridges().flat_map(|it| grid.sides(it.deck)).filter(|side| !side.open) {
        let (centre, middle) = (grid.centre(rail.cell), rail.stroke.at(0.5));
        let inwards = direction(middle, centre);
        let [from, to] = [0.0, 1.0].map(|share| rail.stroke.at(share));
        path.move_to(Point::new(from.x + inwards.x * INSET, from.y + inwards.y * INSET));
        path.line_to(Point::new(to.x + inwards.x * INSET, to.y + inwards.y * INSET));
    }
    path
}

/// The joints between each deck's planks.
pub(super) fn planks(grid: &Grid) -> Path {
    let mut path = Path::default();
    for bridge in grid.bridges() {
        let turn = Fold::turning(bridge.runs_down.into());
        let onto = turn.moving(Point::default(), grid.centre(bridge.deck));
        for along in [-0.36, -0.18, 0.0, 0.18, 0.36] {
            path.move_to(onto.place(Point::new(along, INSET - 0.5)));
            path.line_to(onto.place(Point::new(along, 0.5 - INSET)));
        }
    }
    path
}

/// The line down the middle of the space between passages, for shading that.
pub(super) fn spaces(grid: &Grid, openings: &[Side]) -> Path {
    let mut path = super::walls::thin(grid, openings, |_| true);
    for side in grid.bridges().flat_map(|bridge| grid.sides(bridge.deck)) {
        path.move_to(side.stroke.at(0.0));
        path.line_to(side.stroke.at(0.001));
    }
    path
}

/// Where a way that comes from a neighbour is lost to sight under a bridge.
pub(super) fn mouth(grid: &Grid, tunnel: Cell, neighbour: Cell) -> Point {
    grid.centre(tunnel).towards(grid.centre(neighbour), 0.62)
}
