//! Drawing a maze and what is in it. The cost follows the window, never the maze.

mod boxes;
mod bridges;
mod camera;
mod canvas;
mod cube;
mod dots;
mod figures;
mod growth;
mod inside;
mod ladder;
mod lens;
mod marks;
mod plan;
mod shading;
mod spot;
mod strokes;
mod things;
mod tiles;

pub(crate) use camera::Camera;
pub(crate) use canvas::Canvas;
pub(crate) use growth::{LANDMARK_HEIGHT, LANDMARK_WIDTH, landmark};
pub(crate) use spot::ARROWS;

use hedgerow_game::{Eye, Framing, Role, Scene, Screen};
use hedgerow_maze::Cell;

use crate::sheet::Sheet;
use ladder::Ladder;
use lens::{Lens, Medium};
use shading::Shading;

pub(crate) fn draw(sheet: &mut Sheet, scene: &Scene, screen: Screen, camera: &mut Camera) {
    if let Some(eye) = scene.eye {
        inside::draw(sheet, scene, eye);
        return small_map(sheet, scene, screen, eye);
    }
    if let Some(cube) = scene.grid.cube().filter(|_| scene.framing == Framing::Play) {
        let (lens, shading) = (cube::lens(sheet, scene, cube), Shading::new(scene, screen, sheet));
        draw_cells(sheet, &lens, &shading, &cube::cells(scene, cube));
        marks::fog(sheet, &lens, &shading);
        return figures::point_round_the_cube(sheet, &lens, scene);
    }
    let ladder = Ladder::new(scene, sheet);
    let mut lens = camera.choose(&ladder, scene);
    let shading = Shading::new(scene, screen, sheet);
    let scrolls = !lens.fits(sheet.width(), sheet.height());
    let has_minimap =
        scrolls && scene.torch.is_none() && matches!(scene.framing, Framing::Play | Framing::Show);
    let margin = if has_minimap { minimap_width(&ladder, sheet) } else { 0 };
    let width = sheet.width() - margin;

    camera.aim(&mut lens, scene, width, sheet.height());
    let view = &mut sheet.part(0, 0, width, sheet.height());
    growth::surround(view, &lens, &shading);
    draw_through(view, &lens, &shading);
    marks::fog(view, &lens, &shading);
    figures::point_to_goal(view, &lens, scene);
    if has_minimap {
        minimap(&mut sheet.part(width, 0, margin, sheet.height()), &shading);
    }
}

fn draw_through(sheet: &mut Sheet, lens: &Lens, shading: &Shading) {
    let (scene, (top_left, bottom_right)) =
        (shading.scene, lens.window(sheet.width(), sheet.height()));
    // Where a character stands for many cells, there could be millions in view.
    let cells: Vec<Cell> = match lens.is_fine() {
        true => Vec::new(),
        false => scene.grid.cells_within(top_left, bottom_right).collect(),
    };
    draw_cells(sheet, lens, shading, &cells);
}

fn draw_cells(sheet: &mut Sheet, lens: &Lens, shading: &Shading, cells: &[Cell]) {
    match lens.medium {
        Medium::Tiles => tiles::draw(sheet, lens, shading),
        Medium::Boxes => boxes::draw(sheet, lens, shading, cells),
        Medium::Dots | Medium::Strokes => dots::draw(sheet, lens, shading, cells),
        Medium::Plan => plan::draw(sheet, lens, shading),
    }
    marks::draw(sheet, lens, shading, cells);
    if lens.medium == Medium::Boxes {
        bridges::draw(sheet, lens, shading, cells);
        cube::seams(sheet, lens, shading, cells);
    }
    things::draw(sheet, lens, shading);
    figures::draw(sheet, lens, shading, cells);
    things::draw_advice(sheet, lens, shading);
}

/// What has been seen round the player, in a corner of the view from inside.
fn small_map(sheet: &mut Sheet, scene: &Scene, screen: Screen, eye: Eye) {
    let Some(player) = scene.actor(Role::YOU) else { return };
    let (width, height) = (sheet.width() / 4, sheet.height() * 2 / 5);
    let card = &mut sheet.part(sheet.width() - width, 0, width, height);
    card.frame();
    let sheet = &mut card.part(1, 1, width - 2, height - 2);
    let seen = Scene {
        torch: Some(eye.seen),
        actors: Vec::new(),
        bearing: None,
        things: None,
        ..scene.clone()
    };
    let mut lens = Ladder::new(&seen, sheet).for_a_corner();
    let (x, y) = lens.place(player.at);
    lens.corner = (sheet.width() / 2 - x, sheet.height() / 2 - y);
    draw_through(sheet, &lens, &Shading::new(&seen, screen, sheet).mapped());
    let arrow = ARROWS[eye.octant()];
    sheet.put(sheet.width() / 2, sheet.height() / 2, arrow, sheet.badge(sheet.palette.player));
}

/// Wide enough to show the walls, if that takes no more than a third of the window.
fn minimap_width(ladder: &Ladder, sheet: &Sheet) -> i32 {
    let finest = ladder.finest_with_walls();
    match finest.fits(sheet.width() / 3 - 2, sheet.height() - 2) {
        true => finest.size.0 + 2,
        false => (sheet.width() / 6).clamp(10, 32),
    }
}

/// The whole maze, in a frame at the top of a margin.
fn minimap(sheet: &mut Sheet, shading: &Shading) {
    let (width, height) = (sheet.width() - 2, sheet.height() - 2);
    let finest = Ladder::new(shading.scene, &sheet.part(1, 1, width, height)).whole();
    let sheet = &mut sheet.rows(0, finest.size.1 + 2);
    sheet.frame();
    draw_through(&mut sheet.centred(finest.size.0, finest.size.1), &finest, shading);
}
