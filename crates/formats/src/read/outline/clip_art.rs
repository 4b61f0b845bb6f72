//! The figure in a piece of clip art, a drawing or a silhouette.

use super::cause::OutlineCause;
use super::ground::Ground;
use super::stencil::Stencil;
use crate::ReadError;
use crate::read::bitmap::Bitmap;
use crate::read::picture::Canvas;

/// A figure this small keeps a cell for each pixel.
const MOST_KEPT_PIXELS: u32 = 120;
/// The longer side of any larger figure: in pixels while it is worked on, and then in cells.
const WORKING_SIDE: u32 = 240;
const SCALED_SIDE: u32 = 60;
/// Half the widest gap in a line that is closed, and half the widest stroke that counts as a line,
/// as shares of the figure's longer side.
const GAP: f64 = 0.015;
const LINE: f64 = 0.045;
/// A smaller share of the figure than this is dust, or the small print under it.
const SPECK: f64 = 0.01;
/// What stands in a frame or on a card must cover this share of it to be the figure.
const LEAST_IN_A_FRAME: f64 = 0.15;

#[cfg_attr(not(feature = "pdf"), expect(dead_code, reason = "only a book keeps the artwork"))]
pub(super) struct Found {
    /// In cells.
    pub figure: Bitmap,
    /// The same before it became cells, unless it was drawn cell by cell.
    pub silhouette: Option<Bitmap>,
    /// Where that is in the picture: the left, the top, the width and the height.
    pub extent: [f64; 4],
    pub ground: Ground,
    is_filled_in: bool,
    /// Where its ink is in the picture: the left, the top, the width and the height.
    place: [u32; 4],
}

/// The cells, and what was taken for them.
pub(super) fn figure(canvas: &Canvas) -> Result<(Found, String), ReadError> {
    let found = find(canvas)?;
    let inner = within_frame(canvas, &found);
    let frame = if inner.is_some() { ", inside its frame" } else { "" };
    let found = inner.unwrap_or(found);
    let ground = found.ground.name();
    let taken = match found.is_filled_in {
        true => format!("the line drawing on the {ground} background{frame}, and filled it in"),
        false => format!("the figure on the {ground} background{frame}"),
    };
    Ok((found, taken))
}

fn find(canvas: &Canvas) -> Result<Found, ReadError> {
    let ground =
        Ground::of(canvas).ok_or_else(|| ReadError::unrecognised(OutlineCause::NoBackground))?;
    let ink = Bitmap::from_fn(canvas.width, canvas.height, |x, y| !ground.is_at(canvas, x, y));
    let (first, last) =
        ink.wall_bounds().ok_or_else(|| ReadError::unrecognised(OutlineCause::BlankPicture))?;
    let ink = ink.cropped(first, last);
    let (place, side) = ([first.0, first.1, ink.width, ink.height], longer_side(&ink));
    let is_cell_by_cell = longer_side_of(canvas) <= MOST_KEPT_PIXELS;
    if !is_cell_by_cell && side * 12 < longer_side_of(canvas).min(12 * MOST_KEPT_PIXELS) {
        return Err(ReadError::unrecognised(OutlineCause::Speck));
    }

    // Any ink at all counts, so that a fine line stays whole.
    let ink = if side > WORKING_SIDE { scaled(&ink, WORKING_SIDE, 0.1) } else { ink };
    let pixels = |share: f64| (share * f64::from(longer_side(&ink))).round() as u32;
    let (gap, line) = if is_cell_by_cell { (0, 1) } else { (pixels(GAP), pixels(LINE).max(1)) };
    let zoom = f64::from(side) / f64::from(longer_side(&ink));
    let ink = Stencil::new(&ink, line + 2);
    let mut figure = filled_in(&ink, gap, line);
    let is_filled_in = figure.area() * 4 > ink.area() * 5;
    if !is_cell_by_cell {
        figure = figure.without_specks(SPECK);
    }

    let too_thin = || ReadError::unrecognised(OutlineCause::NoRoom);
    let figure = figure.to_bitmap();
    let (first, last) = figure.wall_bounds().ok_or_else(too_thin)?;
    let mut figure = figure.cropped(first, last);
    let silhouette = (!is_cell_by_cell).then(|| figure.clone());
    let edge =
        |of_ink: u32, at: u32| f64::from(of_ink) + zoom * (f64::from(at) - f64::from(line + 2));
    let [width, height] = [figure.width, figure.height].map(|it| zoom * f64::from(it));
    let extent = [edge(place[0], first.0), edge(place[1], first.1), width, height];
    if side > MOST_KEPT_PIXELS && longer_side(&figure) > SCALED_SIDE {
        figure = scaled(&figure, SCALED_SIDE, 0.5);
    }
    let cells = Stencil::new(&figure, 1);
    let is_sparse = cells.area() * 12 < (figure.width * figure.height) as usize;
    if !is_cell_by_cell && (is_sparse || cells.thickness() < 2.0) {
        return Err(too_thin());
    }
    Ok(Found { figure, silhouette, extent, ground, is_filled_in, place })
}

/// Fills whatever is fenced in by lines. A hole in a solid figure, as in a ring, stays a hole.
fn filled_in(ink: &Stencil, gap: u32, line: u32) -> Stencil {
    let outside = ink.grown(gap).outside().grown(gap);
    let solid = ink.inverse().grown(line).inverse().grown(line);
    let fenced = solid.outside().with(&outside, |is_open, is_outside| is_open && !is_outside);
    ink.with(&fenced, |is_ink, is_fenced| is_ink || is_fenced)
}

/// A figure that is a rectangle is more likely the frame or the card of the one that was meant.
fn within_frame(canvas: &Canvas, outer: &Found) -> Option<Found> {
    let [left, top, width, height] = outer.place;
    let inset = width.max(height) / 25;
    let is_rectangle = covered(&outer.figure) > 0.96;
    if !is_rectangle || width.min(height) <= MOST_KEPT_PIXELS.max(4 * inset) {
        return None;
    }
    let (width, height) = (width - 2 * inset, height - 2 * inset);
    let mut inner = find(&canvas.window(left + inset, top + inset, width, height)).ok()?;
    inner.extent[0] += f64::from(left + inset);
    inner.extent[1] += f64::from(top + inset);
    let [.., inner_width, inner_height] = inner.place.map(f64::from);
    let area = covered(&inner.figure) * inner_width * inner_height;
    (area > LEAST_IN_A_FRAME * f64::from(width) * f64::from(height)).then_some(inner)
}

fn covered(figure: &Bitmap) -> f64 {
    1.0 - figure.floor_count() as f64 / f64::from(figure.width * figure.height)
}

/// To this longer side. A pixel is set if at least this share of those that it stands for are.
fn scaled(ink: &Bitmap, side: u32, least_share: f64) -> Bitmap {
    let scale = f64::from(longer_side(ink)) / f64::from(side);
    let cells = |pixels: u32| ((f64::from(pixels) / scale).round() as u32).max(1);
    let (width, height) = (cells(ink.width), cells(ink.height));
    let span = |cell: u32, cells: u32, pixels: u32| {
        let edge = |cell: u32| (u64::from(cell) * u64::from(pixels) / u64::from(cells)) as u32;
        edge(cell)..edge(cell + 1)
    };
    Bitmap::from_fn(width, height, |column, row| {
        let (xs, ys) = (span(column, width, ink.width), span(row, height, ink.height));
        let inked: usize =
            ys.clone().map(|y| xs.clone().filter(|&x| ink.is_wall(x, y)).count()).sum();
        inked as f64 >= least_share * (xs.len() * ys.len()) as f64
    })
}

fn longer_side(bitmap: &Bitmap) -> u32 {
    bitmap.width.max(bitmap.height)
}

fn longer_side_of(canvas: &Canvas) -> u32 {
    canvas.width.max(canvas.height)
}
