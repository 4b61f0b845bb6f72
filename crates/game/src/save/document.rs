//! The stored format, version 1. Every later release must open it.

use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer, Serialize};

use crate::keys::Bindings;
use crate::{Body, Date, LEVELS, Mode, Rules};

const VERSION: u64 = 1;
pub(crate) const LOUDEST: u8 = 10;

/// The settings file holds the settings, the save holds the progress, and an export holds both.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Document {
    version: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub settings: Option<Settings>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub progress: Option<Progress>,
}

pub(super) enum Unreadable {
    Newer,
    /// The cause, with its line.
    Damaged(String),
}

impl Document {
    pub fn text(settings: Option<&Settings>, progress: Option<&Progress>) -> String {
        let document =
            Self { version: VERSION, settings: settings.cloned(), progress: progress.cloned() };
        serde_json::to_string_pretty(&document).expect("every key is text") + "\n"
    }

    pub fn parse(text: &str) -> Result<Self, Unreadable> {
        #[derive(Deserialize)]
        struct Header {
            version: u64,
        }
        let text = text.trim_start_matches('\u{feff}');
        let damaged = |error: serde_json::Error| Unreadable::Damaged(error.to_string());
        if serde_json::from_str::<Header>(text).map_err(damaged)?.version > VERSION {
            return Err(Unreadable::Newer);
        }
        serde_json::from_str(text).map_err(damaged)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    #[serde(deserialize_with = "volume")]
    pub music: u8,
    #[serde(deserialize_with = "volume")]
    pub effects: u8,
    pub muted: bool,
    /// The walker moves one cell a press.
    pub step: bool,
    /// Blind mode leaves a faint memory of what was seen.
    pub memory: bool,
    /// The browser uses the walker instead of the ball.
    pub walker: bool,
    pub(crate) keys: Bindings,
}

impl Default for Settings {
    fn default() -> Self {
        let keys = Bindings::default();
        Self { music: 5, effects: 5, muted: false, step: false, memory: false, walker: false, keys }
    }
}

fn volume<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u8, D::Error> {
    let volume =
        u8::try_from(i64::deserialize(deserializer)?).ok().filter(|&volume| volume <= LOUDEST);
    volume.ok_or_else(|| serde::de::Error::custom("a volume runs from 0 to 10"))
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Progress {
    /// By level.
    pub stars: BTreeMap<u32, u8>,
    /// The best result for each daily maze that was finished on its own day.
    pub daily: BTreeMap<Date, Score>,
    /// By body, and then by [`record_key`].
    pub best: BTreeMap<Body, BTreeMap<String, Best>>,
    pub game: Option<SavedGame>,
}

/// The lesser is the better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Score {
    pub ticks: u32,
    pub moves: usize,
    pub stars: u8,
}

/// The lesser is the better.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Best {
    pub ticks: u32,
    pub run: String,
    pub date: Date,
    /// The maze's code, unless it is a long one.
    pub code: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct SavedGame {
    pub code: String,
    pub rules: Rules,
    /// In ticks. The door, the rival and the stars follow it, whatever has changed since.
    pub par: u32,
    pub ticks: u32,
    pub run: String,
    /// A friend's run that is being raced.
    pub ghost: Option<String>,
}

impl Progress {
    /// Keeps the better of each record. The game in progress stays as it is, if there is one.
    pub fn merge(&mut self, other: Self) {
        keep_better(&mut self.stars, other.stars, Ord::max);
        keep_better(&mut self.daily, other.daily, Ord::min);
        for (body, runs) in other.best {
            keep_better(self.best.entry(body).or_default(), runs, Ord::min);
        }
        self.game = self.game.take().or(other.game);
    }

    pub fn best_run(&self, body: Body, fingerprint: u32, mode: Mode) -> Option<&Best> {
        self.best.get(&body)?.get(&record_key(fingerprint, mode))
    }

    /// The first level that has no star.
    pub fn next_level(&self) -> u32 {
        (1..).find(|level| !self.stars.contains_key(level)).unwrap_or(LEVELS)
    }

    /// Days in a row with the daily maze done, up to today, or to yesterday while today's is open.
    pub fn streak(&self, today: Date) -> usize {
        let last = today.number().saturating_sub((!self.daily.contains_key(&today)).into());
        let days = self.daily.range(..=today).rev().map(|(date, _)| date.number());
        days.zip((0..=last).rev()).take_while(|(done, due)| done == due).count()
    }
}

/// A run in the dark is no match for one in the light, so each has its own record.
pub(crate) fn record_key(fingerprint: u32, mode: Mode) -> String {
    format!("{fingerprint:08x}{}", if mode == Mode::Blind { "-blind" } else { "" })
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
