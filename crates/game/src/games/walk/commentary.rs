//! A walk's clock, and its help.

use hedgerow_words::Words;

use super::state::Walk;
use crate::content::journey::title;
use crate::games::common::{Commentary, Help, Sitting};
use crate::rules::occasion::Occasion;
use crate::rules::ticks::{TICKS_A_SECOND, clock, stopwatch};
use crate::view::{Actor, Hud, Role, Scene};

impl Commentary for Walk {
    fn score_line(&self, sitting: &Sitting, words: Words) -> Hud {
        let contest = &sitting.contest;
        let facts = [
            contest.limit().is_none().then(|| (words.play_time(), clock(contest.ticks()))),
            Some((words.play_moves(), sitting.moves().to_string())),
            (sitting.occasion() != Occasion::Free)
                .then(|| (words.walk_par(), clock(self.par.ticks))),
            sitting
                .ghost()
                .map(|ghost| (words.play_ghost(), stopwatch(ghost.track.ticks(), words))),
            sitting
                .start
                .challenge
                .dare
                .and_then(|it| Some((words.share_to_beat(), it.time(words)?))),
        ];
        Hud::new(title(sitting.rules(), words), facts.into_iter().flatten())
    }

    /// The limits are found by asking the rule that awards the stars.
    fn help(&self, _: &Sitting, words: Words) -> Help {
        let (par, seconds) = (self.par, (self.par.ticks..).step_by(TICKS_A_SECOND as usize));
        let two = seconds.take_while(|&ticks| par.stars(ticks) >= 2).last().unwrap_or(par.ticks);
        let score = words.walk_help_stars(&clock(par.ticks), &clock(two));
        Help { score, ..Help::default() }
    }

    fn dress<'a>(&'a self, scene: &mut Scene<'a>, sitting: &'a Sitting) {
        if let Some((track, who)) = self.rival.as_ref().zip(sitting.start.rules.terms.rival) {
            let rival =
                Actor::replaying(Role::Rival(who), scene.grid, track, sitting.contest.ticks());
            scene.actors.insert(scene.actors.len() - 1, rival);
        }
    }
}
