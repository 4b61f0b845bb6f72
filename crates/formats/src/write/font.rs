//! The embedded fonts.

use ttf_parser::{Face, GlyphId};

use super::WriteError;

pub(super) struct Font {
    pub face: Face<'static>,
}

impl Font {
    #[cfg(feature = "pdf")]
    pub fn regular() -> Self {
        Self::parse(include_bytes!("../../assets/DejaVuSans.ttf"))
    }

    pub fn bold() -> Self {
        Self::parse(include_bytes!("../../assets/DejaVuSans-Bold.ttf"))
    }

    fn parse(data: &'static [u8]) -> Self {
        Self { face: Face::parse(data, 0).expect("the embedded fonts are sound") }
    }

    pub fn glyph(&self, character: char) -> Result<GlyphId, WriteError> {
        self.face.glyph_index(character).ok_or(WriteError::MissingGlyph(character))
    }

    /// How far a glyph moves the pen, in ems.
    pub fn advance(&self, glyph: GlyphId) -> f64 {
        self.ems(self.face.glyph_hor_advance(glyph).unwrap_or(0))
    }

    /// The width of a line, in ems.
    pub fn width(&self, text: &str) -> Result<f64, WriteError> {
        text.chars().map(|character| Ok(self.advance(self.glyph(character)?))).sum()
    }

    pub fn ems(&self, font_units: impl Into<f64>) -> f64 {
        font_units.into() / f64::from(self.face.units_per_em())
    }
}
