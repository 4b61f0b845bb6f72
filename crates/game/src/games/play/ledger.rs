//! What a game leaves behind: its save while it lasts, and then its records and its result.

use serde::{Deserialize, Serialize};

use super::state::Play;
use crate::content::challenge::Challenge;
use crate::content::link::Link;
use crate::error::Error;
use crate::games::common::{Earnings, Start};
use crate::games::roster;
use crate::profile::SavedGame;
use crate::rules::contest::Ending;
use crate::rules::occasion::Occasion;
use crate::rules::run::Run;
use crate::rules::terms::Terms;
use crate::world::World;

/// A finished game, which a window's history keeps so that a reload shows the same result.
#[derive(Serialize, Deserialize)]
struct Keepsake {
    game: SavedGame,
    stars: u8,
    earlier_best: Option<u32>,
}

impl Play {
    /// Writes only if there is something new, so a window that has stood idle disturbs nothing.
    pub fn save(&mut self, world: &mut World) {
        self.write_story(world);
        let has_a_stake = !self.contest.log().is_empty() || self.game.standing().rounds > 0;
        // Undo can empty a game that was saved, and the save must follow it.
        if !has_a_stake && self.saved.is_none() || self.is_over() || self.manner.party.is_some() {
            return;
        }
        let Some(saved) = self.as_saved() else {
            if !std::mem::replace(&mut self.is_warned, true) {
                let words = world.words;
                world.notify(words.play_too_large_to_save());
            }
            return;
        };
        let before = self.saved.replace(saved.clone());
        if before.as_ref() != Some(&saved) {
            world.profile.change_progress(|progress| progress.shelf.keep(before.as_ref(), saved));
        }
    }

    fn write_story(&mut self, World { profile, today, .. }: &mut World) {
        if let Some(chronicle) = self.chronicle.as_mut().filter(|it| it.has_news()) {
            profile.change_progress(|progress| chronicle.write(&mut progress.records, *today));
        }
    }

    fn as_saved(&self) -> Option<SavedGame> {
        Some(SavedGame {
            code: self.code()?.to_owned(),
            rules: self.rules(),
            standing: self.game.standing(),
            ticks: self.contest.ticks(),
            run: self.run_code(),
            ghost: self.start.challenge.guest.as_ref().map(|ghost| ghost.code.clone()),
            to_beat: self.start.challenge.dare.map(|dare| dare.to_string()),
            partner: None,
        })
    }

    /// Records a game that has just ended, and gives its ending that once.
    pub fn settle(&mut self, world: &mut World) -> Option<Ending> {
        let ending = self.ending().filter(|_| self.earnings.is_none())?;
        let mut earnings = Earnings::default();
        if !self.is_over() || self.manner.party.is_some() {
            self.sitting.earnings = Some(earnings);
            self.save(world);
            return Some(ending);
        }
        self.write_story(world);
        let (today, waiting) = (world.today, self.next_round(world).and_then(unbegun));
        world.profile.change_progress(|progress| {
            progress.shelf.finish(|other| {
                let is_another_try = other.is_a_try_at(self.code(), self.rules());
                Some(other) == self.saved.as_ref() || ending == Ending::Won && is_another_try
            });
            earnings = self.game.earn(&mut self.sitting, &mut progress.records, today);
            // A board that is also a stage or a daily puzzle counts for both.
            let is_plain = ending == Ending::Won && self.terms() == Terms::default();
            if let Some(code) = self.code().filter(|_| is_plain) {
                progress.credit_board(code, earnings.stars);
            }
            if let Occasion::Level(_) | Occasion::Stage(_) = self.occasion() {
                let is_a_level = matches!(self.occasion(), Occasion::Level(_));
                progress.shelf.has_left_adventure =
                    is_a_level && !progress.records.stages.is_empty();
            }
            if let Some(waiting) = waiting {
                progress.shelf.keep(None, waiting);
            }
        });
        self.conclude(earnings);
        Some(ending)
    }

    fn conclude(&mut self, earnings: Earnings) {
        self.sitting.earnings = Some(earnings);
        let Some(game) = self.as_saved() else { return };
        let link = Link { code: game.code.clone(), run: Some(game.run.clone()), terms: None };
        self.sitting.run_link = (self.contest.is_won() && self.is_alone()).then_some(link);
        let Earnings { stars, earlier_best } = earnings;
        self.keepsake = serde_json::to_string(&Keepsake { game, stars, earlier_best }).ok();
    }

    /// A finished game as it ended. It earns nothing again.
    pub fn recall(keepsake: &str, world: &mut World) -> Result<Self, Error> {
        let Keepsake { game, stars, earlier_best } =
            serde_json::from_str(keepsake).map_err(|_| Error::DamagedRun)?;
        let mut play = Self::resume(&game, game.rules, world)?;
        play.sitting.contest.close_tick(&*play.game);
        play.sitting.contest.end(Ending::GaveUp);
        // What was seen or earned since is no part of this result.
        let run = Run::decode(&game.run, &play.first_course)?;
        (play.sitting.is_helped, play.sitting.hints) = (run.is_helped, run.hints);
        play.sitting.own_best = None;
        play.conclude(Earnings { stars, earlier_best });
        Ok(play)
    }

    /// Each maze of a series follows from the last, so a first round's code stands for them all.
    pub fn next_round(&self, world: &World) -> Option<Start> {
        let (rules, standing) = self.game.next_round(self)?;
        let like_this = self.start.challenge.course.maze().recipe().cloned();
        let recipe = like_this.unwrap_or_else(|| roster::recipe_for(rules.terms, world));
        let maze = recipe.with_seed(self.course().fingerprint().into()).build().ok()?;
        Some(Start { challenge: Challenge::new(maze).ok()?, rules, standing })
    }
}

fn unbegun(
    Start { challenge: Challenge { course, .. }, rules, standing }: Start,
) -> Option<SavedGame> {
    let run = Run { terms: rules.terms, ..Run::default() }.encode(&course);
    let code = course.code()?.to_owned();
    Some(SavedGame {
        code,
        rules,
        standing,
        ticks: 0,
        run,
        ghost: None,
        to_beat: None,
        partner: None,
    })
}
