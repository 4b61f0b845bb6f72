//! `hedgerow solve --scenarios`: many searches of one Moving AI map.

use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, Result};
use hedgerow_formats::{Reading, Scenario, read_scenarios};
use hedgerow_maze::{Search, Solver};
use rayon::prelude::*;

use crate::progress::Progress;
use crate::{NO_WAY, input, output};

/// How to search, and where the answers go.
pub struct Request<'a> {
    pub solver: Option<Solver>,
    pub diagonal: bool,
    pub json: bool,
    /// Standard output, if none.
    pub output: Option<&'a Path>,
}

impl Request<'_> {
    /// Answers each scenario in the file at `path`.
    pub fn run(&self, reading: &Reading, path: &Path) -> Result<ExitCode> {
        let maze = reading.maze();
        let scenarios = read_scenarios(&input::read_bytes(path)?, maze.grid());
        let scenarios = scenarios.with_context(|| input::name(path))?;
        let progress = Progress::counting("Solving", scenarios.len() as u64);
        let solve = |scenario: &Scenario| {
            let way = Search::new(maze)
                .with_solver(self.solver.unwrap_or_default())
                .with_diagonals(self.diagonal)
                .with_start(scenario.start)
                .with_goals([scenario.goal])
                .run()?
                .way();
            progress.advance();
            Ok(way.map(|way| (way.moves(), way.cost())))
        };
        let answers: Vec<_> = scenarios.par_iter().map(solve).collect::<Result<_>>()?;
        drop(progress);

        output::to(self.output, |out| {
            for answer in &answers {
                match (answer, self.json) {
                    (Some((_, cost)), false) => writeln!(out, "{cost:.8}")?,
                    (Some((moves, cost)), true) => {
                        writeln!(out, r#"{{"moves":{moves},"cost":{cost:?}}}"#)?
                    }
                    (None, false) => writeln!(out, "none")?,
                    (None, true) => writeln!(out, r#"{{"moves":null,"cost":null}}"#)?,
                }
            }
            Ok(())
        })?;
        self.compare_with_published(&scenarios, &answers);
        Ok(if answers.contains(&None) { NO_WAY.into() } else { ExitCode::SUCCESS })
    }

    fn compare_with_published(&self, scenarios: &[Scenario], answers: &[Option<(usize, f64)>]) {
        // Published lengths have as few as six digits, or two decimals.
        let agrees = |(scenario, answer): &(&Scenario, &Option<(usize, f64)>)| {
            answer
                .is_some_and(|(_, cost)| (cost - scenario.length).abs() <= (cost * 1e-5).max(0.005))
        };
        let (agreeing, all) =
            (scenarios.iter().zip(answers).filter(agrees).count(), scenarios.len());
        let hint = if agreeing < all && !self.diagonal { ", which assume --diagonal" } else { "" };
        output::note(&format!("{agreeing} of {all} costs match the file's lengths{hint}"));
    }
}
