//! Where a bot's runs begin and end: as the flags say, or else the marks, or else as in mms.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use hedgerow_bot::Arena;
use hedgerow_formats::{Advice, Cause, EndCause, Which};
use hedgerow_maze::{Cell, Grid};

use crate::advice::Advised;
use crate::input::{self, ReadArgs, Source};
use crate::values::position;

/// No maze within a bot's limit takes more, in any format.
const MOST_BYTES: u64 = 128 << 20;

#[derive(clap::Args)]
#[command(next_help_heading = "Ends, in place of those that a maze marks")]
pub struct EndArgs {
    /// Start at this column and row, counted from 0 at the top left
    #[arg(long, value_name = "X,Y", value_parser = position, allow_hyphen_values = true)]
    start: Option<(u32, u32)>,

    /// A goal's column and row, which may be repeated; or centre, to run there from the bottom left as mms does
    #[arg(long, value_name = "X,Y|centre", value_parser = goal, allow_hyphen_values = true)]
    goal: Vec<Goal>,
}

#[derive(Clone, Copy, PartialEq)]
enum Goal {
    Centre,
    At((u32, u32)),
}

fn goal(text: &str) -> Result<Goal, &'static str> {
    match &*text.to_lowercase() {
        "centre" | "center" => Ok(Goal::Centre),
        _ => position(text)
            .map(Goal::At)
            .or(Err("expected centre, or a column and a row, as in 3,12")),
    }
}

impl EndArgs {
    /// Also tells whether it is the maze's own marks that take it off the course that mms has.
    pub fn arena(&self, path: &Path) -> Result<(Arena, bool)> {
        let (source, lacks) = self.read(path)?;
        self.settle(source, lacks).with_context(|| input::name(path))
    }

    fn is_given(&self, end: Which) -> bool {
        match end {
            Which::Start => self.start.is_some() || self.goal.contains(&Goal::Centre),
            Which::Goal => !self.goal.is_empty(),
        }
    }

    /// A bot needs no marks, so a maze that is refused for the lack of one is read with a stand-in.
    /// The ends that have stand-ins come with it.
    fn read(&self, path: &Path) -> Result<(Source, Vec<Which>)> {
        ensure!(
            !path.metadata().is_ok_and(|it| it.len() > MOST_BYTES),
            "{}: too large: the limit for a bot is 1024 cells a side, in a file of 128 MiB",
            input::name(path)
        );
        let (mut reading, mut lacks) = (ReadArgs::default(), Vec::new());
        loop {
            let check = |shape, width, height| Ok(Arena::check(shape, width, height)?);
            let error = match reading.open_if(path, &check) {
                Ok(source) => {
                    return Ok((source.plain().with_context(|| input::name(path))?, lacks));
                }
                Err(error) => error,
            };
            let ends = error.downcast_ref().map_or(Vec::new(), |it| self.replaceable(it));
            if !path.is_file() || ends.iter().all(|end| lacks.contains(end)) {
                return Err(error);
            }
            lacks.extend(ends);
            let stand_in = |end| lacks.contains(&end).then_some((0, 0));
            (reading.start, reading.goal) = (stand_in(Which::Start), stand_in(Which::Goal));
        }
    }

    /// The ends that a refusal is about, if they are unmarked or a flag overrides their marks.
    fn replaceable(&self, Advised { error, .. }: &Advised) -> Vec<Which> {
        let mut ends = match (error.reason(), error.advice()) {
            (Cause::End(EndCause::Unmarked { end: Some(end), .. }), _) => return vec![*end],
            (Cause::End(EndCause::Unmarked { .. } | EndCause::BlindOpenings), _) => {
                return vec![Which::Start, Which::Goal];
            }
            (_, Some(Advice::Start)) => vec![Which::Start],
            (_, Some(Advice::Goal)) => vec![Which::Goal],
            (_, Some(Advice::StartAndGoal)) => vec![Which::Start, Which::Goal],
            _ => Vec::new(),
        };
        ends.retain(|&end| self.is_given(end));
        ends
    }

    fn settle(
        &self,
        Source { reading, link, .. }: Source,
        lacks: Vec<Which>,
    ) -> Result<(Arena, bool)> {
        let (maze, grid) = (reading.maze(), reading.maze().grid());
        let corner = (0, grid.height() - 1);
        // Every code has ends, but only one that starts where a mouse does was made for a mouse.
        let is_for_a_mouse = link.is_none() || grid.position(maze.start()) == corner;
        let [uses_start, uses_goal] = [Which::Start, Which::Goal].map(|end| {
            is_for_a_mouse
                && !self.is_given(end)
                && !lacks.contains(&end)
                && !reading.is_inferred(end)
        });
        let start = match uses_start {
            true => maze.start(),
            false => cell_at(grid, self.start.unwrap_or(corner), Which::Start)?,
        };
        let mut goals = if uses_goal { maze.goals().to_vec() } else { Vec::new() };
        let usual = (!uses_goal && self.goal.is_empty()).then_some(Goal::Centre);
        for goal in self.goal.iter().copied().chain(usual) {
            match goal {
                Goal::Centre => goals.extend(centre(grid)?),
                Goal::At(spot) => goals.push(cell_at(grid, spot, Which::Goal)?),
            }
        }
        let maze = reading.into_maze().with_ends(start, goals)?;
        let is_off_course = (uses_start || uses_goal) && !maze.has_contest_ends();
        Ok((Arena::new(maze)?, is_off_course))
    }
}

/// The central one, two or four cells.
fn centre(grid: &Grid) -> Result<Vec<Cell>> {
    let middle = |count: u32| (count - 1) / 2..=count / 2;
    let spots = middle(grid.height()).flat_map(|y| middle(grid.width()).map(move |x| (x, y)));
    spots.map(|spot| cell_at(grid, spot, Which::Goal)).collect()
}

fn cell_at(grid: &Grid, (x, y): (u32, u32), end: Which) -> Result<Cell> {
    let Some(cell) = grid.cell_at(x, y) else {
        bail!(
            "this {}x{} maze has no cell at {x},{y} for the {end}; give --{end} X,Y (column,row \
             from 0,0 at the top left)",
            grid.width(),
            grid.height()
        );
    };
    Ok(cell)
}
