//! The game that is on the table, and how one takes another's place without its being lost.

use hedgerow_maze::Recipe;
use hedgerow_maze::puzzle::Board;

use super::common::{Earlier, Kind, Sequel, Start};
use super::play::Play;
use super::roster;
use crate::content::challenge::Challenge;
use crate::content::daily_puzzle::DailyPuzzle;
use crate::content::journey::Level;
use crate::error::Error;
use crate::input::message::Event;
use crate::profile::SavedGame;
use crate::rules::contest::Ending;
use crate::rules::occasion::{Occasion, Rules};
use crate::rules::standing::Standing;
use crate::rules::terms::Terms;
use crate::world::World;

/// A game of fewer moves is saved like any other, but leaving it is not called a slip.
const MOVES_WORTH_A_WORD: usize = 5;

pub(crate) struct Table {
    pub world: World,
    pub game: Option<Play>,
}

impl Table {
    pub fn unfinished_game(&self) -> Option<&Play> {
        self.game.as_ref().filter(|game| game.ending().is_none())
    }

    /// The board that may be copied. One that is hidden from the player is not.
    pub fn open_maze(&self) -> Option<&Board> {
        self.game.as_ref().filter(|it| !it.hides_its_map()).map(|it| it.plain_board())
    }

    pub fn save(&mut self) {
        if let Some(game) = &mut self.game {
            game.save(&mut self.world);
        }
    }

    /// The terms on which a challenge is played if nothing else is asked for.
    pub fn rules_for(&self, challenge: &Challenge) -> Rules {
        let (course, records) = (&challenge.course, self.world.profile.records());
        let rules = challenge.rules(|occasion| records.is_open(occasion));
        let rules = roster::of(course, rules.terms).admit(course, rules).unwrap_or(rules);
        let daily = DailyPuzzle::with_board(course.board(), self.world.today);
        daily.map(DailyPuzzle::rules).filter(|daily| daily.terms == rules.terms).unwrap_or(rules)
    }

    /// Starts afresh, and offers any game that was left in the same maze.
    pub fn begin(&mut self, start: Start) -> Result<(), Error> {
        self.catch_up();
        let left = self.world.profile.shelf().games_in(start.challenge.course.code());
        let game = left.min_by_key(|game| game.rules.terms != start.rules.terms).cloned();
        self.start(start, game.map(|game| Earlier { game, is_slip: false }))?;
        self.tell_of_a_dare();
        Ok(())
    }

    /// Takes up the game that was left in this maze on these terms, or else begins one.
    pub fn return_to(&mut self, start: Start) -> Result<(), Error> {
        self.catch_up();
        let guest = start.challenge.guest.as_ref().map(|ghost| &ghost.code);
        let is_it = |game: &&SavedGame| {
            game.rules.terms == start.rules.terms
                && (guest.is_none() || game.ghost.as_ref() == guest)
        };
        let left = self.world.profile.shelf().games_in(start.challenge.course.code()).find(is_it);
        let is_resumed = left.cloned().is_some_and(|saved| {
            // A game that counted towards nothing takes on what it is now opened as.
            let rules = match saved.rules.occasion {
                Occasion::Free | Occasion::OtherDay(_) => self.dated(start.rules),
                _ => saved.rules,
            };
            self.resume(&saved, rules).is_ok()
        });
        if !is_resumed {
            return self.begin(start);
        }
        if let Some((game, dare)) = self.game.as_mut().zip(start.challenge.dare) {
            game.take_dare(dare);
        }
        self.tell_of_a_dare();
        Ok(())
    }

    pub fn return_to_recipe(&mut self, recipe: &Recipe, rules: Rules) -> Result<(), Error> {
        self.return_to(Start::new(self.challenge(recipe)?, rules))
    }

    pub fn resume(&mut self, saved: &SavedGame, rules: Rules) -> Result<(), Error> {
        self.save();
        let game = Play::resume(saved, rules, &mut self.world)?;
        self.seat(game);
        Ok(())
    }

    /// Puts a finished game back, as it ended.
    pub fn recall(&mut self, keepsake: &str) -> Result<(), Error> {
        self.catch_up();
        let game = Play::recall(keepsake, &mut self.world)?;
        self.seat(game);
        Ok(())
    }

    pub fn begin_usual(&mut self, terms: Terms) -> Result<(), Error> {
        let recipe = roster::recipe_for(terms, &self.world).with_seed(self.world.fresh_seed());
        self.begin_next(Start::new(self.challenge(&recipe)?, terms), false)
    }

    /// For a game that makes its own mazes.
    pub fn begin_seeded(&mut self, kind: &dyn Kind, may_be_a_slip: bool) -> Result<(), Error> {
        let code = kind.code_for(self.world.fresh_seed()).ok_or(Error::NoCode)?;
        let challenge = Challenge::from_code(&code, self.world.device)?;
        self.begin_next(Start::new(challenge, Rules::default()), may_be_a_slip)
    }

    /// Starts a maze that has never been played. If one press led to it, the last game stays on offer.
    pub fn begin_next(&mut self, start: Start, may_be_a_slip: bool) -> Result<(), Error> {
        let slip = self.slip().filter(|_| may_be_a_slip);
        self.start(start, slip)
    }

    pub fn may_retry(&self) -> bool {
        self.game.as_ref().is_some_and(|play| play.game.retry(play).is_some())
    }

    pub fn retry(&mut self) -> Result<(), Error> {
        let Some(play) = &self.game else { return Ok(()) };
        let Some((rules, standing)) = play.game.retry(play) else { return Ok(()) };
        self.begin_next(Start { challenge: play.start.challenge.clone(), rules, standing }, true)
    }

    /// Another maze like the last; after a win, the next level or round.
    pub fn new_maze(&mut self) -> Result<(), Error> {
        if let Some(level) = self.following_level() {
            return self.return_to_recipe(&level.recipe(), level.rules());
        }
        let Some(play) = &self.game else { return self.begin_usual(Terms::default()) };
        if let Some(start) = play.next_round(&self.world) {
            return self.return_to(start);
        }
        let (terms, standing) = match play.game.sequel(play) {
            Sequel::Maze(terms, standing) => (terms, standing),
            Sequel::Puzzle(_) => (play.terms(), Standing::default()),
            Sequel::Seed => return self.begin_seeded(play.kind, true),
        };
        if let Occasion::Level(number) = play.occasion() {
            let words = self.world.words;
            self.world.notify(words.play_left_journey(number));
        }
        let recipe = play.start.challenge.course.maze().recipe().cloned();
        let recipe = recipe.unwrap_or_else(|| roster::recipe_for(terms, &self.world));
        let wants_small = roster::wants_small_maze(terms, &self.world);
        let recipe = self.world.sized_for_the_view(recipe, wants_small);
        let recipe = recipe.with_seed(self.world.fresh_seed());
        let challenge = self.challenge(&recipe)?;
        self.begin_next(Start { challenge, rules: terms.into(), standing }, true)
    }

    pub fn following_level(&self) -> Option<Level> {
        match self.game.as_ref().map(|game| (game.occasion(), game.ending()))? {
            (Occasion::Level(number), Some(Ending::Won)) => number.checked_add(1).map(Level::new),
            _ => None,
        }
    }

    fn challenge(&self, recipe: &Recipe) -> Result<Challenge, Error> {
        self.world.device.check_size(recipe.width, recipe.height)?;
        Challenge::new(recipe.build()?)
    }

    /// Saves the game that is being left, and gives the one that a slip of the finger would have
    /// cost. Two slips in a row still lead back to the first game.
    fn slip(&mut self) -> Option<Earlier> {
        self.catch_up();
        let game = self.unfinished_game()?;
        let this = game.saved.clone().filter(|_| game.contest.all_moves() >= MOVES_WORTH_A_WORD);
        let this = this.map(|game| Earlier { game, is_slip: true });
        game.earlier().filter(|earlier| earlier.is_slip).cloned().or(this)
    }

    fn tell_of_a_dare(&mut self) {
        if let Some(dare) = self.game.as_ref().and_then(|game| game.start.challenge.dare) {
            let words = self.world.words;
            self.world.notify(words.share_dare(&dare.worded(words)));
        }
    }

    fn catch_up(&mut self) {
        self.save();
        self.world.profile.refresh();
    }

    /// A daily maze keeps up a streak only if it is begun on its own day.
    fn dated(&self, rules: Rules) -> Rules {
        match rules.occasion {
            Occasion::Daily(date) if date != self.world.today => {
                Rules { occasion: Occasion::OtherDay(date), ..rules }
            }
            _ => rules,
        }
    }

    /// A maze that does not suit its terms is played without them.
    fn start(&mut self, mut start: Start, offered: Option<Earlier>) -> Result<(), Error> {
        start.rules = self.dated(start.rules);
        if let Err(error) = start.challenge.check(start.rules.terms) {
            self.world.notify(error.explained(self.world.words));
            start = Start::new(start.challenge, Rules::default());
        }
        // A series that goes on in mid-round has one save, which must follow it.
        let left = self.unfinished_game().filter(|_| start.standing.rounds > 0);
        let saved =
            left.filter(|it| it.game.standing() == start.standing).and_then(|it| it.saved.clone());
        let mut game = Play::new(start, &mut self.world)?;
        (game.sitting.offered, game.saved) = (offered, saved);
        self.seat(game);
        self.save();
        Ok(())
    }

    fn seat(&mut self, game: Play) {
        self.world.events.push(Event::Place);
        self.game = Some(game);
    }
}
