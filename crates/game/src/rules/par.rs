//! Par: the time that the rating's model player would take.

use hedgerow_maze::{Maze, Shape};

use crate::rules::body::{Gait, glide_ticks, stroll_ticks};
use crate::rules::terms::Sight;
use crate::rules::ticks::TICKS_A_SECOND;

/// In a larger maze than this, flood-fill would keep the player waiting.
pub(crate) const MOST_FLOODED: usize = 1 << 16;
/// Seconds to take in a new maze.
const FIRST_LOOK: f64 = 1.5;
/// Seconds to choose between ways whose ends are out of sight.
const DECISION: f64 = 0.45;
/// In broad corridors, people walk about this many times the shortest way, and meet a fork this often.
const DETOURS: f64 = 2.0;
const TILES_TO_A_FORK: usize = 12;
/// Fewer tiles than this are rooms that someone drew, and no picture.
const FEWEST_BROAD_TILES: usize = 400;

/// What a maze asks of the model player, and of one who takes no wrong turn.
#[derive(Clone, Copy, Debug)]
pub struct Demands {
    pub shortest: usize,
    forks_on_shortest: usize,
    rating: hedgerow_maze::Rating,
    shape: Shape,
}

impl Demands {
    /// None if there is no way through.
    pub fn of(maze: &Maze) -> Option<Self> {
        let (way, grid) = (maze.solve()?, maze.grid());
        let forks = way.cells().iter().filter(|&&cell| grid.passages(cell).count() > 2);
        let (shortest, mut forks_on_shortest, mut rating) =
            (way.moves(), forks.count(), maze.rating()?);
        if has_broad_corridors(maze) {
            forks_on_shortest = forks_on_shortest.min(shortest / TILES_TO_A_FORK);
            rating.moves = rating.moves.min(DETOURS * shortest as f64);
            rating.forks = rating.forks.min(DETOURS * forks_on_shortest as f64);
            rating.decisions = rating.decisions.min(forks_on_shortest as f64);
        }
        Some(Self { shortest, forks_on_shortest, rating, shape: grid.shape() })
    }

    /// From inside, the model's own short sight is about right, and each fork takes a look round.
    pub(crate) fn par_inside(&self) -> Par {
        let a_move = f64::from(stroll_ticks(self.shape)) / f64::from(TICKS_A_SECOND);
        let seconds = 1.2 * (FIRST_LOOK + self.rating.moves * a_move + self.rating.forks * 1.5);
        Par::new((seconds.ceil() as u32).saturating_mul(TICKS_A_SECOND))
    }

    /// A walker who takes single steps is given the ball's pace, which is about that of tapping a key.
    pub fn par(&self, sight: Sight, gait: Gait) -> Par {
        let Self { rating, shape, .. } = *self;
        let (a_move, a_fork) = match gait {
            Gait::Gliding => (f64::from(glide_ticks(shape)) / f64::from(TICKS_A_SECOND), 0.4),
            _ if shape == Shape::Tiles => (0.17, 0.1),
            _ => (0.25, 0.1),
        };
        let model = FIRST_LOOK
            + rating.moves * a_move
            + rating.forks * a_fork
            + rating.decisions * DECISION;
        let clean =
            FIRST_LOOK + self.shortest as f64 * a_move + self.forks_on_shortest as f64 * a_fork;
        // The model sees only a few cells ahead. In the light, people see their way out of the
        // long detours that it takes, so par meets them half way.
        let seconds = if sight == Sight::Torch {
            1.2 * model
        } else {
            model.min((model * 2.0 * clean).sqrt())
        };
        Par::new((seconds.ceil() as u32).saturating_mul(TICKS_A_SECOND))
    }
}

/// Whether its corridors are several tiles wide, as those of a photograph with no grid are. The
/// model player takes each such tile for a fork, and searches the whole floor.
fn has_broad_corridors(maze: &Maze) -> bool {
    let grid = maze.grid();
    let in_the_open = || grid.cells().filter(|&cell| grid.passages(cell).count() > 2).count();
    grid.shape() == Shape::Tiles
        && maze.recipe().is_none()
        && grid.cell_count() >= FEWEST_BROAD_TILES
        && 3 * in_the_open() > 2 * grid.cell_count()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Par {
    pub ticks: u32,
}

impl Par {
    /// No more than a day, which keeps sums of ticks far from overflowing.
    pub(crate) fn new(ticks: u32) -> Self {
        Self { ticks: ticks.min(86_400 * TICKS_A_SECOND) }
    }

    /// The time allowed in Timed mode: half as much again, in round seconds.
    pub(crate) fn limit(self) -> u32 {
        (self.ticks * 3 / 2).next_multiple_of(5 * TICKS_A_SECOND).max(10 * TICKS_A_SECOND)
    }

    pub fn stars(self, ticks: u32) -> u8 {
        1 + u8::from(ticks <= self.ticks) + u8::from(ticks <= self.ticks * 7 / 4)
    }
}
