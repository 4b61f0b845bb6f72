//! A text to copy. It has whole rows to itself, so that selecting it picks up nothing else.

use hedgerow_game::Panel;
use ratatui::text::Span;

use crate::palette::{GOLD, QUIET, TEXT};
use crate::sheet::{Sheet, wrap};

pub(super) fn draw(sheet: &mut Sheet, panel: &Panel, text: &str) {
    let (width, whole) = (sheet.width(), sheet.words.terminal_shared());
    let paragraph = |text: &str, style| {
        wrap(text, (width - 4).min(76)).into_iter().map(move |line| Span::styled(line, style))
    };
    let mut lines =
        vec![Span::styled(&panel.title, sheet.bold(sheet.palette.bloom)), Span::raw("")];
    lines.extend(panel.lines.iter().flat_map(|line| paragraph(line, sheet.pen(TEXT))));
    lines.push(Span::raw(""));

    let mut rows = wrap(text, width);
    let room = (sheet.height() as usize)
        .saturating_sub(lines.len() + 1 + paragraph(whole, sheet.pen(QUIET)).count());
    let note = if rows.len() > room { sheet.words.terminal_shared_cut() } else { whole };
    rows.truncate(room);
    let (first_row, is_long) = (lines.len(), rows.len() > 1);
    let text_rows = first_row..first_row + rows.len();
    lines.extend(rows.into_iter().map(|row| Span::styled(row, sheet.bold(GOLD))));
    lines.push(Span::raw(""));
    lines.extend(paragraph(note, sheet.pen(QUIET)));

    sheet.clear(sheet.palette.sky);
    let page = &mut sheet.centred(width, lines.len() as i32);
    for (y, line) in lines.into_iter().enumerate() {
        if is_long && text_rows.contains(&y) {
            page.write(0, y as i32, line);
        } else {
            page.write_centred(y as i32, line);
        }
    }
}
