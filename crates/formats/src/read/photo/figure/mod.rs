//! Finds the maze among everything else on a page.

mod edges;
mod gathering;

use hedgerow_maze::Point;

use super::hull::{Hull, sample};
use super::lines::{corridor_width, is_whole, join_slips, prominence, tangle};
use super::pens::Strokes;
use crate::read::picture::blot::Blot;
use crate::read::picture::rival::is_rival;
use crate::read::picture::scene::Scene;
use crate::read::plane::{Pixel, Plane, middle};
use crate::read::projection::Projection;

/// A patch of fewer pixels is noise.
const SPECK: usize = 7;

pub(super) struct Figure {
    /// The maze's walls alone.
    pub walls: Plane<bool>,
    /// Those, and the pale lines that touch them.
    pub faint: Plane<bool>,
    pub hull: Hull,
    /// The usual width of a corridor.
    pub corridor: f64,
    /// The middles of the coloured dots among the walls.
    pub dots: Vec<Point>,
    /// Dots, letters and drawings in the walls' own ink.
    symbols: Vec<Vec<Pixel>>,
    coloured: Vec<Vec<Pixel>>,
    /// Whether something else on the page is nearly as much like a maze.
    pub has_rival: bool,
    /// Whether some line that was not taken for a wall may well be one.
    pub has_loose_wall: bool,
    /// All the lines on the page, whether or not they were taken for the maze's.
    ink: Plane<bool>,
}

impl Figure {
    /// The longest tangle of lines, and all that belongs with it, if that is anything like a maze.
    pub fn find(strokes: &Strokes) -> Option<Self> {
        let mut ink = strokes.walls.clone();
        let (mut patches, specks): (Vec<_>, Vec<_>) =
            ink.patches().into_iter().partition(|patch| patch.len() >= SPECK);
        specks.iter().for_each(|speck| ink.set(speck, false));
        let (count, marks) = (patches.len(), strokes.coloured.patches());
        let by_prominence = |patches: &mut [Vec<Pixel>]| {
            patches.sort_by_cached_key(|patch| prominence(patch, &ink) as u64);
        };
        by_prominence(&mut patches);
        let (first, others) = patches.split_last()?;
        let mut hull = Hull::of(first);
        // In a maze of one corridor, the longest line may have no other beside it.
        if let Some(second) = others.last().filter(|_| tangle(first, &ink) < 0.8) {
            hull.add(second);
        }
        // A drawing of a line or two and its ends has too little corridor to be regular.
        let is_plain = count + specks.len() <= 3 && (2..=4).contains(&marks.len());
        let least_regular = if is_plain { 0.0 } else { 0.66 };
        let corridor =
            corridor_width(&ink, &strokes.faint, &hull, least_regular)?.min(hull.breadth());
        let is_sketchy = join_slips(&mut patches, &ink, corridor);
        by_prominence(&mut patches);
        let first = patches.pop()?;
        let hull = Hull::of(&first);
        patches.reverse();

        let mut walls = Plane::new(ink.width, ink.height);
        walls.set(&first, true);
        let mut figure = Self {
            faint: walls.clone(),
            walls,
            hull,
            corridor,
            dots: Vec::new(),
            symbols: Vec::new(),
            coloured: Vec::new(),
            has_rival: false,
            has_loose_wall: false,
            ink: ink.clone(),
        };
        let linked = strokes.faint.flood(first[0], |_, pixel| strokes.faint[pixel]);
        let is_long = |patch: &[Pixel]| Hull::of(patch).length() > 1.5 * corridor;
        let is_linked = |patch: &[Pixel]| linked[patch[0]] || is_sketchy && is_long(patch);
        figure.gather(&mut patches, &ink, is_linked);
        figure.has_rival = {
            let (corners, thickness) =
                ([figure.hull.top_left(), figure.hull.bottom_right()], figure.thickness());
            patches.iter().any(|it| is_whole(it, &ink) && is_rival(it, &ink, corners, thickness))
        };
        // A few cells can be found in any maze.
        let is_a_scrap =
            figure.hull.length() < 5.0 * corridor && figure.walls.outline() * 3 < ink.outline() * 2;
        figure.has_loose_wall =
            is_a_scrap || patches.iter().any(|it| figure.could_be_wall(it, &ink));
        figure.symbols.extend(figure.lumps());

        for patch in strokes.faint.patches() {
            if patch.iter().any(|&pixel| figure.walls[pixel]) {
                figure.faint.set(&patch, true);
            }
        }
        let dots = marks.iter().filter(|it| figure.is_compact(it, 0.18..2.0));
        figure.dots = dots
            .map(|it| Hull::of(it).centre())
            .filter(|&it| figure.hull.beyond(it) < 0.0)
            .collect();
        // Anything less is dust, or a lens's fringe on a wall.
        let is_no_dust = |it: &Vec<Pixel>| {
            Hull::of(it).breadth() > (0.1 * corridor).max(3.5)
                && it.len() as f64 > 0.012 * corridor * corridor
        };
        figure.coloured = marks.into_iter().filter(is_no_dust).collect();
        let mut is_seen = Plane::new(ink.width, ink.height);
        figure.coloured.iter().for_each(|mark| is_seen.set(mark, true));
        figure.coloured.extend(figure.pale_marks(&strokes.tinged, &is_seen));
        let is_seen = strokes.walls.zip(&strokes.tinged, |is_wall, is_tinged| is_wall || is_tinged);
        figure.symbols.extend(figure.pale_marks(&strokes.shaded, &is_seen));
        // A maze of a few cells is believed only in a drawing with little else in it.
        let has_dots = figure.dots.len() == 2 && count <= 40 && specks.len() <= 40;
        let fewest_corridors = if has_dots { 1.5 } else { 2.5 };
        let has_inner_walls = figure.walls.outline() as f64 > 2.3 * figure.hull.way_round();
        let least = (fewest_corridors * corridor).max(ink.width.max(ink.height) as f64 / 8.0);
        (figure.hull.length() >= least && (has_inner_walls || has_dots)).then_some(figure)
    }

    /// All that is no wall, as `place` measures it. `view` leads from the sheet to the picture.
    pub fn blots(
        &self,
        place: impl Fn(Point) -> Point,
        view: &Projection,
        scene: &Scene,
    ) -> Vec<Blot> {
        let colour = |pixel| scene.colour_at(view.apply(middle(pixel)));
        let is_near = |patch: &&Vec<Pixel>| sample(patch).any(|it| self.hull.beyond(it) < 0.0);
        let coloured =
            self.coloured.iter().filter(is_near).map(|it| Blot::of(it, &place, Some(&colour)));
        coloured.chain(self.symbols.iter().map(|it| Blot::of(it, &place, None))).collect()
    }

    /// Patches of a mark's size, in which nothing was bold enough to be seen.
    fn pale_marks(&self, pale: &Plane<bool>, is_seen: &Plane<bool>) -> Vec<Vec<Pixel>> {
        let mut patches = pale.patches();
        patches.retain(|patch| {
            patch.len() >= SPECK
                && !patch.iter().any(|&pixel| is_seen[pixel])
                && self.is_compact(patch, 0.3..1.5)
                && self.hull.beyond(middle(patch[0])) < 0.0
        });
        patches
    }

    /// The middles of the solid marks in colour that are in or near the maze, if it has only a few.
    pub fn dots_about(&self) -> impl Iterator<Item = Point> {
        let few = if self.coloured.len() <= 4 { &self.coloured[..] } else { &[] };
        let dots = few.iter().filter(|it| self.is_compact(it, 0.3..1.5));
        dots.map(|it| Hull::of(it).centre())
            .filter(|&it| self.hull.beyond(it) < 3.0 * self.corridor)
    }

    /// The places where a wall swells, as it does where a mark in its own ink touches it.
    fn lumps(&self) -> Vec<Vec<Pixel>> {
        let reach = (1.6 * self.thickness()).max(0.14 * self.corridor).round() as usize;
        let is_solid = |level: u8| level > 0;
        let cores = self.walls.map(u8::from).spread(reach, u8::min).map(is_solid);
        // Only an outline is kept, since it cannot be told whether this is a plain dot.
        let lumps = cores.widened(reach);
        let rims = Plane::from_fn(lumps.width, lumps.height, |at| {
            lumps[at] && lumps.beside(at).any(|it| !lumps[it])
        });
        rims.patches()
    }

    /// The mean thickness of the walls.
    pub fn thickness(&self) -> f64 {
        let area = self.walls.values.iter().filter(|&&is_wall| is_wall).count();
        2.0 * area as f64 / self.walls.outline() as f64
    }

    /// A sample of the paper just outside each quarter of the maze.
    pub fn margins(&self) -> impl Iterator<Item = Vec<Pixel>> {
        let (centre, mut quarters) = (self.hull.centre(), [const { Vec::new() }; 4]);
        for pixel in self.walls.pixels().step_by(37) {
            let point = middle(pixel);
            if (0.2..0.8).contains(&(self.hull.beyond(point) / self.corridor)) {
                let quarter = usize::from(point.x < centre.x) + 2 * usize::from(point.y < centre.y);
                quarters[quarter].push(pixel);
            }
        }
        quarters.into_iter()
    }

    /// Whether the floor has rooms that are shut off from all the rest, as a maze's negative has.
    /// `is_closed` if the border has no opening to join the floor to the paper round it.
    pub fn has_pockets(&self, is_closed: bool) -> bool {
        let pieces = self.walls.map(|is_wall| !is_wall).patches();
        let is_a_room = |it: &&Vec<Pixel>| it.len() as f64 > 0.15 * self.corridor * self.corridor;
        let inner = pieces.iter().filter(is_a_room).filter(|it| is_whole(it, &self.walls));
        inner.count() > usize::from(is_closed)
    }

    /// Whether a patch is as solid as a star, and its length a number of corridors within `size`.
    fn is_compact(&self, patch: &[Pixel], size: std::ops::Range<f64>) -> bool {
        let hull = Hull::of(patch);
        hull.breadth() > hull.length() * 0.6
            && patch.len() as f64 > hull.length() * hull.breadth() * 0.3
            && size.contains(&(hull.length() / self.corridor))
    }
}
