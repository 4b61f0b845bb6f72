//! Prints the tables of docs/performance.md. Run it with `cargo xtask bench [TABLE...]`.

mod book;
mod bot;
mod game;
mod maps;
mod mazes;
mod measure;
mod photos;
mod puzzles;
mod questions;
mod rooms;
mod shapes;

use anyhow::{Context, Result, ensure};
use measure::Program;

type Table = fn(&Program) -> Result<()>;

const TABLES: [(&str, Table); 13] = [
    // These five come first, since Linux counts this process's own peak towards that of a child it starts.
    ("memory", mazes::memory),
    ("rooms", rooms::crowded),
    ("shapes", shapes::shapes),
    ("refusals", puzzles::refusing),
    ("photographs", photos::photographs),
    ("carving", mazes::carving),
    ("solving", mazes::solving),
    ("questions", questions::questions),
    ("bot", bot::answering),
    ("growth", mazes::growth),
    ("puzzles", puzzles::making),
    ("states", puzzles::searching),
    ("game", game::responsiveness),
];

fn main() -> Result<()> {
    let mut arguments = std::env::args().skip(1);
    let first = arguments.next().context("give the path of the hedgerow binary")?;
    if first == bot::AS_BOT {
        return bot::play();
    }
    let program = Program::new(first)?;
    let wanted: Vec<String> = arguments.collect();
    let names = TABLES.map(|table| table.0);
    ensure!(wanted.iter().all(|name| names.contains(&name.as_str())), "the tables are {names:?}");
    for (name, table) in TABLES {
        if wanted.is_empty() || wanted.iter().any(|wanted| wanted == name) {
            println!("\n## {name}\n");
            table(&program)?;
        }
    }
    Ok(())
}
