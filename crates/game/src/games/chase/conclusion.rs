//! The end of a round, and the one that follows it.

use hedgerow_words::Words;

use super::hunt::Hunt;
use super::state::{Chase, Series, feat};
use crate::content::date::Date;
use crate::games::common::{Conclusion, Earnings, Reel, Restarts, Rewind, Sequel, Sitting};
use crate::profile::Records;
use crate::rules::contest::{Contest, Ending};
use crate::rules::occasion::Rules;
use crate::rules::pack::Pack;
use crate::rules::route::Route;
use crate::rules::standing::Standing;
use crate::rules::terms::Terms;
use crate::rules::ticks::stopwatch;
use crate::screens::go::Go;
use crate::screens::menu::Menu;
use crate::view::{Hud, Scene, motion};
use crate::world::World;

impl Conclusion for Chase {
    fn standing(&self) -> Standing {
        self.series.map(Series::standing).unwrap_or_default()
    }

    fn earn(&self, sitting: &mut Sitting, records: &mut Records, today: Date) -> Earnings {
        let mut earnings = match sitting.is_alone() {
            true => sitting.credit(records, today, |_| self.hunt.stars()),
            false => Earnings::default(),
        };
        if self.series.is_some() {
            earnings.earlier_best = Some(records.achieve(feat(sitting.terms()), self.score()));
        }
        earnings
    }

    fn verdict(&self, sitting: &Sitting, _: Option<u8>, world: &World) -> Option<Menu> {
        let (round, words) = (self.series?.round, world.words);
        let mut menu = Menu::new(match sitting.ending()? {
            Ending::Won => words.chase_cleared(round),
            Ending::DoorClosed => words.chase_door_closed().to_owned(),
            Ending::Lost | Ending::GaveUp => words.chase_lost().to_owned(),
        });
        menu.fact(words.chase_score(), self.score().to_string());
        match sitting.earnings.and_then(|it| it.earlier_best) {
            Some(best) if best >= self.score() => menu.fact(words.chase_best(), best.to_string()),
            Some(0) | None => {}
            Some(_) => menu.line(words.chase_new_best()),
        }
        let next = self.next_round(sitting);
        if let Some((rules, _)) = &next {
            let foxes = |terms: Terms| terms.pack.map(|it| it.breeds().count());
            let hint = match foxes(rules.terms) > foxes(sitting.terms()) {
                true => words.chase_another_fox(),
                false => words.chase_quicker(),
            };
            menu.fact(words.chase_lives(), self.hunt.lives().to_string());
            menu.link(Go::NewMaze, words.chase_next(), hint);
        } else {
            menu.line(match self.hunt.berries_left() {
                0 => words.chase_only_exit_left(round),
                left => words.chase_berries_left(round, left),
            });
            menu.link(Go::NewMaze, words.chase_new(), words.chase_new_hint());
            let hint = match round {
                1 => words.chase_retry_hint(),
                _ => words.chase_practice_hint(),
            };
            menu.link(Go::Retry, words.play_retry(), hint);
        }
        sitting.close_round(&mut menu, next.is_some(), words);
        Some(menu)
    }

    fn sum_up(&self, sitting: &Sitting, menu: &mut Menu, words: Words) {
        if sitting.ending() == Some(Ending::Lost) {
            menu.line(words.chase_no_lives());
        }
        menu.fact(words.play_time(), stopwatch(sitting.contest.ticks(), words));
        menu.fact(words.chase_score(), self.score().to_string());
    }

    fn review(&self, sitting: &Sitting, _: &mut World) -> Box<dyn Reel> {
        let (clock, contest) = (Rewind::of(&sitting.contest), sitting.contest.afresh());
        Box::new(Review { clock, hunt: Hunt::new(&contest, self.hunt.pack()), contest })
    }

    fn next_round(&self, sitting: &Sitting) -> Option<(Rules, Standing)> {
        let round = self.series.filter(|_| sitting.contest.is_won())?.round.saturating_add(1);
        let pack = Some(Pack::of_round(round, self.hunt.lives()));
        let series = Series { round, score: self.score() };
        Some((Terms { pack, ..sitting.terms() }.into(), series.standing()))
    }

    /// A later round can be practised, but not played again for the score.
    fn retry(&self, sitting: &Sitting) -> Option<(Rules, Standing)> {
        let pack = Some(Pack { lives: Pack::FIRST.lives, ..self.hunt.pack() });
        let rules = match self.series {
            Some(_) if sitting.contest.is_won() => return None,
            Some(Series { round: 2.., .. }) => Terms { pack, ..sitting.terms() }.into(),
            _ => sitting.rules(),
        };
        Some((rules, Standing::default()))
    }

    fn sequel(&self, sitting: &Sitting) -> Sequel {
        Sequel::Maze(Terms { pack: Some(Pack::FIRST), ..sitting.terms() }, Standing::default())
    }

    fn restarts(&self, words: Words) -> Restarts {
        match self.series {
            Some(Series { round: 2.., .. }) => Restarts {
                retry_hint: words.chase_practice_hint(),
                new_label: words.chase_new(),
                new_hint: words.play_this_one_waits(),
            },
            _ => Restarts::usual(words),
        }
    }
}

/// The same round, judged again from its log.
struct Review {
    clock: Rewind,
    contest: Contest,
    hunt: Hunt,
}

impl Reel for Review {
    fn tick(&mut self, sitting: &Sitting, _: &mut World) {
        self.clock.tick();
        let rest = &sitting.contest.log()[self.contest.log().len()..];
        let due = &rest[..rest.partition_point(|entry| entry.tick <= self.clock.ticks)];
        // This log has been judged once already.
        let _ = self.contest.replay(&mut self.hunt, due, self.clock.ticks);
    }

    fn is_over(&self) -> bool {
        self.clock.is_over()
    }

    fn show<'a>(&'a self, scene: Scene<'a>, sitting: &'a Sitting) -> Scene<'a> {
        let actors = self.clock.actors(&sitting.contest);
        let mut scene = Scene { actors, trail: Route::NONE, ..scene };
        motion::dress(&mut scene, self.contest.course().board(), self.contest.state());
        scene.door = (self.hunt.berries_left() > 0).then_some(0.0);
        self.hunt.dress(&mut scene);
        scene
    }

    fn hud(&self, _: &Sitting, words: Words) -> Hud {
        let verdict = words.chase_review(self.hunt.lives(), self.hunt.score());
        self.clock.hud(verdict, words)
    }
}
