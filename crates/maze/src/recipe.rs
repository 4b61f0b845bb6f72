//! Everything that decides which maze is made.

use crate::error::{Requirement, Subject, Unit, within};
use crate::grid::Lattice;
use crate::{Algorithm, Ends, Error, Outline, Policy, Shape};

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
    /// Columns; for a circle, rings; for a cube, cells along an edge.
    pub width: u32,
    /// Rows; ignored for a circle or a cube.
    pub height: u32,
    /// How passages are carved.
    pub algorithm: Algorithm,
    /// Picks one maze from all that the other fields allow.
    pub seed: u64,
    /// The percentage of eligible walls to tear down afterwards, from 0 to 100.
    pub loops: u8,
    /// How many passages cross, from 0 to 100. At 100, up to a quarter of the cells that have four
    /// neighbours are bridges. Only squares have any.
    pub bridges: u8,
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
            height: if shape.has_one_measure() { width } else { height },
            algorithm: Algorithm::default(),
            seed: 0,
            loops: 0,
            bridges: 0,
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

    /// Sets [`bridges`](Self::bridges).
    #[must_use]
    pub fn with_bridges(self, bridges: u8) -> Self {
        Self { bridges, ..self }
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

    /// Checks the options and the limits at once, without making anything.
    pub fn check(&self) -> Result<(), Error> {
        let Self { shape, width, height, algorithm, .. } = *self;
        let outlined = self.outline.is_some();
        if shape == Shape::Tiles && width.min(height) < 3 {
            return Err(Error::TooSmall { width, height, least_width: 3, least_height: 3 });
        }
        if self.bridges > 100 {
            return Err(Error::BadOption { broken: Requirement::Bridges });
        }
        if self.bridges > 0 && shape != Shape::Square {
            return Err(Error::BadOption { broken: Requirement::BridgeShape });
        }
        let lattice = Lattice::new(shape, width, height, outlined || self.bridges > 0)?;
        if !algorithm.suits(shape, outlined) {
            return Err(Error::Unsuited { algorithm, shape, outlined });
        }
        if self.loops > 100 {
            return Err(Error::BadOption { broken: Requirement::Loops });
        }
        let (fewest, most) = self.straightness;
        if fewest == 0 || fewest > most || most > 1000 {
            return Err(Error::BadOption { broken: Requirement::Straightness });
        }
        if matches!(self.policy, Policy::Mix(101..)) {
            return Err(Error::BadOption { broken: Requirement::Policy });
        }
        self.check_random_walk(&lattice)
    }

    /// A random walk needs time that grows with the square of the longest distance it must cover.
    fn check_random_walk(&self, lattice: &Lattice) -> Result<(), Error> {
        let cells = lattice.slots() as u64;
        match self.algorithm {
            Algorithm::Wilson => {}
            Algorithm::AldousBroder => within(Subject::AldousBroder, cells, 1 << 26, Unit::Cells)?,
            _ => return Ok(()),
        }
        if self.outline.is_some() {
            within(Subject::RandomWalkInOutline, cells, 1 << 18, Unit::Cells)?;
        }
        let (longer, shorter) =
            (lattice.width.max(lattice.height), lattice.width.min(lattice.height));
        let limit = (16 * u64::from(shorter)).max(4096);
        within(Subject::RandomWalkAtBreadth, longer.into(), limit, Unit::CellsOfLength)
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
            // A maze too low to be cut into bands has all its walls sorted at once.
            Algorithm::Kruskal if self.shape == Shape::Cube => 420,
            Algorithm::Kruskal if self.outline.is_some() || !self.shape.has_rows() => {
                (20 + 4000 / u64::from(lattice.height)).min(420)
            }
            Algorithm::Kruskal => 20,
            Algorithm::Wilson => 13,
            _ => 5,
        };
        let bits_a_slot = match self.shape {
            Shape::Square if self.outline.is_none() && self.bridges == 0 => bits_to_carve,
            Shape::Tiles if self.outline.is_none() => bits_to_carve / 4 + 3,
            Shape::Circle => bits_to_carve + 320,
            // Loops, bridges and the links between an outline's islands keep lists of cells.
            _ if self.loops > 0 || self.bridges > 0 || self.outline.is_some() => {
                bits_to_carve + 200
            }
            _ => bits_to_carve + 28,
        };
        let row_tables =
            if self.algorithm == Algorithm::Eller { 8 * u64::from(self.width) } else { 0 };
        // Most carvers put a margin round squares, which counts for much in a thin maze.
        let margin = if self.shape == Shape::Square {
            2 * u64::from(self.width) + u64::from(self.height)
        } else {
            0
        };
        lattice.slots() as u64 * bits_a_slot / 8 + margin * 5 / 8 + row_tables
    }
}
