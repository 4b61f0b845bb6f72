//! A PDF being put together, a page at a time.

use hedgerow_maze::Point;
use pdf_writer::{Content, Filter, Finish, Name, Pdf, Rect, Ref, Str, TextStr};

use super::area::Area;
use super::ink::{self, deflate};
use super::lettering::{Align, Subset, Type};
use crate::WriteError;
use crate::draw::{Colour, Frame, Layer};
use crate::write::font::Font;

const POINTS_A_MILLIMETRE: f64 = 72.0 / 25.4;

/// A drawing, ready to be stored once and shown on any page at any size.
#[derive(Clone)]
pub(crate) struct Figure {
    deflated: Vec<u8>,
    pub frame: Frame,
}

impl Figure {
    pub fn new(layers: &[Layer], frame: Frame) -> Self {
        let mut content = Content::new();
        layers.iter().for_each(|layer| ink::paint(&mut content, layer));
        Self { deflated: deflate(&content.finish()), frame }
    }
}

/// A figure that a document holds.
#[derive(Clone, Copy)]
pub(crate) struct Stored {
    id: Ref,
    frame: Frame,
}

pub(crate) struct Document {
    pdf: Pdf,
    next_id: Ref,
    page_tree: Ref,
    pages: Vec<Ref>,
    /// Regular, then bold.
    fonts: [Subset; 2],
}

impl Document {
    pub fn new() -> Self {
        let mut next_id = Ref::new(1);
        let fonts = [(Font::regular(), "DejaVuSans"), (Font::bold(), "DejaVuSans-Bold")]
            .map(|(font, name)| Subset::new(font, name, next_id.bump()));
        Self { pdf: Pdf::new(), page_tree: next_id.bump(), next_id, pages: Vec::new(), fonts }
    }

    pub fn add_figure(&mut self, figure: &Figure) -> Stored {
        let (id, frame) = (self.next_id.bump(), figure.frame);
        let [left, top, right, bottom] =
            [frame.left, frame.top, frame.left + frame.width, frame.top + frame.height];
        let mut form = self.pdf.form_xobject(id, &figure.deflated);
        form.bbox(Rect::new(left as f32, top as f32, right as f32, bottom as f32));
        form.filter(Filter::FlateDecode);
        Stored { id, frame }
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
        ink::paint(&mut self.content, layer);
    }

    pub fn fill(&mut self, area: Area, colour: Colour) {
        self.fill_all([area], colour);
    }

    /// As one shape, so that no seam shows between areas that touch.
    pub fn fill_all(&mut self, areas: impl IntoIterator<Item = Area>, colour: Colour) {
        self.set_fill(colour);
        for Area { left, top, width, height } in areas {
            self.content.rect(left as f32, top as f32, width as f32, height as f32);
        }
        self.content.fill_nonzero();
    }

    /// Shows a figure with its middle at a point, and cells `scale` millimetres wide.
    pub fn place(&mut self, figure: Stored, middle: Point, scale: f64) {
        let Frame { left, top, width, height, .. } = figure.frame;
        let x = middle.x - scale * (left + width / 2.0);
        let y = middle.y - scale * (top + height / 2.0);
        self.content.save_state().transform([scale, 0.0, 0.0, scale, x, y].map(|it| it as f32));
        self.content.x_object(Name(figure_name(figure.id).as_bytes())).restore_state();
        self.figures.push(figure.id);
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
        let left = match align {
            Align::Left => at.x,
            Align::Centre => at.x - self.width(text, letters)? / 2.0,
            Align::Right => at.x - self.width(text, letters)?,
        };
        self.set_fill(letters.colour);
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

    fn set_fill(&mut self, colour: Colour) {
        let [red, green, blue] = ink::shares(colour);
        self.content.set_fill_rgb(red, green, blue);
    }
}

fn figure_name(id: Ref) -> String {
    format!("Figure{}", id.get())
}

fn points(millimetres: f64) -> f32 {
    (millimetres * POINTS_A_MILLIMETRE) as f32
}
