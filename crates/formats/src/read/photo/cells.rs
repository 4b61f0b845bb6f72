//! Reads the cells of a lattice, and tells those of an outline from the blank paper round and within it.

use hedgerow_maze::{Grid, Point, Shape};

use super::figure::Figure;
use super::lattice::{Lattice, Layout};
use crate::read::bitmap::{Spot, join_neighbours};
use crate::read::error::refusal;
use crate::read::fences::Fences;
use crate::read::picture::blot::Blot;
use crate::read::picture::cause::PictureCause;
use crate::read::picture::grid::Fitted;
use crate::read::picture::scene::Scene;
use crate::read::placement::{Overlay, Placement};
use crate::read::plane::{Pixel, Plane};
use crate::read::projection::Projection;
use crate::read::walls::Walls;
use crate::{ReadError, Reading};

/// A wider gap, in cells, is a missing stretch of border.
const WIDEST_OPENING: usize = 2;

struct Cells {
    grid: Grid,
    openings: Vec<Vec<Spot>>,
    placement: Placement,
}

/// `None` if the lattice has no maze on it. `view` leads from the sheet to the picture.
pub(super) fn read(
    Lattice { layout, placement, view: to_sheet }: Lattice,
    figure: &Figure,
    view: &Projection,
    scene: &Scene,
) -> Result<Option<Reading>, ReadError> {
    let whole = |(walls, placement): (Walls, _)| {
        Ok(Some(Cells { grid: walls.to_grid()?, openings: walls.openings(), placement }))
    };
    let (back, lines) = (to_sheet.inverse(), placement);
    let has_posts = matches!(layout, Layout::Cells(_));
    let cells = match layout {
        Layout::Tiles(walls) => whole((walls, placement)),
        Layout::Cells(fences) if !fences.is_rectangle() => in_outline(&fences, placement),
        Layout::Cells(fences) if fences.is_maze() || figure.dots.len() == 2 => {
            whole(Walls::of_lines(fences, placement))
        }
        Layout::Cells(_) => Ok(None),
    };
    let Some(Cells { grid, openings, placement }) = cells? else { return Ok(None) };
    if grid.shape() == Shape::Square && openings.iter().any(|it| it.len() > WIDEST_OPENING) {
        return Err(PictureCause::CutOff.refusal());
    }
    let mut blots = figure.blots(|point| placement.in_cells(back.apply(point)), view, scene);
    let is_post = |blot: &Blot| {
        let (across, down) = (placement.across.at(blot.centre.x), placement.down.at(blot.centre.y));
        let Point { x, y } = lines.in_cells(Point::new(across, down));
        blot.tint.is_none() && (x - x.round()).abs().max((y - y.round()).abs()) < 0.15
    };
    blots.retain(|blot| !(has_posts && is_post(blot)));
    // Ink that fills its tile is a wall that stands alone, and the true dot has been missed.
    if grid.shape() == Shape::Tiles && blots.iter().any(|it| it.tint.is_none() && it.area > 0.7) {
        return Err(PictureCause::DoubtfulWalls.refusal());
    }
    let overlay = Overlay::new(placement, to_sheet.then(view));
    let fitted = Fitted {
        grid,
        openings,
        overlay,
        blots,
        has_clear_shades: true,
        is_photograph: !scene.is_drawn,
        remarks: Vec::new(),
    };
    if scene.light_walls.is_none() && (fitted.has_mark_on_post() || fitted.buries_ends(scene)) {
        return Err(PictureCause::EitherShade.refusal());
    }
    if fitted.has_wall_behind_mark(scene) {
        return Err(PictureCause::DoubtfulWalls.refusal());
    }
    let reading = fitted.settle(scene).0?;
    // A smudge or a fold can close a gap, and a maze that is cropped can pass for its negative.
    if reading.maze.shortest_moves().is_none() {
        return Err(PictureCause::DoubtfulWalls.refusal());
    }
    Ok(Some(reading))
}

fn spot((x, y): Pixel) -> Spot {
    (x as u32, y as u32)
}

/// The largest set of joined cells within the walls, if it is most of them.
fn in_outline(fences: &Fences, placement: Placement) -> Result<Option<Cells>, ReadError> {
    let (width, height) = (fences.width() as usize, fences.height() as usize);
    let is_outside = outside(fences);
    let is_open = |a: Pixel, b: Pixel| fences.are_joined(spot(a), spot(b));
    // Cells are at the odd places, so that a patch is a set of joined cells and their passages.
    let floor = Plane::from_fn(2 * width + 1, 2 * height + 1, |(x, y)| {
        let (a, b) = ((x.wrapping_sub(1) / 2, y.wrapping_sub(1) / 2), (x / 2, y / 2));
        let is_cell = |cell: Pixel| cell.0 < width && cell.1 < height && !is_outside[cell];
        (x % 2 == 1 || y % 2 == 1) && is_cell(a) && is_cell(b) && (a == b || is_open(a, b))
    });
    let Some(largest) = floor.patches().into_iter().max_by_key(Vec::len) else { return Ok(None) };
    let mut is_cell = Plane::<bool>::new(width, height);
    for &(x, y) in largest.iter().filter(|(x, y)| x % 2 == 1 && y % 2 == 1) {
        is_cell[(x / 2, y / 2)] = true;
    }
    let count = is_cell.values.iter().filter(|&&it| it).count();
    if count < 6 || count * 3 < is_outside.values.iter().filter(|&&it| !it).count() {
        return Ok(None);
    }
    let has_cell = |x: u32, y: u32| {
        x < fences.width() && y < fences.height() && is_cell[(x as usize, y as usize)]
    };
    let is_loose = |(x, y): Spot| {
        let above = x < fences.width() && fences.above.is_wall(x, y);
        let left = y < fences.height() && fences.left.is_wall(x, y);
        !has_cell(x, y)
            && (above && !has_cell(x, y.wrapping_sub(1)) || left && !has_cell(x.wrapping_sub(1), y))
    };
    // Walls that bound none of the cells belong to a part that has been shut off or left open.
    if Plane::<bool>::new(width + 1, height + 1).pixels().map(spot).any(is_loose) {
        return Err(PictureCause::DoubtfulWalls.refusal());
    }

    if let Some(placement) = placement.as_tiles() {
        return in_tiles(fences, &is_cell, placement).map(Some);
    }
    let is_present = |x: u32, y: u32| is_cell[(x as usize, y as usize)];
    let mut grid = Grid::from_fn(Shape::Square, fences.width(), fences.height(), is_present)
        .map_err(refusal)?;
    fences.open_passages(&mut grid);
    let mut gaps = fences.border_gaps();
    gaps.retain(|&(x, y)| is_present(x, y));
    let leads_out = |&cell: &Pixel| {
        is_cell[cell] && is_cell.beside(cell).any(|next| is_outside[next] && is_open(cell, next))
    };
    gaps.extend(is_cell.pixels().filter(leads_out).map(spot));
    gaps.sort_by_key(|&(x, y)| (y, x));
    Ok(Some(Cells {
        grid,
        openings: join_neighbours(gaps, |a, b| fences.are_joined(a, b)),
        placement,
    }))
}

/// Each cell and each gap in its walls is a tile of floor.
fn in_tiles(
    fences: &Fences,
    is_cell: &Plane<bool>,
    placement: Placement,
) -> Result<Cells, ReadError> {
    let tiles = fences.to_tiles();
    let cells_beside = |x: u32, y: u32| {
        let cells = [(x.wrapping_sub(1) / 2, y.wrapping_sub(1) / 2), (x / 2, y / 2)];
        let is_present = |&(x, y): &Spot| {
            x < fences.width() && y < fences.height() && is_cell[(x as usize, y as usize)]
        };
        if tiles.is_wall(x, y) { 0 } else { cells.into_iter().filter(is_present).count() }
    };
    let grid =
        Grid::from_fn(Shape::Tiles, tiles.width, tiles.height, |x, y| cells_beside(x, y) > 0)
            .map_err(refusal)?;
    let gaps =
        grid.cells().map(|cell| grid.position(cell)).filter(|&(x, y)| cells_beside(x, y) == 1);
    let openings = gaps.map(|gap| vec![gap]).collect();
    Ok(Cells { grid, openings, placement })
}

/// In a maze a wall meets every corner. So a cell is outside if it has a bare corner, from which
/// other bare corners lead off the page.
fn outside(fences: &Fences) -> Plane<bool> {
    let (width, height) = (fences.width(), fences.height());
    // With a ring of corners added all round.
    let is_bare = Plane::from_fn(width as usize + 3, height as usize + 3, |corner| {
        let (x, y) = spot(corner);
        let (x, y) = (x.wrapping_sub(1), y.wrapping_sub(1));
        let level = |x: u32| x < width && y <= height && fences.above.is_wall(x, y);
        let upright = |y: u32| x <= width && y < height && fences.left.is_wall(x, y);
        !(level(x) || level(x.wrapping_sub(1)) || upright(y) || upright(y.wrapping_sub(1)))
    });
    let reached = is_bare.flood((0, 0), |_, corner| is_bare[corner]);
    Plane::from_fn(width as usize, height as usize, |(x, y)| {
        [(1, 1), (2, 1), (1, 2), (2, 2)].iter().any(|(right, down)| reached[(x + right, y + down)])
    })
}
