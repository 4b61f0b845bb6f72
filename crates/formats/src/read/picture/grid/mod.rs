//! A grid that was fitted to a picture's walls, and whether it accounts for all else among them.

mod doubts;
mod shading;

use std::collections::BTreeSet;

use hedgerow_maze::{Cell, Grid, Point, Shape};

use super::blot::Blot;
use super::cause::PictureCause;
use super::floor::Pieces;
use super::marks::{self, Clues};
use super::scene::{Scene, pixel};
use crate::read::bitmap::Spot;
use crate::read::draft::Draft;
use crate::read::ends::End;
use crate::read::placement::Overlay;
use crate::read::verdict::Verdict;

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

    /// Whether a point is where broad walls would meet. Elsewhere on a line, it may be in a gap.
    fn is_on_post(&self, Point { x, y }: Point) -> bool {
        let clear = self.overlay.placement.clear;
        let is_on_line = |place: f64| (place - place.round()).abs() < (1.0 - clear) / 2.0;
        clear < 0.55 && is_on_line(x) && is_on_line(y)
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
}
