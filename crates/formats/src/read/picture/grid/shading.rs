//! Finds what is too pale to be a blot: a faint symbol, or floor of another colour.

use std::collections::BTreeSet;

use hedgerow_maze::{Cell, Point};

use super::{CORNERS, Fitted, cell_under, centre};
use crate::read::picture::blot::Blot;
use crate::read::picture::floor::{LEAST_HUE_STEP, Shades, blueness, difference};
use crate::read::picture::pixels::Colour;
use crate::read::picture::scene::Scene;
use crate::read::placement::Placement;

/// The floor of a larger maze is too fine to have fields of colour.
const MOST_SHADED_CELLS: usize = 1 << 16;

impl Fitted {
    /// The cells on which a blot lies. `None` if the colours of the others cannot be told.
    fn blotted(&self) -> Option<BTreeSet<Cell>> {
        let points = self.blots.iter().flat_map(|blot| &blot.points);
        (self.has_clear_shades && self.grid.slots() <= MOST_SHADED_CELLS)
            .then(|| points.filter_map(|&it| cell_under(&self.grid, it)).collect())
    }

    fn colour_at(&self, point: Point, scene: &Scene) -> Colour {
        match self.is_photograph {
            true => scene.colour_round(self.overlay.pixel_at(point)),
            false => scene.colour_at(self.overlay.pixel_at(point)),
        }
    }

    pub(super) fn pale_marks(&self, scene: &Scene) -> Vec<Point> {
        let Placement { across, clear, .. } = self.overlay.placement;
        let corridor = across.pitch * clear;
        let Some(blotted) = self.blotted().filter(|_| corridor >= 5.0) else { return Vec::new() };
        let cells = self.grid.cells().map(|cell| centre(self.grid.position(cell)));
        let bare = Vec::from_iter(cells.filter(|&it| self.is_clear_of(&blotted, it)));
        let colour = |point| self.colour_at(point, scene);
        let shades = Shades { colour: &colour, clear };
        if corridor < 8.0 && !self.is_photograph {
            shades.fine_marks(&bare)
        } else {
            shades.pale_marks(&bare)
        }
    }

    /// A cell whose floor has another colour than the next one's, though no blot lies on either.
    pub(super) fn change_of_shade(&self, scene: &Scene) -> Option<Point> {
        let (blotted, colour) = (self.blotted()?, |point| self.colour_at(point, scene));
        let shades = Shades { colour: &colour, clear: self.overlay.placement.clear };
        let at = |cell| centre(self.grid.position(cell));
        let bare = |cell: &Cell| !blotted.contains(cell);
        let sides = self.grid.cells().filter(bare).flat_map(|cell| {
            self.grid
                .passages(cell)
                .filter(move |it| *it > cell && bare(it))
                .map(move |it| (at(cell), at(it)))
        });
        let sides = Vec::from_iter(sides);
        let changes =
            Vec::from_iter(sides.iter().copied().filter(|&(a, b)| shades.changes_between(a, b)));
        // The edge of a shadow or a watermark may happen to follow the grid, but it does not go round cells.
        let facing =
            |&(a, b): &(Point, Point)| (a.x == b.x, shades.of_cell(a).1 < shades.of_cell(b).1);
        let facings = BTreeSet::from_iter(changes.iter().map(facing)).len();
        let is_exact = !self.is_photograph && self.overlay.placement.across.pitch < 5.0;
        let blue = |point| blueness(shades.of_cell(point).1);
        let is_no_shadow = |&&(a, b): &&(Point, Point)| {
            is_exact || facings > 2 || (blue(a) - blue(b)).abs() > LEAST_HUE_STEP
        };
        let mut new_hues = shades.new_hues(&sides);
        new_hues.retain(|&(a, b)| {
            // Under a camera a shadow has some hue, and JPEG smears a mark's over the cells round it.
            (!self.is_photograph || (blue(a) - blue(b)).abs() > LEAST_HUE_STEP)
                && [a, b].into_iter().all(|it| self.is_clear_of(&blotted, it))
        });
        // A watermark goes on over the margin.
        let margin = Vec::from_iter(self.margin().map(colour));
        let is_in_margin = |shade, step: u8| {
            margin.iter().filter(|&&it| difference(it, shade) <= step / 4).count() * 10
                > margin.len()
        };
        let is_floors_own = |&&(a, b): &&(Point, Point)| {
            let [a, b] = [a, b].map(|it| shades.of_cell(it).1);
            is_exact || ![a, b].into_iter().all(|it| is_in_margin(it, difference(a, b)))
        };
        let unexplained = changes.iter().filter(is_no_shadow).chain(&new_hues).find(is_floors_own);
        let change = unexplained.map(|it| it.0);
        // Ice may cover all but the ends, whose paper then shows only round their marks.
        let beside_mark = |mark: &Blot| {
            let cell = cell_under(&self.grid, mark.centre)?;
            let (Point { x, y }, far) = (at(cell), 0.38 * shades.clear);
            let corners =
                CORNERS.map(|(across, down)| colour(Point::new(x + across * far, y + down * far)));
            let is_paper = corners.iter().all(|&it| is_in_margin(it, 32));
            self.grid.passages(cell).filter(bare).map(at).find(|&next| {
                let shade = shades.of_cell(next).1;
                is_paper
                    && (blueness(shade) - blueness(corners[0])).abs() > LEAST_HUE_STEP
                    && !is_in_margin(shade, 32)
            })
        };
        change.or_else(|| self.blots.iter().filter(|it| it.is_mark()).find_map(beside_mark))
    }

    /// Whether none of some cells is within one of JPEG's blocks of a point.
    fn is_clear_of(&self, cells: &BTreeSet<Cell>, Point { x, y }: Point) -> bool {
        let reach = (8.0 / self.overlay.placement.across.pitch).round() as i32;
        let steps = || (-reach..=reach).map(f64::from);
        let near = steps().flat_map(|down| steps().map(move |it| Point::new(x + it, y + down)));
        near.filter_map(|it| cell_under(&self.grid, it)).all(|cell| !cells.contains(&cell))
    }

    /// Points all round the grid, a little outside its border.
    fn margin(&self) -> impl Iterator<Item = Point> {
        let (width, height) = (f64::from(self.grid.width()), f64::from(self.grid.height()));
        (0..64).map(|it| f64::from(it) / 64.0).flat_map(move |share| {
            let (x, y) = (share * width, share * height);
            [(x, -0.6), (x, height + 0.6), (-0.6, y), (width + 0.6, y)]
                .map(|(x, y)| Point::new(x, y))
        })
    }
}
