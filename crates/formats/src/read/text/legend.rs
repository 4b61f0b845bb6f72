//! Decides what each symbol of a block maze stands for.

use std::collections::BTreeMap;

use super::marks::is_mark;
use super::sheet::Row;
use crate::read::bitmap::Bitmap;
use crate::read::error::printable;
use crate::{Advice, ReadError};

/// Walls wherever they appear.
const SOLID: &str = "#%█▓■⬛";
/// Walls where nothing is solid, in order of trust.
const LIKELY: &str = "Xx@*Ww▒+=";
/// Floors, and what people draw a solution with.
const FLOORS: &str = " .-_Oo·•∙░□⬜*+<>^v←↑→↓";

/// How often each symbol appears.
pub(super) struct Census(BTreeMap<char, usize>);

impl Census {
    pub fn of(rows: &[Row]) -> Self {
        let mut ascii = [0; 128];
        let mut counts = BTreeMap::new();
        for &symbol in rows.iter().flat_map(|row| &row.symbols) {
            match ascii.get_mut(symbol as usize) {
                Some(count) => *count += 1,
                None => *counts.entry(symbol).or_default() += 1,
            }
        }
        counts.extend(('\0'..).zip(ascii).filter(|&(_, count)| count > 0));
        Self(counts)
    }

    pub fn count(&self, symbol: char) -> usize {
        self.0.get(&symbol).copied().unwrap_or(0)
    }

    pub fn symbols(&self) -> impl Iterator<Item = char> {
        self.0.keys().copied()
    }

    /// The commonest symbol that is not one of `walls`.
    pub fn floor(&self, walls: &[char]) -> char {
        let others = self.symbols().filter(|symbol| !walls.contains(symbol));
        others.max_by_key(|&symbol| (self.count(symbol), FLOORS.contains(symbol))).unwrap_or(' ')
    }
}

pub(super) enum Walls {
    Known(Vec<char>),
    /// A matrix of 0 and 1 whose border does not tell.
    ZeroOrOne,
}

pub(super) fn walls(rows: &[Row], width: usize, census: &Census) -> Result<Walls, ReadError> {
    let solid: Vec<char> = SOLID.chars().filter(|&symbol| census.count(symbol) > 0).collect();
    let likely = LIKELY.chars().find(|&symbol| census.count(symbol) > 1);
    // A lone `#` or `%` among the walls of another symbol is a mark of some kind.
    let solid_count: usize = solid.iter().map(|&symbol| census.count(symbol)).sum();
    if solid_count > 1 || solid_count == 1 && likely.is_none() {
        return Ok(Walls::Known(solid));
    }
    if census.count('X') > 1 && census.count('x') > 1 {
        // One of them may be a drawn solution, which stays off the border.
        let on_edge = |c: &char| {
            [&rows[0], &rows[rows.len() - 1]]
                .iter()
                .any(|row| row.symbols.iter().filter(|&other| other == c).count() > 2)
        };
        if ['X', 'x'].iter().all(on_edge) {
            return Ok(Walls::Known(vec!['X', 'x']));
        }
    }
    if let Some(border) = border_symbol(rows, width, census) {
        return Ok(Walls::Known(vec![border]));
    }
    match (likely, census.count('0') > 0, census.count('1') > 0) {
        (Some(symbol), ..) => Ok(Walls::Known(vec![symbol])),
        (None, true, true) => Ok(Walls::ZeroOrOne),
        (None, false, true) if census.count('.') > 0 => Ok(Walls::Known(vec!['1'])),
        _ if census.count('.') > 0 && census.symbols().all(|c| is_mark(c) || ". X".contains(c)) => {
            Ok(Walls::Known(vec!['X']))
        }
        _ if rows.len() < 2 || census.symbols().count() > 12 => Err(super::sheet::not_a_maze()),
        _ => Err(ReadError::unclear("nothing shows which character is the wall")
            .advising(Advice::WallSymbols(Vec::new()))),
    }
}

/// The symbol that runs all round the edge, if it is one that could be a wall.
fn border_symbol(rows: &[Row], width: usize, census: &Census) -> Option<char> {
    let top = Census::of(&rows[..1]);
    let symbol = top.floor(&[' ']);
    let field_with_obstacles =
        LIKELY.chars().any(|other| other != symbol && census.count(other) > 1);
    if " .-_".contains(symbol) || "0Oo".contains(symbol) && field_with_obstacles {
        return None;
    }
    let is_symbol = |x: u32, y: u32| rows[y as usize].at(x as usize) == symbol;
    let tiles = Bitmap::from_fn(width as u32, rows.len() as u32, is_symbol);
    let (first, last) = tiles.wall_bounds()?;
    let tiles = tiles.cropped(first, last);
    if !tiles.has_border() {
        return None;
    }
    if census.count('0') == 0 || census.count('1') == 0 {
        return Some(symbol);
    }
    // The floor of an open field, or of a maze with no border, can also run nearly all round.
    // But a field is emptier than a maze, and has its ends in the corners.
    let (right, bottom) = (tiles.width - 1, tiles.height - 1);
    let has_corners = [(0, 0), (right, 0), (0, bottom), (right, bottom)]
        .iter()
        .all(|&(x, y)| tiles.is_wall(x, y));
    let gaps: usize = tiles.openings().iter().map(Vec::len).sum();
    let others =
        (tiles.width as usize * tiles.height as usize).saturating_sub(census.count(symbol));
    let is_sparse = others * 20 < (right as usize - 1) * (bottom as usize - 1) * 7;
    (gaps <= 4 && (symbol != '0' || has_corners && !is_sparse)).then_some(symbol)
}

/// Symbols that appear once and so may be a start or a goal, though they are not the usual letters.
pub(super) fn lone_marks(census: &Census, walls: &[char]) -> Vec<char> {
    let digits_are_marks = walls.iter().all(char::is_ascii_digit);
    let could_mark =
        |c: char| matches!(c, 'X' | 'x' | '@' | '$') || digits_are_marks && matches!(c, '2'..='9');
    let lone = |&c: &char| census.count(c) == 1 && !walls.contains(&c) && could_mark(c);
    census.symbols().filter(lone).collect()
}

/// Refuses a symbol that could as well be a wall as a floor.
pub(super) fn check_all_known(
    rows: &[Row],
    census: &Census,
    walls: &[char],
) -> Result<(), ReadError> {
    let (floor, lone) = (census.floor(walls), lone_marks(census, walls));
    let digits_are_floors = !walls.iter().any(char::is_ascii_digit);
    let known = |c: char| {
        walls.contains(&c)
            || c == floor && census.count(c) > 2 && !LIKELY.contains(c)
            || matches!(c, '0' | '1')
            || FLOORS.contains(c)
            || is_mark(c)
            || lone.contains(&c)
            || digits_are_floors && c.is_ascii_digit()
    };
    let Some(stray) = census.symbols().find(|&c| !known(c)) else { return Ok(()) };
    let line = rows.iter().find(|row| row.symbols.contains(&stray)).map_or(1, |row| row.line);
    let walls: String = walls.iter().collect();
    let choices = [walls.clone(), format!("{walls}{stray}")].map(|it| printable(&it)).to_vec();
    Err(ReadError::unclear(format!("{stray:?} could be a wall or a floor"))
        .advising(Advice::WallSymbols(choices))
        .at_line(line))
}
