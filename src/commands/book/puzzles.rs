//! Which puzzles a book gets: all different, and harder as it goes on.

use std::collections::HashSet;

use anyhow::{Result, bail};
use hedgerow_formats::Puzzle;
use hedgerow_maze::Shape;
use hedgerow_maze::puzzle::Order;
use rayon::prelude::*;

use super::syllabus::{EVEN_DIFFICULTY, MOST_ROUNDS, Pace};
use crate::progress::Progress;

/// Any harder, and a pencil could not keep track of the state.
const USUAL_DIFFICULTIES: (f64, f64) = (1.0, 7.0);

pub fn make(
    first: &Order,
    shapes: &[Shape],
    difficulty: Option<(f64, f64)>,
    pace: Pace,
    count: usize,
) -> Result<Vec<Puzzle>> {
    let usual =
        if pace == Pace::Even { (EVEN_DIFFICULTY, EVEN_DIFFICULTY) } else { USUAL_DIFFICULTIES };
    let (low, high) = difficulty.unwrap_or(usual);
    let order = |place: usize, round: u64| {
        let share = place as f64 / (count - 1).max(1) as f64;
        let shape = shapes.iter().cycle().nth(place).copied().unwrap_or(first.shape);
        let seed = first.seed.wrapping_add(round * count as u64 + place as u64);
        first
            .clone()
            .with_shape(shape)
            .with_seed(seed)
            .with_difficulty((low + (high - low) * share).round() as u8)
    };
    let progress = Progress::counting("Making", count as u64);
    let make = |place| order(place, 0).make().inspect(|_| progress.advance());
    let boards: Vec<_> = (0..count).into_par_iter().map(make).collect::<Result<_, _>>()?;

    let (mut puzzles, mut seen) = (Vec::new(), HashSet::new());
    for (place, mut board) in boards.into_iter().enumerate() {
        let mut rounds = 1..MOST_ROUNDS;
        while !seen.insert(board.code()?) {
            let Some(round) = rounds.next() else {
                bail!(
                    "these options gave only {place} different puzzles; raise --difficulty or lower --count"
                )
            };
            board = order(place, round).make()?;
        }
        puzzles.push(Puzzle::from_board(&board)?);
    }
    if low < high {
        puzzles.sort_by(|a, b| a.difficulty().total_cmp(&b.difficulty()));
    }
    Ok(puzzles)
}
