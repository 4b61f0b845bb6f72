//! The journey's map: a path of levels through each garden.

use hedgerow_game::{GARDENS, Item, LEVELS, Panel, Place};
use ratatui::text::Span;

use super::panel;
use crate::palette::{FAINT, GOLD, Palette, QUIET, TEXT};
use crate::sheet::{Sheet, width_of};

const COLUMNS: i32 = LEVELS as i32 / GARDENS.len() as i32;
const NAME_WIDTH: i32 = 19;

pub(super) fn draw(sheet: &mut Sheet, map: &Panel) {
    let gardens = GARDENS.len() as i32;
    let (names, pitch) = if sheet.width() >= 72 { (NAME_WIDTH, 6) } else { (0, 4) };
    let needed = |rows_a_garden: i32| gardens * rows_a_garden + 6;
    let rows_a_garden = [3, 2].into_iter().find(|&it| needed(it) <= sheet.height()).unwrap_or(1);
    let card = &mut sheet.centred(names + COLUMNS * pitch + 5, needed(rows_a_garden));
    panel::frame(card, &map.title);

    let facts: Vec<String> =
        map.facts.iter().map(|(label, value)| format!("{label} {value}")).collect();
    card.write_centred(1, Span::styled(facts.join("   "), card.pen(QUIET)));
    let top = if rows_a_garden == 3 { 3 } else { 2 };
    for (index, item) in map.items.iter().enumerate() {
        let Place { column, row, garden } = item.place;
        let (x, y) = (3 + names + column * pitch, top + row * rows_a_garden);
        let palette = garden.map_or(card.palette, Palette::of);
        let colour = palette.leaf.tinted(palette.bloom, 0.3);
        if let Some(garden) = garden.filter(|_| column == 0 && names > 0) {
            card.write(3, y, Span::styled(garden.name(card.words), card.bold(colour)));
        }
        if column > 0 && pitch > 4 {
            let (path, paint) = if item.enabled { ("━━", colour) } else { ("··", FAINT) };
            card.text(x - 2, y, path, paint);
        }
        card.write(x, y, badge(card, item, &item.label, index == map.selected, palette));
        if let Some(won) = item.stars.filter(|_| rows_a_garden > 1) {
            card.write(x + 1, y + 1, panel::stars(card, won, ["★", "☆"]));
        }
    }
    if let Some(item) = map.items.get(map.selected) {
        let x = (card.width() - width_of(&item.hint)) / 2;
        card.text(x.max(1), card.height() - 2, &item.hint, TEXT);
    }
}

/// An item's number on any map: selected, shut, won or waiting.
pub(super) fn badge(
    sheet: &Sheet,
    item: &Item,
    number: &str,
    is_selected: bool,
    palette: Palette,
) -> Span<'static> {
    let style = match item {
        _ if is_selected => sheet.badge(GOLD),
        Item { enabled: false, .. } => sheet.pen(FAINT),
        Item { stars: Some(1..), .. } if sheet.look.has_shades() => {
            sheet.badge(palette.leaf.tinted(palette.bloom, 0.3))
        }
        _ => sheet.bold(TEXT),
    };
    let [left, right] = if is_selected { ['[', ']'] } else { [' ', ' '] };
    Span::styled(format!("{left}{number:>2}{right}"), style)
}
