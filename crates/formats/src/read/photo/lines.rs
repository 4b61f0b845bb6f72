//! What can be told of patches of ink before it is known which are the maze.

use super::hull::Hull;
use crate::read::plane::{Pixel, Plane, middle, quantile};

/// By hand, a stroke may stop short of the next by this share of a corridor.
const SLIP: f64 = 0.3;
/// With fewer such gaps, what comes near a wall is more likely an arrow or a word.
const LEAST_SLIPS: usize = 3;

fn rim<'a>(patch: &'a [Pixel], ink: &Plane<bool>) -> impl Iterator<Item = &'a Pixel> {
    patch.iter().filter(|&&pixel| ink.beside(pixel).any(|next| !ink[next]))
}

/// What runs off the picture may be the grain of a desk.
pub(super) fn is_whole(patch: &[Pixel], ink: &Plane<bool>) -> bool {
    patch.iter().all(|&(x, y)| x > 0 && y > 0 && x + 1 < ink.width && y + 1 < ink.height)
}

/// About 1 for a plain outline, such as a frame, and more for each line within it.
pub(super) fn tangle(patch: &[Pixel], ink: &Plane<bool>) -> f64 {
    rim(patch, ink).count() as f64 / (2.0 * Hull::of(patch).way_round())
}

/// The mean thickness of a patch's lines.
pub(super) fn thickness(patch: &[Pixel], ink: &Plane<bool>) -> f64 {
    2.0 * patch.len() as f64 / rim(patch, ink).count().max(1) as f64
}

/// Whether a patch is solid in the middle, as a dot, a star or an arrow is, and a bent stroke is not.
pub(super) fn is_blob(patch: &[Pixel], ink: &Plane<bool>) -> bool {
    let hull = Hull::of(patch);
    let reach = (hull.length() * 0.07).max(1.0) as usize;
    let is_solid = |centre| ink.around(centre, reach).all(|pixel| ink[pixel]);
    hull.breadth() > 0.45 * hull.length() && ink.pixel_at(hull.centre()).is_some_and(is_solid)
}

/// The length of a patch's outline, which counts for less away from the middle of the picture.
pub(super) fn prominence(patch: &[Pixel], ink: &Plane<bool>) -> f64 {
    let weight = |&(x, y): &Pixel| {
        let off = |place: usize, size: usize| (2.0 * place as f64 / size as f64 - 1.0).abs();
        1.1 - off(x, ink.width).max(off(y, ink.height)).powi(2)
    };

    rim(patch, ink).map(weight).sum::<f64>() * if is_whole(patch, ink) { 1.0 } else { 0.03 }
}

/// The usual room between two lines, if most of them keep near to it with clean paper between.
pub(super) fn corridor_width(
    ink: &Plane<bool>,
    faint: &Plane<bool>,
    hull: &Hull,
    least_regular: f32,
) -> Option<f64> {
    let clearance = ink.distances();
    let (mut widths, mut smudged) = (Vec::new(), 0.0);
    for y in 2..ink.height - 2 {
        for x in 2..ink.width - 2 {
            let here = clearance[(x, y)];
            let dip = |a: Pixel, b: Pixel| 2.0 * here - clearance[a] - clearance[b];
            let is_midway = dip((x - 2, y), (x + 2, y)).max(dip((x, y - 2), (x, y + 2))) > 2.4;
            if is_midway && hull.beyond(middle((x, y))) < 0.0 {
                widths.push(2.0 * here);
                smudged += if faint[(x, y)] { 2.0 * here } else { 0.0 };
            }
        }
    }
    // The bays of an outline are few, but so wide that they would outweigh the corridors.
    let widest = 2.5 * quantile(&mut widths, 0.85)?;
    widths.retain(|&width| width <= widest);
    // The slits in a wall that is hollow or shaded in by hand are many, but take up little room.
    widths.sort_unstable_by(f32::total_cmp);
    let room = widths.iter().sum::<f32>();
    let mut left = room / 2.0;
    let roomy = *widths.iter().find(|&&width| {
        left -= width;
        left <= 0.0
    })?;
    widths.retain(|&width| width > roomy * 0.45);
    let usual = quantile(&mut widths, 0.5)?;
    let regular: f32 = widths.iter().filter(|&&width| (0.6..1.6).contains(&(width / usual))).sum();
    // The fewer the corridors, the easier it is for a scene to look like them.
    let most_smudged = if hull.breadth() < 7.0 * f64::from(usual) { 0.04 } else { 0.15 };
    (regular >= room * least_regular && smudged < room * most_smudged).then_some(usual.into())
}

/// Makes one patch of strokes that nearly meet, if the last patch is drawn so, and tells whether
/// it is.
pub(super) fn join_slips(patches: &mut Vec<Vec<Pixel>>, ink: &Plane<bool>, corridor: f64) -> bool {
    let is_stroke = |patch: &Vec<Pixel>| {
        let hull = Hull::of(patch);
        let (length, breadth) = (hull.length() / corridor, hull.breadth() / corridor);
        let is_dash = breadth < 0.15 && length > 2.0 * breadth;
        let is_bend = length > 0.6 && tangle(patch, ink) < 0.75 && !is_blob(patch, ink);
        length > 2.5 || is_dash || is_bend
    };

    let mut drawn = Plane::new(ink.width, ink.height);
    let strokes = patches.iter().filter(|it| is_whole(it, ink) && is_stroke(it));
    strokes.for_each(|stroke| drawn.set(stroke, true));
    let wide = drawn.widened((corridor * SLIP / 2.0) as usize);
    let Some(last) = patches.last() else { return false };
    let with_last = wide.flood(last[0], |_, pixel| wide[pixel]);
    if patches.iter().filter(|it| drawn[it[0]] && with_last[it[0]]).count() <= LEAST_SLIPS {
        return false;
    }
    patches.retain(|patch| !drawn[patch[0]]);
    for mut group in wide.patches() {
        group.retain(|&pixel| drawn[pixel]);
        patches.push(group);
    }
    true
}
