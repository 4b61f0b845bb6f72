//! What is on a page, before it becomes PDF or a proof.

use std::sync::Arc;

use hedgerow_maze::Point;

use super::area::Area;
use super::figure::Figure;
use super::lettering::{Align, Type};
use super::raster::Raster;
use super::sketch::{Piece, Sketch};
use crate::WriteError;
use crate::draw::{Colour, Frame, Layer, Path};
use crate::write::fonts::{Fonts, Letters};

pub(super) enum Mark {
    Shapes(Layer),
    /// Its cells are `scale` millimetres wide.
    Figure {
        figure: Figure,
        origin: Point,
        scale: f64,
    },
    /// A unit of it is `scale` millimetres.
    Sketch {
        sketch: Arc<Sketch>,
        origin: Point,
        scale: f64,
    },
    Raster(Arc<Raster>, Area),
    /// Marks that show only within a path.
    Clipped(Path, Vec<Mark>),
    /// Marks that are printed in black ink, whatever the rest is in.
    InBlack(Vec<Mark>),
    /// Marks that are turned clockwise about a point, by so many degrees.
    Turned(Point, f64, Vec<Mark>),
    /// `left` is on the baseline.
    Text {
        letters: Letters,
        look: Type,
        left: Point,
    },
}

pub(crate) struct Page<'a> {
    fonts: &'a Fonts,
    pub(super) sheet: Area,
    /// From the back.
    pub(super) marks: Vec<Mark>,
    /// The em of its smallest letters, in millimetres.
    pub smallest_type: f64,
}

impl<'a> Page<'a> {
    pub fn new(sheet: Area, fonts: &'a Fonts) -> Self {
        Self { fonts, sheet, marks: Vec::new(), smallest_type: f64::MAX }
    }

    pub fn paint(&mut self, layer: Layer) {
        self.marks.push(Mark::Shapes(layer));
    }

    pub fn fill(&mut self, area: Area, colour: Colour) {
        self.fill_all([area], colour);
    }

    /// As one shape, so that no seam shows between areas that touch.
    pub fn fill_all(&mut self, areas: impl IntoIterator<Item = Area>, colour: Colour) {
        let mut path = Path::default();
        for area in areas {
            let (left, top, right, bottom) = (area.left, area.top, area.right(), area.bottom());
            let corners = [(left, top), (right, top), (right, bottom), (left, bottom)];
            path.polygon(corners.map(|(x, y)| Point::new(x, y)));
        }
        self.paint(Layer::filled("areas", path, colour));
    }

    /// Shows a figure with its middle at a point, and cells `scale` millimetres wide.
    pub fn place(&mut self, figure: &Figure, middle: Point, scale: f64) {
        let Frame { left, top, width, height, .. } = figure.frame;
        let origin = Point::new(
            middle.x - scale * (left + width / 2.0),
            middle.y - scale * (top + height / 2.0),
        );
        self.place_at(figure.clone(), origin, scale);
    }

    pub fn place_at(&mut self, figure: Figure, origin: Point, scale: f64) {
        self.marks.push(Mark::Figure { figure, origin, scale });
    }

    pub fn sketch(&mut self, sketch: &Arc<Sketch>, origin: Point, scale: f64) {
        self.marks.push(Mark::Sketch { sketch: Arc::clone(sketch), origin, scale });
    }

    /// A piece that is measured in millimetres.
    pub fn piece(&mut self, piece: Piece) {
        self.sketch(&Arc::new(Sketch { pieces: vec![piece] }), Point::default(), 1.0);
    }

    pub fn raster(&mut self, raster: &Arc<Raster>, area: Area) {
        self.marks.push(Mark::Raster(Arc::clone(raster), area));
    }

    pub fn clipped<T>(&mut self, clip: Path, draw: impl FnOnce(&mut Self) -> T) -> T {
        self.grouped(draw, |marks| Mark::Clipped(clip, marks))
    }

    pub fn in_black<T>(&mut self, draw: impl FnOnce(&mut Self) -> T) -> T {
        self.grouped(draw, Mark::InBlack)
    }

    /// Clockwise.
    pub fn turned<T>(
        &mut self,
        degrees: f64,
        about: Point,
        draw: impl FnOnce(&mut Self) -> T,
    ) -> T {
        self.grouped(draw, |marks| Mark::Turned(about, degrees, marks))
    }

    fn grouped<T>(
        &mut self,
        draw: impl FnOnce(&mut Self) -> T,
        group: impl FnOnce(Vec<Mark>) -> Mark,
    ) -> T {
        let first = self.marks.len();
        let outcome = draw(self);
        let marks = self.marks.split_off(first);
        self.marks.push(group(marks));
        outcome
    }

    /// Breaks text at spaces, into lines that are no wider than `room` where its words allow.
    pub fn wrap<'t>(
        &self,
        text: &'t str,
        look: Type,
        room: f64,
    ) -> Result<Vec<&'t str>, WriteError> {
        if self.width(text, look)? <= room {
            return Ok(vec![text]);
        }
        let (mut lines, mut start, mut end) = (Vec::new(), 0, 0);
        for word_end in text.match_indices(' ').map(|(at, _)| at).chain([text.len()]) {
            if end > start && self.width(&text[start..word_end], look)? > room {
                lines.push(&text[start..end]);
                start = end + 1;
            }
            end = word_end;
        }
        lines.push(&text[start..]);
        Ok(lines)
    }

    pub fn width(&self, text: &str, look: Type) -> Result<f64, WriteError> {
        Ok(look.size * self.fonts.set(text, look.is_bold)?.width())
    }

    /// One line, with `at` on its baseline.
    pub fn text(
        &mut self,
        text: &str,
        look: Type,
        at: Point,
        align: Align,
    ) -> Result<(), WriteError> {
        self.text_within(text, look, at, align, f64::MAX)
    }

    /// The same, in smaller letters if it would be wider than `room`.
    pub fn text_within(
        &mut self,
        text: &str,
        look: Type,
        at: Point,
        align: Align,
        room: f64,
    ) -> Result<(), WriteError> {
        let letters = self.fonts.set(text, look.is_bold)?;
        let size = look.size.min(room / letters.width());
        let before = match align {
            Align::Left => 0.0,
            Align::Centre => 0.5,
            Align::Right => 1.0,
        };
        let left = Point::new(at.x - before * size * letters.width(), at.y);
        if !letters.clusters.is_empty() {
            self.smallest_type = self.smallest_type.min(size);
            self.marks.push(Mark::Text { letters, look: Type { size, ..look }, left });
        }
        Ok(())
    }
}
