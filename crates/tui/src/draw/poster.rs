//! The way into a room, its podium, and who is there.

use hedgerow_game::{Badge, Invitation, Poster};
use ratatui::text::{Line, Span};

use crate::palette::{BLACKEST, FAINT, GOLD, QUIET, TEXT, WHITE, of_animal};
use crate::sheet::{Sheet, width_of, wrap};

/// In squares. A screen's own margin is dark, so it needs one.
const QR_BORDER: i32 = 2;
/// Of the steps of the podium, for the first, the second and the third.
const STEPS: [(i32, i32); 3] = [(1, 5), (0, 3), (2, 2)];

pub(super) fn draw(sheet: &mut Sheet, poster: &Poster) {
    let mut top = match &poster.invitation {
        Some(invitation) => invite(sheet, invitation),
        None => 1,
    };
    if !poster.podium.is_empty() {
        top = podium(&mut sheet.rows(top + 1, 10), &poster.podium) + top + 2;
    }
    crowd(&mut sheet.part(1, top, sheet.width() - 2, sheet.height() - top), &poster.crowd);
}

/// Gives the rows that it took.
fn invite(sheet: &mut Sheet, invitation: &Invitation) -> i32 {
    let lines = wrap(&sheet.words.party_join_at(&invitation.address), sheet.width());
    for (y, line) in (0..).zip(&lines) {
        sheet.write_centred(y, Span::styled(line, sheet.bold(GOLD)));
    }
    let (top, side) = (lines.len() as i32, invitation.qr.len() as i32 + 2 * QR_BORDER);
    let rows = (side + 1) / 2;
    if invitation.qr.is_empty()
        || sheet.look.ascii
        || side > sheet.width()
        || top + rows >= sheet.height()
    {
        return top + 1;
    }
    let is_light = |x: i32, y: i32| {
        let row = invitation.qr.get((y - QR_BORDER) as usize);
        !row.and_then(|row| row.get((x - QR_BORDER) as usize)).is_some_and(|&is_dark| is_dark)
    };
    let (left, style) = ((sheet.width() - side) / 2, sheet.pen(WHITE).patch(sheet.wash(BLACKEST)));
    for (x, y) in (0..rows).flat_map(|y| (0..side).map(move |x| (x, y))) {
        let halves = usize::from(is_light(x, 2 * y)) + 2 * usize::from(is_light(x, 2 * y + 1));
        sheet.put(left + x, top + y, [' ', '▀', '▄', '█'][halves], style);
    }
    top + rows
}

fn podium(sheet: &mut Sheet, winners: &[Badge]) -> i32 {
    let (width, floor) = (sheet.width() / 3, sheet.height() - 1);
    for (place, (winner, (column, height))) in winners.iter().zip(STEPS).enumerate() {
        let step = &mut sheet.part(column * width + 1, 0, width - 1, floor);
        step.write_centred(floor - height - 3, name(step, winner));
        step.write_centred(floor - height - 2, Span::styled(&winner.note, step.pen(QUIET)));
        let paint = step.badge(if place == 0 { GOLD } else { QUIET });
        for y in floor - height..floor {
            step.write(0, y, Span::styled(" ".repeat(width as usize), paint));
        }
        step.write_centred(floor - height, Span::styled((place + 1).to_string(), paint));
    }
    floor
}

/// As many names as fit, the newest first, so that whoever has just come sees their own.
fn crowd(sheet: &mut Sheet, badges: &[Badge]) {
    let mut rows: Vec<(Line, usize)> = Vec::new();
    for badge in badges.iter().rev() {
        let fits = |(row, _): &&mut (Line, _)| {
            row.width() as i32 + width_of(&badge.name) + 3 <= sheet.width()
        };
        match rows.last_mut().filter(fits) {
            Some((row, count)) => {
                row.extend([Span::raw(" "), name(sheet, badge)]);
                *count += 1;
            }
            None => rows.push((name(sheet, badge).into(), 1)),
        }
    }
    let room = sheet.height().max(1) as usize;
    if rows.len() > room {
        let hidden: usize = rows.drain(room - 1..).map(|row| row.1).sum();
        rows.push((Span::styled(sheet.words.party_and_more(hidden), sheet.pen(TEXT)).into(), 0));
    }
    (0..).zip(rows).for_each(|(y, (row, _))| sheet.write_centred(y, row));
}

fn name(sheet: &Sheet, badge: &Badge) -> Span<'static> {
    let style = match badge {
        Badge { is_away: true, .. } => sheet.pen(FAINT),
        Badge { is_you: true, .. } => sheet.badge(GOLD),
        _ => sheet.bold(of_animal(badge.animal)),
    };
    Span::styled(format!(" {} ", badge.name), style)
}
