//! A game as it is known before it is played.

use std::rc::Rc;

use hedgerow_maze::Shape;
use hedgerow_words::Words;

use super::game::Game;
use super::manner::Manner;
use super::start::{Approach, Start};
use crate::error::{Error, Unsuited};
use crate::profile::{Records, SavedGame};
use crate::rules::contest::Contest;
use crate::rules::course::Course;
use crate::rules::log::Entry;
use crate::rules::occasion::Rules;
use crate::rules::run::Run;
use crate::rules::terms::Terms;

/// Foxes search the whole maze at each fork, and two players share one screen.
const MOST_CELLS_FOR_COMPANY: usize = 2500;

/// What a link, a save or a menu asks for.
#[derive(Clone, Copy)]
pub(crate) struct Bill<'a> {
    pub code: Option<&'a str>,
    pub has_things: bool,
    pub terms: Terms,
}

pub(crate) trait Kind {
    fn claims(&self, bill: Bill) -> bool;

    fn manner(&self) -> Manner;

    /// The part of the rules that this game has a use for, or why it cannot be played here.
    fn admit(&self, course: &Course, rules: Rules) -> Result<Rules, Error>;

    /// The course that it makes of a maze. Runs depend on it, so it must never change.
    fn lay_out(&self, course: &Rc<Course>) -> Result<Rc<Course>, Error> {
        Ok(course.clone())
    }

    /// `course` has been laid out.
    fn begin(
        &self,
        course: &Rc<Course>,
        start: &Start,
        approach: Approach,
    ) -> Result<(Box<dyn Game>, Contest), Error>;

    /// Whether a lone run that reaches the exit also gets past whatever else the game holds.
    fn survives(&self, _: &Rc<Course>, _: &Run) -> bool {
        true
    }

    /// The player's record on these terms, if the game keeps a score and they have one.
    fn best_score(&self, _: Terms, _: &Records) -> Option<u32> {
        None
    }

    /// The log in a save that holds it in an older form than a run.
    fn older_log(&self, _: &SavedGame) -> Option<Vec<Entry>> {
        None
    }

    /// What to call an unfinished game, if its rules do not say.
    fn name(&self, _: &SavedGame, _: Words) -> Option<String> {
        None
    }

    /// What kind of maze that is in, if its code does not say.
    fn origin(&self, _: &SavedGame, _: Words) -> Option<String> {
        None
    }

    /// For a game that makes its own mazes: its label and its hint among the menu's games.
    fn billing(&self, _: Words) -> Option<[&'static str; 2]> {
        None
    }

    /// For the same: the code for a seed, and the course on which a code begins.
    fn code_for(&self, _seed: u64) -> Option<String> {
        None
    }

    fn course_named(&self, _code: &str) -> Option<Result<Course, Error>> {
        None
    }
}

/// Says why a course has no room for foxes, or for more players than one.
pub(crate) fn check_company(course: &Course, terms: Terms) -> Result<(), Error> {
    let (grid, is_shared) = (course.grid(), terms.seats > 1);
    Err(Error::Unsuited(match grid.shape() {
        Shape::Cube => Unsuited::Cube,
        _ if grid.cell_count() > MOST_CELLS_FOR_COMPANY => Unsuited::TooLarge,
        _ if course.is_turn_based() => Unsuited::TurnBased,
        _ if is_shared && course.has_things() => Unsuited::PuzzleForTwo,
        Shape::Hex | Shape::Circle if is_shared => Unsuited::SlantsForTwo,
        _ => return Ok(()),
    }))
}
