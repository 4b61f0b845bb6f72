//! The title screen: the name in large letters, over the menu.

use hedgerow_game::Panel;

use super::{letters, panel};
use crate::palette::{CALM, GOLD};
use crate::sheet::Sheet;

const MENU_WIDTH: i32 = 48;

pub(super) fn draw(sheet: &mut Sheet, menu: &Panel) {
    let name = menu.title.to_uppercase();
    let untitled = Panel { title: String::new(), ..menu.clone() };
    let menu_height = panel::height(sheet, &untitled, MENU_WIDTH);
    let sign =
        |zoom: i32| (letters::width(&name, zoom) + 6 * zoom, letters::ROWS * zoom + 2 * zoom);
    let fits =
        |&zoom: &i32| sign(zoom).0 <= sheet.width() && sign(zoom).1 + menu_height <= sheet.height();
    let Some(zoom) = [2, 1].into_iter().find(fits) else {
        return panel::draw(sheet, menu, MENU_WIDTH);
    };

    let (width, height) = sign(zoom);
    let gap = (sheet.height() - height - menu_height).min(zoom);
    let column = &mut sheet.centred(width, height + gap + menu_height);
    let board = &mut column.rows(0, height);
    board.frame();
    let (top, foot) = (CALM.tinted(GOLD, 0.45), board.palette.hedge);
    let lettering = &mut board.centred(letters::width(&name, zoom), letters::ROWS * zoom);
    letters::draw(lettering, &name, zoom, |depth| top.tinted(foot, depth));
    panel::draw(&mut column.rows(height + gap, menu_height), &untitled, MENU_WIDTH);
}
