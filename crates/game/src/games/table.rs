//! The game that is on the table, and how one takes another's place without its being lost.

use hedgerow_maze::Recipe;

use crate::content::challenge::Challenge;
use crate::content::daily_puzzle::DailyPuzzle;
use crate::content::journey::Level;
use crate::error::Error;
use crate::games::contest::Ending;
use crate::games::expedition::{Descent, expedition_seed};
use crate::games::play::{self, Earlier, Game};
use crate::games::series;
use crate::input::message::Event;
use crate::profile::SavedGame;
use crate::rules::occasion::{Occasion, Rules};
use crate::rules::pack::Pack;
use crate::rules::terms::Terms;
use crate::world::World;

/// A game of fewer moves is saved like any other, but leaving it is not called a slip.
const MOVES_WORTH_A_WORD: usize = 5;

pub(crate) struct Table {
    pub world: World,
    pub game: Option<Game>,
}

impl Table {
    pub fn unfinished_game(&self) -> Option<&Game> {
        self.game.as_ref().filter(|game| game.ending().is_none())
    }

    pub fn save(&mut self) {
        if let Some(game) = &mut self.game {
            play::save(game, &mut self.world);
        }
    }

    /// The terms on which a challenge is played if nothing else is asked for.
    pub fn rules_for(&self, challenge: &Challenge) -> Rules {
        let rules = challenge.rules(|occasion| self.world.profile.records().is_open(occasion));
        let daily = DailyPuzzle::with_board(challenge.course.board(), self.world.today);
        daily.map(DailyPuzzle::rules).filter(|daily| daily.terms == rules.terms).unwrap_or(rules)
    }

    /// Starts afresh, and offers any game that was left in the same maze.
    pub fn begin(&mut self, challenge: Challenge, rules: Rules) {
        self.catch_up();
        let left = self.world.profile.shelf().games_in(challenge.course.code());
        let game = left.min_by_key(|game| game.rules.terms != rules.terms).cloned();
        self.start(challenge, rules, game.map(|game| Earlier { game, is_slip: false }));
    }

    /// Takes up the game that was left in this maze on these terms, or else begins one.
    pub fn return_to(&mut self, challenge: Challenge, rules: Rules) {
        self.catch_up();
        let guest = challenge.guest.as_ref().map(|run| run.encode(&challenge.course));
        let left = (self.world.profile.shelf().games_in(challenge.course.code()))
            .find(|game| {
                game.rules.terms == rules.terms && (guest.is_none() || game.ghost == guest)
            })
            .cloned();
        let is_resumed = left.is_some_and(|saved| {
            // A game that counted towards nothing takes on what it is now opened as.
            let rules = match saved.rules.occasion {
                Occasion::Free | Occasion::OtherDay(_) | Occasion::Puzzle => {
                    self.suited(&challenge, rules)
                }
                _ => saved.rules,
            };
            self.resume(&saved, rules).is_ok()
        });
        if !is_resumed {
            self.begin(challenge, rules);
        }
    }

    pub fn return_to_recipe(&mut self, recipe: &Recipe, rules: Rules) -> Result<(), Error> {
        let challenge = self.challenge(recipe)?;
        self.return_to(challenge, rules);
        Ok(())
    }

    pub fn resume(&mut self, saved: &SavedGame, rules: Rules) -> Result<(), Error> {
        self.save();
        let game = Game::resume(saved, rules, &mut self.world)?;
        self.seat(game);
        Ok(())
    }

    /// Takes up the expedition that was left with this seed, or else begins it.
    pub fn return_to_expedition(&mut self, seed: u64) -> Result<(), Error> {
        self.catch_up();
        let mut games = self.world.profile.shelf().games.iter();
        match games.find(|game| expedition_seed(&game.code) == Some(seed)).cloned() {
            Some(saved) => self.resume(&saved, saved.rules),
            None => self.set_out(seed, None),
        }
    }

    pub fn set_out(&mut self, seed: u64, earlier: Option<Earlier>) -> Result<(), Error> {
        self.save();
        let game = Game::set_out(seed, &mut self.world)?;
        self.seat(game.offering(earlier));
        Ok(())
    }

    pub fn descend(&mut self, descent: Descent) -> Result<(), Error> {
        let Some(game) = &self.game else { return Ok(()) };
        let game = game.descend(descent, &mut self.world)?;
        self.seat(game);
        self.save();
        Ok(())
    }

    pub fn begin_usual(&mut self, terms: Terms) -> Result<(), Error> {
        self.begin_like(self.world.recipe_for(terms), terms, false)
    }

    /// Starts a maze that has never been played. If one press led to it, the last game stays on offer.
    pub fn begin_next(&mut self, challenge: Challenge, terms: Terms, may_be_a_slip: bool) {
        let slip = self.slip().filter(|_| may_be_a_slip);
        self.start(challenge, terms.into(), slip);
    }

    pub fn retry(&mut self) -> Result<(), Error> {
        let slip = self.slip();
        let Some(game) = &self.game else { return Ok(()) };
        if let Some(expedition) = game.expedition() {
            return self.set_out(expedition.seed, slip);
        }
        let rules = match game.rules.occasion {
            // A later round can be practised, but not played again for the score.
            Occasion::Chase { round: 2.., .. } => {
                let pack =
                    game.rules.terms.pack.map(|pack| Pack { lives: Pack::FIRST.lives, ..pack });
                Terms { pack, ..game.rules.terms }.into()
            }
            _ => game.rules,
        };
        self.start(game.challenge.clone(), rules, slip);
        Ok(())
    }

    /// Another maze like the last; after winning a level, the next level.
    pub fn new_maze(&mut self) -> Result<(), Error> {
        if let Some(level) = self.following_level() {
            return self.return_to_recipe(&level.recipe(), level.rules());
        }
        let Some(game) = &self.game else { return self.begin_usual(Terms::default()) };
        if game.expedition().is_some() {
            let (seed, slip) = (self.world.fresh_seed(), self.slip());
            return self.set_out(seed, slip);
        }
        if let Some((challenge, rules)) = play::next_round(game, &self.world) {
            self.return_to(challenge, rules);
            return Ok(());
        }
        let terms = series::afresh(game.rules.terms.without_bot());
        let recipe = game.challenge.course.maze().recipe();
        if let Occasion::Level(number) = game.rules.occasion {
            self.world.notify(format!(
                "This maze is not part of the journey. Level {number} waits in the menu."
            ));
        }
        let recipe = recipe.cloned().unwrap_or_else(|| self.world.recipe_for(terms));
        self.begin_like(recipe, terms, true)
    }

    pub fn following_level(&self) -> Option<Level> {
        match self.game.as_ref().map(|game| (game.rules.occasion, game.ending()))? {
            (Occasion::Level(number), Some(Ending::Won)) => number.checked_add(1).map(Level::new),
            _ => None,
        }
    }

    fn begin_like(
        &mut self,
        recipe: Recipe,
        terms: Terms,
        may_be_a_slip: bool,
    ) -> Result<(), Error> {
        let recipe = recipe.with_seed(self.world.fresh_seed());
        self.begin_next(self.challenge(&recipe)?, terms, may_be_a_slip);
        Ok(())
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
        let this = game.saved().filter(|_| game.all_moves() >= MOVES_WORTH_A_WORD);
        let this = this.map(|game| Earlier { game: game.clone(), is_slip: true });
        game.earlier().filter(|earlier| earlier.is_slip).cloned().or(this)
    }

    fn catch_up(&mut self) {
        self.save();
        self.world.profile.refresh();
    }

    /// What becomes of these rules on this board, today.
    fn suited(&self, challenge: &Challenge, rules: Rules) -> Rules {
        match rules.occasion {
            _ if challenge.is_puzzle() => rules.for_a_puzzle(),
            Occasion::Daily(date) if date != self.world.today => {
                Rules { occasion: Occasion::OtherDay(date), ..rules }
            }
            _ => rules,
        }
    }

    fn start(&mut self, challenge: Challenge, rules: Rules, earlier: Option<Earlier>) {
        let rules = match challenge.check(rules.terms) {
            Ok(()) => series::opening(rules.on(rules.terms.coherent())),
            Err(error) => {
                self.world.notify(error.explained(self.world.words));
                Rules::default()
            }
        };
        let rules = self.suited(&challenge, rules);
        let game = Game::new(challenge, rules, &mut self.world);
        self.seat(game.offering(earlier));
    }

    fn seat(&mut self, game: Game) {
        self.world.events.push(Event::Place(game.contest().cell()));
        self.game = Some(game);
    }
}
