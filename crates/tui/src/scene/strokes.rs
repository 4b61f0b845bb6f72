//! Slanting and curved walls in ASCII, as `/`, `\`, `|` and `_`.

use hedgerow_maze::{Cell, Stroke};

use super::lens::Lens;
use super::shading::Shading;
use crate::sheet::Sheet;

/// In degrees from the level, the slopes between which a wall is drawn as a slash.
const SLASHES: std::ops::Range<f64> = 28.0..72.0;

pub(super) fn draw(sheet: &mut Sheet, lens: &Lens, shading: &Shading, cells: &[Cell]) {
    for &cell in cells {
        let pen = sheet.bold(shading.wall(shading.light(cell)));
        for side in shading.scene.grid.sides(cell).filter(|side| !side.open) {
            for (x, y, symbol) in characters(lens, side.stroke) {
                sheet.put(x, y, symbol, pen);
            }
        }
    }
}

fn characters(lens: &Lens, stroke: Stroke) -> impl Iterator<Item = (i32, i32, char)> {
    let span = move |from: f64, to: f64| {
        let [from, to] = [from, to].map(|share| lens.project(stroke.at(share)));
        let (run, rise) = (to.x - from.x, to.y - from.y);
        (run, rise, rise.abs().atan2(run.abs()).to_degrees())
    };
    // A level wall takes a character in each column, and a steep one in each row.
    let (run, rise, slope) = span(0.0, 1.0);
    let columns = run.abs() * if slope < SLASHES.start { 1.0 } else { 0.6 };
    let is_curved = matches!(stroke, Stroke::Arc { .. });
    let count = columns.max(rise.abs() / 2.0).round().max(1.0) + f64::from(is_curved);
    (0..count as u32).map(move |index| {
        let share = (f64::from(index) + 0.5) / count;
        let (run, rise, slope) = span(share - 0.01, share + 0.01);
        let (x, y) = lens.place(stroke.at(share));
        let symbol = if SLASHES.contains(&slope) {
            if run * rise > 0.0 { '\\' } else { '/' }
        } else if slope >= SLASHES.end {
            '|'
        } else {
            match lens.project(stroke.at(share)).y / 2.0 - f64::from(y) {
                ..0.3 => '"',
                ..0.7 => '-',
                _ => '_',
            }
        };
        (x, y, symbol)
    })
}
