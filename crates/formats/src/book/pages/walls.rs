//! A maze on a page, with its artwork, its walls and its labels.

use hedgerow_maze::Point;

use crate::WriteError;
use crate::book::error::BookError;
use crate::book::puzzle::Puzzle;
use crate::draw::{Colour, Frame, Layer, Pen};
use crate::write::THICKEST_WALL;
use crate::write::pdf::{Area, Figure, Page, Plate};

pub(super) const HEDGE: Colour = Colour::from_hex(0x1f5c34);
const LEAVES: Colour = Colour::from_hex(0x8fd065);
/// In millimetres: the narrowest cell that has room for hedges, their greatest width, and their edge.
const LEAST_CELL_FOR_HEDGES: f64 = 6.5;
const WIDEST_HEDGE: f64 = 2.8;
const HEDGE_EDGE: f64 = 0.42;

#[derive(Clone, Copy)]
pub(super) struct Walls {
    /// In millimetres.
    pub width: Option<f64>,
    pub are_hedges: bool,
}

/// Where a maze's origin is on the page, and the width of its cells.
#[derive(Clone, Copy)]
pub(super) struct Placement {
    pub origin: Point,
    pub scale: f64,
}

impl Placement {
    /// As large as it can be.
    pub fn in_the_middle(room: Area, frame: &Frame) -> Self {
        let (Point { x, y }, scale) = (room.middle(), room.fit(frame));
        let (across, down) = (frame.left + frame.width / 2.0, frame.top + frame.height / 2.0);
        Self { origin: Point::new(x - scale * across, y - scale * down), scale }
    }

    pub fn of(self, Point { x, y }: Point) -> Point {
        Point::new(self.origin.x + self.scale * x, self.origin.y + self.scale * y)
    }
}

impl Walls {
    /// `figure` is the puzzle's question, or a part of it.
    pub fn set(
        self,
        page: &mut Page,
        puzzle: &Puzzle,
        figure: Figure,
        at: Placement,
    ) -> Result<(), WriteError> {
        if let Some(backdrop) = &puzzle.backdrop {
            let (origin, scale, artwork) =
                (at.of(backdrop.origin), at.scale * backdrop.scale, &backdrop.artwork);
            page.sketch(
                if self.are_hedges { artwork.lines() } else { artwork.painted() },
                origin,
                scale,
            );
            let floor = backdrop.floor.placed(at.origin, at.scale);
            page.paint(Layer::filled("floor", floor.clone(), Colour::WHITE));
            if !artwork.features().pieces.is_empty() && puzzle.blackboard.is_none() {
                page.clipped(floor, |page| page.sketch(artwork.features(), origin, scale));
            }
        }
        let is_crowded = puzzle.rules.is_some() || puzzle.blackboard.is_some();
        page.place_at(self.built(figure, at.scale, is_crowded)?, at.origin, at.scale);
        puzzle.blackboard.iter().try_for_each(|it| it.set(page, at.origin, at.scale))
    }

    /// The figure with these walls, for cells `scale` millimetres wide.
    pub fn built(
        self,
        mut figure: Figure,
        scale: f64,
        is_crowded: bool,
    ) -> Result<Figure, WriteError> {
        let is_wall = |plate: &Plate| plate.name == "walls";
        // Among bridges each wall is two lines, with no room for leaves.
        let has_bridges = figure.plates.iter().any(|plate| plate.name == "bridges");
        let first = figure.plates.iter().position(is_wall).unwrap_or(0);
        let walls = Vec::from_iter(figure.plates.extract_if(.., |it| is_wall(it)));
        let round = |width: f64| Pen { width: width / scale, is_round: true };
        let own = |plate: &Plate| plate.pen.unwrap_or(round(0.0));
        let built: Vec<Plate> = match self.width {
            Some(wall)
                if wall > THICKEST_WALL * scale && walls.iter().any(|it| it.pen.is_some()) =>
            {
                return Err(BookError::WallsTooWide { wall, cell: scale }.into());
            }
            Some(width) => walls
                .iter()
                .map(|it| it.redrawn(it.colour, Pen { width: width / scale, ..own(it) }))
                .collect(),
            None if !self.are_hedges => walls,
            None if scale < LEAST_CELL_FOR_HEDGES || has_bridges => walls
                .iter()
                .map(|it| it.redrawn(HEDGE, Pen { is_round: true, ..own(it) }))
                .collect(),
            None => {
                let width = (if is_crowded { 0.09 } else { 0.14 } * scale).min(WIDEST_HEDGE);
                let edges =
                    walls.iter().map(|it| it.redrawn(HEDGE, round(width + 2.0 * HEDGE_EDGE)));
                edges.chain(walls.iter().map(|it| it.redrawn(LEAVES, round(width)))).collect()
            }
        };
        figure.plates.splice(first..first, built);
        Ok(figure)
    }
}
