//! A game and its sitting, together.

use std::fmt;
use std::ops::Deref;

use hedgerow_maze::puzzle::Kind as Thing;
use hedgerow_words::Words;

use super::chronicle::Chronicle;
use crate::games::common::{Game, Kind, Sitting};
use crate::profile::SavedGame;
use crate::rules::contest::Ending;
use crate::rules::ticks::stopwatch;
use crate::view::Ground;

pub(crate) struct Play {
    pub kind: &'static dyn Kind,
    pub game: Box<dyn Game>,
    pub sitting: Sitting,
    /// What opens this game again.
    pub address: Option<String>,
    /// As it was last saved or taken up.
    pub saved: Option<SavedGame>,
    /// Once it is over, what shows its result again.
    pub keepsake: Option<String>,
    pub(super) chronicle: Option<Chronicle>,
    /// Whether the player has been told that it is too large to save.
    pub(super) is_warned: bool,
}

impl Deref for Play {
    type Target = Sitting;

    fn deref(&self) -> &Sitting {
        &self.sitting
    }
}

/// How a game stands. As text it is one line, which scripts read and so is never translated.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    /// `None` while there is more of it to play.
    pub is_won: Option<bool>,
    pub moves: usize,
    pub ticks: u32,
    pub code: Option<String>,
}

impl Play {
    pub fn title(&self, words: Words) -> String {
        self.game.score_line(self, words).title
    }

    /// Whether time counts even while the contest's clock stands.
    pub fn times_thought(&self) -> bool {
        self.contest.is_live() && self.chronicle.as_ref().is_some_and(Chronicle::is_timing)
    }

    /// Whether it has ended for good, and not only on this course.
    pub fn is_over(&self) -> bool {
        self.ending().is_some() && !self.game.goes_on(&self.contest)
    }

    /// There is a wall round each shut gate, but for one that the player stands in.
    pub fn ground(&self) -> Ground {
        let (course, state) = (self.course(), self.contest.state());
        let mut grid = course.grid().clone();
        for thing in course.board().things_in(state) {
            if matches!(thing.kind, Thing::Gate { open: false, .. }) && thing.cell != state.cell() {
                for next in course.grid().passages(thing.cell) {
                    let _ = grid.close(next, thing.cell);
                }
            }
        }
        Ground { grid, balls: self.contest.runners().iter().map(|it| it.state().cell()).collect() }
    }

    pub fn summary(&self) -> Summary {
        let is_first = self.contest.winner().is_none_or(|seat| seat == 0);
        Summary {
            is_won: self.is_over().then(|| self.ending() == Some(Ending::Won) && is_first),
            moves: self.contest.all_moves(),
            ticks: self.contest.ticks(),
            code: self.code().map(str::to_owned),
        }
    }
}

/// As a program may rely on it.
impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.worded(Words::ENGLISH))
    }
}

impl Summary {
    pub fn worded(&self, words: Words) -> String {
        let outcome = match self.is_won {
            Some(true) => words.play_summary_won(),
            Some(false) => words.play_summary_lost(),
            None => words.play_summary_quit(),
        };
        let code = self.code.as_deref().unwrap_or(words.play_summary_no_code());
        let moves = words.play_move_count(self.moves);
        format!("{outcome}  {moves}  {}  {code}", stopwatch(self.ticks, words))
    }
}
