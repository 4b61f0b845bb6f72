//! Finds the maze among everything else on a page.

use std::f64::consts::TAU;

use hedgerow_maze::Point;

use super::hull::{Hull, sample};
use super::lines::{corridor_width, is_blob, is_whole, join_slips, prominence, tangle, thickness};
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

    /// Whether several corridors run off one side of the picture.
    pub fn is_cut_off(&self) -> bool {
        const LEAST_CORRIDORS: usize = 3;
        // A zigzag border that touches the side leaves only shallow pockets there.
        let leads_in = |gap: &&[Pixel]| {
            let mouth = gap[gap.len() / 2];
            let depth = |pixel| middle(pixel).distance(middle(mouth)) / self.corridor;
            let near = self.walls.flood(mouth, |from, to| !self.walls[to] && depth(from) < 2.0);
            near.around(mouth, 3 * self.corridor as usize).any(|it| near[it] && depth(it) >= 2.0)
        };
        self.sides().any(|side| {
            let runs = Vec::from_iter(side.chunk_by(|&a, &b| self.walls[a] == self.walls[b]));
            let between = runs.iter().take(runs.len() - 1).skip(1).copied();
            let gaps = between.filter(|run| !self.walls[run[0]]).take(24);
            gaps.filter(leads_in).nth(LEAST_CORRIDORS - 1).is_some()
        })
    }

    /// Whether several walls end at one side of the picture. The cut may have parted them from the
    /// rest, so any line there counts.
    pub fn has_cut_walls(&self) -> bool {
        let (longest, ink) = ((3.0 * self.thickness()) as usize + 1, &self.ink);
        self.sides().filter(|side| side.iter().any(|&it| self.walls[it])).any(|side| {
            let runs = side.chunk_by(|&a, &b| ink[a] == ink[b]).filter(|run| ink[run[0]]);
            let (ends, borders): (Vec<_>, Vec<_>) = runs.partition(|run| run.len() <= longest);
            // Two may be on each hand of an opening.
            match ends[..] {
                [a, b] => {
                    borders.is_empty() && middle(a[0]).distance(middle(b[0])) > 2.2 * self.corridor
                }
                _ => ends.len() > 2,
            }
        })
    }

    fn sides(&self) -> impl Iterator<Item = Vec<Pixel>> {
        let Plane { width, height, .. } = self.walls;
        let rows = [0, height - 1].map(|y| Vec::from_iter((0..width).map(|x| (x, y))));
        let columns = [0, width - 1].map(|x| Vec::from_iter((0..height).map(|y| (x, y))));
        rows.into_iter().chain(columns)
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

    /// A patch `is_linked` if there is some sign that it was drawn as one with the first walls.
    fn gather(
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
    fn could_be_wall(&self, patch: &[Pixel], ink: &Plane<bool>) -> bool {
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

    /// Whether the floor has rooms that are shut off from all the rest, as a maze's negative has.
    /// `is_closed` if the border has no opening to join the floor to the paper round it.
    pub fn has_pockets(&self, is_closed: bool) -> bool {
        let pieces = self.walls.map(|is_wall| !is_wall).patches();
        let is_a_room = |it: &&Vec<Pixel>| it.len() as f64 > 0.15 * self.corridor * self.corridor;
        let inner = pieces.iter().filter(is_a_room).filter(|it| is_whole(it, &self.walls));
        inner.count() > usize::from(is_closed)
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

    /// Whether a patch is as solid as a star, and its length a number of corridors within `size`.
    fn is_compact(&self, patch: &[Pixel], size: std::ops::Range<f64>) -> bool {
        let hull = Hull::of(patch);
        hull.breadth() > hull.length() * 0.6
            && patch.len() as f64 > hull.length() * hull.breadth() * 0.3
            && size.contains(&(hull.length() / self.corridor))
    }
}
