//! All that a front end can ask of the game.

use hedgerow_maze::puzzle::Board;
use hedgerow_words::Words;

use super::App;
use crate::content::challenge::Challenge;
use crate::games::play::{Play, Summary};
use crate::games::table::Table;
use crate::input::keys::{Action, Key, Press};
use crate::input::message::Event;
use crate::party::visit::Visit;
use crate::profile::Settings;
use crate::rules::body::{Body, ball_speed, paced_ball_speed};
use crate::rules::log::Seat;
use crate::screens::Exhibit;
use crate::speech;
use crate::view::{Bookmark, Controls, Framing, Ground, Handout, Pace, Screen, View};

impl App {
    /// What has happened since this was last called, music included.
    pub fn take_events(&mut self) -> Vec<Event> {
        self.narrate();
        let (screen, Table { world, game }) = (self.stack.top().screen(), &mut self.table);
        self.director.direct(world, screen, game.as_ref().filter(|_| self.stack.shows_game()));
        std::mem::take(&mut world.events)
    }

    pub fn view(&self) -> View<'_> {
        let mut view = self.stack.view(&self.table);
        view.notice = self.outage().or(view.notice);
        if self.is_spoken() && view.screen == Screen::Playing {
            speech::offer_keys(&mut view, self.table.world.keys());
        }
        view
    }

    pub fn words(&self) -> Words {
        self.table.world.words
    }

    /// It differs from [`words`](Self::words) until the front end has had it [learnt](Words::learn).
    pub fn wanted_words(&self) -> Words {
        self.table.world.wanted_words()
    }

    pub fn screen(&self) -> Screen {
        self.stack.top().screen()
    }

    pub fn controls(&self) -> Controls {
        let (world, game) = (&self.table.world, self.table.game.as_ref());
        let steered = game.filter(|_| self.is_steered());
        let round = self.visit().map(Visit::running);
        Controls {
            seats: steered.map(|game| game.legs.len()),
            is_live: steered.is_some_and(|game| game.contest.is_live() && !game.is_aiming)
                && round.is_none_or(|round| round.is_some()),
            is_aiming: steered.is_some_and(|game| game.is_aiming),
            is_at_rest: game.is_some_and(|game| game.is_walker_at_rest()),
            is_turn_based: game.is_some_and(|game| game.course().is_turn_based()),
            ball_speed: game.map_or(1.0, |game| match round.flatten() {
                Some(round) => paced_ball_speed(round.is_ahead_of_the_pace(), game.eye().is_some()),
                None => ball_speed(game.manner.is_hurried, game.eye().is_some()),
            }),
            facing: steered.and_then(|game| game.eye()).map(|eye| eye.aim),
            to_the_ground: game.map(|it| it.outlook().turn().reversed()).unwrap_or_default(),
            is_capturing: self.stack.top().is_capturing(),
            is_spoken: world.is_spoken(),
            pace: match () {
                () if self.stack.top().is_working() => Pace::Working,
                () if self.is_against_the_clock() || self.times_a_listener() => {
                    Pace::AgainstTheClock
                }
                () if world.notice().is_some() || self.stack.is_animating(&self.table) => {
                    Pace::Ticking
                }
                () => Pace::Still,
            },
        }
    }

    fn is_steered(&self) -> bool {
        self.screen() == Screen::Playing
            && self.stack.scene(&self.table).is_some_and(|scene| scene.framing == Framing::Play)
    }

    /// Whose key it is, and what it means on this screen. Of several who share a keyboard, the
    /// second has the arrows.
    pub fn meaning(&self, press: impl Into<Press>) -> Option<(Seat, Action)> {
        let (press, own) = (press.into(), |key| self.stack.top().meaning(key));
        let action = own(press.key).or(press.place.and_then(own));
        let action = action.or_else(|| self.table.world.keys().meaning(press))?;
        let is_an_arrow = matches!(press.key, Key::Up | Key::Down | Key::Left | Key::Right);
        Some((Seat::from(is_an_arrow && self.controls().seats > Some(1)), action))
    }

    /// `None` unless the game is played with balls.
    pub fn ground(&self) -> Option<Ground> {
        self.table.game.as_ref().filter(|game| game.gait.body() == Body::Ball).map(Play::ground)
    }

    pub fn bookmark(&self) -> Bookmark<'_> {
        if let Some(visit) = self.visit() {
            let (address, places) = (Some(&*visit.link), vec![Screen::Playing]);
            return Bookmark { address, places, result: visit.secret() };
        }
        let bottom = if self.stack.shows_game() { Screen::Playing } else { Screen::Title };
        let above = self.stack.pages().skip(1).map(|page| page.screen());
        let game = self.table.game.as_ref();
        Bookmark {
            address: game.and_then(|game| game.address.as_deref()),
            places: [bottom]
                .into_iter()
                .chain(above.filter(|it| Screen::PLACES.contains(it)))
                .collect(),
            result: game.and_then(|game| game.keepsake.as_deref()),
        }
    }

    /// Whether to draw in plain lines and high contrast.
    pub fn is_plain(&self) -> bool {
        self.table.world.is_plain()
    }

    pub fn settings(&self) -> &Settings {
        self.table.world.profile.settings()
    }

    /// The maze on screen: a preview's or a show's, or else the game's.
    pub fn board(&self) -> Option<&Board> {
        match self.exhibit() {
            Some(exhibit) => Some(exhibit.board),
            None => Some(self.game_in_view()?.course().board()),
        }
    }

    /// The maze on screen, to take away. If there is none, or the game hides it, this says so.
    pub fn handout(&self) -> Result<Handout<'_>, &'static str> {
        match (self.exhibit(), self.game_in_view()) {
            (Some(Exhibit { board, .. }), _) => Ok(Handout { whole: board, plain: board }),
            (None, Some(game)) if game.hides_its_map() => Err(self.words().files_hidden_map()),
            (None, Some(game)) => {
                Ok(Handout { whole: game.course().board(), plain: game.plain_board() })
            }
            (None, None) => Err(self.words().files_no_maze()),
        }
    }

    fn exhibit(&self) -> Option<Exhibit<'_>> {
        self.stack.pages().rev().find_map(|page| page.exhibit(&self.table))
    }

    /// While Custom has no preview, the last game must not stand in for one.
    fn game_in_view(&self) -> Option<&Play> {
        let is_hidden = self.stack.pages().any(|page| page.screen() == Screen::Custom);
        self.table.game.as_ref().filter(|_| !is_hidden && self.visit().is_none())
    }

    /// A link to the maze on screen, on its terms, if it is not too large for a code.
    pub fn link(&self) -> Option<String> {
        let link = match self.exhibit() {
            Some(exhibit) => Challenge::new(exhibit.board.clone()).ok()?.link(exhibit.terms),
            None => {
                let game = self.game_in_view()?;
                game.start.challenge.without_guest().link(game.terms().without_bot())
            }
        };
        link.map(|link| link.to_string())
    }

    /// How the last game stands.
    pub fn summary(&self) -> Option<Summary> {
        let summary = self.table.game.as_ref()?.summary();
        let stint = self.visit().and_then(|visit| visit.round.as_ref()).map(|round| &round.stint);
        let ticks = stint.map_or(summary.ticks, |it| it.moves.last().map_or(0, |last| last.0));
        Some(Summary { ticks, ..summary })
    }
}
