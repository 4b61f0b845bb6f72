//! A menu or a dialog.

use super::illustration::Illustration;
use super::item::{Item, ItemId};
use super::layout::{Layout, Path};
use crate::content::custom::LONGEST_WORD;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Panel {
    pub title: String,
    pub illustration: Option<Illustration>,
    /// Stars won, out of three.
    pub stars: Option<u8>,
    /// Paragraphs, to be wrapped.
    pub lines: Vec<String>,
    /// If the paragraphs can be leafed through where they do not fit, how far. It goes round.
    pub leaf: Option<i32>,
    /// Labelled figures, such as time and moves.
    pub facts: Vec<(String, String)>,
    /// Text to be shown whole, in a form that can be selected and copied.
    pub copyable: Option<String>,
    pub items: Vec<Item>,
    pub selected: usize,
    pub layout: Layout,
    /// On a trail.
    pub paths: Vec<Path>,
}

impl Panel {
    /// The most letters that a [text item](crate::ItemKind::Text) is good for.
    pub const LONGEST_TEXT: usize = LONGEST_WORD;

    /// Where an item is among the others.
    pub fn find(&self, id: ItemId) -> Option<usize> {
        self.items.iter().position(|item| item.id == id)
    }

    /// On a map, the item that a step across or down leads to, if any does. Except on a trail,
    /// across is to the item before or after.
    pub fn neighbour(&self, across: isize, down: i32) -> Option<usize> {
        if self.layout == Layout::Trail {
            return self.nearest(across as i32, down);
        }
        if across != 0 {
            return self.selected.checked_add_signed(across).filter(|&it| it < self.items.len());
        }
        let from = self.items.get(self.selected)?.place;
        let places = self.items.iter().map(|item| item.place).enumerate();
        let beyond = places.filter(|(_, to)| (to.row - from.row).signum() == down);
        let nearest = beyond
            .min_by_key(|(_, to)| (to.column.abs_diff(from.column), to.row.abs_diff(from.row)));
        nearest.map(|(index, _)| index)
    }

    fn nearest(&self, across: i32, down: i32) -> Option<usize> {
        let from = self.items.get(self.selected)?.place;
        let cost = |(index, item): (usize, &Item)| {
            let (right, below) = (item.place.column - from.column, item.place.row - from.row);
            let (ahead, aside) = (right * across + below * down, right * down + below * across);
            (ahead > 0).then_some((ahead + 3 * aside.abs(), index))
        };
        Some(self.items.iter().enumerate().filter_map(cost).min()?.1)
    }
}
