//! Micromouse mazes: binary `.maz`, `.num`, and the contest's start and goal.

use hedgerow_maze::{Cell, Maze};

use super::bitmap::checked_size;
use super::draft::{Draft, End};
use super::ends::Origin;
use super::error::refusal;
use super::fences::Fences;
use super::source::Line;
use super::verdict::{Verdict, judge};
use crate::{ReadError, ReadOptions, StoredCause};

const NORTH: u8 = 1;
const EAST: u8 = 2;
const SOUTH: u8 = 4;
const WEST: u8 = 8;

/// The side of a classic contest maze.
pub(super) const CLASSIC: u32 = 16;
const KIND: &str = "micromouse maze";

/// Gives a draft the contest's ends, for wherever it marks none.
pub(super) fn for_a_mouse(draft: Draft) -> Result<Draft, ReadError> {
    let maze = Maze::new(draft.grid, 0, [0]).and_then(Maze::with_contest_ends).map_err(refusal)?;
    let end = |name: &str, cells: &[Cell]| End {
        spots: cells.iter().map(|&cell| maze.grid().position(cell)).collect(),
        name: name.into(),
        origin: Origin::Custom,
    };
    let ends = (end("the bottom left", &[maze.start()]), end("the centre", maze.goals()));
    Ok(Draft { grid: maze.into_grid(), kind: KIND, convention: Some(ends), ..draft })
}

/// The side of the maze, if `bytes` is a classic or half-size maze at a byte a cell.
pub(super) fn binary_side(bytes: &[u8]) -> Option<usize> {
    let side = [16, 32].into_iter().find(|side| side * side == bytes.len())?;
    // Some programs keep flags in the high bits, so only the walls are checked: neighbours must agree.
    let agree = |a: usize, wall: u8, b: usize, facing: u8| {
        usize::from((bytes[a] & wall == 0) == (bytes[b] & facing == 0))
    };
    let mut agreements = 0;
    for along in 0..side {
        for step in 1..side {
            agreements += agree(along * side + step - 1, NORTH, along * side + step, SOUTH);
            agreements += agree((step - 1) * side + along, EAST, step * side + along, WEST);
        }
    }
    let fenced =
        (0..side).all(|along| bytes[along] & WEST != 0 && bytes[along * side] & SOUTH != 0);
    let has_only_walls =
        bytes.iter().all(|&byte| byte < 16) && bytes.iter().any(|byte| (1..9).contains(byte));
    ((fenced || has_only_walls) && agreements * 10 >= 2 * side * (side - 1) * 9).then_some(side)
}

pub(super) fn read_binary(bytes: &[u8], side: usize, options: &ReadOptions) -> Verdict {
    from_cells(bytes, side, side, options)
}

/// The position and walls on a line `x y N E S W`.
fn num_line(text: &str) -> Option<(u32, u32, u8)> {
    let mut fields = text.split_whitespace();
    let (x, y) = (fields.next()?.parse().ok()?, fields.next()?.parse().ok()?);
    let mut walls = 0;
    for wall in [NORTH, EAST, SOUTH, WEST] {
        match fields.next()? {
            "0" => {}
            "1" => walls |= wall,
            _ => return None,
        }
    }
    fields.next().is_none().then_some((x, y, walls))
}

/// Tells `.num` from a matrix six digits wide, whose first two columns would repeat.
pub(super) fn is_num(lines: &[Line]) -> bool {
    let filled = lines.iter().filter(|line| !line.is_blank());
    let first: Option<Vec<_>> = filled.take(5).map(|line| num_line(line.text)).collect();
    first.is_some_and(|cells| {
        let distinct = (1..cells.len()).all(|i| {
            cells[..i].iter().all(|earlier| (earlier.0, earlier.1) != (cells[i].0, cells[i].1))
        });
        let cornered = cells
            .iter()
            .any(|&(x, y, walls)| (x, y) == (0, 0) && walls & SOUTH != 0 && walls & WEST != 0);
        distinct && (cornered || cells.len() == 5)
    })
}

pub(super) fn read_num(lines: &[Line], options: &ReadOptions) -> Verdict {
    let mut listed = Vec::new();
    for line in lines.iter().filter(|line| !line.is_blank()) {
        let cell = num_line(line.text)
            .ok_or_else(|| ReadError::damaged(StoredCause::NoMouseCell).at_line(line.number))?;
        listed.push((line.number, cell));
    }
    let width = listed.iter().map(|(_, cell)| u64::from(cell.0) + 1).max().unwrap_or(0);
    let height = listed.iter().map(|(_, cell)| u64::from(cell.1) + 1).max().unwrap_or(0);
    let (width, height) = checked_size(width, height)?;
    let (width, height) = (width as usize, height as usize);
    if listed.len() < width * height {
        let cause = StoredCause::FewMouseCells { width, height, lines: listed.len() };
        return Err(ReadError::damaged(cause));
    }
    let mut cells = vec![None; width * height];
    for (number, (x, y, walls)) in listed {
        if cells[x as usize * height + y as usize].replace(walls).is_some() {
            return Err(ReadError::damaged(StoredCause::MouseCellTwice(x, y)).at_line(number));
        }
    }
    from_cells(&cells.into_iter().flatten().collect::<Vec<_>>(), width, height, options)
}

/// `cells` runs up each column, from the bottom left.
fn from_cells(cells: &[u8], width: usize, height: usize, options: &ReadOptions) -> Verdict {
    let has =
        |x: u32, y: u32, wall: u8| cells[x as usize * height + height - 1 - y as usize] & wall != 0;
    let one_sided = std::cell::Cell::new(0);
    let read = |keeps_one_sided: bool| {
        one_sided.set(0);
        let is_wall = |a: bool, b: bool| {
            one_sided.set(one_sided.get() + usize::from(a != b));
            if a == b { a } else { keeps_one_sided }
        };
        let fences = Fences::from_fn(
            width,
            height,
            |x, y| y == 0 || y == height as u32 || is_wall(has(x, y, NORTH), has(x, y - 1, SOUTH)),
            |x, y| x == 0 || x == width as u32 || is_wall(has(x, y, WEST), has(x - 1, y, EAST)),
        )?;
        for_a_mouse(Draft::new(fences.to_grid()?, KIND))?.settle(options)
    };
    let doubt = |_: &_, _: &_| ReadError::unclear(StoredCause::OneSidedWalls(one_sided.get()));
    let reading = judge([true, false].map(read), doubt).expect("there are two")?;
    Ok(match one_sided.get() {
        0 => reading,
        count => reading.remarking(&format!("walls listed from one side only ({count}) are kept")),
    })
}
