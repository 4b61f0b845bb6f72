//! Fits a grid of tiles, each wholly wall or wholly floor.

use super::survey::{Survey, both_ways, divisions, frames};
use crate::read::bitmap::{Bitmap, Spot};
use crate::read::placement::{Axis, Placement};
use crate::read::walls::Walls;

/// The picture without its margin, if it has one pixel a tile.
pub(super) fn from_pixels(strokes: &Bitmap, forced: bool) -> Option<(Walls, Placement)> {
    let whole = ((0, 0), (strokes.width - 1, strokes.height - 1));
    let (first, last) = if forced { whole } else { without_stubs(strokes, strokes.wall_bounds()?) };
    let tiles = if (first, last) == whole { strokes.clone() } else { strokes.cropped(first, last) };
    let is_maze = tiles.walled_sides() >= 2 && is_one_tile_wide(&tiles) && has_few_gaps(&tiles);
    if !forced && !is_maze {
        return None;
    }
    let axis = |origin: u32, cells: u32| Axis { origin: origin.into(), pitch: 1.0, cells };
    let placement = Placement {
        across: axis(first.0, tiles.width),
        down: axis(first.1, tiles.height),
        clear: 1.0,
    };
    Some((Walls::Tiles(tiles), placement))
}

/// Moves each side in past a row or two that has only a few walls, if a border lies behind.
fn without_stubs(strokes: &Bitmap, ((left, top), (right, bottom)): (Spot, Spot)) -> (Spot, Spot) {
    let row = |y: u32| (left..=right).filter(|&x| strokes.is_wall(x, y)).count();
    let column = |x: u32| (top..=bottom).filter(|&y| strokes.is_wall(x, y)).count();
    let inset = |walls: &dyn Fn(u32) -> usize, length: u32, room: u32| {
        let depth = (0..(room / 3).min(5)).find(|&depth| walls(depth) > 2).unwrap_or(0);
        if walls(depth) * 10 >= length as usize * 7 { depth } else { 0 }
    };
    let (width, height) = (right - left + 1, bottom - top + 1);
    (
        (
            left + inset(&|it| column(left + it), height, width),
            top + inset(&|it| row(top + it), width, height),
        ),
        (
            right - inset(&|it| column(right - it), height, width),
            bottom - inset(&|it| row(bottom - it), width, height),
        ),
    )
}

/// Whether a good share of the floor, and some of the wall, is one tile wide. Large pictures are sampled.
fn is_one_tile_wide(tiles: &Bitmap) -> bool {
    // For floors, and then for walls.
    let (mut all, mut narrow) = ([0_u64; 2], [0_u64; 2]);
    for y in (1..tiles.height.saturating_sub(1)).step_by((tiles.height as usize / 256) | 1) {
        for x in 1..tiles.width - 1 {
            let is_wall = tiles.is_wall(x, y);
            let differs = |x, y| tiles.is_wall(x, y) != is_wall;
            let is_pinched =
                differs(x - 1, y) && differs(x + 1, y) || differs(x, y - 1) && differs(x, y + 1);
            all[usize::from(is_wall)] += 1;
            narrow[usize::from(is_wall)] += u64::from(is_pinched);
        }
    }
    let is_tiny = tiles.width.max(tiles.height) <= 12;
    narrow[0] > 0 && (is_tiny || narrow[0] * 5 >= all[0] && narrow[1] * 10 >= all[1])
}

/// The edge of a dithered photograph is as good as wall, but for its many gaps.
fn has_few_gaps(tiles: &Bitmap) -> bool {
    let openings = tiles.openings();
    openings.len() <= 4 && (!openings.is_empty() || tiles.has_border())
}

/// Scaled-up tiles, which need not alternate between cells and walls.
pub(super) fn fit(
    strokes: &Bitmap,
    [across, down]: &[Survey; 2],
    least_fit: f64,
) -> Option<(Walls, Placement)> {
    let axes = |survey: &Survey| divisions(survey.outside.clone(), &survey.edges, 2.0, least_fit);
    let (columns, rows) = (axes(across), axes(down));
    let pairs = columns.iter().flat_map(|x| rows.iter().map(move |y| (*x, *y)));
    let mut square = pairs.filter(|(x, y)| (0.8..1.25).contains(&(x.pitch / y.pitch)));
    square.find_map(|(across, down)| {
        let tiles = sampled(strokes, across, down)?;
        let is_maze = tiles.has_border() && has_few_gaps(&tiles) && is_one_tile_wide(&tiles);
        is_maze.then_some((Walls::Tiles(tiles), Placement { across, down, clear: 1.0 }))
    })
}

/// Tiles in a picture that has been made upright, and has nothing else in it.
pub(in crate::read) fn rough_fit(strokes: &Bitmap) -> Option<(Walls, Placement)> {
    fit(strokes, &both_ways(strokes, frames(strokes).next()?)?, 0.6)
}

/// The tiles, unless some are neither wall nor floor.
fn sampled(strokes: &Bitmap, across: Axis, down: Axis) -> Option<Bitmap> {
    let middle = |axis: Axis, index: u32| {
        axis.around(f64::from(index) + 0.5, (axis.pitch * 0.4 - 0.6).max(0.0))
    };
    let mut mixed = 0;
    let tiles = Bitmap::from_fn(across.cells, down.cells, |x, y| {
        let (xs, ys) = (middle(across, x), middle(down, y));
        let inked: usize =
            ys.clone().map(|y| xs.clone().filter(|&x| strokes.is_wall(x, y)).count()).sum();
        let share = inked as f64 / (xs.len() * ys.len()) as f64;
        // A dot leaves the corners of its tile bare.
        let corners =
            [xs.start, xs.end - 1].map(|x| [ys.start, ys.end - 1].map(|y| strokes.is_wall(x, y)));
        mixed +=
            usize::from((0.25..0.75).contains(&share) || share > 0.5 && corners == [[false; 2]; 2]);
        share > 0.5
    });
    (mixed == 0).then_some(tiles)
}
