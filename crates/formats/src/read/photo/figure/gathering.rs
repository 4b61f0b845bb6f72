//! Which of a page's other lines belong with the maze's longest.

use std::f64::consts::TAU;

use super::Figure;
use crate::read::photo::hull::{Hull, sample};
use crate::read::photo::lines::{is_blob, is_whole, thickness};
use crate::read::plane::{Pixel, Plane, middle};

impl Figure {
    /// A patch `is_linked` if there is some sign that it was drawn as one with the first walls.
    pub(super) fn gather(
        &mut self,
        patches: &mut Vec<Vec<Pixel>>,
        ink: &Plane<bool>,
        is_linked: impl Fn(&[Pixel]) -> bool,
    ) {
        /// Each round widens the hull, and so brings more within reach.
        const MOST_ROUNDS: usize = 12;
        let (wall, corridor) = (self.thickness(), self.corridor);
        let is_symbol = |patch: &[Pixel]| {
            let hull = Hull::of(patch);
            let is_arrow = || hull.breadth() > 2.0 * wall && is_blob(patch, ink);
            hull.length() < 0.6 * corridor || hull.length() < 1.3 * corridor && is_arrow()
        };
        // A letter or a key has more line in it than a bend of wall that is as small.
        let is_drawing = |patch: &[Pixel]| {
            let hull = Hull::of(patch);
            let line = patch.len() as f64 / thickness(patch, ink);
            (0.25..1.3).contains(&(hull.length() / corridor))
                && hull.breadth() > 0.4 * hull.length()
                && line > 1.9 * hull.length()
        };
        for _ in 0..MOST_ROUNDS {
            let count = patches.len();
            patches.retain(|patch| {
                if !self.claims(patch, is_linked(patch), || thickness(patch, ink) / wall) {
                    return true;
                }
                // A star's points reach further than the corridor is wide, in a hub or a hexagon.
                let longest = if is_blob(patch, ink) { 1.8 } else { 1.0 };
                if self.is_compact(patch, 0.3..longest) || is_drawing(patch) {
                    self.symbols.push(patch.clone());
                } else if is_symbol(patch) {
                    // Or else a post, or a scrap of a broken wall.
                    self.faint.set(patch, true);
                } else {
                    self.walls.set(patch, true);
                    self.hull.add(patch);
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
    /// `boldness` is its thickness against that of the walls.
    fn claims(&self, patch: &[Pixel], is_linked: bool, boldness: impl Fn() -> f64) -> bool {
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
        // A line to write a name on is straight too, but finer or further off.
        let is_rule = || {
            hull.breadth() < 0.5 * self.corridor && (share_within(1.4) < 0.6 || boldness() < 0.55)
        };
        let is_border = size > 0.5 && share_within(2.2) > 0.6 && !is_rule();
        // So does a strip of desk, but that is cut off by the edge of the picture.
        let is_at_edge = |&pixel: &Pixel| self.walls.beside(pixel).count() < 4;
        let is_desk = share_within(0.25) < 0.02 && patch.iter().any(is_at_edge);
        let is_frame = || share_within(-0.5) < 0.03 && self.is_ringed_by(patch);
        (is_other_half || is_border) && !is_desk && !is_frame()
    }

    /// A title's letters are too short, a rule too straight, and a frame goes all the way round.
    pub(super) fn could_be_wall(&self, patch: &[Pixel], ink: &Plane<bool>) -> bool {
        let near = sample(patch).filter(|&it| self.hull.beyond(it) < 1.6 * self.corridor).count();
        near * 20 > sample(patch).count() && {
            let hull = Hull::of(patch);
            let is_a_half = hull.length() > 0.7 * self.hull.length();
            (is_a_half || near * 4 > sample(patch).count())
                && hull.length() > 2.5 * self.corridor
                && hull.breadth() > 0.8 * self.corridor
                && is_whole(patch, ink)
                && (0.6..1.6).contains(&(thickness(patch, ink) / self.thickness()))
                && !self.is_ringed_by(patch)
        }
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
}
