//! Making puzzles, on one thread.

use std::time::Instant;

use anyhow::Result;
use hedgerow_maze::puzzle::{Genre, Order, Workshop};

use crate::measure::{Program, heading, median};

/// Each difficulty, and how many seeds to try.
const TRIALS: [(u8, u64); 2] = [(5, 50), (10, 5)];

pub fn making(_: &Program) -> Result<()> {
    heading(&["Puzzle", "Median", "Slowest", "Rated as ordered", "Mean slice"]);
    for (difficulty, seeds) in TRIALS {
        for &genre in Genre::ALL {
            let (mut times, mut slices, mut as_ordered) = (Vec::new(), 0, 0);
            for seed in 0..seeds {
                let began = Instant::now();
                let mut workshop =
                    Workshop::new(&Order::new(genre).with_difficulty(difficulty).with_seed(seed))?;
                let board = loop {
                    slices += 1;
                    if let Some(board) = workshop.work()? {
                        break board;
                    }
                };
                times.push(1e3 * began.elapsed().as_secs_f64());
                as_ordered += u32::from(board.difficulty()? == Some(difficulty));
            }
            let slowest = times.iter().copied().fold(0.0, f64::max);
            let slice = times.iter().sum::<f64>() / f64::from(slices);
            let median = median(times.into_iter().map(Ok))?;
            println!(
                "| {genre}, {difficulty} | {median:.0} ms | {slowest:.0} ms | {as_ordered} of {seeds} | {slice:.1} ms |"
            );
        }
    }
    Ok(())
}
