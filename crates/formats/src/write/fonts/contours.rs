//! Letters traced from a picture of them, which is all that a browser gives of its fonts.

use std::collections::BTreeMap;

use super::letters::{Cluster, Curve, Ink, Letters, as_seen, is_right_to_left};

const HALF_INKED: f32 = 127.5;
/// A corner is dropped if it is within this many pixels of a straight line.
const TOLERANCE: f32 = 0.12;

type Pixel = [usize; 2];
/// Where the edge of the ink passes between two pixels: the inked one, and the blank one.
type Crossing = [Pixel; 2];

impl Letters {
    /// `ink` has a byte a pixel, in rows of `width`. The word is drawn at `em` pixels, with a blank
    /// em to its left and to its right, and its baseline `baseline` pixels down.
    pub fn trace(word: &str, ink: &[u8], width: usize, em: f32, baseline: f32) -> Self {
        let curves = contours(ink, width).concat();
        let in_ems = |curve: Curve| curve.moved(|[x, y]| [x / em - 1.0, (baseline - y) / em]);
        let cluster = Cluster {
            text: as_seen(word, is_right_to_left(word)),
            advance: f64::from(width as f32 / em - 2.0).max(0.0),
            ink: Ink { curves: curves.into_iter().map(in_ems).collect(), own_glyph: None },
        };
        Self { clusters: vec![cluster] }
    }
}

/// The edges of the ink, each a closed loop. `ink` has a byte a pixel, and a blank margin.
pub(crate) fn contours(ink: &[u8], width: usize) -> Vec<Vec<Curve>> {
    let level = |[x, y]: Pixel| f32::from(ink[y * width + x]);
    let point = |[inked, blank]: Crossing| {
        let share = (level(inked) - HALF_INKED) / (level(inked) - level(blank));
        [0, 1].map(|axis| 0.5 + inked[axis] as f32 * (1.0 - share) + blank[axis] as f32 * share)
    };
    let mut onward =
        marching_squares(width, ink.len() / width.max(1), |[x, y]| ink[y * width + x] > 127);
    let mut loops = Vec::new();
    while let Some((first, mut next)) = onward.pop_first() {
        let mut contour = vec![point(first), point(next)];
        while let Some(after) = onward.remove(&next) {
            contour.push(point(after));
            next = after;
        }
        let rest = corners(&contour).map(Curve::Line).chain([Curve::Close]);
        loops.push([Curve::Move(contour[0])].into_iter().chain(rest).collect());
    }
    loops
}

/// For each crossing the next, with the ink always on the same hand.
fn marching_squares(
    width: usize,
    height: usize,
    is_inked: impl Fn(Pixel) -> bool,
) -> BTreeMap<Crossing, Crossing> {
    let mut onward = BTreeMap::new();
    for (x, y) in (1..height).flat_map(|y| (1..width).map(move |x| (x, y))) {
        let square = [[x - 1, y - 1], [x, y - 1], [x, y], [x - 1, y]];
        let (corner, inked) = (|place: usize| square[place % 4], square.map(&is_inked));
        for leaves in (0..4).filter(|&place| inked[place] && !inked[(place + 1) % 4]) {
            let returns = (leaves + 2..).find(|place| inked[place % 4]).unwrap_or(leaves);
            onward.insert(
                [corner(leaves), corner(leaves + 1)],
                [corner(returns), corner(returns - 1)],
            );
        }
    }
    onward
}

/// The points, after the first, that a straight line would not do for.
fn corners(contour: &[[f32; 2]]) -> impl Iterator<Item = [f32; 2]> {
    let mut kept = 0;
    (2..contour.len()).filter_map(move |index| {
        let ([left, top], [right, bottom]) = (contour[kept], contour[index]);
        let (across, down) = (right - left, bottom - top);
        let strays = |&[x, y]: &[f32; 2]| {
            ((x - left) * down - (y - top) * across).abs() >= TOLERANCE * across.hypot(down)
        };
        contour[kept + 1..index].iter().any(strays).then(|| {
            kept = index - 1;
            contour[kept]
        })
    })
}
