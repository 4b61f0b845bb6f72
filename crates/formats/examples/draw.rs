//! Makes a maze, and prints it as SVG with its solution.
//!
//! `cargo run -p hedgerow-formats --example draw > maze.svg`

use hedgerow_formats::{Style, to_svg};
use hedgerow_maze::{Recipe, Shape};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let maze = Recipe::new(Shape::Hex, 24, 16).with_seed(7).build()?;
    print!("{}", to_svg(&maze, &Style::default().with_solution())?);
    Ok(())
}
