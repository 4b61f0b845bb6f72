//! Players race each other from equally far off, for the best of five.

mod layout;
mod state;
mod verdict;

use std::rc::Rc;

use hedgerow_words::Words;

use self::state::Duel;
use super::common::{Approach, Bill, Game, Kind, Manner, Start, check_company};
use crate::error::Error;
use crate::profile::SavedGame;
use crate::rules::contest::Contest;
use crate::rules::course::Course;
use crate::rules::occasion::Rules;
use crate::rules::terms::{Sight, Terms};

pub(super) struct Duels;

impl Kind for Duels {
    fn claims(&self, bill: Bill) -> bool {
        bill.terms.seats > 1
    }

    fn manner(&self) -> Manner {
        Manner { has_a_solution: false, room: Some([47, 29]), ..Manner::PLAIN }
    }

    fn admit(&self, course: &Course, Rules { terms, .. }: Rules) -> Result<Rules, Error> {
        check_company(course, terms)?;
        Ok(Terms { seats: terms.seats, ..Terms::default() }.into())
    }

    fn lay_out(&self, course: &Rc<Course>) -> Result<Rc<Course>, Error> {
        Ok(Rc::new(course.laid_out(layout::duel(course.maze())?.into())?))
    }

    fn begin(
        &self,
        course: &Rc<Course>,
        start: &Start,
        _: Approach,
    ) -> Result<(Box<dyn Game>, Contest), Error> {
        let (seats, ends) = (start.rules.terms.seats, layout::starts(course.maze()));
        let starts: Vec<_> = (0..seats).map(|it| course.board().start_on(ends[it % 2])).collect();
        let duel = Duel::new(seats, &start.standing);
        Ok((Box::new(duel), Contest::new(course, &starts, Sight::Daylight)))
    }

    fn name(&self, saved: &SavedGame, words: Words) -> Option<String> {
        Some(words.duel_title(saved.standing.rounds.saturating_add(1)))
    }
}
