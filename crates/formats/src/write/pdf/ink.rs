//! Layers as PDF operators.

use hedgerow_maze::Point;
use pdf_writer::Content;

use crate::draw::{Layer, Path, Step};

/// Paints a layer in whatever colour and with whatever pen is set.
pub(super) fn paint(content: &mut Content, layer: &Layer) {
    follow(content, &layer.path);
    match (layer.is_filled, layer.pen) {
        (true, Some(_)) => content.fill_even_odd_and_stroke(),
        (true, None) => content.fill_even_odd(),
        (false, _) => content.stroke(),
    };
}

pub(super) fn follow(content: &mut Content, path: &Path) {
    for step in &path.steps {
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
}

pub(super) fn deflate(bytes: &[u8]) -> Vec<u8> {
    miniz_oxide::deflate::compress_to_vec_zlib(bytes, 4)
}

/// Three decimals are plenty, and keep the file small.
fn short(point: Point) -> (f32, f32) {
    let rounded = |value: f64| ((value * 1000.0).round() / 1000.0) as f32;
    (rounded(point.x), rounded(point.y))
}
