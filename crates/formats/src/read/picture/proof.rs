//! Whether a grid is what a clean picture is of, and all of it.

use hedgerow_maze::Point;

use super::bridges::Corridors;
use super::cause::PictureCause;
use super::ink::Ink;
use super::rival::is_rival;
use super::scene::Scene;
use crate::read::bitmap::Bitmap;
use crate::read::placement::{Axis, Placement};
use crate::read::plane::{Plane, middle};
use crate::read::walls::Walls;

/// A larger picture is a program's, of one maze and nothing else.
const MOST_SEARCHED_PIXELS: u64 = 1 << 24;

/// The places where a row of pixels enters or leaves ink. A large picture's rows are sampled.
fn edges(strokes: &Bitmap) -> impl Iterator<Item = (u32, u32)> {
    let rows = (0..strokes.height).step_by((strokes.height as usize / 700) | 1);
    let pixels = rows.flat_map(|y| (1..strokes.width).map(move |x| (x, y)));
    pixels.filter(|&(x, y)| strokes.is_wall(x - 1, y) != strokes.is_wall(x, y))
}

pub(super) fn outline(strokes: &Bitmap) -> u64 {
    edges(strokes).count() as u64
}

/// Whether the edges of the ink within the grid are the sides of its walls, and those are enough
/// of the whole `outline` for the grid to be what the picture is of.
pub(super) fn explains(
    walls: &Walls,
    at: Placement,
    ink: &Ink,
    strokes: &Bitmap,
    outline: u64,
) -> bool {
    let cells = |axis: Axis, pixel: f64| (pixel - axis.origin) / axis.pitch;
    let (width, height) = (f64::from(at.across.cells), f64::from(at.down.cells));
    // In cells, from a line of the grid.
    let reach = |axis: Axis| (1.0 - at.clear) / 2.0 + at.clear * 0.2 + 1.0 / axis.pitch;
    let (reach_across, reach_down) = (reach(at.across), reach(at.down));
    let (mut explained, mut stray) = (0, 0);
    for (x, y) in edges(strokes) {
        let (x, y) = (cells(at.across, x.into()), cells(at.down, f64::from(y) + 0.5));
        if !(-0.5..width + 0.5).contains(&x) || !(-0.5..height + 0.5).contains(&y) {
            continue;
        }
        let is_explained = match walls {
            _ if x < 0.0 || y < 0.0 || x >= width || y >= height => true,
            Walls::Tiles(_) => {
                (x - x.round()).abs() <= reach_across || (y - y.round()).abs() <= reach_down
            }
            Walls::Lines(fences) => {
                match ((x - x.round()).abs() <= reach_across, (y - y.round()).abs() <= reach_down) {
                    (true, true) => true,
                    (true, false) => fences.left.is_wall(x.round() as u32, y as u32),
                    (false, true) => fences.above.is_wall(x as u32, y.round() as u32),
                    (false, false) => false,
                }
            }
        };
        *(if is_explained { &mut explained } else { &mut stray }) += 1;
    }
    // A page may have more words than walls, but a few cells among them are there by chance.
    let is_small = width.min(height) < if matches!(walls, Walls::Tiles(_)) { 9.0 } else { 5.0 };
    stray * 3 <= explained
        && if is_small {
            // Two lines on a blank page are, in the negative, two cracks in a wall.
            let area = u64::from(strokes.width) * u64::from(strokes.height);
            let has_floor = strokes.floor_count() * 7 >= area;
            // One row of tiles can be found in any maze.
            let is_a_strip = matches!(walls, Walls::Tiles(_)) && width.min(height) < 4.0;
            let least = if is_a_strip { outline * 4 / 5 } else { outline / 3 };
            explained >= least && has_floor && ink.is_crisp()
        } else {
            explained * 20 >= outline
        }
}

/// Whether a grid's border goes right to the picture's corners, and has a thickness of its own.
pub(super) fn has_margin_for_border(walls: &Walls, at: Placement, strokes: &Bitmap) -> bool {
    let is_even = |axis, size| margins(axis, at.clear, size).iter().all(|it| it.abs() < 1.5);
    let is_thick = match walls {
        Walls::Lines(_) => at.clear < 0.55,
        Walls::Tiles(tiles) => {
            let Bitmap { width, height, .. } = *tiles;
            let is_solid_row = |y| (0..width).filter(|&x| !tiles.is_wall(x, y)).count() <= 1;
            let is_solid_column = |x| (0..height).filter(|&y| !tiles.is_wall(x, y)).count() <= 1;
            width.min(height) < 2
                || [1, height - 2].into_iter().any(is_solid_row)
                || [1, width - 2].into_iter().any(is_solid_column)
        }
    };
    let is_uneven = !is_even(at.across, strokes.width) || !is_even(at.down, strokes.height);
    strokes.is_wall(0, 0)
        && strokes.is_wall(strokes.width - 1, strokes.height - 1)
        && (is_thick && (is_uneven || at.clear == 1.0) || at.clear == 1.0 && is_uneven)
}

/// How many walls cross the outermost corridor, which is the border of the grid's negative. `None` if
/// it is too short to tell by.
pub(super) fn breaks_in_ring(walls: &Walls) -> Option<usize> {
    let (right, bottom, breaks) = match walls {
        Walls::Lines(fences) => {
            let (right, bottom) = (fences.width() - 1, fences.height() - 1);
            let across = (1..=right).flat_map(|x| [0, bottom].map(|y| fences.left.is_wall(x, y)));
            let down = (1..=bottom).flat_map(|y| [0, right].map(|x| fences.above.is_wall(x, y)));
            (right, bottom, across.chain(down).filter(|&is_wall| is_wall).count())
        }
        Walls::Tiles(tiles) => {
            let (right, bottom) = (tiles.width.checked_sub(2)?, tiles.height.checked_sub(2)?);
            let across = (1..=right).flat_map(|x| [1, bottom].map(|y| tiles.is_wall(x, y)));
            let down = (2..bottom).flat_map(|y| [1, right].map(|x| tiles.is_wall(x, y)));
            (right / 2, bottom / 2, across.chain(down).filter(|&is_wall| is_wall).count())
        }
    };
    (right.min(bottom) > 3 && breaks * 4 < (right + bottom) as usize).then_some(breaks)
}

/// On how many sides a broad border at the picture's edge has one long corridor behind it. Those would
/// be the margin and the border of the grid's negative.
pub(super) fn corridors_along_margin(walls: &Walls, at: Placement, strokes: &Bitmap) -> usize {
    let (right, bottom) = (strokes.width - 1, strokes.height - 1);
    let corners = [(0, 0), (right, 0), (0, bottom), (right, bottom)];
    let tiles = match walls {
        _ if !corners.into_iter().any(|(x, y)| strokes.is_wall(x, y)) => return 0,
        Walls::Lines(_) if at.clear > 0.55 => return 0,
        Walls::Lines(fences) => &fences.to_tiles(),
        Walls::Tiles(tiles) => tiles,
    };
    let has_corridor = |length: u32, depth: u32, is_wall: &dyn Fn(u32, u32) -> bool| {
        let floor = |row: u32| Vec::from_iter((0..length).filter(|&it| !is_wall(it, row)));
        let first = (0..depth).map(floor).find(|floor| floor.len() as u32 * 3 > length);
        first.is_some_and(|floor| floor[floor.len() - 1] - floor[0] < floor.len() as u32 + 2)
    };
    let (width, height) = (tiles.width, tiles.height);
    let sides = [
        has_corridor(width, height, &|x, y| tiles.is_wall(x, y)),
        has_corridor(width, height, &|x, y| tiles.is_wall(x, height - 1 - y)),
        has_corridor(height, width, &|y, x| tiles.is_wall(x, y)),
        has_corridor(height, width, &|y, x| tiles.is_wall(width - 1 - x, y)),
    ];
    sides.into_iter().filter(|&it| it).count()
}

/// Why a grid that fits is still not the whole story.
pub(super) fn objection(
    walls: &Walls,
    at: Placement,
    strokes: &Bitmap,
    ink: Option<&Ink>,
    scene: &Scene,
) -> Option<PictureCause> {
    if u64::from(strokes.width) * u64::from(strokes.height) > MOST_SEARCHED_PIXELS {
        None
    } else if has_bridges(at, strokes, matches!(walls, Walls::Tiles(_))) {
        Some(PictureCause::Bridges)
    } else if is_cut_off(walls, at, strokes) {
        Some(PictureCause::CutOff)
    } else if ink.is_some_and(|ink| has_pale_tiles(walls, at, ink)) {
        Some(PictureCause::DoubtfulWalls)
    } else {
        let is_chosen = scene.options.pixel_ends().iter().all(Option::is_some);
        (!is_chosen && has_rival(at, strokes)).then_some(PictureCause::Several)
    }
}

fn is_ink(strokes: &Bitmap, Point { x, y }: Point) -> Option<bool> {
    let is_inside =
        (0.0..strokes.width.into()).contains(&x) && (0.0..strokes.height.into()).contains(&y);
    is_inside.then(|| strokes.is_wall(x as u32, y as u32))
}

fn centres(at: Placement) -> impl Iterator<Item = Point> {
    let along = |axis: Axis| (0..axis.cells).map(move |it| axis.at(f64::from(it) + 0.5));
    along(at.down).flat_map(move |y| along(at.across).map(move |x| Point::new(x, y)))
}

fn corners(at: Placement) -> [Point; 2] {
    let Placement { across, down, .. } = at;
    let far = Point::new(across.at(across.cells.into()), down.at(down.cells.into()));
    [Point::new(across.origin, down.origin), far]
}

fn is_between([low, high]: [Point; 2], point: Point) -> bool {
    (low.x..high.x).contains(&point.x) && (low.y..high.y).contains(&point.y)
}

pub(in crate::read) fn has_bridges(at: Placement, strokes: &Bitmap, is_tiles: bool) -> bool {
    let is_inked = |point| is_ink(strokes, point) == Some(true);
    // A dot in the next cell would make a bridge's side seem as broad as a wall.
    let is_mark = |point: Point| {
        let Point { x, y } = at.in_cells(point);
        let centre = Point::new(at.across.at(x.floor() + 0.5), at.down.at(y.floor() + 0.5));
        let off = (x.fract() - 0.5).abs().max((y.fract() - 0.5).abs());
        !is_tiles && off < 0.4 * at.clear && is_inked(centre)
    };
    let is_wall = |point| is_inked(point) && !is_mark(point);
    let corridors = Corridors {
        is_ink: &is_wall,
        is_inside: &|point| is_between(corners(at), point),
        width: at.across.pitch.min(at.down.pitch) * at.clear,
        directions: 2,
        thickness: Some(at.across.pitch * (1.0 - at.clear)),
    };
    // A tile may be of wall, and so may the next.
    let is_floor = |&point: &Point| !is_wall(point);
    let is_rail_thin = !is_tiles || at.across.cells.min(at.down.cells) > 4;
    corridors.width >= 5.0
        && is_rail_thin
        && corridors.count_on_bridges(centres(at).filter(is_floor)) > 0
}

/// Whether a side with gaps in it is no border, as the walls go on past it.
fn is_cut_off(walls: &Walls, at: Placement, strokes: &Bitmap) -> bool {
    let is_tiles = matches!(walls, Walls::Tiles(_));
    let (gaps, clear) = (walls.openings().concat(), at.clear);
    let is_cut = |along: Axis, across: Axis, is_far: bool, turned: bool| {
        let (row, line, out) =
            if is_far { (across.cells - 1, across.cells, 1.0) } else { (0, 0, -1.0) };
        let face = across.at(line.into()) + out * (across.pitch * (1.0 - at.clear) / 2.0);
        let ink = |place: f64, depth: f64| {
            let (x, y) = (place, face + out * depth);
            is_ink(strokes, if turned { Point::new(y, x) } else { Point::new(x, y) })
        };
        let first = if across.pitch < 3.0 { 0.5 } else { 1.5 };
        let runs_off = |index: u32| {
            let place = along.at(f64::from(index) + if is_tiles { 0.5 } else { 0.0 });
            let mut beyond = (0..).map_while(|depth| ink(place, f64::from(depth) + first));
            beyond.next() == Some(true) && beyond.all(|is_ink| is_ink)
        };
        let last = along.cells - u32::from(is_tiles);
        let running_off = Vec::from_iter((0..=last).filter(|&index| runs_off(index)));
        let stubs = running_off.len() as u32;
        let gaps = gaps.iter().map(|&(x, y)| if turned { (y, x) } else { (x, y) });
        let gaps = Vec::from_iter(gaps.filter(|it| it.1 == row).map(|it| it.0));
        // One opening may have a stub on each side of it, but a lone one is a wall that goes on.
        let is_jamb = |&index: &u32| matches!(gaps[..], [gap] if index == gap + 1 || index + u32::from(is_tiles) == gap);
        let are_jambs = stubs > 1 && across.cells > 2 && running_off.iter().all(is_jamb);
        let at_corner = !are_jambs && [0, last].iter().any(|it| running_off.contains(it));
        let goes_on = |index: u32| {
            let is_wall = |row: f64| {
                let at = |cells: f64, depth: f64| {
                    ink(along.at(cells), (row + depth) * across.pitch * clear)
                };
                let mut levels = [0.2, 0.4, 0.6].into_iter().map_while(|it| at(index.into(), it));
                let beside = f64::from(index) + if index == 0 { 0.5 } else { -0.5 };
                levels.next() == Some(true) && levels.all(|it| it) && at(beside, 0.2) == Some(false)
            };
            !is_tiles && (is_wall(0.0) || is_wall(1.0 / clear))
        };
        let beyond = (0..=last).filter(|&index| goes_on(index)).count() as u32;
        let has_stubs = stubs < last && (stubs > 2 || at_corner || stubs > 0 && gaps.len() > 1);
        // Even a whole wall is no border if the sides go on past it.
        at_corner && (2..last).contains(&stubs)
            || !gaps.is_empty()
                && (has_stubs
                    || beyond > 2 && beyond * 5 > last
                    || beyond > 0 && gaps.len() > 1 && (goes_on(0) || goes_on(last)))
    };
    [false, true].into_iter().any(|is_far| {
        is_cut(at.across, at.down, is_far, false) || is_cut(at.down, at.across, is_far, true)
    })
}

/// Whether the cells may be halves of the true ones, with a drawn way or marks taken for walls.
pub(super) fn is_halved(walls: &Walls, at: Placement) -> bool {
    let widths = Vec::from_iter(walls.openings().iter().map(Vec::len));
    let is_even = at.across.cells.is_multiple_of(2) && at.down.cells.is_multiple_of(2);
    match walls {
        Walls::Tiles(_) => false,
        Walls::Lines(_) if at.is_oblong() => at.clear <= 0.55 || widths.iter().any(|&it| it > 1),
        Walls::Lines(_) => is_even && widths == [2, 2],
    }
}

/// How far the picture goes on past the outer faces of a grid's border, before it and after it.
fn margins(axis: Axis, clear: f64, size: u32) -> [f64; 2] {
    let half = axis.pitch * (1.0 - clear) / 2.0;
    [axis.origin - half, f64::from(size) - axis.at(axis.cells.into()) - half]
}

/// How many of a grid's four sides lie along the picture's edge.
pub(super) fn sides_at_edge(at: Placement, strokes: &Bitmap) -> usize {
    let all = [(at.across, strokes.width), (at.down, strokes.height)];
    let slack = at.across.pitch.min(3.0) / 2.0;
    all.into_iter()
        .flat_map(|(axis, size)| margins(axis, at.clear, size))
        .filter(|&it| it < slack)
        .count()
}

/// Whether some side of the picture is beyond the grid, and has ink in several places `inset` pixels from it.
pub(in crate::read) fn has_stubs(at: Placement, strokes: &Bitmap, inset: u32) -> bool {
    let is_stubbed = |along: u32, axis: Axis, size: u32, is_ink: &dyn Fn(u32, u32) -> bool| {
        let sides =
            [inset, size.saturating_sub(inset + 1)].into_iter().zip(margins(axis, at.clear, size));
        sides.filter(|it| it.1 > 1.5 + f64::from(inset)).any(|(line, _)| {
            (1..along).filter(|&it| is_ink(it, line) && !is_ink(it - 1, line)).count() > 1
        })
    };
    is_stubbed(strokes.width, at.down, strokes.height, &|x, y| strokes.is_wall(x, y))
        || is_stubbed(strokes.height, at.across, strokes.width, &|y, x| strokes.is_wall(x, y))
}

/// Whether some tiles are halfway between wall and floor, where a neighbour shows that they need not be.
fn has_pale_tiles(walls: &Walls, at: Placement, ink: &Ink) -> bool {
    let levels = || centres(at).map(|it| ink.at(it.x as u32, it.y as u32));
    matches!(walls, Walls::Tiles(_))
        && (at.across.pitch >= 5.0 || at.across.pitch == 1.0)
        && levels().any(|level| (Ink::STROKE..170).contains(&level))
}

fn has_rival(at: Placement, strokes: &Bitmap) -> bool {
    let (mut within, mut beyond) = (0, 0);
    for (x, y) in edges(strokes) {
        let is_within = is_between(corners(at), Point::new(x.into(), y.into()));
        *(if is_within { &mut within } else { &mut beyond }) += 1;
    }
    if beyond * 5 < within {
        return false;
    }
    // Clear of the border, so that walls which go on from it count too.
    let ([low, high], reach) = (corners(at), 0.4 * at.across.pitch + 1.0);
    let near =
        [Point::new(low.x - reach, low.y - reach), Point::new(high.x + reach, high.y + reach)];
    let ink = Plane::from_fn(strokes.width as usize, strokes.height as usize, |(x, y)| {
        strokes.is_wall(x as u32, y as u32) && !is_between(near, middle((x, y)))
    });
    let thickness = at.across.pitch * if at.clear == 1.0 { 1.0 } else { 1.0 - at.clear };
    ink.patches().iter().any(|it| is_rival(it, &ink, corners(at), thickness))
}
