//! One player, a board with things, and no clock. It is scored by moves, and has undo and hints.

mod commentary;
mod conclusion;
mod controls;
mod hint;
mod review;
mod state;

use std::rc::Rc;

use hedgerow_maze::puzzle::Board;
use hedgerow_music::Track;
use hedgerow_words::Words;

use self::state::Puzzle;
use super::common::{Approach, Bill, Game, Kind, Manner, Start};
use crate::content::puzzles;
use crate::error::Error;
use crate::profile::SavedGame;
use crate::rules::contest::Contest;
use crate::rules::course::Course;
use crate::rules::occasion::{Occasion, Rules};
use crate::rules::terms::Terms;

pub(super) struct Puzzles;

impl Kind for Puzzles {
    fn claims(&self, bill: Bill) -> bool {
        bill.has_things
    }

    fn manner(&self) -> Manner {
        Manner { has_a_clock: false, music: Some(Track::Puzzle), ..Manner::PLAIN }
    }

    fn admit(&self, _: &Course, Rules { terms, occasion }: Rules) -> Result<Rules, Error> {
        let counts = matches!(occasion, Occasion::Stage(_) | Occasion::DailyPuzzle(_));
        Ok(Rules {
            terms: Terms { sight: terms.sight, ..Terms::default() },
            occasion: if counts { occasion } else { Occasion::Free },
        })
    }

    fn begin(
        &self,
        course: &Rc<Course>,
        start: &Start,
        _: Approach,
    ) -> Result<(Box<dyn Game>, Contest), Error> {
        Ok((Box::new(Puzzle::default()), Contest::alone(course, start.rules.terms.sight)))
    }

    fn name(&self, saved: &SavedGame, words: Words) -> Option<String> {
        (saved.rules.occasion == Occasion::Free).then(|| puzzles::title(None, words))
    }

    fn origin(&self, saved: &SavedGame, words: Words) -> Option<String> {
        Some(puzzles::title(Board::from_code(&saved.code).ok()?.mix(), words))
    }
}
