//! A menu or a dialog in a frame.

use hedgerow_game::Panel;
use ratatui::text::{Line, Span};

use super::items;
use crate::palette::{GOLD, QUIET, TEXT};
use crate::sheet::{Sheet, width_of, wrap};

/// The frame and the space inside it, on each side.
const MARGIN: i32 = 2;

/// Draws a panel in the middle of a sheet. In a short window its items scroll.
pub(super) fn draw(sheet: &mut Sheet, panel: &Panel, width: i32) {
    let parts = Parts::new(sheet, panel, width);
    let card = &mut sheet.centred(parts.width, parts.height());
    frame(card, &panel.title);
    let inside = &mut card.part(MARGIN, 1, parts.width - 2 * MARGIN, card.height() - 2);

    let (count, hint_rows) = (panel.items.len() as i32, parts.hint_rows);
    let mut head = parts.head;
    let mut spare = inside.height() - head.len() as i32 - count - hint_rows;
    if spare < 0 {
        head.retain(|line| line.width() > 0);
        let room = (inside.height() - count.min(3) - hint_rows).max(0) as usize;
        if let Some(leaf) = panel.leaf.filter(|_| head.len() > room && room > 1) {
            let leaves = head.len().div_ceil(room - 1);
            let shown = leaf.rem_euclid(leaves as i32) as usize;
            head.drain(..shown * (room - 1));
            head.resize(room - 1, Line::default());
            let more = inside.words.terminal_more(shown + 1, leaves);
            head.push(Span::styled(more, inside.pen(QUIET)).into());
        }
        head.truncate(room);
        spare = inside.height() - head.len() as i32 - count - hint_rows;
    }
    let top = head.len() as i32;
    (0..).zip(head).for_each(|(y, line)| inside.write(0, y, line));
    items::draw(&mut inside.rows(top, count + spare.min(0)), panel);
    let hint = panel.items.get(panel.selected).map_or("", |item| &item.hint);
    for (y, line) in (inside.height() - hint_rows..).zip(wrap(hint, inside.width())) {
        inside.write_centred(y, Span::styled(line, inside.pen(QUIET)));
    }
}

/// The rows that a panel would like.
pub(super) fn height(sheet: &Sheet, panel: &Panel, width: i32) -> i32 {
    Parts::new(sheet, panel, width).height()
}

/// The columns that a panel takes, which are more than `width` if its facts or items need them.
pub(super) fn width(sheet: &Sheet, panel: &Panel, width: i32) -> i32 {
    Parts::new(sheet, panel, width).width
}

pub(super) fn frame(card: &mut Sheet, title: &str) {
    card.frame();
    if !title.is_empty() {
        card.write_centred(0, Span::styled(format!(" {title} "), card.bold(card.palette.bloom)));
    }
}

/// Those won, and then the rest of three.
pub(super) fn stars(sheet: &Sheet, won: u8, [full, empty]: [&str; 2]) -> Line<'static> {
    let won = usize::from(won.min(3));
    Line::from(vec![
        Span::styled(full.repeat(won), sheet.bold(GOLD)),
        Span::styled(empty.repeat(3 - won), sheet.pen(QUIET)),
    ])
}

/// The stars of a victory, as large as the window allows.
fn prize(sheet: &Sheet, won: u8) -> Vec<Line<'static>> {
    #[rustfmt::skip]
    const LARGE: [[&str; 2]; 3] = [
        ["   ▄█▄   ", "         "],
        [" ▀█████▀ ", "    ☆    "],
        ["  ▄█▀█▄  ", "         "],
    ];
    let is_large = sheet.height() >= 23 && !sheet.look.ascii;
    let rows = if is_large { &LARGE[..] } else { &[[" ★ ", " ☆ "]] };
    rows.iter().map(|&row| stars(sheet, won, row)).collect()
}

struct Parts {
    width: i32,
    /// Everything above the items.
    head: Vec<Line<'static>>,
    items: i32,
    /// Room for the longest hint, so that the panel keeps its size as the selection moves.
    hint_rows: i32,
}

impl Parts {
    fn new(sheet: &Sheet, panel: &Panel, width: i32) -> Self {
        let labels = panel.facts.iter().map(|fact| width_of(&fact.0) + 2).max().unwrap_or(0);
        let values = panel.facts.iter().map(|fact| width_of(&fact.1)).max().unwrap_or(0);
        let rows = panel.items.iter().map(items::width).max().unwrap_or(0);
        let width = width.max((labels + values).max(rows) + 2 * MARGIN).min(sheet.width());
        let inside = width - 2 * MARGIN;
        let indent = |length: i32| Span::raw(" ".repeat((inside - length).max(0) as usize / 2));

        let mut groups: Vec<Vec<Line>> = Vec::new();
        if let Some(won) = panel.stars {
            let rows = prize(sheet, won).into_iter();
            groups.push(
                rows.map(|row| [vec![indent(row.width() as i32)], row.spans].concat().into())
                    .collect(),
            );
        }
        for paragraph in &panel.lines {
            let lines = wrap(paragraph, inside);
            let length = if lines.len() == 1 && panel.lines.len() < 3 {
                width_of(paragraph)
            } else {
                inside
            };
            let line = |text| Line::from(vec![indent(length), Span::styled(text, sheet.pen(TEXT))]);
            groups.push(lines.into_iter().map(line).collect());
        }
        let fact = |(label, value): &(String, String)| {
            let label = Span::styled(format!("{label:0$}", labels as usize), sheet.pen(QUIET));
            Line::from(vec![
                indent(labels + values),
                label,
                Span::styled(value.clone(), sheet.bold(TEXT)),
            ])
        };
        groups.push(panel.facts.iter().map(fact).collect());

        let mut head = vec![Line::default()];
        for group in groups.into_iter().filter(|group| !group.is_empty()) {
            head.extend(group.into_iter().chain([Line::default()]));
        }
        let hints = panel.items.iter().filter(|item| !item.hint.is_empty());
        let hint_rows = hints.map(|item| wrap(&item.hint, inside).len() as i32).max().unwrap_or(0);
        Self { width, head, items: panel.items.len() as i32, hint_rows }
    }

    fn height(&self) -> i32 {
        self.head.len() as i32 + self.items + 1 + self.hint_rows + 2
    }
}
