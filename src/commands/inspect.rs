//! `hedgerow inspect`: a maze in numbers.

mod puzzle;

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use hedgerow_maze::puzzle::Board;
use hedgerow_maze::{ContestRule, Maze, Recipe, Shape, Survey};
use serde_json::json;

use crate::input::{MAZE_HELP, ReadArgs};
use crate::progress::Progress;
use crate::status::NO_WAY;
use crate::{memory, output};

/// A code longer than this would bury the rest of the table.
const LONGEST_SHOWN_CODE: usize = 64;

/// For the way, the model player's walk and the tables of both, erring on the high side.
const BYTES_A_CELL: u64 = 3;

const EXAMPLES: &str = "\
Examples:
  hedgerow inspect maze.png
  hedgerow generate --level 12 --format code | hedgerow inspect - --json";

/// Count a maze's dead ends, forks and loops, and rate it
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[arg(help = MAZE_HELP)]
    maze: PathBuf,

    /// Print one JSON object
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    reading: ReadArgs,
}

struct Report {
    board: Board,
    code: Option<String>,
    survey: Survey,
    /// The fewest, heeding any things.
    moves: Option<usize>,
    difficulty: Option<f64>,
    /// `None` unless it looks meant for a micromouse.
    broken_rules: Option<Vec<ContestRule>>,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let require_memory = |cells: u64| {
        memory::require(
            "inspect",
            BYTES_A_CELL * cells,
            "solve counts the moves in a sixth of that",
        )
    };
    // A code tells its size before it is carved.
    let recipe = args.maze.to_str().and_then(|code| Recipe::from_code(code).ok()?);
    if let Some(recipe) = &recipe {
        require_memory(super::generate::cells(recipe))?;
    }
    let mut status = ExitCode::SUCCESS;
    for (index, source) in args.reading.open_each(&args.maze)?.enumerate() {
        let board = source?.into_board()?;
        if recipe.is_none() {
            require_memory(board.maze().grid().slots() as u64)?;
        }
        let progress = Progress::spinner("Inspecting");
        let report = Report::of(board)?;
        drop(progress);
        if report.moves.is_none() {
            status = NO_WAY.into();
        }
        output::to_stdout(|out| {
            if args.json {
                return report.write_json(out);
            }
            write!(out, "{}", if index > 0 { "\n" } else { "" })?;
            report.write_table(out)
        })?;
    }
    Ok(status)
}

/// Whether it has a contest's size, or else a contest's ends and no more than a contest's cells.
fn is_for_a_mouse(maze: &Maze) -> bool {
    match (maze.grid().width(), maze.grid().height()) {
        _ if maze.grid().has_bridges() => false,
        (16, 16) | (32, 32) => maze.grid().shape() == Shape::Square,
        (width, height) => width.max(height) <= 32 && maze.has_contest_ends(),
    }
}

impl Report {
    fn of(board: Board) -> Result<Self> {
        let maze = board.maze();
        let (survey, rating) = rayon::join(|| maze.survey(), || maze.rating());
        let (moves, difficulty, broken_rules) = if board.things().is_empty() {
            let broken_rules = is_for_a_mouse(maze).then(|| maze.broken_contest_rules());
            (survey.moves, rating.map(|rating| rating.difficulty), broken_rules)
        } else {
            // A large level can be solved where it has too many states to be rated.
            let difficulty = board.difficulty().ok().flatten().map(f64::from);
            (board.solve()?.map(|solution| solution.moves.len()), difficulty, None)
        };
        Ok(Self { code: board.code().ok(), board, survey, moves, difficulty, broken_rules })
    }

    fn write_json(&self, out: &mut dyn Write) -> Result<()> {
        let (grid, survey) = (self.board.maze().grid(), &self.survey);
        let hundredths = |value: f64| (value * 100.0).round() / 100.0;
        let mut object = json!({
            "code": self.code,
            "shape": grid.shape().to_string(),
            "width": grid.width(),
            "height": grid.height(),
            "start": grid.position(self.board.maze().start()),
            "goals": Vec::from_iter(self.board.maze().goals().iter().map(|&goal| grid.position(goal))),
            "cells": survey.cells,
            "passages": survey.passages,
            "dead_ends": survey.dead_ends,
            "forks": survey.forks,
            "decisions": survey.decisions,
            "loops": survey.loops,
            "bridges": grid.bridges().count(),
            "regions": survey.regions,
            "mean_corridor": hundredths(survey.mean_corridor),
            "longest_corridor": survey.longest_corridor,
            "moves": self.moves,
            "difficulty": self.difficulty.map(hundredths),
            "broken_contest_rules":
                self.broken_rules.as_ref().map(|rules| Vec::from_iter(rules.iter().map(|rule| rule.name()))),
        });
        for (field, value) in puzzle::fields(&self.board, survey.moves) {
            object[field] = value;
        }
        Ok(writeln!(out, "{object}")?)
    }

    fn write_table(&self, out: &mut dyn Write) -> Result<()> {
        let (grid, survey) = (self.board.maze().grid(), &self.survey);
        let mut row = |label: &str, value: String| writeln!(out, "{label:<14}{value}");
        row(
            "Code",
            match &self.code {
                Some(code) if code.len() <= LONGEST_SHOWN_CODE => code.clone(),
                Some(code) => format!("{} characters; export --format code prints it", code.len()),
                None => "none; the maze is too large for one".into(),
            },
        )?;
        row(
            "Shape",
            match grid.shape() {
                Shape::Circle => format!("circle, {} rings", grid.width()),
                Shape::Cube => format!("cube, {} cells along an edge", grid.width()),
                shape => format!("{shape}, {}x{}", grid.width(), grid.height()),
            },
        )?;
        if let Some(recipe) = self.board.maze().recipe() {
            row("Carved by", format!("{}, seed {}", recipe.algorithm, recipe.seed))?;
        }
        row(
            "Cells",
            match survey.regions {
                1 => survey.cells.to_string(),
                regions => format!("{}, in {regions} separate parts", survey.cells),
            },
        )?;
        let share = survey.dead_ends as f64 * 100.0 / survey.cells as f64;
        row("Dead ends", format!("{} ({share:.1}% of cells)", survey.dead_ends))?;
        row("Forks", survey.forks.to_string())?;
        row("Loops", survey.loops.to_string())?;
        if grid.has_bridges() {
            row("Bridges", grid.bridges().count().to_string())?;
        }
        let (mean, longest) = (survey.mean_corridor, survey.longest_corridor);
        row("Corridors", format!("{mean:.1} moves on average, {longest} at most"))?;
        match self.broken_rules.as_deref() {
            None => {}
            Some([]) => row("Micromouse", "a legal contest maze".into())?,
            Some(rules) => {
                row("Micromouse", "not a legal contest maze:".into())?;
                rules.iter().try_for_each(|rule| row("", format!("- {rule}")))?;
            }
        }
        if !self.board.things().is_empty() {
            let rows = puzzle::rows(&self.board, survey.moves, self.moves, self.difficulty);
            return Ok(rows.into_iter().try_for_each(|(label, value)| row(label, value))?);
        }
        let (Some(moves), Some(difficulty)) = (survey.moves, self.difficulty) else {
            return Ok(row("Shortest way", "none; there is no way through".into())?);
        };
        row("Shortest way", super::solve::count_moves(moves))?;
        row(
            "Decisions",
            format!("{} on that way, where a wrong turn leads deep", survey.decisions),
        )?;
        Ok(row("Difficulty", format!("{difficulty:.1} (1 is a child's 5x5, 10 about 100x100)"))?)
    }
}
