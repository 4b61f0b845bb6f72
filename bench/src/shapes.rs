//! Other shapes, and bridges, beside squares.

use anyhow::Result;

use crate::measure::{Program, RUNS, heading, median};

/// Each has about a million cells.
const KINDS: [(&str, &str); 5] = [
    ("square", "--size 1000"),
    ("hex", "--size 1000 --shape hex"),
    ("triangle", "--size 1000 --shape triangle"),
    ("bridges", "--size 1000 --bridges 30"),
    ("cube", "--size 408 --shape cube"),
];

pub fn shapes(program: &Program) -> Result<()> {
    heading(&[&["Milliseconds, and peak MiB"], &KINDS.map(|kind| kind.0)[..]].concat());
    for algorithm in ["backtracker", "prim", "kruskal", "wilson"] {
        let turn = |seed| {
            let arguments = format!("generate --algorithm {algorithm} --seed {seed} -o m.hrm");
            KINDS.iter().map(|(_, kind)| program.run(&format!("{arguments} {kind}"))).collect()
        };
        let turns = (1..=RUNS).map(turn).collect::<Result<Vec<Vec<_>>>>()?;
        let column = |kind: usize| -> Result<String> {
            let seconds = median(turns.iter().map(|turn| Ok(turn[kind].cpu_seconds)))?;
            Ok(format!("{:.0}, {}", 1000.0 * seconds, turns[0][kind].peak_bytes >> 20))
        };
        let columns = (0..KINDS.len()).map(column).collect::<Result<Vec<_>>>()?;
        println!("| {algorithm} | {} |", columns.join(" | "));
    }
    Ok(())
}
