//! What is marked on the ground: the trail, the way out and the heat map's figures. They are
//! characters, so that none of them rests on colour alone.

use hedgerow_maze::{Cell, Point};

use super::boxes::{Joints, Lines};
use super::lens::{Lens, Medium};
use super::shading::Shading;
use crate::palette::{FAINT, TEXT};
use crate::sheet::Sheet;

const DOUBLE: Joints =
    [' ', '║', '═', '╚', '║', '║', '╔', '╠', '═', '╝', '═', '╩', '╗', '╣', '╦', '╬'];

pub(super) fn draw(sheet: &mut Sheet, lens: &Lens, shading: &Shading, cells: &[Cell]) {
    let (scene, way) =
        (shading.scene, sheet.bold(shading.lit(shading.palette.way, shading.daylight)));
    // Where no character is free of walls and no shade can be had, a route must cover them.
    let is_cramped = lens.medium == Medium::Dots && lens.scale.x < 3.0;
    if is_cramped && !sheet.look.has_shades() {
        for (route, paint) in
            [(scene.trail, shading.palette.player), (scene.way, shading.palette.way)]
        {
            for &cell in cells.iter().filter(|&&cell| route.contains(cell)) {
                let (x, y) = lens.place(scene.grid.centre(cell));
                sheet.put(x, y, '•', sheet.bold(paint).patch(sheet.wash(shading.palette.sky)));
            }
        }
    } else if matches!(lens.medium, Medium::Tiles | Medium::Boxes) {
        let mut lines = Lines::new(sheet);
        for (cell, from, to) in steps_of_way(shading, cells) {
            lines.add(lens.place(from), lens.on(cell).place(to), 1.0);
        }
        lines.joints().for_each(|(x, y, ways, _)| sheet.put(x, y, DOUBLE[ways], way));
    } else if lens.medium == Medium::Plan || !sheet.look.has_blocks() {
        for (_, from, to) in steps_of_way(shading, cells) {
            for (x, y) in [from, to].map(|point| lens.place(point)) {
                sheet.put_if_blank(x, y, '•', way);
            }
        }
    }
    for &cell in cells.iter().filter(|&&cell| !scene.grid.is_tunnel(cell)) {
        let light = shading.light(cell);
        let (symbol, paint) = match shading.heat(cell) {
            Some(_) if sheet.look.has_shades() => continue,
            Some(heat) => (char::from(b'0' + (heat * 9.0).round() as u8), TEXT),
            // Its own mark matters more than the trail.
            None if shading.is_ice(cell) => continue,
            None if light > 0.0 && !is_cramped && scene.trail.contains(cell) => {
                ('·', shading.lit(shading.palette.player, 0.8 * light))
            }
            None => continue,
        };
        let (x, y) = lens.place(scene.grid.centre(cell));
        sheet.put_if_blank(x, y, symbol, sheet.pen(paint));
    }
}

/// Where no shade can tell the unseen from bare floor, a pattern does.
pub(super) fn fog(sheet: &mut Sheet, lens: &Lens, shading: &Shading) {
    if shading.scene.torch.is_none() || sheet.look.has_shades() {
        return;
    }
    let pen = sheet.pen(FAINT);
    for y in 0..sheet.height() {
        for x in (y % 2..sheet.width()).step_by(2) {
            let middle = lens.unproject(Point::new(f64::from(x) + 0.49, f64::from(2 * y) + 0.99));
            if shading.scene.grid.locate(middle).is_none_or(|cell| shading.light(cell) == 0.0) {
                sheet.put_if_blank(x, y, '~', pen);
            }
        }
    }
}

/// The way out, from the middle of each of these cells to its edges. None is seen under a bridge.
pub(super) fn steps_of_way(shading: &Shading, cells: &[Cell]) -> Vec<(Cell, Point, Point)> {
    let (grid, way) = (shading.scene.grid, shading.scene.way);
    let steps = |&cell: &Cell| {
        way.neighbours(grid, cell)
            .map(move |next| (cell, grid.centre(cell), grid.halfway(cell, next)))
    };
    cells
        .iter()
        .filter(|&&cell| way.contains(cell) && !grid.is_tunnel(cell))
        .flat_map(steps)
        .collect()
}
