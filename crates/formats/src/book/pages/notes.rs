//! The few lines that go with a maze: its rule, its directions or its code.

use hedgerow_maze::Point;

use crate::WriteError;
use crate::book::kdp::SMALLEST_TYPE;
use crate::write::pdf::{Align, Area, Page, SMALL_PRINT, Type};

/// In ems. Large letters are set closer.
fn leading(letters: Type) -> f64 {
    if letters.size > 10.0 { 1.1 } else { 1.3 }
}

/// Lines that have been broken to fit a width.
#[derive(Default)]
pub(super) struct Notes {
    lines: Vec<(String, Type)>,
}

impl Notes {
    pub fn add(
        &mut self,
        page: &Page,
        text: &str,
        letters: Type,
        width: f64,
    ) -> Result<(), WriteError> {
        let lines = page.wrap(text, letters, width)?.into_iter().filter(|line| !line.is_empty());
        self.lines.extend(lines.map(|line| (line.to_owned(), letters)));
        Ok(())
    }

    /// A rule, a task or directions.
    pub fn of(page: &Page, text: Option<String>, width: f64) -> Result<Self, WriteError> {
        let (mut notes, letters) = (Self::default(), Type::regular((width / 36.0).clamp(2.8, 4.2)));
        notes.add(page, &text.unwrap_or_default(), letters, width)?;
        Ok(notes)
    }

    /// A code may be broken anywhere, since spaces in one are ignored.
    pub fn add_code(&mut self, page: &Page, text: &str, width: f64) -> Result<(), WriteError> {
        let (letters, mut rest) = (Type { size: SMALLEST_TYPE, ..SMALL_PRINT }, text);
        while !rest.is_empty() {
            let mut end = rest.len();
            while end > rest.ceil_char_boundary(1) && page.width(&rest[..end], letters)? > width {
                end = rest.floor_char_boundary(end - 1);
            }
            self.lines.push((rest[..end].to_owned(), letters));
            rest = &rest[end..];
        }
        Ok(())
    }

    /// The em of its smallest letters.
    pub fn size(&self) -> f64 {
        self.lines.iter().map(|(_, letters)| letters.size).fold(f64::MAX, f64::min)
    }

    pub fn height(&self) -> f64 {
        self.lines.iter().map(|(_, letters)| leading(*letters) * letters.size).sum()
    }

    /// From `top` down, in the middle of an area's width.
    pub fn set(&self, page: &mut Page, within: Area, mut top: f64) -> Result<(), WriteError> {
        for (line, letters) in &self.lines {
            let baseline = Point::new(
                within.middle().x,
                top + (leading(*letters) / 2.0 + 0.33) * letters.size,
            );
            page.text_within(line, *letters, baseline, Align::Centre, within.width)?;
            top += leading(*letters) * letters.size;
        }
        Ok(())
    }

    /// In the largest letters, up to these, at which it fits an area. It is the size that shrinks
    /// before a second line is taken, until it is down to `share` of itself.
    pub fn fitted(
        page: &Page,
        text: &str,
        mut letters: Type,
        share: f64,
        area: Area,
    ) -> Result<Self, WriteError> {
        let on_one_line = 0.999 * letters.size * area.width / page.width(text, letters)?;
        if on_one_line >= share * letters.size {
            letters.size = letters.size.min(on_one_line);
        }
        loop {
            let mut notes = Self::default();
            notes.add(page, text, letters, area.width)?;
            let is_whole = |(line, _): &(String, Type)| {
                page.width(line, letters).is_ok_and(|it| it <= area.width)
            };
            if notes.height() <= area.height && notes.lines.iter().all(is_whole)
                || letters.size < 1.0
            {
                return notes.balanced(page, text, letters, area.width);
            }
            letters.size *= 0.94;
        }
    }

    /// With as many lines, but more nearly of one length.
    fn balanced(
        mut self,
        page: &Page,
        text: &str,
        letters: Type,
        width: f64,
    ) -> Result<Self, WriteError> {
        for step in (5..10).rev().take(if self.lines.len() > 1 { 5 } else { 0 }) {
            let mut narrower = Self::default();
            narrower.add(page, text, letters, 0.1 * f64::from(step) * width)?;
            if narrower.lines.len() > self.lines.len() {
                break;
            }
            self = narrower;
        }
        Ok(self)
    }

    pub fn set_in_the_middle(&self, page: &mut Page, area: Area) -> Result<(), WriteError> {
        self.set(page, area, area.middle().y - self.height() / 2.0)
    }
}
