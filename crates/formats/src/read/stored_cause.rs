//! What can be wrong with a file in a format that has rules of its own.

use hedgerow_maze::puzzle::ThingError;

/// Why Hedgerow's own JSON, hrm or code, or a micromouse or Moving AI file, is not read.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its fields")]
pub enum StoredCause {
    #[error("this file has version {0}, which comes from a newer Hedgerow; upgrade to open it")]
    NewerVersion(u64),

    #[error("this hrm file comes from a newer Hedgerow; upgrade to open it")]
    NewerShape,

    #[error("this is not an hrm file")]
    NotHrm,

    #[error("this hrm file is cut short or damaged; copy or export it again")]
    BrokenHrm,

    #[error("this code's maze is past the limit of {0} cells for a code in a file")]
    LargeCode(usize),

    #[error("this JSON is not a Hedgerow maze")]
    NotOurJson,

    #[error("this JSON is cut short or mistyped")]
    BrokenJson,

    #[error("this JSON has version 2, but no list called things")]
    NoThings,

    #[error("cell {index}, at [{x}, {y}], is no cell of this maze")]
    StrayCell { index: usize, x: f64, y: f64 },

    #[error("cell {0} repeats an earlier one")]
    RepeatedCell(usize),

    #[error("index {index} is past the end of the {cells} cells")]
    StrayIndex { index: u32, cells: usize },

    #[error("the passage [{0}, {1}] joins cells that are not neighbours")]
    StrayPassage(u32, u32),

    #[error(
        "tiles side by side are always joined, but a passage is missing; list it, or make the shape \"square\""
    )]
    MissingPassage,

    #[error("thing {0}: {1}")]
    Thing(usize, ThingError),

    #[error("expected a cell as `x y N E S W`, with 0 or 1 for each wall")]
    NoMouseCell,

    #[error("a {width}x{height} micromouse maze needs {} lines, one a cell, but this has {lines}", width * height)]
    FewMouseCells { width: usize, height: usize, lines: usize },

    #[error("cell {0} {1} is listed twice")]
    MouseCellTwice(u32, u32),

    #[error("{0} of its walls are listed from one side only, and the way depends on them")]
    OneSidedWalls(usize),

    #[error("a Moving AI map needs the lines `height N`, `width N` and `map`, with whole numbers")]
    NoMapHeader,

    #[error("the header says height {height}, but the map has {rows} rows")]
    MapHeight { height: u32, rows: usize },

    #[error("the header says width {width}, but this row has {tiles}")]
    MapWidth { width: u32, tiles: usize },

    #[error("{0:?} is not a Moving AI tile, which are . G S @ O T W")]
    NoMapTile(char),

    #[error("there are no scenarios in it")]
    NoScenarios,

    #[error("expected bucket, map, width, height, start x, y, goal x, y and length")]
    NoScenario,

    #[error("this scenario is for a {}x{} map, but the map is {}x{}", wanted.0, wanted.1, found.0, found.1)]
    OtherMap { wanted: (u32, u32), found: (u32, u32) },
}
