//! Mazes in photographs, and in any other picture that is not of an upright rectangle.
//!
//! `sheet` evens out the light, `pens` picks out the ink, and `figure` the maze. Then `lattice` tries
//! to fit square cells to it. Where none explain the ink, `corridors` follows it as it is drawn.

mod cells;
mod corridors;
mod ends;
mod figure;
mod hull;
mod lattice;
mod pens;
mod sheet;
mod upright;
mod yard;

use hedgerow_maze::Point;

use self::cells::Cells;
use self::figure::Figure;
use self::lattice::{Lattice, Layout};
use self::pens::{Pens, Strokes};
use self::sheet::Sheet;
use self::yard::Yard;
use super::draft::{Draft, End};
use super::placement::Overlay;
use super::plane::Plane;
use super::projection::Projection;
use super::walls::Walls;
use crate::{Advice, ReadError, ReadOptions, Reading};

/// `None` if there is nothing like a maze in the picture.
pub(super) fn read(
    size: (usize, usize),
    colour: impl Fn(usize, usize) -> [u8; 3],
    light_walls: Option<bool>,
    options: &ReadOptions,
) -> Option<Result<Reading, ReadError>> {
    let mut complaint = None;
    for sheet in Sheet::guesses(size, colour, light_walls, options.pixel_ends())? {
        match read_sheet(&sheet, options) {
            Some(Ok(reading)) if sheet.has_light_walls => {
                return Some(Ok(reading.remarking("light is wall")));
            }
            Some(Ok(reading)) => return Some(Ok(reading)),
            other => complaint = complaint.or(other),
        }
    }
    complaint
}

fn read_sheet(sheet: &Sheet, options: &ReadOptions) -> Option<Result<Reading, ReadError>> {
    Pens::of(&sheet.lack)?.guesses().find_map(|strokes| {
        let figure = Figure::find(&strokes, &sheet.lack)?;
        let mut reading = read_figure(&figure, &sheet.view, options)?;
        if reading.as_ref().is_ok_and(|it| meets(it, &strokes.faint, &figure, &sheet.view)) {
            // They may be walls in a lighter pencil. They are if that still leaves a maze with a way.
            let strokes = Strokes { walls: strokes.faint.clone(), ..strokes };
            let figure = Figure::find(&strokes, &sheet.lack);
            let stricter = figure.and_then(|it| read_figure(&it, &sheet.view, options)?.ok());
            reading = reading
                .map(|it| stricter.unwrap_or_else(|| it.remarking("the way crosses pale lines")));
        }
        let remark = "there may be another maze on the page, which a crop would choose";
        Some(reading.map(|it| if figure.has_rival { it.remarking(remark) } else { it }))
    })
}

/// Whether a way through corridors runs into a line of `ink`, or ends against one.
fn meets(reading: &Reading, ink: &Plane<bool>, figure: &Figure, view: &Projection) -> bool {
    let has_grid = reading.overlay.as_ref().is_none_or(|overlay| overlay.clearance.is_none());
    let way = if has_grid { None } else { reading.maze.solve() };
    let corners = way.and_then(|way| reading.way_in_picture(&way)).unwrap_or_default();
    let corners: Vec<Point> = corners.into_iter().map(|it| view.inverse().apply(it)).collect();
    let is_lined = |point: Point, corridors: f64| {
        let reach = (corridors * figure.corridor) as usize + 1;
        ink.pixel_at(point)
            .is_some_and(|it| ink.around(it, reach).filter(|&it| ink[it]).count() > 4 * reach)
    };
    let steps = |pair: &[Point]| {
        let (from, to, count) =
            (pair[0], pair[1], (pair[0].distance(pair[1]) / figure.corridor * 8.0) as u32 + 1);
        (0..count).map(move |step| from.towards(to, f64::from(step) / f64::from(count)))
    };
    corners.windows(2).flat_map(steps).any(|point| is_lined(point, 0.08))
        || corners.first().into_iter().chain(corners.last()).any(|&end| is_lined(end, 0.2))
}

fn read_figure(
    figure: &Figure,
    view: &Projection,
    options: &ReadOptions,
) -> Option<Result<Reading, ReadError>> {
    let on_grid =
        Lattice::fit(figure).and_then(|it| read_lattice(it, figure, view, options).transpose());
    let has_cell_ends = options.start.is_some() || options.goal.is_some();
    if on_grid.as_ref().is_some_and(|reading| reading.is_ok() || has_cell_ends) {
        return on_grid;
    }
    let Some(yard) = Yard::of(figure) else { return on_grid };
    if has_cell_ends {
        let cause = "the maze in this picture has no columns and rows to count";
        return Some(Err(ReadError::misplaced_end(cause).advising(Advice::Pixels)));
    }
    let given = options.pixel_ends().map(|end| Some(view.inverse().apply(end?)));
    Some(
        corridors::follow(yard, figure, given, view).or_else(|error| on_grid.unwrap_or(Err(error))),
    )
}

fn read_lattice(
    Lattice { layout, placement, view: to_sheet }: Lattice,
    figure: &Figure,
    view: &Projection,
    options: &ReadOptions,
) -> Result<Option<Reading>, ReadError> {
    let whole = |(walls, placement): (Walls, _)| {
        Ok(Some(Cells { grid: walls.to_grid()?, openings: walls.openings(), placement }))
    };
    let cells = match layout {
        Layout::Tiles(walls) => whole((walls, placement)),
        Layout::Cells(fences) if !fences.is_rectangle() => cells::in_outline(&fences, placement),
        Layout::Cells(fences) if fences.is_maze() => whole(Walls::of_lines(fences, placement)),
        Layout::Cells(_) => Ok(None),
    };
    let Some(Cells { grid, openings, placement }) = cells? else { return Ok(None) };
    let mut draft = Draft::new(grid, "maze in a picture");
    draft.openings = openings;

    let back = to_sheet.inverse();
    let dots = |coloured: bool| {
        let spots = figure.spots.iter().filter(|spot| spot.greenness.is_some() == coloured);
        let dots = spots.filter_map(|spot| {
            let point = back.apply(spot.centre);
            let x = (point.x - placement.across.origin) / placement.across.pitch;
            let y = (point.y - placement.down.origin) / placement.down.pitch;
            draft.grid.cell_at(x as u32, y as u32).filter(|_| x >= 0.0 && y >= 0.0)?;
            Some(((x as u32, y as u32), spot.greenness.unwrap_or(0.0)))
        });
        dots.collect::<Vec<_>>()
    };
    let mut dots = match dots(true) {
        none if none.is_empty() && draft.openings.len() < 2 => dots(false),
        coloured => coloured,
    };
    dots.sort_by(|(_, a), (_, b)| b.total_cmp(a));
    let mark = |spot| Ok(Some(End::at("the dot", vec![spot])));
    match dots[..] {
        [(start, _), (goal, _)] => (draft.start, draft.goal) = (mark(start), mark(goal)),
        [(only, _)] if draft.openings.len() == 1 => draft.goal = mark(only),
        _ => {}
    }
    let reading = draft.settle_in_picture(Overlay::new(placement, to_sheet.then(view)), options)?;
    // In a photograph, a grid with no way through is more likely misread than sealed.
    Ok(reading.maze.shortest_moves().map(|_| reading))
}
