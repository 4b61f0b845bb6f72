//! Shaping a run of text in one font.

use std::collections::hash_map::{Entry, HashMap};
use std::ops::Range;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use harfrust::font::glyph::outline::{DrawMemory, DrawOptions, PathElement};
use harfrust::{Buffer, BufferFlags, Direction, Font, GlyphId, Script, ShapeOptions, ShaperFont};

use super::letters::{Cluster, Curve, Ink, Letters, as_seen, is_right_to_left};

const REGULAR: &[u8] = include_bytes!("../../../assets/DejaVuSans.ttf");
const BOLD: &[u8] = include_bytes!("../../../assets/DejaVuSans-Bold.ttf");

pub(crate) struct Face {
    pub font: Font,
    is_built_in: bool,
    /// The glyphs traced so far, since a book sets the same few letters on every page.
    traced: Mutex<HashMap<u32, Arc<[Curve]>>>,
}

/// What a font made of some of a run's characters.
pub(super) struct Shaped {
    pub bytes: Range<usize>,
    /// None if it lacks one of them.
    pub cluster: Option<Cluster>,
}

impl Face {
    pub fn built_in(is_bold: bool) -> &'static Self {
        static FACES: LazyLock<[Face; 2]> = LazyLock::new(|| {
            [false, true].map(|is_bold| Face {
                font: Font::new(Face::built_in_file(is_bold), 0).expect("our fonts are sound"),
                is_built_in: true,
                traced: Mutex::default(),
            })
        });
        &FACES[usize::from(is_bold)]
    }

    pub fn built_in_file(is_bold: bool) -> &'static [u8] {
        if is_bold { BOLD } else { REGULAR }
    }

    pub fn ems(&self, font_units: impl Into<f64>) -> f64 {
        font_units.into() / f64::from(self.font.units_per_em())
    }

    /// From left to right.
    pub(super) fn shape(&self, run: &str, is_right_to_left: bool) -> Vec<Shaped> {
        let mut buffer = Buffer::new();
        buffer.push_str(run);
        buffer.set_flags(BufferFlags::REMOVE_DEFAULT_IGNORABLES);
        // A script that the font lacks must not decide how the rest is shaped.
        buffer.set_script(self.is_built_in.then_some(Script::COMMON));
        buffer.set_direction(match is_right_to_left {
            true => Direction::RightToLeft,
            false => Direction::LeftToRight,
        });
        buffer.guess_segment_properties();
        if harfrust::shape(&ShaperFont::new(&self.font), &mut buffer, ShapeOptions::new()).is_err()
        {
            return vec![Shaped { bytes: 0..run.len(), cluster: None }];
        }
        let glyphs = Vec::from_iter(buffer.glyph_infos().iter().zip(buffer.glyph_positions()));
        let starts = Vec::from_iter(glyphs.iter().map(|(glyph, _)| glyph.cluster as usize));
        let shaped = |glyphs: &[Placed]| {
            let start = glyphs[0].0.cluster as usize;
            let end = starts.iter().copied().filter(|&other| other > start).min();
            let bytes = start..end.unwrap_or(run.len());
            let text = as_seen(&run[bytes.clone()], is_right_to_left);
            Shaped { bytes, cluster: self.cluster(text, glyphs) }
        };
        glyphs.chunk_by(|(a, _), (b, _)| a.cluster == b.cluster).map(shaped).collect()
    }

    fn cluster(&self, text: String, glyphs: &[Placed]) -> Option<Cluster> {
        let curves = match glyphs {
            [(glyph, place)] if (place.x_offset, place.y_offset) == (0, 0) => {
                let mut traced = self.traced.lock().unwrap_or_else(PoisonError::into_inner);
                match traced.entry(glyph.glyph_id) {
                    Entry::Occupied(known) => known.get().clone(),
                    Entry::Vacant(new) => new.insert(self.trace(glyphs)?).clone(),
                }
            }
            _ => self.trace(glyphs)?,
        };
        let own_glyph = match glyphs {
            [(glyph, _)] if self.is_built_in => u16::try_from(glyph.glyph_id).ok(),
            _ => None,
        };
        let advance = self.ems(glyphs.iter().map(|(_, it)| f64::from(it.x_advance)).sum::<f64>());
        Some(Cluster { text, advance, ink: Ink { curves, own_glyph } })
    }

    /// In ems.
    fn trace(&self, glyphs: &[Placed]) -> Option<Arc<[Curve]>> {
        let (mut curves, mut pen) = (Vec::new(), 0.0);
        for (glyph, place) in glyphs {
            let (left, up) = (pen + f64::from(place.x_offset), f64::from(place.y_offset));
            let placed = |[x, y]: [f32; 2]| {
                [left + f64::from(x), up + f64::from(y)].map(|it| self.ems(it) as f32)
            };
            curves.extend(self.curves(glyph.glyph_id)?.into_iter().map(|it| it.moved(placed)));
            pen += f64::from(place.x_advance);
        }
        Some(curves.into())
    }

    /// In font units. Glyph 0 stands for a character that is missing.
    fn curves(&self, glyph: u32) -> Option<Vec<Curve>> {
        let outline = self.font.outline_glyphs().get(GlyphId::new(glyph)).filter(|_| glyph != 0)?;
        let mut elements = Vec::new();
        outline.draw(&DrawOptions::new(), DrawMemory::Scratch, &mut elements).ok()?;
        let mut pen = [0.0; 2];
        let curve = |element| {
            let (curve, end) = match element {
                PathElement::MoveTo { x, y } => (Curve::Move([x, y]), [x, y]),
                PathElement::LineTo { x, y } => (Curve::Line([x, y]), [x, y]),
                PathElement::QuadTo { cx0, cy0, x, y } => {
                    let control = |[x, y]: [f32; 2]| [(x + 2.0 * cx0) / 3.0, (y + 2.0 * cy0) / 3.0];
                    (Curve::Cubic([control(pen), control([x, y]), [x, y]]), [x, y])
                }
                PathElement::CurveTo { cx0, cy0, cx1, cy1, x, y } => {
                    (Curve::Cubic([[cx0, cy0], [cx1, cy1], [x, y]]), [x, y])
                }
                PathElement::Close => (Curve::Close, pen),
            };
            pen = end;
            curve
        };
        Some(elements.into_iter().map(curve).collect())
    }
}

type Placed<'a> = (&'a harfrust::GlyphInfo, &'a harfrust::GlyphPosition);

/// A TrueType or OpenType font to borrow letters from.
pub struct FontFile {
    regular: Face,
    /// The same, unless it is a variable font.
    bold: Face,
}

impl FontFile {
    /// The font at this index of the file, if there is one with outlines.
    pub fn new(bytes: Vec<u8>, index: u32) -> Option<Self> {
        let font = Font::new(bytes, index)?;
        (!font.outline_glyphs().is_empty()).then(|| Self::in_weights(&font, [400.0, 700.0]))
    }

    /// The round one of picture books and covers.
    #[cfg(feature = "pdf")]
    pub(crate) fn storybook() -> Arc<Self> {
        static FONT: LazyLock<Arc<FontFile>> = LazyLock::new(|| {
            let font = Font::new(&include_bytes!("../../../assets/Fredoka.ttf")[..], 0);
            Arc::new(FontFile::in_weights(&font.expect("our fonts are sound"), [440.0, 600.0]))
        });
        Arc::clone(&FONT)
    }

    fn in_weights(font: &Font, weights: [f32; 2]) -> Self {
        let [regular, bold] = weights.map(|weight| Face {
            font: font.instance_builder().variations([("wght", weight)]).build(),
            is_built_in: false,
            traced: Mutex::default(),
        });
        Self { regular, bold }
    }

    /// A word in one script, if the font has all its letters.
    pub fn set(&self, word: &str, is_bold: bool) -> Option<Letters> {
        self.set_run(word, is_right_to_left(word), is_bold)
    }

    pub(super) fn set_run(
        &self,
        run: &str,
        is_right_to_left: bool,
        is_bold: bool,
    ) -> Option<Letters> {
        let face = if is_bold { &self.bold } else { &self.regular };
        let shaped = face.shape(run, is_right_to_left);
        let clusters: Vec<_> = shaped.into_iter().map(|it| it.cluster).collect::<Option<_>>()?;
        // A font of coloured emoji has glyphs, but no outlines in them.
        clusters.iter().any(|it| !it.ink.curves.is_empty()).then_some(Letters { clusters })
    }
}
