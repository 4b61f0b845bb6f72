//! Errors and warnings, worded for the page's controls.

use std::fmt::Display;

use hedgerow_formats::book::{BookError, ClassError, WordsError};
use hedgerow_formats::{Cause, PictureCause, ReadError, ReadErrorKind, Warning, WriteError};
use hedgerow_maze::Requirement;
use hedgerow_words::Words;
use wasm_bindgen::JsValue;

const MOST_LISTED: usize = 20;

/// The page's language, which is the only one that this module has learnt.
pub fn words() -> Words {
    Words::first_known()
}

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
            WriteError::MissingGlyph(letter) => words().print_no_font(&letter.to_string()),
            WriteError::NotOneLine(_) => words().print_not_one_line().into(),
            WriteError::LongLine { most } => words().print_long_line(most),
            WriteError::Maze(error) => return error.into(),
            other => unforeseen(other),
        })
    }
}

impl From<hedgerow_maze::Error> for Complaint {
    fn from(error: hedgerow_maze::Error) -> Self {
        Self(match error {
            hedgerow_maze::Error::EmptyOutline => words().print_no_word().into(),
            hedgerow_maze::Error::BadOption { broken: Requirement::BridgeShape, .. } => {
                words().print_bridges_need_squares().into()
            }
            hedgerow_maze::Error::BadOption { broken: Requirement::CubeOutline, .. } => {
                words().print_cube_has_no_outline().into()
            }
            hedgerow_maze::Error::MissingGlyph(letter) if words() != Words::ENGLISH => {
                words().explain_missing_letter(&letter.to_string())
            }
            error @ hedgerow_maze::Error::TooLarge { .. } => {
                words().print_failed(&words().exactly_or(error, words().library_too_large()))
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
    words().print_failed(&words().exactly_or(cause, words().library_choices()))
}

fn of_picture(error: &ReadError) -> String {
    match (error.reason(), error.kind()) {
        (Cause::Picture(PictureCause::Undecodable), _) => words().print_damaged_picture().into(),
        // Each of these names its own cure.
        (Cause::Outline(cause), _) => words().print_no_outline(&cause.to_string()),
        (_, ReadErrorKind::TooLarge) => words().print_large_picture(&error.summary(words())),
        _ => words().print_not_a_picture().into(),
    }
}

fn of_book(error: &BookError) -> String {
    match *error {
        BookError::BadPaper(_) => words().print_bad_paper().into(),
        BookError::PageSide { least, most } => words().print_page_side(least, most),
        BookError::Margin => words().print_wide_margin().into(),
        BookError::CopyrightLines { most } => words().print_copyright_lines(most),
        BookError::BadWords { line, ref fault } => match fault {
            WordsError::NoKey | WordsError::Unfit => words().print_bad_phrase(line),
            WordsError::NoSuchPhrase { key, keys } => {
                words().print_no_such_phrase(line, key, &keys.join(", "))
            }
            WordsError::NoSuchBlank { blank, english, .. } => {
                words().print_no_such_blank(line, blank, english)
            }
        },
        BookError::TooManyPages { pages, limit } => words().print_too_many_pages(pages, limit),
        BookError::TooManyCells { .. } => words().print_too_many_cells().into(),
        BookError::NoRoom(_) | BookError::NoRoomForRule => words().print_no_room().into(),
        BookError::NoWay => words().print_no_way().into(),
        BookError::TooFewMazes(count) => words().print_too_few_mazes(count),
        BookError::UnsuitedShape { shape, .. } => {
            words().print_unsuited_shape(&words().print_shape(shape.name()))
        }
        BookError::LessonWithBridges => words().print_lesson_with_bridges().into(),
        BookError::NoClass => words().print_no_class().into(),
        BookError::BadSpelling { most, .. } => words().print_bad_spelling(most),
        BookError::BadStep { most } => words().print_bad_step(most),
        BookError::BadTables { last, .. } => words().print_bad_tables(last),
        BookError::BadRange { least, most, .. } => words().print_bad_range(least, most),
        BookError::NoRoomForLesson => words().print_no_room_for_lesson().into(),
        BookError::WallsTooWide { .. } => words().print_wide_walls().into(),
        BookError::Errands { most } => words().print_errand_count(most),
        BookError::NoSuchFile(ref name) => words().print_no_such_file(&format!("{name:.60}")),
        BookError::BadPicture { ref fault, .. } => of_picture(fault),
        BookError::BadFont(_) => words().print_not_a_font().into(),
        BookError::NotSaved => words().print_not_saved().into(),
        BookError::DamagedSave | BookError::BadDescription(_) | BookError::NoSuchTheme(_) => {
            words().print_damaged_save().into()
        }
        BookError::NewerSave(_) => words().print_newer_save().into(),
        BookError::LargeSave { limit } => words().print_large_save(limit),
        _ => unforeseen(error),
    }
}

pub fn of_class(error: &ClassError) -> String {
    match *error {
        ClassError::NotText => words().print_not_text().into(),
        ClassError::TooManyBytes { limit } => words().print_file_too_large(limit >> 20),
        ClassError::TooManyPupils { limit } => words().print_too_many_names(limit),
        ClassError::TooManyColumns { limit } => words().print_too_many_columns(limit),
        ClassError::NoNames => words().print_no_names().into(),
        ClassError::OpenQuote(line) => words().print_open_quote(line),
        ClassError::TooManyCells(line) => words().print_wide_row(line),
        ClassError::SecondTable(line) => words().print_second_table(line),
        ClassError::Nameless(line) => words().print_nameless(line),
        ClassError::NotAName { line, ref text } => {
            words().print_not_a_name(line, &format!("{text:.40}"))
        }
        ClassError::UnclearNames => words().print_unclear_names().into(),
        ClassError::UnclearGroups => words().print_unclear_groups().into(),
        ClassError::NoSuchColumn(_)
        | ClassError::BadDifficulty { .. }
        | ClassError::UnrankedGroups(_) => unforeseen(error),
    }
}

/// None for what needs no remark here.
pub fn of_warning(warning: &Warning) -> Option<String> {
    Some(match warning {
        Warning::NarrowCells { count, .. } => words().print_narrow_cells(*count),
        Warning::SmallLabels { count } => words().print_small_labels(*count),
        Warning::UnprintableNames { names } => words().print_unprintable_names(&names.join(", ")),
        Warning::NarrowMargin { least } => {
            words().print_narrow_margin(&words().decimal(&least.to_string()))
        }
        Warning::LongCodes { count } => words().print_long_codes(*count),
        Warning::UnprintedSize => words().print_unprinted_size().into(),
        &Warning::UnprintedLength { pages, least, .. } if pages < least => {
            words().print_too_short(pages, least)
        }
        &Warning::UnprintedLength { pages, most, .. } => words().print_too_long(pages, most),
        Warning::SmallType { .. } => words().print_small_type().into(),
        Warning::ThinWalls => words().print_thin_walls().into(),
        _ => return None,
    })
}

/// None if there are no items.
pub fn listed(items: &[String]) -> Option<String> {
    let shown = Vec::from_iter(items.iter().take(MOST_LISTED).map(|item| format!("{item:.60}")));
    match items.len() - shown.len() {
        _ if items.is_empty() => None,
        0 => Some(shown.join(", ")),
        more => Some(words().print_and_more(&shown.join(", "), more)),
    }
}
