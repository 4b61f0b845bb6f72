//! Layers as PDF operators.

use hedgerow_maze::Point;
use pdf_writer::Content;
use pdf_writer::types::{LineCapStyle, LineJoinStyle};

use crate::draw::{Colour, Layer, Step};

pub(super) fn paint(content: &mut Content, layer: &Layer) {
    let [red, green, blue] = shares(layer.colour);
    content.set_fill_rgb(red, green, blue);
    if let Some(pen) = layer.pen {
        let (cap, join) = match pen.is_round {
            true => (LineCapStyle::RoundCap, LineJoinStyle::RoundJoin),
            false => (LineCapStyle::ProjectingSquareCap, LineJoinStyle::MiterJoin),
        };
        content.set_stroke_rgb(red, green, blue).set_line_width(pen.width as f32);
        content.set_line_cap(cap).set_line_join(join);
    }
    for step in &layer.path.steps {
        match *step {
            Step::Move(to) => _ = content.move_to(short(to).0, short(to).1),
            Step::Line(to) => _ = content.line_to(short(to).0, short(to).1),
            Step::Close => _ = content.close_path(),
            Step::Arc(arc) => {
                for [a, b, end] in arc.curves().map(|curve| curve.map(short)) {
                    content.cubic_to(a.0, a.1, b.0, b.1, end.0, end.1);
                }
            }
        }
    }
    match (layer.is_filled, layer.pen) {
        (true, Some(_)) => content.fill_even_odd_and_stroke(),
        (true, None) => content.fill_even_odd(),
        (false, _) => content.stroke(),
    };
}

pub(super) fn shares(colour: Colour) -> [f32; 3] {
    colour.rgb().map(|channel| f32::from(channel) / 255.0)
}

pub(super) fn deflate(bytes: &[u8]) -> Vec<u8> {
    miniz_oxide::deflate::compress_to_vec_zlib(bytes, 4)
}

/// Three decimals are plenty, and keep the file small.
fn short(point: Point) -> (f32, f32) {
    let rounded = |value: f64| ((value * 1000.0).round() / 1000.0) as f32;
    (rounded(point.x), rounded(point.y))
}
