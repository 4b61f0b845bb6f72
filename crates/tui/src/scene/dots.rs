//! Any shape of maze, drawn from its geometry in half blocks.

use hedgerow_maze::{Cell, Point, Shape, Stroke};

use super::canvas::Canvas;
use super::lens::{Lens, Medium};
use super::shading::{Shading, speckle};
use super::tiles::hedge_light;
use crate::sheet::Sheet;

/// Just over half a dot, which is the least that leaves no gap in a line.
const THIN: f64 = 0.52;

pub(super) fn draw(sheet: &mut Sheet, lens: &Lens, shading: &Shading, cells: &[Cell]) {
    let mut canvas = Canvas::new(sheet);
    let grid = shading.scene.grid;
    let mut lit: Vec<Cell> = cells.iter().copied().filter(|&it| shading.light(it) > 0.0).collect();
    // A wall takes the light of the brighter side, which is drawn last.
    lit.sort_by(|&a, &b| shading.light(a).total_cmp(&shading.light(b)));

    for &cell in &lit {
        let outline: Vec<Point> =
            grid.sides(cell).flat_map(|side| points(lens, side.stroke)).collect();
        canvas.fill(&outline, shading.floor(cell));
    }
    if lens.medium == Medium::Strokes {
        canvas.show(sheet);
        return super::strokes::draw(sheet, lens, shading, &lit);
    }
    if grid.shape() == Shape::Tiles {
        tile_hedges(&mut canvas, lens, shading);
    } else {
        let above = lit.iter().filter(|&&cell| !grid.is_tunnel(cell));
        above.for_each(|&cell| walls(&mut canvas, lens, shading, cell));
    }
    if sheet.look.has_blocks() {
        for (_, from, to) in super::marks::steps_of_way(shading, &lit) {
            let paint = shading.lit(shading.palette.way, shading.daylight);
            canvas.line(lens.project(from), lens.project(to), THIN, |_, _| paint);
        }
    }
    canvas.show(sheet);
}

fn walls(canvas: &mut Canvas, lens: &Lens, shading: &Shading, cell: Cell) {
    let (light, palette) = (shading.light(cell), shading.palette);
    let reach = if lens.scale.x >= 8.0 { 0.9 } else { THIN };
    let paint = |x: i32, y: i32| match speckle(x - lens.corner.0, y - 2 * lens.corner.1) % 12 {
        0 if shading.is_in_bloom => palette.bloom,
        _ => shading.wall(light),
    };
    for side in shading.scene.grid.sides(cell).filter(|side| !side.open) {
        let points: Vec<Point> = points(lens, side.stroke).collect();
        points.windows(2).for_each(|pair| canvas.line(pair[0], pair[1], reach, paint));
    }
}

/// At one dot to a tile.
fn tile_hedges(canvas: &mut Canvas, lens: &Lens, shading: &Shading) {
    let (left, top) = (lens.corner.0, 2 * lens.corner.1);
    for y in top.max(0)..canvas.height {
        for x in left.max(0)..canvas.width {
            if hedge_light(shading, (x - left) as u32, (y - top) as u32) > 0.0 {
                canvas.set(x, y, shading.palette.hedge, true);
            }
        }
    }
}

/// A stroke as a chain of points on the screen, both ends included.
fn points(lens: &Lens, stroke: Stroke) -> impl Iterator<Item = Point> {
    let pieces = if matches!(stroke, Stroke::Arc { .. }) { 3 } else { 1 };
    (0..=pieces).map(move |piece| lens.corner_dot(stroke.at(f64::from(piece) / f64::from(pieces))))
}
