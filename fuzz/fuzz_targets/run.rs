//! The parsers of links and runs, on any text and on any moves with a checksum that is right.
#![no_main]

use std::sync::LazyLock;

use data_encoding::BASE32_NOPAD;
use hedgerow_game::{Link, Run, fingerprint};
use hedgerow_maze::{Maze, Recipe, Shape};

static MAZES: LazyLock<Vec<Maze>> = LazyLock::new(|| {
    let maze = |&shape| Recipe::new(shape, 7, 7).with_loops(30).build().unwrap();
    Shape::ALL.iter().map(maze).collect()
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let [choice, kinds, moves @ ..] = bytes else { return };
    let maze = &MAZES[usize::from(*choice) % MAZES.len()];
    let text = String::from_utf8_lossy(moves);
    let _ = (Link::parse(&text), Run::decode(&text, maze));

    let mut sealed = [&[1, *kinds][..], &fingerprint(maze).to_le_bytes(), moves].concat();
    sealed.extend(crc32fast::hash(&sealed).to_le_bytes());
    if let Ok(run) = Run::decode(&BASE32_NOPAD.encode(&sealed), maze) {
        run.figure_at(maze.grid(), run.ticks() / 2);
        assert_eq!(Run::decode(&run.encode(maze), maze).unwrap(), run);
    }
});
