//! Many questions of one map, beside `pathfinding`'s A*.

use std::fmt::Write;
use std::fs;

use anyhow::{Context, Result, ensure};
use cpu_time::ThreadTime;
use hedgerow_maze::{Cell, Grid, Index};

use crate::maps;
use crate::measure::{Program, RUNS, heading, median};

/// As in Moving AI's files, there are up to 10 questions for each 4 tiles of length.
const BUCKET: f64 = 4.0;
const QUESTIONS_A_BUCKET: usize = 10;
/// The peer would take minutes over a maze, so it answers an even spread of about this many.
const PEER_QUESTIONS: usize = 300;
/// The peer's costs.
const STRAIGHT: u64 = 100_000_000;
const DIAGONAL: u64 = 141_421_356;

pub fn questions(program: &Program) -> Result<()> {
    heading(&["Map", "Questions", "Seconds", "pathfinding", "Times its speed"]);
    for (name, grid) in [
        ("a maze, corridors 1 wide", maps::maze(1)?),
        ("a maze, corridors 32 wide", maps::maze(32)?),
        ("rooms", maps::rooms()?),
        ("open ground", maps::open_ground()?),
        ("a city", maps::city()?),
    ] {
        let questions = choose(&grid)?;
        save(program, &grid, &questions)?;
        let solve = "solve a.map --diagonal --scenarios a.scen -o costs.txt";
        let ours = median((0..RUNS).map(|_| Ok(program.run_on_one_thread(solve)?.cpu_seconds)))?;
        let costs = fs::read_to_string(program.folder.path().join("costs.txt"))?;

        let floor = Vec::from_iter((0..grid.slots() as Cell).map(|tile| grid.contains(tile)));
        let sample =
            questions.iter().zip(costs.lines()).step_by(questions.len().div_ceil(PEER_QUESTIONS));
        let (began, mut asked) = (ThreadTime::now(), 0_u32);
        for (&[start, goal], cost) in sample {
            let theirs =
                peer(&floor, grid.width(), start, goal).context("the peer found no way")?;
            ensure!((theirs - cost.parse::<f64>()?).abs() < 1e-4, "{name}: {cost} is not {theirs}");
            asked += 1;
        }
        let (count, each) = (questions.len(), began.elapsed().as_secs_f64() / f64::from(asked));
        let theirs = each * count as f64;
        println!("| {name} | {count} | {ours:.3} | {theirs:.1} | {:.0} |", theirs / ours);
    }
    Ok(())
}

/// Random pairs with a way between them, spread over every length, shortest first.
fn choose(grid: &Grid) -> Result<Vec<[Cell; 2]>> {
    let (mut index, cells) = (Index::new(grid, true)?, Vec::from_iter(grid.cells()));
    let (mut random, mut buckets) = (fastrand::Rng::with_seed(1), Vec::<Vec<_>>::new());
    for _ in 0..50_000 {
        let ends = [(); 2].map(|()| cells[random.usize(..cells.len())]);
        let Some(length) = index.length(ends[0], ends[1]) else { continue };
        let bucket = (length.cost() / BUCKET) as usize;
        buckets.resize(buckets.len().max(bucket + 1), Vec::new());
        if buckets[bucket].len() < QUESTIONS_A_BUCKET {
            buckets[bucket].push(ends);
        }
    }
    Ok(buckets.concat())
}

fn save(program: &Program, grid: &Grid, questions: &[[Cell; 2]]) -> Result<()> {
    let (width, height) = (grid.width(), grid.height());
    let mut map = format!("type octile\nheight {height}\nwidth {width}\nmap\n");
    for y in 0..height {
        map.extend((0..width).map(|x| if grid.cell_at(x, y).is_some() { '.' } else { '@' }));
        map.push('\n');
    }
    let mut scenarios = String::from("version 1\n");
    for ends in questions {
        let [(x1, y1), (x2, y2)] = ends.map(|cell| grid.position(cell));
        writeln!(scenarios, "0\ta.map\t{width}\t{height}\t{x1}\t{y1}\t{x2}\t{y2}\t0")?;
    }
    fs::write(program.folder.path().join("a.map"), map)?;
    Ok(fs::write(program.folder.path().join("a.scen"), scenarios)?)
}

/// A* with the octile estimate, on a square map.
fn peer(floor: &[bool], side: u32, start: Cell, goal: Cell) -> Option<f64> {
    const STEPS: [(i32, i32); 8] =
        [(0, -1), (1, 0), (0, 1), (-1, 0), (1, -1), (1, 1), (-1, 1), (-1, -1)];
    let is_floor = |x: u32, y: u32| x < side && y < side && floor[(y * side + x) as usize];
    let moves = |&(x, y): &(u32, u32)| {
        STEPS.into_iter().filter_map(move |(right, down)| {
            let to = (x.wrapping_add_signed(right), y.wrapping_add_signed(down));
            let is_clear = is_floor(to.0, to.1) && is_floor(x, to.1) && is_floor(to.0, y);
            is_clear.then_some((to, if right == 0 || down == 0 { STRAIGHT } else { DIAGONAL }))
        })
    };
    let [start, goal] = [start, goal].map(|cell| (cell % side, cell / side));
    let estimate = |&(x, y): &(u32, u32)| {
        let (across, down) = (u64::from(x.abs_diff(goal.0)), u64::from(y.abs_diff(goal.1)));
        DIAGONAL * across.min(down) + STRAIGHT * across.abs_diff(down)
    };
    let (_, cost) = pathfinding::prelude::astar(&start, moves, estimate, |&tile| tile == goal)?;
    Some(cost as f64 / STRAIGHT as f64)
}
