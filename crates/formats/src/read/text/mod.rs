//! Mazes typed as text.

pub(super) mod blocks;
mod body;
pub(super) mod header;
mod keys;
mod lattice;
mod legend;
mod line_art;
mod marks;
pub(super) mod sheet;
pub(super) mod table;

use hedgerow_maze::Maze;

use self::sheet::Row;
use super::bitmap::Bitmap;
use super::mouse;
use super::proposal::{Proposal, single};
use super::source::{Line, lines};
use crate::{InputFormat, ReadError, ReadOptions, Reading};

pub(super) fn read(lines: &[Line], options: &ReadOptions) -> Proposal {
    let bodies = body::candidates(lines)?;
    let is_extra =
        |line: &Line| bodies[1].binary_search_by_key(&line.number, |it| it.number).is_err();
    let doubt = || {
        let line = bodies[0].iter().find(|line| is_extra(line));
        ReadError::unclear(
            "this could be a row of the maze or a caption; remove it, or fill it out",
        )
        .at_line(line.map_or(1, |line| line.number))
    };
    let mut proposals: Vec<_> = bodies.iter().map(|body| read_body(body, lines, options)).collect();
    // A line is a row if it marks an end, and may as well be one if it makes no difference.
    let end_rows =
        |maze: &Maze| [maze.start(), maze.goals()[0]].map(|end| maze.grid().position(end).1);
    if let [Ok(Reading { maze: whole, .. }), Ok(Reading { maze: tight, .. })] = &proposals[..]
        && (end_rows(whole).iter().any(|&y| bodies[0].get(y as usize).is_some_and(is_extra))
            || whole.shortest_moves() == tight.shortest_moves())
    {
        proposals.pop();
    }
    single(proposals, doubt).unwrap_or_else(|| Err(sheet::not_a_maze()))
}

fn read_body(body: &[Line], all: &[Line], options: &ReadOptions) -> Proposal {
    let format = options.format;
    let [first, last] = [body.first(), body.last()].map(|line| line.map_or(0, |line| line.number));
    let (reading, used) = if matches!(format, None | Some(InputFormat::Mouse))
        && mouse::is_num(body)
    {
        (mouse::read_num(body)?.settle(options)?, first..=last)
    } else if format.map_or(options.wall.is_none() && line_art::is_line_art(body), |it| {
        it != InputFormat::Blocks
    }) {
        let (draft, used) = line_art::read(body, format == Some(InputFormat::Mouse))?;
        (draft.settle(options)?, used)
    } else {
        let (header, rows) = header::split(body)?;
        let (rows, remark) = table::rows(rows)?;
        let used = header
            .widen(rows.first().map_or(0, |row| row.line)..=rows.last().map_or(0, |row| row.line));
        (blocks::read(header, rows, remark, options)?, used)
    };
    Ok(reading.setting_aside(all, used))
}

/// Each character but a space or a dot.
pub(super) fn silhouette(text: &str) -> Result<Bitmap, ReadError> {
    let rows: Vec<_> =
        lines(text).iter().map(|line| Row::as_seen(line.number, line.text)).collect();
    let is_ink = |x: u32, y: u32| !matches!(rows[y as usize].at(x as usize), ' ' | '.');
    Ok(Bitmap::from_fn(sheet::width(&rows)? as u32, rows.len() as u32, is_ink))
}
