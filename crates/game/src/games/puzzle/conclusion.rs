//! What comes of a puzzle.

use hedgerow_words::Words;

use super::review::Review;
use super::state::{Puzzle, stars};
use crate::content::date::Date;
use crate::content::puzzles::order_like;
use crate::games::common::{Commentary, Conclusion, Earnings, Reel, Sequel, Sitting};
use crate::profile::Records;
use crate::rules::occasion::Occasion;
use crate::screens::go::Go;
use crate::screens::menu::Menu;
use crate::world::World;

impl Conclusion for Puzzle {
    fn earn(&self, sitting: &mut Sitting, records: &mut Records, today: Date) -> Earnings {
        sitting.credit(records, today, |it| stars(it.course(), it.moves(), it.hints))
    }

    fn sum_up(&self, sitting: &Sitting, menu: &mut Menu, words: Words) {
        let (moves, fewest) = (sitting.moves(), sitting.course().fewest());
        menu.fact(words.play_moves(), words.puzzle_moves_and_fewest(moves, fewest));
    }

    fn offer(&self, sitting: &Sitting, menu: &mut Menu, words: Words) {
        let (board, is_unaided) =
            (sitting.course().board(), sitting.hints == 0 && !sitting.is_helped);
        if is_unaided && sitting.earnings.is_some_and(|it| it.stars < 3) {
            menu.line(self.help(sitting, words).score);
        }
        if board.genre().is_some() && sitting.occasion() == Occasion::Free {
            let order = self.harder.get_or_init(|| order_like(board, 1)).clone();
            let hint = words.puzzle_harder_hint(order.difficulty);
            menu.link(Go::Make(order), words.puzzle_harder(), hint);
        }
    }

    fn review(&self, sitting: &Sitting, _: &mut World) -> Box<dyn Reel> {
        Box::new(Review::of(sitting))
    }

    fn sequel(&self, sitting: &Sitting) -> Sequel {
        Sequel::Puzzle(order_like(sitting.course().board(), 0))
    }
}
