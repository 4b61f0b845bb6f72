//! A table with a line for each cell and a column for each of its sides, as pyamaze saves it.

use super::cause::DataCause;
use super::cell_walls::{CellWalls, USUAL};
use crate::read::ends::End;
use crate::read::ends::Origin;
use crate::read::source::Line;
use crate::read::verdict::Verdict;
use crate::read::{aside, symbol};
use crate::{ReadError, ReadOptions};

/// `None` unless there is a heading such as `cell,E,W,N,S`, under a title at most.
pub(in crate::read) fn read(lines: &[Line], options: &ReadOptions) -> Option<Verdict> {
    let (top, columns) = lines.iter().take(8).find_map(|it| Some((it.number, columns(it)?)))?;
    let cells = lines[top..].iter().filter(|it| !it.is_empty_row() && !it.text.starts_with("```"));
    Some(
        read_cells(cells, columns, options)
            .and_then(|it| aside::set_aside(it, lines.iter(), top..=lines.len(), &[])),
    )
}

/// Where a heading has north, east, south and west, after the cell.
fn columns(heading: &Line) -> Option<[usize; 4]> {
    let heads: Vec<&str> = fields(heading).take(6).collect();
    let [cell, ref sides @ ..] = heads[..] else { return None };
    let column = |side: &str| sides.iter().position(|it| it.eq_ignore_ascii_case(side));
    let columns = [column("N")?, column("E")?, column("S")?, column("W")?];
    (cell.eq_ignore_ascii_case("cell") && sides.len() == 4).then_some(columns)
}

fn fields<'a>(line: &Line<'a>) -> impl Iterator<Item = &'a str> + use<'a> {
    line.text.split(|c: char| c.is_whitespace() || ",;\"()".contains(c)).filter(|it| !it.is_empty())
}

fn read_cells<'a>(
    lines: impl Iterator<Item = &'a Line<'a>>,
    columns: [usize; 4],
    options: &ReadOptions,
) -> Verdict {
    let cell = |line: &Line| {
        let numbers: Option<Vec<u32>> =
            fields(line).map(|it| symbol::number(symbol::of(it)?)?.try_into().ok()).collect();
        match numbers.as_deref() {
            Some(&[row, column, ref flags @ ..])
                if flags.len() == 4 && flags.iter().all(|&it| it < 2) =>
            {
                Ok((
                    (column, row),
                    (0..4).map(|side| flags[columns[side]] as u8 * USUAL[side]).sum(),
                ))
            }
            _ => Err(ReadError::damaged(DataCause::NoCell).at_line(line.number)),
        }
    };
    let cells = CellWalls::placed(lines.map(cell).collect::<Result<_, _>>()?)?;
    let mut draft = cells.draft(USUAL)?;
    let end =
        |name: &str, spot| End { spots: vec![spot], name: name.into(), origin: Origin::Custom };
    let last = (draft.grid.width() - 1, draft.grid.height() - 1);
    if draft.openings.is_empty() {
        draft.convention = Some((end("the last cell", last), end("the first", (0, 0))));
    }
    draft.settle(options)
}
