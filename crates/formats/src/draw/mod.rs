//! The one drawing of a maze that SVG, PNG and PDF all show. Lengths are in cells.

mod colour;
mod join;
mod marks;
mod path;
mod walls;
mod way;

use hedgerow_maze::{Maze, Point, Shape};

pub use colour::Colour;
pub(crate) use path::{Path, Step};
#[cfg(feature = "pdf")]
pub(crate) use walls::floor;

use crate::write::Limit;
use crate::{Style, WriteError};

const START_COLOUR: Colour = Colour::from_hex(0x1a9850);
const GOAL_COLOUR: Colour = Colour::from_hex(0xd7301f);
/// Bands of heat overlap by this much, or the background would show along their seams.
const SEAM: f64 = 0.05;
/// How many times as wide as the other walls the edge of an outline is.
const BOLD_EDGE: f64 = 2.0;

const CELLS: Limit = Limit {
    subject: "a picture",
    most: 1 << 22,
    unit: "cells",
    advice: "a PNG with --cell-size 1, text and hrm take any size",
};

pub(crate) fn check_size(shape: Shape, cells: u64) -> Result<(), WriteError> {
    // Every other shape has this limit already.
    if matches!(shape, Shape::Square | Shape::Tiles) { CELLS.check(cells) } else { Ok(()) }
}

/// The box round a drawing, with room for its arrows.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Frame {
    pub left: f64,
    pub top: f64,
    pub width: f64,
    pub height: f64,
    /// A share of a cell for walls that is neither clumsy in a small maze nor faint in a large one.
    pub usual_wall: f64,
    arrow_length: f64,
}

impl Frame {
    pub fn of(maze: &Maze) -> Self {
        let grid = maze.grid();
        let (mut low, mut high) = (Point::default(), grid.extent());
        if grid.is_outlined() {
            (low, high) = (high, low);
            let corners =
                grid.cells().flat_map(|cell| grid.sides(cell)).map(|it| it.stroke.at(0.0));
            for Point { x, y } in corners {
                low = Point::new(low.x.min(x), low.y.min(y));
                high = Point::new(high.x.max(x), high.y.max(y));
            }
        }
        let frame = Self::round_box(high.x - low.x, high.y - low.y);
        // An outline's bold edge must leave its corridors open.
        let usual_wall = frame.usual_wall.min(if grid.is_outlined() { 0.14 } else { 1.0 });
        Self { left: frame.left + low.x, top: frame.top + low.y, usual_wall, ..frame }
    }

    /// The frame for a maze that fills a box of this size at the origin.
    pub fn round_box(width: f64, height: f64) -> Self {
        // Arrows grow with the maze, so that they are found at a glance on a full page.
        let arrow_length = ((width * height).sqrt() / 24.0).clamp(0.6, 4.0);
        let margin = arrow_length + 2.0 * marks::ARROW_GAP;
        Self {
            left: -margin,
            top: -margin,
            width: width + 2.0 * margin,
            height: height + 2.0 * margin,
            usual_wall: (0.08 + width.max(height) / 400.0).min(0.2),
            arrow_length,
        }
    }

    /// Makes room above for a title that is `ems` wide, and returns its size and where the middle
    /// of its baseline goes.
    pub fn add_title(&mut self, ems: f64) -> (f64, Point) {
        let size = (self.width.max(self.height) / 18.0).min(0.9 * self.width / ems);
        self.top -= 1.6 * size;
        self.height += 1.6 * size;
        (size, Point::new(self.left + self.width / 2.0, self.top + 1.3 * size))
    }
}

/// A path and how to paint it. Fills follow the even-odd rule.
pub(crate) struct Layer {
    pub name: &'static str,
    pub path: Path,
    pub colour: Colour,
    pub is_filled: bool,
    pub pen: Option<Pen>,
}

#[derive(Clone, Copy)]
pub(crate) struct Pen {
    pub width: f64,
    /// Whether its ends and corners are round rather than square.
    pub is_round: bool,
}

impl Layer {
    pub fn filled(name: &'static str, path: Path, colour: Colour) -> Self {
        Self { name, path, colour, is_filled: true, pen: None }
    }

    pub fn stroked(name: &'static str, path: Path, colour: Colour, pen: Pen) -> Self {
        Self { name, path, colour, is_filled: false, pen: Some(pen) }
    }
}

/// The layers of a maze's picture, from the back, with thin walls `wall` of a cell wide.
pub(crate) fn layers(
    maze: &Maze,
    style: &Style,
    frame: &Frame,
    wall: f64,
) -> Result<Vec<Layer>, WriteError> {
    let grid = maze.grid();
    let room = if grid.shape() == Shape::Tiles { 1.0 } else { 1.0 - wall };
    let mut layers = Vec::new();
    if style.heat {
        let pen = Some(Pen { width: SEAM, is_round: true });
        let band = |(path, colour)| Layer { pen, ..Layer::filled("heat", path, colour) };
        layers.extend(walls::heat(maze).map(band));
    }
    if let Some(way) = style.way_through(maze)? {
        let (path, pen) =
            (way::line(grid, way.cells()), Pen { width: 0.36 * room, is_round: true });
        layers.push(Layer::stroked("solution", path, style.solution_colour, pen));
    }
    let thin_walls = |path, width| {
        let pen = Pen { width, is_round: grid.shape() != Shape::Square };
        Layer::stroked("walls", path, style.wall_colour, pen)
    };
    if grid.shape() == Shape::Tiles {
        layers.push(Layer::filled("walls", walls::tiles(maze), style.wall_colour));
    } else if grid.is_outlined() && style.wall_width.is_none() {
        // Without a bold edge, the gaps between letters look like more corridors.
        layers.push(thin_walls(walls::thin(maze, |side| side.beyond.is_some()), wall));
        layers.push(thin_walls(walls::thin(maze, |side| side.beyond.is_none()), BOLD_EDGE * wall));
    } else {
        layers.push(thin_walls(walls::thin(maze, |_| true), wall));
    }
    if style.marks {
        let (start, goals) = marks::ends(maze, room, frame.arrow_length);
        layers.push(Layer::filled("start", start, START_COLOUR));
        layers.push(Layer::filled("goal", goals, GOAL_COLOUR));
    }
    layers.retain(|layer| layer.path.steps.len() > 1);
    Ok(layers)
}
