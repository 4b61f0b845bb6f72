//! The one drawing of a maze that SVG, PNG and PDF all show. Lengths are in cells.

mod colour;
mod frame;
mod join;
mod lanes;
mod layer;
mod marks;
mod net;
mod path;
mod subject;
mod things;
mod walls;
mod way;
mod weave;

use hedgerow_maze::{Shape, Way};

pub use colour::Colour;
pub(crate) use frame::Frame;
pub(crate) use layer::{Layer, Pen};
#[cfg(feature = "pdf")]
pub(crate) use marks::{pointing, star};
#[cfg(feature = "pdf")]
pub(crate) use net::tab_depth;
#[cfg(feature = "pdf")]
pub(crate) use path::{Arc, direction};
pub(crate) use path::{Path, Step};
pub(crate) use subject::{Subject, wrap};
#[cfg(feature = "pdf")]
pub(crate) use walls::floor;

pub(crate) const START_COLOUR: Colour = Colour::from_hex(0x1a9850);
pub(crate) const GOAL_COLOUR: Colour = Colour::from_hex(0xd7301f);
/// Bands of heat overlap by this much, or the background would show along their seams.
const SEAM: f64 = 0.05;
/// How many times as wide as the other walls the edge of an outline is.
const BOLD_EDGE: f64 = 2.0;

/// What a drawing shows, and in which inks.
pub(crate) struct Inks<'a> {
    pub way: Option<&'a Way>,
    pub way_colour: Colour,
    pub wall_colour: Colour,
    pub paper_colour: Colour,
    /// The width of a thin wall, as a share of a cell.
    pub wall: f64,
    /// Whether an outline's edge is bolder than its other walls.
    pub has_bold_edge: bool,
    pub has_heat: bool,
    pub has_marks: bool,
}

/// The layers of a maze's picture, from the back.
pub(crate) fn layers(subject: Subject, inks: &Inks, frame: &Frame) -> Vec<Layer> {
    let (maze, openings) = (subject.maze, subject.openings());
    let (grid, wall) = (maze.grid(), inks.wall);
    let room = match grid.shape() {
        Shape::Tiles => 1.0,
        _ if grid.has_bridges() => 1.0 - 2.0 * weave::INSET - weave::line_width(wall),
        _ => 1.0 - wall,
    };
    let mut layers = Vec::new();
    if inks.has_heat {
        let pen = Some(Pen { width: SEAM, is_round: true });
        let band = |(path, colour)| Layer { pen, ..Layer::filled("heat", path, colour) };
        layers.extend(walls::heat(maze).map(band));
    }
    if let Some(cube) = grid.cube() {
        layers.extend(net::layers(cube, inks.wall_colour, inks.has_marks));
    }
    if let Some(way) = inks.way {
        let (path, pen) =
            (way::line(grid, way.cells()), Pen { width: 0.36 * room, is_round: true });
        layers.push(Layer::stroked("solution", path, inks.way_colour, pen));
    }
    if let Some(board) = subject.puzzle {
        layers.extend(things::layers(board, room, inks.wall_colour, inks.paper_colour));
        if let Some(answer) = subject.answer {
            layers.push(things::garden_work(board, answer, room, inks.way_colour));
            let (path, pen) =
                (lanes::line(grid, &subject.cells_walked()), Pen { width: 0.045, is_round: true });
            layers.push(Layer::stroked("solution", path, inks.way_colour, pen));
        }
    }
    let thin_walls = |path, width| {
        let pen = Pen { width, is_round: !matches!(grid.shape(), Shape::Square | Shape::Cube) };
        Layer::stroked("walls", path, inks.wall_colour, pen)
    };
    let has_bold_edge = grid.is_outlined()
        && inks.has_bold_edge
        && grid.shape() != Shape::Tiles
        && !grid.has_bridges();
    if grid.shape() == Shape::Tiles {
        layers.push(Layer::filled("walls", walls::tiles(maze), inks.wall_colour));
    } else if grid.has_bridges() {
        let pen = |width| Pen { width, is_round: true };
        let (width, ink) = (weave::line_width(wall), inks.wall_colour);
        if inks.has_marks && !inks.has_heat {
            let (shade, pen) = (
                inks.paper_colour.towards(ink, 0.25),
                Pen { width: 2.0 * weave::INSET, is_round: false },
            );
            let planks =
                Layer::stroked("tint", weave::planks(grid), shade, Pen { width: 0.05, ..pen });
            let spaces = Layer::stroked("tint", weave::spaces(grid, &openings), shade, pen);
            layers.splice(..0, [planks, spaces]);
        }
        layers.push(Layer::stroked("walls", weave::walls(grid, &openings), ink, pen(width)));
        layers.push(Layer::stroked("bridges", weave::rails(grid), ink, pen(1.5 * width)));
    } else if has_bold_edge {
        // Without a bold edge, the gaps between letters look like more corridors.
        layers.push(thin_walls(walls::thin(grid, &openings, |side| side.beyond.is_some()), wall));
        layers.push(thin_walls(
            walls::thin(grid, &openings, |side| side.beyond.is_none()),
            BOLD_EDGE * wall,
        ));
    } else {
        layers.push(thin_walls(walls::thin(grid, &openings, |_| true), wall));
    }
    if inks.has_marks {
        // In black ink, a star that touched a bold edge would seem to be part of it.
        let room =
            if has_bold_edge { (room - BOLD_EDGE * wall * 0.7).max(room / 2.0) } else { room };
        let (start, goals) = marks::ends(maze, &openings, room, frame.arrow_length);
        layers.push(Layer::filled("start", start, START_COLOUR));
        layers.push(Layer::filled("goal", goals, GOAL_COLOUR));
    }
    layers.retain(|layer| layer.path.steps.len() > 1);
    layers
}
