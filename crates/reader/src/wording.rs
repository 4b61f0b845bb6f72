//! A reader's complaint, in the page's own terms.

use hedgerow_formats::{Advice, InputFormat, ReadError, ReadErrorKind};

/// What follows one of these is a parser's wording, which is of no use to a player.
const BEFORE_DETAIL: [&str; 2] = ["not sound XML", "not a Hedgerow maze"];

pub fn complaint(error: &ReadError) -> String {
    let mut cause = error.cause();
    if let Some(end) = BEFORE_DETAIL.iter().find_map(|words| Some(cause.find(words)? + words.len()))
    {
        cause.truncate(end);
    }
    let advice = match (error.advice(), error.kind()) {
        (Some(Advice::Pixels), _) => "Tap the start, and then the goal",
        (Some(Advice::Start | Advice::Goal | Advice::StartAndGoal), _) => {
            "Mark one start with S and the goal with E, and open it again"
        }
        (Some(Advice::WallSymbols(_)), _) => {
            "Use # for every wall and a space for floor, and open it again"
        }
        (Some(Advice::WallTiles), _) => {
            "Embed the tile sets, give the walls the class “wall”, and open it again"
        }
        (Some(Advice::Format(InputFormat::Pixels)), _) => "Try again from nearer, in an even light",
        (_, ReadErrorKind::TooLarge) => "Open a smaller one",
        (_, ReadErrorKind::Unrecognised) => "Try another file",
        _ => "Mend it, or try another file",
    };
    format!("{cause}. {advice}.")
}
