//! Five levels that get harder, as maps for the Tiled editor.
//!
//! `cargo run -p hedgerow-formats --example levels -- FOLDER`

use std::fs::{self, File};
use std::path::PathBuf;

use hedgerow_formats::{Format, Style, TILE_SET_PNG, write};
use hedgerow_maze::{Recipe, Shape, Wish};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let folder = PathBuf::from(std::env::args_os().nth(1).ok_or("name a folder for the levels")?);
    fs::create_dir_all(&folder)?;
    let style = Style::default();
    fs::write(folder.join(&style.tile_set), TILE_SET_PNG)?;

    for level in 1..=5 {
        // A wish chooses the size, and keeps these proportions.
        let maze = Wish::new(Recipe::new(Shape::Tiles, 16, 9), f64::from(level)).find()?.build()?;
        let path = folder.join(format!("level-{level}.tmx"));
        write(&maze, Format::Tiled, &style, File::create(&path)?)?;
        println!("{} is {}", path.display(), maze.code()?);
    }
    Ok(())
}
