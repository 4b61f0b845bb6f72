//! Drawing a maze and what is in it. The cost follows the window, never the maze.

mod boxes;
mod camera;
mod canvas;
mod dots;
mod figures;
mod lens;
mod marks;
mod overview;
mod shading;
mod strokes;
mod tiles;

pub(crate) use camera::Camera;
pub(crate) use canvas::Canvas;
pub(crate) use figures::ARROWS;

use hedgerow_game::{Bearing, Scene, Screen};
use hedgerow_maze::Cell;

use crate::sheet::Sheet;
use lens::{Lens, Medium};
use shading::Shading;

pub(crate) fn draw(
    sheet: &mut Sheet,
    scene: &Scene,
    screen: Screen,
    bearing: Option<Bearing>,
    camera: &mut Camera,
) {
    let is_steered = !matches!(screen, Screen::Custom | Screen::Watch);
    let mut lens = Lens::choose(scene, sheet, is_steered);
    let shading = Shading::new(scene, screen, sheet);
    let mut width = sheet.width();
    let scrolls = !lens.fits(width, sheet.height());
    let has_outline = scene.maze.recipe().is_some_and(|recipe| recipe.outline.is_some());
    if scrolls && screen == Screen::Custom && has_outline {
        return overview::draw(sheet, &shading, None);
    }
    let has_map = scrolls && scene.torch.is_none() && !scene.backdrop && screen != Screen::Custom;
    if has_map {
        width -= (width / 6).clamp(10, 32);
    }
    camera.aim(&mut lens, scene, width, sheet.height(), is_steered);

    let (top_left, bottom_right) = lens.window(width, sheet.height());
    let cells: Vec<Cell> = scene.grid.cells_within(top_left, bottom_right).collect();
    let view = &mut sheet.part(0, 0, width, sheet.height());
    match lens.medium {
        Medium::Tiles => tiles::draw(view, &lens, &shading),
        Medium::Boxes => boxes::draw(view, &lens, &shading, &cells),
        Medium::Dots | Medium::Strokes => dots::draw(view, &lens, &shading, &cells),
    }
    marks::draw(view, &lens, &shading, &cells);
    figures::draw(view, &lens, &shading, &cells, bearing);
    if has_map {
        let margin = &mut sheet.part(width, 0, sheet.width() - width, sheet.height());
        overview::minimap(margin, &shading, (top_left, bottom_right));
    }
}
