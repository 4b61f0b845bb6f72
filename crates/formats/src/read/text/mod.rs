//! Mazes typed as text.

mod blocks;
mod body;
pub(super) mod cause;
mod census;
mod header;
mod lattice;
mod line_art;
mod line_symbols;
mod marks;
mod meaning;
pub(super) mod sheet;
pub(super) mod table;
mod walls;

use self::cause::TextCause;
use self::header::Header;
use self::sheet::Row;
use super::aside::{self, Clues};
use super::bitmap::Bitmap;
use super::ends::Origin;
use super::mouse;
use super::source::{Line, lines};
use super::verdict::{Proposal, Verdict, judge};
use crate::{InputFormat, ReadError, ReadOptions};

pub(super) fn read(lines: &[Line], options: &ReadOptions) -> Verdict {
    let (whole, sure) = body::find(lines)?;
    let rows = &whole[sure.clone()];
    let mut loose = read_body(&whole, lines, options);
    if rows.len() == whole.len() {
        return loose;
    }
    let tight = read_body(rows, lines, options);
    // A line is a row if it marks an end, but a caption's odd symbols are no such marks.
    let mut marks_an_end = false;
    if let (Ok(loose), Ok(tight)) = (&mut loose, &tight) {
        let is_in_doubt = |end| !sure.contains(&(loose.maze.grid().position(end).1 as usize));
        let ends = [loose.maze.start(), loose.maze.goals()[0]];
        marks_an_end = loose.origin == Origin::Mark && ends.into_iter().any(is_in_doubt);
        loose.origin = tight.origin;
    }
    let line = whole[if sure.start > 0 { 0 } else { sure.end }].number;
    let rivals =
        [Proposal::tentative(loose).backed(marks_an_end.into()), Proposal::tentative(tight)];
    judge(rivals, |_, _| ReadError::unclear(TextCause::RowOrCaption).at_line(line))
        .expect("there are two")
}

fn read_body(body: &[Line], all: &[Line], options: &ReadOptions) -> Verdict {
    let (first, last) = (body[0].number, body[body.len() - 1].number);
    let round: Vec<Line> =
        all.iter().filter(|it| !(first..=last).contains(&it.number)).copied().collect();
    aside::check_unchanged(&round, None)?;
    let (stated, with_ends) = aside::assigned(&round, None, options)?;
    stated.or_else(Clues::of(options), |clues| {
        let texts = body.iter().flat_map(|line| line.text.chars().chain(['\n']));
        let (reading, used) = if matches!(options.format, None | Some(InputFormat::Mouse))
            && mouse::is_num(body)
        {
            (mouse::read_num(body, options)?, body)
        } else if is_lines(texts, options) {
            let (reading, used) = line_art::read(&table::drawing(body), clues)?;
            (reading, &body[used])
        } else {
            let (header, rows, used) = header::split(body)?;
            (table::cut(rows)?.read(|it| blocks::read(&header, it.rows, it.remark, clues))?, used)
        };
        // However much a line looks like words, it is a row if it has a row's length and symbols.
        let (top, bottom) = (used[0], used[used.len() - 1]);
        for (edge, beyond) in [(top, top.number.wrapping_sub(2)), (bottom, bottom.number)] {
            if let Some(line) = all.get(beyond).filter(|it| body::is_like_a_row(it, &edge, used)) {
                return Err(ReadError::unclear(TextCause::RowOrCaption).at_line(line.number));
            }
        }
        aside::set_aside(reading, all.iter(), top.number..=bottom.number, &with_ends)
    })
}

/// Reads rows that data has already cut into symbols.
pub(super) fn read_rows(rows: &[Row], clues: Clues) -> Verdict {
    if is_lines(
        rows.iter().flat_map(|row| row.symbols.iter().copied().chain(['\n'])),
        clues.options,
    ) {
        return Ok(line_art::read(rows, clues)?.0);
    }
    blocks::read(&Header::default(), rows.to_vec(), None, clues)
}

/// Whether strokes, and not blocks, make the walls.
fn is_lines(symbols: impl Iterator<Item = char> + Clone, options: &ReadOptions) -> bool {
    match options.format {
        Some(InputFormat::Blocks) => false,
        Some(InputFormat::Lines | InputFormat::Mouse) => true,
        _ => options.wall.is_none() && line_art::is_line_art(symbols, &options.legend),
    }
}

/// Each character but a space or a dot.
pub(super) fn silhouette(text: &str) -> Result<Bitmap, ReadError> {
    let rows: Vec<_> = lines(text).iter().map(|it| Row::as_seen(it.number, it.text)).collect();
    let is_ink = |x: u32, y: u32| !matches!(rows[y as usize].at(x as usize), ' ' | '.');
    Ok(Bitmap::from_fn(sheet::width(&rows)? as u32, rows.len() as u32, is_ink))
}
