//! Which key does what.

use std::collections::BTreeMap;

use hedgerow_words::Words;
use serde::{Deserialize, Serialize};

use super::action::Action;
use super::key::Key::{self, Character};
use super::key::Press;
use crate::words::Phrase;

/// Keys that cannot be changed, so that no binding can lock a player out of the menus.
const FIXED: [(Key, Action); 6] = [
    (Key::Up, Action::Up),
    (Key::Down, Action::Down),
    (Key::Left, Action::Left),
    (Key::Right, Action::Right),
    (Key::Enter, Action::Confirm),
    (Key::Escape, Action::Back),
];

/// Keys that have a meaning for as long as the player gives them no other.
const SPARE: [(Key, Action); 9] = [
    (Character('?'), Action::About),
    (Character('+'), Action::ZoomIn),
    (Character('='), Action::ZoomIn),
    (Character('-'), Action::ZoomOut),
    (Character('/'), Action::Hint),
    (Character(','), Action::Wait),
    (Character('g'), Action::Repeat),
    (Character('f'), Action::Look),
    (Character('t'), Action::Things),
];

/// Dvorak and Colemak have actions' letters in these places, and WASD serves without them.
const YIELDING: [Key; 4] = [Character('h'), Character('j'), Character('k'), Character('l')];

pub(crate) struct Bindable {
    pub action: Action,
    label: Phrase,
    first_keys: &'static [Key],
}

const fn bindable(action: Action, label: Phrase, first_keys: &'static [Key]) -> Bindable {
    Bindable { action, label, first_keys }
}

pub(crate) const BINDABLE: [Bindable; 21] = [
    bindable(Action::Up, Words::action_up, &[Character('w'), Character('k')]),
    bindable(Action::Down, Words::action_down, &[Character('s'), Character('j')]),
    bindable(Action::Left, Words::action_left, &[Character('a'), Character('h')]),
    bindable(Action::Right, Words::action_right, &[Character('d'), Character('l')]),
    bindable(Action::UpLeft, Words::action_up_left, &[Character('7'), Key::Home]),
    bindable(Action::UpRight, Words::action_up_right, &[Character('9'), Key::PageUp]),
    bindable(Action::DownLeft, Words::action_down_left, &[Character('1'), Key::End]),
    bindable(Action::DownRight, Words::action_down_right, &[Character('3'), Key::PageDown]),
    bindable(Action::Solution, Words::action_solution, &[Character('e')]),
    bindable(Action::Overview, Words::action_overview, &[Character('o')]),
    bindable(Action::View, Words::action_view, &[Character('v')]),
    bindable(Action::Undo, Words::action_undo, &[Character('u'), Key::Backspace]),
    bindable(Action::Wait, Words::action_wait, &[Character('.')]),
    bindable(Action::Plant, Words::action_plant, &[Character('b')]),
    bindable(Action::Hint, Words::action_hint, &[Character('i')]),
    bindable(Action::Cut, Words::action_cut, &[Character('x')]),
    bindable(Action::Pause, Words::action_pause, &[Character('p'), Key::Space]),
    bindable(Action::Retry, Words::action_retry, &[Character('r')]),
    bindable(Action::New, Words::action_new, &[Character('n')]),
    bindable(Action::Mute, Words::action_mute, &[Character('m')]),
    bindable(Action::Quit, Words::action_quit, &[Character('q')]),
];

/// What the Keys screen calls an action.
pub(crate) fn label_of(action: Action, words: Words) -> &'static str {
    BINDABLE.iter().find(|it| it.action == action).map_or("", |it| (it.label)(words))
}

/// The keys that the player chose. An action that is left out keeps those of its first keys that
/// no other action has taken.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Bindings(BTreeMap<Action, Vec<Chosen>>);

/// Any key but the fixed ones.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
struct Chosen(Key);

/// What came of asking for a key.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Binding {
    Made,
    /// It is made, and this action is left with its other keys.
    TakenFrom(Action),
    /// It is not made, as this action has no other key.
    NeededBy(Action),
    /// It is not made, as the key cannot be changed.
    Fixed,
}

impl Bindings {
    /// Moves go by a key's place, so that WASD is the same cluster on every keyboard. The rest go
    /// by its letter, or by its place if that letter means nothing. The player's choices come first.
    pub fn meaning(&self, Press { key, place }: Press) -> Option<Action> {
        let by_place = place.filter(|_| !self.is_chosen(key)).and_then(|it| self.action(it));
        let is_move = |action: &Action| action.direction().is_some();
        let is_an_action = self.action(key).is_some_and(|action| !is_move(&action));
        let yields = |place| self.is_chosen(place) || is_an_action && YIELDING.contains(&place);
        let as_a_move = by_place.filter(is_move).filter(|_| !place.is_some_and(yields));
        as_a_move.or_else(|| self.action(key)).or_else(|| find(&SPARE, key)).or(by_place)
    }

    pub fn keys(&self, action: Action) -> Vec<Key> {
        if let Some(chosen) = self.0.get(&action) {
            return chosen.iter().map(|&Chosen(key)| key).collect();
        }
        let first_keys =
            BINDABLE.iter().filter(|it| it.action == action).flat_map(|it| it.first_keys);
        first_keys.copied().filter(|&key| !self.is_chosen(key)).collect()
    }

    /// Makes `key` the action's only key. No other key changes its meaning.
    pub fn bind(&mut self, action: Action, key: Key) -> Binding {
        if find(&FIXED, key).is_some() {
            return Binding::Fixed;
        }
        let loser = self.action(key).filter(|&loser| loser != action);
        if let Some(loser) = loser {
            if self.keys(loser) == [key] {
                return Binding::NeededBy(loser);
            }
            self.0.entry(loser).and_modify(|keys| keys.retain(|&other| other != Chosen(key)));
        }
        self.0.insert(action, vec![Chosen(key)]);
        loser.map_or(Binding::Made, Binding::TakenFrom)
    }

    /// The name of the action's first key, for showing to the player.
    pub fn caption(&self, action: Action, words: Words) -> String {
        let key_in = |table: &[(Key, Action)]| {
            table.iter().find(|&&(_, meaning)| meaning == action).map(|&(key, _)| key)
        };
        let key = key_in(&FIXED).or(self.keys(action).first().copied()).or(key_in(&SPARE));
        key.map_or_else(|| "-".to_owned(), |key| key.caption(words))
    }

    /// The first keys for up, left, down and right besides the arrows, such as `WASD`.
    pub fn cluster(&self, words: Words) -> String {
        let first_key = |action| self.keys(action).into_iter().next().map(|key| key.caption(words));
        let moves = [Action::Up, Action::Left, Action::Down, Action::Right];
        let keys: Vec<String> = moves.into_iter().filter_map(first_key).collect();
        keys.join(if keys.iter().all(|key| key.chars().count() == 1) { "" } else { "/" })
    }

    fn action(&self, key: Key) -> Option<Action> {
        let mut actions = BINDABLE.iter().map(|it| it.action);
        find(&FIXED, key).or_else(|| actions.find(|&action| self.keys(action).contains(&key)))
    }

    fn is_chosen(&self, key: Key) -> bool {
        self.0.values().flatten().any(|&chosen| chosen == Chosen(key))
    }
}

fn find(table: &[(Key, Action)], key: Key) -> Option<Action> {
    table.iter().find(|&&(known, _)| known == key).map(|&(_, action)| action)
}

impl TryFrom<String> for Chosen {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        let key = name.parse().ok().filter(|&key| find(&FIXED, key).is_none());
        key.map(Self).ok_or_else(|| Words::ENGLISH.trouble_key(&format!("{name:?}")))
    }
}

impl From<Chosen> for String {
    fn from(Chosen(key): Chosen) -> Self {
        key.to_string()
    }
}
