//! A maze as it comes from outside: from a link, a file or the command line.

use std::rc::Rc;

use hedgerow_maze::puzzle::Board;
use hedgerow_maze::{Cell, Recipe};

use crate::content::adventure::Stage;
use crate::content::daily::date_of;
use crate::content::dare::Dare;
use crate::content::journey::Level;
use crate::content::link::Link;
use crate::error::Error;
use crate::input::device::Device;
use crate::rules::course::{Course, Move};
use crate::rules::log::{Act, Entry};
use crate::rules::occasion::{Occasion, Rules};
use crate::rules::run::{Ghost, Run};
use crate::rules::terms::{Mode, Rival, Terms};
use crate::rules::track::Track;

/// A course, and perhaps somebody's run that finishes it, and the terms that it came with.
#[derive(Clone, Debug)]
pub struct Challenge {
    pub(crate) course: Rc<Course>,
    pub(crate) guest: Option<Rc<Ghost>>,
    pub(crate) terms: Option<Terms>,
    /// A friend's score, which comes with no run.
    pub(crate) dare: Option<Dare>,
}

impl Challenge {
    pub fn new(board: impl Into<Board>) -> Result<Self, Error> {
        Ok(Self::of(Rc::new(Course::new(board)?)))
    }

    pub(crate) fn of(course: Rc<Course>) -> Self {
        Self { course, guest: None, terms: None, dare: None }
    }

    /// A maze that is too large for the device is refused before it is carved.
    pub(crate) fn of_a_maze(code: &str, device: Device) -> Result<Self, Error> {
        if let Some(recipe) = Recipe::from_code(code)? {
            device.check_size(recipe.width, recipe.height)?;
        }
        Self::on(device, Board::from_code(code)?)
    }

    /// Refuses a board that is too large for the device.
    pub fn on(device: Device, board: Board) -> Result<Self, Error> {
        device.check_size(board.maze().grid().width(), board.maze().grid().height())?;
        Self::new(board)
    }

    pub fn has_things(&self) -> bool {
        self.course.has_things()
    }

    /// A race against a bot that walked these cells, from the start on. It stops at the first goal.
    pub fn against_bot(self, route: &[Cell]) -> Result<Self, Error> {
        let (terms, course) = (Terms::race(Rival::Bot), &self.course);
        let (mut run, mut track) = (Run { terms, ..Run::default() }, Track::new(course.start()));
        for &cell in route.iter().skip(1) {
            let act = Act::of(Move::To(cell), course.grid(), track.state.cell());
            let act = act.filter(|&act| track.act(course, 0, act).is_some());
            let act = act.ok_or(Error::RunThroughWall(run.log.len() + 1))?;
            run.log.push(Entry { tick: 0, seat: 0, act });
            if track.state.is_home() {
                break;
            }
        }
        if !track.state.is_home() {
            return Err(Error::UnfinishedRun);
        }
        let guest = Some(Rc::new(Ghost { code: run.encode(course), run, track }));
        Ok(Self { terms: Some(terms), guest, ..self })
    }

    /// The terms that were named, or else the run's, or else the maze's own. A level or a stage
    /// counts only if `is_open` says so.
    pub(crate) fn rules(&self, is_open: impl Fn(Occasion) -> bool) -> Rules {
        let recipe = self.course.maze().recipe().filter(|_| !self.has_things());
        let stage = self.course.code().and_then(Stage::with_code).map(Stage::rules);
        let own = match stage.or_else(|| Some(Level::of(recipe?)?.rules())) {
            Some(rules) if is_open(rules.occasion) => rules,
            Some(rules) => rules.terms.into(),
            None => recipe.and_then(date_of).map_or_else(Rules::default, Rules::daily),
        };
        let of_run = self.guest.as_ref().map(|ghost| ghost.run.terms.without_bot());
        // Version 1 of a run does not say who its rival was, and a level does.
        let is_vague =
            |terms: &Terms| *terms == Mode::Race.into() && own.terms.mode() == Mode::Race;
        let terms = self.terms.or(of_run.filter(|terms| !is_vague(terms))).unwrap_or(own.terms);
        own.on(if self.guest.is_some() { terms } else { terms.without_bot() })
    }

    /// The link that opens this challenge on these terms, for anybody.
    pub(crate) fn link(&self, terms: Terms) -> Option<Link> {
        let implied = Self { terms: None, ..self.clone() }.rules(|_| false).terms;
        let is_implied = terms == implied && (self.guest.is_some() || terms == Terms::default());
        let words = (!is_implied).then(|| terms.to_string()).into_iter();
        let words = Vec::from_iter(words.chain(self.dare.map(|dare| dare.to_string())));
        Some(Link {
            code: self.course.code()?.to_owned(),
            run: self.guest.as_ref().map(|ghost| ghost.code.clone()),
            terms: (!words.is_empty()).then(|| words.join(".")),
        })
    }

    pub(crate) fn without_guest(&self) -> Self {
        Self { guest: None, ..self.clone() }
    }
}
