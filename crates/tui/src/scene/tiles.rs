//! Mazes whose hedges are as thick as their paths.

use super::lens::Lens;
use super::shading::{Shading, speckle};
use crate::Colours;
use crate::sheet::Sheet;

pub(super) fn draw(sheet: &mut Sheet, lens: &Lens, shading: &Shading) {
    let (grid, (left, top)) = (shading.scene.grid, lens.corner);
    let (tile_width, tile_height) = (lens.scale.x as i32, lens.scale.y as i32 / 2);
    for y in top.max(0)..sheet.height().min(top + lens.size.1) {
        for x in left.max(0)..sheet.width().min(left + lens.size.0) {
            let (column, row) =
                (((x - left) / tile_width) as u32, ((y - top) / tile_height) as u32);
            if let Some(cell) = grid.cell_at(column, row) {
                if shading.light(cell) > 0.0 {
                    sheet.put(x, y, ' ', sheet.wash(shading.floor(cell)));
                }
                continue;
            }
            let light = hedge_light(shading, column, row);
            if light > 0.0 {
                let is_last_row = (y - top + 1) % tile_height == 0;
                let is_foot = is_last_row && !is_hedge(shading, column, row + 1);
                hedge(sheet, shading, (x, y), (x - left, y - top), light, is_foot);
            }
        }
    }
}

fn is_hedge(shading: &Shading, column: u32, row: u32) -> bool {
    let scene = shading.scene;
    scene.grid.cell_at(column, row).is_none() && scene.is_planted(column, row)
}

/// That of the brightest path beside it, or 0 if there is no hedge.
pub(super) fn hedge_light(shading: &Shading, column: u32, row: u32) -> f32 {
    if !is_hedge(shading, column, row) {
        return 0.0;
    }
    if shading.scene.torch.is_none() {
        return shading.daylight;
    }
    let near = |at: u32| at.saturating_sub(1)..=at + 1;
    let around = near(row).flat_map(|y| near(column).map(move |x| (x, y)));
    let cells = around.filter_map(|(x, y)| shading.scene.grid.cell_at(x, y));
    cells.map(|cell| shading.light(cell)).fold(0.0, f32::max)
}

/// One character of hedge, which lies at `spot` in the maze. Its foot is in shadow.
fn hedge(
    sheet: &mut Sheet,
    shading: &Shading,
    (x, y): (i32, i32),
    spot: (i32, i32),
    light: f32,
    is_foot: bool,
) {
    let palette = shading.palette;
    if sheet.look.ascii || !sheet.look.has_shades() {
        let symbol = match light {
            ..0.6 => '░',
            _ if sheet.look.colours == Colours::None => '▒',
            _ => '█',
        };
        return sheet.put(x, y, symbol, sheet.pen(shading.wall(light)));
    }
    let has_tones = sheet.look.colours == Colours::True;
    let tone = if has_tones { speckle(spot.0 / 2, spot.1) % 3 } else { 0 };
    let body = palette.hedge.tinted(palette.leaf, tone as f32 * 0.22);
    let flowers_in_100 = if shading.is_in_bloom { 22 } else { 2 };
    let (symbol, paint) = match speckle(spot.0, spot.1) % 100 {
        chance if chance < flowers_in_100 && (shading.is_in_bloom || !is_foot) => {
            ('*', palette.bloom)
        }
        _ if is_foot && has_tones => ('▂', palette.hedge.tinted(palette.sky, 0.42)),
        90..94 => ('\'', palette.leaf.tinted(palette.bloom, 0.15)),
        94.. => (',', palette.leaf.tinted(palette.bloom, 0.15)),
        _ => (' ', body),
    };
    let pen = sheet.pen(shading.lit(paint, light));
    sheet.put(x, y, symbol, pen.patch(sheet.wash(shading.lit(body, light))));
}
