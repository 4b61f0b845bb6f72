//! A grid that was fitted to a picture's walls, and whether it accounts for all else among them.

use std::collections::BTreeSet;

use hedgerow_maze::{Cell, Grid, Point, Shape};

use super::blot::Blot;
use super::cause::PictureCause;
use super::floor::{LEAST_HUE_STEP, Pieces, Shades, blueness, difference};
use super::marks::{self, Clues};
use super::pixels::{Colour, lightness};
use super::scene::{Scene, pixel};
use crate::read::bitmap::Spot;
use crate::read::draft::Draft;
use crate::read::ends::End;
use crate::read::placement::{Axis, Overlay, Placement};
use crate::read::verdict::Verdict;

/// The floor of a larger maze is too fine to have fields of colour.
const MOST_SHADED_CELLS: usize = 1 << 16;

const STEPS: [(f64, f64); 4] = [(1.0, 0.0), (-1.0, 0.0), (0.0, 1.0), (0.0, -1.0)];
const CORNERS: [(f64, f64); 4] = [(1.0, 1.0), (1.0, -1.0), (-1.0, 1.0), (-1.0, -1.0)];

pub(in crate::read) struct Fitted {
    pub grid: Grid,
    pub openings: Vec<Vec<Spot>>,
    pub overlay: Overlay,
    /// Whatever is in the picture besides the walls and the paper, measured in cells.
    pub blots: Vec<Blot>,
    /// Whether the picture is sharp enough for the colour of each cell to be its own.
    pub has_clear_shades: bool,
    pub is_photograph: bool,
    pub remarks: Vec<String>,
}

fn centre((x, y): Spot) -> Point {
    Point::new(f64::from(x) + 0.5, f64::from(y) + 0.5)
}

fn cell_under(grid: &Grid, Point { x, y }: Point) -> Option<Cell> {
    grid.cell_at(x as u32, y as u32).filter(|_| x >= 0.0 && y >= 0.0)
}

impl Fitted {
    /// The reading, and how many pieces its floor is in. A very large one is taken to be whole.
    pub fn settle(self, scene: &Scene) -> (Verdict, usize) {
        let pieces = Pieces::of(&self.grid);
        let least_share = if self.grid.shape() == Shape::Tiles { 0.5 } else { 0.7 };
        let verdict = self.with_ends(scene).and_then(|reading| {
            let ends = [reading.maze.start(), reading.maze.goals()[0]];
            let is_forced = scene.options.format == Some(crate::InputFormat::Pixels);
            match pieces.as_ref().is_some_and(|it| it.share_with(ends) < least_share && !is_forced)
            {
                true => Err(PictureCause::ShutOff.refusal()),
                false => Ok(reading),
            }
        });
        (verdict, pieces.map_or(1, |it| it.count()))
    }

    fn with_ends(self, scene: &Scene) -> Verdict {
        let [start, goal] = match self.marked_ends(scene) {
            Err(PictureCause::Symbols { .. } | PictureCause::ColouredFloor { .. })
                if !scene.heeds_symbols() =>
            {
                [None, None]
            }
            ends => ends.map_err(PictureCause::refusal)?,
        };
        let mark = |spot: Option<Spot>| Ok(spot.map(|spot| End::at("the dot", vec![spot])));
        let mut draft = Draft::new(self.grid, "maze in a picture");
        (draft.start, draft.goal) = (mark(start), mark(goal));
        (draft.openings, draft.remarks) = (self.openings, self.remarks);
        draft.settle_in_picture(self.overlay, scene.options)
    }

    /// The cells at which the caller wants the ends, as points.
    pub fn given(&self, scene: &Scene) -> [Option<Point>; 2] {
        let back = self.overlay.view.inverse();
        let in_cells = |point| self.overlay.placement.in_cells(point);
        let [from, to] = scene.options.pixel_ends().map(|end| Some(in_cells(back.apply(end?))));
        [from.or(scene.options.start.map(centre)), to.or(scene.options.goal.map(centre))]
    }

    /// Whether a point is in a corridor, and not on a wall or outside.
    pub fn is_floor(&self, point: Point) -> bool {
        let Some(cell) = cell_under(&self.grid, point) else { return false };
        let half = (1.0 - self.overlay.placement.clear) / 2.0;
        !self.is_on_post(point)
            && [(half, 0.0), (-half, 0.0), (0.0, half), (0.0, -half)].into_iter().all(|(x, y)| {
                let next = cell_under(&self.grid, Point::new(point.x + x, point.y + y));
                next.is_some_and(|next| next == cell || self.grid.has_passage(cell, next))
            })
    }

    /// Whether the caller's points miss the floor and hit a broad wall, as in a maze's negative.
    pub fn buries_ends(&self, scene: &Scene) -> bool {
        let [Some(from), Some(to)] = self.given(scene) else { return false };
        scene.options.pixel_ends() != [None; 2]
            && [from, to].into_iter().all(|it| !self.is_floor(it))
            && [from, to].into_iter().any(|it| self.is_within_walls(it) || self.is_on_post(it))
    }

    /// Whether both of the caller's points are on the inner lines of a grid's finest directions. Nobody
    /// aims there twice, so a drawn way has been taken for walls.
    fn is_too_fine(&self, scene: &Scene) -> bool {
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

    /// Whether a point is where broad walls would meet. Elsewhere on a line, it may be in a gap.
    fn is_on_post(&self, Point { x, y }: Point) -> bool {
        let clear = self.overlay.placement.clear;
        let is_on_line = |place: f64| (place - place.round()).abs() < (1.0 - clear) / 2.0;
        clear < 0.55 && is_on_line(x) && is_on_line(y)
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

    fn place(&self, point: Point) -> (u32, u32) {
        pixel(self.overlay.pixel_at(point))
    }

    fn marked_ends(&self, scene: &Scene) -> Result<[Option<Spot>; 2], PictureCause> {
        let as_points = |gap: &Vec<Spot>| Vec::from_iter(gap.iter().copied().map(centre));
        let clues = Clues {
            openings: self.openings.iter().map(as_points).collect(),
            reach: if self.grid.shape() == Shape::Tiles { 1.25 } else { 0.75 },
            near: 0.75,
            given: self.given(scene),
        };
        if self.is_too_fine(scene) {
            return Err(PictureCause::DoubtfulWalls);
        }
        let is_inside = |blot: &&Blot| {
            let on_floor = blot.points.iter().filter(|&&it| cell_under(&self.grid, it).is_some());
            on_floor.count() * 2 >= blot.points.len()
                || self.is_within_walls(blot.centre)
                || blot.is_plain && self.is_in_border(blot.centre)
        };
        let (marks, lines): (Vec<Blot>, Vec<Blot>) =
            self.blots.iter().filter(is_inside).cloned().partition(Blot::is_mark);
        let ends = marks::ends(marks, &clues).map_err(|it| PictureCause::Symbols {
            at: self.place(it.centre),
            may_be_ends: it.may_be_end,
        })?;

        let mut anchors = clues.openings.clone();
        anchors.extend(ends.iter().flatten().map(|mark| vec![mark.centre]));
        anchors.extend(clues.given.iter().flatten().map(|&end| vec![end]));
        if let Some(field) = lines.iter().find(|line| !self.is_drawn_way(line, &anchors)) {
            return Err(PictureCause::ColouredFloor { at: self.place(field.points[0]) });
        }
        if let Some(at) = self.change_of_shade(scene) {
            return Err(PictureCause::ColouredFloor { at: self.place(at) });
        }
        let mut pale = self.pale_marks(scene);
        pale.retain(|mark| anchors.iter().flatten().all(|it| it.distance(*mark) > clues.reach));
        if let Some(&mark) = pale.first() {
            let may_be_ends = pale.len() <= 2 && clues.given.contains(&None);
            return Err(PictureCause::Symbols { at: self.place(mark), may_be_ends });
        }
        let spot = |index: usize| {
            let Some(mark) = ends[index].as_ref() else { return Ok(None) };
            // The caller may say where it stands, and one in a gap leaves the end to that opening.
            let is_moot = clues.is_given(mark) || clues.opening_by(mark).is_some();
            let is_off_line = |place: f64| (place - place.round()).abs() > 0.08;
            let Point { x, y } = mark.centre;
            match self.is_floor(mark.centre) && is_off_line(x) && is_off_line(y) {
                true => Ok(Some((x as u32, y as u32))),
                false if is_moot => Ok(None),
                false => Err(PictureCause::MarkOnWall { at: self.place(mark.centre) }),
            }
        };
        Ok([spot(0)?, spot(1)?])
    }

    /// Whether a point is on the grid, and on a tile of wall if it is on no cell.
    fn is_within_walls(&self, point: Point) -> bool {
        let is_near =
            |(x, y)| cell_under(&self.grid, Point::new(point.x + x, point.y + y)).is_some();
        self.overlay.covers(self.overlay.pixel_at(point))
            && self.grid.shape() == Shape::Tiles
            && STEPS.into_iter().any(is_near)
    }

    /// Whether a point is in the outer half of a broad border.
    fn is_in_border(&self, Point { x, y }: Point) -> bool {
        let half = (1.0 - self.overlay.placement.clear) / 2.0;
        let is_near = |(across, down): (f64, f64)| {
            cell_under(&self.grid, Point::new(x + across * half, y + down * half)).is_some()
        };
        STEPS.into_iter().any(is_near)
    }

    /// A pen's line keeps to the middle of the corridors. Cells that are filled in must make a chain
    /// from one of the `anchors` to another.
    fn is_drawn_way(&self, line: &Blot, anchors: &[Vec<Point>]) -> bool {
        let is_central = |point: &&Point| {
            let off = |place: f64| (place.fract() - 0.5).abs();
            off(point.x).max(off(point.y)) < 0.35
        };
        let central = || line.points.iter().filter(is_central);
        let on_floor = line.points.iter().filter(|&&it| self.is_floor(it)).count();
        let cells = BTreeSet::from_iter(central().filter_map(|&it| cell_under(&self.grid, it)));
        if central().count() * 3 < line.points.len() || on_floor * 5 < line.points.len() * 4 {
            return false;
        }
        // Its sample cannot show every cell of a very long way.
        let is_sampled = line.area > 0.25 * line.points.len() as f64 && line.points.len() >= 2000;
        if line.area < 0.6 * self.overlay.placement.clear * cells.len() as f64 {
            return true;
        }
        let links = |cell: Cell| self.grid.passages(cell).filter(|it| cells.contains(it)).count();
        let forks = cells.iter().filter(|&&cell| links(cell) > 2).count();
        let reach = if is_sampled { line.area / 200.0 + 2.0 } else { 1.6 };
        let is_met = |anchor: &&Vec<Point>| anchor.iter().any(|&it| line.distance(it) < reach);
        forks == 0 && anchors.iter().filter(is_met).count() >= 2
    }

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

    fn pale_marks(&self, scene: &Scene) -> Vec<Point> {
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
    fn change_of_shade(&self, scene: &Scene) -> Option<Point> {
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
