//! Frames as bytes: only what changed, in as few as will do.
//!
//! Ratatui's own backend sends both colours whenever either changes, spells the sixteen basic
//! colours in a form that terminals with only those lack, and breaks a long code at each row's end.

use std::io::{self, Write};

use crossterm::cursor::MoveTo;
use crossterm::queue;
use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier};

use crate::sheet::width_of;

const FOREGROUND: u8 = 30;
const BACKGROUND: u8 = 40;

/// What the terminal is known to show.
#[derive(Default)]
pub(crate) struct Wire {
    shown: Buffer,
    pen: Cell,
}

impl Wire {
    /// The bytes that turn the last frame into this one. None, if they are alike.
    pub fn encode(&mut self, frame: &Buffer) -> io::Result<Vec<u8>> {
        let mut out = Vec::new();
        if self.shown.area != frame.area {
            *self = Self { shown: Buffer::empty(frame.area), pen: Cell::EMPTY };
            out.extend(b"\x1b[0m\x1b[2J");
        }
        let mut cursor = None;
        for (x, y, cell) in self.shown.diff(frame) {
            // A word that runs over the edge is left to wrap, so that it is copied in one piece.
            let wraps = x == 0
                && y > 0
                && cursor == Some((frame.area.width, y - 1))
                && is_code(cell)
                && is_code(&frame[(frame.area.width - 1, y - 1)]);
            match cursor {
                _ if wraps => {}
                Some(at) if at == (x, y) => {}
                Some((column, row)) if row == y && column < x => {
                    write!(out, "\x1b[{}C", x - column)?
                }
                _ => queue!(out, MoveTo(x, y))?,
            }
            self.restyle(cell, &mut out)?;
            out.extend(cell.symbol().as_bytes());
            cursor = Some((x + width_of(cell.symbol()) as u16, y));
        }
        self.shown.content.clone_from(&frame.content);
        Ok(out)
    }

    fn restyle(&mut self, cell: &Cell, out: &mut Vec<u8>) -> io::Result<()> {
        let mut codes = Vec::new();
        for (modifier, on, off) in [(Modifier::BOLD, 1, 22), (Modifier::REVERSED, 7, 27)] {
            if (self.pen.modifier ^ cell.modifier).contains(modifier) {
                codes.push(if cell.modifier.contains(modifier) { on } else { off });
            }
        }
        self.pen.modifier = cell.modifier;
        if self.pen.fg != cell.fg && cell.symbol() != " " {
            self.pen.fg = cell.fg;
            push_colour(&mut codes, FOREGROUND, cell.fg);
        }
        if self.pen.bg != cell.bg {
            self.pen.bg = cell.bg;
            push_colour(&mut codes, BACKGROUND, cell.bg);
        }
        let Some((first, rest)) = codes.split_first() else { return Ok(()) };
        write!(out, "\x1b[{first}")?;
        rest.iter().try_for_each(|code| write!(out, ";{code}"))?;
        out.write_all(b"m")
    }
}

fn is_code(cell: &Cell) -> bool {
    cell.symbol().chars().all(|symbol| symbol.is_ascii_alphanumeric() || symbol == '.')
}

fn push_colour(codes: &mut Vec<u8>, layer: u8, colour: Color) {
    match colour {
        Color::Rgb(red, green, blue) => codes.extend([layer + 8, 2, red, green, blue]),
        Color::Indexed(index @ ..8) => codes.push(layer + index),
        Color::Indexed(index @ 8..16) => codes.push(layer + 60 + index - 8),
        Color::Indexed(index) => codes.extend([layer + 8, 5, index]),
        _ => codes.push(layer + 9),
    }
}
