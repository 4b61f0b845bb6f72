//! Line text, in which walls are strokes between cells.

use std::ops::{Range, RangeInclusive};

use super::lattice::{self, DOWN, LEFT, Lattice, RIGHT, UP, arms, in_word, is_level, is_upright};
use super::marks::{self, Letter};
use super::sheet::{self, Row};
use crate::read::bitmap::Spot;
use crate::read::draft::Draft;
use crate::read::fences::Fences;
use crate::read::mouse;
use crate::read::source::Line;
use crate::{Advice, ReadError};

/// Whether strokes, and not blocks, make the walls.
pub(super) fn is_line_art(lines: &[Line]) -> bool {
    let (mut upright, mut level, mut blocks) = (0, 0, 0);
    for symbol in lines.iter().flat_map(|line| line.text.chars()).take(1 << 20) {
        upright += usize::from(symbol != '+' && is_upright(symbol));
        level += usize::from(symbol != '+' && is_level(symbol));
        blocks += usize::from(matches!(symbol, '#' | '%' | '█' | 'X'));
    }
    // A single row or column that is open at both ends has strokes that run only one way.
    let is_post = |text: &str| {
        text.starts_with(['+', '╶', '╷', '╵', '┌', '└']) && !text.contains("++")
            || text.starts_with("o-")
    };
    let posts = lines.iter().filter(|line| is_post(line.text.trim_start())).count();
    blocks == 0 && (posts == 2 && level > 0 || posts >= 2 && upright > 0)
        || upright > 0 && level > 0 && upright + level > blocks * 2 && upright * 2 > blocks
}

/// The maze, and the lines that it is on.
pub(super) fn read(
    lines: &[Line],
    for_a_mouse: bool,
) -> Result<(Draft, RangeInclusive<usize>), ReadError> {
    let rows: Vec<Row> = lines.iter().map(|line| Row::as_seen(line.number, line.text)).collect();
    sheet::width(&rows)?;
    let rows = between_borders(rows)?;
    let used = rows[0].line..=rows[rows.len() - 1].line;
    let drawing = Drawing { lattice: Lattice::find(&rows)?, rows };
    let fences = drawing.fences()?;
    let (width, height) = (fences.width(), fences.height());

    let mut draft = Draft::new(fences.to_grid()?, "line maze");
    (draft.start, draft.goal) = marks::ends(&drawing.letters()?);
    draft.openings = drawing.follow_arrows(fences.openings());
    let is_contest =
        drawing.lattice.post == 'o' || (width, height) == (mouse::CLASSIC, mouse::CLASSIC);
    if for_a_mouse || is_contest && draft.openings.is_empty() {
        draft.kind = mouse::KIND;
        draft.convention = Some(mouse::convention(width, height));
    }
    Ok((draft, used))
}

/// Drops whatever lies above the top border and below the bottom one, and stray blank lines.
fn between_borders(mut rows: Vec<Row>) -> Result<Vec<Row>, ReadError> {
    let has = |row: &Row, stroke: fn(char) -> bool| {
        row.filled().any(|(x, c)| stroke(c) && !in_word(row, x))
    };
    let is_border = |row: &Row| {
        has(row, |c| is_level(c) || arms(c).count_ones() == 1)
            || row.filled().filter(|&(_, c)| c == 'o').count() > 1
    };
    let first = rows.iter().position(is_border).ok_or_else(sheet::not_a_maze)?;
    let last = rows.iter().rposition(is_border).unwrap_or(first);
    if let Some(stray) =
        rows[..first].iter().chain(&rows[last + 1..]).find(|row| has(row, is_upright))
    {
        let message = "this row has no border above or below it; is the maze cut short?";
        return Err(ReadError::damaged(message).at_line(stray.line));
    }
    rows.truncate(last + 1);
    rows.drain(..first);

    let has_posts = rows[0].filled().any(|(_, c)| c == '+' || c == 'o' || is_upright(c));
    let parts_mazes = |trio: &&[Row]| {
        let is_whole =
            |row: &Row| row.filled().count() * 4 > row.symbols.len() * 3 && row.symbols.len() > 8;
        has_posts
            && trio[1].is_blank()
            && (trio[2].filled().next().is_some_and(|(_, c)| c == '┌')
                || is_whole(&trio[0])
                    && is_whole(&trio[2])
                    && is_border(&trio[0])
                    && is_border(&trio[2]))
    };
    if let Some(trio) = rows.windows(3).find(parts_mazes) {
        let message = "a second maze seems to start here; keep one maze to a file";
        return Err(ReadError::unclear(message).at_line(trio[2].line));
    }
    // Between two rows of wall, a blank line is a row of cells that is open at both ends.
    let is_stray: Vec<bool> = (0..rows.len())
        .map(|y| {
            has_posts && rows[y].is_blank() && !(is_border(&rows[y - 1]) && is_border(&rows[y + 1]))
        })
        .collect();
    Ok(rows.into_iter().zip(is_stray).filter(|(_, stray)| !stray).map(|(row, _)| row).collect())
}

struct Drawing {
    rows: Vec<Row>,
    lattice: Lattice,
}

impl Drawing {
    fn fences(&self) -> Result<Fences, ReadError> {
        let Lattice { columns, rows, underscored, .. } = &self.lattice;
        let at = |x: usize, y: usize| self.rows[y].at(x);
        let between = |lines: &[usize], i: u32| lines[i as usize] + 1..lines[i as usize + 1];
        let above = |x: u32, y: u32| {
            let (span, y) = (between(columns, x), rows[y as usize]);
            let joined =
                arms(at(span.start - 1, y)) & RIGHT != 0 && arms(at(span.end, y)) & LEFT != 0;
            if span.is_empty() { joined } else { is_drawn(span, |x| is_level(at(x, y))) }
        };
        let left = |x: u32, y: u32| {
            let (x, mut span) = (columns[x as usize], between(rows, y));
            span.end += usize::from(*underscored);
            if span.is_empty() {
                arms(at(x, span.start - 1)) & DOWN != 0 && arms(at(x, span.end)) & UP != 0
            } else {
                is_drawn(span, |y| is_upright(at(x, y)))
            }
        };
        let fences = Fences::from_fn(columns.len() - 1, rows.len() - 1, above, left)?;
        self.check_no_blocks()?;
        self.check_whole_uprights()?;
        Ok(fences)
    }

    /// The rows of text within one row of cells must agree on its inner walls.
    fn check_whole_uprights(&self) -> Result<(), ReadError> {
        let inner = &self.lattice.columns[1..self.lattice.columns.len() - 1];
        let differ = |pair: &&[Row]| {
            inner.iter().any(|&x| is_upright(pair[0].at(x)) != is_upright(pair[1].at(x)))
        };
        let mut within_cells = self
            .lattice
            .rows
            .windows(2)
            .flat_map(|lines| self.rows[lines[0] + 1..lines[1]].windows(2));
        match within_cells.find(differ) {
            Some(pair) => Err(ReadError::damaged(
                "a wall stops halfway along a cell; is a row of posts missing above this line?",
            )
            .at_line(pair[1].line)),
            None => Ok(()),
        }
    }

    /// A block where a wall could be would otherwise be walked through.
    fn check_no_blocks(&self) -> Result<(), ReadError> {
        for row in &self.rows {
            if let Some((_, block)) =
                row.filled().find(|&(_, c)| matches!(c, '#' | '█' | '/' | '\\'))
            {
                let message = format!("{block:?} has no meaning in a maze of straight lines");
                return Err(ReadError::unclear(message)
                    .advising(Advice::WallSymbols(Vec::new()))
                    .at_line(row.line));
            }
        }
        Ok(())
    }

    /// The cell that holds a place in the text, or the nearest one for a place on or past the border.
    fn cell_at(&self, x: usize, y: usize) -> Spot {
        let index = |lines: &[usize], place: usize| {
            (lines.partition_point(|&line| line < place).clamp(1, lines.len() - 1) - 1) as u32
        };
        (index(&self.lattice.columns, x), index(&self.lattice.rows, y))
    }

    fn letters(&self) -> Result<Vec<Letter>, ReadError> {
        let inner =
            |lines: &[usize], place: usize| lines[1..lines.len() - 1].binary_search(&place).is_ok();
        let mut letters = Vec::new();
        for (y, row) in self.rows.iter().enumerate() {
            for (x, symbol) in row.filled().filter(|&(x, c)| marks::is_mark(c) && !in_word(row, x))
            {
                if inner(&self.lattice.columns, x)
                    || inner(&self.lattice.rows, y) && !self.lattice.underscored
                {
                    let message =
                        format!("{symbol} is between two cells; move it into one of them");
                    return Err(ReadError::unclear(message).at_line(row.line));
                }
                letters.push(Letter { symbol, spot: self.cell_at(x, y), line: row.line });
            }
        }
        Ok(letters)
    }

    /// Puts first the opening that an arrow leads into, and last the one that an arrow leads out of.
    fn follow_arrows(&self, mut openings: Vec<Vec<Spot>>) -> Vec<Vec<Spot>> {
        let columns = &self.lattice.columns;
        let (left, right, bottom) = (columns[0], columns[columns.len() - 1], self.rows.len() - 1);
        let mut arrows = std::collections::BTreeMap::new();
        for (y, row) in self.rows.iter().enumerate() {
            for (x, symbol) in row.filled() {
                let (at_entrance, at_exit) = match arrow(symbol) {
                    Some(lattice::RIGHT) => (x <= left, x >= right),
                    Some(lattice::LEFT) => (x >= right, x <= left),
                    Some(lattice::DOWN) => (y == 0, y == bottom),
                    Some(_) => (y == bottom, y == 0),
                    None => continue,
                };
                if at_entrance || at_exit {
                    arrows.insert(self.cell_at(x, y), if at_entrance { -1 } else { 1 });
                }
            }
        }
        let pull = |opening: &Vec<Spot>| opening.iter().find_map(|spot| arrows.get(spot).copied());
        if openings.iter().filter_map(pull).count() == 2 {
            openings.retain(|opening| pull(opening).is_some());
        }
        openings.sort_by_key(|opening| pull(opening).unwrap_or(0));
        openings
    }
}

/// A wall is drawn over most of its span, or else in the very middle, as in `+ - +`.
fn is_drawn(span: Range<usize>, is_stroke: impl Fn(usize) -> bool) -> bool {
    let in_middle = span.len() % 2 == 1 && is_stroke(span.start + span.len() / 2);
    in_middle || span.clone().filter(|&place| is_stroke(place)).count() * 2 > span.len()
}

fn arrow(symbol: char) -> Option<u8> {
    match symbol {
        '>' | '→' | '⇒' | '⇨' | '➡' | '▶' | '►' => Some(RIGHT),
        '<' | '←' | '⇐' | '⇦' | '⬅' | '◀' | '◄' => Some(LEFT),
        'v' | 'V' | '↓' | '⇓' | '⇩' | '⬇' | '▼' => Some(DOWN),
        '^' | '↑' | '⇑' | '⇧' | '⬆' | '▲' => Some(UP),
        _ => None,
    }
}
