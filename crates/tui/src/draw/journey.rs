//! The journey's map: a path of levels through each garden.

use hedgerow_game::{Item, Panel};
use ratatui::text::Span;

use super::panel;
use crate::palette::{FAINT, GOLD, Palette, QUIET, TEXT};
use crate::sheet::{Sheet, width_of};

const COLUMNS: i32 = Panel::MAP_COLUMNS as i32;
const NAME_WIDTH: i32 = 19;

pub(super) fn draw(sheet: &mut Sheet, map: &Panel) {
    let gardens = map.rows.len() as i32;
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
        let (column, row) = (index as i32 % COLUMNS, index as i32 / COLUMNS);
        let (x, y) = (3 + names + column * pitch, top + row * rows_a_garden);
        let garden = map.rows.get(row as usize);
        let palette = garden.map_or(card.palette, |garden| Palette::of(garden));
        let colour = palette.leaf.tinted(palette.bloom, 0.3);
        if let Some(garden) = garden.filter(|_| column == 0 && names > 0) {
            card.write(3, y, Span::styled(garden.name, card.bold(colour)));
        }
        if column > 0 && pitch > 4 {
            let (path, paint) = if item.enabled { ("━━", colour) } else { ("··", FAINT) };
            card.text(x - 2, y, path, paint);
        }
        let style = match item {
            _ if index == map.selected => card.badge(GOLD),
            Item { enabled: false, .. } => card.pen(FAINT),
            Item { stars: Some(1..), .. } if card.look.has_shades() => card.badge(colour),
            _ => card.bold(TEXT),
        };
        let [left, right] = if index == map.selected { ['[', ']'] } else { [' ', ' '] };
        card.write(x, y, Span::styled(format!("{left}{:>2}{right}", item.label), style));
        if let Some(won) = item.stars.filter(|_| rows_a_garden > 1) {
            card.write(x + 1, y + 1, panel::stars(card, won, ["★", "☆"]));
        }
    }
    if let Some(item) = map.items.get(map.selected) {
        let x = (card.width() - width_of(&item.hint)) / 2;
        card.text(x.max(1), card.height() - 2, &item.hint, TEXT);
    }
}
