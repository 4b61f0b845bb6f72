//! What is typed in a line maze besides its walls.

use std::collections::{BTreeMap, BTreeSet};

use super::cause::TextCause;
use super::lattice::{Lattice, arms};
use super::marks::is_mark;
use super::meaning::{DOTS, ask_about, could_draw_a_way};
use super::sheet::{Glyph, Row, glyphs};
use crate::read::bitmap::Spot;
use crate::read::draft::Draft;
use crate::read::legend::Meaning;
use crate::read::symbol;
use crate::{Legend, ReadError};

/// A row without its words, what the legend names, and the shafts of arrows such as `->`.
pub(super) fn only_drawing(row: &Row, legend: &Legend) -> Row {
    let has_posts = row.symbols.contains(&'+');
    let kept = |(x, &c): (usize, &char)| match (row.at(x.wrapping_sub(1)), c, row.at(x + 1)) {
        ('<', '-' | '=', _) | (_, '-' | '=', '>') if !has_posts => ' ',
        _ if is_in_word(row, x) || legend.names(c) && !legend.walls().any(|it| it == c) => ' ',
        _ => c,
    };
    Row { line: row.line, symbols: row.symbols.iter().enumerate().map(kept).collect() }
}

fn is_in_word(row: &Row, x: usize) -> bool {
    let is_letter = |c: char| c.is_alphabetic() && !"oI".contains(c);
    // An `o` or an `I` beside a mark is a post or a wall.
    let spells = |c: char, next: char| {
        is_letter(next) && (is_letter(c) || !is_mark(next) && next.is_lowercase())
    };
    let (c, beside) = (row.at(x), [row.at(x.wrapping_sub(1)), row.at(x + 1)]);
    c.is_alphabetic() && beside.into_iter().any(|next| spells(c, next))
}

/// The symbol of a word such as "Start" that begins in this column, and the word's length.
fn label(row: &Row, x: usize) -> Option<(char, usize)> {
    let word: String =
        row.symbols[x..].iter().take(16).take_while(|it| it.is_alphabetic()).collect();
    let is_whole = word.len() > 1 && !row.at(x.wrapping_sub(1)).is_alphabetic();
    Some((symbol::of(&word).filter(|&it| is_whole && is_mark(it))?, word.len()))
}

pub(super) struct Symbols<'a> {
    pub lattice: &'a Lattice,
    /// The rows as [`only_drawing`] leaves them.
    pub drawing: &'a [Row],
    pub typed: &'a [Row],
    pub legend: &'a Legend,
}

impl Symbols<'_> {
    /// Each symbol that is no wall, post or plain floor, at its cell.
    pub fn in_cells(&self, draft: &Draft) -> Result<Vec<Glyph>, ReadError> {
        let Lattice { columns, rows, underscored, .. } = self.lattice;
        let (mut inside, mut on_sides) = (Vec::new(), Vec::new());
        let (mut label_end, mut has_blank_side) = ((0, 0), false);
        for mut glyph in glyphs(self.typed) {
            let (x, y) = (glyph.spot.0 as usize, glyph.spot.1 as usize);
            let (on_column, on_row) =
                (columns.binary_search(&x).is_ok(), rows.binary_search(&y).is_ok());
            let is_outside = x < columns[0] || x > columns[columns.len() - 1];
            let is_post = on_column && (on_row && !underscored || y == 0) && !is_mark(glyph.symbol);
            let is_stroke = arms(self.drawing[y].at(x)) != 0 && (on_column || on_row);
            let is_shaft = "-=".contains(glyph.symbol)
                && self.drawing[y].at(x) == ' '
                && !self.legend.names(glyph.symbol);
            if is_post || is_stroke || is_shaft || (y, x) < label_end {
                continue;
            }
            let (cell, word) = (self.cell_at(glyph.spot), label(&self.typed[y], x));
            if let Some((symbol, length)) = word {
                (glyph.symbol, label_end) = (symbol, (y, x + length));
            }
            let is_end = word.is_some() || is_mark(glyph.symbol) && !is_in_word(&self.typed[y], x);
            // A mark on a post shows that the lines are the ways, and no walls.
            if is_end && word.is_none() && on_column && on_row && !underscored {
                let cause = TextCause::BetweenCells(symbol::name(glyph.symbol));
                return Err(ReadError::unclear(cause).at_line(glyph.line));
            }
            // Beyond the border, only a mark by an opening says anything of the maze.
            if is_outside && !(is_end && draft.openings.iter().any(|gap| gap.contains(&cell))) {
                continue;
            }
            let next = self.cell_at((x as u32 + 1, y as u32 + u32::from(!underscored)));
            let is_middle = !on_column
                && !on_row
                && x * 2 + 1 >= columns[cell.0 as usize] + columns[cell.0 as usize + 1];
            glyph.spot = cell;
            if next != cell && glyph.symbol == ' ' {
                has_blank_side = true;
            } else if next != cell {
                on_sides.push((glyph, next));
            } else if glyph.symbol != ' ' || is_middle && self.legend.names(' ') {
                inside.push(glyph);
            }
        }
        let filled: BTreeSet<Spot> =
            inside.iter().filter(|it| it.symbol != ' ').map(|it| it.spot).collect();
        inside.retain(|it| it.symbol != ' ' || !filled.contains(&it.spot));
        self.check_sides(&on_sides, &inside, !underscored && !has_blank_side)?;
        if counts_steps(&inside, draft) {
            inside.retain(|it| !it.symbol.is_ascii_digit());
        }
        let mut seen = BTreeSet::new();
        inside.retain(|it| seen.insert((it.symbol, it.spot)));
        // What fills the cells, but for those with a mark or two, is their floor.
        let count = |symbol: char| inside.iter().filter(|it| it.symbol == symbol).count();
        let cells = draft.grid.slots();
        let middle =
            inside.get(inside.len() / 2).into_iter().chain(inside.first()).chain(inside.last());
        let is_floor =
            |&it: &char| count(it) + 2 >= cells.max(5) && it != '~' && !self.legend.names(it);
        let floor = middle.map(|it| it.symbol).find(is_floor);
        inside.retain(|it| Some(it.symbol) != floor);
        Ok(inside)
    }

    /// A gap between two cells may have a drawn way through it. In a drawing that `is_dotted`, no
    /// gap is blank and dots are the gaps. Anything else could be a door.
    fn check_sides(
        &self,
        on_sides: &[(Glyph, Spot)],
        inside: &[Glyph],
        is_dotted: bool,
    ) -> Result<(), ReadError> {
        let cells = |is_wanted: fn(char) -> bool| {
            BTreeSet::from_iter(inside.iter().filter(|it| is_wanted(it.symbol)).map(|it| it.spot))
        };
        let (filled, drawn) = (cells(|it| it != ' '), cells(could_draw_a_way));

        let is_gap = |&&(Glyph { symbol, spot, .. }, next): &&(Glyph, Spot)| {
            self.legend.meanings(symbol).eq([Meaning::Floor])
                || is_dotted && (DOTS.contains(symbol) || symbol == ':')
                || could_draw_a_way(symbol)
                    && [spot, next].iter().all(|it| filled.contains(it))
                    && [spot, next].iter().any(|it| drawn.contains(it))
        };
        match on_sides.iter().find(|it| !is_gap(it)) {
            None => Ok(()),
            Some((it, _)) if is_mark(it.symbol) || self.legend.names(it.symbol) => {
                Err(ReadError::unclear(TextCause::BetweenCells(symbol::name(it.symbol)))
                    .at_line(it.line))
            }
            Some((it, _)) => Err(ask_about(&[*it])),
        }
    }

    /// The cell that holds a place in the text, or the nearest one for a place on or past the border.
    fn cell_at(&self, (x, y): Spot) -> Spot {
        let index = |lines: &[usize], place: u32| {
            lines[1..lines.len() - 1].partition_point(|&line| line < place as usize) as u32
        };
        (index(&self.lattice.columns, x), index(&self.lattice.rows, y))
    }

    /// Puts first the opening that an arrow leads into, and last the one that an arrow leads out of.
    pub fn follow_arrows(&self, mut openings: Vec<Vec<Spot>>) -> Vec<Vec<Spot>> {
        let columns = &self.lattice.columns;
        let (left, right) = (columns[0] as u32, columns[columns.len() - 1] as u32);
        let bottom = self.typed.len() as u32 - 1;
        let arrow = |Glyph { symbol, spot: (x, y), .. }| {
            let (leads_in, leads_out) = match symbol {
                '>' | '→' | '⇒' | '⇨' | '➡' | '▶' | '►' => (x <= left, x >= right),
                '<' | '←' | '⇐' | '⇦' | '⬅' | '◀' | '◄' => (x >= right, x <= left),
                'v' | 'V' | '↓' | '⇓' | '⇩' | '⬇' | '▼' => (y == 0, y == bottom),
                '^' | '↑' | '⇑' | '⇧' | '⬆' | '▲' => (y == bottom, y == 0),
                _ => return None,
            };
            (leads_in || leads_out).then(|| (self.cell_at((x, y)), if leads_in { -1 } else { 1 }))
        };
        let arrows: BTreeMap<Spot, i8> = glyphs(self.typed).filter_map(arrow).collect();
        let pull = |opening: &Vec<Spot>| opening.iter().find_map(|spot| arrows.get(spot).copied());
        if openings.iter().filter_map(pull).count() == 2 {
            openings.retain(|opening| pull(opening).is_some());
        }
        openings.sort_by_key(|opening| pull(opening).unwrap_or(0));
        openings
    }
}

/// Whether the numbers in the cells count steps: each is one more or less than one that it leads to.
fn counts_steps(inside: &[Glyph], draft: &Draft) -> bool {
    let mut numbers: BTreeMap<u32, u32> = BTreeMap::new();
    for &Glyph { symbol, spot: (x, y), .. } in inside {
        if let (Some(digit), Some(cell)) = (symbol.to_digit(10), draft.grid.cell_at(x, y)) {
            let number = numbers.entry(cell).or_default();
            *number = number.saturating_mul(10).saturating_add(digit);
        }
    }
    let follows = |(&cell, number): (&u32, &u32)| {
        draft
            .grid
            .passages(cell)
            .any(|it| numbers.get(&it).is_some_and(|it| it.abs_diff(*number) == 1))
    };
    numbers.len() > 2 && numbers.iter().all(follows)
}
