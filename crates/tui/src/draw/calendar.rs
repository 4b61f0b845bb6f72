//! A month of daily puzzles.

use hedgerow_game::{Layout, Panel};
use ratatui::text::Span;

use super::{journey, panel};
use crate::palette::{QUIET, TEXT};
use crate::sheet::{Sheet, width_of, wrap};

const WEEKS: i32 = 6;
const HINT_ROWS: i32 = 3;

pub(super) fn draw(sheet: &mut Sheet, month: &Panel) {
    let needed = |rows_a_week: i32| (WEEKS + 1) * rows_a_week + HINT_ROWS + 3;
    let pitch = if sheet.width() >= 52 { 7 } else { 5 };
    let rows_a_week = if needed(2) <= sheet.height() { 2 } else { 1 };
    let card = &mut sheet.centred(7 * pitch + 3, needed(rows_a_week));
    panel::frame(card, &month.title);
    let left = |column: i32| pitch / 2 + column * pitch;
    for (column, name) in (0..).zip(Layout::weekdays(card.words)) {
        card.text(left(column) + 1, 1 + rows_a_week, &name, QUIET);
    }
    for (index, item) in month.items.iter().enumerate() {
        let badge = journey::badge(card, item, &item.label, index == month.selected, card.palette);
        let (x, y) = match item.place.row {
            0 => (left(item.place.column).min(card.width() - 4 - width_of(&item.label)), 1),
            week => (left(item.place.column), 2 + week * rows_a_week),
        };
        card.write(x, y, badge);
        match item.stars {
            Some(won) if rows_a_week > 1 => {
                card.write(x + 1, y + 1, panel::stars(card, won, ["★", "☆"]))
            }
            Some(_) => card.text(x + 4, y, "★", TEXT),
            None => {}
        }
    }
    let hint = month.items.get(month.selected).map_or("", |item| &item.hint);
    let rows = card.height() - 1 - HINT_ROWS..card.height() - 1;
    for (y, line) in rows.zip(wrap(hint, card.width() - 2)) {
        card.write_centred(y, Span::styled(line, card.pen(TEXT)));
    }
}
