//! Line text, in which walls are strokes between cells.

use std::ops::Range;

use super::cause::TextCause;
use super::lattice::{DOWN, LEFT, Lattice, RIGHT, UP, arms, is_level, is_stub, is_upright};
use super::line_symbols::{self, Symbols};
use super::meaning;
use super::sheet::{self, Row, glyphs};
use crate::read::aside::Clues;
use crate::read::draft::Draft;
use crate::read::fences::Fences;
use crate::read::mouse;
use crate::{InputFormat, Legend, ReadError, Reading};

/// Whether strokes, and not blocks, make the walls of this text.
pub(super) fn is_line_art(symbols: impl Iterator<Item = char>, legend: &Legend) -> bool {
    let text: String = symbols.take(1 << 20).collect();
    let (mut upright, mut level, mut blocks) = (0, 0, 0);
    for symbol in text.chars() {
        let is_wall = legend.walls().any(|it| it == symbol);
        let is_stroke = symbol != '+' && (is_wall || !legend.names(symbol));
        upright += usize::from(is_stroke && is_upright(symbol));
        level += usize::from(is_stroke && is_level(symbol));
        let is_block = matches!(symbol, '#' | '%' | '█' | 'X') && !legend.names(symbol);
        blocks += usize::from(is_block || is_wall && arms(symbol) == 0);
    }
    // A single row or column that is open at both ends has strokes that run only one way.
    let is_post = |text: &str| {
        text.starts_with(['+', '╶', '╷', '╵', '┌', '└']) && !text.contains("++")
            || text.starts_with("o-")
    };
    let posts = text.lines().filter(|line| is_post(line.trim_start())).count();
    blocks == 0 && (posts == 2 && level > 0 || posts >= 2 && upright > 0)
        || upright > 0 && level > 0 && upright + level > blocks * 2 && upright * 2 > blocks
}

/// The maze, and the rows that it is on.
pub(super) fn read(typed: &[Row], clues: Clues) -> Result<(Reading, Range<usize>), ReadError> {
    let legend = &clues.options.legend;
    let rows: Vec<Row> = typed.iter().map(|row| line_symbols::only_drawing(row, legend)).collect();
    sheet::width(&rows)?;
    let used = Some(sheet::stretch(&rows, is_border)).filter(|it| !it.is_empty());
    let used = used.ok_or_else(sheet::not_a_maze)?;
    let mut outside = glyphs(&rows).filter(|it| !used.contains(&(it.spot.1 as usize)));
    if let Some(stray) = outside.find(|it| is_upright(it.symbol)) {
        return Err(ReadError::damaged(TextCause::NoBorder).at_line(stray.line));
    }
    let kept = without_stray_blanks(&rows[used.clone()])?;
    let [rows, typed] = [&rows, typed]
        .map(|rows| Vec::from_iter(kept.iter().map(|y| rows[used.start + y].clone())));
    let drawing = Drawing { lattice: Lattice::find(&rows)?, rows };
    let fences = drawing.fences()?;
    drawing.check_walls()?;

    let mut draft = Draft::new(fences.to_grid()?, "line maze");
    let symbols =
        Symbols { lattice: &drawing.lattice, drawing: &drawing.rows, typed: &typed, legend };
    draft.openings = symbols.follow_arrows(fences.openings());
    let in_cells = symbols.in_cells(&draft)?;
    let is_classic = [fences.width(), fences.height()] == [mouse::CLASSIC; 2];
    let is_for_a_mouse = (drawing.lattice.post == 'o' || is_classic) && draft.openings.is_empty();
    if is_for_a_mouse || clues.options.format == Some(InputFormat::Mouse) {
        draft = mouse::for_a_mouse(draft)?;
    }
    Ok((meaning::read(draft, in_cells.into_iter(), false, clues).alone()?, used))
}

fn is_border(row: &Row) -> bool {
    let posts = row.symbols.iter().filter(|&&c| c == 'o').count();
    posts > 1 || row.symbols.iter().any(|&c| is_level(c) || is_stub(c))
}

/// Between two rows of wall, a blank line is a row of cells that is open at both ends.
fn without_stray_blanks(rows: &[Row]) -> Result<Vec<usize>, ReadError> {
    let has_posts = rows[0].filled().any(|(_, c)| c == 'o' || is_upright(c));
    let is_whole =
        |row: &Row| row.filled().count() * 4 > row.symbols.len() * 3 && row.symbols.len() > 8;
    let mut kept = Vec::new();
    for (y, row) in rows.iter().enumerate() {
        let Some([above, _, below]) =
            rows.get(y.wrapping_sub(1)..y + 2).filter(|_| has_posts && row.end() == 0)
        else {
            kept.push(y);
            continue;
        };
        let is_corridor = is_border(above) && is_border(below);
        let is_corner = below.filled().next().is_some_and(|(_, c)| c == '┌');
        if is_corner || is_corridor && is_whole(above) && is_whole(below) {
            return Err(sheet::second_maze(below.line));
        }
        kept.extend(is_corridor.then_some(y));
    }
    Ok(kept)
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
        Fences::from_fn(columns.len() - 1, rows.len() - 1, above, left)
    }

    /// Refuses half of a wall, which could as well be a door.
    fn check_walls(&self) -> Result<(), ReadError> {
        let Lattice { columns, rows, underscored, .. } = &self.lattice;
        let half_wall = |row: &Row| Err(ReadError::damaged(TextCause::HalfWall).at_line(row.line));
        for pair in rows.windows(2).flat_map(|it| self.rows[it[0] + 1..it[1]].windows(2)) {
            let stops = |&x: &usize| is_upright(pair[0].at(x)) != is_upright(pair[1].at(x));
            if columns[1..columns.len() - 1].iter().any(stops) {
                return half_wall(&pair[1]);
            }
        }
        for row in rows[1..rows.len() - 1].iter().map(|&y| &self.rows[y]).filter(|_| !underscored) {
            let is_lopsided_or_pierced = |pair: &[usize]| {
                let strokes: Vec<bool> =
                    (pair[0] + 1..pair[1]).map(|x| is_level(row.at(x))).collect();
                strokes.contains(&true)
                    && !(strokes[strokes.len() / 2] && strokes.iter().eq(strokes.iter().rev()))
            };
            if columns.windows(2).any(is_lopsided_or_pierced) {
                return half_wall(row);
            }
        }
        Ok(())
    }
}

/// A wall is drawn over most of its span, or else in the very middle, as in `+ - +`.
fn is_drawn(span: Range<usize>, is_stroke: impl Fn(usize) -> bool) -> bool {
    let in_middle = span.len() % 2 == 1 && is_stroke(span.start + span.len() / 2);
    in_middle || span.clone().filter(|&place| is_stroke(place)).count() * 2 > span.len()
}
