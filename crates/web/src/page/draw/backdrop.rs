//! The photograph that a maze was found in, drawn in place of its walls.

use std::cell::RefCell;

use hedgerow_game::Scene;
use hedgerow_maze::Maze;
use web_sys::HtmlCanvasElement;

use super::pen::Pen;

/// In cells, as in the reader's `backdrop.rs`.
const MARGIN: f64 = 0.5;
/// The ball and its trail are made for a dark ground.
const DUSK: &str = "#070a1a80";

struct Backdrop {
    maze: Maze,
    picture: HtmlCanvasElement,
    /// The last scene that was compared with the maze, and whether it showed it.
    scene: Option<u64>,
    is_shown: bool,
}

thread_local! {
    static LATEST: RefCell<Option<Backdrop>> = const { RefCell::new(None) };
}

pub fn keep(maze: Maze, picture: HtmlCanvasElement) {
    LATEST.set(Some(Backdrop { maze, picture, scene: None, is_shown: false }));
}

/// Whether the scene has a photograph, which is then drawn.
pub fn draw(pen: &Pen, scene: &Scene) -> bool {
    LATEST.with_borrow_mut(|latest| {
        let Some(backdrop) = latest.as_mut().filter(|_| !scene.carving) else { return false };
        if backdrop.scene.replace(scene.id) != Some(scene.id) {
            backdrop.is_shown = backdrop.maze.grid() == scene.grid;
        }
        if backdrop.is_shown {
            let extent = scene.grid.extent();
            let (width, height) = (extent.x + 2.0 * MARGIN, extent.y + 2.0 * MARGIN);
            pen.set_fill_style_str("#ddd");
            pen.fill_rect(-MARGIN, -MARGIN, width, height);
            let _ = pen.draw_image_with_html_canvas_element_and_dw_and_dh(
                &backdrop.picture,
                -MARGIN,
                -MARGIN,
                width,
                height,
            );
            pen.set_fill_style_str(DUSK);
            pen.fill_rect(-MARGIN, -MARGIN, width, height);
        }
        backdrop.is_shown
    })
}
