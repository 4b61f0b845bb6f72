//! The stored format. Only the latest version is written, and every version is read.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::older::{OnlyGame, StoredGame};
use super::records::{Best, Finish, Records, Score};
use super::settings::Settings;
use super::shelf::Shelf;
use super::story::Story;
use crate::content::date::Date;
use crate::rules::body::Body;

/// A release that stores any new name raises this. So an unknown name is always a mistake, and only
/// the number tells of a newer Hedgerow.
const VERSION: u64 = 4;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Progress {
    pub records: Records,
    pub shelf: Shelf,
    /// The code of what is in the editor.
    pub draft: Option<String>,
    /// What Undo goes back through, the latest last.
    pub earlier_drafts: Vec<EarlierDraft>,
    /// Custom's choices, by name.
    pub custom: BTreeMap<String, String>,
    /// The links of the gardens that were made or opened, the latest first.
    pub gardens: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct EarlierDraft {
    pub code: String,
    /// Whether another board took its place, so that the next draft is no small change to it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub set_aside: bool,
}

/// The settings file holds the settings, the save holds the progress, and an export holds both.
#[derive(Default)]
pub(super) struct Document {
    pub settings: Option<Settings>,
    pub progress: Option<Progress>,
}

pub(super) enum Unreadable {
    Newer,
    /// The cause, with its line.
    Damaged(String),
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Stored {
    version: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    settings: Option<Settings>,
    #[serde(skip_serializing_if = "Option::is_none")]
    progress: Option<StoredProgress>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct StoredProgress {
    stars: BTreeMap<u32, u8>,
    daily: BTreeMap<Date, Score>,
    best: BTreeMap<Body, BTreeMap<String, Best>>,
    /// Version 1 has this game, and none of the fields after it.
    #[serde(skip_serializing)]
    game: Option<OnlyGame>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    games: Vec<StoredGame>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    mid_game: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    left_adventure: bool,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    revealed: BTreeMap<String, Date>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    hinted: BTreeMap<String, (Date, u8)>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    feats: BTreeMap<String, u32>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    stories: BTreeMap<String, (Date, Story)>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    stages: BTreeMap<u32, u8>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    puzzles: BTreeMap<Date, Finish>,
    #[serde(skip_serializing_if = "Option::is_none")]
    draft: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    earlier_drafts: Vec<EarlierDraft>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    custom: BTreeMap<String, String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    gardens: Vec<String>,
}

impl Document {
    pub fn text(self) -> String {
        let progress = self.progress.map(StoredProgress::from);
        let stored = Stored { version: VERSION, settings: self.settings, progress };
        serde_json::to_string_pretty(&stored).expect("every key is text") + "\n"
    }

    pub fn parse(text: &str) -> Result<Self, Unreadable> {
        #[derive(Deserialize)]
        struct Header {
            version: u64,
        }
        let damaged = |error: serde_json::Error| Unreadable::Damaged(error.to_string());
        if serde_json::from_str::<Header>(text).map_err(damaged)?.version > VERSION {
            return Err(Unreadable::Newer);
        }
        let Stored { settings, progress, .. } = serde_json::from_str(text).map_err(damaged)?;
        Ok(Self { settings, progress: progress.map(Progress::from) })
    }
}

impl From<Progress> for StoredProgress {
    fn from(Progress { records, shelf, draft, earlier_drafts, custom, gardens }: Progress) -> Self {
        let Records { stars, daily, stages, puzzles, best, revealed, hinted, feats, stories } =
            records;
        Self {
            stars,
            daily,
            stages,
            puzzles,
            best,
            revealed,
            hinted,
            feats,
            stories,
            draft,
            earlier_drafts,
            custom,
            gardens,
            game: None,
            games: shelf.games.into_iter().map(StoredGame).collect(),
            mid_game: shelf.is_mid_game,
            left_adventure: shelf.has_left_adventure,
        }
    }
}

impl From<StoredProgress> for Progress {
    fn from(stored: StoredProgress) -> Self {
        let StoredProgress { stars, daily, stages, puzzles, best, revealed, hinted, .. } = stored;
        let StoredProgress { feats, stories, game, games, mid_game, draft, .. } = stored;
        let is_mid_game = mid_game || game.is_some();
        let games = game.map(StoredGame::from).into_iter().chain(games).map(|it| it.0).collect();
        let mut records =
            Records { stars, daily, stages, puzzles, best, revealed, hinted, feats, stories };
        // A save can be edited, and no screen has room for a fourth star.
        let Records { stars, stages, daily, puzzles, .. } = &mut records;
        (stars.values_mut().chain(stages.values_mut()))
            .chain(daily.values_mut().map(|it| &mut it.stars))
            .chain(puzzles.values_mut().map(|it| &mut it.stars))
            .for_each(|stars| *stars = (*stars).min(3));
        Self {
            records,
            shelf: Shelf { games, is_mid_game, has_left_adventure: stored.left_adventure },
            draft,
            earlier_drafts: stored.earlier_drafts,
            custom: stored.custom,
            gardens: stored.gardens,
        }
    }
}
