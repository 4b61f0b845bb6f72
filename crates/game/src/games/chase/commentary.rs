//! A chase's lives and score, and word of the foxes.

use hedgerow_words::Words;

use super::state::{Chase, Series, best_score};
use crate::content::journey::title;
use crate::games::common::{Commentary, Help, Sitting, TIP_TICKS};
use crate::rules::contest::Contest;
use crate::rules::route::Route;
use crate::view::{Hud, Scene};
use crate::world::World;

/// The music begins to tighten when a fox is this many moves away.
const HEARD_FOX: f32 = 12.0;

impl Commentary for Chase {
    fn score_line(&self, sitting: &Sitting, words: Words) -> Hud {
        let counts = [
            (words.chase_lives(), self.hunt.lives().into()),
            (words.play_berries(), self.hunt.berries_left() as u32),
            (words.chase_score(), self.score()),
        ];
        let title = match self.series {
            Some(Series { round, .. }) => words.chase_title(round),
            None => title(sitting.rules(), words),
        };
        Hud {
            urgent: self.hunt.is_safe() || self.hunt.is_turned_round(),
            ..Hud::new(title, counts)
        }
    }

    /// What has just changed, or how to tell the foxes apart before it begins.
    fn warning(&self, sitting: &Sitting, world: &World) -> Option<String> {
        let (hunt, contest, words) = (&self.hunt, &sitting.contest, world.words);
        let is_opening = contest.ticks() < TIP_TICKS && self.series.is_some_and(|it| it.round == 1);
        let warning = match () {
            () if hunt.is_safe() && hunt.lives() == 1 => words.chase_last_life(),
            () if hunt.is_safe() => words.chase_caught(),
            () if hunt.is_turned_round() => words.chase_turned(),
            () if hunt.berries_left() == 0 => words.chase_exit_open(),
            () if contest.course().maze().is_goal(contest.cell()) => words.play_berries_first(),
            () if hunt.bramble().is_some() => words.chase_bramble(),
            () if is_opening && sitting.is_alone() && sitting.earlier().is_none() => {
                match best_score(sitting.terms(), world.profile.records()) {
                    Some(best) => return Some(words.chase_tip_with_best(best)),
                    None => words.chase_tip(),
                }
            }
            () => return None,
        };
        Some(warning.to_owned())
    }

    fn help(&self, _: &Sitting, words: Words) -> Help {
        let rules = words.chase_help();
        let score = match self.series {
            Some(_) => words.chase_help_rounds(),
            None => words.chase_help_stars(),
        };
        Help { rules: Some(rules.to_owned()), score: score.to_owned(), ..Help::default() }
    }

    fn dress<'a>(&'a self, scene: &mut Scene<'a>, sitting: &'a Sitting) {
        self.hunt.dress(scene);
        // Footprints would soon cover the whole maze, and tell nothing.
        if sitting.ending().is_none() {
            scene.trail = Route::NONE;
        }
    }

    fn tension(&self, _: &Contest) -> f32 {
        self.hunt.nearest().map_or(0.0, |moves| 1.0 - moves as f32 / HEARD_FOX)
    }
}
