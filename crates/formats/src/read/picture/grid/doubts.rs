//! What the marks and the caller's points say of a grid: that it is a negative, too fine, or short of a wall.

use hedgerow_maze::{Point, Shape};

use super::{CORNERS, Fitted, STEPS, cell_under, centre};
use crate::read::picture::blot::Blot;
use crate::read::picture::pixels::lightness;
use crate::read::picture::scene::Scene;
use crate::read::placement::{Axis, Placement};

impl Fitted {
    /// Whether the caller's points miss the floor and hit a broad wall, as in a maze's negative.
    pub fn buries_ends(&self, scene: &Scene) -> bool {
        let [Some(from), Some(to)] = self.given(scene) else { return false };
        scene.options.pixel_ends() != [None; 2]
            && [from, to].into_iter().all(|it| !self.is_floor(it))
            && [from, to].into_iter().any(|it| self.is_within_walls(it) || self.is_on_post(it))
    }

    /// Whether both of the caller's points are on the inner lines of a grid's finest directions. Nobody
    /// aims there twice, so a drawn way has been taken for walls.
    pub(super) fn is_too_fine(&self, scene: &Scene) -> bool {
        let at @ Placement { across, down, clear } = self.overlay.placement;
        let is_on_line = |place: f64, axis: Axis| {
            let is_coarse = at.is_oblong() && axis.pitch > across.pitch.min(down.pitch);
            let half = (1.0 - clear) / 2.0 * across.pitch / axis.pitch;
            is_coarse
                || (1.0..f64::from(axis.cells)).contains(&place.round())
                    && (place - place.round()).abs() < half.max(0.7 / axis.pitch)
        };
        let is_on_lines = |Point { x, y }| is_on_line(x, across) && is_on_line(y, down);
        clear < 1.0 && self.given(scene).into_iter().all(|end| end.is_some_and(is_on_lines))
    }

    /// Whether a passage from a mark's cell is crossed by a line that is darker than both sides. The
    /// mark's colour has then hidden a wall.
    pub fn has_wall_behind_mark(&self, scene: &Scene) -> bool {
        let light = |point| f64::from(lightness(scene.colour_at(self.overlay.pixel_at(point))));
        let is_lined = |from: Point, to: Point| {
            [-0.2, 0.0, 0.2].into_iter().all(|along| {
                let at = |share: f64| {
                    let Point { x, y } = from.towards(to, share);
                    light(Point::new(x + along * (to.y - from.y), y + along * (to.x - from.x)))
                };
                (-5..=5).any(|it| at(0.5 + 0.03 * f64::from(it)) < 0.6 * at(0.2).min(at(0.8)))
            })
        };
        let at = |cell| centre(self.grid.position(cell));
        let marks = self.blots.iter().filter(|it| it.is_mark());
        let mut marked = marks.filter_map(|it| cell_under(&self.grid, it.centre));
        marked.any(|cell| self.grid.passages(cell).any(|next| is_lined(at(cell), at(next))))
    }

    /// Whether a mark is on a tile where walls would meet, as it is in a maze's negative.
    pub fn has_mark_on_post(&self) -> bool {
        let is_on_post = |&Blot { centre: Point { x, y }, .. }: &Blot| {
            let is_floor =
                |(across, down): (f64, f64)| self.is_floor(Point::new(x + across, y + down));
            CORNERS.into_iter().all(is_floor) && !STEPS.into_iter().all(is_floor)
        };
        self.grid.shape() == Shape::Tiles
            && self
                .blots
                .iter()
                .filter(|it| it.is_mark() && it.breadth > 0.4 * it.length)
                .any(is_on_post)
    }

    /// Whether it has dots, each on a tile of floor between four posts, as its negative cannot.
    pub fn has_dots_on_cells(&self) -> bool {
        let is_on_cell = |&Blot { centre: at @ Point { x, y }, is_plain, .. }: &Blot| {
            let is_post = |(across, down): (f64, f64)| {
                let post = Point::new(x + across, y + down);
                !self.is_floor(post) && self.overlay.covers(self.overlay.pixel_at(post))
            };
            is_plain && self.is_floor(at) && CORNERS.into_iter().all(is_post)
        };
        self.grid.shape() == Shape::Tiles
            && !self.blots.is_empty()
            && self.blots.iter().all(is_on_cell)
    }
}
