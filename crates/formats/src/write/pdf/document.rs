//! A PDF being put together, a page at a time.

use std::collections::HashMap;
use std::sync::Arc;

use hedgerow_maze::Point;
use pdf_writer::{Content, Filter, Finish, Name, Pdf, Rect, Ref, Str, TextStr};

use super::area::Area;
use super::drawn_font::DrawnFonts;
use super::ink::{self, deflate};
use super::lettering::{Subset, Type};
use super::page::{Mark, Page};
use super::press::Press;
use super::raster::Raster;
use super::sketch::Sketch;
use crate::draw::Frame;
use crate::write::fonts::Letters;

const POINTS_A_MILLIMETRE: f64 = 72.0 / 25.4;

pub(crate) struct Document {
    press: Press,
    pdf: Pdf,
    next_id: Ref,
    page_tree: Ref,
    pages: Vec<Ref>,
    /// Regular, then bold.
    own_fonts: [Subset; 2],
    drawn_fonts: DrawnFonts,
    /// The pictures that are embedded already, by their addresses. Each is held, so that no other
    /// can come to have its address. The keys have all else that changes how one is printed.
    sketches: HashMap<(*const Sketch, u64, bool), (Arc<Sketch>, Ref)>,
    rasters: HashMap<(*const Raster, bool), (Arc<Raster>, Ref)>,
}

/// A page's operators, and the objects that they name.
struct Stream {
    content: Content,
    fonts: Vec<Ref>,
    plates: Vec<Ref>,
}

impl Stream {
    fn show(&mut self, id: Ref) {
        self.content.x_object(Name(name_of(id).as_bytes()));
        if !self.plates.contains(&id) {
            self.plates.push(id);
        }
    }

    /// Until the state is restored.
    fn transform(&mut self, matrix: [f64; 6]) {
        self.content.save_state().transform(matrix.map(|it| it as f32));
    }
}

impl Document {
    pub fn new(press: Press) -> Self {
        let mut next_id = Ref::new(1);
        Self {
            press,
            sketches: HashMap::new(),
            rasters: HashMap::new(),
            pdf: Pdf::new(),
            own_fonts: [false, true].map(|is_bold| Subset::new(is_bold, next_id.bump())),
            drawn_fonts: DrawnFonts::default(),
            page_tree: next_id.bump(),
            next_id,
            pages: Vec::new(),
        }
    }

    pub fn add(&mut self, Page { sheet, marks, .. }: Page) {
        let mut stream = Stream { content: Content::new(), fonts: Vec::new(), plates: Vec::new() };
        let unit = POINTS_A_MILLIMETRE as f32;
        stream.content.transform([unit, 0.0, 0.0, -unit, 0.0, points(sheet.height)]);
        for mark in marks {
            self.make(mark, &mut stream);
        }
        let [id, contents] = [(); 2].map(|()| self.next_id.bump());
        self.pages.push(id);
        self.pdf.stream(contents, &deflate(&stream.content.finish())).filter(Filter::FlateDecode);

        let mut page = self.pdf.page(id);
        page.parent(self.page_tree).contents(contents);
        page.media_box(Rect::new(0.0, 0.0, points(sheet.width), points(sheet.height)));
        let mut resources = page.resources();
        let [fonts, plates] = [stream.fonts, stream.plates]
            .map(|ids| Vec::from_iter(ids.into_iter().map(|id| (name_of(id), id))));
        resources.fonts().pairs(fonts.iter().map(|(name, id)| (Name(name.as_bytes()), *id)));
        resources.x_objects().pairs(plates.iter().map(|(name, id)| (Name(name.as_bytes()), *id)));
    }

    pub fn finish(mut self, title: Option<&str>) -> Vec<u8> {
        for font in self.own_fonts.iter().filter(|font| font.is_used()) {
            font.embed(&mut self.pdf, &mut self.next_id);
        }
        self.drawn_fonts.embed(&mut self.pdf, &mut self.next_id);
        self.pdf.pages(self.page_tree).count(self.pages.len() as i32).kids(self.pages);
        self.pdf.catalog(self.next_id.bump()).pages(self.page_tree);
        let mut info = self.pdf.document_info(self.next_id.bump());
        info.creator(TextStr("Hedgerow"));
        if let Some(title) = title {
            info.title(TextStr(title));
        }
        info.finish();
        self.pdf.finish()
    }

    fn make(&mut self, mark: Mark, stream: &mut Stream) {
        match mark {
            Mark::Text { letters, look, left } => return self.write(&letters, look, left, stream),
            Mark::Shapes(layer) => {
                self.press.dip(&mut stream.content, layer.colour);
                layer.pen.inspect(|&pen| self.press.take_up(&mut stream.content, pen, 1.0));
                return ink::paint(&mut stream.content, &layer);
            }
            Mark::InBlack(marks) => {
                let was = std::mem::replace(&mut self.press.has_only_black, true);
                marks.into_iter().for_each(|mark| self.make(mark, stream));
                return self.press.has_only_black = was;
            }
            Mark::Figure { figure, origin: Point { x, y }, scale } => {
                stream.transform([scale, 0.0, 0.0, scale, x, y]);
                let Frame { left, top, width, height, .. } = figure.frame;
                for plate in figure.plates {
                    self.press.dip(&mut stream.content, plate.colour);
                    plate.pen.inspect(|&pen| self.press.take_up(&mut stream.content, pen, scale));
                    stream.show(self.add_form(&plate.deflated, Area { left, top, width, height }));
                }
            }
            Mark::Sketch { sketch, origin: Point { x, y }, scale } => {
                stream.transform([scale, 0.0, 0.0, scale, x, y]);
                stream.show(self.add_sketch(sketch, scale));
            }
            Mark::Raster(raster, area) => {
                stream.transform([area.width, 0.0, 0.0, -area.height, area.left, area.bottom()]);
                stream.show(self.add_raster(raster));
            }
            Mark::Clipped(clip, marks) => {
                ink::follow(stream.content.save_state(), &clip);
                stream.content.clip_even_odd().end_path();
                marks.into_iter().for_each(|mark| self.make(mark, stream));
            }
            Mark::Turned(Point { x, y }, degrees, marks) => {
                let (sin, cos) = degrees.to_radians().sin_cos();
                stream.transform([
                    cos,
                    sin,
                    -sin,
                    cos,
                    x - x * cos + y * sin,
                    y - x * sin - y * cos,
                ]);
                marks.into_iter().for_each(|mark| self.make(mark, stream));
            }
        }
        stream.content.restore_state();
    }

    fn add_form(&mut self, deflated: &[u8], bounds: Area) -> Ref {
        let id = self.next_id.bump();
        let [left, top, right, bottom] =
            [bounds.left, bounds.top, bounds.right(), bounds.bottom()].map(|it| it as f32);
        let mut form = self.pdf.form_xobject(id, deflated);
        form.bbox(Rect::new(left, top, right, bottom)).filter(Filter::FlateDecode);
        id
    }

    fn add_sketch(&mut self, sketch: Arc<Sketch>, scale: f64) -> Ref {
        let mut lines = sketch.pieces.iter().filter_map(|piece| piece.line);
        let is_thickened = lines.any(|(_, width)| self.press.line(width, scale) > width);
        let key = (
            Arc::as_ptr(&sketch),
            if is_thickened { scale.to_bits() } else { 0 },
            self.press.has_only_black,
        );
        if let Some(&(_, id)) = self.sketches.get(&key) {
            return id;
        }
        let bounds = sketch.bounds();
        let bounds = bounds.inset(-0.1 * bounds.width.max(bounds.height));
        let id = self.add_form(&deflate(&sketch.operators(self.press, scale)), bounds);
        self.sketches.insert(key, (sketch, id));
        id
    }

    fn add_raster(&mut self, raster: Arc<Raster>) -> Ref {
        let key = (Arc::as_ptr(&raster), self.press.has_only_black);
        if let Some(&(_, id)) = self.rasters.get(&key) {
            return id;
        }
        let (id, samples) = (self.next_id.bump(), deflate(&raster.samples(self.press)));
        let mut image = self.pdf.image_xobject(id, &samples);
        image.width(raster.width as i32).height(raster.height as i32).bits_per_component(8);
        image.filter(Filter::FlateDecode);
        match self.press.has_only_black {
            true => image.color_space().device_gray(),
            false => image.color_space().device_rgb(),
        }
        self.rasters.insert(key, (raster, id));
        id
    }

    fn write(&mut self, letters: &Letters, look: Type, left: Point, stream: &mut Stream) {
        let own_font = &mut self.own_fonts[usize::from(look.is_bold)];
        let mut runs: Vec<(Ref, Vec<u8>)> = Vec::new();
        for cluster in &letters.clusters {
            let (font, code) = match cluster.ink.own_glyph {
                Some(glyph) => (own_font.id, own_font.encode(glyph, &cluster.text)),
                None => self.drawn_fonts.encode(cluster, &mut self.next_id),
            };
            match runs.last_mut() {
                Some((last, codes)) if *last == font => codes.extend(code),
                _ => runs.push((font, code)),
            }
        }
        let content = &mut stream.content;
        self.press.dip(content, look.colour);
        content.begin_text().set_text_matrix([1.0, 0.0, 0.0, -1.0, left.x as f32, left.y as f32]);
        for (font, codes) in runs {
            content.set_font(Name(name_of(font).as_bytes()), look.size as f32).show(Str(&codes));
            if !stream.fonts.contains(&font) {
                stream.fonts.push(font);
            }
        }
        content.end_text();
    }
}

fn name_of(id: Ref) -> String {
    format!("R{}", id.get())
}

fn points(millimetres: f64) -> f32 {
    (millimetres * POINTS_A_MILLIMETRE) as f32
}
