//! What comes of a walk.

use hedgerow_words::Words;

use super::review::Review;
use super::state::{FIRST_PAR, PAR, Walk};
use crate::content::date::Date;
use crate::games::common::{Conclusion, Earnings, Reel, Sitting};
use crate::profile::Records;
use crate::rules::contest::Ending;
use crate::rules::standing::Standing;
use crate::rules::ticks::{clock, stopwatch};
use crate::screens::menu::Menu;
use crate::world::World;

impl Conclusion for Walk {
    fn standing(&self) -> Standing {
        Standing::default().with(FIRST_PAR, self.first_par.ticks).with(PAR, self.par.ticks)
    }

    fn earn(&self, sitting: &mut Sitting, records: &mut Records, today: Date) -> Earnings {
        sitting.credit(records, today, |sitting| self.par.stars(sitting.contest.ticks()))
    }

    fn sum_up(&self, sitting: &Sitting, menu: &mut Menu, words: Words) {
        let mut time = stopwatch(sitting.contest.ticks(), words);
        match (sitting.ending(), sitting.terms().rival.map(|rival| rival.name(words))) {
            (Some(Ending::Won), Some(rival)) => menu.line(words.walk_beat_rival(rival)),
            (Some(Ending::Lost), Some(rival)) => menu.line(words.walk_rival_first(rival)),
            _ => {}
        }
        if sitting.contest.is_won() {
            time = words.walk_time_and_par(&time, &clock(self.par.ticks));
        }
        menu.fact(words.play_time(), time);
        let moves = words.walk_moves_and_shortest(sitting.moves(), sitting.course().fewest());
        menu.fact(words.play_moves(), moves);
    }

    fn review(&self, sitting: &Sitting, _: &mut World) -> Box<dyn Reel> {
        Box::new(Review::of(sitting))
    }
}
