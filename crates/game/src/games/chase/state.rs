//! A hunt, and the rounds that came before it.

use super::hunt::Hunt;
use crate::games::common::Controls;
use crate::profile::Records;
use crate::rules::contest::{Contest, Referee};
use crate::rules::log::{Act, Seat};
use crate::rules::occasion::{Occasion, Rules};
use crate::rules::pack::Pack;
use crate::rules::standing::Standing;
use crate::rules::terms::Terms;

const SCORE: &str = "score";

pub(super) struct Chase {
    pub hunt: Hunt,
    /// A stage, or a round that is played for practice, is part of none.
    pub series: Option<Series>,
}

#[derive(Clone, Copy)]
pub(super) struct Series {
    /// From 1.
    pub round: u32,
    /// Of the rounds before it.
    pub score: u32,
}

impl Series {
    /// A free game on a first round's terms begins one.
    pub fn of(rules: Rules, standing: &Standing) -> Option<Self> {
        let begins = rules.occasion == Occasion::Free && rules.terms.pack == Some(Pack::FIRST);
        let score = standing.figure(SCORE).or(begins.then_some(0))?;
        Some(Self { round: standing.rounds.saturating_add(1), score })
    }

    pub fn standing(self) -> Standing {
        Standing::after(self.round - 1).with(SCORE, self.score)
    }
}

impl Chase {
    /// With the rounds before it.
    pub fn score(&self) -> u32 {
        self.series.map_or(0, |series| series.score).saturating_add(self.hunt.score())
    }
}

impl Referee for Chase {
    fn judge(&mut self, contest: &mut Contest, seat: Seat, act: Act) -> Option<()> {
        self.hunt.judge(contest, seat, act)
    }

    fn follow_clock(&mut self, contest: &mut Contest) {
        self.hunt.follow_clock(contest);
    }
}

impl Controls for Chase {}

/// The name that the records keep the best score under.
pub(super) fn feat(terms: Terms) -> &'static str {
    if terms.seats == 1 { "chase-score" } else { "chase-score-of-two" }
}

pub(super) fn best_score(terms: Terms, records: &Records) -> Option<u32> {
    records.feats.get(feat(terms)).copied().filter(|&best| best > 0)
}
