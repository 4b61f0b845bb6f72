//! A menu or a dialog.

use crate::garden::{Garden, LEVELS_A_GARDEN};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Panel {
    pub title: String,
    /// Stars won, out of three.
    pub stars: Option<u8>,
    /// Paragraphs, to be wrapped.
    pub lines: Vec<String>,
    /// Labelled figures, such as time and moves.
    pub facts: Vec<(&'static str, String)>,
    /// Text to be shown whole, in a form that can be selected and copied.
    pub copyable: Option<String>,
    pub items: Vec<Item>,
    pub selected: usize,
    /// If not empty, the items are a map with one row for each of these, [`Panel::MAP_COLUMNS`] wide.
    pub rows: Vec<&'static Garden>,
}

impl Panel {
    pub const MAP_COLUMNS: usize = LEVELS_A_GARDEN;
    /// The most letters that a [text item](ItemKind::Text) is good for.
    pub const LONGEST_TEXT: usize = 12;
}

#[derive(Clone, Debug, PartialEq)]
pub struct Item {
    pub label: String,
    pub kind: ItemKind,
    pub value: Option<String>,
    /// A line about it, to show at least while it is selected.
    pub hint: String,
    pub stars: Option<u8>,
    pub enabled: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ItemKind {
    Button,
    /// Left and right change its value.
    Stepper,
    Text,
}
