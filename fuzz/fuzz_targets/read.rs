//! Any file, through every reader.
#![no_main]

use hedgerow_formats::{InputFormat, ReadOptions, read_outline, read_scenarios, read_with};
use hedgerow_maze::{Grid, Shape};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // The length picks the options, so that a corpus can be ordinary files.
    let mut options = ReadOptions::default();
    match bytes.len() % 16 {
        0 => options.format = Some(InputFormat::ALL[bytes.len() / 16 % InputFormat::ALL.len()]),
        1 => options.wall = Some(hedgerow_formats::Wall::Symbols("#1".into())),
        2 => (options.start, options.goal) = (Some((1, 1)), Some((3, 2))),
        3 => drop(read_outline(bytes)),
        4 => drop(read_scenarios(bytes, &Grid::new(Shape::Square, 4, 3).unwrap())),
        _ => {}
    }
    let message = match read_with(bytes, &options) {
        Ok(reading) => {
            reading.maze().shortest_moves();
            let note = reading.note().unwrap_or_default().to_owned();
            drop(reading.into_board());
            note
        }
        Err(error) => error.to_string(),
    };
    assert!(!message.contains(char::is_control), "{message:?}");
});
