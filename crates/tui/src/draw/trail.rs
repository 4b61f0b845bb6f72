//! The adventure's map: the path through one garden, under a line that shows all of them.

use hedgerow_game::{Item, Layout, Panel, Place};
use ratatui::text::{Line, Span};

use super::{journey, panel};
use crate::palette::{FAINT, GOLD, Paint, Palette, QUIET, TEXT};
use crate::scene::{LANDMARK_HEIGHT, LANDMARK_WIDTH, landmark};
use crate::sheet::{Sheet, wrap};

const COLUMNS: i32 = Layout::COLUMNS_A_GARDEN;
const ROWS: i32 = Layout::TRAIL_ROWS;
/// The columns and rows that a stage has, where there is room for its name and for landmarks.
const PLOT: (i32, i32) = (18, 5);
/// Above the path are the frame, the line of gardens and this one's name.
const HEAD: i32 = 3;
const HINT_ROWS: i32 = 2;

pub(super) fn draw(sheet: &mut Sheet, map: &Panel) {
    let Some(selected) = map.items.get(map.selected) else { return };
    let card = &mut sheet.centred(COLUMNS * PLOT.0 + 8, ROWS * PLOT.1 + HEAD + HINT_ROWS + 3);
    let title = map.facts.iter().fold(map.title.clone(), |title, (label, value)| {
        card.words.terminal_title_and_fact(&title, label, &label.to_lowercase(), value)
    });
    panel::frame(card, &title);
    card.write_centred(1, overview(card, map, page(selected)));
    if let Some(garden) = selected.place.garden {
        let name = Span::styled(garden.name(card.words), card.bold(card.palette.bloom));
        let theme = Span::styled(format!(": {}", garden.theme(card.words)), card.pen(QUIET));
        card.write_centred(2, vec![name, theme]);
    }
    let (width, foot) = (card.width() - 2, card.height() - 1 - HINT_ROWS);
    let gap = i32::from(foot - HEAD > ROWS * PLOT.1);
    let is_roomy = path(&mut card.part(1, HEAD + gap, width, foot - HEAD - gap), map, selected);
    let hint = match is_roomy {
        true => selected.hint.clone(),
        false => format!("{}. {}", selected.label, selected.hint),
    };
    for (y, line) in (foot..foot + HINT_ROWS).zip(wrap(&hint, width)) {
        card.write_centred(y, Span::styled(line, card.pen(TEXT)));
    }
}

fn page(item: &Item) -> i32 {
    item.place.column / COLUMNS
}

/// A mark for each stage, or where that is too long, for each garden.
fn overview(sheet: &Sheet, map: &Panel, shown: i32) -> Line<'static> {
    let mark = |item: &Item| match item.stars {
        Some(3..) => '★',
        Some(1..) => '☆',
        Some(0) => 'o',
        None => '·',
    };
    let mut spans = Vec::new();
    for stages in map.items.chunk_by(|a, b| page(a) == page(b)) {
        let Some(garden) = stages[0].place.garden else { continue };
        let stages_shown = stages.iter().take(if sheet.width() < 70 { 1 } else { 8 });
        let marks: String = stages_shown.map(mark).collect();
        let paint = Palette::of(garden).leaf;
        spans.push(match page(&stages[0]) == shown {
            true => Span::styled(format!("[{marks}]"), sheet.bold(paint.tinted(TEXT, 0.4))),
            false => Span::styled(format!(" {marks} "), sheet.pen(paint)),
        });
    }
    spans.into()
}

/// Tells whether there was room for names.
fn path(sheet: &mut Sheet, map: &Panel, selected: &Item) -> bool {
    let pitch = (PLOT.0.min(sheet.width() / COLUMNS), PLOT.1.min((sheet.height() + 1) / ROWS));
    let is_roomy = pitch.0 >= 16 && pitch.1 >= 4;
    let left = (sheet.width() - COLUMNS * pitch.0) / 2 + i32::from(is_roomy);
    let spot = |Place { column, row, .. }| {
        (left + (column - page(selected) * COLUMNS) * pitch.0, row * pitch.1)
    };
    for [from, to] in map.items.array_windows() {
        let paint = if to.enabled { sheet.palette.leaf.tinted(TEXT, 0.2) } else { FAINT };
        let (from_spot, to_spot) = (spot(from.place), spot(to.place));
        if page(from) == page(selected) || page(to) == page(selected) {
            link(sheet, from_spot.min(to_spot), from_spot.max(to_spot), to.enabled, paint);
        }
    }
    let plots = (0..COLUMNS).flat_map(|column| (0..ROWS).map(move |row| (column, row)));
    let mut landmarks = 0..;
    for (column, row) in plots {
        let place = Place { column: page(selected) * COLUMNS + column, row, ..selected.place };
        let (x, y) = spot(place);
        match map.items.iter().find(|item| item.place == place) {
            Some(item) => {
                stage(&mut sheet.part(x, y, pitch.0, pitch.1), item, item == selected, is_roomy)
            }
            None if is_roomy => {
                let plot = &mut sheet.part(x + 1, y, LANDMARK_WIDTH, LANDMARK_HEIGHT);
                landmark(plot, landmarks.next().unwrap_or(0), 0.6);
            }
            None => {}
        }
    }
    is_roomy
}

/// Solid as far as the player can go, and dotted beyond.
fn link(sheet: &mut Sheet, from: (i32, i32), to: (i32, i32), is_open: bool, paint: Paint) {
    let symbol = match (is_open, from.1 == to.1) {
        (true, true) => '━',
        (true, false) => '┃',
        (false, true) => '·',
        (false, false) => ':',
    };
    for y in from.1..=to.1 {
        (from.0..=to.0).for_each(|x| sheet.put(x + 1, y, symbol, sheet.pen(paint)));
    }
}

fn stage(plot: &mut Sheet, item: &Item, is_selected: bool, is_named: bool) {
    let number = item.value.as_deref().unwrap_or("!");
    let badge = journey::badge(plot, item, number, is_selected, plot.palette);
    let stars = item.stars.map(|won| panel::stars(plot, won, ["★", "☆"]).spans);
    let after = stars.map(|stars| [stars, vec![Span::raw(" ")]].concat());
    plot.write(0, 0, [vec![badge], after.unwrap_or_default()].concat());
    let style = match item.enabled {
        _ if is_selected => plot.bold(GOLD),
        true => plot.pen(TEXT),
        false => plot.pen(FAINT),
    };
    for (y, line) in (1..).zip(wrap(&item.label, plot.width() - 4)).filter(|_| is_named) {
        plot.write(3, y, Span::styled(line, style));
    }
}
