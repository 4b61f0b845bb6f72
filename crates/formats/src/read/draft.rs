//! A maze whose walls are known, and the clues from which its start and goal are settled.

use hedgerow_maze::{Cell, Grid, Maze, Point};

use super::bitmap::Spot;
use super::error::printable;
use super::placement::Overlay;
use crate::{Advice, ReadError, ReadOptions, Reading};

/// A start or a set of goals, and how to tell a person where it is.
#[derive(Clone)]
pub(crate) struct End {
    pub spots: Vec<Spot>,
    pub name: String,
}

impl End {
    /// An end such as "S at 1,9".
    pub fn at(what: impl std::fmt::Display, spots: Vec<Spot>) -> Self {
        let name = match spots[..] {
            [(x, y)] => format!("{what} at {x},{y}"),
            _ => format!("the nearest {what} of {}", spots.len()),
        };
        Self { spots, name }
    }

    fn given((x, y): Spot) -> Self {
        Self { spots: vec![(x, y)], name: format!("{x},{y}") }
    }

    fn opening(spots: &[Spot]) -> Self {
        let (x, y) = spots[0];
        Self { spots: spots.to_vec(), name: format!("the opening at {x},{y}") }
    }

    fn touches(&self, opening: &[Spot]) -> bool {
        opening.iter().any(|spot| self.spots.contains(spot))
    }
}

/// What a file says of one end. An error waits here, since an option may make it moot.
pub(crate) type Mark = Result<Option<End>, ReadError>;

pub(crate) struct Draft {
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

    pub fn settle(self, options: &ReadOptions) -> Result<Reading, ReadError> {
        let (start, goal) = self.ends(options)?;
        let first = cell_of(&self.grid, start.spots[0], "start")?;
        let goals = goal.spots.iter().map(|&spot| cell_of(&self.grid, spot, "goal"));
        let goals = goals.collect::<Result<Vec<_>, _>>()?;

        let unmarked = matches!((&self.start, &self.goal), (Ok(None), Ok(None)));
        let guessed = unmarked && options.start.is_none() && options.goal.is_none();
        let so = if guessed { "no marks, so " } else { "" };
        let mut parts = vec![format!("{}x{} {}", self.grid.width(), self.grid.height(), self.kind)];
        parts.extend(self.remarks);
        parts.push(format!("{so}from {} to {}", start.name, goal.name));

        let maze = Maze::new(self.grid, first, goals).map_err(ReadError::misplaced_end)?;
        Ok(Reading {
            maze,
            note: Some(printable(&parts.join("; "))),
            things: Vec::new(),
            recipe: None,
            overlay: None,
            terrains: self.terrains,
        })
    }

    /// Like [`settle`](Self::settle), where the ends may also be given in pixels.
    pub fn settle_in_picture(
        self,
        overlay: Overlay,
        options: &ReadOptions,
    ) -> Result<Reading, ReadError> {
        let spot = |pixel: Option<Point>, role: &str| {
            let outside = || {
                ReadError::misplaced_end(format!("the {role} is not in the maze"))
                    .advising(Advice::Pixels)
            };
            pixel.map(|pixel| self.floor_near(&overlay, pixel).ok_or_else(outside)).transpose()
        };
        let [from, to] = options.pixel_ends();
        let (start, goal) =
            (spot(from, "start")?.or(options.start), spot(to, "goal")?.or(options.goal));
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
        opening.filter(|_| !overlay.covers(pixel)).or_else(|| nearest(&mut near.iter()))
    }

    /// Options come first, then marks, then the format's convention, then openings.
    fn ends(&self, options: &ReadOptions) -> Result<(End, End), ReadError> {
        let chosen = |given: Option<Spot>, mark: &Mark| match given {
            Some(spot) => Ok(Some(End::given(spot))),
            None => mark.clone(),
        };
        let (usual_start, usual_goal) = self.convention.clone().unzip();
        let start = chosen(options.start, &self.start)?.or(usual_start);
        let goal = chosen(options.goal, &self.goal)?.or(usual_goal);
        match (start, goal) {
            (Some(start), Some(goal)) => Ok((start, goal)),
            (Some(start), None) => {
                cell_of(&self.grid, start.spots[0], "start")?;
                let goal = self.other_opening(&start, &self.start, 1);
                Ok((start, goal.ok_or_else(|| self.missing("goal", Advice::Goal))?))
            }
            (None, Some(goal)) => {
                let start = self.other_opening(&goal, &self.goal, 0);
                Ok((start.ok_or_else(|| self.missing("start", Advice::Start))?, goal))
            }
            (None, None) => match &self.openings[..] {
                [entrance, exit] => Ok((End::opening(entrance), End::opening(exit))),
                _ => Err(self.missing("start or goal", Advice::StartAndGoal)),
            },
        }
    }

    /// The opening that is left for the other end, once `known` has taken its own.
    /// `usual` is the one of two openings that the other end has when nothing is marked.
    fn other_opening(&self, known: &End, mark: &Mark, usual: usize) -> Option<End> {
        if self.openings.len() > 3 {
            return None;
        }
        let mut free: Vec<_> = self.openings.iter().filter(|gap| !known.touches(gap)).collect();
        if let (2.., Ok(Some(overridden))) = (free.len(), mark) {
            free.retain(|gap| !overridden.touches(gap));
        }
        match (&free[..], mark) {
            ([only], _) => Some(End::opening(only)),
            ([_, _], Ok(None)) if self.openings.len() == 2 => Some(End::opening(free[usual])),
            _ => None,
        }
    }

    fn missing(&self, what: &str, advice: Advice) -> ReadError {
        let places: Vec<_> =
            self.openings.iter().take(6).map(|gap| format!("{},{}", gap[0].0, gap[0].1)).collect();
        let openings = match self.openings.len() {
            0 => "no opening in its border".to_owned(),
            1 => format!("only one opening, at {}", places[0]),
            count @ 2..=6 => format!("{count} openings, at {}", places.join(" and ")),
            count => format!("{count} openings"),
        };
        let (width, height) = (self.grid.width(), self.grid.height());
        ReadError::unclear(format!(
            "this {width}x{height} {} marks no {what} and has {openings}",
            self.kind
        ))
        .advising(advice)
    }
}

/// The cell at `spot`, or why the `role` ("start" or "goal") cannot be there.
pub(crate) fn cell_of(grid: &Grid, (x, y): Spot, role: &str) -> Result<Cell, ReadError> {
    grid.cell_at(x, y).ok_or_else(|| {
        let (width, height) = (grid.width(), grid.height());
        ReadError::misplaced_end(if x < width && y < height {
            format!("the {role} at {x},{y} is in a wall; give a column,row that is floor")
        } else {
            format!(
                "the {role} at {x},{y} is outside this {width}x{height} maze; \
                 columns and rows count from 0,0 at the top left"
            )
        })
    })
}

impl Reading {
    /// Moves the start, the goal or both, each to a column and a row.
    pub fn with_ends_at(
        mut self,
        start: Option<(u32, u32)>,
        goal: Option<(u32, u32)>,
    ) -> Result<Self, ReadError> {
        let cell = |spot, role| cell_of(self.maze.grid(), spot, role);
        let start = start.map_or(Ok(self.maze.start()), |spot| cell(spot, "start"))?;
        let goals = match goal {
            Some(spot) => vec![cell(spot, "goal")?],
            None => self.maze.goals().to_vec(),
        };
        self.maze = self.maze.with_ends(start, goals).map_err(ReadError::misplaced_end)?;
        Ok(self)
    }
}
