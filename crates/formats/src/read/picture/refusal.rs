//! The error that each cause comes to.

use super::cause::PictureCause;
use crate::{Advice, ReadError};

#[cfg(feature = "svg")]
pub(super) fn undecodable(detail: impl std::fmt::Display) -> ReadError {
    PictureCause::Undecodable.refusal().detailed(detail.to_string().trim())
}

impl PictureCause {
    /// With its kind, and with advice only where following that gives the maze that was meant.
    pub(crate) fn refusal(self) -> ReadError {
        match self {
            Self::Undecodable | Self::NotRgba { .. } => ReadError::damaged(self),
            Self::ManyPixels | Self::LongSvg | Self::CostlySvg(_) => ReadError::too_large(self),
            Self::WallsAreNoSymbols | Self::EitherShade => {
                ReadError::unclear(self).advising(Advice::WallShade)
            }
            Self::Symbols { may_be_ends: true, .. }
            | Self::MarkOnWall { .. }
            | Self::NoEnds { .. }
            | Self::Blocked { .. }
            | Self::ShortWay => ReadError::unclear(self).advising(Advice::Pixels),
            Self::NoGrid => ReadError::misplaced_end(self).advising(Advice::Pixels),
            _ => ReadError::unrecognised(self),
        }
    }

    /// For a picture with no maze. It may be an open field of tiles, but only if it is small and flat.
    pub(super) fn no_maze(may_be_tiles: bool) -> ReadError {
        let error = Self::NoMaze.refusal();
        if may_be_tiles { error.advising(Advice::PixelATile) } else { error }
    }
}
