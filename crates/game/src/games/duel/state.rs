//! A match's tally, and its score line.

use hedgerow_words::Words;

use crate::games::common::{Commentary, Controls, Help, Sitting};
use crate::rules::contest::{Contest, Referee};
use crate::rules::standing::Standing;
use crate::view::Hud;

const WINS_NEEDED: u32 = 3;

pub(super) struct Duel {
    /// By seat, before this race.
    wins: Vec<u32>,
}

impl Duel {
    pub fn new(seats: usize, standing: &Standing) -> Self {
        Self { wins: (0..seats).map(|seat| standing.figure(&figure(seat)).unwrap_or(0)).collect() }
    }

    /// With this race, if it is over.
    pub fn after(&self, contest: &Contest) -> Self {
        let mut wins = self.wins.clone();
        if let Some(seat) = contest.winner() {
            wins[seat] = wins[seat].saturating_add(1);
        }
        Self { wins }
    }

    pub fn is_decided(&self) -> bool {
        self.wins.iter().any(|&wins| wins >= WINS_NEEDED)
    }

    pub fn tally(&self) -> Standing {
        let standing = Standing::after(self.wins.iter().copied().fold(0, u32::saturating_add));
        let seats = self.wins.iter().enumerate();
        seats.fold(standing, |standing, (seat, &wins)| standing.with(&figure(seat), wins))
    }

    /// Each player's name and wins.
    pub fn table(&self, words: Words) -> impl Iterator<Item = (String, u32)> {
        let seats = self.wins.iter().enumerate();
        seats.map(move |(seat, &wins)| (words.duel_player(seat + 1), wins))
    }
}

fn figure(seat: usize) -> String {
    format!("wins-{seat}")
}

impl Referee for Duel {}

impl Controls for Duel {}

impl Commentary for Duel {
    fn score_line(&self, sitting: &Sitting, words: Words) -> Hud {
        let title = words.duel_title(self.tally().rounds.saturating_add(1));
        Hud::new(title, self.after(&sitting.contest).table(words))
    }

    fn help(&self, _: &Sitting, words: Words) -> Help {
        let score = words.duel_help().to_owned();
        Help { score, ..Help::default() }
    }
}
