//! One player finds the way out against the clock: by day or torchlight, before a door shuts or a
//! rival gets there.

mod commentary;
mod conclusion;
mod review;
mod rival;
mod state;

use std::rc::Rc;

use self::state::Walk;
use super::common::{Approach, Bill, Game, Kind, Manner, Start};
use crate::error::Error;
use crate::rules::contest::Contest;
use crate::rules::course::Course;
use crate::rules::occasion::Rules;

pub(super) struct Walks;

impl Kind for Walks {
    fn claims(&self, _: Bill) -> bool {
        true
    }

    fn manner(&self) -> Manner {
        Manner::PLAIN
    }

    fn admit(&self, _: &Course, rules: Rules) -> Result<Rules, Error> {
        Ok(rules)
    }

    fn begin(
        &self,
        course: &Rc<Course>,
        start: &Start,
        approach: Approach,
    ) -> Result<(Box<dyn Game>, Contest), Error> {
        let (walk, terms) = (Walk::new(start, approach), start.rules.terms);
        let door = terms.door.map(|door| door.ticks().unwrap_or(walk.first_par.limit()));
        let contest = Contest::alone(course, terms.sight).counted_in(walk.rival.is_some());
        Ok((Box::new(walk), contest.with_door(door)))
    }
}
