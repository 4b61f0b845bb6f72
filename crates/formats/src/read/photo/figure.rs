//! Finds the maze among everything else on a page.

use std::f64::consts::TAU;

use hedgerow_maze::Point;

use super::hull::{Hull, sample};
use super::pens::Strokes;
use crate::read::plane::{Pixel, Plane, middle, quantile};

/// A patch of fewer pixels is noise.
const SPECK: usize = 7;

/// A dot, a star, a letter or an arrow.
#[derive(Clone, Copy)]
pub(super) struct Spot {
    pub centre: Point,
    /// From -1 for red to 1 for green. One in the walls' own ink has none.
    pub greenness: Option<f32>,
}

pub(super) struct Figure {
    /// The maze's walls alone.
    pub walls: Plane<bool>,
    /// Those, and the pale lines that touch them.
    pub faint: Plane<bool>,
    pub hull: Hull,
    /// The usual width of a corridor.
    pub corridor: f64,
    pub spots: Vec<Spot>,
    /// Whether something else on the page is nearly as much like a maze.
    pub has_rival: bool,
}

impl Figure {
    /// The longest tangle of lines, and all that belongs with it, if that is anything like a maze.
    pub fn find(strokes: &Strokes, lack: &Plane<[u8; 3]>) -> Option<Self> {
        let mut ink = strokes.walls.clone();
        let (mut patches, specks): (Vec<_>, Vec<_>) =
            ink.patches().into_iter().partition(|patch| patch.len() >= SPECK);
        specks.iter().for_each(|speck| ink.set(speck, false));
        let weights: Vec<f64> = patches.iter().map(|patch| prominence(patch, &ink)).collect();
        let first = (0..patches.len()).max_by(|&a, &b| weights[a].total_cmp(&weights[b]))?;
        let (most, first) = (weights[first], patches.swap_remove(first));
        let hull = Hull::of(&first);
        // In a maze of one corridor, the longest line may have no other beside it.
        let mut with_second = hull;
        if tangle(&first, &ink) < 0.8 {
            with_second.add(
                patches
                    .iter()
                    .max_by(|a, b| prominence(a, &ink).total_cmp(&prominence(b, &ink)))?,
            );
        }
        let corridor = corridor_width(&ink, &strokes.faint, &with_second)?;

        let mut walls = Plane::new(ink.width, ink.height);
        walls.set(&first, true);
        let mut figure = Self {
            faint: walls.clone(),
            walls,
            hull,
            corridor,
            spots: Vec::new(),
            has_rival: false,
        };
        figure
            .gather(&mut patches, &strokes.faint.flood(first[0], |_, pixel| strokes.faint[pixel]));
        figure.has_rival = patches
            .iter()
            .any(|patch| prominence(patch, &ink) > 0.4 * most && tangle(patch, &ink) > 1.7);

        for patch in strokes.faint.patches() {
            if patch.iter().any(|&pixel| figure.walls[pixel]) {
                figure.faint.set(&patch, true);
            }
        }
        for patch in strokes.coloured.patches() {
            let sum = |i: usize| patch.iter().map(|&pixel| f32::from(lack[pixel][i])).sum::<f32>();
            let greenness = (sum(0) - sum(1)) / (sum(0) + sum(1)).max(1.0);
            figure.spots.extend(figure.as_spot(&patch, 0.25..2.0, Some(greenness)));
        }
        // A maze of a few cells is believed only in a drawing with little else in it.
        let has_dots = figure.dots().count() == 2 && weights.len() <= 40 && specks.len() <= 40;
        let fewest_corridors = if has_dots { 1.5 } else { 2.5 };
        let has_inner_walls = figure.walls.outline() as f64 > 2.3 * figure.hull.way_round();
        let least = (fewest_corridors * corridor).max(ink.width.max(ink.height) as f64 / 8.0);
        (figure.hull.length() >= least && (has_inner_walls || has_dots)).then_some(figure)
    }

    /// The coloured spots that are among the walls.
    pub fn dots(&self) -> impl Iterator<Item = &Spot> {
        self.spots
            .iter()
            .filter(|spot| spot.greenness.is_some() && self.hull.beyond(spot.centre) < 0.0)
    }

    /// `linked` is whatever a pale line joins to the first walls.
    fn gather(&mut self, patches: &mut Vec<Vec<Pixel>>, linked: &Plane<bool>) {
        /// Each round widens the hull, and so brings more within reach.
        const MOST_ROUNDS: usize = 12;
        for _ in 0..MOST_ROUNDS {
            let count = patches.len();
            patches.retain(|patch| {
                if !self.claims(patch, linked[patch[0]]) {
                    return true;
                }
                match self.as_spot(patch, 0.3..1.0, None) {
                    Some(spot) => self.spots.push(spot),
                    // A letter or a post, or else a scrap of a broken wall.
                    None if Hull::of(patch).length() < 0.6 * self.corridor => {
                        self.faint.set(patch, true)
                    }
                    None => {
                        self.walls.set(patch, true);
                        self.hull.add(patch);
                    }
                }
                false
            });
            if patches.len() == count {
                return;
            }
        }
    }

    /// Whether a patch is part of the maze: it reaches in among the walls, or it is a stretch of
    /// the border that runs beside them. A title does neither, and a frame goes all the way round.
    fn claims(&self, patch: &[Pixel], is_linked: bool) -> bool {
        if self.hull.beyond(middle(patch[0])) > patch.len() as f64 + 2.0 * self.corridor {
            return false;
        }
        let points = patch.iter().step_by(1 + patch.len() / 500).copied().map(middle);
        let distances: Vec<f64> = points.map(|point| self.hull.beyond(point)).collect();
        let share_within = |corridors: f64| {
            let near = distances.iter().filter(|&&it| it < corridors * self.corridor).count();
            near as f64 / distances.len() as f64
        };
        if share_within(if is_linked { 1.5 } else { 0.25 }) > 0.8 {
            return true;
        }
        if share_within(2.0) < 0.1 {
            return false;
        }
        let hull = Hull::of(patch);
        let size = hull.length() / self.hull.length();
        // Something small that pokes in from outside is an arrow.
        let is_other_half =
            size > 0.5 && share_within(0.25) > 0.02 || size > 0.3 && share_within(-0.5) > 0.03;
        let is_border = size > 0.5 && share_within(2.2) > 0.6;
        // So does a strip of desk, but that is cut off by the edge of the picture.
        let is_at_edge = |&pixel: &Pixel| self.walls.beside(pixel).count() < 4;
        let is_desk = share_within(0.25) < 0.02 && patch.iter().any(is_at_edge);
        (is_other_half || is_border) && !is_desk && !self.is_ringed_by(patch)
    }

    fn is_ringed_by(&self, patch: &[Pixel]) -> bool {
        let centre = self.hull.centre();
        let mut seen = vec![false; (TAU * self.hull.length() / self.corridor * 1.5) as usize + 1];
        let slices = seen.len();
        for point in sample(patch) {
            let turn = (point.y - centre.y).atan2(point.x - centre.x) / TAU + 0.5;
            seen[(turn * slices as f64) as usize % slices] = true;
        }
        !seen.contains(&false)
    }

    /// A compact patch, whose length is a number of corridors within `size`.
    fn as_spot(
        &self,
        patch: &[Pixel],
        size: std::ops::Range<f64>,
        greenness: Option<f32>,
    ) -> Option<Spot> {
        let hull = Hull::of(patch);
        let is_compact = hull.breadth() > hull.length() * 0.6
            && patch.len() as f64 > hull.length() * hull.breadth() * 0.3;
        (is_compact && size.contains(&(hull.length() / self.corridor)))
            .then(|| Spot { centre: hull.centre(), greenness })
    }
}

fn rim<'a>(patch: &'a [Pixel], ink: &Plane<bool>) -> impl Iterator<Item = &'a Pixel> {
    patch.iter().filter(|&&pixel| ink.beside(pixel).any(|next| !ink[next]))
}

/// About 1 for a plain outline, such as a frame, and more for each line within it.
fn tangle(patch: &[Pixel], ink: &Plane<bool>) -> f64 {
    rim(patch, ink).count() as f64 / (2.0 * Hull::of(patch).way_round())
}

/// The length of a patch's outline, which counts for less away from the middle of the picture.
fn prominence(patch: &[Pixel], ink: &Plane<bool>) -> f64 {
    let weight = |&(x, y): &Pixel| {
        let off = |place: usize, size: usize| (2.0 * place as f64 / size as f64 - 1.0).abs();
        1.1 - off(x, ink.width).max(off(y, ink.height)).powi(2)
    };
    // What runs off the picture may be the grain of a desk.
    let is_whole =
        patch.iter().all(|&(x, y)| x > 0 && y > 0 && x + 1 < ink.width && y + 1 < ink.height);
    rim(patch, ink).map(weight).sum::<f64>() * if is_whole { 1.0 } else { 0.03 }
}

/// The usual room between two lines, if most of them keep near to it with clean paper between.
fn corridor_width(ink: &Plane<bool>, faint: &Plane<bool>, hull: &Hull) -> Option<f64> {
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
    (regular >= room * 0.66 && smudged < room * most_smudged).then_some(usual.into())
}
