//! Clip art as curves, so that its edges are smooth at any size.

use hedgerow_maze::Point;

use super::artwork::{Artwork, INK};
use crate::draw::{Colour, Path};
use crate::read::outline::likeness::{CutOut, Likeness, STICKER_MARGIN, STICKER_SIDE};
use crate::write::fonts::{Curve, contours};
use crate::write::pdf::{Piece, Sketch};

/// In pixels: the blank round the figure, its edge, and the line between two colours.
const MARGIN: usize = 6;
const EDGE: f64 = 2.8;
const SEAM: f64 = 1.4;
const MOST_COLOURS: usize = 10;
/// Two colours are one unless they differ by this much in some channel.
const DISTINCT: u8 = 30;
/// In pixels. A rarer colour is a fringe, and a smaller shape is dust.
const LEAST_OF_A_COLOUR: usize = 60;
const LEAST_SHAPE: f32 = 9.0;
/// Anything darker is ink, unless that would make more than this share of the figure ink.
const DARK: f64 = 0.36;
const MOST_INK: f64 = 0.4;
/// What a silhouette is tinted, since solid black would swamp its maze.
const SHADOW: Colour = Colour::from_hex(0xb9d8a8);

/// A byte a pixel, with the margin.
struct Plane {
    width: usize,
    levels: Vec<u8>,
}

impl Artwork {
    pub(in crate::book) fn traced(cut_out: &CutOut) -> Option<Self> {
        let (pixels, within) = (&cut_out.likeness.pixels, &cut_out.is_within);
        let lightness = Vec::from_iter(pixels.iter().copied().map(brightness));
        let count = |holds: &dyn Fn(usize) -> bool| {
            (0..pixels.len()).filter(|&at| within[at] && holds(at)).count()
        };
        let has_ink =
            count(&|at| lightness[at] < DARK) as f64 <= MOST_INK * count(&|_| true) as f64;
        let is_ink = |at: usize| has_ink && lightness[at] < DARK;

        let palette = palette(cut_out, is_ink);
        let nearest =
            |pixel: &[u8; 3]| (0..palette.len()).min_by_key(|&it| unlikeness(palette[it], *pixel));
        let kinds = Vec::from_iter(pixels.iter().map(nearest));
        let colour = |&[red, green, blue]: &[u8; 3]| match Colour::new(red, green, blue) {
            it if it.lightness() < DARK
                && unlikeness([red, green, blue], [green; 3]) < DISTINCT =>
            {
                SHADOW
            }
            it if it.lightness() > 0.97 => Colour::WHITE,
            it => it,
        };
        let solid = |holds: &dyn Fn(usize) -> bool| {
            Plane::new(cut_out, |at| 255 * u8::from(within[at] && holds(at)))
        };

        // The silhouette is coarse, so near its edge only what differs from the background counts.
        let mut edge = solid(&|_| true).filtered(4, 255, u16::min, 1);
        let drawn = solid(&|at| cut_out.is_drawn[at]);
        edge.levels.iter_mut().zip(drawn.levels).for_each(|(own, drawn)| *own |= drawn);
        let edge = edge.blurred(1).blurred(2).shapes();
        let room = Piece { curves: edge.clone(), fill: palette.first().map(colour), line: None };
        let mut pieces = vec![room.clone()];
        for (kind, own) in palette.iter().enumerate().skip(1) {
            let curves =
                solid(&|at| kinds[at] == Some(kind) && !is_ink(at)).opened().blurred(1).shapes();
            pieces.push(Piece { curves, fill: Some(colour(own)), line: Some((INK, SEAM)) });
        }
        if has_ink {
            // By degrees, so that a line's edge falls between pixels.
            let darkness = |at: usize| {
                if within[at] { (127.5 + 400.0 * (DARK - lightness[at])) as u8 } else { 0 }
            };
            pieces.push(Piece {
                curves: Plane::new(cut_out, darkness).shapes(),
                fill: Some(INK),
                line: None,
            });
        }
        pieces.push(Piece { curves: edge, fill: None, line: Some((INK, EDGE)) });
        pieces.retain(|piece| !piece.curves.is_empty());
        let name = format!("{:08x}", crc32fast::hash(format!("{pieces:?}").as_bytes()));
        Self::new(name, Sketch { pieces }, None, &room, None)
    }
}

/// The edge along which to cut a picture out as a sticker, in shares of its longer side.
pub(super) fn sticker_edge(likeness: &Likeness) -> Path {
    let (width, within) = likeness.sticker();
    let plane = Plane { width, levels: within.iter().map(|&it| 255 * u8::from(it)).collect() };
    let place = |[x, y]: [f32; 2]| {
        let [x, y] =
            [x, y].map(|it| (f64::from(it) - f64::from(STICKER_MARGIN)) / f64::from(STICKER_SIDE));
        Point::new(x, y)
    };
    let mut path = Path::default();
    for curve in plane.blurred(2).blurred(2).shapes() {
        match curve {
            Curve::Move(to) => path.move_to(place(to)),
            Curve::Line(to) | Curve::Cubic([.., to]) => path.line_to(place(to)),
            Curve::Close => path.close(),
        }
    }
    path
}

/// The colours of the figure's flat parts, the commonest first.
fn palette(cut_out: &CutOut, is_ink: impl Fn(usize) -> bool) -> Vec<[u8; 3]> {
    let (pixels, width) = (&cut_out.likeness.pixels, cut_out.likeness.width as usize);
    let mut bins = vec![(0, [0; 3]); 1 << 12];
    for (at, &pixel) in
        pixels.iter().enumerate().filter(|&(at, _)| cut_out.is_within[at] && !is_ink(at))
    {
        let is_like = |other: usize| {
            pixels.get(other).is_some_and(|&it| unlikeness(it, pixel) < DISTINCT / 3)
        };
        if [at + 2, at.wrapping_sub(2), at + 2 * width, at.wrapping_sub(2 * width)]
            .into_iter()
            .all(is_like)
        {
            let bin = &mut bins[pixel.iter().fold(0, |bin, &it| bin << 4 | usize::from(it >> 4))];
            *bin = (bin.0 + 1, pixel);
        }
    }
    bins.sort_by_key(|&(count, _)| std::cmp::Reverse(count));
    let mut palette = Vec::new();
    for (_, colour) in bins.into_iter().take_while(|&(count, _)| count >= LEAST_OF_A_COLOUR) {
        if palette.len() < MOST_COLOURS
            && palette.iter().all(|&it| unlikeness(it, colour) >= DISTINCT)
        {
            palette.push(colour);
        }
    }
    if palette.is_empty() { vec![[255; 3]] } else { palette }
}

/// From 0 to 1. It is halfway to the strongest channel, so that a pure red or blue is no ink.
fn brightness([red, green, blue]: [u8; 3]) -> f64 {
    (Colour::new(red, green, blue).lightness() + f64::from(red.max(green).max(blue)) / 255.0) / 2.0
}

fn unlikeness(a: [u8; 3], b: [u8; 3]) -> u8 {
    a[0].abs_diff(b[0]).max(a[1].abs_diff(b[1])).max(a[2].abs_diff(b[2]))
}

impl Plane {
    fn new(cut_out: &CutOut, level: impl Fn(usize) -> u8) -> Self {
        let (own, height) = (cut_out.likeness.width as usize, cut_out.likeness.height as usize);
        let width = own + 2 * MARGIN;
        let mut levels = vec![0; width * (height + 2 * MARGIN)];
        for (y, row) in levels.chunks_mut(width).skip(MARGIN).take(height).enumerate() {
            row[MARGIN..][..own]
                .iter_mut()
                .enumerate()
                .for_each(|(x, it)| *it = level(y * own + x));
        }
        Self { width, levels }
    }

    /// Each pixel becomes what `mix` makes of those within `reach` of it, across and then down.
    fn filtered(
        mut self,
        reach: usize,
        first: u16,
        mix: impl Fn(u16, u16) -> u16,
        divisor: u16,
    ) -> Self {
        for step in [1, self.width] {
            let mut mixed = vec![first; self.levels.len() - 2 * reach * step];
            for offset in 0..=2 * reach {
                let others = &self.levels[offset * step..];
                mixed
                    .iter_mut()
                    .zip(others)
                    .for_each(|(own, &other)| *own = mix(*own, other.into()));
            }
            let inner = &mut self.levels[reach * step..];
            inner.iter_mut().zip(mixed).for_each(|(own, mixed)| *own = (mixed / divisor) as u8);
        }
        self
    }

    fn blurred(self, reach: usize) -> Self {
        self.filtered(reach, 0, |sum, level| sum + level, 2 * reach as u16 + 1)
    }

    /// Without the slivers that lie where one colour shades into another.
    fn opened(self) -> Self {
        self.filtered(1, 255, u16::min, 1).filtered(1, 0, u16::max, 1)
    }

    fn shapes(&self) -> Vec<Curve> {
        let area = |shape: &[Curve]| {
            let corners = Vec::from_iter(shape.iter().filter_map(|curve| match curve {
                Curve::Move(to) | Curve::Line(to) => Some(*to),
                _ => None,
            }));
            let next = corners.iter().cycle().skip(1);
            corners.iter().zip(next).map(|(a, b)| a[0] * b[1] - a[1] * b[0]).sum::<f32>().abs()
                / 2.0
        };
        contours(&self.levels, self.width)
            .into_iter()
            .filter(|it| area(it) >= LEAST_SHAPE)
            .flatten()
            .collect()
    }
}
