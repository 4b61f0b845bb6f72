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
        let first = patches.swap_remove(first);
        let hull = Hull::of(&first);
        let corridor = corridor_width(&ink, &hull)?;

        let mut walls = Plane::new(ink.width, ink.height);
        walls.set(&first, true);
        let mut figure = Self { faint: walls.clone(), walls, hull, corridor, spots: Vec::new() };
        figure.gather(patches);
        if figure.hull.length() < (2.5 * corridor).max(ink.width.max(ink.height) as f64 / 8.0) {
            return None;
        }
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
        Some(figure)
    }

    fn gather(&mut self, mut patches: Vec<Vec<Pixel>>) {
        /// Each round widens the hull, and so brings more within reach.
        const MOST_ROUNDS: usize = 12;
        for _ in 0..MOST_ROUNDS {
            let count = patches.len();
            patches.retain(|patch| {
                if !self.claims(patch) {
                    return true;
                }
                match self.as_spot(patch, 0.3..1.0, None) {
                    Some(spot) => self.spots.push(spot),
                    None if is_dust(patch, self.corridor) => {}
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
    fn claims(&self, patch: &[Pixel]) -> bool {
        let points = patch.iter().step_by(1 + patch.len() / 500).copied().map(middle);
        let distances: Vec<f64> = points.map(|point| self.hull.beyond(point)).collect();
        let share_within = |corridors: f64| {
            let near = distances.iter().filter(|&&it| it < corridors * self.corridor).count();
            near as f64 / distances.len() as f64
        };
        if share_within(0.25) > 0.5 || share_within(-0.5) > 0.03 {
            return true;
        }
        if share_within(2.0) < 0.1 {
            return false;
        }
        let hull = Hull::of(patch);
        let size = hull.length() / self.hull.length();
        let is_other_half = size > 0.5 && share_within(0.25) > 0.02;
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

fn is_dust(patch: &[Pixel], corridor: f64) -> bool {
    Hull::of(patch).length() < corridor * 0.2
}

/// The length of a patch's outline, which counts for less away from the middle of the picture.
fn prominence(patch: &[Pixel], ink: &Plane<bool>) -> f64 {
    let weight = |&(x, y): &Pixel| {
        let off = |place: usize, size: usize| (2.0 * place as f64 / size as f64 - 1.0).abs();
        1.1 - off(x, ink.width).max(off(y, ink.height)).powi(2)
    };
    patch.iter().filter(|&&pixel| ink.beside(pixel).any(|next| !ink[next])).map(weight).sum()
}

/// The usual room between two lines, if most of them keep near to it, as a maze's do.
fn corridor_width(ink: &Plane<bool>, hull: &Hull) -> Option<f64> {
    let clearance = ink.distances();
    let mut widths = Vec::new();
    for y in 2..ink.height - 2 {
        for x in 2..ink.width - 2 {
            let here = clearance[(x, y)];
            let dip = |a: Pixel, b: Pixel| 2.0 * here - clearance[a] - clearance[b];
            let is_midway = dip((x - 2, y), (x + 2, y)).max(dip((x, y - 2), (x, y + 2))) > 2.4;
            if is_midway && hull.beyond(middle((x, y))) < 0.0 {
                widths.push(2.0 * here);
            }
        }
    }
    // The slits in a wall that was shaded in by hand are many, but they take up little room.
    widths.sort_unstable_by(f32::total_cmp);
    let mut left = widths.iter().sum::<f32>() / 2.0;
    let roomy = *widths.iter().find(|&&width| {
        left -= width;
        left <= 0.0
    })?;
    widths.retain(|&width| width > roomy / 4.0);
    let usual = quantile(&mut widths, 0.5)?;
    let regular = widths.iter().filter(|&&width| (0.6..1.6).contains(&(width / usual))).count();
    (regular * 100 >= widths.len() * 55).then_some(usual.into())
}
