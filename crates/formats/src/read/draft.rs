//! A maze whose walls are known, and the clues from which its start and goal are settled.

use hedgerow_maze::{Grid, Maze, Point, Shape};

use super::bitmap::Spot;
use super::end_cause::{EndCause, Which};
use super::ends::Origin;
use super::ends::cell_of;
pub(super) use super::ends::{End, Mark};
use super::error::printable;
use super::openings::{is_blind, is_outside};
use super::placement::Overlay;
use crate::{Advice, ReadError, ReadOptions, Reading};

pub(super) struct Draft {
    pub grid: Grid,
    /// Such as "block maze".
    pub kind: &'static str,
    /// Whatever else was inferred.
    pub remarks: Vec<String>,
    pub start: Mark,
    pub goal: Mark,
    /// The gaps in the border, with the likelier entrance first.
    pub openings: Vec<Vec<Spot>>,
    /// The start and goal that the format implies where nothing is marked.
    pub convention: Option<(End, End)>,
    /// Other ground that a way may keep to: a Moving AI map's water and its trees.
    pub terrains: Vec<Grid>,
}

impl Draft {
    pub fn new(grid: Grid, kind: &'static str) -> Self {
        Self {
            grid,
            kind,
            remarks: Vec::new(),
            start: Ok(None),
            goal: Ok(None),
            openings: Vec::new(),
            convention: None,
            terrains: Vec::new(),
        }
    }

    pub fn settle(mut self, options: &ReadOptions) -> Result<Reading, ReadError> {
        self.drop_false_openings();
        let (start, goal) = self.ends(options)?;
        let first = cell_of(&self.grid, start.spots[0], Which::Start)?;
        let goals = goal.spots.iter().map(|&spot| cell_of(&self.grid, spot, Which::Goal));
        let goals = goals.collect::<Result<Vec<_>, _>>()?;

        // Openings that lead to little of the floor are more likely nicks in its outline.
        let is_unmarked = start.origin.max(goal.origin) == Origin::Opening;
        if is_unmarked && is_blind(&self.grid, first, goals[0]) {
            return Err(ReadError::unclear(EndCause::BlindOpenings).advising(Advice::StartAndGoal));
        }

        let so =
            if start.origin.max(goal.origin) <= Origin::Opening { "no marks, so " } else { "" };
        let mut parts = vec![format!("{}x{} {}", self.grid.width(), self.grid.height(), self.kind)];
        parts.extend(self.remarks);
        parts.push(format!("{so}from {} to {}", start.name, goal.name));

        let maze = Maze::new(self.grid, first, goals).map_err(ReadError::misplaced_end)?;
        Ok(Reading {
            note: Some(printable(&parts.join("; "))),
            origin: start.origin.min(goal.origin),
            inferred: [&start, &goal].map(|end| end.origin <= Origin::Opening),
            terrains: self.terrains,
            ..maze.into()
        })
    }

    /// Takes in the start and the goal that the file states beside the maze. A mark must agree.
    pub fn heed(&mut self, stated: &[Mark; 2]) {
        let marks = [(&mut self.start, Which::Start), (&mut self.goal, Which::Goal)];
        for ((mark, end), stated) in marks.into_iter().zip(stated) {
            match (&*mark, stated) {
                (Ok(Some(marked)), Ok(Some(said))) if !marked.spots.contains(&said.spots[0]) => {
                    let cause = EndCause::Contradicted { end, at: said.spots[0] };
                    *mark = Err(ReadError::misplaced_end(cause).advising(end.advice()));
                }
                (Ok(None), _) | (Err(_), Ok(Some(_))) => mark.clone_from(stated),
                _ => {}
            }
        }
    }

    pub fn drop_false_openings(&mut self) {
        self.openings.retain(|gap| !is_outside(&self.grid, gap));
    }

    /// Like [`settle`](Self::settle), where the ends may also be given in pixels.
    pub fn settle_in_picture(
        self,
        overlay: Overlay,
        options: &ReadOptions,
    ) -> Result<Reading, ReadError> {
        let spot = |pixel: Option<Point>, end: Which| {
            let outside =
                || ReadError::misplaced_end(EndCause::OffPicture(end)).advising(Advice::Pixels);
            pixel.map(|pixel| self.floor_near(&overlay, pixel).ok_or_else(outside)).transpose()
        };
        let [from, to] = options.pixel_ends();
        let (start, goal) =
            (spot(from, Which::Start)?.or(options.start), spot(to, Which::Goal)?.or(options.goal));
        match self.settle(&ReadOptions { start, goal, ..ReadOptions::default() }) {
            Ok(reading) => Ok(Reading { overlay: Some(overlay), ..reading }),
            Err(error) if error.advice().is_some() => Err(error.advising(Advice::Pixels)),
            Err(error) => Err(error),
        }
    }

    /// The cell under a pixel. One that just misses, as a finger does, gets the nearest cell, and one
    /// outside gets the opening that it is by.
    fn floor_near(&self, overlay: &Overlay, pixel: Point) -> Option<Spot> {
        let (x, y) = overlay.spot_at(pixel)?;
        let distance = |&(x, y): &Spot| {
            overlay.pixel_at(Point::new(f64::from(x) + 0.5, f64::from(y) + 0.5)).distance(pixel)
        };
        let near = (y.saturating_sub(2)..y + 3)
            .flat_map(|y| (x.saturating_sub(2)..x + 3).map(move |x| (x, y)));
        let near: Vec<Spot> = near.filter(|&(x, y)| self.grid.cell_at(x, y).is_some()).collect();
        let nearest = |spots: &mut dyn Iterator<Item = &Spot>| {
            spots.copied().min_by(|a, b| distance(a).total_cmp(&distance(b)))
        };
        let opening =
            nearest(&mut self.openings.iter().flatten().filter(|spot| near.contains(spot)));
        if overlay.covers(pixel) { nearest(&mut near.iter()) } else { opening }
    }

    /// Options come first, then marks, then the format's convention, then openings.
    fn ends(&self, options: &ReadOptions) -> Result<(End, End), ReadError> {
        let chosen = |given: Option<Spot>, mark: &Mark| match given {
            Some(spot) => Ok(Some(End::place(spot, Origin::Given))),
            None => mark.clone(),
        };
        let (usual_start, usual_goal) = self.convention.clone().unzip();
        let start = chosen(options.start, &self.start)?.or(usual_start);
        let goal = chosen(options.goal, &self.goal)?.or(usual_goal);
        match (start, goal) {
            (Some(start), Some(goal)) => Ok((start, goal)),
            (Some(start), None) => {
                cell_of(&self.grid, start.spots[0], Which::Start)?;
                let goal = self.other_opening(&start, &self.start, Which::Goal)?;
                Ok((start, goal))
            }
            (None, Some(goal)) => Ok((self.other_opening(&goal, &self.goal, Which::Start)?, goal)),
            (None, None) => match &self.openings[..] {
                [entrance, exit] => Ok((End::opening(entrance), End::opening(exit))),
                _ => Err(self.unmarked(None)),
            },
        }
    }

    /// Whether an end is in an opening, or on the tile next to one.
    pub fn is_at(&self, end: &End, opening: &[Spot]) -> bool {
        let reach = u32::from(self.grid.shape() == Shape::Tiles);
        let is_near = |a: &Spot, b: &Spot| a.0.abs_diff(b.0) + a.1.abs_diff(b.1) <= reach;
        end.spots.iter().take(64).any(|spot| opening.iter().any(|it| is_near(spot, it)))
    }

    /// The opening that is left for the `wanted` end. The caller may move an end away from its
    /// own, but a mark that is at neither of two openings leaves both.
    fn other_opening(&self, known: &End, mark: &Mark, wanted: Which) -> Result<End, ReadError> {
        let is_taken = |gap: &[Spot]| match (known.origin, mark) {
            (Origin::Given, _) if known.spots.iter().any(|it| gap.contains(it)) => true,
            (_, Ok(Some(marked))) => self.is_at(marked, gap),
            _ => false,
        };
        let free: Vec<_> = self.openings.iter().filter(|gap| !is_taken(gap)).collect();
        match (&free[..], self.openings.len(), mark) {
            ([only], ..=3, _) => Ok(End::opening(only)),
            ([_, _], 2, Ok(None)) => Ok(End::opening(free[wanted as usize])),
            _ => Err(self.unmarked(Some(wanted))),
        }
    }

    fn unmarked(&self, end: Option<Which>) -> ReadError {
        let size = (self.grid.width(), self.grid.height());
        let openings = self.openings.iter().map(|gap| gap[0]).collect();
        ReadError::unclear(EndCause::Unmarked { end, size, openings })
            .advising(end.map_or(Advice::StartAndGoal, Which::advice))
    }
}
