//! Coloured dots, which mark the ends of a maze.

use std::collections::BTreeMap;

use super::palette::{Palette, Vector, dot, length};
use super::pixels::Pixels;
use crate::read::bitmap::Spot;
use crate::read::draft::{Draft, End};
use crate::read::placement::{Axis, Placement};

/// A tint weaker than this is a watermark's, or JPEG's.
const LEAST_TINT: f32 = 50.0;
/// With more coloured cells than this, the colour is a solution or decoration.
const MOST_COLOURED: usize = 1 << 16;

#[derive(Clone, Copy)]
pub(super) struct Dot {
    spot: Spot,
    /// The sum of its pixels' tints.
    tint: Vector,
}

/// The patches of colour that are no larger than a cell or so. A drawn solution is larger.
pub(super) fn find(pixels: &Pixels, palette: Palette, placement: Placement) -> Vec<Dot> {
    let mut coloured = BTreeMap::new();
    for y in 0..placement.down.cells {
        for x in 0..placement.across.cells {
            coloured.extend(
                tint_of_cell(pixels, palette, placement, (x, y)).map(|tint| ((y, x), tint)),
            );
        }
        if coloured.len() > MOST_COLOURED {
            return Vec::new();
        }
    }
    let mut dots = Vec::new();
    while let Some(((y, x), tint)) = coloured.pop_first() {
        let mut patch = vec![Dot { spot: (x, y), tint }];
        let mut next = 0;
        while let Some(&Dot { spot: (x, y), .. }) = patch.get(next) {
            for (x, y) in [(x + 1, y), (x, y + 1), (x.wrapping_sub(1), y), (x, y.wrapping_sub(1))] {
                if coloured.get(&(y, x)).is_some_and(|&other| is_same_hue(tint, other)) {
                    patch.extend(coloured.remove(&(y, x)).map(|tint| Dot { spot: (x, y), tint }));
                }
            }
            next += 1;
        }
        if patch.iter().all(|part| part.spot.0.abs_diff(x) <= 1 && part.spot.1.abs_diff(y) <= 1) {
            dots.extend(patch.into_iter().max_by(|a, b| length(a.tint).total_cmp(&length(b.tint))));
        }
    }
    dots
}

fn tint_of_cell(
    pixels: &Pixels,
    palette: Palette,
    placement: Placement,
    (x, y): Spot,
) -> Option<Vector> {
    let middle = |axis: Axis, index: u32| {
        let span = axis.around(f64::from(index) + 0.5, axis.pitch * placement.clear * 0.35);
        span.clone().step_by(span.len().div_ceil(16))
    };
    let (xs, ys) = (middle(placement.across, x), middle(placement.down, y));
    let (mut sum, mut count) = ([0.0; 3], 0);
    for colour in ys.clone().flat_map(|y| xs.clone().map(move |x| pixels.at(x, y))) {
        let is_grey = colour[0] == colour[1] && colour[1] == colour[2];
        let tint = if is_grey { continue } else { palette.tint(colour) };
        if length(tint) >= LEAST_TINT {
            sum = [0, 1, 2].map(|channel| sum[channel] + tint[channel]);
            count += 1;
        }
    }
    (count * 20 >= xs.len() * ys.len()).then_some(sum)
}

fn is_same_hue(a: Vector, b: Vector) -> bool {
    dot(a, b) > 0.85 * length(a) * length(b)
}

/// Of two dots the greener is the start. One dot is the goal of a maze with one opening.
pub(super) fn mark_ends(mut dots: Vec<Dot>, draft: &mut Draft) {
    dots.retain(|dot| draft.grid.cell_at(dot.spot.0, dot.spot.1).is_some());
    let greenness = |dot: &Dot| (dot.tint[1] - dot.tint[0]) / length(dot.tint);
    let mark = |dot: &Dot| Ok(Some(End::at("the dot", vec![dot.spot])));
    match &dots[..] {
        [first, second] if greenness(second) > greenness(first) + 0.2 => {
            (draft.start, draft.goal) = (mark(second), mark(first));
        }
        [first, second] => (draft.start, draft.goal) = (mark(first), mark(second)),
        [only] if greenness(only) > 0.5 => draft.start = mark(only),
        [only] => draft.goal = mark(only),
        [] => {}
        many => draft.remarks.push(format!("its {} coloured spots are ignored", many.len())),
    }
}
