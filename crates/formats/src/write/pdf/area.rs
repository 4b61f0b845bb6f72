//! Rectangles on a page.

use hedgerow_maze::Point;

use crate::draw::Frame;
use crate::write::style::Paper;

/// A small maze is not blown up past this.
const WIDEST_CELL: f64 = 28.0;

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

    /// The cell size at which a drawing fills it.
    pub fn fit(self, frame: &Frame) -> f64 {
        (self.width / frame.width).min(self.height / frame.height).min(WIDEST_CELL)
    }
}
