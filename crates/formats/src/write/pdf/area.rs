//! Rectangles on a page.

use std::f64::consts::FRAC_PI_2;

use hedgerow_maze::Point;

use crate::draw::{Arc, Frame, Path};
use crate::write::style::Paper;

/// A small maze is not blown up past this.
pub(crate) const WIDEST_CELL: f64 = 28.0;

/// A rectangle on a page.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Area {
    pub left: f64,
    pub top: f64,
    pub width: f64,
    pub height: f64,
}

impl Area {
    pub fn of(paper: Paper) -> Self {
        match paper {
            Paper::A4 => Self::sized(210.0, 297.0),
            Paper::Letter => Self::sized(215.9, 279.4),
        }
    }

    pub fn sized(width: f64, height: f64) -> Self {
        Self { left: 0.0, top: 0.0, width, height }
    }

    pub fn turned(self) -> Self {
        Self::sized(self.height, self.width)
    }

    pub fn inset(self, margin: f64) -> Self {
        let (left, width) = (self.left + margin, self.width - 2.0 * margin);
        Self { left, width, ..self.trimmed(margin, margin) }
    }

    /// Without a band at the top and one at the bottom.
    pub fn trimmed(self, above: f64, below: f64) -> Self {
        Self { top: self.top + above, height: self.height - above - below, ..self }
    }

    pub fn right(self) -> f64 {
        self.left + self.width
    }

    pub fn bottom(self) -> f64 {
        self.top + self.height
    }

    pub fn middle(self) -> Point {
        Point::new(self.left + self.width / 2.0, self.top + self.height / 2.0)
    }

    pub fn square(middle: Point, side: f64) -> Self {
        Self::round(middle, side, side)
    }

    pub fn round(middle: Point, width: f64, height: f64) -> Self {
        Self { left: middle.x - width / 2.0, top: middle.y - height / 2.0, width, height }
    }

    /// The point at these shares of its width and its height.
    pub fn at(self, across: f64, down: f64) -> Point {
        Point::new(self.left + across * self.width, self.top + down * self.height)
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.left < other.right()
            && other.left < self.right()
            && self.top < other.bottom()
            && other.top < self.bottom()
    }

    pub fn union(self, other: Self) -> Self {
        let (left, top) = (self.left.min(other.left), self.top.min(other.top));
        let (right, bottom) = (self.right().max(other.right()), self.bottom().max(other.bottom()));
        Self { left, top, width: right - left, height: bottom - top }
    }

    /// Where it falls when its origin is put at a point, and it is enlarged.
    pub fn placed(self, origin: Point, scale: f64) -> Self {
        let (left, top) = (origin.x + scale * self.left, origin.y + scale * self.top);
        Self { left, top, width: scale * self.width, height: scale * self.height }
    }

    /// How far a point is outside it.
    pub fn distance(self, Point { x, y }: Point) -> f64 {
        let across = (self.left - x).max(x - self.right()).max(0.0);
        let down = (self.top - y).max(y - self.bottom()).max(0.0);
        (across * across + down * down).sqrt()
    }

    /// Its edge, with round corners.
    pub fn rounded(self, radius: f64) -> Path {
        let (mut path, inner) = (Path::default(), self.inset(radius));
        path.move_to(Point::new(self.right(), inner.bottom()));
        for (turn, (across, down)) in (0u8..).zip([(1.0, 1.0), (0.0, 1.0), (0.0, 0.0), (1.0, 0.0)])
        {
            let from = FRAC_PI_2 * f64::from(turn);
            let corner = Arc { centre: inner.at(across, down), radius, from, to: from + FRAC_PI_2 };
            path.line_to(corner.point(from));
            path.arc(corner);
        }
        path.close();
        path
    }

    /// The cell size at which a drawing fills it.
    pub fn fit(self, frame: &Frame) -> f64 {
        (self.width / frame.width).min(self.height / frame.height).min(WIDEST_CELL)
    }
}
