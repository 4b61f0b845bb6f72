//! A number from 0 to 15 for the walls of each cell, and then perhaps the entry and the exit as `x,y`.

use super::cell_walls::CellWalls;
use crate::ReadOptions;
use crate::read::aside::{self, Clues, Place, Stated};
use crate::read::bitmap::Spot;
use crate::read::source::Line;
use crate::read::verdict::Verdict;

struct Row {
    line: usize,
    is_packed: bool,
    cells: Vec<u8>,
}

impl Row {
    fn parse(line: &Line) -> Option<Self> {
        let text = line.text.trim();
        let is_packed = !text.contains([' ', ',', '\t']);
        let digit = |c: char| c.to_digit(16).map(|digit| digit as u8);
        let number = |field: &str| match field.strip_prefix("0x").unwrap_or(field).as_bytes() {
            &[only] | &[b'0', only] => digit(only.into()),
            _ => field.parse().ok().filter(|&number| number < 32),
        };
        let fields = text.split([' ', ',', '\t']).filter(|field| !field.is_empty());
        let cells: Option<Vec<u8>> = if is_packed {
            text.chars().map(digit).collect()
        } else {
            fields.map(number).collect()
        };
        Some(Self { line: line.number, is_packed, cells: cells? })
            .filter(|row| !row.cells.is_empty())
    }
}

/// `None` if no rows of numbers agree on the walls between them.
pub(in crate::read) fn read(lines: &[Line], options: &ReadOptions) -> Option<Verdict> {
    let rows: Vec<Row> = lines.iter().filter_map(Row::parse).collect();
    let goes_on = |a: &Row, b: &Row| {
        a.line + 1 == b.line && a.is_packed == b.is_packed && a.cells.len() == b.cells.len()
    };
    let size = |block: &[Row]| block.len() * block[0].cells.len();
    let blocks: Vec<&[Row]> = rows.chunk_by(goes_on).collect();
    let block = *blocks
        .iter()
        .rev()
        .max_by_key(|block| size(block) * if block[0].is_packed { 2 } else { 1 })?;
    let (first, mut last) = (block[0].line, block[block.len() - 1].line);
    // A header or a title can happen to agree with itself, so the digits must be most of the file.
    let is_way = |line: &Line| line.text.trim().chars().all(|c| "NESW".contains(c));
    let others =
        lines.iter().filter(|line| !(first..=last).contains(&line.number) && !is_way(line));
    if others.filter(|line| spot(line).is_none()).count() > 3.min(block.len() - 1) {
        return None;
    }
    let cells = CellWalls::new(block.iter().map(|row| row.cells.clone()).collect())?;
    let mut below = lines.iter().filter(|line| line.number > last && !line.is_blank());
    let round = Vec::from_iter(lines[..first - 1].iter().chain(&lines[last..]).copied());
    let (mut stated, with_ends) = match aside::assigned(&round, None, options) {
        Ok(found) => found,
        Err(error) => return Some(Err(error)),
    };
    if let (Some(entry), Some(exit)) = (below.next(), below.next())
        && let (Some(start), Some(goal)) = (spot(entry), spot(exit))
    {
        (stated, last) = (Stated([start, goal].map(|it| Some(Place::Known(it)))), exit.number);
    }
    let plain = cells.in_any_order(Clues::of(options))?;
    let verdict = match stated.0 {
        [None, None] => plain,
        _ => {
            stated.or_else(Clues::of(options), |it| cells.in_any_order(it).expect("they are walls"))
        }
    };
    Some(
        verdict
            .and_then(|reading| aside::set_aside(reading, lines.iter(), first..=last, &with_ends)),
    )
}

fn spot(line: &Line) -> Option<Spot> {
    let (x, y) = line.text.split('#').next()?.split_once(',')?;
    Some((x.trim().parse().ok()?, y.trim().parse().ok()?))
}
