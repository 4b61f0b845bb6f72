//! Where cells and walls lie, for drawing and collisions.
//!
//! The origin is the top left of the maze and y runs down. In every shape, neighbouring cells are
//! about 1 apart and a corridor is about 1 wide.

use std::f64::consts::{FRAC_PI_2, TAU};

use crate::grid::compass_step;
use crate::grid::lattice::{MOST_SIDES, points_up};
use crate::{Cell, Cube, Fold, Grid, Point, Shape};

/// Half the square root of 3: the distance between rows of hexagons, and between columns of triangles.
const SLANT: f64 = 0.866_025_403_784_438_6;
const HEX_RADIUS: f64 = 0.5 / SLANT;
const TRIANGLE_HEIGHT: f64 = 1.5;

/// A straight or curved piece of a cell's edge. There will be no other kind, so a match needs
/// no catch-all arm.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs, reason = "the variants explain their fields")]
pub enum Stroke {
    /// A straight line.
    Line { from: Point, to: Point },
    /// Part of a circle. Angles are in radians, clockwise from the right; `to` may be the smaller.
    Arc { centre: Point, radius: f64, from: f64, to: f64 },
}

impl Stroke {
    /// The point that is `share` of the way along: 0 is the start and 1 the end.
    pub fn at(&self, share: f64) -> Point {
        match *self {
            Self::Line { from, to } => from.towards(to, share),
            Self::Arc { centre, radius, from, to } => {
                centre.around(radius, from + (to - from) * share)
            }
        }
    }

    /// The distance along the stroke.
    pub fn length(&self) -> f64 {
        match *self {
            Self::Line { from, to } => from.distance(to),
            Self::Arc { radius, from, to, .. } => radius * (to - from).abs(),
        }
    }
}

/// One side of a cell.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Side {
    /// The cell whose side this is.
    pub cell: Cell,
    /// The cell across it; none at the maze's edge, or where a wall tile lies.
    pub beyond: Option<Cell>,
    /// Whether a passage goes through it.
    pub open: bool,
    /// Where it lies. It runs clockwise round the cell.
    pub stroke: Stroke,
}

impl Grid {
    /// The bottom right corner of the smallest box round the grid.
    pub fn extent(&self) -> Point {
        let (width, height) = (f64::from(self.width()), f64::from(self.height()));
        match self.shape() {
            Shape::Square | Shape::Tiles => Point::new(width, height),
            Shape::Hex => {
                let shift = if self.height() > 1 { 0.5 } else { 0.0 };
                Point::new(width + shift, SLANT * (height - 1.0) + 2.0 * HEX_RADIUS)
            }
            Shape::Triangle => Point::new(SLANT * (width + 1.0), TRIANGLE_HEIGHT * height),
            Shape::Circle => Point::new(2.0 * width, 2.0 * width),
            Shape::Cube => Point::new(4.0 * width, 3.0 * width),
        }
    }

    /// The middle of a cell.
    pub fn centre(&self, cell: Cell) -> Point {
        let (column, row) = self.position(cell);
        let (x, y) = (f64::from(column), f64::from(row));
        match self.shape() {
            Shape::Square | Shape::Tiles | Shape::Cube => Point::new(x + 0.5, y + 0.5),
            Shape::Hex => Point::new(x + 0.5 + 0.5 * f64::from(row % 2), SLANT * y + HEX_RADIUS),
            Shape::Triangle => {
                let drop = if points_up(column, row) { 1.0 } else { 0.5 };
                Point::new(SLANT * (x + 1.0), TRIANGLE_HEIGHT * y + drop)
            }
            Shape::Circle if row == 0 => self.hub(),
            Shape::Circle => self.hub().around(y + 0.5, self.angle(x + 0.5, row)),
        }
    }

    /// A cell's sides, clockwise, each starting where the one before it ends. For squares and
    /// tiles they are north, east, south and west, so `sides(cell).nth(2)` is the south side.
    pub fn sides(&self, cell: Cell) -> impl Iterator<Item = Side> + '_ {
        let (strokes, mut neighbours) = if self.contains(cell) {
            (self.strokes(cell), self.lattice.neighbours(cell))
        } else {
            ([None; MOST_SIDES], [None; MOST_SIDES])
        };
        if let Some(bridge) = self.bridge_at(cell) {
            // A rail, or a tunnel's wall, has a cell behind it and is no edge of the maze.
            neighbours[..4].copy_from_slice(
                &[0, 1, 2, 3].map(|side| Some(compass_step(bridge.deck, side, self.width()))),
            );
        }
        strokes.into_iter().zip(neighbours).filter_map(move |(stroke, next)| {
            let beyond = next.filter(|&next| self.contains(next));
            let open = beyond.is_some_and(|next| self.has_passage(cell, next));
            Some(Side { cell, beyond, open, stroke: stroke? })
        })
    }

    /// Every closed side, once, but for those of bridges. A wall on a cut edge of a cube's net comes
    /// twice, since it lies in two places.
    pub fn walls(&self) -> impl Iterator<Item = Side> + '_ {
        self.cells().flat_map(|cell| self.own_walls(cell))
    }

    /// A cell's share of [`walls`](Self::walls), for drawing a part of a maze. A wall between two
    /// cells is the earlier one's; [`sides`](Self::sides) has all that are round a cell.
    pub fn own_walls(&self, cell: Cell) -> impl Iterator<Item = Side> + '_ {
        let is_own = move |next| next > cell || self.fold(cell, next) != Fold::default();
        let sides = self.sides(cell).filter(move |_| self.bridge_at(cell).is_none());
        sides.filter(move |side| !side.open && side.beyond.is_none_or(is_own))
    }

    /// Whether two cells are on different faces of a cube.
    pub fn changes_face(&self, from: Cell, to: Cell) -> bool {
        self.cube().is_some_and(|cube| cube.face_of(from) != cube.face_of(to))
    }

    /// What becomes of places and directions on the way from a cell to its neighbour. It is nothing,
    /// except across a cut edge of a cube's net.
    pub fn fold(&self, from: Cell, to: Cell) -> Fold {
        let across = |cube: Cube| {
            let face = cube.face_of(from);
            Some(cube.fold(face, face.side_towards(cube.face_of(to))?))
        };
        self.cube().and_then(across).unwrap_or_default()
    }

    /// The middle of `cell`, for someone in `from`. On a cube, the faces between them are laid flat.
    pub fn centre_from(&self, from: Cell, cell: Cell) -> Point {
        let centre = self.centre(cell);
        let Some(cube) = self.cube() else { return centre };
        let (here, there) = (cube.face_of(from), cube.face_of(cell));
        if here == there || here.side_towards(there).is_some() {
            return self.fold(cell, from).place(centre);
        }
        let round = |side| {
            let between = there.across(side);
            let last = cube.fold(between, between.side_towards(here)?);
            Some(cube.fold(there, side).then(last).place(centre))
        };
        let gap = |place: &Point| place.distance(self.centre(from)).to_bits();
        (0..4).filter_map(round).min_by_key(gap).unwrap_or(centre)
    }

    /// The middle of the side between a cell and its neighbour, or of the line between their middles.
    pub fn halfway(&self, from: Cell, to: Cell) -> Point {
        self.centre(from).towards(self.centre_from(from, to), 0.5)
    }

    /// The cell that a point lies in, for someone who has come from `near`. At a bridge, that decides
    /// between the deck and the tunnel. On a cube, the point may be over an edge of their face.
    pub fn locate_from(&self, near: Cell, point: Point) -> Option<Cell> {
        if let Some(cube) = self.cube() {
            let (face, half) = (cube.face_of(near), f64::from(cube.edge()) / 2.0);
            let (x, y) = (point.x - cube.middle(face).x, point.y - cube.middle(face).y);
            let over = [y < -half, x >= half, y >= half, x < -half].iter().position(|&it| it);
            return self.locate(over.map_or(point, |side| cube.fold(face, side).place(point)));
        }
        let cell = self.locate(point)?;
        let tunnel = self.bridge_at(cell).map(|bridge| bridge.tunnel);
        Some(tunnel.filter(|&it| it == near || self.has_passage(near, it)).unwrap_or(cell))
    }

    /// The cell that a point lies in. At a bridge it is the deck.
    pub fn locate(&self, point: Point) -> Option<Cell> {
        if !(point.x >= 0.0 && point.y >= 0.0) {
            return None;
        }
        match self.shape() {
            Shape::Square | Shape::Tiles | Shape::Cube => {
                self.cell_at(point.x as u32, point.y as u32)
            }
            Shape::Circle => {
                let hub = self.hub();
                let ring = point.distance(hub) as u32;
                let len = (ring < self.height()).then(|| self.lattice.row_len(ring))?;
                let turns = ((point.x - hub.x).atan2(hub.y - point.y) / TAU).rem_euclid(1.0);
                self.cell_at(((turns * f64::from(len)) as u32).min(len - 1), ring)
            }
            Shape::Hex | Shape::Triangle => self.cells_within(point, point).find(|&cell| {
                self.strokes(cell).iter().flatten().all(|stroke| {
                    let (a, b) = (stroke.at(0.0), stroke.at(1.0));
                    (b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x) >= -1e-9
                })
            }),
        }
    }

    /// Every cell that touches a box, and a few more round it. The cost follows the box, not the maze.
    pub fn cells_within(
        &self,
        top_left: Point,
        bottom_right: Point,
    ) -> impl Iterator<Item = Cell> + '_ {
        let window = match self.shape() {
            Shape::Square | Shape::Tiles | Shape::Cube => {
                Window::rows(top_left, bottom_right, 1.0, 1.0, 0.0)
            }
            Shape::Hex => Window::rows(top_left, bottom_right, 1.0, SLANT, 1.0),
            Shape::Triangle => Window::rows(top_left, bottom_right, SLANT, TRIANGLE_HEIGHT, 1.0),
            Shape::Circle => Window::rings(top_left, bottom_right, self.hub()),
        };
        let (first_row, last_row) = (window.rows.0 as u32, window.rows.1 as u32);
        let (wide, high) = if self.cube().is_some() { (4, 3) } else { (1, 1) };
        let above = (first_row..=last_row.min(high * self.height() - 1)).flat_map(move |row| {
            let len = wide * self.lattice.row_len(row);
            let (first, count) = if self.shape() == Shape::Circle {
                let (from, to) =
                    (window.across.0 * f64::from(len), window.across.1 * f64::from(len));
                (from.floor().rem_euclid(len.into()) as u32, ((to - from + 2.0) as u32).min(len))
            } else {
                let (first, end) = (window.across.0 as u32, (window.across.1 + 1.0) as u32);
                (first, end.min(len).saturating_sub(first))
            };
            (0..count).filter_map(move |offset| self.cell_at((first + offset) % len, row))
        });
        above.flat_map(|cell| [cell].into_iter().chain(self.bridge_at(cell).map(|it| it.tunnel)))
    }

    fn strokes(&self, cell: Cell) -> [Option<Stroke>; MOST_SIDES] {
        let centre = self.centre(cell);
        let (column, row) = self.position(cell);
        let corner = |(right, down): (f64, f64)| Point::new(centre.x + right, centre.y + down);
        let line = |from, to| Some(Stroke::Line { from: corner(from), to: corner(to) });
        match self.shape() {
            Shape::Square | Shape::Tiles | Shape::Cube => {
                let [nw, ne, se, sw] = [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)];
                [line(nw, ne), line(ne, se), line(se, sw), line(sw, nw), None, None]
            }
            Shape::Triangle if points_up(column, row) => {
                let [top, right, left] = [(0.0, -1.0), (SLANT, 0.5), (-SLANT, 0.5)];
                [None, line(top, right), line(right, left), line(left, top), None, None]
            }
            Shape::Triangle => {
                let [left, right, bottom] = [(-SLANT, -0.5), (SLANT, -0.5), (0.0, 1.0)];
                [line(left, right), line(right, bottom), None, line(bottom, left), None, None]
            }
            Shape::Hex => {
                let (tip, flank) = (HEX_RADIUS, HEX_RADIUS / 2.0);
                let corners = [
                    (0.0, -tip),
                    (0.5, -flank),
                    (0.5, flank),
                    (0.0, tip),
                    (-0.5, flank),
                    (-0.5, -flank),
                ];
                std::array::from_fn(|side| line(corners[side], corners[(side + 1) % 6]))
            }
            Shape::Circle => self.ring_strokes(column, row),
        }
    }

    fn ring_strokes(&self, column: u32, ring: u32) -> [Option<Stroke>; MOST_SIDES] {
        let centre = self.hub();
        let (inner, outer) = (f64::from(ring), f64::from(ring + 1));
        let angle = |share: f64| self.angle(f64::from(column) + share, ring);
        let arc = |radius, from, to| {
            Some(Stroke::Arc { centre, radius, from: angle(from), to: angle(to) })
        };
        let spoke = |share, from, to| {
            let (from, to) = (centre.around(from, angle(share)), centre.around(to, angle(share)));
            Some(Stroke::Line { from, to })
        };
        if ring == 0 {
            return std::array::from_fn(|side| {
                arc(outer, side as f64 / 6.0, (side + 1) as f64 / 6.0)
            });
        }
        let (first, second) = match self.lattice.fan(ring) {
            2 => (arc(outer, 0.0, 0.5), arc(outer, 0.5, 1.0)),
            _ => (arc(outer, 0.0, 1.0), None),
        };
        [
            first,
            second,
            spoke(1.0, outer, inner),
            arc(inner, 1.0, 0.0),
            spoke(0.0, inner, outer),
            None,
        ]
    }

    fn hub(&self) -> Point {
        Point::new(self.width().into(), self.width().into())
    }

    fn angle(&self, column: f64, ring: u32) -> f64 {
        TAU * column / f64::from(self.lattice.row_len(ring)) - FRAC_PI_2
    }
}

/// The rows that a box covers, and its reach along each: in columns, or in turns of a ring.
#[derive(Clone, Copy)]
struct Window {
    rows: (f64, f64),
    across: (f64, f64),
}

impl Window {
    /// `overlap` is how many columns and rows a cell reaches into the next.
    fn rows(low: Point, high: Point, column_width: f64, row_height: f64, overlap: f64) -> Self {
        Self {
            rows: (low.y / row_height - overlap, high.y / row_height),
            across: (low.x / column_width - overlap, high.x / column_width),
        }
    }

    fn rings(low: Point, high: Point, hub: Point) -> Self {
        let middle = low.towards(high, 0.5);
        let (reach, distance) = (middle.distance(high), middle.distance(hub));
        let bearing = (middle.x - hub.x).atan2(hub.y - middle.y) / TAU;
        let spread = if reach < distance { (reach / distance).asin() / TAU } else { 0.5 };
        Self {
            rows: (distance - reach, distance + reach),
            across: (bearing - spread, bearing + spread),
        }
    }
}
