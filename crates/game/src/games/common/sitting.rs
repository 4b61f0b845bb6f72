//! A contest as people play it at this device, whichever game it is.

use std::rc::Rc;

use hedgerow_maze::puzzle::Board;
use hedgerow_words::Words;

use super::legs::Legs;
use super::lookout::Lookout;
use super::manner::Manner;
use super::solution::Solution;
use super::start::Start;
use crate::content::adventure::Stage;
use crate::content::link::Link;
use crate::profile::SavedGame;
use crate::rules::body::{Body, Gait};
use crate::rules::contest::{Contest, Ending, Phase};
use crate::rules::course::Course;
use crate::rules::occasion::{Occasion, Rules};
use crate::rules::outlook::Outlook;
use crate::rules::run::{Ghost, Run};
use crate::rules::terms::{Mode, Rival, Terms};
use crate::rules::ticks::TICKS_A_SECOND;
use crate::screens::go::{Go, Shared};
use crate::screens::menu::Menu;
use crate::view::motion::Motion;
use crate::view::turntable::Turntable;
use crate::view::{Eye, Screen};
use crate::world::World;

/// For this long into a game, the one before it is still on offer.
const SECOND_THOUGHTS: u32 = 8 * TICKS_A_SECOND;
/// Longer codes are an imported maze's, and would swamp a panel.
const LONGEST_SHOWN_CODE: usize = 32;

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
    /// The player's best before this game, in whatever the game measures.
    pub earlier_best: Option<u32>,
}

pub(crate) struct Sitting {
    pub start: Start,
    pub manner: Manner,
    /// The course that the log begins on.
    pub first_course: Rc<Course>,
    pub contest: Contest,
    pub gait: Gait,
    /// What has made the moves, or `None` if both have.
    pub mover: Option<Body>,
    /// By seat.
    pub legs: Vec<Legs>,
    /// There is one while the view is from inside.
    pub lookout: Option<Lookout>,
    pub motion: Option<Motion>,
    pub turntable: Turntable,
    /// Whether the next direction is for the game, and moves nobody.
    pub is_aiming: bool,
    pub is_helped: bool,
    pub hints: u8,
    /// Whether the maze has never been seen from above in this game.
    pub is_only_inside: bool,
    pub shows_omens: bool,
    pub own_best: Option<Ghost>,
    pub offered: Option<Earlier>,
    pub solution: Option<Solution>,
    /// Set once its ending has been dealt with.
    pub earnings: Option<Earnings>,
    /// The maze with a lone player's winning run.
    pub run_link: Option<Link>,
    pub scene: u64,
}

impl Sitting {
    pub fn rules(&self) -> Rules {
        self.start.rules
    }

    pub fn terms(&self) -> Terms {
        self.start.rules.terms
    }

    pub fn occasion(&self) -> Occasion {
        self.start.rules.occasion
    }

    pub fn course(&self) -> &Course {
        self.contest.course()
    }

    /// The board as its code gives it, before a game laid it out. A game that makes its own has
    /// only the one in play.
    pub fn plain_board(&self) -> &Board {
        let has_moved_on = self.course().fingerprint() != self.first_course.fingerprint();
        if has_moved_on { self.course() } else { &self.start.challenge.course }.board()
    }

    pub fn code(&self) -> Option<&str> {
        self.start.challenge.course.code()
    }

    pub fn ending(&self) -> Option<Ending> {
        self.contest.ending()
    }

    pub fn moves(&self) -> usize {
        self.contest.moves()
    }

    pub fn is_alone(&self) -> bool {
        self.legs.len() == 1
    }

    pub fn outlook(&self) -> Outlook {
        self.contest.player().outlook()
    }

    /// It is behind the player's own while a slide is being shown.
    pub fn shown_outlook(&self) -> Outlook {
        let sliding = self.motion.as_ref().filter(|_| self.course().is_turn_based());
        sliding.map_or(self.outlook(), |it| it.outlook(self.course().grid(), self.outlook()))
    }

    pub fn is_on_a_cube(&self) -> bool {
        self.course().grid().cube().is_some()
    }

    pub fn is_in_motion(&self) -> bool {
        self.motion.is_some()
            || self.turntable.is_swinging()
            || self.lookout.as_ref().is_some_and(Lookout::is_turning)
    }

    /// Whether it is a walker, and waiting for a press.
    pub fn is_walker_at_rest(&self) -> bool {
        self.gait.body() == Body::Walker && !self.legs[0].is_moving()
    }

    pub fn eye(&self) -> Option<Eye<'_>> {
        self.lookout.as_ref().map(Lookout::eye)
    }

    pub fn earlier(&self) -> Option<&Earlier> {
        let is_early = self.contest.ticks() < SECOND_THOUGHTS && self.ending().is_none();
        self.offered.as_ref().filter(|_| is_early)
    }

    /// A friend's run from a link. A bot's is the rival instead.
    pub fn friend(&self) -> Option<&Ghost> {
        let terms = self.terms();
        // Foxes and a second player each change the maze, and a run belongs to one layout.
        let is_alike = |ghost: &&Ghost| {
            ghost.run.terms.pack.is_some() == terms.pack.is_some() && self.is_alone()
        };
        let guest = self.start.challenge.guest.as_deref();
        guest.filter(is_alike).filter(|_| terms.rival != Some(Rival::Bot))
    }

    pub fn ghost(&self) -> Option<&Ghost> {
        self.friend().or(self.own_best.as_ref())
    }

    /// All that has been done so far, as a code.
    pub fn run_code(&self) -> String {
        let run = Run {
            terms: self.terms(),
            body: self.mover,
            is_helped: self.is_helped,
            hints: self.hints,
            is_inside: self.is_only_inside,
            log: self.contest.log().to_vec(),
        };
        run.encode(&self.first_course)
    }

    /// It also calls off any aiming.
    pub fn halt(&mut self) {
        self.is_aiming = false;
        self.legs.iter_mut().for_each(|legs| legs.walker.halt());
    }

    /// For runners who have been put somewhere, and have not walked there.
    pub fn stand_still(&mut self) {
        self.legs.fill_with(Legs::default);
        self.motion = None;
    }

    /// The last of the figures on a result.
    pub fn add_name(&self, menu: &mut Menu, words: Words) {
        // The browser's Back can bring an old result up in the middle of the next stage.
        if let Some(stage) = Stage::of(self.rules()) {
            menu.fact(words.stage_numbered(stage.number), stage.name(words));
        }
        self.add_code(menu, words);
    }

    /// A stage goes by its name instead, and a daily puzzle by its date.
    pub fn add_code(&self, menu: &mut Menu, words: Words) {
        let is_named = matches!(self.occasion(), Occasion::DailyPuzzle(_))
            || Stage::of(self.rules()).is_some();
        let Some(code) = self.code().filter(|_| !is_named) else { return };
        let shown = match code.len() {
            ..=LONGEST_SHOWN_CODE => code.to_owned(),
            length => words.play_long_code(&code[..8], length),
        };
        menu.fact(words.play_code(), shown);
    }

    /// The items that end the menu after a round of a series.
    pub fn close_round(&self, menu: &mut Menu, goes_on: bool, words: Words) {
        self.add_name(menu, words);
        menu.link(Go::Open(Screen::Review), words.review_title(), words.result_review_round());
        if let Some(link) = self.run_link.as_ref().filter(|link| link.is_within_limit()) {
            let share = Go::Share(Shared::Run(link.to_string()));
            menu.link(share, words.result_share_run(), words.result_share_run_hint());
        }
        let hint = if goes_on { words.result_round_waits() } else { "" };
        menu.link(Go::Title, words.play_menu(), hint);
    }

    /// Before the first move, what the terms hold in store.
    pub fn tip_on_terms(&self, world: &World) -> Option<String> {
        let (terms, words) = (self.terms(), world.words);
        let tip = match terms.rival {
            _ if self.contest.phase() == Phase::Running => return None,
            Some(rival) => rival.summary(words),
            None if self.eye().is_some() && terms.door.is_none() => words.play_tip_inside(),
            None if self.is_on_a_cube() && !world.is_spoken() => match world.device.has_buttons {
                true if world.circumstances.has_only_fingers => words.play_tip_cube_by_touch(),
                true => words.play_tip_cube_by_mouse(),
                false => words.play_tip_cube(),
            },
            None if self.course().grid().has_bridges() && !world.is_spoken() => {
                words.play_tip_bridges()
            }
            None if terms == Terms::default() && self.ghost().is_some() => words.play_tip_ghost(),
            // Only the view from above has an arrow.
            None if terms.mode() == Mode::Blind && world.is_spoken() => words.help_dark(),
            None => terms.mode().summary(words),
        };
        Some(tip.to_owned())
    }
}
