//! A game in play: its judging, its controls, what is said of it, and what comes of it.

use hedgerow_maze::puzzle::Order;
use hedgerow_words::Words;

use super::reel::Reel;
use super::sitting::{Earnings, Sitting};
use crate::content::date::Date;
use crate::input::keys::Action;
use crate::input::walker::Push;
use crate::profile::Records;
use crate::rules::contest::{Contest, Referee};
use crate::rules::course::Step;
use crate::rules::occasion::Rules;
use crate::rules::standing::Standing;
use crate::rules::terms::Terms;
use crate::rules::ticks::TICKS_A_SECOND;
use crate::screens::hints::Hints;
use crate::screens::menu::Menu;
use crate::view::{Hud, Scene};
use crate::world::World;

/// How long a tip stays after the first move.
pub(crate) const TIP_TICKS: u32 = 4 * TICKS_A_SECOND;

pub(crate) trait Game: Referee + Controls + Commentary + Conclusion {}

impl<T: Referee + Controls + Commentary + Conclusion> Game for T {}

/// Whatever a player can do besides move.
pub(crate) trait Controls {
    /// Its own keys, for the foot of the screen.
    fn keys(&self, _: &Sitting, _: &mut Hints, _: &World) {}

    /// Deals with an action of its own, and tells whether this was one.
    fn heed(&mut self, _: Action, _: &mut Sitting, _: &mut World) -> bool {
        false
    }

    /// Takes the direction that it asked for with [`Sitting::is_aiming`].
    fn aim(&mut self, _: Push, _: &mut Sitting, _: &mut World) {}

    /// Hears of each move that a player makes here, but not of those that are played again.
    fn note(&mut self, _: &Step, _: &Sitting) {}
}

/// What is shown and said round the maze.
pub(crate) trait Commentary {
    /// Its title and its figures, and whether what is being said is urgent.
    fn score_line(&self, sitting: &Sitting, words: Words) -> Hud;

    /// What has just happened, which comes before any other advice.
    fn warning(&self, _: &Sitting, _: &World) -> Option<String> {
        None
    }

    /// What to say when there is nothing else to.
    fn tip(&self, sitting: &Sitting, world: &World) -> Option<String> {
        sitting.tip_on_terms(world)
    }

    fn help(&self, sitting: &Sitting, words: Words) -> Help;

    /// Adds its own actors and marks.
    fn dress<'a>(&'a self, _: &mut Scene<'a>, _: &'a Sitting) {}

    /// How near the player is to losing, from 0 to 1, for the music.
    fn tension(&self, _: &Contest) -> f32 {
        0.0
    }

    /// By ear, what follows the maze's size as a game begins.
    fn briefing(&self, _: &Sitting, _: Words) -> Option<String> {
        None
    }

    /// By ear, adds to the sentences about the moves whatever else followed this place in the log.
    fn recount(&self, _sentences: &mut Vec<String>, _since: usize, _: &Contest, _: Words) {}

    /// By ear, what the player is carrying.
    fn belongings(&self, _: Words) -> Vec<String> {
        Vec::new()
    }
}

#[derive(Default)]
pub(crate) struct Help {
    /// Those that the terms and the board do not tell.
    pub rules: Option<String>,
    /// How it is scored.
    pub score: String,
    pub controls: Vec<Control>,
}

/// An action, the word for it where there are no keys, and a sentence about either.
pub(crate) type Control = (Action, &'static str, fn(Words, &str) -> String);

/// What is kept of a game, and what follows it.
pub(crate) trait Conclusion {
    /// What a save must hold besides the log.
    fn standing(&self) -> Standing {
        Standing::default()
    }

    /// Writes a game that has ended, won or not, into the records.
    fn earn(&self, _: &mut Sitting, _: &mut Records, _today: Date) -> Earnings {
        Earnings::default()
    }

    /// A menu of its own for an ending, in place of the usual one with stars. `choice` is the
    /// item of it that has led here, if any has.
    fn verdict(&self, _: &Sitting, _choice: Option<u8>, _: &World) -> Option<Menu> {
        None
    }

    /// For the usual menu: its figures, and why it was lost.
    fn sum_up(&self, _: &Sitting, _: &mut Menu, _: Words) {}

    /// Adds to the ways on from a win.
    fn offer(&self, _: &Sitting, _: &mut Menu, _: Words) {}

    fn review(&self, sitting: &Sitting, world: &mut World) -> Box<dyn Reel>;

    /// Whether the review plays behind the verdict.
    fn ends_in_review(&self, _: &Contest) -> bool {
        false
    }

    /// The round that waits after this one has been won.
    fn next_round(&self, _: &Sitting) -> Option<(Rules, Standing)> {
        None
    }

    /// How the same maze is begun again. `None` if that would throw away a win.
    fn retry(&self, sitting: &Sitting) -> Option<(Rules, Standing)> {
        Some((sitting.start.rules, Standing::default()))
    }

    /// What a player who asks for a new maze gets.
    fn sequel(&self, sitting: &Sitting) -> Sequel {
        Sequel::Maze(sitting.terms().without_bot(), Standing::default())
    }

    /// How a pause offers those two.
    fn restarts(&self, words: Words) -> Restarts {
        Restarts::usual(words)
    }
}

pub(crate) enum Sequel {
    /// Like the last.
    Maze(Terms, Standing),
    Puzzle(Order),
    /// The game's own code for a fresh seed.
    Seed,
}

pub(crate) struct Restarts {
    pub retry_hint: &'static str,
    pub new_label: &'static str,
    pub new_hint: &'static str,
}

impl Restarts {
    pub fn usual(words: Words) -> Self {
        Self {
            retry_hint: words.play_retry_hint(),
            new_label: words.play_new_maze(),
            new_hint: words.play_new_maze_hint(),
        }
    }
}
