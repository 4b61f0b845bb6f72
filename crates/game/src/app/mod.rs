//! The whole game as a state machine: which screen is open, and where input goes.

mod about;
mod choices;
mod games;
mod input;
mod menus;
mod presentation;
mod records;
mod results;
mod sound;

use std::ops::RangeInclusive;

use hedgerow_maze::{Maze, Recipe, Shape, Solver};

use crate::custom::Custom;
use crate::play::{Play, Review};
use crate::show::{Act, Show};
use crate::{
    Action, Date, Error, Event, Profile, Programme, Room, Screen, Settings, Store, TICKS_A_SECOND,
};
use records::Earnings;
use sound::Director;

/// A notice stays for as long as a slow reader needs.
const NOTICE_TICKS_A_LETTER: u32 = 7;
const NOTICE_TICKS: RangeInclusive<u32> = 3 * TICKS_A_SECOND..=12 * TICKS_A_SECOND;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Front {
    Terminal,
    Browser,
}

impl Front {
    /// Refuses a maze that is too large to play.
    pub fn check_size(self, width: u32, height: u32) -> Result<(), Error> {
        let limit = if self == Self::Terminal { 4096 } else { 1000 };
        if width.max(height) > limit {
            Err(Error::TooLarge { width, height, limit })
        } else {
            Ok(())
        }
    }
}

pub struct Setup {
    pub front: Front,
    pub store: Box<dyn Store>,
    /// Entropy, from which every new maze's seed follows.
    pub seed: u64,
    pub today: Date,
    pub room: Room,
    /// Single steps for now, whatever the settings say.
    pub single_steps: bool,
}

/// An open screen, and which of its items is highlighted.
#[derive(Clone, Copy, Debug)]
struct Page {
    screen: Screen,
    selected: usize,
}

/// What the next key is for, when it is not a command.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Capture {
    Binding(Action),
    Word,
}

pub struct App {
    front: Front,
    room: Room,
    today: Date,
    random: fastrand::Rng,
    profile: Profile,
    forced_single_steps: bool,
    has_only_fingers: bool,

    page: Page,
    /// The pages that Back returns to.
    earlier: Vec<Page>,
    capture: Option<Capture>,
    /// A line for the player, and for how many more ticks to show it.
    notice: Option<(String, u32)>,
    /// The text of the Share or the Problem screen.
    message: String,
    silence: Option<String>,

    play: Option<Play>,
    /// What the game earned; set once its ending has been dealt with.
    earnings: Option<Earnings>,
    /// Ticks for which moves are ignored after an ending, so that they do not spill into its menu.
    afterglow: u32,
    review: Option<Review>,
    custom: Custom,
    preview: Option<Result<(Maze, f64), Error>>,
    backdrop: Option<Show>,
    show: Option<(Show, Programme, usize)>,
    /// Counts the mazes put on screen.
    scenes: u64,

    director: Director,
    events: Vec<Event>,
}

impl App {
    /// Opens on the title screen.
    pub fn new(setup: Setup) -> Self {
        let mut random = fastrand::Rng::with_seed(setup.seed);
        let mut app = Self {
            front: setup.front,
            room: setup.room,
            today: setup.today,
            profile: Profile::open(setup.store),
            forced_single_steps: setup.single_steps,
            has_only_fingers: false,
            page: Page { screen: Screen::Title, selected: 0 },
            earlier: Vec::new(),
            capture: None,
            notice: None,
            message: String::new(),
            silence: None,
            play: None,
            earnings: None,
            afterglow: 0,
            review: None,
            custom: Custom::new(random.u32(..).into()),
            preview: None,
            backdrop: None,
            show: None,
            scenes: 0,
            director: Director::default(),
            events: Vec::new(),
            random,
        };
        app.settle();
        app
    }

    pub fn screen(&self) -> Screen {
        self.page.screen
    }

    pub fn settings(&self) -> &Settings {
        &self.profile.settings
    }

    /// The maze being played, or last played.
    pub fn maze(&self) -> Option<&Maze> {
        self.play.as_ref().map(|play| &play.course.maze)
    }

    /// Its code, if it is not too large for one.
    pub fn code(&self) -> Option<&str> {
        self.play.as_ref()?.course.code.as_deref()
    }

    /// `Won`, `Lost` or `Quit`, then the moves, the time and the code of the last game.
    pub fn summary(&self) -> Option<String> {
        self.play.as_ref().map(Play::summary)
    }

    /// Whether the ball may roll: a game is on the screen, and not counting in.
    pub fn is_live(&self) -> bool {
        self.screen() == Screen::Playing && self.play.as_ref().is_some_and(Play::is_live)
    }

    /// Whether a tick could change anything. If not, a front end may sleep until there is input.
    pub fn is_animating(&self) -> bool {
        self.notice.is_some()
            || self.afterglow > 0
            || match (self.screen(), &self.play) {
                (Screen::Title, _) => true,
                (Screen::Watch, _) => self.show.as_ref().is_some_and(|(show, ..)| !show.paused),
                (Screen::Playing, Some(play)) => play.is_animating(),
                (Screen::Review, Some(play)) => {
                    self.review.as_ref().is_some_and(|it| it.is_replaying(&play.run))
                }
                _ => false,
            }
    }

    /// What has happened since this was last called, music included.
    pub fn take_events(&mut self) -> Vec<Event> {
        self.direct_sound();
        std::mem::take(&mut self.events)
    }

    pub fn tick(&mut self) {
        self.afterglow = self.afterglow.saturating_sub(1);
        self.notice =
            self.notice.take().and_then(|(text, ticks)| Some((text, ticks.checked_sub(1)?)));
        match (self.screen(), &mut self.play) {
            (Screen::Title, _) => {
                self.backdrop.iter_mut().for_each(Show::tick);
                if self.backdrop.as_ref().is_some_and(Show::is_over) {
                    self.backdrop = self.new_backdrop();
                }
            }
            (Screen::Watch, _) => {
                self.show.iter_mut().for_each(|(show, ..)| show.tick());
                if self.show.as_ref().is_some_and(|(show, ..)| show.is_over()) {
                    self.next_act();
                }
            }
            (Screen::Playing, Some(play)) => {
                play.tick(&mut self.events);
                self.save_now_and_then();
            }
            (Screen::Review, Some(play)) => {
                self.review.iter_mut().for_each(|review| review.tick(&play.run))
            }
            _ => {}
        }
        self.settle();
    }

    /// Opens the show.
    pub fn watch(&mut self, mut programme: Programme) -> Result<(), Error> {
        let act = programme.act(0, self.room, self.fresh_seed())?;
        self.show = Some((Show::new(act, false), programme, 0));
        self.scenes += 1;
        self.open(Screen::Watch);
        Ok(())
    }

    /// Says why something could not be opened, and offers a new maze.
    pub fn report(&mut self, problem: &str) {
        self.suspend();
        self.message = crate::keys::capitalised(problem.trim_end_matches('.')) + ".";
        self.replace(Screen::Problem);
        self.settle();
    }

    fn next_act(&mut self) {
        let seed = self.fresh_seed();
        let Some((show, programme, number)) = &mut self.show else { return };
        *number += 1;
        self.scenes += 1;
        match programme.act(*number, self.room, seed) {
            Ok(act) => show.act = act,
            Err(error) => self.report(&error.to_string()),
        }
    }

    /// Deals with whatever the last input or tick brought about.
    fn settle(&mut self) {
        self.settle_ending();
        if let Some(troubles) = self.profile.take_troubles() {
            self.notify(format!("{troubles} You can still play."));
        }
        if self.backdrop.is_none() && !self.shows_game() {
            // A first sight of the menu should already look like a maze.
            self.backdrop = self.new_backdrop().map(Show::half_carved);
        }
        if self.screen() == Screen::Custom && self.preview.is_none() {
            let maze = self.custom.recipe(self.room).and_then(|recipe| recipe.build());
            let rated = |maze: Maze| {
                maze.rating().map(|rating| (maze, rating.difficulty)).ok_or(Error::NoWay)
            };
            self.preview = Some(maze.map_err(Error::from).and_then(rated));
            self.scenes += 1;
        }
    }

    fn new_backdrop(&mut self) -> Option<Show> {
        // It reaches under the lines that a game keeps for its figures and keys.
        let room = Room { rows: self.room.rows + 3, ..self.room };
        let shape = if self.front == Front::Terminal { Shape::Tiles } else { Shape::Square };
        let (width, height) = room.fit(shape);
        let maze = Recipe::new(shape, width, height).with_seed(self.fresh_seed()).build().ok()?;
        self.scenes += 1;
        Some(Show::new(Act::new(maze, Solver::Bfs).ok()?, true))
    }

    fn notify(&mut self, text: String) {
        let ticks = (text.len() as u32).saturating_mul(NOTICE_TICKS_A_LETTER);
        self.notice = Some((text, ticks.clamp(*NOTICE_TICKS.start(), *NOTICE_TICKS.end())));
    }

    /// Half a word, which keeps codes short.
    fn fresh_seed(&mut self) -> u64 {
        self.random.u32(..).into()
    }

    /// Opens a screen from which Back returns to this one.
    fn open(&mut self, screen: Screen) {
        self.earlier.push(self.page);
        self.page = Page { screen, selected: 0 };
        self.capture = None;
    }

    /// Opens a screen from which Back leads to the title.
    fn replace(&mut self, screen: Screen) {
        self.open(screen);
        self.earlier.clear();
    }

    fn go_back(&mut self) {
        self.capture = None;
        self.page = self.earlier.pop().unwrap_or(Page { screen: Screen::Title, selected: 0 });
    }

    /// Whether the scene is the player's game, rather than a backdrop, a preview or a show.
    fn shows_game(&self) -> bool {
        let first = self.earlier.first().unwrap_or(&self.page).screen;
        matches!(
            first,
            Screen::Playing | Screen::Paused | Screen::Solution | Screen::Victory | Screen::Defeat
        )
    }
}
