//! Everything that decides which maze is made.

use std::fmt;
use std::str::FromStr;

use crate::carve::{self, Progress, Unwatched};
use crate::error::within;
use crate::grid::Lattice;
use crate::names::{list, named_enum};
use crate::{Error, Maze, Outline, Shape};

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
    /// One sentence on how it works.
    pub fn summary(self) -> &'static str {
        match self {
            Self::Backtracker => "Tunnels on at random, and backs up only when it is boxed in.",
            Self::HuntAndKill => {
                "Tunnels until it is boxed in, then hunts from the top for a new place."
            }
            Self::GrowingTree => {
                "Keeps a list of live cells, and grows from the one that its policy picks."
            }
            Self::Prim => "Grows outwards, adding a random cell from the edge of what it has.",
            Self::Kruskal => {
                "Takes walls in random order, and opens each that joins two separate parts."
            }
            Self::Wilson => {
                "Wanders until it meets the maze, then carves that walk without its loops."
            }
            Self::AldousBroder => {
                "Wanders anywhere, and opens a wall whenever it enters a new cell."
            }
            Self::Eller => {
                "Works a row at a time, remembering only which cells are already joined."
            }
            Self::Sidewinder => "Cuts each row into runs, and opens one way down from each run.",
            Self::BinaryTree => {
                "Tosses a coin in every cell: open to the right, or open downwards."
            }
            Self::Division => {
                "Splits a room with a wall that has one door, then splits both halves."
            }
        }
    }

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
        /// From the top left to the bottom right; in a circle, from top to bottom.
        #[default]
        Corners = "corners" tagged 0,
        /// The two cells with the longest way between them. With loops, nearly so.
        Farthest = "farthest" tagged 1,
        /// From the entrance to the middle.
        Centre = "centre" tagged 2,
        /// Two places well apart: on the edge where walls are thin, and anywhere on tiles.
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

impl FromStr for Policy {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        match name.to_ascii_lowercase().as_str() {
            "newest" => Ok(Self::Newest),
            "random" => Ok(Self::Random),
            "oldest" => Ok(Self::Oldest),
            "mix" => Ok(Self::default()),
            other => other
                .strip_prefix("mix:")
                .and_then(|percent| percent.parse().ok())
                .filter(|&percent| percent <= 100)
                .map(Self::Mix)
                .ok_or(BAD_POLICY),
        }
    }
}

const BAD_POLICY: Error = Error::BadOption {
    option: "the policy",
    expected: "newest, random, oldest, mix, or mix:PERCENT with a percentage from 0 to 100",
};

/// How to make a maze. The same recipe makes the same maze on every platform, in every release.
///
/// ```
/// use hedgerow_maze::{Algorithm, Recipe, Shape};
///
/// let mut recipe = Recipe::new(Shape::Tiles, 41, 21).with_algorithm(Algorithm::Prim).with_seed(3);
/// recipe.loops = 10;
/// let maze = recipe.build()?;
/// assert!(maze.survey().loops > 0);
/// # Ok::<(), hedgerow_maze::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Recipe {
    /// The kind of cell.
    pub shape: Shape,
    /// Columns; for a circle, rings.
    pub width: u32,
    /// Rows; ignored for a circle.
    pub height: u32,
    /// How passages are carved.
    pub algorithm: Algorithm,
    /// Picks one maze from all that the other fields allow.
    pub seed: u64,
    /// The percentage of eligible walls to tear down afterwards, from 0 to 100.
    pub loops: u8,
    /// The fewest and the most steps, from 1 to 1000, for which the backtracker holds a direction.
    /// Other algorithms ignore it.
    pub straightness: (u32, u32),
    /// Where the growing tree grows. Other algorithms ignore it.
    pub policy: Policy,
    /// Where the start and the goal go.
    pub ends: Ends,
    /// The maze's outline, stretched to fill its size.
    pub outline: Option<Outline>,
}

impl Recipe {
    /// A backtracker maze with seed 0 and no loops. The shape decides the first ends and
    /// straightness: a circle's goal is its centre, and tiles hold a direction for 2 to 4 steps.
    pub fn new(shape: Shape, width: u32, height: u32) -> Self {
        let is_circle = shape == Shape::Circle;
        Self {
            shape,
            width,
            height: if is_circle { width } else { height },
            algorithm: Algorithm::default(),
            seed: 0,
            loops: 0,
            straightness: if shape == Shape::Tiles { (2, 4) } else { (1, 1) },
            policy: Policy::default(),
            ends: if is_circle { Ends::Centre } else { Ends::Corners },
            outline: None,
        }
    }

    /// Sets [`seed`](Self::seed).
    #[must_use]
    pub fn with_seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Sets [`algorithm`](Self::algorithm).
    #[must_use]
    pub fn with_algorithm(self, algorithm: Algorithm) -> Self {
        Self { algorithm, ..self }
    }

    /// Sets [`loops`](Self::loops).
    #[must_use]
    pub fn with_loops(self, loops: u8) -> Self {
        Self { loops, ..self }
    }

    /// Sets [`ends`](Self::ends).
    #[must_use]
    pub fn with_ends(self, ends: Ends) -> Self {
        Self { ends, ..self }
    }

    /// Sets [`straightness`](Self::straightness).
    #[must_use]
    pub fn with_straightness(self, fewest: u32, most: u32) -> Self {
        Self { straightness: (fewest, most), ..self }
    }

    /// Sets [`policy`](Self::policy).
    #[must_use]
    pub fn with_policy(self, policy: Policy) -> Self {
        Self { policy, ..self }
    }

    /// Sets [`outline`](Self::outline).
    #[must_use]
    pub fn with_outline(self, outline: Outline) -> Self {
        Self { outline: Some(outline), ..self }
    }

    /// Makes the maze.
    pub fn build(&self) -> Result<Maze, Error> {
        carve::build(self, &mut Unwatched)
    }

    /// Makes the maze, now and then passing `report` the share that is done, from 0 to 1.
    pub fn build_with_progress(&self, mut report: impl FnMut(f64)) -> Result<Maze, Error> {
        carve::build(self, &mut Progress::new(&mut report))
    }

    /// Checks the options and the limits at once, without making anything.
    pub fn check(&self) -> Result<(), Error> {
        let Self { shape, width, height, algorithm, .. } = *self;
        let outlined = self.outline.is_some();
        if shape == Shape::Tiles && width.min(height) < 3 {
            return Err(Error::TooSmall { width, height, least_width: 3, least_height: 3 });
        }
        let lattice = Lattice::new(shape, width, height, outlined)?;
        if !algorithm.suits(shape, outlined) {
            let ground = if outlined { "an outline".to_owned() } else { format!("a {shape} maze") };
            let choices = list(Algorithm::ALL.iter().filter(|other| other.suits(shape, outlined)));
            return Err(Error::Unsuited { algorithm, ground, choices });
        }
        if self.loops > 100 {
            return Err(Error::BadOption {
                option: "loops",
                expected: "a percentage from 0 to 100",
            });
        }
        let (fewest, most) = self.straightness;
        if fewest == 0 || fewest > most || most > 1000 {
            let expected = "MIN-MAX with 1 <= MIN <= MAX <= 1000";
            return Err(Error::BadOption { option: "straightness", expected });
        }
        if matches!(self.policy, Policy::Mix(101..)) {
            return Err(BAD_POLICY);
        }
        self.check_random_walk(&lattice)
    }

    /// A random walk needs time that grows with the square of the longest distance it must cover.
    fn check_random_walk(&self, lattice: &Lattice) -> Result<(), Error> {
        let cells = lattice.slots() as u64;
        match self.algorithm {
            Algorithm::Wilson => {}
            Algorithm::AldousBroder => within("aldous-broder", cells, 1 << 26, "cells")?,
            _ => return Ok(()),
        }
        if self.outline.is_some() {
            within("wilson and aldous-broder in an outline", cells, 1 << 18, "cells")?;
        }
        let (longer, shorter) =
            (lattice.width.max(lattice.height), lattice.width.min(lattice.height));
        let limit = (16 * u64::from(shorter)).max(4096);
        within("wilson and aldous-broder at this breadth", longer.into(), limit, "cells of length")
    }

    /// About how many bytes [`build`](Self::build) needs at its peak, erring on the high side.
    /// A size that is refused needs none.
    pub fn memory_needed(&self) -> u64 {
        let Ok(lattice) = Lattice::new(self.shape, self.width, self.height, false) else {
            return 0;
        };
        let bits_to_carve = match self.algorithm {
            Algorithm::Backtracker if self.straightness.1 > 1 && self.shape != Shape::Tiles => 12,
            Algorithm::Backtracker | Algorithm::HuntAndKill | Algorithm::Prim => 7,
            Algorithm::GrowingTree if matches!(self.policy, Policy::Random | Policy::Oldest) => 7,
            Algorithm::GrowingTree => 40,
            Algorithm::Kruskal if self.outline.is_some() || !self.shape.has_rows() => 420,
            Algorithm::Kruskal => 20,
            Algorithm::Wilson => 13,
            _ => 5,
        };
        let bits_a_slot = match self.shape {
            Shape::Square if self.outline.is_none() => bits_to_carve,
            Shape::Tiles if self.outline.is_none() => bits_to_carve / 4 + 3,
            _ => bits_to_carve + 320,
        };
        let row_tables =
            if self.algorithm == Algorithm::Eller { 8 * u64::from(self.width) } else { 0 };
        lattice.slots() as u64 * bits_a_slot / 8 + row_tables
    }
}
