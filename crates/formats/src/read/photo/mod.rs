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

use self::figure::Figure;
use self::lattice::Lattice;
use self::pens::Pens;
use self::sheet::Sheet;
use self::yard::Yard;
use super::draft::{Draft, End};
use super::placement::Overlay;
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
    let sheet = Sheet::new(size, colour, light_walls)?;
    let pens = Pens::of(&sheet.lack)?;
    let mut reading = pens.guesses().find_map(|strokes| {
        read_figure(&Figure::find(&strokes, &sheet.lack)?, &sheet.view, options)
    })?;
    if let (Ok(Reading { note: Some(note), .. }), true) = (&mut reading, sheet.has_light_walls) {
        *note = note.replacen("; ", "; light is wall; ", 1);
    }
    Some(reading)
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
    Lattice { fences, placement, view: to_sheet }: Lattice,
    figure: &Figure,
    view: &Projection,
    options: &ReadOptions,
) -> Result<Option<Reading>, ReadError> {
    let (grid, openings, placement) = if fences.is_rectangle() {
        if !fences.is_maze() {
            return Ok(None);
        }
        let (walls, placement) = Walls::of_lines(fences, placement);
        (walls.to_grid()?, walls.openings(), placement)
    } else {
        let Some(cells) = cells::in_outline(&fences)? else { return Ok(None) };
        (cells.grid, cells.openings, placement)
    };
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
