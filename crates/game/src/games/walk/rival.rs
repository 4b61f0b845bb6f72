//! The runs that rivals make.

use hedgerow_maze::{Cell, Maze, Search, Solver};

use crate::content::challenge::Challenge;
use crate::rules::course::Move;
use crate::rules::par::{MOST_FLOODED, Par};
use crate::rules::terms::Rival;
use crate::rules::track::Track;

const OWL_PERCENT_OF_PAR: u64 = 85;

/// At an even pace that brings it home close to par. Its form on the day comes from the maze, so a
/// retry meets the same rival.
pub(super) fn run(rival: Rival, Challenge { course, guest, .. }: &Challenge, par: Par) -> Track {
    let cells = match guest {
        Some(guest) if rival == Rival::Bot => guest.track.cells().collect(),
        _ => route(rival, course.maze()),
    };
    let (percent_of_par, moves) = match rival {
        Rival::Oracle | Rival::Bot => (OWL_PERCENT_OF_PAR, course.demands().shortest),
        _ => {
            let form = u64::from(course.fingerprint()) + rival as u64;
            (fastrand::Rng::with_seed(form).u64(90..=110), cells.len() - 1)
        }
    };
    let total = u64::from(par.ticks) * percent_of_par / 100;
    let mut run = Track::new(course.start());
    for (index, &cell) in (0..).zip(&cells).skip(1) {
        let tick = (total * index / moves as u64).try_into().unwrap_or(u32::MAX);
        run.extend(course, tick, Move::To(cell));
    }
    run
}

fn route(rival: Rival, maze: &Maze) -> Vec<Cell> {
    let solver = match rival {
        Rival::WallFollower => Solver::WallFollower,
        Rival::Mouse if maze.grid().slots() <= MOST_FLOODED => Solver::FloodFill,
        Rival::Tremaux | Rival::Mouse | Rival::Bot => Solver::Tremaux,
        Rival::Oracle => return maze.solve().map(|way| way.cells().to_vec()).unwrap_or_default(),
    };
    let walk = |search: Search| search.trace().map(|(_, cells)| cells).unwrap_or_default();
    let mut walked = walk(Search::new(maze).with_solver(solver));
    // One that has gone in a circle explores from there as Tremaux does.
    let from = walked.pop().unwrap_or(maze.start());
    walked.extend(walk(Search::new(maze).with_solver(Solver::Tremaux).with_start(from)));
    walked
}
