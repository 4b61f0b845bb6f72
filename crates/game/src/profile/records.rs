//! What the player has won.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::story::Story;
use crate::content::atlas::Reach;
use crate::content::dare::Dare;
use crate::content::date::Date;
use crate::rules::body::Body;
use crate::rules::occasion::Occasion;
use crate::rules::terms::{Sight, Terms};

/// For so long after it was last played, a daily's story can be taken up again.
const STORY_DAYS: u32 = 31;

/// Of any two records the same one is always kept, so sets of them can be merged in any order.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Records {
    /// By level.
    pub stars: BTreeMap<u32, u8>,
    /// The best result for each daily maze that was finished on its own day.
    pub daily: BTreeMap<Date, Score>,
    /// The adventure's stars, by stage.
    pub stages: BTreeMap<u32, u8>,
    /// The first finish of each daily puzzle.
    pub puzzles: BTreeMap<Date, Finish>,
    /// By body, and then by [`record_key`].
    pub best: BTreeMap<Body, BTreeMap<String, Best>>,
    /// By [`maze_key`], the last day on which the maze's solution was shown.
    pub revealed: BTreeMap<String, Date>,
    /// By [`maze_key`], the last day on which hints were taken in the puzzle, and how many. Each
    /// choice that was paid for has an entry too.
    pub hinted: BTreeMap<String, (Date, u8)>,
    /// Figures of which the greatest is kept, by names that are each game's own.
    pub feats: BTreeMap<String, u32>,
    /// By [`maze_key`], the last day on which a daily was played, and how it has gone so far.
    pub stories: BTreeMap<String, (Date, Story)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Score {
    pub ticks: u32,
    pub moves: usize,
    pub stars: u8,
    /// Whether the solution had been shown.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub helped: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub story: Option<Story>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Finish {
    /// The day of the finish, which need not be the puzzle's own.
    pub on: Date,
    pub moves: usize,
    pub fewest: usize,
    pub stars: u8,
    pub hints: u8,
    /// Whether the solution had been shown.
    pub helped: bool,
    /// A result without one was won on the first table's board, whatever its date.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub story: Option<Story>,
}

/// The lesser is the better.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Best {
    /// In a puzzle, where they count before time.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub moves: Option<usize>,
    pub ticks: u32,
    pub run: String,
    pub date: Date,
    /// The maze's code, unless it is a long one.
    pub code: Option<String>,
}

impl Score {
    pub fn dare(&self) -> Dare {
        Dare::new(self.moves, self.ticks, 0, self.helped)
    }

    /// Stars come before time, since par differs from one body to the other.
    fn better(self, other: Self) -> Self {
        std::cmp::min_by_key(self, other, |it| {
            (Reverse(it.stars), it.helped, it.ticks, it.moves, it.story.clone())
        })
    }
}

impl Finish {
    pub fn dare(&self) -> Dare {
        Dare::new(self.moves, self.story.as_ref().map_or(0, |it| it.ticks), self.hints, self.helped)
    }

    /// A puzzle takes thought, so one that was finished the next day still counts for the streak.
    pub fn keeps_up(&self, day: Date) -> bool {
        self.on.is_in_time_for(day)
    }

    /// Of two on one day, the worse is taken to have come first.
    fn earlier(self, other: Self) -> Self {
        std::cmp::min_by_key(self, other, |it| {
            (it.on, it.stars, Reverse((it.helped, it.hints, it.moves, it.story.clone())))
        })
    }
}

impl Records {
    pub fn merge(&mut self, other: Self) {
        keep_better(&mut self.stars, other.stars, Ord::max);
        keep_better(&mut self.daily, other.daily, Score::better);
        keep_better(&mut self.stages, other.stages, Ord::max);
        keep_better(&mut self.puzzles, other.puzzles, Finish::earlier);
        keep_better(&mut self.revealed, other.revealed, Ord::max);
        keep_better(&mut self.hinted, other.hinted, Ord::max);
        keep_better(&mut self.feats, other.feats, Ord::max);
        keep_better(&mut self.stories, other.stories, Ord::max);
        for (body, runs) in other.best {
            keep_better(self.best.entry(body).or_default(), runs, Ord::min);
        }
    }

    /// Gives the figure that stood before.
    pub fn achieve(&mut self, feat: &str, figure: u32) -> u32 {
        let best = self.feats.entry(feat.to_owned()).or_default();
        std::mem::replace(best, figure.max(*best))
    }

    pub fn best_run(&self, body: Body, key: &str) -> Option<&Best> {
        self.best.get(&body)?.get(key)
    }

    /// With any body, sight and view.
    pub fn best_runs_in(&self, fingerprint: u32) -> impl Iterator<Item = &Best> {
        let (maze, all) = (maze_key(fingerprint), self.best.values().flatten());
        all.filter(move |(key, _)| key.starts_with(&maze)).map(|(_, best)| best)
    }

    pub fn reveal(&mut self, fingerprint: u32, today: Date) {
        self.revealed.retain(|_, day| *day >= today);
        self.revealed.insert(maze_key(fingerprint), today);
    }

    pub fn was_revealed(&self, fingerprint: u32, today: Date) -> bool {
        self.revealed.get(&maze_key(fingerprint)) == Some(&today)
    }

    /// Charges a player who has had so many hints for one more, unless it is for a choice that they
    /// have been shown today. Gives the number that they have now had.
    pub fn pay_for_hint(&mut self, fingerprint: u32, choice: u32, today: Date, hints: u8) -> u8 {
        self.hinted.retain(|_, (day, _)| *day >= today);
        let receipt = format!("{}-{choice:08x}", maze_key(fingerprint));
        let is_new = self.hinted.insert(receipt, (today, 1)).is_none();
        let hints = hints.max(self.hints(fingerprint, today)).saturating_add(is_new.into());
        self.hinted.insert(maze_key(fingerprint), (today, hints));
        hints
    }

    pub fn hints(&self, fingerprint: u32, today: Date) -> u8 {
        let taken = self.hinted.get(&maze_key(fingerprint)).filter(|(day, _)| *day == today);
        taken.map_or(0, |&(_, hints)| hints)
    }

    pub fn story(&self, fingerprint: u32) -> Story {
        self.stories.get(&maze_key(fingerprint)).map(|it| it.1.clone()).unwrap_or_default()
    }

    pub fn story_to_go_on(&mut self, fingerprint: u32, today: Date) -> &mut Story {
        self.stories.retain(|_, (day, _)| day.number() + STORY_DAYS >= today.number());
        let entry = self.stories.entry(maze_key(fingerprint));
        let (day, story) = entry.or_insert((today, Story::default()));
        *day = today.max(*day);
        story
    }

    /// The first level that has no star.
    pub fn next_level(&self) -> u32 {
        (1..u32::MAX).find(|level| !self.stars.contains_key(level)).unwrap_or(u32::MAX)
    }

    /// Whether the player has come as far as a level or a stage.
    pub fn is_open(&self, occasion: Occasion) -> bool {
        match occasion {
            Occasion::Level(it) => it <= self.next_level() || self.stars.contains_key(&it),
            Occasion::Stage(it) => self.reach().lack(it).is_none(),
            _ => true,
        }
    }

    pub fn stage_stars(&self, stage: u32) -> u8 {
        self.stages.get(&stage).copied().unwrap_or(0)
    }

    pub fn reach(&self) -> Reach<'_> {
        Reach(&self.stages)
    }

    /// Whether no level or stage has been won yet.
    pub fn has_no_stars(&self) -> bool {
        self.stars.is_empty() && self.stages.is_empty()
    }

    /// The next stage, for a player who has begun the adventure.
    pub fn stage_to_continue(&self) -> Option<u32> {
        self.reach().next_stage().filter(|_| !self.stages.is_empty())
    }

    /// Whether this day counts for the streak, by its maze or by its puzzle.
    pub fn is_kept(&self, day: Date) -> bool {
        self.daily.contains_key(&day) || self.puzzles.get(&day).is_some_and(|it| it.keeps_up(day))
    }

    /// Days in a row, up to today, or to yesterday while today is still to do.
    pub fn streak(&self, today: Date) -> usize {
        let last = if self.is_kept(today) { Some(today) } else { today.day_before() };
        let days = std::iter::successors(last, |day| day.day_before());
        days.take_while(|&day| self.is_kept(day)).count()
    }

    pub fn longest_streak(&self) -> usize {
        let ends_one = |day: &&Date| day.after(1).is_none_or(|next| !self.is_kept(next));
        let last_days = self.daily.keys().chain(self.puzzles.keys()).filter(ends_one);
        last_days.map(|&day| self.streak(day)).max().unwrap_or(0)
    }
}

fn maze_key(fingerprint: u32) -> String {
    format!("{fingerprint:08x}")
}

/// A run in the dark or from inside is no match for one with the whole maze in view, so each has its own record.
pub(crate) fn record_key(fingerprint: u32, terms: Terms, is_inside: bool) -> String {
    maze_key(fingerprint)
        + if terms.sight == Sight::Torch { "-blind" } else { "" }
        + if is_inside { "-inside" } else { "" }
        + &terms.pack.map(|pack| format!("-{pack}")).unwrap_or_default()
        + if terms.seats > 1 { "-two" } else { "" }
}

fn keep_better<K: Ord, V: Clone>(
    ours: &mut BTreeMap<K, V>,
    theirs: BTreeMap<K, V>,
    better: fn(V, V) -> V,
) {
    for (key, value) in theirs {
        let kept = ours.entry(key).or_insert_with(|| value.clone());
        *kept = better(kept.clone(), value);
    }
}
