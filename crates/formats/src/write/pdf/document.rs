//! A PDF being put together, a page at a time.

use hedgerow_maze::Point;
use pdf_writer::{Content, Filter, Finish, Name, Pdf, Rect, Ref, Str, TextStr};

use super::area::Area;
use super::ink::{self, Inks, deflate};
use super::lettering::{Align, Subset, Type};
use crate::WriteError;
use crate::draw::{Colour, Frame, Layer};
use crate::write::font::Font;

const POINTS_A_MILLIMETRE: f64 = 72.0 / 25.4;

/// A drawing, ready to be shown on any page, at any size and in any inks.
#[derive(Clone)]
pub(crate) struct Figure {
    plates: Vec<Plate>,
    pub frame: Frame,
}

/// One layer's shapes, which take their colour from the page.
#[derive(Clone)]
struct Plate {
    deflated: Vec<u8>,
    colour: Colour,
}

impl Figure {
    pub fn new(layers: &[Layer], frame: Frame) -> Self {
        let plate = |layer: &Layer| {
            let mut content = Content::new();
            ink::paint(&mut content, layer);
            Plate { deflated: deflate(&content.finish()), colour: layer.colour }
        };
        Self { plates: layers.iter().map(plate).collect(), frame }
    }
}

pub(crate) struct Document {
    inks: Inks,
    pdf: Pdf,
    next_id: Ref,
    page_tree: Ref,
    pages: Vec<Ref>,
    /// Regular, then bold.
    fonts: [Subset; 2],
}

impl Document {
    pub fn new(inks: Inks) -> Self {
        let mut next_id = Ref::new(1);
        let fonts = [(Font::regular(), "DejaVuSans"), (Font::bold(), "DejaVuSans-Bold")]
            .map(|(font, name)| Subset::new(font, name, next_id.bump()));
        Self { inks, pdf: Pdf::new(), page_tree: next_id.bump(), next_id, pages: Vec::new(), fonts }
    }

    fn add_plate(&mut self, plate: &Plate, frame: Frame) -> Ref {
        let id = self.next_id.bump();
        let [left, top, right, bottom] =
            [frame.left, frame.top, frame.left + frame.width, frame.top + frame.height];
        let mut form = self.pdf.form_xobject(id, &plate.deflated);
        form.bbox(Rect::new(left as f32, top as f32, right as f32, bottom as f32));
        form.filter(Filter::FlateDecode);
        id
    }

    pub fn page_count(&self) -> usize {
        self.pages.len()
    }

    pub fn page(&mut self, sheet: Area) -> Page<'_> {
        let (unit, top) = (POINTS_A_MILLIMETRE as f32, points(sheet.height));
        let mut content = Content::new();
        content.transform([unit, 0.0, 0.0, -unit, 0.0, top]);
        Page { document: self, sheet, content, figures: Vec::new() }
    }

    pub fn finish(mut self, title: Option<&str>) -> Vec<u8> {
        for font in self.fonts.iter().filter(|font| font.is_used()) {
            font.embed(&mut self.pdf, &mut self.next_id);
        }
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
}

/// It joins its document when it is [finished](Self::finish).
pub(crate) struct Page<'a> {
    document: &'a mut Document,
    sheet: Area,
    content: Content,
    figures: Vec<Ref>,
}

impl Page<'_> {
    pub fn paint(&mut self, layer: &Layer) {
        self.dip(layer.colour);
        ink::paint(&mut self.content, layer);
    }

    pub fn fill(&mut self, area: Area, colour: Colour) {
        self.fill_all([area], colour);
    }

    /// As one shape, so that no seam shows between areas that touch.
    pub fn fill_all(&mut self, areas: impl IntoIterator<Item = Area>, colour: Colour) {
        self.dip(colour);
        for Area { left, top, width, height } in areas {
            self.content.rect(left as f32, top as f32, width as f32, height as f32);
        }
        self.content.fill_nonzero();
    }

    /// Shows a figure with its middle at a point, and cells `scale` millimetres wide.
    pub fn place(&mut self, figure: &Figure, middle: Point, scale: f64) {
        let Frame { left, top, width, height, .. } = figure.frame;
        let x = middle.x - scale * (left + width / 2.0);
        let y = middle.y - scale * (top + height / 2.0);
        self.content.save_state().transform([scale, 0.0, 0.0, scale, x, y].map(|it| it as f32));
        for plate in &figure.plates {
            let id = self.document.add_plate(plate, figure.frame);
            self.dip(plate.colour);
            self.content.x_object(Name(figure_name(id).as_bytes()));
            self.figures.push(id);
        }
        self.content.restore_state();
    }

    pub fn width(&self, text: &str, letters: Type) -> Result<f64, WriteError> {
        Ok(letters.size * self.document.fonts[usize::from(letters.is_bold)].font.width(text)?)
    }

    /// One line, with `at` on its baseline.
    pub fn text(
        &mut self,
        text: &str,
        letters: Type,
        at: Point,
        align: Align,
    ) -> Result<(), WriteError> {
        if text.is_empty() {
            return Ok(());
        }
        let left = match align {
            Align::Left => at.x,
            Align::Centre => at.x - self.width(text, letters)? / 2.0,
            Align::Right => at.x - self.width(text, letters)?,
        };
        self.dip(letters.colour);
        let font = &mut self.document.fonts[usize::from(letters.is_bold)];
        self.content
            .begin_text()
            .set_font(Name(font.name.as_bytes()), letters.size as f32)
            .set_text_matrix([1.0, 0.0, 0.0, -1.0, left as f32, at.y as f32])
            .show(Str(&font.encode(text)?))
            .end_text();
        Ok(())
    }

    /// The same, in smaller letters if it would be wider than `room`.
    pub fn text_within(
        &mut self,
        text: &str,
        letters: Type,
        at: Point,
        align: Align,
        room: f64,
    ) -> Result<(), WriteError> {
        let size = letters.size * (room / self.width(text, letters)?).min(1.0);
        self.text(text, Type { size, ..letters }, at, align)
    }

    pub fn finish(self) {
        let Self { document, sheet, content, figures } = self;
        let [id, contents] = [(); 2].map(|()| document.next_id.bump());
        document.pages.push(id);
        document.pdf.stream(contents, &deflate(&content.finish())).filter(Filter::FlateDecode);

        let mut page = document.pdf.page(id);
        page.parent(document.page_tree).contents(contents);
        page.media_box(Rect::new(0.0, 0.0, points(sheet.width), points(sheet.height)));
        let mut resources = page.resources();
        let used = document.fonts.iter().filter(|font| font.is_used());
        resources.fonts().pairs(used.map(|font| (Name(font.name.as_bytes()), font.id)));
        let mut objects = resources.x_objects();
        for figure in figures {
            objects.pair(Name(figure_name(figure).as_bytes()), figure);
        }
    }

    fn dip(&mut self, colour: Colour) {
        self.document.inks.dip(&mut self.content, colour);
    }
}

fn figure_name(id: Ref) -> String {
    format!("Figure{}", id.get())
}

fn points(millimetres: f64) -> f32 {
    (millimetres * POINTS_A_MILLIMETRE) as f32
}
