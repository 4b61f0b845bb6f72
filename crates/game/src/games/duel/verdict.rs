//! The end of a race, and of a match.

use hedgerow_words::Words;

use super::state::Duel;
use crate::games::common::{Conclusion, Reel, Restarts, Rewind, Sequel, Sitting};
use crate::rules::occasion::Rules;
use crate::rules::standing::Standing;
use crate::rules::ticks::stopwatch;
use crate::screens::go::Go;
use crate::screens::menu::Menu;
use crate::view::{Hud, Scene};
use crate::world::World;

impl Conclusion for Duel {
    fn standing(&self) -> Standing {
        self.tally()
    }

    fn verdict(&self, sitting: &Sitting, _: Option<u8>, world: &World) -> Option<Menu> {
        let (now, words) = (self.after(&sitting.contest), world.words);
        let (number, goes_on) = (sitting.contest.winner().unwrap_or(0) + 1, !now.is_decided());
        let mut menu = Menu::new(match goes_on {
            true => words.duel_race_won(number),
            false => words.duel_match_won(number),
        });
        for (name, wins) in now.table(words) {
            menu.fact(name, words.duel_wins(wins));
        }
        menu.fact(words.play_time(), stopwatch(sitting.contest.ticks(), words));
        match goes_on {
            true => menu.link(Go::NewMaze, words.duel_next(), words.duel_next_hint()),
            false => menu.link(Go::NewMaze, words.duel_new(), words.duel_new_hint()),
        };
        sitting.close_round(&mut menu, goes_on, words);
        Some(menu)
    }

    fn review(&self, sitting: &Sitting, _: &mut World) -> Box<dyn Reel> {
        Box::new(Review(Rewind::of(&sitting.contest)))
    }

    fn next_round(&self, sitting: &Sitting) -> Option<(Rules, Standing)> {
        let now = self.after(&sitting.contest);
        (sitting.contest.is_won() && !now.is_decided()).then(|| (sitting.rules(), now.tally()))
    }

    fn retry(&self, sitting: &Sitting) -> Option<(Rules, Standing)> {
        sitting.ending().is_none().then(|| (sitting.rules(), self.tally()))
    }

    /// In mid-match, only the maze changes.
    fn sequel(&self, sitting: &Sitting) -> Sequel {
        let tally = sitting.ending().is_none().then(|| self.tally());
        Sequel::Maze(sitting.terms(), tally.unwrap_or_default())
    }

    fn restarts(&self, words: Words) -> Restarts {
        let new_hint = words.duel_new_maze_hint();
        Restarts { new_hint, ..Restarts::usual(words) }
    }
}

struct Review(Rewind);

impl Reel for Review {
    fn tick(&mut self, _: &Sitting, _: &mut World) {
        self.0.tick();
    }

    fn is_over(&self) -> bool {
        self.0.is_over()
    }

    fn show<'a>(&'a self, scene: Scene<'a>, sitting: &'a Sitting) -> Scene<'a> {
        Scene { actors: self.0.actors(&sitting.contest), ..scene }
    }

    fn hud(&self, _: &Sitting, words: Words) -> Hud {
        self.0.hud(words.duel_review().to_owned(), words)
    }
}
