//! Reads files and photographs for the page, and draws its pictures to keep. It is loaded only when asked for.
#![cfg(target_arch = "wasm32")]

mod backdrop;
mod wording;

use hedgerow_formats::{
    ReadError, ReadErrorKind, ReadOptions, Reading, Style, board_to_svg, read, read_pixels,
};

use hedgerow_maze::Point;
use hedgerow_maze::puzzle::Board;
use hedgerow_words::Words;
use wasm_bindgen::prelude::*;

use self::backdrop::Backdrop;

/// A maze, or why there is none.
#[wasm_bindgen(getter_with_clone)]
#[derive(Default)]
pub struct Found {
    /// Empty if there is a maze.
    pub complaint: String,
    /// Whether tapping the ends might mend the complaint.
    pub needs_ends: bool,
    pub note: String,
    /// As `Board::parcel` gives it.
    pub parcel: String,
    /// The corners of the way in a picture, as x and y in turn.
    pub way: Vec<f64>,
    /// The picture, squared up to lie under the maze, as RGBA.
    pub backdrop: Vec<u8>,
    pub backdrop_width: u32,
}

/// Takes the table of the page's language.
#[wasm_bindgen]
pub fn learn(table: String) -> Result<(), JsError> {
    Words::learn(table).map(drop).ok_or_else(|| JsError::new("reader-words.txt"))
}

#[wasm_bindgen]
pub fn read_file(bytes: &[u8]) -> Found {
    read(bytes).map_or_else(Found::from, Found::from)
}

/// A maze as a picture to keep.
#[wasm_bindgen]
pub fn draw_svg(parcel: &str) -> Result<String, JsError> {
    Ok(board_to_svg(&Board::from_parcel(parcel)?, &Style::default())?)
}

/// Has a complaint if an SVG is not fit for the browser to draw.
#[wasm_bindgen]
pub fn check_svg(bytes: &[u8]) -> Found {
    hedgerow_formats::check_svg(bytes).map_or_else(Found::from, |()| Found::default())
}

/// `ends` is empty, or the x and y of the start and then of the goal.
#[wasm_bindgen]
pub fn read_picture(width: u32, height: u32, rgba: &[u8], ends: &[u32]) -> Found {
    let mut options = ReadOptions::default();
    if let [from_x, from_y, to_x, to_y] = *ends {
        (options.from, options.to) = (Some((from_x, from_y)), Some((to_x, to_y)));
    }
    let reading = match read_pixels(width, height, rgba, &options) {
        Ok(reading) => reading,
        Err(error) => return error.into(),
    };
    let corners = reading.maze().solve().and_then(|way| reading.way_in_picture(&way));
    let way = corners.into_iter().flatten().flat_map(|Point { x, y }| [x, y]).collect();
    let Backdrop { width, rgba } = Backdrop::of(&reading, width, height, rgba);
    Found { way, backdrop: rgba, backdrop_width: width, ..reading.into() }
}

impl From<ReadError> for Found {
    fn from(error: ReadError) -> Self {
        let needs_ends =
            matches!(error.kind(), ReadErrorKind::Unclear | ReadErrorKind::MisplacedEnd);
        Self {
            complaint: wording::complaint(&error, Words::first_known()),
            needs_ends,
            ..Self::default()
        }
    }
}

impl From<Reading> for Found {
    fn from(reading: Reading) -> Self {
        let words = Words::first_known();
        let note = reading.note().map(|note| words.exactly_or(note, words.library_file_read()));
        let note = note.unwrap_or_default();
        let board = match reading.into_board() {
            Ok(board) => board,
            Err(error) => return error.into(),
        };
        match board.parcel() {
            Ok(parcel) => Self { note, parcel, ..Self::default() },
            Err(_) => {
                let (cause, advice) = (words.library_too_large(), words.reader_open_smaller());
                Self { complaint: words.reader_complaint(cause, advice), ..Self::default() }
            }
        }
    }
}
