//! The whole of a maze that is too large to draw: its outline, the trail and who is where.

use hedgerow_maze::Point;

use super::canvas::Canvas;
use super::shading::Shading;
use crate::palette::{EXIT, GHOST, Paint, TEXT};
use crate::sheet::Sheet;

/// A longer route is sampled, so that the cost does not grow with the maze.
const MOST_STEPS: usize = 1000;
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
    let in_maze = |x: i32, y: i32| {
        Point::new((f64::from(x) + 0.5 - corner.x) / scale, (f64::from(y) + 0.5 - corner.y) / scale)
    };
    let is_in_window = |point: Point| {
        window.is_none_or(|(low, high)| {
            (low.x..high.x).contains(&point.x) && (low.y..high.y).contains(&point.y)
        })
    };

    let on_map = |at: Point| ((corner.x + at.x * scale) as i32, (corner.y + at.y * scale) as i32);
    let (width, height) = (canvas.width, canvas.height);
    let mut plot = |x: i32, y: i32, paint: Paint| {
        let is_in_view = is_in_window(in_maze(x, y));
        let light = match is_in_view {
            true => 1.0,
            false if paint == palette.hedge => 0.29,
            false => 0.7,
        };
        canvas.set(x, y, shading.lit(paint, light), is_in_view);
    };
    let routes = [
        (scene.trail, palette.hedge.tinted(palette.player, 0.6)),
        (scene.way, palette.way.tinted(palette.hedge, 0.1)),
    ];

    for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
        let point = in_maze(x, y);
        if let Some(cell) = grid.locate(point) {
            let route = routes.iter().rfind(|(cells, _)| cells.contains(cell));
            plot(x, y, route.map_or(palette.hedge, |&(_, paint)| paint));
        } else if is_hedge(shading, point) {
            plot(x, y, palette.hedge);
        }
    }
    // Where a dot stands for many cells, its middle would miss a thin route.
    for (route, paint) in routes {
        for &cell in route.cells().iter().step_by(route.cells().len() / MOST_STEPS + 1) {
            let (x, y) = on_map(grid.centre(cell));
            plot(x, y, paint);
        }
    }
    canvas.show(sheet);
    if !sheet.look.has_blocks() {
        // Colour cannot show the rest of the maze, so shading does.
        for (x, row) in (0..height / 2).flat_map(|row| (0..width).map(move |x| (x, row))) {
            let dots = [2 * row, 2 * row + 1].map(|y| in_maze(x, y));
            let is_maze = |&dot: &Point| grid.locate(dot).is_some() || is_hedge(shading, dot);
            if dots.iter().any(is_maze)
                && !dots.iter().any(|dot| is_maze(dot) && is_in_window(*dot))
            {
                sheet.put(x, row, '░', sheet.pen(palette.hedge));
            }
        }
    }

    let goals =
        scene.maze.goals().iter().take(MOST_GOALS).map(|&goal| (grid.centre(goal), 'E', EXIT));
    let start = scene.player.is_none().then(|| (grid.centre(scene.maze.start()), 'S', TEXT));
    let figures = [
        (scene.ghost, 'o', GHOST),
        (scene.rival, 'R', palette.rival),
        (scene.player, '@', palette.player),
    ];
    let figures =
        figures.into_iter().filter_map(|(it, symbol, paint)| Some((it?.at, symbol, paint)));
    for (at, symbol, paint) in goals.chain(start).chain(figures) {
        let (x, y) = on_map(at);
        let style = if sheet.look.has_blocks() { sheet.badge(paint) } else { sheet.bold(paint) };
        sheet.put(x, y / 2, symbol, style);
    }
}

fn is_hedge(shading: &Shading, Point { x, y }: Point) -> bool {
    x >= 0.0 && y >= 0.0 && shading.scene.maze.is_wall_tile(x as u32, y as u32)
}
