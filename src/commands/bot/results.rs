//! The table of scores, or its JSON, a row at a time.

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;
use hedgerow_bot::{Ending, Report, Statistic};
use hedgerow_maze::Cell;
use serde_json::{Value, json};

use super::trial::Trial;
use crate::output;
use crate::status::NO_WAY;

pub struct Results<'a> {
    trials: &'a [Trial],
    json: bool,
    title_width: usize,
    reports: Vec<Report>,
    /// A closed pipe must not turn a failing bot into a passing one, so the runs go on after it.
    written: io::Result<()>,
}

impl<'a> Results<'a> {
    pub fn new(trials: &'a [Trial], json: bool) -> Self {
        let title_width =
            trials.iter().map(|trial| trial.title().chars().count()).fold(4, usize::max);
        Self { trials, json, title_width, reports: Vec::new(), written: Ok(()) }
    }

    /// Takes the report on the next maze.
    pub fn add(&mut self, report: Report) {
        let trial = &self.trials[self.reports.len()];
        if self.json {
            self.print(&object(trial, &report).to_string());
        } else {
            if self.reports.is_empty() {
                self.print_row(["Maze", "Solved", "Score", "Distance", "Turns", "Crashes", "Bot"]);
            }
            let stats = &report.stats;
            self.print_row([
                &trial.title(),
                if stats.is_solved() { "yes" } else { "no" },
                &format!("{:.2}", stats.score()),
                &stats.total.distance.to_string(),
                &stats.total.turns.to_string(),
                &stats.crashes.to_string(),
                &message(&report),
            ]);
        }
        self.reports.push(report);
    }

    /// The cells of the best run on the first maze, if that was solved.
    pub fn first_route(&self) -> Option<&[Cell]> {
        self.reports
            .first()
            .filter(|report| report.stats.is_solved())
            .map(|report| &report.route[..])
    }

    pub fn finish(mut self) -> Result<ExitCode> {
        let solved = self.reports.iter().filter(|report| report.stats.is_solved()).count();
        if !self.json {
            self.print(&self.summary(solved));
        }
        let mut hints = Vec::from_iter(self.reports.iter().filter_map(hint));
        if self.unsolved().any(|trial| trial.is_off_course) {
            hints.push(
                "a maze that marks its ends is run between them; --goal centre runs it from the \
                 bottom left to the centre, as mms does",
            );
        }
        hints.sort_unstable();
        hints.dedup();
        hints.into_iter().for_each(output::note);
        match self.written {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
            _ if solved < self.trials.len() => Ok(NO_WAY.into()),
            _ => Ok(ExitCode::SUCCESS),
        }
    }

    fn unsolved(&self) -> impl Iterator<Item = &Trial> {
        let results = self.trials.iter().zip(&self.reports);
        results.filter(|(_, report)| !report.stats.is_solved()).map(|(trial, _)| trial)
    }

    /// The mean is over every maze that was run.
    fn summary(&self, solved: usize) -> String {
        let results = self.trials.iter().zip(&self.reports);
        let total: f64 = results.map(|(trial, report)| report.stats.score_in(&trial.arena)).sum();
        let (count, mean) = (self.trials.len(), total / self.reports.len() as f64);
        let mut summary = format!(
            "\nSolved {solved} of {count}, with a mean score of {mean:.2} (lower is better)"
        );
        if self.unsolved().any(|trial| trial.arena.classic_mazes() > 1.0) {
            summary += "\nIn the mean, an unsolved maze counts 2000 for each 256 cells";
        }
        summary
    }

    fn print_row(&mut self, [maze, solved, score, distance, turns, crashes, bot]: [&str; 7]) {
        let figures = format!("{score:>8}  {distance:>8}  {turns:>6}  {crashes:>7}");
        self.print(&format!("{maze:<0$}  {solved:<6}  {figures}  {bot}", self.title_width));
    }

    fn print(&mut self, line: &str) {
        if self.written.is_ok() {
            self.written = writeln!(io::stdout(), "{line}");
        }
    }
}

fn object(trial: &Trial, report: &Report) -> Value {
    let mut object = json!({
        "maze": trial.name,
        "solved": report.stats.is_solved(),
        "crashes": report.stats.crashes,
        "runs": report.stats.runs,
        "commands": report.commands,
        "ignored_lines": report.ignored_lines,
        "ending": report.ending.name(),
        "message": message(report),
    });
    let number = |value: f64| if value.fract() == 0.0 { json!(value as u64) } else { json!(value) };
    for statistic in Statistic::all() {
        object[statistic.name().replace('-', "_")] = report.stats.get(statistic).map(number).into();
    }
    object
}

fn message(report: &Report) -> String {
    let mut message = report.ending.to_string();
    if let (Ending::Failed(_), Some(line)) = (&report.ending, &report.last_logged) {
        message += &format!(": {line}");
    }
    match (report.ignored_lines, &report.first_ignored) {
        (1, Some(line)) => format!("{message}; a line was no command: {line}"),
        (count, Some(line)) => {
            format!("{message}; {count} lines were no command, the first: {line}")
        }
        _ => message,
    }
}

fn hint(report: &Report) -> Option<&'static str> {
    use Ending::{Flooded, Idle, OutOfCommands, OutOfMoves, OutOfTime};
    Some(match report.ending {
        Idle(_) if report.commands == 0 => {
            "a bot must flush its output after each command; if it is slow to start, raise --idle"
        }
        OutOfTime(_) | OutOfMoves(_) | OutOfCommands(_) if report.stats.is_solved() => {
            "every move adds to the score; --runs N stops a bot that goes on after its Nth run"
        }
        Idle(_) if report.stats.is_solved() => return None,
        Idle(_) => "--idle gives a bot longer to think",
        OutOfTime(_) => "--timeout gives a bot more time",
        OutOfMoves(_) => "--max-moves gives a bot more moves",
        OutOfCommands(_) => "--max-commands gives a bot more commands",
        Flooded(_) => "--max-output lets a bot write more",
        _ => return None,
    })
}
