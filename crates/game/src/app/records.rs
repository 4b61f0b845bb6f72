//! What a game leaves behind: stars, streaks, best runs, and the game in progress.

use hedgerow_music::Effect;

use super::{App, Front};
use crate::play::{Play, effect};
use crate::save::{Best, Progress, SavedGame, Score, record_key};
use crate::{Date, Ending, Event, Occasion, Screen, Settings, TICKS_A_SECOND};

const AFTERGLOW_TICKS: u32 = TICKS_A_SECOND / 2;
const LONGEST_RECORDED_CODE: usize = 64;
const AUTOSAVE_TICKS: u32 = 5 * TICKS_A_SECOND;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Earnings {
    pub stars: u8,
    /// The player's best time in this maze before this game.
    pub earlier_best: Option<u32>,
}

impl App {
    pub(super) fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        self.profile.change_settings(change);
        self.apply_settings();
    }

    pub(super) fn save_now_and_then(&mut self) {
        if self.play.as_ref().is_some_and(|play| play.ticks % AUTOSAVE_TICKS == AUTOSAVE_TICKS - 1)
        {
            self.save_game();
        }
    }

    pub(super) fn save_game(&mut self) {
        let Some(play) = self.play.as_mut().filter(|play| play.started && play.ending.is_none())
        else {
            return;
        };
        // A race starts by itself, but only a move takes another game's place.
        if play.run.moves() == 0 && !play.is_saved && self.profile.progress.game.is_some() {
            return;
        }
        let Some(code) = play.course.code.clone() else {
            return self.notify(
                "This maze is too large for a code, so the game cannot be saved.".to_owned(),
            );
        };
        let ghost =
            play.ghost.as_ref().filter(|_| play.ghost_is_shared).map(|run| play.course.encode(run));
        let game = SavedGame {
            code,
            rules: play.rules,
            par: play.par.ticks,
            ticks: play.ticks,
            run: play.course.encode(&play.run),
            ghost,
        };
        play.is_saved = true;
        self.profile.change_progress(|progress| progress.game = Some(game));
    }

    /// Records a game that has just ended, and opens the screen for its ending.
    pub(super) fn settle_ending(&mut self) {
        let Some(play) = self.play.as_ref().filter(|_| self.earnings.is_none()) else { return };
        let Some(ending) = play.ending else { return };
        let earlier_best =
            self.profile.progress.best_run(play.run.body, play.course.fingerprint, play.rules.mode);
        let stars = if ending == Ending::Won { play.par.stars(play.ticks) } else { 0 };
        self.earnings = Some(Earnings { stars, earlier_best: earlier_best.map(|best| best.ticks) });
        let won = (ending == Ending::Won).then(|| winnings(play, stars, self.today));
        let is_this = |game: &SavedGame| Some(&game.code) == play.course.code.as_ref();
        if won.is_some() || self.profile.progress.game.as_ref().is_some_and(is_this) {
            self.profile.change_progress(|progress| {
                progress.game.take_if(|game| is_this(game));
                progress.merge(won.unwrap_or_default());
            });
        }

        self.afterglow = AFTERGLOW_TICKS;
        self.events.push(Event::Ended(ending));
        match ending {
            Ending::Won if self.front == Front::Browser => self.events.push(effect(Effect::Burst)),
            Ending::DoorClosed => self.events.push(effect(Effect::Door)),
            _ => {}
        }
        self.replace(match ending {
            Ending::Won => Screen::Victory,
            Ending::RivalFirst => Screen::Defeat,
            Ending::SolutionShown | Ending::DoorClosed => Screen::Solution,
        });
    }
}

fn winnings(play: &Play, stars: u8, date: Date) -> Progress {
    let Play { course, rules, run, ticks, .. } = play;
    let mut won = Progress::default();
    let code = course.code.clone().filter(|code| code.len() <= LONGEST_RECORDED_CODE);
    let best = Best { ticks: *ticks, run: course.encode(run), date, code };
    won.best.entry(run.body).or_default().insert(record_key(course.fingerprint, rules.mode), best);
    match rules.occasion {
        Occasion::Level(number) => drop(won.stars.insert(number, stars)),
        // A game begun before midnight still counts, but not one that was left for days.
        Occasion::Daily(day) if date.number() <= day.number() + 1 => {
            won.daily.insert(day, Score { ticks: *ticks, moves: run.moves(), stars });
        }
        Occasion::Daily(_) | Occasion::OtherDay(_) | Occasion::Free => {}
    }
    won
}
