//! Borrowed letters in a PDF. They are embedded as the shapes of Type 3 fonts, a glyph to a
//! cluster, so any kind of font can lend them and the text can still be searched.

use pdf_writer::types::UnicodeCmap;
use pdf_writer::{Content, Filter, Finish, Name, Pdf, Rect, Ref};

use super::ink::deflate;
use super::lettering::{IDENTITY, UNITS_AN_EM};
use super::sketch::follow;
use crate::write::fonts::{Cluster, Curve, Ink};

const GLYPHS_A_FONT: usize = 256;

#[derive(Default)]
pub(super) struct DrawnFonts {
    ids: Vec<Ref>,
    glyphs: Vec<Cluster>,
}

impl DrawnFonts {
    /// A font that has the cluster, and its code there.
    pub fn encode(&mut self, cluster: &Cluster, next_id: &mut Ref) -> (Ref, Vec<u8>) {
        let index = self.glyphs.iter().position(|glyph| glyph == cluster).unwrap_or_else(|| {
            if self.glyphs.len().is_multiple_of(GLYPHS_A_FONT) {
                self.glyphs.push(yardstick());
            }
            self.glyphs.push(cluster.clone());
            self.glyphs.len() - 1
        });
        self.ids.resize_with(self.glyphs.len().div_ceil(GLYPHS_A_FONT), || next_id.bump());
        (self.ids[index / GLYPHS_A_FONT], vec![(index % GLYPHS_A_FONT) as u8])
    }

    pub fn embed(&self, pdf: &mut Pdf, next_id: &mut Ref) {
        for (&id, glyphs) in self.ids.iter().zip(self.glyphs.chunks(GLYPHS_A_FONT)) {
            embed_one(id, glyphs, pdf, next_id);
        }
    }
}

/// Each font's first glyph is blank and is called "m". Poppler guesses the size of a Type 3 font from
/// the width of that, and would otherwise not find borrowed letters on the same line as ours.
fn yardstick() -> Cluster {
    Cluster { text: " ".into(), advance: 0.6, ink: Ink::default() }
}

fn embed_one(id: Ref, glyphs: &[Cluster], pdf: &mut Pdf, next_id: &mut Ref) {
    let (to_unicode, mut map) = (next_id.bump(), UnicodeCmap::<u8>::new(Name(b"Custom"), IDENTITY));
    let mut drawings = Vec::new();
    for (code, glyph) in (0..=u8::MAX).zip(glyphs) {
        let drawing = next_id.bump();
        pdf.stream(drawing, &deflate(&draw(glyph))).filter(Filter::FlateDecode);
        map.pair_with_multiple(code, glyph.text.chars());
        drawings.push((if code == 0 { "m".into() } else { format!("g{code}") }, drawing));
    }
    pdf.cmap(to_unicode, &map.finish());

    let names = || drawings.iter().map(|(name, _)| Name(name.as_bytes()));
    let [left, bottom, right, top] = bounds(glyphs);
    let mut font = pdf.type3_font(id);
    font.bbox(Rect::new(left, bottom, right, top))
        .matrix([1.0 / UNITS_AN_EM, 0.0, 0.0, 1.0 / UNITS_AN_EM, 0.0, 0.0])
        .first_char(0)
        .last_char((glyphs.len() - 1) as u8)
        .widths(glyphs.iter().map(advance))
        .to_unicode(to_unicode);
    font.encoding_custom().differences().consecutive(0, names());
    font.char_procs().pairs(names().zip(drawings.iter().map(|&(_, drawing)| drawing)));
    font.finish();
}

fn draw(glyph: &Cluster) -> Vec<u8> {
    let mut content = Content::new();
    let [left, bottom, right, top] = bounds(std::slice::from_ref(glyph));
    content.start_shape_glyph(advance(glyph), left, bottom, right, top);
    curves(glyph).for_each(|curve| follow(&mut content, curve));
    if !glyph.ink.curves.is_empty() {
        content.fill_nonzero();
    }
    content.finish().to_vec()
}

fn curves(glyph: &Cluster) -> impl Iterator<Item = Curve> {
    let in_units = |point: [f32; 2]| point.map(|ems| (ems * UNITS_AN_EM).round());
    glyph.ink.curves.iter().map(move |curve| curve.moved(in_units))
}

fn advance(glyph: &Cluster) -> f32 {
    glyph.advance as f32 * UNITS_AN_EM
}

/// Left, bottom, right and top.
fn bounds(glyphs: &[Cluster]) -> [f32; 4] {
    let points = glyphs.iter().flat_map(curves).flat_map(|curve| match curve {
        Curve::Move(point) | Curve::Line(point) => [point; 3],
        Curve::Cubic(points) => points,
        Curve::Close => [[0.0; 2]; 3],
    });
    points.fold([0.0; 4], |[left, bottom, right, top], [x, y]| {
        [x.min(left), y.min(bottom), x.max(right), y.max(top)]
    })
}
