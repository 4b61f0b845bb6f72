//! A finished picture, for a canvas, a page or a printer.

use std::fmt::{self, Write};

/// Every figure stands at the bottom of a square with this side.
pub const SIDE: f32 = 100.0;

/// As `0xrrggbb`. Nothing is translucent, so that a drawing prints as it shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(pub u32);

/// Its ends and corners are round.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Line {
    pub colour: Colour,
    pub width: f32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Piece {
    /// SVG path data.
    pub path: String,
    /// As SVG's `matrix`. It scales the line too.
    pub place: [f32; 6],
    pub fill: Option<Colour>,
    pub line: Option<Line>,
    pub(crate) role: Role,
}

/// What becomes of a piece in line art.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    /// Ink stays black, and any other colour becomes paper.
    Form,
    /// It gains a thin line.
    Marking,
    /// It is left out.
    Shading,
}

/// Pieces, from the back to the front.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Drawing {
    pub pieces: Vec<Piece>,
}

impl Colour {
    pub const BLACK: Self = Self(0);
    pub const WHITE: Self = Self(0xff_ffff);
    pub(crate) const INK: Self = Self(0x3b_2417);

    pub const fn rgb(self) -> [u8; 3] {
        [(self.0 >> 16) as u8, (self.0 >> 8) as u8, self.0 as u8]
    }

    /// The colour that lies a share of the way to another.
    pub fn towards(self, other: Self, share: f32) -> Self {
        let channels = self.rgb().into_iter().zip(other.rgb());
        Self(channels.fold(0, |mixed, (from, to)| {
            mixed << 8 | (f32::from(from) + (f32::from(to) - f32::from(from)) * share) as u32
        }))
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{:06x}", self.0)
    }
}

impl Drawing {
    /// Black lines on white, to be coloured in.
    pub fn in_outline(mut self) -> Self {
        let printed = |colour| if colour == Colour::INK { Colour::BLACK } else { Colour::WHITE };
        self.pieces.retain(|piece| piece.role != Role::Shading);
        for piece in &mut self.pieces {
            piece.fill = piece.fill.map(printed);
            piece.line = match piece.role {
                Role::Marking => Some(Line { colour: Colour::BLACK, width: 1.3 }),
                _ => piece.line.map(|line| Line { colour: printed(line.colour), ..line }),
            };
        }
        self
    }

    /// An `svg` element, which fills whatever box it is given.
    pub fn svg(&self) -> String {
        let mut svg = String::from(concat!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" "#,
            r#"stroke-linecap="round" stroke-linejoin="round">"#
        ));
        for Piece { path, place: [a, b, c, d, e, f], fill, line, .. } in &self.pieces {
            let fill = fill.map_or("none".into(), |fill| fill.to_string());
            let _ = write!(svg, r#"<path d="{path}" fill="{fill}""#);
            if let Some(Line { colour, width }) = line {
                let _ = write!(svg, r#" stroke="{colour}" stroke-width="{width}""#);
            }
            let _ = write!(svg, r#" transform="matrix({a} {b} {c} {d} {e} {f})"/>"#);
        }
        svg + "</svg>"
    }
}
