//! The lines round a maze.

use hedgerow_game::{Bearing, Countdown, Hud, KeyHint, Urgency};
use ratatui::text::{Line, Span};

use crate::palette::{AMBER, CALM, DOOR, EXIT, GOLD, Paint, QUIET, RED, TEXT};
use crate::scene::ARROWS;
use crate::sheet::{Sheet, wrap};

const GAP: usize = 3;

/// `compass` is for the dark, where nothing else tells how far the exit is.
pub(super) fn draw(sheet: &mut Sheet, hud: &Hud, compass: Option<Bearing>, has_banner: bool) {
    figures(sheet, hud, compass);
    if let Some(banner) = hud.banner.as_ref().filter(|_| has_banner) {
        strip(sheet, &wrap(banner, sheet.width() - 2), hud.urgent.then_some(GOLD));
    }
}

/// Lines at the foot of a sheet, on a bar of colour if they must be noticed.
pub(super) fn strip(sheet: &mut Sheet, lines: &[String], bar: Option<Paint>) {
    let style = bar.map_or(sheet.pen(TEXT), |bar| sheet.badge(bar));
    for (y, line) in (sheet.height() - lines.len() as i32..).zip(lines) {
        let row = &mut sheet.rows(y, 1);
        row.clear(row.palette.sky);
        (0..row.width()).for_each(|x| row.put(x, 0, ' ', style));
        row.write_centred(0, Span::styled(line, style));
    }
}

/// As many keys as fit, dropped from the end. Vital ones stay, and the last, which is the way out.
pub(super) fn keys(sheet: &mut Sheet, hints: &[KeyHint]) {
    sheet.clear(sheet.palette.sky);
    let line = |hint: &KeyHint| {
        let key = Span::styled(hint.key.clone(), sheet.bold(sheet.palette.bloom));
        // Spelt out first, or it would take the room from between two keys.
        let label = format!(" {}", sheet.look.spelt(hint.label));
        Line::from(vec![key, Span::styled(label, sheet.pen(QUIET))])
    };
    let spare: Vec<usize> =
        (1..hints.len().saturating_sub(1)).filter(|&it| !hints[it].is_vital).collect();
    let (mut hints, width) = (Vec::from_iter(hints.iter().map(line)), sheet.width() as usize);
    for place in spare.into_iter().rev() {
        if joined(&hints, 2).width() > width {
            hints.remove(place);
        }
    }
    if joined(&hints, 2).width() > width {
        hints.remove(0);
    }
    let gap = if joined(&hints, GAP).width() > width { 2 } else { GAP };
    sheet.write_centred(0, joined(&hints, gap));
}

/// The title on the left, and on the right as many figures as fit.
fn figures(sheet: &mut Sheet, hud: &Hud, compass: Option<Bearing>) {
    let mut parts: Vec<Line> = Vec::new();
    // The count stays off the maze, which is being studied meanwhile.
    parts.extend(hud.count.map(|count| {
        match count {
            0 => Span::styled(format!(" {} ", sheet.words.count_go()), sheet.badge(CALM)).into(),
            _ => Span::styled(
                format!(" {} ", sheet.words.terminal_get_ready(count)),
                sheet.badge(GOLD),
            )
            .into(),
        }
    }));
    parts.extend(hud.countdown.as_ref().map(|it| countdown(sheet, it)));
    parts.extend(compass.map(|it| bearing(sheet, it)));
    parts.extend(hud.facts.iter().map(|(label, value)| fact(sheet, label, value.clone(), TEXT)));

    let title = Span::styled(&hud.title, sheet.bold(sheet.palette.bloom));
    let room = (sheet.width() as usize - 2).saturating_sub(title.width() + 2);
    while parts.len() > 1 && joined(&parts, GAP).width() > room {
        parts.pop();
    }
    let line = joined(&parts, GAP);
    let left = (sheet.width() - 1 - line.width() as i32).max(0);
    sheet.part(1, 0, left - 2, 1).write(0, 0, title);
    sheet.write(left, 0, line);
}

fn fact(sheet: &Sheet, label: &str, value: String, paint: Paint) -> Line<'static> {
    let label = Span::styled(format!("{label} "), sheet.pen(QUIET));
    Line::from(vec![label, Span::styled(value, sheet.bold(paint))])
}

fn bearing(sheet: &Sheet, bearing: Bearing) -> Line<'static> {
    let (arrow, point) = (ARROWS[bearing.octant()], sheet.words.terminal_point(bearing.octant()));
    fact(
        sheet,
        sheet.words.terminal_exit(),
        format!("{arrow} {point} {:.0}", bearing.distance),
        EXIT,
    )
}

/// The door, closing from both sides, or the oil, and how much is left.
fn countdown(sheet: &Sheet, countdown: &Countdown) -> Line<'static> {
    let (paint, alarm) = match countdown.urgency {
        Urgency::Calm => (CALM, ""),
        Urgency::Amber => (AMBER, "!"),
        Urgency::Red => (RED, "!!"),
    };
    let half = (sheet.width() / 10).min(16) as usize;
    let open = (countdown.share * half as f32).ceil() as usize;
    if !countdown.is_a_door {
        let mut line = fact(sheet, countdown.of, format!("{}{alarm} ", countdown.clock), paint);
        line.push_span(Span::styled("█".repeat(open) + &"·".repeat(half - open), sheet.pen(paint)));
        return line;
    }
    let leaf = Span::styled("█".repeat(1 + half - open.min(half)), sheet.pen(DOOR));
    let gap = Span::styled("·".repeat(2 * open), sheet.bold(paint));
    let clock = format!(" {}{alarm:2}", countdown.clock);
    let mut line = fact(sheet, countdown.of, String::new(), paint);
    line.extend([leaf.clone(), gap, leaf, Span::styled(clock, sheet.bold(paint))]);
    line
}

fn joined<'a>(parts: &[Line<'a>], gap: usize) -> Line<'a> {
    let parts: Vec<Vec<Span>> = parts.iter().map(|part| part.spans.clone()).collect();
    parts.join(&Span::raw(" ".repeat(gap))).into()
}
