//! Pictures made of curves.

use hedgerow_art::Drawing;
use pdf_writer::Content;
use svgtypes::{SimplePathSegment, SimplifyingPathParser};

use super::area::Area;
use super::press::Press;
use crate::draw::{Colour, Pen};
use crate::write::fonts::Curve;

/// From the back.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Sketch {
    pub pieces: Vec<Piece>,
}

/// It is filled by the non-zero rule, and its line is round.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Piece {
    pub curves: Vec<Curve>,
    pub fill: Option<Colour>,
    /// With its width.
    pub line: Option<(Colour, f64)>,
}

impl From<Drawing> for Sketch {
    fn from(drawing: Drawing) -> Self {
        let colour = |colour: hedgerow_art::Colour| Colour::from_hex(colour.0);
        let piece = |piece: &hedgerow_art::Piece| {
            let [a, b, c, d, e, f] = piece.place;
            let placed = |[x, y]: [f32; 2]| [a * x + c * y + e, b * x + d * y + f];
            let scale = (a * d - b * c).abs().sqrt();
            Piece {
                curves: curves_of(&piece.path).map(|curve| curve.moved(placed)).collect(),
                fill: piece.fill.map(colour),
                line: piece.line.map(|it| (colour(it.colour), f64::from(scale * it.width))),
            }
        };
        Self { pieces: drawing.pieces.iter().map(piece).collect() }
    }
}

impl Sketch {
    /// The box round its curves and their lines.
    pub fn bounds(&self) -> Area {
        let (mut low, mut high) = ([f64::MAX; 2], [f64::MIN; 2]);
        for piece in &self.pieces {
            let reach = piece.line.map_or(0.0, |(_, width)| width / 2.0);
            for point in piece.points() {
                low = [0, 1].map(|axis| low[axis].min(point[axis] - reach));
                high = [0, 1].map(|axis| high[axis].max(point[axis] + reach));
            }
        }
        Area { left: low[0], top: low[1], width: high[0] - low[0], height: high[1] - low[1] }
    }

    /// For where a unit of it is `scale` millimetres.
    pub(super) fn operators(&self, press: Press, scale: f64) -> Vec<u8> {
        let mut content = Content::new();
        for piece in &self.pieces {
            if let Some(colour) = piece.fill {
                press.dip_brush(&mut content, colour);
            }
            if let Some((colour, width)) = piece.line {
                press.dip_pen(&mut content, colour);
                press.take_up(&mut content, Pen { width, is_round: true }, scale);
            }
            let short = |point: [f32; 2]| point.map(|it| (100.0 * it).round() / 100.0);
            piece.curves.iter().for_each(|curve| follow(&mut content, curve.moved(short)));
            match (piece.fill, piece.line) {
                (Some(_), Some(_)) => content.fill_nonzero_and_stroke(),
                (Some(_), None) => content.fill_nonzero(),
                (None, Some(_)) => content.stroke(),
                (None, None) => content.end_path(),
            };
        }
        content.finish().to_vec()
    }
}

impl Piece {
    /// From SVG path data.
    pub fn filled(path: &str, colour: Colour) -> Self {
        Self { curves: curves_of(path).collect(), fill: Some(colour), line: None }
    }

    /// Points that lie on it: every corner, and a few along each curve.
    pub fn points(&self) -> impl Iterator<Item = [f64; 2]> {
        let mut pen = [0.0; 2];
        self.curves.iter().flat_map(move |curve| {
            let from = pen;
            let ([a, b, end], steps) = match *curve {
                Curve::Move(to) | Curve::Line(to) => ([to; 3], 1u8),
                Curve::Cubic(points) => (points, 6),
                Curve::Close => ([from; 3], 0),
            };
            pen = end;
            (1..=steps).map(move |step| {
                let t = f32::from(step) / f32::from(steps);
                let s = 1.0 - t;
                [0, 1].map(|axis| {
                    let ends = s * s * s * from[axis] + t * t * t * end[axis];
                    f64::from(ends + 3.0 * s * t * (s * a[axis] + t * b[axis]))
                })
            })
        })
    }
}

pub(super) fn follow(content: &mut Content, curve: Curve) {
    match curve {
        Curve::Move([x, y]) => content.move_to(x, y),
        Curve::Line([x, y]) => content.line_to(x, y),
        Curve::Cubic([[x1, y1], [x2, y2], [x, y]]) => content.cubic_to(x1, y1, x2, y2, x, y),
        Curve::Close => content.close_path(),
    };
}

fn curves_of(path: &str) -> impl Iterator<Item = Curve> {
    let (mut pen, point) = ([0.0; 2], |x: f64, y: f64| [x as f32, y as f32]);
    SimplifyingPathParser::from(path).flatten().map(move |segment| {
        let (curve, end) = match segment {
            SimplePathSegment::MoveTo { x, y } => (Curve::Move(point(x, y)), [x, y]),
            SimplePathSegment::LineTo { x, y } => (Curve::Line(point(x, y)), [x, y]),
            SimplePathSegment::CurveTo { x1, y1, x2, y2, x, y } => {
                (Curve::Cubic([point(x1, y1), point(x2, y2), point(x, y)]), [x, y])
            }
            SimplePathSegment::Quadratic { x1, y1, x, y } => {
                let control = |[x, y]: [f64; 2]| point((x + 2.0 * x1) / 3.0, (y + 2.0 * y1) / 3.0);
                (Curve::Cubic([control(pen), control([x, y]), point(x, y)]), [x, y])
            }
            SimplePathSegment::ClosePath => (Curve::Close, pen),
        };
        pen = end;
        curve
    })
}
