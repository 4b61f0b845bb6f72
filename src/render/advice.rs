//! What to do about a writer's error or a book's warning, in the command line's flags.

use hedgerow_formats::book::BookError;
use hedgerow_formats::{Limit, Warning, WriteError};

pub fn on_error(error: &WriteError) -> Option<&'static str> {
    Some(match error {
        WriteError::TooLarge { limit, .. } => match limit {
            Limit::DrawnCells => "a PNG with --cell-size 1, text and hrm take any size",
            Limit::PngPixels | Limit::PngSide => {
                "lower --cell-size; at 1, squares and tiles may be of any size"
            }
            Limit::PdfSide => "lower --cell-size, or leave it out to fit the paper",
            _ => "choose a smaller size",
        },
        WriteError::CellSize { .. } | WriteError::CellsTooSmall => "change --cell-size",
        WriteError::WallWidth { .. } => "change --wall-width",
        WriteError::WallsTooWide { .. } => "lower --wall-width or raise --cell-size",
        WriteError::NoRoomInPixels => {
            "they need a --cell-size of 2 or more, and a maze small enough to draw"
        }
        WriteError::MissingGlyph(_) => "install one that does, or name one with --font",
        WriteError::Book(error) => return on_book(error),
        _ => return None,
    })
}

fn on_book(error: &BookError) -> Option<&'static str> {
    Some(match error {
        BookError::PageSide { .. } => {
            "a --paper with no unit is in inches, so give millimetres as 170x240mm"
        }
        BookError::Margin => "change --margin",
        BookError::MazesPerPage => "change --per-page",
        BookError::AnswersPerPage { .. } => "change --answers-per-page",
        BookError::BadLink => "change --link",
        BookError::TooManyPages { .. } => "lower --count or raise --per-page",
        BookError::TooManyCells { .. } => "lower --size or --count",
        BookError::NoRoom(_) | BookError::NoRoomForRule => {
            "use a larger --paper, a smaller --margin or fewer on a page"
        }
        BookError::TooFewMazes(_) => "raise --size or lower --count",
        BookError::UnsuitedShape { .. } => "every kind can be made with --shape square",
        BookError::NoClass => "give one with --names",
        BookError::NoSuchMaze => "--shuffle takes the numbers that are printed over the mazes",
        BookError::LessonWithBridges => {
            "leave out --bridges, or add --puzzle none for a mixed book"
        }
        BookError::LessonWithLoops => "leave out --loops",
        BookError::WallWidth { .. } => "change --wall-width",
        BookError::WallsTooWide { .. } => "lower --wall-width or --difficulty",
        BookError::NotSaved => {
            "give the file from Save in the print shop, or describe the book with options"
        }
        BookError::DamagedSave => "save it again from the print shop",
        BookError::NewerSave(_) => "upgrade to open it",
        BookError::NoRoomForLesson => "raise --size, or leave it and --algorithm out",
        _ => return None,
    })
}

pub fn on_warning(warning: &Warning) -> Option<&'static str> {
    Some(match warning {
        Warning::NarrowCells { .. } => {
            "lower --per-page, --difficulty or --size, or shorten any --text"
        }
        Warning::LongCodes { .. } => "add --hide code, or use a built-in outline",
        Warning::LongLinks { .. } => "use a shorter --link or a smaller --mask",
        Warning::UnprintableNames { .. } => "install a font that has them, or name one with --font",
        Warning::SmallLabels { .. } => "lower --per-page or --difficulty",
        Warning::UnprintedSize => {
            "choose a --paper such as 6x9 or 8.5x11, unless another printer takes this"
        }
        Warning::UnprintedLength { pages, least, .. } if pages < least => {
            "raise --count, unless it is not for KDP"
        }
        Warning::UnprintedLength { .. } => "lower --count or raise --per-page",
        Warning::SmallType { .. } => {
            "put fewer on a page, lower --difficulty or shorten any long line"
        }
        Warning::ThinWalls => "raise --wall-width",
        Warning::NarrowMargin { .. } => "raise --margin",
        _ => return None,
    })
}
