//! Every game there is, and the one place that tells which of them is asked for.

use std::rc::Rc;

use hedgerow_maze::puzzle::Board;
use hedgerow_maze::{Recipe, Shape};

use super::common::{Bill, Kind};
use super::{chase, delve, duel, puzzle, walk};
use crate::content::challenge::Challenge;
use crate::content::dare::Dare;
use crate::content::link::Link;
use crate::content::room::Room;
use crate::error::Error;
use crate::input::device::Device;
use crate::profile::SavedGame;
use crate::rules::course::Course;
use crate::rules::run::{Ghost, Run};
use crate::rules::terms::Terms;
use crate::rules::track::Track;
use crate::world::World;

/// The first to claim a bill plays it, and the last claims any.
pub(crate) const GAMES: &[&dyn Kind] =
    &[&delve::Delves, &chase::Chases, &duel::Duels, &puzzle::Puzzles, &walk::Walks];

fn claimant(bill: Bill) -> &'static dyn Kind {
    GAMES.iter().copied().find(|kind| kind.claims(bill)).unwrap_or(&walk::Walks)
}

pub(crate) fn of(course: &Course, terms: Terms) -> &'static dyn Kind {
    claimant(Bill { code: course.code(), has_things: course.has_things(), terms })
}

/// The game that is played on these terms, in a maze that is made for it.
pub(crate) fn on(terms: Terms) -> &'static dyn Kind {
    claimant(Bill { code: None, has_things: false, terms })
}

/// It carves no maze, so a whole shelf can be listed in a frame.
pub(crate) fn of_saved(saved: &SavedGame) -> &'static dyn Kind {
    let has_things = matches!(Recipe::from_code(&saved.code), Ok(None))
        && Board::from_code(&saved.code).is_ok_and(|board| !board.things().is_empty());
    claimant(Bill { code: Some(&saved.code), has_things, terms: saved.rules.terms })
}

/// The part of a room that a maze on these terms should fill, if they call for a maze of their own.
pub fn room_for(terms: Terms, room: Room) -> Option<Room> {
    let [longer, shorter] = on(terms).manner().room?;
    let (columns, rows) =
        if room.columns >= room.rows { (longer, shorter) } else { (shorter, longer) };
    Some(Room { columns: room.columns.min(columns), rows: room.rows.min(rows) })
}

/// A maze for a player who asked only to play on these terms.
pub(crate) fn recipe_for(terms: Terms, world: &World) -> Recipe {
    let Some(room) = room_for(terms, world.room) else { return world.usual_recipe() };
    let room = if wants_small_maze(terms, world) { Room::INSIDE } else { room };
    let (width, height) = room.fit(Shape::Square);
    Recipe::new(Shape::Square, width, height)
}

/// A game with a room of its own is no harder by ear, and several players are never inside.
pub(crate) fn wants_small_maze(terms: Terms, world: &World) -> bool {
    match room_for(terms, world.room) {
        Some(_) => world.is_inside() && terms.seats == 1,
        None => world.wants_small_mazes(),
    }
}

/// Reads a run, and makes sure by the rules of its own game that it finishes the course.
pub(crate) fn ghost(text: &str, course: &Rc<Course>) -> Result<Ghost, Error> {
    let terms = Run::terms_in(text)?;
    let (kind, course) = (of(course, terms), Challenge::of(course.clone()).course_on(terms)?);
    let run = Run::decode(text, &course)?;
    let track = Track::of(&course, &run.log).filter(|track| track.state.is_home());
    match track.filter(|_| kind.survives(&course, &run)) {
        Some(track) => Ok(Ghost { code: run.encode(&course), run, track }),
        None => Err(Error::UnfinishedRun),
    }
}

impl Challenge {
    /// What a code names, if it is a game's own and no maze's.
    pub fn of_a_game(code: &str) -> Option<Result<Self, Error>> {
        let course = GAMES.iter().find_map(|kind| kind.course_named(code))?;
        Some(course.map(|course| Self::of(Rc::new(course))))
    }

    pub(crate) fn from_code(code: &str, device: Device) -> Result<Self, Error> {
        Self::of_a_game(code).unwrap_or_else(|| Self::of_a_maze(code, device))
    }

    /// Adds what follows the code in a link.
    pub fn with_link(self, link: &Link) -> Result<Self, Error> {
        let mut words = Vec::from_iter(link.terms.iter().flat_map(|it| it.split('.')));
        let dare = words.last().copied().and_then(Dare::parse);
        words.truncate(words.len() - usize::from(dare.is_some()));
        let terms = (!words.is_empty()).then(|| words.join(".").parse()).transpose()?;
        Self { terms, dare, ..self }.with_run(link.run.as_deref())
    }

    pub(crate) fn with_run(self, run: Option<&str>) -> Result<Self, Error> {
        Ok(Self {
            guest: run.map(|run| ghost(run, &self.course).map(Rc::new)).transpose()?,
            ..self
        })
    }

    /// The course that a run on these terms is made in.
    pub fn course_on(&self, terms: Terms) -> Result<Rc<Course>, Error> {
        self.check(terms)?;
        of(&self.course, terms).lay_out(&self.course)
    }

    /// Says why it cannot be played on these terms.
    pub fn check(&self, terms: Terms) -> Result<(), Error> {
        of(&self.course, terms).admit(&self.course, terms.into()).map(drop)
    }
}
