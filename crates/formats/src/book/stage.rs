//! Where a maze's ink and its ends are, so that pictures can stand round it. Lengths are in cells.

use hedgerow_maze::{Cell, Fold, Maze, Point, Shape, Side};

use super::pictures::Artwork;
use crate::draw::{Path, Subject, direction, tab_depth};
use crate::write::pdf::Area;

/// The ink is known as so many strips, one above another.
const STRIPS: usize = 40;

#[derive(Clone)]
pub(super) struct Stage {
    pub bounds: Area,
    strips: Vec<Area>,
    /// The start, and then each goal.
    pub ends: Vec<End>,
}

#[derive(Clone, Copy)]
pub(super) struct End {
    pub centre: Point,
    /// The clear width of its cell.
    pub room: f64,
    /// The middle of its opening, and a step out through it.
    pub door: Option<(Point, Point)>,
}

/// Artwork, and where it lies round a maze.
#[derive(Clone)]
pub(super) struct Backdrop {
    pub artwork: Artwork,
    pub origin: Point,
    /// The cells to a unit of it.
    pub scale: f64,
    /// The edge of the maze.
    pub floor: Path,
}

impl Backdrop {
    /// `covered` is the part of the artwork that the maze's grid lies on.
    pub fn new(maze: &Maze, artwork: Artwork, covered: Area) -> Self {
        let (extent, middle) = (maze.grid().extent(), covered.middle());
        let scale = match maze.grid().shape() {
            Shape::Circle => extent.x / covered.width.max(covered.height),
            _ => (extent.x / covered.width).max(extent.y / covered.height),
        };
        let origin =
            Point::new(extent.x / 2.0 - scale * middle.x, extent.y / 2.0 - scale * middle.y);
        Self { artwork, origin, scale, floor: crate::draw::floor(maze) }
    }

    pub fn bounds(&self) -> Area {
        self.artwork.bounds().placed(self.origin, self.scale)
    }

    /// A box round each short stretch of its lines.
    fn stretches(&self) -> Vec<Area> {
        let mut stretches = Vec::new();
        for piece in &self.artwork.painted().pieces {
            let dots =
                Vec::from_iter(piece.points().map(|[x, y]| Area::square(Point::new(x, y), 1.0)));
            stretches.extend(dots.windows(2).flat_map(|pair| {
                let at =
                    |step: u8| pair[0].middle().towards(pair[1].middle(), f64::from(step) / 4.0);
                [0, 1, 2, 3]
                    .map(|step| Area::square(at(step), 1.0).union(Area::square(at(step + 1), 1.0)))
            }));
        }
        stretches.into_iter().map(|it| it.placed(self.origin, self.scale)).collect()
    }
}

impl Stage {
    pub fn new(subject: Subject, backdrop: Option<&Backdrop>) -> Self {
        let (maze, grid, openings) = (subject.maze, subject.maze.grid(), subject.openings());
        let is_tiled = grid.shape() == Shape::Tiles;
        let reach = if is_tiled { 2.0 } else { 0.3 };
        let reach = grid.cube().map_or(reach, |cube| 2.0 * tab_depth(cube));
        let is_outer =
            |side: &Side| side.beyond.is_none_or(|it| grid.fold(side.cell, it) != Fold::default());
        let outer = grid.cells().flat_map(|cell| grid.sides(cell)).filter(is_outer);
        let round = |side: Side| {
            let [from, middle, to] =
                [0.0, 0.5, 1.0].map(|it| Area::square(side.stroke.at(it), reach));
            from.union(middle).union(to)
        };
        let mut ink = Vec::from_iter(outer.map(round));
        ink.extend(backdrop.into_iter().flat_map(Backdrop::stretches));
        let bounds = ink.iter().copied().reduce(Area::union).unwrap_or(Area::sized(1.0, 1.0));

        let (mut strips, height) = ([None::<Area>; STRIPS], bounds.height / STRIPS as f64);
        for area in ink {
            let strip = |y: f64| (((y - bounds.top) / height) as usize).min(STRIPS - 1);
            for (index, strip) in
                strips.iter_mut().enumerate().take(strip(area.bottom()) + 1).skip(strip(area.top))
            {
                let part = Area { top: bounds.top + height * index as f64, height, ..area };
                *strip = Some(strip.map_or(part, |it| it.union(part)));
            }
        }

        let end = |(index, cell): (usize, Cell)| {
            let centre = grid.centre(cell);
            // If both ends are one cell, it has two openings.
            let opening = openings
                .iter()
                .filter(|it| it.cell == cell)
                .nth(usize::from(index > 0 && cell == maze.start()));
            let door = opening.map(|side| side.stroke.at(0.5));
            let is_hub = grid.shape() == Shape::Circle && grid.position(cell).1 == 0;
            End {
                centre,
                room: if is_hub {
                    1.5
                } else if is_tiled {
                    1.0
                } else {
                    0.8
                },
                door: door.map(|door| (door, direction(centre, door))),
            }
        };
        let cells = [maze.start()].into_iter().chain(maze.goals().iter().copied());
        Self {
            bounds,
            strips: strips.into_iter().flatten().collect(),
            ends: cells.enumerate().map(end).collect(),
        }
    }

    /// What nothing else may cover.
    pub fn ink(&self, origin: Point, scale: f64) -> Vec<Area> {
        self.strips.iter().map(|strip| strip.placed(origin, scale)).collect()
    }
}
