//! The games that are waiting to be finished.

use serde::{Deserialize, Serialize};

use crate::rules::occasion::Rules;
use crate::rules::standing::Standing;
use crate::rules::ticks::TICKS_A_SECOND;

const MOST_GAMES: usize = 12;
/// What each round or floor that is behind a game is reckoned to have taken, besides its clock.
const ROUND_TICKS: u32 = 60 * TICKS_A_SECOND;
/// This many of the latest games stay, however slight.
const ALWAYS_KEPT: usize = 4;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SavedGame {
    pub code: String,
    pub rules: Rules,
    pub standing: Standing,
    pub ticks: u32,
    pub run: String,
    /// A friend's run that is being raced.
    pub ghost: Option<String>,
    /// A friend's score, as its word of a link.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub to_beat: Option<String>,
    /// The second seat's run, until a game from version 2 of the save is taken up.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub partner: Option<String>,
}

/// A game takes the place only of its own last save, so neither a retry nor a second window can
/// write over another game.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Shelf {
    /// The one with the latest move comes first.
    pub games: Vec<SavedGame>,
    /// Whether the first of them was played since any game was last finished.
    pub is_mid_game: bool,
    /// Whether a level of the journey has been played to its end since a stage last was.
    pub has_left_adventure: bool,
}

impl Shelf {
    /// Saves a game that was last saved, or taken up, as `before`.
    pub fn keep(&mut self, before: Option<&SavedGame>, game: SavedGame) {
        let place = self.games.iter().position(|other| Some(other) == before);
        if before.is_some_and(|before| before.run == game.run) {
            // Only its clock has run. If it has gone from here, another window has played it on.
            if let Some(place) = place {
                self.games[place] = game;
            }
            return;
        }
        match place {
            Some(place) => drop(self.games.remove(place)),
            None => self.make_room_for(&game),
        }
        self.games.insert(0, game);
        self.is_mid_game = true;
    }

    /// Clears away the games that an ending has made pointless.
    pub fn finish(&mut self, is_done: impl Fn(&SavedGame) -> bool) {
        self.games.retain(|game| !is_done(game));
        self.is_mid_game = false;
    }

    /// Adds another shelf's games behind these, past the limit if need be.
    pub fn merge(&mut self, mut other: Self) {
        self.is_mid_game |= self.games.is_empty() && other.is_mid_game;
        self.has_left_adventure |= other.has_left_adventure;
        other.games.retain(|game| !self.games.contains(game));
        self.games.append(&mut other.games);
    }

    /// Whether this game is here, as it was or later on.
    pub fn goes_on_from(&self, game: &SavedGame) -> bool {
        let is_later = |it: &&SavedGame| it.ticks >= game.ticks;
        self.games.iter().filter(is_later).any(|it| it.is_a_try_at(Some(&game.code), game.rules))
    }

    /// The games in a maze, the latest first.
    pub fn games_in(&self, code: Option<&str>) -> impl Iterator<Item = &SavedGame> {
        self.games.iter().filter(move |game| Some(game.code.as_str()) == code)
    }

    /// The game with least effort in it goes. A try that has been repeated counts for little, so
    /// that retries never push another maze off.
    fn make_room_for(&mut self, new: &SavedGame) {
        if self.games.len() < MOST_GAMES {
            return;
        }
        let worth = |&place: &usize| {
            let (game, mut later) = (&self.games[place], self.games[..place].iter().chain([new]));
            let is_repeated = later.any(|other| {
                other.is_a_try_at(Some(&game.code), game.rules)
                    && other.effort() >= game.effort() / 2
            });
            (!is_repeated, game.effort())
        };
        let spare = (ALWAYS_KEPT..self.games.len()).rev().min_by_key(worth);
        self.games.remove(spare.unwrap_or(ALWAYS_KEPT));
    }
}

impl SavedGame {
    /// In ticks.
    fn effort(&self) -> u32 {
        self.ticks.saturating_add(self.standing.rounds.saturating_mul(ROUND_TICKS))
    }

    pub fn is_a_try_at(&self, code: Option<&str>, rules: Rules) -> bool {
        Some(self.code.as_str()) == code && self.rules == rules
    }
}
