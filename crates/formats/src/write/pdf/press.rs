//! What the printer can do.

use pdf_writer::Content;
use pdf_writer::types::{LineCapStyle, LineJoinStyle};

use crate::draw::{Colour, Pen};

/// With black ink alone, a colour lighter than this is a grey, and any other is solid.
const LIGHT: f64 = 0.55;

#[derive(Clone, Copy)]
pub(crate) struct Press {
    pub has_only_black: bool,
    /// In millimetres. A finer line is thickened.
    pub finest_line: f64,
    /// As a share of black. A paler tint is darkened.
    pub palest_tint: f64,
}

impl Press {
    /// It prints whatever it is given.
    pub const PERFECT: Self = Self { has_only_black: false, finest_line: 0.0, palest_tint: 0.0 };

    /// The colour as it is printed.
    pub(super) fn shade(self, colour: Colour) -> Colour {
        let lightness = colour.lightness();
        // Less one level, so that rounding cannot take it back over.
        let palest = 1.0 - self.palest_tint - 1.0 / 255.0;
        let colour = match self.palest_tint > 0.0 && colour != Colour::WHITE && lightness > palest {
            true => colour.towards(Colour::BLACK, 1.0 - palest / lightness),
            false => colour,
        };
        let grey = if lightness > LIGHT { (255.0 * colour.lightness()).round() as u8 } else { 0 };
        if self.has_only_black { Colour::new(grey, grey, grey) } else { colour }
    }

    /// The width of a line as it is printed, in units of `scale` millimetres.
    pub(super) fn line(self, width: f64, scale: f64) -> f64 {
        width.max(self.finest_line / scale)
    }

    /// Sets the colour of both fills and strokes.
    pub(super) fn dip(self, content: &mut Content, colour: Colour) {
        self.dip_brush(content, colour);
        self.dip_pen(content, colour);
    }

    pub(super) fn dip_brush(self, content: &mut Content, colour: Colour) {
        match self.channels(colour) {
            [grey, ..] if self.has_only_black => content.set_fill_gray(grey),
            [red, green, blue] => content.set_fill_rgb(red, green, blue),
        };
    }

    pub(super) fn dip_pen(self, content: &mut Content, colour: Colour) {
        match self.channels(colour) {
            [grey, ..] if self.has_only_black => content.set_stroke_gray(grey),
            [red, green, blue] => content.set_stroke_rgb(red, green, blue),
        };
    }

    pub(super) fn take_up(self, content: &mut Content, pen: Pen, scale: f64) {
        let (cap, join) = match pen.is_round {
            true => (LineCapStyle::RoundCap, LineJoinStyle::RoundJoin),
            false => (LineCapStyle::ProjectingSquareCap, LineJoinStyle::MiterJoin),
        };
        content.set_line_width(self.line(pen.width, scale) as f32);
        content.set_line_cap(cap).set_line_join(join);
    }

    fn channels(self, colour: Colour) -> [f32; 3] {
        self.shade(colour).rgb().map(|channel| f32::from(channel) / 255.0)
    }
}
