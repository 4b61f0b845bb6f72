//! Finds the columns and rows on which a line maze's walls are drawn.

use std::collections::BTreeMap;

use super::cause::TextCause;
use super::sheet::{Glyph, Row, glyphs, not_a_maze};
use crate::ReadError;

pub(super) const UP: u8 = 1;
pub(super) const RIGHT: u8 = 2;
pub(super) const DOWN: u8 = 4;
pub(super) const LEFT: u8 = 8;
const UPRIGHT: u8 = UP | DOWN;
const LEVEL: u8 = LEFT | RIGHT;

/// The arms of U+2500 to U+257F, a hexadecimal digit each, whatever their weight.
const BOX_ARMS: &[u8; 128] = b"aa55aa55aa556666\
cccc333399997777\
7777ddddddddeeee\
eeeebbbbbbbbffff\
ffffffffffffaa55\
a5666ccc33399977\
7dddeeebbbfff6c9\
300081248124a5a5";

fn is_box_drawing(symbol: char) -> bool {
    ('\u{2500}'..='\u{257f}').contains(&symbol)
}

/// The directions in which a symbol's stroke leaves its place.
pub(super) fn arms(symbol: char) -> u8 {
    match symbol {
        '|' | '¦' | '!' | 'I' => UPRIGHT,
        '-' | '=' | '_' | '–' | '—' => LEVEL,
        '+' => UPRIGHT | LEVEL,
        _ if is_box_drawing(symbol) => {
            char::from(BOX_ARMS[symbol as usize - 0x2500]).to_digit(16).unwrap_or(0) as u8
        }
        _ => 0,
    }
}

pub(super) fn is_upright(symbol: char) -> bool {
    arms(symbol) & UPRIGHT != 0
}

pub(super) fn is_level(symbol: char) -> bool {
    arms(symbol) & LEVEL != 0
}

/// The loose end of a wall in box drawing.
pub(super) fn is_stub(symbol: char) -> bool {
    arms(symbol).count_ones() == 1
}

/// The columns of the vertical walls and the rows of the horizontal ones, borders included.
pub(super) struct Lattice {
    pub columns: Vec<usize>,
    pub rows: Vec<usize>,
    /// Walls are underscores, which lie at the foot of a row of cells and not on a row of their own.
    pub underscored: bool,
    /// What is drawn at the top left corner.
    pub post: char,
}

impl Lattice {
    /// `rows` starts at the top border and ends at the bottom one.
    pub fn find(rows: &[Row]) -> Result<Self, ReadError> {
        let top = &rows[0];
        // Underscores may also have rows of their own, as any other stroke has.
        let has_both = |row: &Row| row.symbols.contains(&'_') && row.symbols.contains(&'|');
        let underscored = top.symbols.contains(&'_') && rows.iter().any(has_both);
        let is_side = |row: &Row, x: usize, c: char| {
            is_upright(c) || is_stub(c) || c == 'o' && row.at(x + 1) == '-'
        };
        let left = rows.iter().filter_map(|row| row.filled().find(|&(x, c)| is_side(row, x, c)));
        let left = left.map(|(x, _)| x).min().ok_or_else(not_a_maze)?;
        let post = top.at(left);
        let is_post = |c: char| c == post && c != ' ' && arms(c) == 0;

        let posts = top.filled().filter(|&(_, c)| is_post(c) || is_upright(c) && is_level(c));
        let has_inner_posts = !underscored && posts.count() > 2;

        // Each column and row that holds a wall or a post, with the first line that shows it.
        let (mut columns, mut levels) = (BTreeMap::new(), BTreeMap::new());
        for Glyph { symbol: c, spot: (x, y), line } in
            glyphs(rows).filter(|it| it.spot.0 as usize >= left)
        {
            let (x, y) = (x as usize, y as usize);
            let at = |x: usize, y: usize| rows.get(y).map_or(' ', |row| row.at(x));
            // Where there are posts, a wall leads to one. A stroke on its own may be a bridge.
            let leads = |is_along: fn(char) -> bool, beside: [char; 2]| {
                !has_inner_posts || beside.into_iter().any(|it| is_along(it) || is_post(it))
            };
            let is_column =
                is_upright(c) && (y == 0 || leads(is_upright, [at(x, y - 1), at(x, y + 1)]));
            if is_column || is_stub(c) || is_post(c) && y == 0 && !underscored {
                columns.entry(x).or_insert(line);
            }
            fn is_joint(it: char) -> bool {
                is_level(it) && (is_upright(it) || is_box_drawing(it))
            }
            let is_row = is_level(c)
                && (x == left
                    || y == 0
                    || y + 1 == rows.len()
                    || leads(is_joint, [at(x.wrapping_sub(1), y), at(x + 1, y)]));
            if is_row || is_stub(c) || is_post(c) && x == left {
                levels.insert(y, line);
            }
        }
        if post == ' ' && columns.len() == 2 && !underscored {
            // With no posts and no inner wall, the breaks in the top border are all there is to go by.
            let is_break =
                |&x: &usize| top.at(x) == ' ' && is_level(top.at(x - 1)) && is_level(top.at(x + 1));
            columns.extend((left + 1..top.symbols.len()).filter(is_break).map(|x| (x, top.line)));
        }
        let is_box = rows.iter().take(2).any(|row| row.filled().any(|(_, c)| is_box_drawing(c)));
        let has_posts = post == '+' || is_post(post);
        // With no post or wall inside to measure by, cells have their usual size.
        let usual = |pitch: usize| (!has_posts).then_some(pitch);
        let rows =
            evenly_spaced(&levels, is_box || underscored, usual(if underscored { 1 } else { 2 }))?;
        let columns = evenly_spaced(&columns, is_box, usual(if is_box { 4 } else { 2 }))?;
        Ok(Self { columns, rows, underscored, post })
    }
}

/// Fills in the lines on which nothing happens to be drawn.
/// `may_touch` allows a drawing with no room between its lines.
fn evenly_spaced(
    seen: &BTreeMap<usize, usize>,
    may_touch: bool,
    usual_pitch: Option<usize>,
) -> Result<Vec<usize>, ReadError> {
    let places: Vec<usize> = seen.keys().copied().collect();
    let [first, .., last] = places[..] else { return Err(not_a_maze()) };
    let pitch = places.iter().fold(0, |pitch, place| gcd(pitch, place - first));
    let is_unmeasured =
        |&usual: &usize| places.len() == 2 && pitch > 4.min(usual + 1) && pitch % usual == 0;
    let pitch = usual_pitch.filter(is_unmeasured).unwrap_or(pitch);
    match places.windows(2).find(|pair| pair[1] - pair[0] == 1) {
        Some(pair) if !may_touch => {
            let error = ReadError::damaged(TextCause::OutOfLine);
            let line = seen[&pair[0]].max(seen[&pair[1]]);
            Err(error.at_line(line))
        }
        // Cells of uneven width.
        None if pitch == 1 => Ok(places),
        _ => Ok((first..=last).step_by(pitch).collect()),
    }
}

fn gcd(a: usize, b: usize) -> usize {
    if b == 0 { a } else { gcd(b, a % b) }
}
