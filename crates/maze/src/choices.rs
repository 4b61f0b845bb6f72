//! The named choices in a recipe: the algorithm, its policy, and where the ends go.

use std::fmt;

use crate::Shape;
use crate::names::named_enum;

named_enum! {
    /// A way to carve passages so that there is exactly one route between any two cells.
    Algorithm as "algorithm" {
        /// Long winding corridors. On tiles, the blocking backtracker.
        #[default]
        Backtracker = "backtracker" tagged 0,
        /// Like the backtracker, with longer side branches.
        HuntAndKill = "hunt-and-kill" tagged 1,
        /// Anything from the backtracker's look to Prim's, by its [`Policy`].
        GrowingTree = "growing-tree" tagged 2,
        /// Many short dead ends that radiate from one place. The variant that keeps frontier cells.
        Prim = "prim" tagged 3,
        /// Many short dead ends, evenly spread.
        Kruskal = "kruskal" tagged 4,
        /// Every possible maze is equally likely.
        Wilson = "wilson" tagged 5,
        /// Every possible maze is equally likely; slower than Wilson.
        AldousBroder = "aldous-broder" tagged 6,
        /// Made a row at a time. Needs rows of squares.
        Eller = "eller" tagged 7,
        /// One open corridor along the bottom. Needs rows of squares.
        Sidewinder = "sidewinder" tagged 8,
        /// A strong diagonal grain. Needs rows of squares.
        BinaryTree = "binary-tree" tagged 9,
        /// Long straight walls and nested rooms. Needs rows of squares.
        Division = "division" tagged 10,
    }
}

impl Algorithm {
    /// Whether it can carve this shape, with or without an outline.
    pub fn suits(self, shape: Shape, outlined: bool) -> bool {
        let needs_rows =
            matches!(self, Self::Eller | Self::Sidewinder | Self::BinaryTree | Self::Division);
        !needs_rows || (shape.has_rows() && !outlined)
    }
}

named_enum! {
    /// Where the start and the goal go.
    Ends as "choice of ends" {
        /// From the top left to the bottom right; in a circle, from top to bottom; on a cube,
        /// between opposite corners.
        #[default]
        Corners = "corners" tagged 0,
        /// The two cells with the longest way between them. With loops, nearly so.
        Farthest = "farthest" tagged 1,
        /// From the entrance to the middle, which on a cube is that of the back.
        Centre = "centre" tagged 2,
        /// Two places well apart: on the edge where walls are thin, and anywhere on tiles or a cube.
        Random = "random" tagged 3,
    }
}

/// Which live cell [`Algorithm::GrowingTree`] grows from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Policy {
    /// The latest, which gives the backtracker's long corridors.
    Newest,
    /// Any, which gives short dead ends.
    Random,
    /// The earliest, which gives long straight passages.
    Oldest,
    /// The latest this percentage of the time, and otherwise any.
    Mix(u8),
}

impl Default for Policy {
    fn default() -> Self {
        Self::Mix(75)
    }
}

impl fmt::Display for Policy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Newest => f.write_str("newest"),
            Self::Random => f.write_str("random"),
            Self::Oldest => f.write_str("oldest"),
            Self::Mix(percent) => write!(f, "mix:{percent}"),
        }
    }
}
