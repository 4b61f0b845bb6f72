//! What can be refused before there is a maze to write.

use hedgerow_maze::Shape;

use super::error::WriteError;
use super::format::Format;
use super::style::{Style, check_drawable};

impl Format {
    /// Refuses unless it [holds things](Self::holds_things), so that a caller need not make a
    /// puzzle to find that out.
    pub fn check_for_things(self) -> Result<(), WriteError> {
        self.holds_things().then_some(()).ok_or(WriteError::NoThings { format: self })
    }

    /// The same for [bridges](Self::holds_bridges), in a maze of this size.
    pub fn check_for_bridges(self, size: (u32, u32), style: &Style) -> Result<(), WriteError> {
        if self == Self::Png && style.is_a_pixel_a_tile(Shape::Square, size) {
            return Err(WriteError::NoRoomInPixels);
        }
        self.holds_bridges().then_some(()).ok_or(WriteError::NoBridges { format: self })
    }

    /// Makes the checks that need only a maze's shape and size, so that a caller can refuse
    /// before it carves. [`write`](crate::write()) makes them too.
    pub fn check(
        self,
        shape: Shape,
        (width, height): (u32, u32),
        style: &Style,
    ) -> Result<(), WriteError> {
        if !self.holds(shape) {
            return Err(WriteError::Unsuited { format: self, shape });
        }
        style.check()?;
        let cells = u64::from(width) * u64::from(height);
        match self {
            Self::Png if style.is_a_pixel_a_tile(shape, (width, height)) => {
                style.check_for_pixels()
            }
            Self::Svg | Self::Png | Self::Pdf => check_drawable(shape, cells),
            Self::Maz if !matches!((width, height), (16, 16) | (32, 32)) => {
                Err(WriteError::MazSize { width, height })
            }
            _ => Ok(()),
        }
    }
}
