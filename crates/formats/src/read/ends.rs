//! A start or a goal, and where it came from.

use std::fmt;

use hedgerow_maze::{Cell, Grid};

use super::bitmap::Spot;
use super::end_cause::{EndCause, Which};
use crate::ReadError;

/// Where an end came from, the least sure first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Origin {
    /// The format's custom.
    Custom,
    /// A gap in the border.
    Opening,
    /// A symbol that means nothing, but is the only one of its kind.
    Lone,
    /// A letter, a dot, an object or a place that the file states.
    Mark,
    /// The caller's options.
    Given,
}

/// A start or a set of goals, and how to tell a person where it is.
#[derive(Clone)]
pub(super) struct End {
    pub spots: Vec<Spot>,
    pub name: String,
    pub origin: Origin,
}

/// What a file says of one end. An error waits here, since an option may make it moot.
pub(super) type Mark = Result<Option<End>, ReadError>;

impl End {
    /// A marked end, such as "S at 1,9".
    pub fn at(what: impl fmt::Display, spots: Vec<Spot>) -> Self {
        let name = match spots[..] {
            [(x, y)] => format!("{what} at {x},{y}"),
            _ => format!("the nearest {what} of {}", spots.len()),
        };
        Self { spots, name, origin: Origin::Mark }
    }

    pub fn place((x, y): Spot, origin: Origin) -> Self {
        Self { spots: vec![(x, y)], name: format!("{x},{y}"), origin }
    }

    pub fn opening(spots: &[Spot]) -> Self {
        let name = format!("the opening at {},{}", spots[0].0, spots[0].1);
        Self { spots: spots.to_vec(), name, origin: Origin::Opening }
    }
}

/// The cell at a place, or why that `end` cannot be there.
pub(super) fn cell_of(grid: &Grid, at: Spot, end: Which) -> Result<Cell, ReadError> {
    let size = (grid.width(), grid.height());
    grid.cell_at(at.0, at.1).ok_or_else(|| {
        ReadError::misplaced_end(match at.0 < size.0 && at.1 < size.1 {
            true => EndCause::InWall { end, at },
            false => EndCause::Outside { end, at, size },
        })
    })
}
