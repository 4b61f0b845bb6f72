//! An unfinished game in any version of a save, and how the older ones become today's.

use serde::{Deserialize, Serialize};

use super::shelf::SavedGame;
use crate::content::date::Date;
use crate::rules::occasion::{Occasion, Rules};
use crate::rules::standing::Standing;
use crate::rules::terms::{Door, Mode, Rival, Terms};

/// Today's is written as it is. Any version's is read.
#[derive(Serialize, Deserialize)]
#[serde(from = "Listed")]
pub(super) struct StoredGame(pub SavedGame);

/// In `games`, which version 2 began.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Listed {
    code: String,
    rules: ListedRules,
    /// Version 3 has this, and version 2 the two pars.
    standing: Option<Standing>,
    par: Option<u32>,
    stricter_par: Option<u32>,
    ticks: u32,
    run: String,
    ghost: Option<String>,
    to_beat: Option<String>,
    partner: Option<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ListedRules {
    terms: Terms,
    occasion: AnyOccasion,
}

/// Version 2 named four games among the occasions.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum AnyOccasion {
    Free,
    Level(u32),
    Daily(Date),
    OtherDay(Date),
    Stage(u32),
    DailyPuzzle(Date),
    Puzzle,
    Chase { round: u32, score: u32 },
    Expedition,
    Match { wins: [u8; 2] },
}

/// The one game of version 1.
#[derive(Deserialize)]
pub(super) struct OnlyGame {
    code: String,
    rules: OnlyGameRules,
    par: u32,
    ticks: u32,
    run: String,
    ghost: Option<String>,
}

#[derive(Deserialize)]
struct OnlyGameRules {
    mode: Mode,
    rival: Rival,
    seconds: Option<u32>,
    occasion: AnyOccasion,
}

impl From<Listed> for StoredGame {
    fn from(listed: Listed) -> Self {
        let standing = listed.standing.clone().unwrap_or_else(|| listed.standing_in_version_2());
        let Listed { code, rules: ListedRules { mut terms, occasion }, ticks, run, .. } = listed;
        let occasion = match occasion {
            AnyOccasion::Level(number) => Occasion::Level(number),
            AnyOccasion::Daily(date) => Occasion::Daily(date),
            AnyOccasion::OtherDay(date) => Occasion::OtherDay(date),
            AnyOccasion::Stage(number) => Occasion::Stage(number),
            AnyOccasion::DailyPuzzle(date) => Occasion::DailyPuzzle(date),
            AnyOccasion::Expedition => {
                terms = Terms::default();
                Occasion::Free
            }
            _ => Occasion::Free,
        };
        let Listed { ghost, to_beat, partner, .. } = listed;
        let rules = Rules { terms, occasion };
        Self(SavedGame { code, rules, standing, ticks, run, ghost, to_beat, partner })
    }
}

impl Listed {
    fn standing_in_version_2(&self) -> Standing {
        match (self.rules.occasion, self.par) {
            (AnyOccasion::Chase { round, score }, _) => {
                Standing::after(round.saturating_sub(1)).with("score", score)
            }
            (AnyOccasion::Match { wins }, _) => {
                let [first, second] = wins.map(u32::from);
                Standing::after(first + second).with("wins-0", first).with("wins-1", second)
            }
            // Each of these letters is a way down.
            (AnyOccasion::Expedition, _) => {
                Standing::after(self.run.bytes().filter(|&letter| letter >= b'u').count() as u32)
            }
            (_, Some(par)) => Standing::default()
                .with("par", par)
                .with("stricter-par", self.stricter_par.unwrap_or(par)),
            (_, None) => Standing::default(),
        }
    }
}

impl From<OnlyGame> for StoredGame {
    fn from(OnlyGame { code, rules, par, ticks, run, ghost }: OnlyGame) -> Self {
        let terms = match (rules.mode, rules.seconds) {
            (Mode::Race, _) => Terms::race(rules.rival),
            (Mode::Timed, Some(it)) => Terms { door: Some(Door::Seconds(it)), ..Terms::default() },
            (mode, _) => mode.into(),
        };
        let (rules, par) = (ListedRules { terms, occasion: rules.occasion }, Some(par));
        let (standing, stricter_par, to_beat, partner) = (None, None, None, None);
        Listed { code, rules, standing, par, stricter_par, ticks, run, ghost, to_beat, partner }
            .into()
    }
}
