//! The walls, and the colours between them.

use hedgerow_maze::{Cell, Fold, Grid, Maze, Point, Side, Stroke};

use super::colour::Colour;
use super::join::join;
use super::path::Path;

const HEAT_BANDS: u64 = 64;
/// From the start outwards. All are pale enough for black walls and the way to stand out.
const HEAT_COLOURS: [u32; 5] = [0xfffbd6, 0xffe07a, 0xffab66, 0xf2809b, 0xb48ae0];

/// The middle line of each thin wall that is `wanted`, but for the entrance and the exit.
pub(super) fn thin(grid: &Grid, openings: &[Side], wanted: impl Fn(&Side) -> bool) -> Path {
    let walls = grid.walls();
    let closed = walls.filter(|side| wanted(side) && !openings.contains(side));
    join(&closed.map(|side| side.stroke).collect::<Box<[_]>>())
}

/// The boundary of the wall tiles.
pub(super) fn tiles(maze: &Maze) -> Path {
    let point = |x: u32, y: u32| Point::new(x.into(), y.into());
    let mut edges = Vec::new();
    for y in 0..=maze.grid().height() {
        for x in 0..=maze.grid().width() {
            let is_wall = maze.is_wall_tile(x, y);
            if is_wall != maze.is_wall_tile(x, y.wrapping_sub(1)) {
                edges.push(Stroke::Line { from: point(x, y), to: point(x + 1, y) });
            }
            if is_wall != maze.is_wall_tile(x.wrapping_sub(1), y) {
                edges.push(Stroke::Line { from: point(x, y), to: point(x, y + 1) });
            }
        }
    }
    join(&edges)
}

/// The boundary of all the cells.
#[cfg(feature = "pdf")]
pub(crate) fn floor(maze: &Maze) -> Path {
    let sides = maze.grid().cells().flat_map(|cell| maze.grid().sides(cell));
    join(&sides.filter(|side| side.beyond.is_none()).map(|side| side.stroke).collect::<Vec<_>>())
}

/// The boundary and the colour of each band of distance from the start.
pub(super) fn heat(maze: &Maze) -> impl Iterator<Item = (Path, Colour)> {
    let grid = maze.grid();
    let distances = grid.distances(&[maze.start()]);
    let greatest = u64::from(distances.greatest().max(1));
    let band = |cell: Cell| Some(u64::from(distances.get(cell)?) * (HEAT_BANDS - 1) / greatest);
    let mut edges = vec![Vec::new(); HEAT_BANDS as usize];
    let in_sight = grid.cells().filter(|&cell| !grid.is_tunnel(cell));
    for (cell, own) in in_sight.filter_map(|cell| Some((cell, band(cell)?))) {
        let beside = |side: &Side| {
            let next = side.beyond.filter(|&next| grid.fold(cell, next) == Fold::default())?;
            band(grid.bridge_at(next).map_or(next, |bridge| bridge.deck))
        };
        let outer = grid.sides(cell).filter(|side| beside(side) != Some(own));
        edges[own as usize].extend(outer.map(|side| side.stroke));
    }
    let bands = edges.into_iter().enumerate().filter(|(_, edges)| !edges.is_empty());
    bands.map(|(band, edges)| (join(&edges), heat_colour(band as f64 / (HEAT_BANDS - 1) as f64)))
}

fn heat_colour(share: f64) -> Colour {
    let place = share * (HEAT_COLOURS.len() - 1) as f64;
    let [below, above] =
        [place.floor(), place.ceil()].map(|index| Colour::from_hex(HEAT_COLOURS[index as usize]));
    below.towards(above, place.fract())
}
