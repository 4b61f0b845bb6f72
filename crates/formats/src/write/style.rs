//! How a maze is to look.

use std::borrow::Cow;

use hedgerow_maze::{Cell, Grid, Maze, Shape, Way};

use super::error::{Limit, WriteError};
use crate::draw::{self, Colour, Frame, Inks, Layer, Subject};
use crate::names::names;

const MOST_TITLE_CHARACTERS: usize = 200;
/// The largest share of a cell that its walls may take.
pub(crate) const THICKEST_WALL: f64 = 0.8;

pub(super) fn check_drawable(shape: Shape, cells: u64) -> Result<(), WriteError> {
    // Every other shape has this limit already.
    if matches!(shape, Shape::Square | Shape::Tiles) {
        Limit::DrawnCells.check(cells)
    } else {
        Ok(())
    }
}

/// The smallest cells that a PNG is given unasked.
pub(super) fn least_pixels_a_cell(shape: Shape) -> f64 {
    if shape == Shape::Tiles { 2.0 } else { 4.0 }
}

/// How a maze is to look. A format ignores whatever it cannot show.
///
/// ```
/// use hedgerow_formats::Style;
///
/// let mut style = Style::default().with_solution().with_title("The long way round");
/// style.wall_colour = "#285c34".parse()?;
/// # Ok::<(), hedgerow_formats::ParseError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Style {
    /// Whether to draw a shortest way, if there is one.
    pub solution: bool,
    /// A way through this maze to draw instead.
    pub way: Option<Way>,
    /// Whether pictures colour each cell by its distance from the start.
    pub heat: bool,
    /// Whether pictures mark the start with a dot, the goals with stars and the openings with
    /// arrows, a PDF gives a short code at its foot, and a puzzle has its rule or directions.
    pub marks: bool,
    /// One line of up to 200 characters, to go above the maze.
    pub title: Option<String>,
    /// The width of a cell: in millimetres for SVG and PDF, and in pixels for PNG. At 1, a PNG of
    /// squares or tiles is black and white, a pixel a tile, and may be of any size.
    pub cell_size: Option<f64>,
    /// The width of a thin wall, in the same unit as the cell size.
    pub wall_width: Option<f64>,
    /// The colour of the walls and the title.
    pub wall_colour: Colour,
    /// The colour of the way.
    pub solution_colour: Colour,
    /// The colour behind the maze. Without one a PNG is white, and SVG and PDF draw nothing there.
    pub background: Option<Colour>,
    /// The size of a PDF's page.
    pub paper: Paper,
    /// The file that a Tiled map names for its tiles, where you are to save
    /// [`TILE_SET_PNG`](crate::TILE_SET_PNG). By default, `hedgerow-tiles.png`.
    pub tile_set: String,
    /// Where the letters of a title come from that the built-in font lacks.
    #[cfg(feature = "png")]
    pub fonts: super::fonts::Fonts,
}

impl Default for Style {
    fn default() -> Self {
        Self {
            solution: false,
            way: None,
            heat: false,
            marks: true,
            title: None,
            cell_size: None,
            wall_width: None,
            wall_colour: Colour::BLACK,
            solution_colour: Colour::new(0x2f, 0x7d, 0xe1),
            background: None,
            paper: Paper::default(),
            tile_set: "hedgerow-tiles.png".to_owned(),
            #[cfg(feature = "png")]
            fonts: super::fonts::Fonts::default(),
        }
    }
}

impl Style {
    /// Sets [`solution`](Self::solution).
    #[must_use]
    pub fn with_solution(self) -> Self {
        Self { solution: true, ..self }
    }

    /// Sets [`way`](Self::way).
    #[must_use]
    pub fn with_way(self, way: Way) -> Self {
        Self { way: Some(way), ..self }
    }

    /// Sets [`title`](Self::title).
    #[must_use]
    pub fn with_title(self, title: impl Into<String>) -> Self {
        Self { title: Some(title.into()), ..self }
    }

    /// Sets [`cell_size`](Self::cell_size).
    #[must_use]
    pub fn with_cell_size(self, cell_size: f64) -> Self {
        Self { cell_size: Some(cell_size), ..self }
    }

    pub(crate) fn way_through(&self, maze: &Maze) -> Result<Option<Cow<'_, Way>>, WriteError> {
        match &self.way {
            Some(way) if can_be_walked(way, maze.grid()) => Ok(Some(Cow::Borrowed(way))),
            Some(_) => Err(WriteError::ForeignWay),
            None => Ok(self.solution.then(|| maze.solve()).flatten().map(Cow::Owned)),
        }
    }

    /// A maze's picture in this style, with thin walls `wall` of a cell wide.
    pub(crate) fn layers(
        &self,
        subject: Subject,
        frame: &Frame,
        wall: f64,
    ) -> Result<Vec<Layer>, WriteError> {
        let way = if subject.puzzle.is_some() { None } else { self.way_through(subject.maze)? };
        let inks = Inks {
            way: way.as_deref(),
            way_colour: self.solution_colour,
            wall_colour: self.wall_colour,
            paper_colour: self.background.unwrap_or(Colour::WHITE),
            wall,
            has_bold_edge: self.wall_width.is_none(),
            has_heat: self.heat,
            has_marks: self.marks,
        };
        Ok(draw::layers(subject, &inks, frame))
    }

    /// What goes under a picture.
    pub(crate) fn caption(&self, subject: Subject) -> Option<String> {
        subject.caption_in_print().filter(|_| self.marks)
    }

    /// The title, unless it is blank.
    pub(crate) fn heading(&self) -> Option<&str> {
        self.title.as_deref().filter(|title| !title.trim().is_empty())
    }

    /// The wall width that was asked for, as a share of a cell of this size.
    pub(crate) fn wall_share(&self, cell_size: f64) -> Result<Option<f64>, WriteError> {
        match self.wall_width {
            Some(width) if width > THICKEST_WALL * cell_size => {
                Err(WriteError::WallsTooWide { wall: width, cell: cell_size })
            }
            width => Ok(width.map(|width| width / cell_size)),
        }
    }

    pub(crate) fn check(&self) -> Result<(), WriteError> {
        let (least, most) = (0.01, 1000.0);
        let is_sound = |size: Option<f64>| size.is_none_or(|size| (least..=most).contains(&size));
        if !is_sound(self.cell_size) {
            return Err(WriteError::CellSize { least, most });
        }
        if !is_sound(self.wall_width) {
            return Err(WriteError::WallWidth { least, most });
        }
        self.title.as_deref().map_or(Ok(()), check_title)
    }

    /// Whether a PNG is a pixel a tile: because that was asked for, or as nothing else would fit.
    pub fn is_a_pixel_a_tile(&self, shape: Shape, (width, height): (u32, u32)) -> bool {
        let frame = Frame::round_box(width.into(), height.into());
        let longest = frame.width.max(frame.height) * least_pixels_a_cell(shape);
        let is_too_large_to_draw = longest > Limit::PngSide.most() as f64
            || check_drawable(shape, u64::from(width) * u64::from(height)).is_err();
        matches!(shape, Shape::Square | Shape::Tiles)
            && self.cell_size.map_or(is_too_large_to_draw, |size| size == 1.0)
    }

    pub(crate) fn check_for_pixels(&self) -> Result<(), WriteError> {
        if self.heat || self.heading().is_some() {
            return Err(WriteError::NoRoomInPixels);
        }
        Ok(())
    }
}

fn can_be_walked(way: &Way, grid: &Grid) -> bool {
    let is_diagonal = |a, b| {
        let shared_neighbours = grid.passages(a).filter(|&next| grid.has_passage(next, b));
        grid.shape() == Shape::Tiles && shared_neighbours.count() == 2
    };
    let is_move =
        |pair: &[Cell]| grid.has_passage(pair[0], pair[1]) || is_diagonal(pair[0], pair[1]);
    grid.contains(way.cells()[0]) && way.cells().windows(2).all(is_move)
}

pub(crate) fn check_title(title: &str) -> Result<(), WriteError> {
    // The last two are no part of XML.
    let is_unfit = |c: &char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}');
    if let Some(unfit) = title.chars().find(is_unfit) {
        return Err(WriteError::NotOneLine(unfit));
    }
    if title.chars().count() > MOST_TITLE_CHARACTERS {
        return Err(WriteError::LongLine { most: MOST_TITLE_CHARACTERS });
    }
    Ok(())
}

/// The size of a printed page.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Paper {
    /// 210 by 297 mm.
    #[default]
    A4,
    /// 8.5 by 11 inches.
    Letter,
}

names!(Paper as "paper" {
    A4 = "a4",
    Letter = "letter",
});
