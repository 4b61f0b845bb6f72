//! What can be wrong with a file.

use super::ends::EndCause;
use super::tiled::TiledCause;

/// What a [`ReadError`](crate::ReadError) is about.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its variant")]
pub enum Cause {
    #[error(transparent)]
    Maze(#[from] hedgerow_maze::Error),

    #[error(transparent)]
    End(#[from] EndCause),

    #[error(transparent)]
    Tiled(#[from] TiledCause),

    #[error("{0}")]
    Worded(String),
}

impl From<String> for Cause {
    fn from(words: String) -> Self {
        Self::Worded(words)
    }
}

impl From<&str> for Cause {
    fn from(words: &str) -> Self {
        Self::Worded(words.to_owned())
    }
}
