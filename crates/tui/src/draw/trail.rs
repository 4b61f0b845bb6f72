//! A map of stages: the paths through one garden, under a plan of all of them.

use hedgerow_game::{Item, ItemId, Layout, Panel, Path, Place};
use ratatui::text::Span;

use super::{journey, panel};
use crate::palette::{FAINT, GOLD, Paint, Palette, QUIET, TEXT};
use crate::scene::{LANDMARK_HEIGHT, LANDMARK_WIDTH, landmark};
use crate::sheet::{Sheet, wrap};

const COLUMNS: i32 = Layout::COLUMNS_A_GARDEN;
const ROWS: i32 = Layout::TRAIL_ROWS;
/// The columns and rows that a stage has, where there is room for its name and for landmarks.
const PLOT: (i32, i32) = (18, 5);
/// Lower than this, a card has no room for the plan.
const LEAST_FOR_A_PLAN: i32 = 20;
const HINT_ROWS: i32 = 2;

pub(super) fn draw(sheet: &mut Sheet, map: &Panel) {
    let Some(selected) = map.items.get(map.selected) else { return };
    let is_stage = |item: &&Item| matches!(item.id, ItemId::Stage(_));
    let bands = map.items.iter().filter(is_stage).map(|it| it.place.block()[1] + 1).max();
    let card = &mut sheet.centred(COLUMNS * PLOT.0 + 8, ROWS * PLOT.1 + HINT_ROWS + 8);
    let title = map.facts.iter().fold(map.title.clone(), |title, (label, value)| {
        card.words.terminal_title_and_fact(&title, label, &label.to_lowercase(), value)
    });
    panel::frame(card, &title);
    let plan_rows = bands.filter(|_| card.height() >= LEAST_FOR_A_PLAN).unwrap_or(0);
    (0..plan_rows).for_each(|band| plan(card, map, band, selected.place.block()));
    if let Some(garden) = selected.place.garden.filter(|_| bands.is_some()) {
        let name = Span::styled(garden.name(card.words), card.bold(card.palette.bloom));
        let theme = Some(garden.theme(card.words)).filter(|it| !it.is_empty());
        let theme = theme.map(|theme| Span::styled(format!(": {theme}"), card.pen(QUIET)));
        card.write_centred(1 + plan_rows, Vec::from_iter([name].into_iter().chain(theme)));
    }
    let (width, head, foot) = (card.width() - 2, 2 + plan_rows, card.height() - 1 - HINT_ROWS);
    let is_roomy = paths(&mut card.part(1, head, width, foot - head), map, selected);
    let hint = match is_roomy {
        true => selected.hint.clone(),
        false => format!("{}. {}", selected.label, selected.hint),
    };
    for (y, line) in (foot..foot + HINT_ROWS).zip(wrap(&hint, width)) {
        card.write_centred(y, Span::styled(line, card.pen(TEXT)));
    }
}

/// A row of gardens: a mark for each of their stages, or where that is too long, for each garden.
fn plan(sheet: &mut Sheet, map: &Panel, band: i32, shown: [i32; 2]) {
    let mark = |item: &Item| match item.stars {
        Some(3..) => '★',
        Some(1..) => '☆',
        Some(0) => 'o',
        None => '·',
    };
    let length = if sheet.width() < 60 { 1 } else { 10 };
    let left = (sheet.width() - 3 * (length + 3) - 3) / 2;
    for column in 0..4 {
        let block = [column, band];
        let mut stages = map.items.iter().filter(|it| it.place.block() == block).peekable();
        let Some(garden) = stages.peek().and_then(|it| it.place.garden) else { continue };
        let marks: String = stages.take(length as usize).map(mark).collect();
        let paint = Palette::of(garden).leaf;
        let span = match block == shown {
            true => Span::styled(format!("[{marks}]"), sheet.bold(paint.tinted(TEXT, 0.4))),
            false => Span::styled(format!(" {marks} "), sheet.pen(paint)),
        };
        sheet.write(left + column * (length + 3), 1 + band, span);
    }
}

/// Tells whether there was room for names.
fn paths(sheet: &mut Sheet, map: &Panel, selected: &Item) -> bool {
    // A row above the plots and one below are for the paths that leave the garden.
    let pitch =
        (PLOT.0.min(sheet.width() / COLUMNS), PLOT.1.min((sheet.height() - 1) / ROWS).max(1));
    let is_roomy = pitch.0 >= 16 && pitch.1 >= 4;
    let left = (sheet.width() - COLUMNS * pitch.0) / 2 + i32::from(is_roomy);
    let block = selected.place.block();
    let first = (block[0] * COLUMNS, block[1] * ROWS);
    let spot = |Place { column, row, .. }| {
        (left + (column - first.0) * pitch.0, 1 + (row - first.1) * pitch.1)
    };
    let is_here = |item: &Item| item.place.block() == block;
    let plots = (0..COLUMNS).flat_map(|column| (0..ROWS).map(move |row| (column, row)));
    let places = plots.map(|(column, row)| Place {
        column: first.0 + column,
        row: first.1 + row,
        ..selected.place
    });
    let mut empty =
        Vec::from_iter(places.filter(|&it| map.items.iter().all(|item| item.place != it)));
    let mut signs = Vec::new();
    for &Path { from, to, toll } in &map.paths {
        let (from, to) = (&map.items[from], &map.items[to]);
        if !is_here(from) && !is_here(to) {
            continue;
        }
        let is_open = from.enabled && to.enabled;
        let paint = if is_open { sheet.palette.leaf.tinted(TEXT, 0.2) } else { FAINT };
        let (low, mut high) =
            (spot(from.place).min(spot(to.place)), spot(from.place).max(spot(to.place)));
        empty.retain(|&it| {
            !(low.0..=high.0).contains(&spot(it).0) || !(low.1..=high.1).contains(&spot(it).1)
        });
        let beyond = [from, to].into_iter().find(|it| !is_here(it));
        if beyond.is_some_and(|it| it.place.block() > block) {
            high = if low.1 == high.1 { (sheet.width(), high.1) } else { (high.0, sheet.height()) };
        }
        link(sheet, low, high, is_open, paint);
        let (x, y) = spot(to.place);
        match (beyond, toll) {
            // Up and down, a path has room beside it to say where it leads.
            (Some(Item { place: place @ Place { garden: Some(garden), .. }, .. }), _)
                if low.1 != high.1 && is_roomy =>
            {
                let y = if place.block() < block { 0 } else { sheet.height() - 1 };
                signs.push((x + 3, y, garden.name(sheet.words).to_owned(), QUIET));
            }
            (_, Some(toll)) if !to.enabled => signs.push((x + 4, y, format!("★{toll} "), GOLD)),
            _ => {}
        }
    }
    for (which, place) in (0..).zip(empty).filter(|_| is_roomy).take(4) {
        let (x, y) = spot(place);
        landmark(&mut sheet.part(x + 1, y, LANDMARK_WIDTH, LANDMARK_HEIGHT), which, 0.6);
    }
    for item in map.items.iter().filter(|item| is_here(item)) {
        let (x, y) = spot(item.place);
        stage(&mut sheet.part(x, y, pitch.0, pitch.1), item, item == selected, is_roomy);
    }
    for (x, y, text, paint) in signs {
        sheet.write(x, y, Span::styled(text, sheet.pen(paint)));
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
