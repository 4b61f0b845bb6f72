//! `hedgerow inspect`: a maze in numbers.

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use hedgerow_maze::{Maze, Shape, Survey};
use serde_json::json;

use crate::input::{MAZE_HELP, ReadArgs};
use crate::progress::Progress;
use crate::{NO_WAY, output};

/// A code longer than this would bury the rest of the table.
const LONGEST_SHOWN_CODE: usize = 64;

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
    maze: Maze,
    code: Option<String>,
    survey: Survey,
    difficulty: Option<f64>,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let maze = args.reading.load(&args.maze)?;
    let progress = Progress::spinner("Inspecting");
    let (survey, rating) = rayon::join(|| maze.survey(), || maze.rating());
    drop(progress);
    let difficulty = rating.map(|rating| rating.difficulty);
    let status = if survey.moves.is_some() { ExitCode::SUCCESS } else { NO_WAY.into() };
    let report = Report { code: maze.code().ok(), maze, survey, difficulty };
    output::to_stdout(
        |out| if args.json { report.write_json(out) } else { report.write_table(out) },
    )?;
    Ok(status)
}

impl Report {
    fn write_json(&self, out: &mut dyn Write) -> Result<()> {
        let (grid, survey) = (self.maze.grid(), &self.survey);
        let hundredths = |value: f64| (value * 100.0).round() / 100.0;
        let object = json!({
            "code": self.code,
            "shape": grid.shape().to_string(),
            "width": grid.width(),
            "height": grid.height(),
            "start": grid.position(self.maze.start()),
            "goals": Vec::from_iter(self.maze.goals().iter().map(|&goal| grid.position(goal))),
            "cells": survey.cells,
            "passages": survey.passages,
            "dead_ends": survey.dead_ends,
            "forks": survey.forks,
            "decisions": survey.decisions,
            "loops": survey.loops,
            "regions": survey.regions,
            "mean_corridor": hundredths(survey.mean_corridor),
            "longest_corridor": survey.longest_corridor,
            "moves": survey.moves,
            "difficulty": self.difficulty.map(hundredths),
        });
        Ok(writeln!(out, "{object}")?)
    }

    fn write_table(&self, out: &mut dyn Write) -> Result<()> {
        let (grid, survey) = (self.maze.grid(), &self.survey);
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
                shape => format!("{shape}, {}x{}", grid.width(), grid.height()),
            },
        )?;
        if let Some(recipe) = self.maze.recipe() {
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
        let (mean, longest) = (survey.mean_corridor, survey.longest_corridor);
        row("Corridors", format!("{mean:.1} moves on average, {longest} at most"))?;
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
