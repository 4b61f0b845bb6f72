//! Laying out each screen.
//!
//! A game has a row of figures, the maze, a row for a banner and a row of keys. A menu has a panel
//! over whatever scene there is, and the row of keys.

mod hud;
mod items;
mod journey;
mod letters;
mod panel;
mod share;
mod title;

use hedgerow_game::{Panel, Room, Screen, View};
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
const CUSTOM_PANEL_WIDTH: i32 = 34;

pub(crate) fn room_in(width: u16, height: u16) -> Room {
    Room { columns: (width / 2).into(), rows: height.saturating_sub(ROWS_ROUND_A_MAZE).into() }
}

pub(crate) fn is_too_small(window: Rect) -> bool {
    window.width < LEAST_WIDTH || window.height < LEAST_HEIGHT
}

pub(crate) fn screen(view: &View, look: Look, camera: &mut Camera, buffer: &mut Buffer) {
    let window = buffer.area;
    let sheet = &mut Sheet::new(buffer, look, Palette::of(view.garden));
    sheet.clear(sheet.palette.sky);
    if is_too_small(window) {
        return too_small(sheet);
    }
    let (width, height) = (sheet.width(), sheet.height());
    let notice = view.notice.map_or(Vec::new(), |notice| wrap(notice, width - 2));
    let notice = &notice[..notice.len().min(height as usize / 2)];
    let above_notice = height - 1 - notice.len() as i32;

    if let Some(scene) = &view.scene {
        let stage = &mut match view.screen {
            Screen::Custom => sheet.part(CUSTOM_PANEL_WIDTH, 0, width, height - 1),
            _ if scene.backdrop => sheet.rows(0, height),
            _ => sheet.rows(1, height - i32::from(ROWS_ROUND_A_MAZE)),
        };
        scene::draw(stage, scene, view.screen, view.hud.as_ref().and_then(|it| it.bearing), camera);
    }
    if let Some(hud) = &view.hud {
        // A notice takes the banner's row, unless the banner cannot wait.
        let has_banner = notice.is_empty() || hud.urgent;
        hud::draw(&mut sheet.rows(0, above_notice), hud, has_banner);
    }
    if let Some(panel) = &view.panel {
        menu(&mut sheet.rows(0, above_notice), view.screen, panel);
    }
    hud::strip(&mut sheet.rows(0, height - 1), notice, Some(AMBER));
    hud::keys(&mut sheet.rows(height - 1, 1), &view.keys);
}

fn menu(sheet: &mut Sheet, screen: Screen, panel: &Panel) {
    match (screen, &panel.copyable) {
        (Screen::Title, _) => title::draw(sheet, panel),
        (Screen::Custom, _) => {
            let margin = &mut sheet.part(0, 0, CUSTOM_PANEL_WIDTH, sheet.height());
            panel::draw(margin, panel, CUSTOM_PANEL_WIDTH);
        }
        (_, Some(text)) => share::draw(sheet, panel, text),
        _ if !panel.rows.is_empty() => journey::draw(sheet, panel),
        (Screen::About, _) => panel::draw(sheet, panel, 72),
        _ => panel::draw(sheet, panel, 48),
    }
}

fn too_small(sheet: &mut Sheet) {
    let (width, height) = (sheet.width(), sheet.height());
    let text = format!(
        "The window is too small: {width}x{height}. Hedgerow needs {LEAST_WIDTH}x{LEAST_HEIGHT}. \
         Ctrl-C quits."
    );
    let lines = wrap(&text, width);
    for (y, line) in ((height - lines.len() as i32).max(0) / 2..).zip(lines) {
        sheet.write_centred(y, Span::styled(line, sheet.pen(TEXT)));
    }
}
