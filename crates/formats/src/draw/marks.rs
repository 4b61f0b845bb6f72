//! The dot at the start, the star at a goal, and the arrows at the openings.

use std::f64::consts::{FRAC_PI_2, TAU};

use hedgerow_maze::{Maze, Point, Shape, Side};

use super::path::{Arc, Path, direction};

/// An arrow's corners, along it and across it, for a length of 1.
const ARROW: [(f64, f64); 7] =
    [(0.0, -0.12), (0.5, -0.12), (0.5, -0.36), (1.0, 0.0), (0.5, 0.36), (0.5, 0.12), (0.0, 0.12)];
/// The room between an arrow and its opening.
pub(super) const ARROW_GAP: f64 = 0.2;

/// The marks of the start, and those of the goals. `room` is the clear width of a cell.
pub(super) fn ends(maze: &Maze, openings: &[Side], room: f64, arrow_length: f64) -> (Path, Path) {
    let grid = maze.grid();
    let (mut start, mut goals) = (Path::default(), Path::default());
    let room_in = |cell| {
        let is_hub = grid.shape() == Shape::Circle && grid.position(cell).1 == 0;
        if is_hub { room + 0.7 } else { room }
    };
    start.circle(grid.centre(maze.start()), 0.3 * room_in(maze.start()));
    for &goal in maze.goals() {
        star(&mut goals, grid.centre(goal), 0.44 * room_in(goal));
    }
    for (index, side) in openings.iter().enumerate() {
        let is_entrance = index == 0 && side.cell == maze.start();
        // Beside an outline, a full-sized arrow may run into another part of the maze.
        let lengths = [arrow_length, arrow_length / 2.0, 0.6].into_iter();
        let mut arrows = lengths.map(|length| arrow(maze, side, length, is_entrance));
        if let Some(corners) = arrows.find(|corners| corners.iter().all(|&it| is_clear(maze, it))) {
            if is_entrance { &mut start } else { &mut goals }.polygon(corners);
        }
    }
    (start, goals)
}

pub(crate) fn star(path: &mut Path, centre: Point, radius: f64) {
    path.polygon((0..10).map(|corner| {
        let radius = if corner % 2 == 0 { radius } else { 0.5 * radius };
        let angle = TAU * f64::from(corner) / 10.0 - FRAC_PI_2;
        Arc { centre, radius, from: 0.0, to: 0.0 }.point(angle)
    }));
}

fn arrow(maze: &Maze, side: &Side, length: f64, leads_in: bool) -> [Point; 7] {
    let door = side.stroke.at(0.5);
    let out = direction(maze.grid().centre(side.cell), door);
    let at = |along: f64| Point::new(door.x + out.x * along, door.y + out.y * along);
    let (near, far) = (at(ARROW_GAP), at(ARROW_GAP + length));
    if leads_in { pointing(far, near) } else { pointing(near, far) }
}

/// The corners of an arrow.
pub(crate) fn pointing(tail: Point, head: Point) -> [Point; 7] {
    let (x, y) = (head.x - tail.x, head.y - tail.y);
    ARROW.map(|(along, across)| {
        Point::new(tail.x + x * along - y * across, tail.y + y * along + x * across)
    })
}

fn is_clear(maze: &Maze, point: Point) -> bool {
    let Point { x, y } = point;
    let is_on_wall = x >= 0.0 && y >= 0.0 && maze.is_wall_tile(x as u32, y as u32);
    maze.grid().locate(point).is_none() && !is_on_wall
}
