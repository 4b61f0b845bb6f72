//! Errors and warnings, worded for the page's controls.

use std::fmt::Display;

use hedgerow_formats::book::{BookError, ClassError, WordsError};
use hedgerow_formats::{Cause, PictureCause, ReadError, ReadErrorKind, Warning, WriteError};
use hedgerow_maze::Requirement;
use hedgerow_words::Words;
use wasm_bindgen::JsValue;

pub const WORDS: Words = Words::ENGLISH;
const MOST_LISTED: usize = 20;

pub type Outcome<T = ()> = Result<T, Complaint>;

/// A sentence.
pub struct Complaint(pub String);

impl From<Complaint> for JsValue {
    fn from(Complaint(sentence): Complaint) -> Self {
        sentence.into()
    }
}

impl From<WriteError> for Complaint {
    fn from(error: WriteError) -> Self {
        Self(match error {
            WriteError::Book(error) => of_book(&error),
            WriteError::MissingGlyph(letter) => WORDS.print_no_font(&letter.to_string()),
            WriteError::NotOneLine(_) => WORDS.print_not_one_line().into(),
            WriteError::LongLine { most } => WORDS.print_long_line(most),
            WriteError::Maze(error) => return error.into(),
            other => unforeseen(other),
        })
    }
}

impl From<hedgerow_maze::Error> for Complaint {
    fn from(error: hedgerow_maze::Error) -> Self {
        Self(match error {
            hedgerow_maze::Error::EmptyOutline => WORDS.print_no_word().into(),
            hedgerow_maze::Error::BadOption { broken: Requirement::BridgeShape, .. } => {
                WORDS.print_bridges_need_squares().into()
            }
            hedgerow_maze::Error::BadOption { broken: Requirement::CubeOutline, .. } => {
                WORDS.print_cube_has_no_outline().into()
            }
            other => unforeseen(other),
        })
    }
}

impl From<BookError> for Complaint {
    fn from(error: BookError) -> Self {
        Self(of_book(&error))
    }
}

impl From<serde_json::Error> for Complaint {
    fn from(error: serde_json::Error) -> Self {
        Self(unforeseen(error))
    }
}

/// What has no advice for the page's controls.
fn unforeseen(cause: impl Display) -> String {
    WORDS.print_failed(&cause.to_string())
}

fn of_picture(error: &ReadError) -> String {
    match (error.reason(), error.kind()) {
        (Cause::Picture(PictureCause::Undecodable), _) => WORDS.print_damaged_picture().into(),
        // Each of these names its own cure.
        (Cause::Outline(cause), _) => WORDS.print_no_outline(&cause.to_string()),
        (_, ReadErrorKind::TooLarge) => WORDS.print_large_picture(&error.summary(WORDS)),
        _ => WORDS.print_not_a_picture().into(),
    }
}

fn of_book(error: &BookError) -> String {
    match *error {
        BookError::BadPaper(_) => WORDS.print_bad_paper().into(),
        BookError::PageSide { least, most } => WORDS.print_page_side(least, most),
        BookError::Margin => WORDS.print_wide_margin().into(),
        BookError::CopyrightLines { most } => WORDS.print_copyright_lines(most),
        BookError::BadWords { line, ref fault } => match fault {
            WordsError::NoKey | WordsError::Unfit => WORDS.print_bad_phrase(line),
            WordsError::NoSuchPhrase { key, keys } => {
                WORDS.print_no_such_phrase(line, key, &keys.join(", "))
            }
            WordsError::NoSuchBlank { blank, english, .. } => {
                WORDS.print_no_such_blank(line, blank, english)
            }
        },
        BookError::TooManyPages { pages, limit } => WORDS.print_too_many_pages(pages, limit),
        BookError::TooManyCells { .. } => WORDS.print_too_many_cells().into(),
        BookError::NoRoom(_) | BookError::NoRoomForRule => WORDS.print_no_room().into(),
        BookError::NoWay => WORDS.print_no_way().into(),
        BookError::TooFewMazes(count) => WORDS.print_too_few_mazes(count),
        BookError::UnsuitedShape { shape, .. } => {
            WORDS.print_unsuited_shape(&WORDS.print_shape(shape.name()))
        }
        BookError::LessonWithBridges => WORDS.print_lesson_with_bridges().into(),
        BookError::NoClass => WORDS.print_no_class().into(),
        BookError::BadSpelling { most, .. } => WORDS.print_bad_spelling(most),
        BookError::BadStep { most } => WORDS.print_bad_step(most),
        BookError::BadTables { last, .. } => WORDS.print_bad_tables(last),
        BookError::BadRange { least, most, .. } => WORDS.print_bad_range(least, most),
        BookError::NoRoomForLesson => WORDS.print_no_room_for_lesson().into(),
        BookError::WallsTooWide { .. } => WORDS.print_wide_walls().into(),
        BookError::Errands { most } => WORDS.print_errand_count(most),
        BookError::NoSuchFile(ref name) => WORDS.print_no_such_file(&format!("{name:.60}")),
        BookError::BadPicture { ref fault, .. } => of_picture(fault),
        BookError::BadFont(_) => WORDS.print_not_a_font().into(),
        BookError::NotSaved => WORDS.print_not_saved().into(),
        BookError::DamagedSave | BookError::BadDescription(_) | BookError::NoSuchTheme(_) => {
            WORDS.print_damaged_save().into()
        }
        BookError::NewerSave(_) => WORDS.print_newer_save().into(),
        BookError::LargeSave { limit } => WORDS.print_large_save(limit),
        _ => unforeseen(error),
    }
}

pub fn of_class(error: &ClassError) -> String {
    match *error {
        ClassError::NotText => WORDS.print_not_text().into(),
        ClassError::TooManyBytes { limit } => WORDS.print_file_too_large(limit >> 20),
        ClassError::TooManyPupils { limit } => WORDS.print_too_many_names(limit),
        ClassError::TooManyColumns { limit } => WORDS.print_too_many_columns(limit),
        ClassError::NoNames => WORDS.print_no_names().into(),
        ClassError::OpenQuote(line) => WORDS.print_open_quote(line),
        ClassError::TooManyCells(line) => WORDS.print_wide_row(line),
        ClassError::SecondTable(line) => WORDS.print_second_table(line),
        ClassError::Nameless(line) => WORDS.print_nameless(line),
        ClassError::NotAName { line, ref text } => {
            WORDS.print_not_a_name(line, &format!("{text:.40}"))
        }
        ClassError::UnclearNames => WORDS.print_unclear_names().into(),
        ClassError::UnclearGroups => WORDS.print_unclear_groups().into(),
        ClassError::NoSuchColumn(_)
        | ClassError::BadDifficulty { .. }
        | ClassError::UnrankedGroups(_) => unforeseen(error),
    }
}

/// None for what needs no remark here.
pub fn of_warning(warning: &Warning) -> Option<String> {
    Some(match warning {
        Warning::NarrowCells { count, .. } => WORDS.print_narrow_cells(*count),
        Warning::SmallLabels { count } => WORDS.print_small_labels(*count),
        Warning::UnprintableNames { names } => WORDS.print_unprintable_names(&names.join(", ")),
        Warning::NarrowMargin { least } => WORDS.print_narrow_margin(&least.to_string()),
        Warning::LongCodes { count } => WORDS.print_long_codes(*count),
        Warning::UnprintedSize => WORDS.print_unprinted_size().into(),
        &Warning::UnprintedLength { pages, least, .. } if pages < least => {
            WORDS.print_too_short(pages, least)
        }
        &Warning::UnprintedLength { pages, most, .. } => WORDS.print_too_long(pages, most),
        Warning::SmallType { .. } => WORDS.print_small_type().into(),
        Warning::ThinWalls => WORDS.print_thin_walls().into(),
        _ => return None,
    })
}

/// None if there are no items.
pub fn listed(items: &[String]) -> Option<String> {
    let shown = Vec::from_iter(items.iter().take(MOST_LISTED).map(|item| format!("{item:.60}")));
    match items.len() - shown.len() {
        _ if items.is_empty() => None,
        0 => Some(shown.join(", ")),
        more => Some(WORDS.print_and_more(&shown.join(", "), more)),
    }
}
