//! The lines round a maze.

use super::illustration::Illustration;
use crate::input::keys::Action;
use crate::rules::ticks::{TICKS_A_SECOND, clock};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Hud {
    pub title: String,
    /// Labelled figures, most important first.
    pub facts: Vec<(String, String)>,
    pub countdown: Option<Countdown>,
    /// A tip, a question or a verdict.
    pub banner: Option<String>,
    /// What the banner tells of.
    pub illustration: Option<Illustration>,
    /// Before the first move, for a player who may not know, where no row of keys says it.
    pub how_to_move: Option<&'static str>,
    /// Whether the banner needs the player's attention now.
    pub urgent: bool,
    /// 3, 2 or 1 before a race, and then briefly 0 for "Go".
    pub count: Option<u32>,
}

impl Hud {
    pub(crate) fn new(
        title: impl Into<String>,
        facts: impl IntoIterator<Item = (impl Into<String>, impl ToString)>,
    ) -> Self {
        let facts = facts.into_iter().map(|(label, value)| (label.into(), value.to_string()));
        Self { title: title.into(), facts: facts.collect(), ..Self::default() }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Countdown {
    /// What is running out.
    pub of: &'static str,
    /// If so it is shown closing, and needs no name.
    pub is_a_door: bool,
    pub clock: String,
    /// The share that is left.
    pub share: f32,
    pub urgency: Urgency,
}

impl Countdown {
    /// With so many ticks left, out of so many.
    pub(crate) fn of(of: &'static str, left: u32, limit: u32) -> Self {
        let share = left as f32 / limit.max(1) as f32;
        let urgency = match share {
            ..0.2 => Urgency::Red,
            ..0.45 => Urgency::Amber,
            _ => Urgency::Calm,
        };
        let clock = clock(left.saturating_add(TICKS_A_SECOND - 1));
        Self { of, is_a_door: false, clock, share, urgency }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Urgency {
    Calm,
    Amber,
    Red,
}

#[derive(Clone, Debug, PartialEq)]
pub struct KeyHint {
    /// Such as `Enter`, `E` or `Arrows`.
    pub key: String,
    pub label: &'static str,
    /// What a button in its place should do.
    pub action: Option<Action>,
    /// For one of several choices, whether it is the chosen one.
    pub is_lit: Option<bool>,
    /// Whether it must be shown even where there is room for few.
    pub is_vital: bool,
    /// Whether it needs no button of its own, since a menu has it or it is of little use here.
    pub is_spare: bool,
    /// Whether its button should catch the eye, since it has just become of use.
    pub is_urged: bool,
}

impl KeyHint {
    pub(crate) fn new(key: String, label: &'static str, action: Option<Action>) -> Self {
        Self { key, label, action, is_lit: None, is_vital: false, is_spare: false, is_urged: false }
    }
}
