//! A cube in play: the player's face, with its four neighbours laid flat round it.

use hedgerow_game::{Role, Scene};
use hedgerow_maze::{Cell, Cube, Face, Point};

use super::lens::Lens;
use super::shading::Shading;
use crate::palette::FAINT;
use crate::sheet::Sheet;

/// In dots to a cell, from the largest. The last is used whether or not the neighbours fit.
const PITCHES: [u8; 3] = [12, 8, 4];

/// The lens for one frame, which has the player's face in the middle once the view has swung to it.
pub(super) fn lens(sheet: &Sheet, scene: &Scene, cube: Cube) -> Lens {
    let (width, height, edge) = (sheet.width(), sheet.height(), cube.edge() as i32);
    // Half of each neighbour is enough to plan a walk by, but not a puzzle.
    let faces = if scene.props().next().is_some() { 3 } else { 2 };
    let fits = |&pitch: &u8| faces * edge * i32::from(pitch) < width.min(2 * height);
    let pitch = PITCHES.into_iter().find(fits).unwrap_or(PITCHES[2]);
    let mut lens = Lens::new(scene.grid, (pitch, pitch), sheet.look).unfolding(cube, scene.outlook);
    let edge = f64::from(edge);
    let lag = Point::new(scene.lag.x * edge, scene.lag.y * edge);
    let (x, y) = lens.place(cube.middle(scene.outlook.face));
    let (x, y) = (x + (lag.x * lens.scale.x) as i32, y + (lag.y * lens.scale.y / 2.0) as i32);
    // Where even one face is too large, the view keeps the player in it.
    let (own_x, own_y) = scene.actor(Role::YOU).map_or((x, y), |it| lens.place(it.at));
    let within = |middle: i32, own: i32, window: i32| {
        let slack = (window / 2 - i32::from(pitch)).max(0);
        window / 2 - middle.clamp(own - slack, own + slack)
    };
    lens.corner = (within(x, own_x, width), within(y, own_y, height));
    lens
}

pub(super) fn cells(scene: &Scene, cube: Cube) -> Vec<Cell> {
    let laid = Face::ALL.into_iter().filter(|&face| scene.outlook.lay(cube, face).is_some());
    laid.flat_map(|face| cube.cells_on(face)).collect()
}

/// Dots along each gap in an edge, so that a face is seen to end there.
pub(super) fn seams(sheet: &mut Sheet, lens: &Lens, shading: &Shading, cells: &[Cell]) {
    let grid = shading.scene.grid;
    if grid.cube().is_none() {
        return;
    }
    for side in cells.iter().filter(|&&it| shading.light(it) > 0.0).flat_map(|&it| grid.sides(it)) {
        if side.open && side.beyond.is_some_and(|it| grid.changes_face(side.cell, it)) {
            let [from, to] = [0.0, 1.0].map(|it| lens.on(side.cell).place(side.stroke.at(it)));
            let mark = if from.1 == to.1 { '.' } else { ':' };
            for y in from.1.min(to.1)..=from.1.max(to.1) {
                for x in from.0.min(to.0)..=from.0.max(to.0) {
                    sheet.put_if_blank(x, y, mark, sheet.pen(FAINT));
                }
            }
        }
    }
}
