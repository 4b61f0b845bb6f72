//! The stored format, versions 1 and 2. Every later release must open both.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::records::{Best, Feat, Finish, Records, Score};
use super::settings::Settings;
use super::shelf::{SavedGame, Shelf};
use crate::content::date::Date;
use crate::rules::body::Body;
use crate::rules::occasion::{Occasion, Rules};
use crate::rules::terms::{Door, Mode, Rival, Terms};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Progress {
    pub records: Records,
    pub shelf: Shelf,
    /// The code of what is in the editor.
    pub draft: Option<String>,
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
    /// Version 1 has only this game, and version 2 only the fields after it.
    game: Option<OnlyGame>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    games: Vec<SavedGame>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    mid_game: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    left_adventure: bool,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    revealed: BTreeMap<String, Date>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    hinted: BTreeMap<String, (Date, u8)>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    feats: BTreeMap<Feat, u32>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    stages: BTreeMap<u32, u8>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    puzzles: BTreeMap<Date, Finish>,
    #[serde(skip_serializing_if = "Option::is_none")]
    draft: Option<String>,
}

#[derive(Clone, Serialize, Deserialize)]
struct OnlyGame {
    code: String,
    rules: OnlyGameRules,
    par: u32,
    ticks: u32,
    run: String,
    ghost: Option<String>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
struct OnlyGameRules {
    mode: Mode,
    rival: Rival,
    seconds: Option<u32>,
    occasion: Occasion,
}

impl Document {
    /// Version 1 is written whenever it can hold the content.
    pub fn text(self) -> String {
        let progress = self.progress.map(StoredProgress::from);
        let fits_version_1 = self.settings.iter().all(Settings::fit_version_1)
            && progress.iter().all(StoredProgress::fits_version_1);
        let version = if fits_version_1 { 1 } else { 2 };
        let stored = Stored { version, settings: self.settings, progress };
        serde_json::to_string_pretty(&stored).expect("every key is text") + "\n"
    }

    pub fn parse(text: &str) -> Result<Self, Unreadable> {
        #[derive(Deserialize)]
        struct Header {
            version: u64,
        }
        let damaged = |error: serde_json::Error| Unreadable::Damaged(error.to_string());
        let version = serde_json::from_str::<Header>(text).map_err(damaged)?.version;
        match serde_json::from_str::<Stored>(text) {
            _ if version > 2 => Err(Unreadable::Newer),
            Ok(Stored { settings, progress, .. }) => {
                Ok(Self { settings, progress: progress.map(Progress::from) })
            }
            // Version 2 grows by names: of fields, of actions, of occasions and of terms.
            Err(error) if version == 2 && error.to_string().starts_with("unknown ") => {
                Err(Unreadable::Newer)
            }
            Err(error) => Err(damaged(error)),
        }
    }
}

impl StoredProgress {
    fn fits_version_1(&self) -> bool {
        self.games.is_empty()
            && self.draft.is_none()
            && self.best.values().flat_map(BTreeMap::values).all(|best| best.moves.is_none())
            && self.revealed.is_empty()
            && self.hinted.is_empty()
            && self.feats.is_empty()
            && self.stages.is_empty()
            && self.puzzles.is_empty()
            && self.daily.values().all(|it| !it.helped)
    }
}

impl From<Progress> for StoredProgress {
    fn from(Progress { records, shelf, draft }: Progress) -> Self {
        let Records { stars, daily, stages, puzzles, best, revealed, hinted, feats } = records;
        let stored = Self {
            stars,
            daily,
            stages,
            puzzles,
            best,
            revealed,
            hinted,
            feats,
            draft,
            left_adventure: shelf.has_left_adventure,
            ..Self::default()
        };
        let game = match &shelf.games[..] {
            [] => return stored,
            [game] if shelf.is_mid_game => OnlyGame::of(game),
            _ => None,
        };
        match game {
            Some(_) => Self { game, ..stored },
            None => Self { games: shelf.games, mid_game: shelf.is_mid_game, ..stored },
        }
    }
}

impl From<StoredProgress> for Progress {
    fn from(stored: StoredProgress) -> Self {
        let StoredProgress { stars, daily, stages, puzzles, best, revealed, hinted, .. } = stored;
        let StoredProgress { feats, game, games, mid_game, draft, .. } = stored;
        let is_mid_game = mid_game || game.is_some();
        let games = game.map(SavedGame::from).into_iter().chain(games).collect();
        Self {
            records: Records { stars, daily, stages, puzzles, best, revealed, hinted, feats },
            shelf: Shelf { games, is_mid_game, has_left_adventure: stored.left_adventure },
            draft,
        }
    }
}

impl OnlyGame {
    /// `None` if something of the game would be lost.
    fn of(game: &SavedGame) -> Option<Self> {
        let SavedGame { code, rules: Rules { terms, occasion }, par, ticks, run, ghost, .. } =
            game.clone();
        let seconds =
            if let Some(Door::Seconds(seconds)) = terms.door { Some(seconds) } else { None };
        let rival = terms.rival.unwrap_or_default();
        let rules = OnlyGameRules { mode: terms.mode(), rival, seconds, occasion };
        // The code of a version 1 run begins so.
        let has_old_runs = ghost.iter().chain([&run]).all(|run| run.starts_with("AE"));
        let is_new = matches!(occasion, Occasion::Stage(_));
        let only = Self { code, rules, par, ticks, run, ghost };
        (has_old_runs && !is_new && SavedGame::from(only.clone()) == *game).then_some(only)
    }
}

impl From<OnlyGame> for SavedGame {
    fn from(OnlyGame { code, rules, par, ticks, run, ghost }: OnlyGame) -> Self {
        let terms = match (rules.mode, rules.seconds) {
            (Mode::Race, _) => Terms::race(rules.rival),
            (Mode::Timed, Some(it)) => Terms { door: Some(Door::Seconds(it)), ..Terms::default() },
            (mode, _) => mode.into(),
        };
        Self {
            stricter_par: None,
            partner: None,
            code,
            rules: Rules { terms, occasion: rules.occasion },
            par,
            ticks,
            run,
            ghost,
        }
    }
}
