//! A maze with no grid, as fine tiles that follow its corridors.

use std::sync::Arc;

use hedgerow_maze::{Grid, Maze, Point, Shape};

use super::ends::{self, End};
use super::figure::Figure;
use super::yard::{NARROWEST, Yard};
use crate::read::error::refusal;
use crate::read::placement::{Axis, Overlay, Placement};
use crate::read::plane::{Pixel, Plane, middle};
use crate::read::projection::Projection;
use crate::{Advice, ReadError, Reading};

/// `given` is on the sheet, and `view` leads from there to the picture.
pub(super) fn follow(
    yard: Yard,
    figure: &Figure,
    given: [Option<Point>; 2],
    view: &Projection,
) -> Result<Reading, ReadError> {
    let ends = ends::find(&yard, figure, given)?;
    let (pixels, view) = (ends.map(|end| end.pixel), yard.view.then(view));
    let [from, to] = ends.map(|End { pixel, name }| {
        let Point { x, y } = view.apply(middle(pixel));
        format!("{name} at pixel {},{}", x as u32, y as u32)
    });
    let doubt = |cause: &str| {
        ReadError::unclear(format!("{cause} from {from} to {to}")).advising(Advice::Pixels)
    };
    let blocked = || doubt("ink or a shadow blocks every way");
    let widest = bottleneck(&yard.clearance, pixels, yard.half).ok_or_else(blocked)?;
    // Pale lines are the paper's own only if the way cannot do without crossing them.
    let (clearance, room) = match bottleneck(&yard.faint_clearance, pixels, yard.half) {
        Some(room) if room >= 0.6 * widest => (yard.faint_clearance, room),
        _ => (yard.clearance, widest),
    };
    let mut pitches =
        [0.6, 0.4, 0.25].map(|share| f64::from(room * share).max(1.0)).into_iter().chain([1.0]);
    let (pitch, tiles) = pitches
        .find_map(|pitch| Some((pitch, Tiles::lay(&clearance, pixels, room, pitch)?)))
        .ok_or_else(blocked)?;
    let maze = tiles.maze()?;

    let length = maze.shortest_moves().unwrap_or(0) as f64 * pitch;
    let span = clearance.width.max(clearance.height) as f64 - 10.0 * f64::from(yard.half);
    let least = if ends[0].name == "the dot" {
        yard.half.into()
    } else if ends[1].name == "the dot" {
        0.0
    } else {
        0.45 * span
    };
    if given == [None; 2] && length < least {
        return Err(doubt("it is too short a way to be the one that is meant"));
    }
    let axis = |cells: usize| Axis { origin: 0.0, pitch, cells: cells as u32 };
    let (across, down) = (axis(tiles.floor.width), axis(tiles.floor.height));
    let placement = Placement { across, down, clear: 2.0 * f64::from(yard.half) / pitch };
    let squeeze =
        if room < 0.5 * yard.half { "; the way squeezes through a narrow gap" } else { "" };
    let note = format!(
        "maze with no square grid in a picture, followed on {}x{} tiles{squeeze}; from {from} to {to}",
        across.cells, down.cells
    );
    let overlay = Overlay { placement, view, clearance: Some(Arc::new(clearance)) };
    Ok(Reading { note: Some(note), overlay: Some(overlay), ..maze.into() })
}

/// About how near to ink the roomiest way must go. A gap much narrower than that is no passage.
fn bottleneck(clearance: &Plane<f32>, [start, goal]: [Pixel; 2], half: f32) -> Option<f32> {
    let rooms = [0.8, 0.65, 0.5, NARROWEST].map(|share| (share * half).max(1.4));
    rooms.into_iter().find(|&room| {
        // An end may itself be in a tight corner.
        let is_by_end = |pixel| {
            [start, goal].iter().any(|&end| middle(end).distance(middle(pixel)) < half.into())
        };
        let fits = |_, pixel| {
            clearance[pixel] >= room || clearance[pixel] >= 0.6 * room && is_by_end(pixel)
        };
        clearance.flood(start, fits)[goal]
    })
}

struct Tiles {
    floor: Plane<bool>,
    ends: [Pixel; 2],
}

impl Tiles {
    /// The tiles that are well clear of ink and can be reached, if the goal's is one of them.
    fn lay(clearance: &Plane<f32>, ends: [Pixel; 2], room: f32, pitch: f64) -> Option<Self> {
        let centre = |tile: Pixel| Point::new(middle(tile).x * pitch, middle(tile).y * pitch);
        let count = |pixels: usize| (pixels as f64 / pitch).ceil() as usize;
        let is_clear = Plane::from_fn(count(clearance.width), count(clearance.height), |tile| {
            clearance.at(centre(tile)) >= (0.6 * room).max(1.2)
        });
        let tile_of = |end: Pixel| {
            let distance = |tile: &Pixel| centre(*tile).distance(middle(end));
            let near =
                is_clear.around((count(end.0), count(end.1)), 2).filter(|&tile| is_clear[tile]);
            near.min_by(|a, b| distance(a).total_cmp(&distance(b)))
        };
        let ends = [tile_of(ends[0])?, tile_of(ends[1])?];
        let floor = is_clear.flood(ends[0], |_, tile| is_clear[tile]);
        floor[ends[1]].then_some(Self { floor, ends })
    }

    fn maze(&self) -> Result<Maze, ReadError> {
        let is_floor = |x: u32, y: u32| self.floor[(x as usize, y as usize)];
        let (width, height) = (self.floor.width as u32, self.floor.height as u32);
        let grid = Grid::from_fn(Shape::Tiles, width, height, is_floor).map_err(refusal)?;
        let [start, goal] =
            self.ends.map(|(x, y)| grid.cell_at(x as u32, y as u32).expect("ends are floor"));
        Maze::new(grid, start, [goal]).map_err(refusal)
    }
}
