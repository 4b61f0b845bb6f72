//! A panel's list of choices.

use hedgerow_game::{Item, ItemKind, Panel};
use ratatui::text::Span;

use crate::palette::{FAINT, GOLD, QUIET, TEXT};
use crate::sheet::{Sheet, width_of};

/// The narrowest that the bar on the selected item is drawn.
const LEAST_WIDTH: i32 = 20;

pub(super) fn draw(sheet: &mut Sheet, panel: &Panel) {
    let (count, rows) = (panel.items.len() as i32, sheet.height());
    let first = (panel.selected as i32 - rows / 2).min(count - rows).max(0);
    let has_values = panel.items.iter().any(|item| item.value.is_some());
    let labels = panel.items.iter().map(|item| width_of(&item.label) + 6).max().unwrap_or(0);
    let width = if has_values { sheet.width() } else { labels.max(LEAST_WIDTH) };

    let list = &mut sheet.centred(width, rows);
    for (y, (index, item)) in (0..rows).zip(panel.items.iter().enumerate().skip(first as usize)) {
        row(&mut list.rows(y, 1), item, index == panel.selected);
    }
    for (y, arrow, is_more) in [(0, '↑', first > 0), (rows - 1, '↓', first + rows < count)] {
        if is_more {
            list.put_if_blank(0, y, arrow, list.pen(QUIET));
        }
    }
}

/// The columns that a row needs when it is selected. What is being typed is not counted.
pub(super) fn width(item: &Item) -> i32 {
    let value = item.value.as_ref().filter(|_| item.kind != ItemKind::Text);
    let arrows = if item.kind == ItemKind::Stepper { 4 } else { 2 };
    3 + width_of(&item.label) + value.map_or(0, |value| 1 + width_of(value) + arrows)
}

fn row(sheet: &mut Sheet, item: &Item, is_selected: bool) {
    let style = match (is_selected, item.enabled) {
        (true, true) => sheet.badge(GOLD),
        (true, false) => sheet.badge(QUIET),
        (false, true) => sheet.pen(TEXT),
        (false, false) => sheet.pen(FAINT),
    };
    let pointer = if is_selected { '▸' } else { ' ' };
    let label = format!(" {pointer} {:1$}", item.label, sheet.width() as usize);
    sheet.write(0, 0, Span::styled(label, style));

    let Some(value) = &item.value else { return };
    let value = match item.kind {
        ItemKind::Stepper if is_selected => format!("‹ {value} ›"),
        ItemKind::Text if is_selected => format!("{value}_ "),
        _ => format!("{value}  "),
    };
    let style = if is_selected { style } else { sheet.pen(sheet.palette.bloom) };
    sheet.write((sheet.width() - width_of(&value)).max(0), 0, Span::styled(value, style));
}
