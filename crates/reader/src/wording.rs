//! A reader's complaint, in the page's own terms.

use hedgerow_formats::{Advice, Cause, PictureCause, ReadError, ReadErrorKind};
use hedgerow_words::Words;

pub fn complaint(error: &ReadError, words: Words) -> String {
    let advice = match (error.advice(), error.kind()) {
        (Some(Advice::Pixels), _) => words.reader_tap_ends(),
        (Some(Advice::Start | Advice::Goal | Advice::StartAndGoal), _) => words.reader_mark_ends(),
        (Some(Advice::WallSymbols(_)), _) => words.reader_mark_walls(),
        (Some(Advice::Legend(_)), _) => words.reader_use_plain_symbols(),
        (Some(Advice::WallTiles), _) => words.reader_class_walls(),
        (Some(Advice::PixelATile), _) => words.reader_come_nearer(),
        (_, ReadErrorKind::TooLarge) => words.reader_open_smaller(),
        (_, ReadErrorKind::Unrecognised) => words.reader_try_another(),
        // Nobody mends a picture by hand.
        _ if matches!(error.reason(), Cause::Picture(PictureCause::Undecodable)) => {
            words.reader_try_another()
        }
        _ => words.reader_mend(),
    };
    words.reader_complaint(&error.summary(words), advice)
}
