//! The drawing as a PNG.

use std::io::{self, Write};

use hedgerow_maze::{Point, Shape};
use png::{ColorType, DeflateCompression, Encoder, Filter};
use tiny_skia::{
    Color, FillRule, LineCap, LineJoin, Paint, PathBuilder, Pixmap, Stroke, Transform,
};

use super::error::Limit;
use super::fonts::Letters;
use super::style::least_pixels_a_cell;
use super::{Style, WriteError, png_stream};
use crate::draw::{Colour, Frame, Layer, Step, Subject};

/// Without a cell size, a picture is about this many pixels along its longer side.
const USUAL_SIDE: f64 = 1600.0;

pub(super) fn write(
    subject: Subject,
    style: &Style,
    out: &mut impl Write,
) -> Result<(), WriteError> {
    let shape = subject.maze.grid().shape();
    let mut frame = Frame::of(subject.maze);
    let scale = style.cell_size.unwrap_or_else(|| usual_scale(&frame, subject));
    if scale < 2.0 {
        return Err(WriteError::CellsTooSmall);
    }
    let usual_wall = (frame.usual_wall * scale).round().max(1.0) / scale;
    let wall = style.wall_share(scale)?.unwrap_or(usual_wall);
    let title = style.heading().map(|title| style.fonts.set(title, true)).transpose()?;
    let title = title.map(|title| (frame.add_title(title.width()), title));
    let caption = frame.add_caption(style.caption(subject));

    let [width, height] = [frame.width, frame.height].map(|side| (side * scale).round() as u64);
    Limit::PngSide.check(width.max(height))?;
    Limit::PngPixels.check(width * height)?;
    let mut pixmap = Pixmap::new(width as u32, height as u32).expect("the size is within limits");
    pixmap.fill(skia_colour(style.background.unwrap_or(Colour::WHITE)));
    // Walls are sharp when their edges lie between pixels.
    let half_wall = if shape == Shape::Tiles { 0.0 } else { wall * scale / 2.0 };
    let snap = |edge: f64| (-edge * scale - half_wall).round() + half_wall;
    let mut canvas =
        Canvas { pixmap, scale, origin: Point::new(snap(frame.left), snap(frame.top)) };

    for layer in style.layers(subject, &frame, wall)? {
        canvas.paint(&layer);
    }
    if let Some(((size, baseline), title)) = title {
        canvas.letter(&title, size, baseline, style.wall_colour);
    }
    for line in caption {
        let letters = style.fonts.set(&line.text, true)?;
        canvas.letter(&letters, line.size, line.baseline, style.wall_colour);
    }
    let kinds = [subject.puzzle.is_some(), subject.maze.grid().has_bridges(), shape == Shape::Cube];
    let comment = kinds.iter().rposition(|&is_it| is_it).map(|it| crate::legend::PICTURES_OF[it]);
    Ok(encode(&canvas.pixmap, comment, out)?)
}

fn usual_scale(frame: &Frame, subject: Subject) -> f64 {
    let shape = subject.maze.grid().shape();
    let most = match shape {
        // A thing's letter needs the room.
        _ if subject.puzzle.is_some() => 64.0,
        Shape::Tiles => 20.0,
        _ => 32.0,
    };
    let least = least_pixels_a_cell(shape);
    let clear = (USUAL_SIDE / frame.width.max(frame.height)).clamp(2.0 * least, most);
    let affordable = (Limit::PngPixels.most() as f64 / 4.0 / (frame.width * frame.height)).sqrt();
    let fitting = Limit::PngSide.most() as f64 / frame.width.max(frame.height);
    clear.min(affordable).max(least).min(fitting.max(2.0)).floor()
}

struct Canvas {
    pixmap: Pixmap,
    scale: f64,
    /// The pixel at which the maze's top left lies.
    origin: Point,
}

impl Canvas {
    fn paint(&mut self, layer: &Layer) {
        let (paint, steps) = (skia_paint(layer.colour), &layer.path.steps);
        if layer.is_filled
            && let Some(path) = self.trace(steps)
        {
            self.pixmap.fill_path(&path, &paint, FillRule::EvenOdd, Transform::identity(), None);
        }
        let Some(pen) = layer.pen else { return };
        let mut stroke = Stroke { width: (pen.width * self.scale) as f32, ..Stroke::default() };
        (stroke.line_cap, stroke.line_join) = match pen.is_round {
            true => (LineCap::Round, LineJoin::Round),
            false => (LineCap::Square, LineJoin::Miter),
        };
        // One stroke at a time, as the cost of a path grows faster than its length.
        for run in steps.chunk_by(|_, next| !matches!(next, Step::Move(_))) {
            // `stroke_path` would blur the ends of a line that is one pixel wide.
            if let Some(ink) = self.trace(run).and_then(|path| path.stroke(&stroke, 1.0)) {
                self.pixmap.fill_path(&ink, &paint, FillRule::Winding, Transform::identity(), None);
            }
        }
    }

    fn trace(&self, steps: &[Step]) -> Option<tiny_skia::Path> {
        let mut path = PathBuilder::new();
        for step in steps {
            match *step {
                Step::Move(to) => path.move_to(self.pixel(to).0, self.pixel(to).1),
                Step::Line(to) => path.line_to(self.pixel(to).0, self.pixel(to).1),
                Step::Close => path.close(),
                Step::Arc(arc) => {
                    for [a, b, end] in arc.curves().map(|curve| curve.map(|it| self.pixel(it))) {
                        path.cubic_to(a.0, a.1, b.0, b.1, end.0, end.1);
                    }
                }
            }
        }
        path.finish()
    }

    /// Draws a line of text with the middle of its baseline at `middle`.
    fn letter(&mut self, letters: &Letters, size: f64, middle: Point, colour: Colour) {
        let Some(path) = letters.skia_path() else { return };
        let (x, y) = self.pixel(Point::new(middle.x - size * letters.width() / 2.0, middle.y));
        let em = (size * self.scale) as f32;
        let place = Transform::from_row(em, 0.0, 0.0, -em, x, y);
        self.pixmap.fill_path(&path, &skia_paint(colour), FillRule::Winding, place, None);
    }

    fn pixel(&self, point: Point) -> (f32, f32) {
        let Self { origin, scale, .. } = self;
        ((origin.x + point.x * scale) as f32, (origin.y + point.y * scale) as f32)
    }
}

fn skia_colour(colour: Colour) -> Color {
    let [red, green, blue] = colour.rgb();
    Color::from_rgba8(red, green, blue, u8::MAX)
}

fn skia_paint(colour: Colour) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color(skia_colour(colour));
    paint
}

fn encode(pixmap: &Pixmap, comment: Option<&str>, out: &mut impl Write) -> io::Result<()> {
    let set_up = |encoder: &mut Encoder<&mut dyn Write>| {
        encoder.set_color(ColorType::Rgb);
        encoder.set_deflate_compression(DeflateCompression::Level(4));
        encoder.set_filter(Filter::Up);
        if let Some(comment) = comment {
            encoder.add_text_chunk("Comment".into(), comment.into()).expect("it is plain text");
        }
    };
    let width = pixmap.width() as usize;
    png_stream::encode(out, (pixmap.width(), pixmap.height()), set_up, |y, row| {
        let pixels = &pixmap.pixels()[y as usize * width..][..width];
        row.extend(pixels.iter().flat_map(|pixel| [pixel.red(), pixel.green(), pixel.blue()]));
    })
}
