//! The whole of a maze that is too large to draw: its outline, the trail and who is where.

use hedgerow_maze::Point;

use super::canvas::Canvas;
use super::shading::Shading;
use crate::palette::{EXIT, GHOST, GOLD, RED, TEXT, WAY};
use crate::sheet::Sheet;

/// Each dot is judged by these points in it, however many cells it stands for.
const SAMPLES: [(f64, f64); 4] = [(0.15, 0.35), (0.65, 0.15), (0.85, 0.65), (0.35, 0.85)];
const MOST_GOALS: usize = 16;

/// A framed overview at the top of a margin, which shows the window's place in the maze.
pub(super) fn minimap(sheet: &mut Sheet, shading: &Shading, window: (Point, Point)) {
    let extent = shading.scene.grid.extent();
    let rows = (f64::from(sheet.width() - 2) * extent.y / extent.x / 2.0).ceil() as i32;
    let sheet = &mut sheet.rows(0, rows + 2);
    sheet.frame();
    draw(&mut sheet.part(1, 1, sheet.width() - 2, sheet.height() - 2), shading, Some(window));
}

pub(super) fn draw(sheet: &mut Sheet, shading: &Shading, window: Option<(Point, Point)>) {
    let (scene, palette) = (shading.scene, shading.palette);
    let (grid, mut canvas) = (scene.maze.grid(), Canvas::new(sheet));
    let (extent, room) = (grid.extent(), Point::new(canvas.width.into(), canvas.height.into()));
    let scale = (room.x / extent.x).min(room.y / extent.y);
    let corner = Point::new((room.x - extent.x * scale) / 2.0, (room.y - extent.y * scale) / 2.0);
    let in_maze = |x: i32, y: i32, (right, down): (f64, f64)| {
        Point::new(
            (f64::from(x) + right - corner.x) / scale,
            (f64::from(y) + down - corner.y) / scale,
        )
    };
    let is_in_window = |point: Point| {
        window.is_none_or(|(low, high)| {
            (low.x..high.x).contains(&point.x) && (low.y..high.y).contains(&point.y)
        })
    };

    for y in 0..canvas.height {
        for x in 0..canvas.width {
            let samples = SAMPLES.map(|offset| grid.locate(in_maze(x, y, offset)));
            let cells = || samples.iter().flatten().copied();
            let paint = if cells().any(|cell| scene.way.contains(cell)) {
                palette.hedge.tinted(WAY, 0.8)
            } else if cells().any(|cell| scene.trail.contains(cell)) {
                palette.hedge.tinted(GOLD, 0.55)
            } else if cells().next().is_some() || is_hedge(shading, in_maze(x, y, SAMPLES[0])) {
                palette.hedge
            } else {
                continue;
            };
            let is_in_view = is_in_window(in_maze(x, y, (0.5, 0.5)));
            let light = if is_in_view { 1.0 } else { 0.29 };
            canvas.set(x, y, shading.lit(paint, light), is_in_view);
        }
    }
    canvas.show(sheet);

    let goals =
        scene.maze.goals().iter().take(MOST_GOALS).map(|&goal| (grid.centre(goal), 'E', EXIT));
    let start = scene.player.is_none().then(|| (grid.centre(scene.maze.start()), 'S', TEXT));
    let figures = [(scene.ghost, 'o', GHOST), (scene.rival, 'R', RED), (scene.player, '@', GOLD)];
    let figures =
        figures.into_iter().filter_map(|(it, symbol, paint)| Some((it?.at, symbol, paint)));
    for (at, symbol, paint) in goals.chain(start).chain(figures) {
        let (x, y) = (corner.x + at.x * scale, (corner.y + at.y * scale) / 2.0);
        let style = if sheet.look.has_blocks() { sheet.badge(paint) } else { sheet.bold(paint) };
        sheet.put(x as i32, y as i32, symbol, style);
    }
}

fn is_hedge(shading: &Shading, Point { x, y }: Point) -> bool {
    x >= 0.0 && y >= 0.0 && shading.scene.maze.is_wall_tile(x as u32, y as u32)
}
