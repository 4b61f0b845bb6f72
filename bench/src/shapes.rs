//! Hexagons and triangles, beside squares.

use anyhow::Result;

use crate::measure::{Program, RUNS, heading, median};

pub fn shapes(program: &Program) -> Result<()> {
    heading(&["Seconds, and peak MiB", "square", "hex", "triangle"]);
    for algorithm in ["backtracker", "prim", "kruskal"] {
        let turn = |seed| {
            let arguments = format!(
                "generate --size 2000 --algorithm {algorithm} --seed {seed} -o m.hrm --shape"
            );
            let shapes = ["square", "hex", "triangle"].iter();
            shapes.map(|shape| program.run(&format!("{arguments} {shape}"))).collect()
        };
        let turns = (1..=RUNS).map(turn).collect::<Result<Vec<Vec<_>>>>()?;
        let column = |shape: usize| -> Result<String> {
            let seconds = median(turns.iter().map(|turn| Ok(turn[shape].cpu_seconds)))?;
            Ok(format!("{seconds:.3}, {}", turns[0][shape].peak_bytes >> 20))
        };
        println!("| {algorithm} | {} | {} | {} |", column(0)?, column(1)?, column(2)?);
    }
    Ok(())
}
