//! `hedgerow solve --scenarios`: many searches of one Moving AI map.

use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, Result};
use hedgerow_formats::{Reading, Scenario, read_scenarios};
use hedgerow_maze::{Grid, Index, Length, Search, Solver};
use rayon::prelude::*;

use crate::progress::Progress;
use crate::status::NO_WAY;
use crate::{input, output};

/// How to search, and where the answers go.
pub struct Request<'a> {
    /// If none is named, an index answers.
    pub solver: Option<Solver>,
    pub diagonal: bool,
    pub json: bool,
    /// Standard output, if none.
    pub output: Option<&'a Path>,
}

impl Request<'_> {
    /// Answers each scenario in the file at `path`.
    pub fn run(&self, reading: &Reading, path: &Path) -> Result<ExitCode> {
        output::guard(path);
        output::check(self.output)?;
        let scenarios = read_scenarios(&input::read_bytes(path)?, reading.maze().grid());
        let scenarios = scenarios.with_context(|| input::name(path))?;
        let progress = Progress::counting("Solving", scenarios.len() as u64);
        let mut answers = vec![None; scenarios.len()];
        for ground in reading.grounds() {
            let is_within = |it: &Scenario| ground.contains(it.start) && ground.contains(it.goal);
            let rows = scenarios.iter().zip(&mut answers).filter(|(it, _)| is_within(it));
            self.answer(ground, rows.collect(), &progress)?;
        }
        drop(progress);

        output::to(self.output, |out| {
            for answer in &answers {
                match (answer, self.json) {
                    (Some(length), false) => writeln!(out, "{:.8}", length.cost())?,
                    (Some(length), true) => writeln!(
                        out,
                        r#"{{"moves":{},"cost":{:?}}}"#,
                        length.moves(),
                        length.cost()
                    )?,
                    (None, false) => writeln!(out, "none")?,
                    (None, true) => writeln!(out, r#"{{"moves":null,"cost":null}}"#)?,
                }
            }
            Ok(())
        })?;
        self.compare_with_published(&scenarios, &answers);
        Ok(if answers.contains(&None) { NO_WAY.into() } else { ExitCode::SUCCESS })
    }

    fn answer(
        &self,
        grid: &Grid,
        mut rows: Vec<(&Scenario, &mut Option<Length>)>,
        progress: &Progress,
    ) -> Result<()> {
        // The index judges all the questions by its first few, and files put the easiest first.
        rows.sort_by_key(|(it, _)| (it.start ^ it.goal).wrapping_mul(0x9e37_79b9));
        let index = Index::for_questions(grid, self.diagonal, rows.len())?;
        rows.into_par_iter().try_for_each_with(index, |index, (scenario, answer)| {
            let Scenario { start, goal, .. } = *scenario;
            *answer = match self.solver {
                None => index.length(start, goal),
                Some(solver) => {
                    let search = Search::between(grid, start, [goal]).with_solver(solver);
                    search.with_diagonals(self.diagonal).run()?.way().map(|way| way.length())
                }
            };
            progress.advance();
            Ok(())
        })
    }

    fn compare_with_published(&self, scenarios: &[Scenario], answers: &[Option<Length>]) {
        // Published lengths have as few as six digits, or two decimals, and are 0 for no way.
        let agrees = |(scenario, answer): &(&Scenario, &Option<Length>)| {
            let cost = answer.map_or(0.0, Length::cost);
            (cost - scenario.length).abs() <= (cost * 1e-5).max(0.005)
        };
        let (agreeing, all) =
            (scenarios.iter().zip(answers).filter(agrees).count(), scenarios.len());
        let hint = if agreeing < all && !self.diagonal { ", which assume --diagonal" } else { "" };
        output::note(&format!("{agreeing} of {all} costs match the file's lengths{hint}"));
    }
}
