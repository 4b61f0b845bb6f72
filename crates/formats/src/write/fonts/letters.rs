//! Text that has been shaped.

use std::sync::Arc;

/// One instruction of a letter's outline, which is filled by the non-zero rule.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Curve {
    Move([f32; 2]),
    Line([f32; 2]),
    /// Two controls and an end.
    Cubic([[f32; 2]; 3]),
    Close,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Ink {
    pub curves: Arc<[Curve]>,
    /// The glyph of the built-in font that looks just so, if one does.
    pub own_glyph: Option<u16>,
}

/// Characters that are drawn as one, such as a letter and its accents.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Cluster {
    /// From left to right, which is how a reader of PDFs expects to find them.
    pub text: String,
    pub advance: f64,
    pub ink: Ink,
}

/// A piece of text as it is to be drawn, from left to right.
#[derive(Clone, Debug, Default)]
pub struct Letters {
    pub(crate) clusters: Vec<Cluster>,
}

impl Letters {
    pub(crate) fn width(&self) -> f64 {
        self.clusters.iter().map(|cluster| cluster.advance).sum()
    }

    /// The outline of the whole, which begins at the origin.
    pub(crate) fn curves(&self) -> impl Iterator<Item = Curve> {
        let mut pen = 0.0;
        self.clusters.iter().flat_map(move |cluster| {
            let left = pen as f32;
            pen += cluster.advance;
            cluster.ink.curves.iter().map(move |curve| curve.moved(|[x, y]| [left + x, y]))
        })
    }

    pub(crate) fn skia_path(&self) -> Option<tiny_skia::Path> {
        Curve::skia_path(self.curves())
    }
}

impl Curve {
    pub fn skia_path(curves: impl IntoIterator<Item = Self>) -> Option<tiny_skia::Path> {
        let mut path = tiny_skia::PathBuilder::new();
        for curve in curves {
            match curve {
                Self::Move([x, y]) => path.move_to(x, y),
                Self::Line([x, y]) => path.line_to(x, y),
                Self::Cubic([[x1, y1], [x2, y2], [x, y]]) => path.cubic_to(x1, y1, x2, y2, x, y),
                Self::Close => path.close(),
            }
        }
        path.finish()
    }

    pub fn moved(self, to: impl Fn([f32; 2]) -> [f32; 2]) -> Self {
        match self {
            Self::Move(point) => Self::Move(to(point)),
            Self::Line(point) => Self::Line(to(point)),
            Self::Cubic(points) => Self::Cubic(points.map(to)),
            Self::Close => Self::Close,
        }
    }
}

/// The characters in the order in which they stand on the page.
pub(super) fn as_seen(text: &str, is_right_to_left: bool) -> String {
    if is_right_to_left { text.chars().rev().collect() } else { text.to_owned() }
}

/// For a word in one script.
pub(super) fn is_right_to_left(word: &str) -> bool {
    unicode_bidi::get_base_direction(word) == unicode_bidi::Direction::Rtl
}
