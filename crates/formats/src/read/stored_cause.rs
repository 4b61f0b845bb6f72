//! What can be wrong with a file in a format that has rules of its own.

use hedgerow_maze::puzzle::ThingError;
use hedgerow_words::Words;

/// Why Hedgerow's own JSON, hrm or code, or a micromouse or Moving AI file, is not read.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{}", self.worded(Words::ENGLISH))]
#[non_exhaustive]
#[allow(missing_docs, reason = "its message in the catalogue explains each")]
pub enum StoredCause {
    NewerVersion(u64),
    NewerShape,
    NotHrm,
    BrokenHrm,
    LargeCode(usize),
    NotOurJson,
    BrokenJson,
    NoThings,
    StrayCell { index: usize, x: f64, y: f64 },
    RepeatedCell(usize),
    StrayIndex { index: u32, cells: usize },
    StrayPassage(u32, u32),
    MissingPassage,
    Thing(usize, ThingError),
    NoMouseCell,
    FewMouseCells { width: usize, height: usize, lines: usize },
    MouseCellTwice(u32, u32),
    OneSidedWalls(usize),
    NoMapHeader,
    MapHeight { height: u32, rows: usize },
    MapWidth { width: u32, tiles: usize },
    NoMapTile(char),
    NoScenarios,
    NoScenario,
    OtherMap { wanted: (u32, u32), found: (u32, u32) },
}

impl StoredCause {
    pub(super) fn worded(&self, words: Words) -> String {
        match *self {
            Self::NewerVersion(version) => words.stored_newer_version(version),
            Self::NewerShape => words.stored_newer_shape().into(),
            Self::NotHrm => words.stored_not_hrm().into(),
            Self::BrokenHrm => words.stored_broken_hrm().into(),
            Self::LargeCode(limit) => words.stored_large_code(limit),
            Self::NotOurJson => words.stored_not_our_json().into(),
            Self::BrokenJson => words.stored_broken_json().into(),
            Self::NoThings => words.stored_no_things().into(),
            Self::StrayCell { index, x, y } => {
                words.stored_stray_cell(index, &x.to_string(), &y.to_string())
            }
            Self::RepeatedCell(index) => words.stored_repeated_cell(index),
            Self::StrayIndex { index, cells } => words.stored_stray_index(index, cells),
            Self::StrayPassage(from, to) => words.stored_stray_passage(from, to),
            Self::MissingPassage => words.stored_missing_passage().into(),
            Self::Thing(index, ref fault) => {
                words.stored_thing(index, &words.exactly_or(fault, words.library_no_thing()))
            }
            Self::NoMouseCell => words.stored_no_mouse_cell().into(),
            Self::FewMouseCells { width, height, lines } => {
                words.stored_few_mouse_cells(width, height, width * height, lines)
            }
            Self::MouseCellTwice(x, y) => words.stored_mouse_cell_twice(x, y),
            Self::OneSidedWalls(count) => words.stored_one_sided_walls(count),
            Self::NoMapHeader => words.stored_no_map_header().into(),
            Self::MapHeight { height, rows } => words.stored_map_height(height, rows),
            Self::MapWidth { width, tiles } => words.stored_map_width(width, tiles),
            Self::NoMapTile(symbol) => words.stored_no_map_tile(&format!("{symbol:?}")),
            Self::NoScenarios => words.stored_no_scenarios().into(),
            Self::NoScenario => words.stored_no_scenario().into(),
            Self::OtherMap { wanted, found } => {
                words.stored_other_map(wanted.0, wanted.1, found.0, found.1)
            }
        }
    }
}
