//! Playing by ear. Listening takes time that looking does not, so a move is made at once, and the
//! clock then stands until the next, unless the player has asked for a door or a rival.

use hedgerow_maze::Point;
use hedgerow_music::Effect;

use super::App;
use crate::games::play::Play;
use crate::input::keys::Action;
use crate::input::message::{Command, Event};
use crate::rules::body::Gait;
use crate::rules::occasion::Occasion;
use crate::screens::Go;
use crate::speech::{self, Compass, Surroundings};
use crate::view::Screen;

/// What a decision costs on a clock that otherwise stands: as much as par allows for one.
const FORK_TICKS: u32 = 24;
const STEP_TICKS: u32 = 10;

impl App {
    /// Carries out a typed line. The answer comes as [`Event::Say`].
    pub fn tell(&mut self, line: &str) {
        self.narrate();
        let earlier = self.table.world.events.len();
        let command = match speech::understand(line, &self.view()) {
            Ok(command) => command,
            Err(advice) => return self.say(advice),
        };
        self.command(command.clone());
        self.hurry();
        self.save_by_ear();
        self.narrate();
        // Help needs no closing, as it has covered nothing up.
        if self.screen() == Screen::About {
            self.go(Go::Back);
        }
        let mut events = self.table.world.events[earlier..].iter();
        if !events.any(|event| matches!(event, Event::Say(_) | Event::Quit)) {
            self.say(self.acknowledgement(&command));
        }
    }

    /// Every line gets an answer, or the player could not tell that it was heard.
    fn acknowledgement(&self, command: &Command) -> String {
        let is_urgent = self.view().hud.is_some_and(|hud| hud.urgent);
        let words = self.words();
        match (command, self.narrator.banner()) {
            (Command::Act(Action::Mute), _) if self.settings().muted => words.ear_muted(),
            (Command::Act(Action::Mute), _) => words.ear_unmuted(),
            (_, Some(banner)) if is_urgent || *command == Command::Act(Action::Hint) => banner,
            _ => words.ear_no_change(),
        }
        .to_owned()
    }

    /// Lets whatever is under way come to its end: a puzzle's making, a count, a glide or a slide.
    pub fn hurry(&mut self) {
        while self.work() {}
        while self.game_by_ear().is_some_and(|game| !is_still(game)) {
            self.pass_tick();
        }
    }

    pub(super) fn is_spoken(&self) -> bool {
        self.table.world.is_spoken()
    }

    /// Whether a player who goes by ear is being timed while they think. In a room, everyone is.
    pub(super) fn is_against_the_clock(&self) -> bool {
        self.visit().is_some()
            || self.game_by_ear().is_some_and(|game| {
                let is_timed = game.terms().door.is_some() || game.terms().rival.is_some();
                is_timed && game.occasion() == Occasion::Free && game.moves() > 0
            })
    }

    /// Whether the time that a listener spends on a daily puzzle is being taken down.
    pub(super) fn times_a_listener(&self) -> bool {
        self.game_by_ear().is_some_and(Play::times_thought)
    }

    pub(super) fn is_clock_held(&self) -> bool {
        self.game_by_ear().is_some_and(is_still) && !self.is_against_the_clock()
    }

    pub(super) fn narrate(&mut self) {
        if !self.is_spoken() {
            return self.narrator = Default::default();
        }
        if self.game_by_ear().is_none_or(is_still) {
            let mut narrator = std::mem::take(&mut self.narrator);
            let game = self.table.game.as_ref().filter(|_| self.stack.shows_game());
            let events = narrator.narrate(&self.view(), game, &self.table.world);
            self.table.world.events.extend(events);
            self.narrator = narrator;
        }
    }

    /// Deals with a command that means something else by ear, and tells whether this was one.
    pub(super) fn heed(&mut self, command: &Command) -> bool {
        let is_playing = self.game_by_ear().is_some();
        // A game that keeps its own map has another use for that key.
        let has_a_chart = self.game_by_ear().is_some_and(|game| !game.manner.keeps_a_map);
        match *command {
            _ if !self.is_spoken() => return false,
            // A word that was typed is no slip of the finger.
            Command::Act(Action::Quit) if self.table.world.is_typed() => self.go(Go::Quit),
            Command::Act(Action::Look) if is_playing => self.describe(|it| vec![it.look()]),
            Command::Act(Action::Things) if is_playing => self.describe(|it| vec![it.things()]),
            Command::Act(Action::Repeat | Action::Look | Action::Things) => {
                self.narrator.repeat().into_iter().for_each(|line| self.say(line));
            }
            _ if !is_playing => return false,
            Command::Act(Action::Overview) if has_a_chart => {
                self.describe(|it| speech::chart(it.scene, it.words))
            }
            Command::Act(Action::View) => self.say(self.words().ear_north_is_up()),
            Command::Act(action) if let Some(point) = Compass::of_action(action) => {
                self.walk(point)
            }
            Command::Steer(_, towards) => self.walk(Compass::of(towards)),
            _ => return false,
        }
        true
    }

    fn walk(&mut self, point: Compass) {
        self.hurry();
        let Some(moves) = self.game_by_ear().map(|game| game.moves()) else { return };
        match self.passage(point) {
            _ if self.controls().is_aiming => self.obey(&Command::Act(point.action())),
            Ok(towards) => self.obey(&Command::Steer(0, towards)),
            Err(obstacle) => {
                self.table.world.sound(Effect::Bump(0.4));
                return self.say(obstacle);
            }
        }
        self.hurry();
        let has_moved = self.game_by_ear().is_some_and(|game| game.moves() != moves);
        if has_moved && !self.is_against_the_clock() {
            let is_stepping = self.table.world.gait() == Gait::Stepping;
            (0..if is_stepping { STEP_TICKS } else { FORK_TICKS }).for_each(|_| self.pass_tick());
        }
        self.save_by_ear();
    }

    /// The clock stands while the player listens, so its own saves would not come.
    fn save_by_ear(&mut self) {
        if self.game_by_ear().is_some() {
            self.table.save();
        }
    }

    /// The way to steer for a point of the compass, or else what is in the way.
    fn passage(&self, point: Compass) -> Result<Point, String> {
        let way = self.surroundings(|around| {
            let (grid, here) = (around.scene.grid, around.game.contest.cell());
            let outlook = around.game.outlook();
            match speech::way_towards(grid, here, point, outlook) {
                Some(next) if around.is_barred(next) => Err(around.thing_on(next)),
                Some(next) => Ok(outlook.offset(grid, here, next)),
                None => Err(None),
            }
        });
        let words = self.words();
        way.unwrap_or(Err(None)).map_err(|obstacle| match obstacle {
            Some(gate) => words.ear_barred(point.name(words), &gate),
            None => words.ear_no_way(point.name(words)),
        })
    }

    fn describe(&mut self, lines: impl FnOnce(Surroundings) -> Vec<String>) {
        self.surroundings(lines).into_iter().flatten().for_each(|line| self.say(line));
    }

    fn surroundings<T>(&self, read: impl FnOnce(Surroundings) -> T) -> Option<T> {
        let (game, scene) = (self.game_by_ear()?, &self.stack.scene(&self.table)?);
        Some(read(Surroundings { game, scene, words: self.words() }))
    }

    /// The game, while it is being played by ear.
    fn game_by_ear(&self) -> Option<&Play> {
        self.table.game.as_ref().filter(|_| self.is_spoken() && self.screen() == Screen::Playing)
    }

    fn say(&mut self, line: impl Into<String>) {
        self.table.world.events.push(Event::Say(line.into()));
    }
}

fn is_still(game: &Play) -> bool {
    game.contest.is_live() && game.is_walker_at_rest() && !game.is_in_motion()
}
