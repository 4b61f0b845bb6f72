//! All that a front end can ask of the game.

use hedgerow_maze::puzzle::Board;
use hedgerow_maze::{Cell, Grid, Maze};
use hedgerow_words::Words;

use super::App;
use crate::content::challenge::Challenge;
use crate::games::play::Game;
use crate::games::table::Table;
use crate::input::message::Event;
use crate::profile::Settings;
use crate::rules::body::Body;
use crate::screens::Exhibit;
use crate::speech;
use crate::view::{Framing, Screen, View};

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
        if self.is_spoken() && view.screen == Screen::Playing {
            speech::offer_keys(&mut view, self.table.world.keys());
        }
        view
    }

    pub fn words(&self) -> Words {
        self.table.world.words
    }

    pub fn screen(&self) -> Screen {
        self.stack.top().screen()
    }

    /// The open screens that a history can come back to, from the bottom up. Every stage of a game
    /// counts as [`Screen::Playing`].
    pub fn places(&self) -> Vec<Screen> {
        let bottom = if self.stack.shows_game() { Screen::Playing } else { Screen::Title };
        let above = self.stack.pages().skip(1).map(|page| page.screen());
        [bottom].into_iter().chain(above.filter(|it| Screen::PLACES.contains(it))).collect()
    }

    pub fn settings(&self) -> &Settings {
        self.table.world.profile.settings()
    }

    /// Whether the player has yet to win a level or a stage.
    pub fn is_newcomer(&self) -> bool {
        self.table.world.profile.records().has_no_stars()
    }

    pub fn body(&self) -> Body {
        self.table.game.as_ref().map_or(self.table.world.gait().body(), Game::body)
    }

    /// The maze on screen: a preview's or a show's, or else the game's.
    pub fn board(&self) -> Option<&Board> {
        match self.exhibit() {
            Some(exhibit) => Some(exhibit.board),
            None => Some(self.game_in_view()?.course().board()),
        }
    }

    /// The same as its code gives it, without a chase's berries, which are too many to solve for.
    pub fn board_for_paper(&self) -> Option<&Board> {
        let of_game = || Some(self.game_in_view()?.challenge.course.board());
        self.exhibit().map(|exhibit| exhibit.board).or_else(of_game)
    }

    fn exhibit(&self) -> Option<Exhibit<'_>> {
        self.stack.pages().rev().find_map(|page| page.exhibit(&self.table))
    }

    /// While Custom has no preview, the last game must not stand in for one.
    fn game_in_view(&self) -> Option<&Game> {
        let is_hidden = self.stack.pages().any(|page| page.screen() == Screen::Custom);
        self.table.game.as_ref().filter(|_| !is_hidden)
    }

    /// Its walls and ends.
    pub fn maze(&self) -> Option<&Maze> {
        self.board().map(Board::maze)
    }

    /// The game's maze with walls for its shut gates, if it is a puzzle.
    pub fn ground(&self) -> Option<Grid> {
        self.table.game.as_ref()?.ground()
    }

    /// The maze of the game, even while that is not on screen.
    pub fn played_maze(&self) -> Option<&Maze> {
        Some(self.table.game.as_ref()?.course().maze())
    }

    /// A link to the maze on screen, on its terms, if it is not too large for a code.
    pub fn link(&self) -> Option<String> {
        let link = match self.exhibit() {
            Some(exhibit) => Challenge::new(exhibit.board.clone()).ok()?.link(exhibit.terms),
            None => {
                let game = self.game_in_view()?;
                if let Some(expedition) = game.expedition() {
                    return Some(expedition.code());
                }
                game.challenge.without_guest().link(game.rules.terms.without_bot())
            }
        };
        link.map(|link| link.to_string())
    }

    /// The link that opens the game again: its maze, its terms and any friend's run.
    pub fn address(&self) -> Option<&str> {
        self.table.game.as_ref()?.address.as_deref()
    }

    /// `Won`, `Lost` or `Quit`, then the moves, the time and the code of the last game.
    pub fn summary(&self) -> Option<String> {
        self.table.game.as_ref().map(Game::summary)
    }

    /// Whether the next key will be taken as text or as a new binding, whatever it is.
    pub fn is_capturing(&self) -> bool {
        self.stack.top().is_capturing()
    }

    /// Whether directions are for the player, and not for a menu or a map.
    pub fn is_steered(&self) -> bool {
        self.stack.scene(&self.table).is_some_and(|scene| scene.framing == Framing::Play)
    }

    /// Whether the ball may roll: it is steered, no race is counting in, and no shears are out.
    pub fn is_live(&self) -> bool {
        self.is_steered()
            && self
                .table
                .game
                .as_ref()
                .is_some_and(|game| game.contest().is_live() && !game.is_aiming())
    }

    /// From inside, the way that the player is turning to, in radians clockwise from east.
    pub fn facing(&self) -> Option<f64> {
        Some(self.stack.scene(&self.table)?.eye?.aim)
    }

    /// Where the game has the second player, if there is one.
    pub fn friend(&self) -> Option<Cell> {
        Some(self.table.game.as_ref()?.contest().friend()?.run().state().cell())
    }

    /// Whether the next direction is for the shears, and moves nobody.
    pub fn is_aiming(&self) -> bool {
        self.is_steered() && self.table.game.as_ref().is_some_and(Game::is_aiming)
    }

    /// Whether there are foxes, against which a ball must keep to the walker's pace.
    pub fn is_hunted(&self) -> bool {
        self.table.game.as_ref().is_some_and(|game| game.contest().hunt().is_some())
    }

    /// Whether each press or swipe must be exactly one move.
    pub fn is_turn_based(&self) -> bool {
        self.table.game.as_ref().is_some_and(|game| game.course().is_turn_based())
    }

    /// Whether there is [work](Self::work) to do.
    pub fn is_working(&self) -> bool {
        self.stack.top().is_working()
    }

    /// Whether the walker stands waiting for a press.
    pub fn is_at_rest(&self) -> bool {
        self.table.game.as_ref().is_some_and(Game::is_walker_at_rest)
    }

    /// Whether a tick could change anything. If not, a front end may sleep until there is input.
    pub fn is_animating(&self) -> bool {
        self.table.world.notice().is_some() || self.stack.is_animating(&self.table)
    }
}
