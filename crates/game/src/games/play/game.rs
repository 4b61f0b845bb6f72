//! A contest, with what it counts towards and how it is being played.

mod setup;

use hedgerow_maze::Grid;
use hedgerow_words::Words;

use super::legs::Legs;
use super::lookout::Lookout;
use super::puzzling::{self, Advice, Puzzling};
use super::solution::Solution;
use crate::content::challenge::Challenge;
use crate::content::journey;
use crate::content::link::Link;
use crate::content::puzzles;
use crate::games::contest::{Contest, Ending, Seat};
use crate::games::expedition::Expedition;
use crate::profile::SavedGame;
use crate::rules::body::{Body, Gait};
use crate::rules::course::Course;
use crate::rules::occasion::{Occasion, Rules};
use crate::rules::par::Par;
use crate::rules::run::Run;
use crate::rules::terms::Rival;
use crate::rules::ticks::{TICKS_A_SECOND, stopwatch};
use crate::view::Eye;
use crate::words::counted;

/// For this long into a game, the one before it is still on offer.
const SECOND_THOUGHTS: u32 = 8 * TICKS_A_SECOND;

/// An unfinished game that the player may have meant to go on with instead.
#[derive(Clone, Debug)]
pub(crate) struct Earlier {
    pub game: SavedGame,
    /// Whether it was on screen a moment ago.
    pub is_slip: bool,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Earnings {
    pub stars: u8,
    /// The player's best before this game: ticks in a maze, moves in a puzzle, points in a chase.
    pub earlier_best: Option<u32>,
}

pub(crate) struct Game {
    pub challenge: Challenge,
    pub rules: Rules,
    /// What opens this game again.
    pub address: Option<String>,
    pub(super) earlier: Option<Earlier>,
    /// As it was last saved or taken up.
    pub(super) saved: Option<SavedGame>,
    /// Set once its ending has been dealt with.
    pub(super) earnings: Option<Earnings>,
    pub(super) is_helped: bool,
    /// Whether the player has been told that it is too large to save.
    pub(super) is_warned: bool,
    /// Whether the maze has never been seen from above in this game.
    pub(super) is_only_inside: bool,
    /// There is one while the view is from inside.
    pub(super) lookout: Option<Lookout>,
    pub(super) contest: Contest,
    /// If there is one, the contest is its present floor.
    expedition: Option<Expedition>,
    /// Whether the next direction is for the shears.
    pub(super) is_aiming: bool,
    pub(super) gait: Gait,
    /// By seat.
    pub(super) legs: [Legs; 2],
    /// The stars go by the strictest par of any gait that made a move.
    strictest_par: Par,
    own_best: Option<Run>,
    pub(super) solution: Option<Solution>,
    pub(super) puzzling: Puzzling,
    pub(super) shows_omens: bool,
    pub(super) scene: u64,
}

impl Game {
    pub fn course(&self) -> &Course {
        self.contest.course()
    }

    pub fn contest(&self) -> &Contest {
        &self.contest
    }

    pub fn expedition(&self) -> Option<&Expedition> {
        self.expedition.as_ref()
    }

    pub fn is_between_floors(&self) -> bool {
        self.expedition.as_ref().is_some_and(|it| it.is_between_floors(&self.contest))
    }

    pub fn is_aiming(&self) -> bool {
        self.is_aiming
    }

    /// Its maze's, or its expedition's.
    pub fn code(&self) -> Option<&str> {
        self.course().code().or(self.address.as_deref())
    }

    /// With those of an expedition's earlier floors.
    pub fn all_moves(&self) -> usize {
        self.moves() + self.expedition.as_ref().map_or(0, Expedition::moves)
    }

    pub fn all_ticks(&self) -> u32 {
        self.contest.ticks().saturating_add(self.expedition.as_ref().map_or(0, |it| it.ticks))
    }

    pub fn ending(&self) -> Option<Ending> {
        self.contest.ending()
    }

    pub fn earnings(&self) -> Earnings {
        self.earnings.unwrap_or_default()
    }

    pub fn moves(&self) -> usize {
        self.contest.player().run().moves()
    }

    pub fn par(&self) -> Par {
        self.strictest_par
    }

    pub fn is_helped(&self) -> bool {
        self.is_helped
    }

    pub fn saved(&self) -> Option<&SavedGame> {
        self.saved.as_ref()
    }

    pub fn solution(&self) -> Option<&Solution> {
        self.solution.as_ref()
    }

    pub fn hints(&self) -> u8 {
        self.puzzling.hints
    }

    pub fn advice(&self) -> Option<Advice> {
        self.puzzling.advice
    }

    pub fn is_in_motion(&self) -> bool {
        self.puzzling.motion.is_some() || self.lookout.as_ref().is_some_and(Lookout::is_turning)
    }

    pub fn eye(&self) -> Option<Eye<'_>> {
        self.lookout.as_ref().map(Lookout::eye)
    }

    pub fn is_only_inside(&self) -> bool {
        self.is_only_inside
    }

    pub fn gait(&self) -> Gait {
        self.gait
    }

    pub fn body(&self) -> Body {
        self.gait.body()
    }

    /// The maze as the ball meets it, if gates make that differ from the maze itself.
    pub fn ground(&self) -> Option<Grid> {
        self.course().has_things().then(|| puzzling::ground(self.course(), self.contest.state()))
    }

    pub fn title(&self, words: Words) -> String {
        match self.rules.occasion {
            _ if let Some(expedition) = &self.expedition => {
                format!("Floor {}: {}", expedition.floor(), expedition.danger.words().0)
            }
            Occasion::Puzzle => puzzles::title(self.course().board().genre(), words).to_owned(),
            _ => journey::title(self.rules, words),
        }
    }

    /// Whether it is a walker, and waiting for a press.
    pub fn is_walker_at_rest(&self) -> bool {
        self.gait.body() == Body::Walker && !self.legs[0].is_moving()
    }

    pub fn earlier(&self) -> Option<&Earlier> {
        let is_early = self.contest.ticks() < SECOND_THOUGHTS && self.ending().is_none();
        self.earlier.as_ref().filter(|_| is_early)
    }

    /// A friend's run from a link. A bot's is the rival instead.
    pub fn friend(&self) -> Option<&Run> {
        let terms = self.rules.terms;
        // Foxes and a second player each change the maze, and a run belongs to one layout.
        let is_alike =
            |run: &&Run| run.terms.pack.is_some() == terms.pack.is_some() && !terms.is_for_two;
        self.challenge.guest.as_ref().filter(is_alike).filter(|_| terms.rival != Some(Rival::Bot))
    }

    pub fn ghost(&self) -> Option<&Run> {
        self.friend().or(self.own_best.as_ref())
    }

    /// The player's run so far, as a code, or an expedition's journal.
    pub fn run_code(&self) -> String {
        if let Some(expedition) = &self.expedition {
            return expedition.journal(&self.contest);
        }
        let mut run = self.contest.player().run().clone();
        run.is_helped = self.is_helped;
        run.hints = self.hints();
        run.is_inside = self.is_only_inside;
        run.encode(self.course())
    }

    /// The maze with that run, if it has a code.
    pub fn run_link(&self) -> Option<Link> {
        Some(Link {
            code: self.course().code()?.to_owned(),
            run: Some(self.run_code()),
            terms: None,
        })
    }

    /// One line for the terminal to keep.
    pub fn summary(&self) -> String {
        let outcome = match self.ending().filter(|_| !self.is_between_floors()) {
            Some(Ending::Won) if self.contest.winner() != Some(Seat::Second) => "Won",
            Some(_) => "Lost",
            None => "Quit",
        };
        let (moves, time) = (counted(self.all_moves(), "move"), stopwatch(self.all_ticks()));
        let code = self.code().unwrap_or("(too large for a code)");
        format!("{outcome}  {moves}  {time}  {code}")
    }
}
