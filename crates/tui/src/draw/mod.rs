//! Laying out each screen.
//!
//! A game has a row of figures, the maze, a row for a banner and a row of keys. A menu has a panel
//! over whatever scene there is, or beside one that is worth seeing, and the row of keys.

mod calendar;
mod hud;
mod items;
mod journey;
mod letters;
mod panel;
mod poster;
mod share;
mod title;
mod trail;

use hedgerow_game::{Layout, Panel, Room, Screen, View};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Span;

use crate::Look;
use crate::palette::{AMBER, Palette, TEXT};
use crate::scene::{self, Camera};
use crate::sheet::{Sheet, wrap};

const LEAST_WIDTH: u16 = 40;
const LEAST_HEIGHT: u16 = 14;
const ROWS_ROUND_A_MAZE: u16 = 3;
const SIDE_PANEL_WIDTH: i32 = 34;
/// In fewer columns than this beside a panel, a maze would not be worth showing.
const LEAST_STAGE_WIDTH: i32 = 16;

pub(crate) fn room_in(width: u16, height: u16) -> Room {
    Room { columns: (width / 2).into(), rows: height.saturating_sub(ROWS_ROUND_A_MAZE).into() }
}

pub(crate) fn is_too_small(window: Rect) -> bool {
    window.width < LEAST_WIDTH || window.height < LEAST_HEIGHT
}

pub(crate) fn screen(view: &View, look: Look, camera: &mut Camera, buffer: &mut Buffer) {
    let window = buffer.area;
    let sheet = &mut Sheet::new(buffer, look, Palette::of(view.garden), view.words);
    sheet.clear(sheet.palette.sky);
    if is_too_small(window) {
        return too_small(sheet);
    }
    let (width, height) = (sheet.width(), sheet.height());
    let notice = view.notice.map_or(Vec::new(), |notice| wrap(notice, width - 2));
    let notice = &notice[..notice.len().min(height as usize / 2)];
    let above_notice = height - 1 - notice.len() as i32;

    let is_exhibited = matches!(
        view.screen,
        Screen::Custom
            | Screen::Garden
            | Screen::Victory
            | Screen::Defeat
            | Screen::Standings
            | Screen::Lobby
            | Screen::Podium
    );
    let beside = (view.panel.as_ref().filter(|_| is_exhibited))
        .map(|panel| panel::width(sheet, panel, SIDE_PANEL_WIDTH))
        .filter(|taken| width - taken >= LEAST_STAGE_WIDTH);

    camera.frame(view.scene.as_ref().map(|scene| scene.framing));
    if let Some(scene) = &view.scene {
        let stage = &mut match beside {
            Some(taken) => sheet.part(taken, 0, width, height - 1),
            None if scene.is_backdrop() => sheet.rows(0, height),
            None => sheet.rows(1, height - i32::from(ROWS_ROUND_A_MAZE)),
        };
        scene::draw(stage, scene, view.screen, camera);
    }
    if let Some((poster, taken)) = view.poster.as_ref().zip(beside) {
        poster::draw(&mut sheet.part(taken, 0, width, above_notice), poster);
    }
    if let Some(hud) = &view.hud {
        // A notice takes the banner's row, unless the banner cannot wait.
        let has_banner = notice.is_empty() || hud.urgent;
        let compass = view.scene.as_ref().and_then(|scene| scene.torch.and(scene.bearing));
        hud::draw(&mut sheet.rows(0, above_notice), hud, compass, has_banner);
    }
    match (&view.panel, beside) {
        (Some(panel), Some(taken)) => {
            panel::draw(&mut sheet.part(0, 0, taken, above_notice), panel, taken)
        }
        (Some(panel), None) => menu(&mut sheet.rows(0, above_notice), view.screen, panel),
        (None, _) => {}
    }
    hud::strip(&mut sheet.rows(0, height - 1), notice, Some(AMBER));
    hud::keys(&mut sheet.rows(height - 1, 1), &view.keys);
}

fn menu(sheet: &mut Sheet, screen: Screen, panel: &Panel) {
    match (screen, &panel.copyable) {
        (Screen::Title, _) => title::draw(sheet, panel),
        (_, Some(text)) => share::draw(sheet, panel, text),
        _ if panel.layout == Layout::Journey => journey::draw(sheet, panel),
        _ if panel.layout == Layout::Trail => trail::draw(sheet, panel),
        _ if panel.layout == Layout::Calendar => calendar::draw(sheet, panel),
        (Screen::About, _) => panel::draw(sheet, panel, 72),
        _ => panel::draw(sheet, panel, 48),
    }
}

fn too_small(sheet: &mut Sheet) {
    let (width, height) = (sheet.width(), sheet.height());
    let text =
        sheet.words.terminal_too_small(width as u32, height as u32, LEAST_WIDTH, LEAST_HEIGHT);
    let lines = wrap(&text, width);
    for (y, line) in ((height - lines.len() as i32).max(0) / 2..).zip(lines) {
        sheet.write_centred(y, Span::styled(line, sheet.pen(TEXT)));
    }
}
