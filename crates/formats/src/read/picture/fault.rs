//! Why a picture gives no maze.

use std::fmt::Display;

use crate::ReadError;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Fault {
    /// With the decoder's own words.
    #[error("this picture is cut short or damaged ({0}); save it again")]
    Undecodable(String),
    #[error("this SVG is past the limit of 32 MiB")]
    LongSvg,
    #[error("this SVG would take too long to draw, because of its {0}; save it as a PNG")]
    Costly(Costly),
}

/// What there is too much of in an SVG.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Costly {
    #[error("many or large shapes")]
    Shapes,
    #[error("copies of copies")]
    Copies,
    #[error("groups within groups")]
    Nesting,
    #[error("style sheet")]
    Styles,
    #[error("translucent, clipped or masked layers")]
    Layers,
    #[error("filters")]
    Filters,
    #[error("patterns")]
    Patterns,
    #[error("fine dashes")]
    Dashes,
}

impl Fault {
    pub fn undecodable(detail: impl Display) -> Self {
        Self::Undecodable(detail.to_string().trim().chars().take(200).collect())
    }

    pub fn refusal(self) -> ReadError {
        match self {
            Self::Undecodable(_) => ReadError::damaged(self.to_string()),
            Self::LongSvg | Self::Costly(_) => ReadError::too_large(self.to_string()),
        }
    }
}
