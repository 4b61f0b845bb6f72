//! Starting, pausing and resuming games.

use hedgerow_maze::{Maze, Recipe, Shape};

use super::{App, Front};
use crate::daily::is_daily;
use crate::play::Play;
use crate::{Body, Challenge, Error, Event, Level, Link, Mode, Occasion, Par, Rules, Screen};

impl Front {
    /// The share of walls torn down in a game started from the menu.
    pub const TERMINAL_LOOPS: u8 = 10;
    const BROWSER_SIDE: u32 = 17;
}

impl App {
    /// Starts a game on a maze of the front end's usual kind.
    pub fn play_new(&mut self, rules: Rules) {
        let recipe = match self.front {
            Front::Browser => Recipe::new(Shape::Square, Front::BROWSER_SIDE, Front::BROWSER_SIDE),
            Front::Terminal => {
                let (width, height) = self.room.fit(Shape::Tiles);
                Recipe::new(Shape::Tiles, width, height).with_loops(Front::TERMINAL_LOOPS)
            }
        };
        let recipe = recipe.with_seed(self.fresh_seed());
        self.play_recipe(&recipe, rules);
    }

    /// Starts a game, perhaps against the code of a friend's run.
    pub fn play(&mut self, maze: Maze, rules: Rules, ghost: Option<&str>) -> Result<(), Error> {
        self.front.check_size(maze.grid().width(), maze.grid().height())?;
        self.take_on(Challenge::new(maze, ghost)?, rules);
        Ok(())
    }

    /// The same, for a maze that is known to be playable here.
    pub fn take_on(&mut self, challenge: Challenge, rules: Rules) {
        let occasion = match rules.occasion {
            Occasion::Daily(date) if date != self.today => Occasion::OtherDay(date),
            other => other,
        };
        self.begin(challenge, Rules { occasion, ..rules });
        self.settle();
    }

    /// Plays the maze that a link names, in the mode of the run that it carries. If that is the
    /// maze of the game in progress, as after a reload, that game goes on.
    pub fn open_link(&mut self, link: &str) -> Result<(), Error> {
        let link = Link::parse(link)?;
        let saved = self.profile.progress.game.as_ref();
        let is_saved = saved.is_some_and(|game| {
            game.code.eq_ignore_ascii_case(link.code)
                && (link.run.is_none() || link.run == game.ghost.as_deref())
        });
        if is_saved && self.resume().is_ok() {
            return Ok(());
        }
        let challenge = Challenge::new(self.maze_from_code(link.code)?, link.run)?;
        let rules = self.rules_for(&challenge);
        self.take_on(challenge, rules);
        Ok(())
    }

    /// Takes up the game in progress, paused. False if there is none.
    pub fn resume_saved(&mut self) -> bool {
        self.resume().is_ok()
    }

    /// The terms on which a maze is played when it comes by its code. A level that is open to the
    /// player, or today's maze, still counts; a friend's run sets the mode.
    pub fn rules_for(&self, challenge: &Challenge) -> Rules {
        let recipe = challenge.course.maze.recipe();
        let reached = self.profile.progress.next_level();
        let mut levels = (1..=reached.min(crate::LEVELS)).chain([reached]).map(Level::new);
        if let Some(level) = levels.find(|level| recipe.is_some_and(|it| level.has_recipe(it))) {
            level.rules()
        } else if recipe.is_some_and(|it| is_daily(it, self.today)) {
            Rules::daily(self.today)
        } else {
            // A run does not say who its rival was, so the ghost takes the rival's place.
            let ghost_mode = challenge.ghost.as_ref().map(|run| run.mode);
            ghost_mode.filter(|&mode| mode != Mode::Race).unwrap_or_default().into()
        }
    }

    fn maze_from_code(&self, code: &str) -> Result<Maze, Error> {
        if let Some(recipe) = Recipe::from_code(code)? {
            self.front.check_size(recipe.width, recipe.height)?;
        }
        let maze = Maze::from_code(code)?;
        self.front.check_size(maze.grid().width(), maze.grid().height())?;
        Ok(maze)
    }

    pub(super) fn play_recipe(&mut self, recipe: &Recipe, rules: Rules) {
        if let Err(error) =
            recipe.build().map_err(Error::from).and_then(|maze| self.play(maze, rules, None))
        {
            self.report(&error.to_string());
        }
    }

    pub(super) fn play_level(&mut self, number: u32) {
        let level = Level::new(number);
        self.play_recipe(&level.recipe(), level.rules());
    }

    /// The game in progress stays saved until the next one is, so a slip of the finger loses nothing.
    pub(super) fn set_game_aside(&mut self) {
        const MOVES_WORTH_KEEPING: usize = 5;
        if !self.shows_game() {
            return;
        }
        self.save_game();
        let is_worth_keeping = |play: &Play| {
            play.ending.is_none()
                && play.course.code.is_some()
                && play.run.moves() >= MOVES_WORTH_KEEPING
        };
        if self.front == Front::Browser && self.play.as_ref().is_some_and(is_worth_keeping) {
            self.notify("Was that a slip? Choose Menu, then Continue.".to_owned());
        }
    }

    pub(super) fn retry(&mut self) {
        self.set_game_aside();
        if let Some(play) = &self.play {
            let ghost = play.ghost.clone().filter(|_| play.ghost_is_shared);
            self.begin(Challenge { course: play.course.clone(), ghost }, play.rules);
        }
    }

    /// Another maze like the last; after winning a level, the next level.
    pub(super) fn new_maze(&mut self) {
        self.set_game_aside();
        let seed = self.fresh_seed();
        let Some(play) = &self.play else { return self.play_new(Rules::default()) };
        let rules = Rules { occasion: Occasion::Free, ..play.rules };
        match (self.following_level(), play.course.maze.recipe()) {
            (Some(number), _) => self.play_level(number),
            (None, Some(recipe)) => self.play_recipe(&recipe.clone().with_seed(seed), rules),
            (None, None) => self.play_new(rules),
        }
    }

    pub(super) fn following_level(&self) -> Option<u32> {
        match self.play.as_ref().map(|play| (play.rules.occasion, play.ending))? {
            (Occasion::Level(number), Some(crate::Ending::Won)) => number.checked_add(1),
            _ => None,
        }
    }

    pub(super) fn pause(&mut self) {
        self.play.iter_mut().for_each(Play::halt);
        self.replace(Screen::Paused);
        self.save_game();
    }

    /// A game that has not begun has no clock to stop and nothing to save.
    pub(super) fn suspend(&mut self) {
        match self.screen() {
            Screen::Playing if self.play.as_ref().is_some_and(Play::is_animating) => self.pause(),
            _ if self.shows_game() => self.save_game(),
            _ => {}
        }
    }

    pub(super) fn resume(&mut self) -> Result<(), Error> {
        let saved = self.profile.progress.game.clone().ok_or(Error::NoCode)?;
        let challenge = Challenge::new(self.maze_from_code(&saved.code)?, saved.ghost.as_deref())?;
        let run = challenge.course.decode(&saved.run)?;
        self.begin(challenge, saved.rules);
        self.settle();
        if let Some(play) = self.play.as_mut().filter(|play| play.ending.is_none()) {
            self.events.push(Event::Place(run.last()));
            play.resume(run, saved.ticks, Par::new(saved.par));
            play.is_saved = true;
            self.replace(Screen::Paused);
        }
        Ok(())
    }

    /// Carries changed settings into the game at hand.
    pub(super) fn apply_settings(&mut self) {
        let (body, single_steps, remembers) =
            (self.body(), self.single_steps(), self.settings().memory);
        let Some(play) = self.play.as_mut().filter(|play| play.ending.is_none()) else { return };
        if (body, single_steps) != (play.run.body, play.single_steps) {
            let mut changed = Play::new(play.course.clone(), play.rules, body, single_steps);
            if play.started {
                changed.resume(play.run.clone(), play.ticks, play.par);
            }
            (changed.ghost, changed.ghost_is_shared) = (play.ghost.take(), play.ghost_is_shared);
            changed.is_saved = play.is_saved;
            *play = changed;
            self.events.push(Event::Place(play.run.last()));
        }
        play.torch.iter_mut().for_each(|torch| torch.remembers = remembers);
    }

    pub(super) fn single_steps(&self) -> bool {
        self.forced_single_steps || self.settings().step
    }

    pub fn body(&self) -> Body {
        if self.front == Front::Browser && !self.settings().walker {
            Body::Ball
        } else {
            Body::Walker
        }
    }

    fn begin(&mut self, challenge: Challenge, rules: Rules) {
        let Challenge { course, ghost: shared_ghost } = challenge;
        let best = self.profile.progress.best_run(self.body(), course.fingerprint, rules.mode);
        let own_ghost = best.and_then(|best| course.decode(&best.run).ok());
        self.events.push(Event::Place(course.maze.start()));
        let mut play = Play::new(course, rules, self.body(), self.single_steps());
        play.ghost_is_shared = shared_ghost.is_some();
        play.ghost = shared_ghost.or(own_ghost);
        (self.play, self.earnings, self.review) = (Some(play), None, None);
        self.scenes += 1;
        self.apply_settings();
        self.replace(Screen::Playing);
    }
}
