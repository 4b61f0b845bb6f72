//! Gather the berries and get out, while foxes hunt. Any number of seats share the lives and the score.

mod commentary;
mod conclusion;
mod fox;
mod hunt;
mod orchard;
mod state;

use std::rc::Rc;

use hedgerow_words::Words;

use self::hunt::Hunt;
use self::state::{Chase, Series, best_score};
use super::common::{Approach, Bill, Game, Kind, Manner, Start, check_company};
use crate::error::Error;
use crate::profile::{Records, SavedGame};
use crate::rules::contest::Contest;
use crate::rules::course::Course;
use crate::rules::occasion::Rules;
use crate::rules::pack::Pack;
use crate::rules::run::Run;
use crate::rules::terms::{Door, Sight, Terms};

pub(super) struct Chases;

impl Kind for Chases {
    fn claims(&self, bill: Bill) -> bool {
        bill.terms.pack.is_some()
    }

    fn manner(&self) -> Manner {
        Manner { has_a_solution: false, is_hurried: true, room: Some([35, 21]), ..Manner::PLAIN }
    }

    /// The dark has one torch, and foxes know no par.
    fn admit(&self, course: &Course, rules: Rules) -> Result<Rules, Error> {
        let Terms { sight, door, pack, seats, .. } = rules.terms;
        check_company(course, rules.terms)?;
        let (terms, door) =
            (Terms { pack, seats, ..Terms::default() }, door.filter(|&it| it != Door::FromPar));
        Ok(rules.on(if seats > 1 { terms } else { Terms { sight, door, ..terms } }))
    }

    /// A board with things is played as it was drawn.
    fn lay_out(&self, course: &Rc<Course>) -> Result<Rc<Course>, Error> {
        match course.has_things() {
            true => Ok(course.clone()),
            false => Ok(Rc::new(course.laid_out(orchard::orchard(course.maze())?)?)),
        }
    }

    fn begin(
        &self,
        course: &Rc<Course>,
        start: &Start,
        _: Approach,
    ) -> Result<(Box<dyn Game>, Contest), Error> {
        let (terms, maze) = (start.rules.terms, course.maze());
        let beside = maze.grid().passages(maze.start()).filter(|&cell| !maze.is_goal(cell));
        let cells = [maze.start()].into_iter().chain(beside).chain(std::iter::repeat(maze.start()));
        let starts: Vec<_> =
            cells.take(terms.seats).map(|it| course.board().start_on(it)).collect();
        let contest = Contest::new(course, &starts, terms.sight);
        let hunt = Hunt::new(&contest, terms.pack.unwrap_or(Pack::FIRST));
        let chase = Chase { hunt, series: Series::of(start.rules, &start.standing) };
        Ok((Box::new(chase), contest.with_door(terms.door.and_then(Door::ticks))))
    }

    fn survives(&self, course: &Rc<Course>, run: &Run) -> bool {
        let mut contest = Contest::alone(course, Sight::Daylight);
        let mut hunt = Hunt::new(&contest, run.terms.pack.unwrap_or(Pack::FIRST));
        contest.replay(&mut hunt, &run.log, 0).is_ok() && contest.is_won()
    }

    fn best_score(&self, terms: Terms, records: &Records) -> Option<u32> {
        best_score(terms, records)
    }

    fn name(&self, saved: &SavedGame, words: Words) -> Option<String> {
        Some(words.chase_title(Series::of(saved.rules, &saved.standing)?.round))
    }
}
