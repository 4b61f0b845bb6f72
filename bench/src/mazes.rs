//! Carving and solving, beside the peers.

use anyhow::Result;
use hedgerow_maze::{Ends, Recipe, Shape};
use knossos::maze as peer;
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::SeedableRng;

use crate::measure::{Program, RUNS, heading, median, nanoseconds_a_cell, seconds};

const SIDE: usize = 3000;
/// Some of knossos's algorithms take time that grows faster than the cells.
const KNOSSOS_SIDE: usize = 200;

const ALGORITHMS: [&str; 11] = [
    "backtracker",
    "hunt-and-kill",
    "growing-tree",
    "prim",
    "kruskal",
    "wilson",
    "aldous-broder",
    "eller",
    "division",
    "sidewinder",
    "binary-tree",
];

fn generate(algorithm: &str, side: usize) -> String {
    format!("generate --size {side} --algorithm {algorithm} -o m.hrm")
}

pub fn carving(program: &Program) -> Result<()> {
    // It counts walls as tiles, so this is the same number of cells.
    let irrgarten = || {
        let maze = irrgarten::Maze::new(2 * SIDE + 1, 2 * SIDE + 1);
        maze.map(|maze| maze.generate(&mut Xoshiro256PlusPlus::seed_from_u64(1)))
    };
    heading(&["Algorithm", "ns a cell", "irrgarten", "Times its speed", "knossos"]);
    for algorithm in ALGORITHMS {
        // Taking turns gives both the same share of a shared machine's slow spells.
        let turn = |seed| -> Result<_> {
            let arguments = format!("{} --seed {seed}", generate(algorithm, SIDE));
            Ok([program.run(&arguments)?.seconds, seconds(1, irrgarten)?])
        };
        let turns = (1..=RUNS).map(turn).collect::<Result<Vec<_>>>()?;
        let side = |index: usize| median(turns.iter().map(|turn| Ok(turn[index])));
        let [ours, theirs] = [side(0)?, side(1)?].map(|time| nanoseconds_a_cell(time, SIDE));
        let knossos = knossos(algorithm)?.map_or(String::new(), |time| format!("{time:.0}"));
        let speed = theirs / ours;
        println!("| {algorithm} | {ours:.1} | {theirs:.0} | {speed:.1} | {knossos} |");
    }
    Ok(())
}

fn knossos(algorithm: &'static str) -> Result<Option<f64>> {
    let carver = move || -> Option<Box<dyn peer::Algorithm>> {
        Some(match algorithm {
            "backtracker" => Box::new(peer::RecursiveBacktracking),
            "hunt-and-kill" => Box::new(peer::HuntAndKill::new()),
            "growing-tree" => Box::new(peer::GrowingTree::new(peer::Method::Newest75Random25)),
            "prim" => Box::new(peer::Prim::new()),
            "kruskal" => Box::new(peer::Kruskal),
            "aldous-broder" => Box::new(peer::AldousBroder),
            "eller" => Box::new(peer::Eller),
            "division" => Box::new(peer::RecursiveDivision),
            "sidewinder" => Box::new(peer::Sidewinder),
            "binary-tree" => Box::new(peer::BinaryTree::new(peer::Bias::SouthEast)),
            _ => return None,
        })
    };
    if carver().is_none() {
        return Ok(None);
    }
    let builder = || peer::OrthogonalMazeBuilder::new().width(KNOSSOS_SIDE).height(KNOSSOS_SIDE);
    // Its backtracker recurses as deep as the maze.
    let timing = std::thread::Builder::new().stack_size(1 << 28);
    let timing =
        timing.spawn(move || seconds(3, || carver().map(|it| builder().algorithm(it).build())))?;
    Ok(Some(nanoseconds_a_cell(timing.join().expect("knossos panicked")?, KNOSSOS_SIDE)))
}

pub fn solving(program: &Program) -> Result<()> {
    heading(&["Maze", "ns a cell", "pathfinding, ns a cell", "Times its speed"]);
    for algorithm in ["backtracker", "kruskal"] {
        let recipe = Recipe::new(Shape::Square, SIDE as u32, SIDE as u32).with_ends(Ends::Farthest);
        let maze = recipe.with_algorithm(algorithm.parse()?).build()?;
        program.run(&format!("export {} -o m.hrm", maze.code()?))?;
        let ours = median((0..RUNS).map(|_| Ok(program.run("solve m.hrm")?.seconds)))?;
        let theirs = seconds(3, || {
            pathfinding::prelude::bfs(
                &maze.start(),
                |&cell| maze.grid().passages(cell),
                |&cell| maze.is_goal(cell),
            )
        })?;
        let [ours, theirs] = [ours, theirs].map(|time| nanoseconds_a_cell(time, SIDE));
        println!("| {algorithm} | {ours:.1} | {theirs:.0} | {:.1} |", theirs / ours);
    }
    Ok(())
}

pub fn growth(program: &Program) -> Result<()> {
    heading(&["ns a cell", "10^6 cells", "10^7", "10^8"]);
    for algorithm in ALGORITHMS {
        let time = |side, runs| match (algorithm, side) {
            ("aldous-broder", 10_000) => Ok("past its limit".to_owned()),
            _ => program
                .seconds(&generate(algorithm, side), runs)
                .map(|time| format!("{:.1}", nanoseconds_a_cell(time, side))),
        };
        println!(
            "| {algorithm} | {} | {} | {} |",
            time(1000, RUNS)?,
            time(3162, 3)?,
            time(10_000, 3)?
        );
    }
    Ok(())
}

pub fn memory(program: &Program) -> Result<()> {
    heading(&["Command", "Seconds", "Peak MiB", "Bytes a cell"]);
    for side in [16_384_u64, 32_768] {
        for arguments in
            [&format!("generate --size {side} --seed 1 --ends farthest -o m.hrm"), "solve m.hrm"]
        {
            let cost = program.run(arguments)?;
            let bytes_a_cell = cost.peak_bytes as f64 / (side * side) as f64;
            println!(
                "| `{arguments}` | {:.1} | {} | {bytes_a_cell:.2} |",
                cost.seconds,
                cost.peak_bytes >> 20
            );
        }
    }
    Ok(())
}
