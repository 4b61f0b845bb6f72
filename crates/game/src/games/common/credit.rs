//! What one player's win is worth: stars, streaks and a best run.

use super::sitting::{Earnings, Sitting};
use crate::content::daily_puzzle::DailyPuzzle;
use crate::content::date::Date;
use crate::profile::{Best, Finish, Mark, Records, Score, Story, record_key};
use crate::rules::occasion::Occasion;

const LONGEST_RECORDED_CODE: usize = 64;
const STRETCHES: usize = 10;

impl Sitting {
    /// Records a win that earns so many stars without help. A loss earns nothing.
    pub fn credit(
        &mut self,
        records: &mut Records,
        today: Date,
        stars: impl FnOnce(&Self) -> u8,
    ) -> Earnings {
        if !self.contest.is_won() {
            return Earnings::default();
        }
        self.own_up(records, today);
        let (ticks, moves, helped) = (self.contest.ticks(), self.moves(), self.is_helped);
        let (stars, mut won) = (if helped { 1 } else { stars(self) }, Records::default());

        let key = record_key(self.course().fingerprint(), self.terms(), self.is_only_inside);
        let body = self.mover.filter(|_| !helped && self.hints == 0);
        if let Some(body) = body {
            let code = self.code().filter(|code| code.len() <= LONGEST_RECORDED_CODE);
            let best = Best {
                moves: (!self.manner.has_a_clock).then_some(moves),
                ticks,
                run: self.run_code(),
                date: today,
                code: code.map(str::to_owned),
            };
            won.best.entry(body).or_default().insert(key.clone(), best);
        }
        let story = || records.story(self.course().fingerprint());
        match self.occasion() {
            Occasion::Level(number) => drop(won.stars.insert(number, stars)),
            Occasion::Stage(number) => drop(won.stages.insert(number, stars)),
            Occasion::DailyPuzzle(day) if !records.puzzles.contains_key(&day) => {
                let (fewest, hints) = (self.course().fewest(), self.hints);
                // A game from an older save may be on the board that its release had for the day.
                let story = (*self.course().board() == DailyPuzzle::on(day).board()).then(story);
                let finish = Finish { on: today, moves, fewest, stars, hints, helped, story };
                won.puzzles.insert(day, finish);
            }
            // A game begun before midnight still counts, but not one that was left for days.
            Occasion::Daily(day) if today.is_in_time_for(day) => {
                let story = Some(Story { strip: self.stretches(), ..story() });
                won.daily.insert(day, Score { ticks, moves, stars, helped, story });
            }
            _ => {}
        }
        let earlier = body.and_then(|body| records.best_run(body, &key));
        let earlier_best = earlier.map(|best| best.moves.map_or(best.ticks, |moves| moves as u32));
        records.merge(won);
        Earnings { stars, earlier_best }
    }

    /// A mark for each tenth of the moves, by how many of them led nearer to the exit.
    fn stretches(&self) -> Vec<Mark> {
        let to_go = self.course().grid().distances(self.course().maze().goals());
        let cells = Vec::from_iter(self.contest.player().track().cells());
        let mark = |stretch: usize| {
            let [first, last] = [stretch, stretch + 1].map(|it| it * self.moves() / STRETCHES);
            let moves = cells[first..=last].windows(2);
            match moves.filter(|it| to_go.get(it[1]) >= to_go.get(it[0])).count() {
                0 => Mark::Onward,
                wasted if 2 * wasted < last - first => Mark::Wavering,
                _ => Mark::Astray,
            }
        };
        (0..STRETCHES).map(mark).collect()
    }

    /// Another window or another try may have shown the solution or taken hints meanwhile.
    pub fn own_up(&mut self, records: &Records, today: Date) {
        let fingerprint = self.course().fingerprint();
        let day = if let Occasion::Daily(day) = self.occasion() { day } else { today };
        let was_revealed = [day, today].iter().any(|&day| records.was_revealed(fingerprint, day));
        self.is_helped |= self.manner.has_a_solution && was_revealed;
        self.hints = self.hints.max(records.hints(fingerprint, today));
    }
}
