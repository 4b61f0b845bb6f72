//! Text in a PDF: the fonts are embedded with only the glyphs used, and can be searched.

use std::collections::BTreeMap;

use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Filter, Name, Pdf, Rect, Ref, Str};
use subsetter::GlyphRemapper;
use ttf_parser::GlyphId;

use super::ink::deflate;
use crate::WriteError;
use crate::draw::Colour;
use crate::write::font::Font;

const IDENTITY: SystemInfo =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

/// How a piece of text looks.
#[derive(Clone, Copy)]
pub(crate) struct Type {
    pub is_bold: bool,
    /// The em, in millimetres.
    pub size: f64,
    pub colour: Colour,
}

impl Type {
    pub const fn regular(size: f64) -> Self {
        Self { is_bold: false, size, colour: Colour::BLACK }
    }

    pub const fn bold(size: f64) -> Self {
        Self { is_bold: true, ..Self::regular(size) }
    }

    pub const fn coloured(self, colour: Colour) -> Self {
        Self { colour, ..self }
    }
}

/// Which part of a line of text lies at the point given.
#[derive(Clone, Copy)]
pub(crate) enum Align {
    Left,
    Centre,
    Right,
}

/// A font, and the glyphs of it that a document has used so far.
pub(super) struct Subset {
    pub font: Font,
    pub name: &'static str,
    pub id: Ref,
    remapper: GlyphRemapper,
    characters: BTreeMap<u16, char>,
}

impl Subset {
    pub fn new(font: Font, name: &'static str, id: Ref) -> Self {
        Self { font, name, id, remapper: GlyphRemapper::new(), characters: BTreeMap::new() }
    }

    pub fn is_used(&self) -> bool {
        !self.characters.is_empty()
    }

    pub fn encode(&mut self, text: &str) -> Result<Vec<u8>, WriteError> {
        let mut bytes = Vec::new();
        for character in text.chars() {
            let code = self.remapper.remap(self.font.glyph(character)?.0);
            self.characters.entry(code).or_insert(character);
            bytes.extend(code.to_be_bytes());
        }
        Ok(bytes)
    }

    pub fn embed(&self, pdf: &mut Pdf, next_id: &mut Ref) {
        let [glyphs, descriptor, file, to_unicode] = [(); 4].map(|()| next_id.bump());
        let data = subsetter::subset(self.font.face.raw_face().data, 0, &self.remapper)
            .expect("the embedded fonts are sound");
        // A subset's name starts with six capitals that tell it from other subsets of the font.
        let hash = crc32fast::hash(&data);
        let tag = (0..6).map(|place| char::from(b'A' + (hash >> (4 * place) & 15) as u8));
        let name = format!("{}+{}", String::from_iter(tag), self.name);
        let name = Name(name.as_bytes());

        pdf.type0_font(self.id)
            .base_font(name)
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(glyphs)
            .to_unicode(to_unicode);
        let width = |glyph| (1000.0 * self.font.advance(GlyphId(glyph))) as f32;
        pdf.cid_font(glyphs)
            .subtype(CidFontType::Type2)
            .base_font(name)
            .system_info(IDENTITY)
            .font_descriptor(descriptor)
            .cid_to_gid_map_predefined(Name(b"Identity"))
            .widths()
            .consecutive(0, self.remapper.remapped_gids().map(width));
        self.describe(pdf, descriptor, name, file);
        pdf.stream(file, &deflate(&data))
            .filter(Filter::FlateDecode)
            .pair(Name(b"Length1"), data.len() as i32);

        let mut map = UnicodeCmap::new(Name(b"Custom"), IDENTITY);
        self.characters.iter().for_each(|(&code, &character)| map.pair(code, character));
        pdf.cmap(to_unicode, &map.finish());
    }

    fn describe(&self, pdf: &mut Pdf, id: Ref, name: Name, file: Ref) {
        let (face, bounds) = (&self.font.face, self.font.face.global_bounding_box());
        let scaled = |units: i16| (1000.0 * self.font.ems(units)) as f32;
        let [left, bottom, right, top] =
            [bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max].map(scaled);
        pdf.font_descriptor(id)
            .name(name)
            .flags(FontFlags::SYMBOLIC)
            .bbox(Rect::new(left, bottom, right, top))
            .italic_angle(0.0)
            .ascent(scaled(face.ascender()))
            .descent(scaled(face.descender()))
            .cap_height(scaled(face.capital_height().unwrap_or(face.ascender())))
            .stem_v(f32::from(face.weight().to_number()) / 4.0)
            .font_file2(file);
    }
}
