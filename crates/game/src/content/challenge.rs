//! A maze as it comes from outside: from a link, a file or the command line.

use std::rc::Rc;

use hedgerow_maze::puzzle::Board;
use hedgerow_maze::{Cell, Recipe};

use crate::content::adventure::Stage;
use crate::content::daily::date_of;
use crate::content::journey::Level;
use crate::content::link::Link;
use crate::error::Error;
use crate::games::contest::Hunt;
use crate::input::device::Device;
use crate::rules::course::{Course, Move};
use crate::rules::occasion::{Occasion, Rules};
use crate::rules::run::Run;
use crate::rules::terms::{Mode, Rival, Terms};

/// A course, and perhaps somebody's run that finishes it, and the terms that it came with.
#[derive(Clone, Debug)]
pub struct Challenge {
    pub(crate) course: Rc<Course>,
    pub(crate) guest: Option<Run>,
    terms: Option<Terms>,
}

impl Challenge {
    pub fn new(board: impl Into<Board>) -> Result<Self, Error> {
        Ok(Self::of(Rc::new(Course::new(board)?)))
    }

    pub(crate) fn of(course: Rc<Course>) -> Self {
        Self { course, guest: None, terms: None }
    }

    /// A maze that is too large for the device is refused before it is carved.
    pub(crate) fn from_code(code: &str, device: Device) -> Result<Self, Error> {
        if let Some(recipe) = Recipe::from_code(code)? {
            device.check_size(recipe.width, recipe.height)?;
        }
        let board = Board::from_code(code)?;
        device.check_size(board.maze().grid().width(), board.maze().grid().height())?;
        Self::new(board)
    }

    /// Adds what follows the code in a link.
    pub fn with_link(self, link: &Link) -> Result<Self, Error> {
        let terms = link.terms.as_deref().map(str::parse).transpose()?;
        Self { terms, ..self }.with_run(link.run.as_deref())
    }

    pub(crate) fn with_run(self, run: Option<&str>) -> Result<Self, Error> {
        match run {
            Some(run) => Run::decode(run, &self.course).and_then(|run| self.with_guest(run)),
            None => Ok(self),
        }
    }

    pub fn is_puzzle(&self) -> bool {
        self.course.is_puzzle()
    }

    /// Says why it cannot be played on these terms.
    pub fn check(&self, terms: Terms) -> Result<(), Error> {
        self.course.check(terms)
    }

    /// A race against a bot that walked these cells, from the start on. It stops at the first goal.
    pub fn against_bot(self, route: &[Cell]) -> Result<Self, Error> {
        let terms = Terms::race(Rival::Bot);
        let mut run = Run::new(&self.course, terms, None);
        for &cell in route.iter().skip(1) {
            let step = run.extend(&self.course, 0, Move::To(cell));
            if step.ok_or(Error::RunThroughWall(run.moves() + 1))?.state.is_home() {
                break;
            }
        }
        Self { terms: Some(terms), ..self }.with_guest(run)
    }

    fn with_guest(self, run: Run) -> Result<Self, Error> {
        match run.state().is_home() && Hunt::after(&self.course, &run).is_none_or(|it| it.is_won())
        {
            true => Ok(Self { guest: Some(run), ..self }),
            false => Err(Error::UnfinishedRun),
        }
    }

    /// The terms that were named, or else the run's, or else the maze's own. A level or a stage
    /// counts only if `is_open` says so.
    pub(crate) fn rules(&self, is_open: impl Fn(Occasion) -> bool) -> Rules {
        let recipe = self.course.maze().recipe().filter(|_| !self.is_puzzle());
        let stage = self.course.code().and_then(Stage::with_code).map(Stage::rules);
        let own = match stage.or_else(|| Some(Level::of(recipe?)?.rules())) {
            Some(rules) if is_open(rules.occasion) => rules,
            Some(rules) => rules.terms.into(),
            None => recipe.and_then(date_of).map_or_else(Rules::default, Rules::daily),
        };
        let of_run = self.guest.as_ref().map(|run| run.terms.without_bot());
        // Version 1 of a run does not say who its rival was, and a level does.
        let is_vague =
            |terms: &Terms| *terms == Mode::Race.into() && own.terms.mode() == Mode::Race;
        let terms = self.terms.or(of_run.filter(|terms| !is_vague(terms))).unwrap_or(own.terms);
        let rules = own.on(if self.guest.is_some() { terms } else { terms.without_bot() });
        if self.course.is_puzzle() { rules.for_a_puzzle() } else { rules }
    }

    /// The link that opens this challenge on these terms, for anybody.
    pub(crate) fn link(&self, terms: Terms) -> Option<Link> {
        let implied = Self { terms: None, ..self.clone() }.rules(|_| false).terms;
        let is_implied = terms == implied && (self.guest.is_some() || terms == Terms::default());
        Some(Link {
            code: self.course.code()?.to_owned(),
            run: self.guest.as_ref().map(|run| run.encode(&self.course)),
            terms: (!is_implied).then(|| terms.to_string()),
        })
    }

    pub(crate) fn without_guest(&self) -> Self {
        Self { guest: None, ..self.clone() }
    }
}
