//! Making and searching puzzles, on one thread. Times are CPU time.

use anyhow::{Result, ensure};
use cpu_time::ThreadTime;
use hedgerow_maze::puzzle::{Board, Genre, Kind, Mix, Order, State, Thing, Workshop};
use hedgerow_maze::{Recipe, Shape};

use crate::measure::{Program, RUNS, heading, median};

/// Each difficulty, and how many seeds to try.
const TRIALS: [(u8, u64); 3] = [(5, 30), (8, 11), (10, 7)];

pub fn making(_: &Program) -> Result<()> {
    heading(&[
        "Puzzle",
        "Median",
        "Slowest",
        "Rated as ordered",
        "Moves",
        "Search ratio",
        "Mean slice",
    ]);
    for (difficulty, seeds) in TRIALS {
        // Growth alone is one of its two pairs.
        for &mix in Mix::OFFERED.iter().filter(|&&mix| mix != Genre::Growth.into()) {
            let (mut samples, mut slices, mut as_ordered) = (Vec::new(), 0, 0);
            for seed in 0..seeds {
                let began = ThreadTime::now();
                let mut workshop =
                    Workshop::new(&Order::new(mix).with_difficulty(difficulty).with_seed(seed))?;
                let board = loop {
                    slices += 1;
                    if let Some(board) = workshop.work()? {
                        break board;
                    }
                };
                let time = 1e3 * began.elapsed().as_secs_f64();
                samples.extend(
                    board.misdirection()?.map(|it| [time, it.moves.into(), it.search_ratio()]),
                );
                as_ordered += u32::from(board.difficulty()? == Some(difficulty));
            }
            let column = |index: usize| samples.iter().map(move |sample| sample[index]);
            let (slowest, slice) =
                (column(0).fold(0.0, f64::max), column(0).sum::<f64>() / f64::from(slices));
            let middle = |index| median(column(index).map(Ok));
            let (time, moves, ratio) = (middle(0)?, middle(1)?, middle(2)?);
            println!(
                "| {mix}, {difficulty} | {time:.0} ms | {slowest:.0} ms | {as_ordered} of {seeds} | {moves} | {ratio:.1} | {slice:.1} ms |"
            );
        }
    }
    Ok(())
}

/// Against `pathfinding`'s breadth-first search over the same `Board::step`.
pub fn searching(_: &Program) -> Result<()> {
    heading(&["Board", "States", "Hedgerow", "pathfinding", "Times as fast"]);
    let made = |partner| Order::new(Mix::of(Genre::Growth).with(partner)).with_difficulty(8).make();
    let tools = [Kind::Seed, Kind::Shears, Kind::Shoot];
    for (name, board) in [
        ("ice+growth, 8", made(Genre::Ice)?),
        ("minotaur+growth, 8", made(Genre::Minotaur)?),
        ("8x8, with growth and 7 berries", garden(8, tools.into_iter().chain([Kind::Berry; 7]))?),
    ] {
        let mut states = 0;
        let mut theirs = || {
            states = 0;
            let onward = |&state: &State| {
                states += 1;
                let board = &board;
                let steps = board.moves(state).filter_map(move |chosen| board.step(state, chosen));
                steps.map(|step| step.state).filter(|next| !next.is_caught())
            };
            pathfinding::prelude::bfs(&board.start(), onward, |it| it.is_home())
                .map(|way| way.len())
        };
        let ours = || board.solve().ok().flatten().map(|solution| solution.path.len());
        ensure!(ours().is_some() && ours() == theirs(), "the searches disagree on {name}");
        let (ours, theirs) = (milliseconds(ours)?, milliseconds(&mut theirs)?);
        println!("| {name} | {states} | {ours:.2} ms | {theirs:.2} ms | {:.1} |", theirs / ours);
    }
    Ok(())
}

/// The whole process, on boards that it must give up on.
pub fn refusing(program: &Program) -> Result<()> {
    heading(&["Board", "Refused after", "Bytes a state"]);
    let tools = [Kind::Seed, Kind::Shears].repeat(6);
    for (name, board) in [
        ("12x12, 40 berries", garden(12, [Kind::Berry; 40])?),
        (
            "12x12, 12 seeds and shears, 12 berries",
            garden(12, [tools, vec![Kind::Berry; 12]].concat())?,
        ),
    ] {
        let cost = program.refuses(&format!("solve {}", board.code()?))?;
        let bytes = cost.peak_bytes / Board::MOST_STATES;
        println!("| {name} | {:.1} s | {bytes} |", cost.cpu_seconds);
    }
    Ok(())
}

/// A looped maze with these things spread evenly through it.
fn garden(side: u32, kinds: impl IntoIterator<Item = Kind>) -> Result<Board> {
    let maze = Recipe::new(Shape::Square, side, side).with_loops(60).build()?;
    let kinds = Vec::from_iter(kinds);
    let cells = (1..).step_by((side * side - 2) as usize / kinds.len());
    Ok(Board::new(maze, cells.zip(kinds).map(|(cell, kind)| Thing::new(cell, kind)))?)
}

fn milliseconds<T>(mut work: impl FnMut() -> T) -> Result<f64> {
    median((0..RUNS).map(|_| {
        let began = ThreadTime::now();
        std::hint::black_box(work());
        Ok(1e3 * began.elapsed().as_secs_f64())
    }))
}
