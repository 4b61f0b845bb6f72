//! A level for a tile-based game, with treasure in the dead ends farthest from the way out.
//!
//! `cargo run -p hedgerow-formats --example dungeon`

use std::cmp::Reverse;

use hedgerow_maze::{Cell, Recipe, Shape};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let maze = Recipe::new(Shape::Tiles, 61, 19).with_loops(10).with_seed(3).build()?;
    let grid = maze.grid();
    let way = maze.solve().ok_or("no way through")?;

    let detour = grid.distances(way.cells());
    let mut treasure: Vec<Cell> =
        grid.cells().filter(|&cell| grid.passages(cell).count() == 1).collect();
    treasure.sort_by_key(|&cell| Reverse(detour.get(cell)));
    treasure.truncate(5);

    for row in 0..grid.height() {
        let tile = |column| match grid.cell_at(column, row) {
            None => '#',
            Some(cell) if cell == maze.start() => '@',
            Some(cell) if maze.is_goal(cell) => '>',
            Some(cell) if treasure.contains(&cell) => '$',
            Some(_) => ' ',
        };
        println!("{}", (0..grid.width()).map(tile).collect::<String>());
    }
    Ok(())
}
