//! Puzzles as text: the maze's own drawing, with a mark on each thing.

use std::io::{self, Write};

use hedgerow_maze::puzzle::{Board, Kind, Letter, Thing};

use super::error::WriteError;
use super::format::Format;
use super::text;
use super::tile_view::TileView;
use crate::draw::{Subject, wrap};
use crate::legend;

const COLUMNS: usize = 78;

/// A maze's text, as characters to write over.
struct Sheet(Vec<Vec<char>>);

impl Sheet {
    fn of(print: impl FnOnce(&mut Vec<u8>) -> io::Result<()>) -> io::Result<Self> {
        let mut bytes = Vec::new();
        print(&mut bytes)?;
        Ok(Self(String::from_utf8_lossy(&bytes).lines().map(|it| it.chars().collect()).collect()))
    }

    fn print(self, below: &[String], out: &mut impl Write) -> io::Result<()> {
        self.0.into_iter().try_for_each(|row| writeln!(out, "{}", String::from_iter(row)))?;
        if !below.is_empty() {
            writeln!(out)?;
        }
        let mut lines = below.iter().flat_map(|text| wrap(text, COLUMNS));
        lines.try_for_each(|line| writeln!(out, "{line}"))
    }
}

/// Box or ASCII text, with a legend and a caption.
pub(super) fn drawing(
    board: &Board,
    subject: Subject,
    format: Format,
    out: &mut impl Write,
) -> io::Result<()> {
    let (maze, is_box) = (board.maze(), format == Format::Box);
    let view = TileView::closed(maze);
    let mut sheet =
        Sheet::of(|to| if is_box { text::boxes(&view, to) } else { text::ascii(&view, to) })?;
    for things in board.things().chunk_by(|a, b| a.cell == b.cell) {
        let (x, y) = view.spot(things[0].cell);
        let column = match view.is_thin() {
            true if is_box => 2 * x,
            true => x / 2 * 3 + 1,
            false => 2 * x,
        } as usize;
        let start = (things[0].cell == maze.start()).then(|| "S".to_owned());
        // Of marks that share a cell, the topmost shows whole.
        let marks: String = things.iter().map(|it| it.kind.mark()).chain(start).collect();
        let shown = &marks[marks.len().saturating_sub(2)..];
        let first = column - usize::from(is_box && view.is_thin() && shown.len() == 2);
        sheet.0[y as usize].splice(first..first + shown.len(), shown.chars());
    }
    let below: Vec<String> =
        [legend::of(board.things())].into_iter().chain(subject.caption()).collect();
    sheet.print(&below, out)
}

/// Block text, with keys as small letters and their gates as capitals.
pub(super) fn blocks(
    board: &Board,
    view: &TileView,
    out: &mut impl Write,
) -> Result<(), WriteError> {
    let maze = board.maze();
    let symbol = |&Thing { cell, kind, .. }: &Thing| {
        let count = |kind| board.things().iter().filter(|it| it.kind == kind).count();
        // The spare mark for the goal is read only where there is one goal.
        let has_mark = |&letter: &Letter| char::from(letter) != 'e' || maze.goals().len() == 1;
        let letter = kind.letter().filter(|_| cell != maze.start()).filter(has_mark)?;
        let (key, gate) = (Kind::Key { letter }, Kind::Gate { letter, open: false });
        let symbol =
            if kind == key { letter.into() } else { char::from(letter).to_ascii_uppercase() };
        ([key, gate].contains(&kind) && (1..=2).contains(&count(key)) && count(gate) > 0)
            .then_some(symbol)
    };
    let symbols: Vec<char> =
        board.things().iter().map(symbol).collect::<Option<_>>().ok_or(WriteError::NotInBlocks)?;
    let mut sheet = Sheet::of(|to| text::blocks(view, to))?;
    let mut put = |cell, symbol| {
        let (x, y) = view.spot(cell);
        sheet.0[y as usize][x as usize] = symbol;
    };
    if symbols.contains(&'e') {
        maze.goals().iter().for_each(|&goal| put(goal, legend::SPARE_GOAL));
    }
    board.things().iter().zip(symbols).for_each(|(thing, symbol)| put(thing.cell, symbol));
    Ok(sheet.print(&[], out)?)
}
