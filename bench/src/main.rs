//! Prints the tables of docs/performance.md. Run it with `cargo xtask bench [TABLE...]`.

mod game;
mod mazes;
mod measure;

use anyhow::{Context, Result, ensure};
use measure::Program;

type Table = fn(&Program) -> Result<()>;

const TABLES: [(&str, Table); 5] = [
    // First, since Linux counts this process's own peak towards that of a child it starts.
    ("memory", mazes::memory),
    ("carving", mazes::carving),
    ("solving", mazes::solving),
    ("growth", mazes::growth),
    ("game", game::responsiveness),
];

fn main() -> Result<()> {
    let mut arguments = std::env::args().skip(1);
    let program = Program::new(arguments.next().context("give the path of the hedgerow binary")?)?;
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
