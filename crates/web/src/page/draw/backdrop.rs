//! The photograph that a maze was found in, drawn in place of its walls.

use std::cell::RefCell;

use hedgerow_game::Scene;
use hedgerow_maze::Maze;
use web_sys::HtmlCanvasElement;

use super::pen::{Pen, Sketch};
use crate::world::{Area, Vector, vector};

/// In cells, as in the reader's `backdrop.rs`.
const MARGIN: f32 = 0.5;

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

/// The photograph of the scene's maze, if it has one.
pub fn of(scene: &Scene) -> Option<HtmlCanvasElement> {
    LATEST.with_borrow_mut(|latest| {
        let backdrop = latest.as_mut().filter(|_| !scene.carving)?;
        if backdrop.scene.replace(scene.id) != Some(scene.id) {
            backdrop.is_shown = backdrop.maze.grid() == scene.grid;
        }
        backdrop.is_shown.then(|| backdrop.picture.clone())
    })
}

/// As a sheet of paper that lies on the lawn.
pub fn draw(pen: &Pen, scene: &Scene, picture: &HtmlCanvasElement) {
    let sheet = Area { low: Vector::ZERO, high: vector(scene.grid.extent()) }.grown(MARGIN);
    pen.fill_area(Area { low: sheet.low + 0.12, high: sheet.high + 0.12 }, "#1c301866");
    pen.fill_area(sheet, "white");
    pen.picture(picture, sheet);
}
