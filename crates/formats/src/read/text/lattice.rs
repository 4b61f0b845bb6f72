//! Finds the columns and rows on which a line maze's walls are drawn.

use std::collections::BTreeMap;

use super::sheet::{Row, gcd};
use crate::{Advice, InputFormat, ReadError};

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

pub(super) fn is_box_drawing(symbol: char) -> bool {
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
        let underscored = top.filled().any(|(_, c)| c == '_');
        let is_stroke = |row: &Row, x: usize| !in_word(row, x);
        let is_stub = |c: char| is_box_drawing(c) && arms(c).count_ones() == 1;
        let left = rows.iter().filter_map(|row| {
            row.filled().find(|&(x, c)| {
                (is_upright(c) || is_stub(c) || c == 'o' && row.at(x + 1) == '-')
                    && is_stroke(row, x)
            })
        });
        let left = left.map(|(x, _)| x).min().ok_or_else(super::sheet::not_a_maze)?;
        let post = top.at(left);
        let is_post = |c: char| c == post && c != ' ' && arms(c) == 0;

        // Each column and row that holds a wall or a post, with the first line that shows it.
        let mut columns = BTreeMap::new();
        let mut levels = BTreeMap::new();
        for (y, row) in rows.iter().enumerate() {
            for (x, c) in row.filled().filter(|&(x, _)| x >= left && is_stroke(row, x)) {
                if is_upright(c) || is_stub(c) || y == 0 && is_post(c) && !underscored {
                    columns.entry(x).or_insert(row.line);
                }
            }
            let is_wall = |(x, c): (usize, char)| x >= left && is_level(c) && is_stroke(row, x);
            if row.filled().any(|symbol| is_wall(symbol) || is_stub(symbol.1))
                || is_post(row.at(left))
            {
                levels.insert(y, row.line);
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

/// Whether the symbol at `x` is part of a label or an arrow such as `->`, and so of no wall or mark.
pub(super) fn in_word(row: &Row, x: usize) -> bool {
    let beside = [x.checked_sub(1).map_or(' ', |x| row.at(x)), row.at(x + 1)];
    match row.at(x) {
        '-' | '=' => (beside[0] == '<' || beside[1] == '>') && !row.filled().any(|(_, c)| c == '+'),
        c if c.is_alphabetic() => {
            beside.iter().any(|&other| other.is_alphabetic() && !"oI".contains(other))
        }
        _ => false,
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
    let [first, .., last] = places[..] else { return Err(super::sheet::not_a_maze()) };
    let mut pitch = places.iter().fold(0, |pitch, place| gcd(pitch, place - first));
    if let Some(usual) = usual_pitch
        .filter(|&usual| places.len() == 2 && pitch > 4.min(usual + 1) && pitch % usual == 0)
    {
        pitch = usual;
    }
    let touching = places.windows(2).find(|pair| pair[1] - pair[0] == 1);
    match touching {
        Some(pair) if !may_touch => {
            Err(ReadError::damaged("the walls here do not line up with the others")
                .advising(Advice::Format(InputFormat::Blocks))
                .at_line(seen[&pair[0]].max(seen[&pair[1]])))
        }
        // Cells of uneven width.
        None if pitch == 1 => Ok(places),
        _ => Ok((first..=last).step_by(pitch).collect()),
    }
}
