//! Bridges among squares. Their rails are plain ASCII, so they need neither colour nor box drawing.

use hedgerow_maze::Cell;

use super::lens::Lens;
use super::shading::Shading;
use crate::palette::WOOD;
use crate::sheet::Sheet;

pub(super) fn draw(sheet: &mut Sheet, lens: &Lens, shading: &Shading, cells: &[Cell]) {
    let grid = shading.scene.grid;
    let decks = cells.iter().filter_map(|&cell| grid.bridge_at(cell).filter(|it| it.deck == cell));
    for bridge in decks {
        let light = shading.light(bridge.deck).max(shading.light(bridge.tunnel));
        if light == 0.0 {
            continue;
        }
        let planks = sheet.wash(shading.lit(shading.palette.ground.tinted(WOOD, 0.3), light));
        let rail = sheet.bold(shading.lit(WOOD, light)).patch(planks);
        let corners = grid.sides(bridge.deck).map(|side| lens.place(side.stroke.at(0.0)));
        let [(left, top), _, (right, bottom), _] = Vec::from_iter(corners)[..] else { continue };
        for y in top..=bottom {
            for x in left..=right {
                let (is_upright, is_level) = (x == left || x == right, y == top || y == bottom);
                match (is_upright, is_level) {
                    (true, true) => sheet.put_if_blank(x, y, '+', rail),
                    (true, _) if bridge.runs_down => {
                        sheet.put(x, y, if x == left { ')' } else { '(' }, rail)
                    }
                    (_, true) if !bridge.runs_down => sheet.put(x, y, '=', rail),
                    _ => sheet.restyle(x, y, planks),
                }
            }
        }
        // A plain cell between two bridges has rails on both sides too.
        if !sheet.look.has_shades() {
            let (x, y) = lens.place(grid.centre(bridge.deck));
            sheet.put(x, y, if bridge.runs_down { 'H' } else { '=' }, rail);
        }
    }
}
