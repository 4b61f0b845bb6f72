//! A part of the screen to draw on. Whatever falls outside it is dropped.

use hedgerow_game::Words;
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};
use ratatui::text::{Line, Span};

use crate::palette::{INK, Paint, Palette, TEXT};
use crate::{Colours, Look};

pub(crate) struct Sheet<'a> {
    buffer: &'a mut Buffer,
    area: Rect,
    pub look: Look,
    pub palette: Palette,
    pub words: Words,
}

impl<'a> Sheet<'a> {
    pub fn new(buffer: &'a mut Buffer, look: Look, palette: Palette, words: Words) -> Self {
        Self { area: buffer.area, buffer, look, palette, words }
    }

    pub fn width(&self) -> i32 {
        self.area.width.into()
    }

    pub fn height(&self) -> i32 {
        self.area.height.into()
    }

    /// As much of a rectangle as lies on this sheet.
    pub fn part(&mut self, x: i32, y: i32, width: i32, height: i32) -> Sheet<'_> {
        let clipped = |start: i32, length: i32, limit: i32| {
            let first = start.clamp(0, limit);
            (first as u16, ((start + length).clamp(first, limit) - first) as u16)
        };
        let (x, width) = clipped(x, width, self.width());
        let (y, height) = clipped(y, height, self.height());
        let area = Rect::new(self.area.x + x, self.area.y + y, width, height);
        Sheet {
            buffer: self.buffer,
            area,
            look: self.look,
            palette: self.palette,
            words: self.words,
        }
    }

    /// Whole rows, from `y` down.
    pub fn rows(&mut self, y: i32, height: i32) -> Sheet<'_> {
        self.part(0, y, self.width(), height)
    }

    pub fn centred(&mut self, width: i32, height: i32) -> Sheet<'_> {
        self.part((self.width() - width) / 2, (self.height() - height) / 2, width, height)
    }

    pub fn clear(&mut self, background: Paint) {
        let mut blank = Cell::EMPTY;
        blank.set_style(self.pen(TEXT).patch(self.wash(background)));
        for position in self.area.positions() {
            self.buffer[position] = blank.clone();
        }
    }

    /// A style that writes in a colour, over whatever background is there.
    pub fn pen(&self, paint: Paint) -> Style {
        Style::new().fg(paint.colour(self.look.colours))
    }

    pub fn bold(&self, paint: Paint) -> Style {
        self.pen(paint).add_modifier(Modifier::BOLD)
    }

    pub fn wash(&self, paint: Paint) -> Style {
        Style::new().bg(paint.colour(self.look.colours))
    }

    /// Dark on a bright colour; with no colours, reversed.
    pub fn badge(&self, paint: Paint) -> Style {
        match self.look.colours {
            Colours::None => Style::new().add_modifier(Modifier::REVERSED | Modifier::BOLD),
            // Bold would turn black to grey.
            Colours::Ansi16 => self.pen(INK).patch(self.wash(paint)),
            _ => self.bold(INK).patch(self.wash(paint)),
        }
    }

    pub fn put(&mut self, x: i32, y: i32, symbol: char, style: Style) {
        if let Some(cell) = self.cell(x, y) {
            cell.modifier = Modifier::empty();
            cell.set_char(symbol).set_style(style);
        }
    }

    /// Changes how a character looks, and leaves it there.
    pub fn restyle(&mut self, x: i32, y: i32, style: Style) {
        if let Some(cell) = self.cell(x, y) {
            cell.set_style(style);
        }
    }

    /// Like `put`, unless a character is there already.
    pub fn put_if_blank(&mut self, x: i32, y: i32, symbol: char, style: Style) {
        if self.cell(x, y).is_some_and(|cell| cell.symbol() == " ") {
            self.put(x, y, symbol, style);
        }
    }

    /// Writes a line, without its control characters.
    pub fn write<'t>(&mut self, x: i32, y: i32, line: impl Into<Line<'t>>) {
        if self.cell(x, y).is_some() {
            let (x, y) = (x as u16, y as u16);
            let room = self.area.width - x;
            self.buffer.set_line(self.area.x + x, self.area.y + y, &line.into(), room);
        }
    }

    pub fn text(&mut self, x: i32, y: i32, text: &str, paint: Paint) {
        self.write(x, y, Span::styled(text, self.pen(paint)));
    }

    pub fn write_centred<'t>(&mut self, y: i32, line: impl Into<Line<'t>>) {
        let line = line.into();
        self.write((self.width() - line.width() as i32).max(0) / 2, y, line);
    }

    /// Clears the sheet and draws a border round it.
    pub fn frame(&mut self) {
        self.clear(self.palette.sky);
        let (right, bottom, pen) =
            (self.width() - 1, self.height() - 1, self.pen(self.palette.leaf));
        for x in 1..right {
            self.put(x, 0, '─', pen);
            self.put(x, bottom, '─', pen);
        }
        for y in 1..bottom {
            self.put(0, y, '│', pen);
            self.put(right, y, '│', pen);
        }
        for (x, y, corner) in [(0, 0, '╭'), (right, 0, '╮'), (0, bottom, '╰'), (right, bottom, '╯')]
        {
            self.put(x, y, corner, pen);
        }
    }

    fn cell(&mut self, x: i32, y: i32) -> Option<&mut Cell> {
        let is_inside = (0..self.width()).contains(&x) && (0..self.height()).contains(&y);
        is_inside.then(|| &mut self.buffer[(self.area.x + x as u16, self.area.y + y as u16)])
    }
}

/// The columns that a text takes.
pub(crate) fn width_of(text: &str) -> i32 {
    Span::raw(text).width() as i32
}

pub(crate) fn wrap(text: &str, width: i32) -> Vec<String> {
    let options = textwrap::Options::new(width.max(1) as usize)
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(text, options).into_iter().map(String::from).collect()
}
