//! One maze that a bot is to run.

use std::collections::HashSet;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use hedgerow_bot::{Arena, Records, Runner, Running, Tape};

use super::ends::EndArgs;
use crate::output;

/// A maze's code can be far longer.
const LONGEST_TITLE: usize = 48;

pub struct Trial {
    /// As it was given.
    pub name: String,
    pub arena: Arena,
    /// Whether its marks make it run elsewhere than from the bottom left to the centre.
    pub is_off_course: bool,
    log: Option<PathBuf>,
}

impl Trial {
    /// Reads every maze and checks every log, so that a mistake costs no run.
    pub fn load_all(mazes: &[PathBuf], ends: &EndArgs, logs: Option<&Path>) -> Result<Vec<Self>> {
        let mut trials = Vec::new();
        for path in mazes {
            let (arena, is_off_course) = ends.arena(path)?;
            let name = path.to_string_lossy().into_owned();
            trials.push(Self { name, arena, is_off_course, log: None });
        }
        if let Some(folder) = logs {
            fs::create_dir_all(folder)
                .with_context(|| format!("cannot make the folder {}", folder.display()))?;
            mazes.iter().for_each(|maze| output::guard(maze));
            let mut taken = HashSet::new();
            for (trial, path) in trials.iter_mut().zip(mazes) {
                trial.log = Some(folder.join(log_name(path, &mut taken)));
                output::check(trial.log.as_deref())?;
            }
        }
        Ok(trials)
    }

    /// The end of its name, fit for one line of a terminal.
    pub fn title(&self) -> String {
        let name = output::printable(&self.name).replace('\n', "\\n");
        match name.chars().count().checked_sub(LONGEST_TITLE + 1) {
            Some(excess) => format!("...{}", String::from_iter(name.chars().skip(excess + 4))),
            None => name,
        }
    }

    pub fn start<'a>(&self, runner: &'a Runner, tape: Option<Tape>) -> Result<Running<'a>> {
        let create = |path: &PathBuf| {
            File::create(path).with_context(|| format!("cannot write {}", path.display()))
        };
        let log = self.log.as_ref().map(create).transpose()?;
        Ok(runner.start(self.arena.clone(), Records { log, tape })?)
    }
}

/// `a.maz.log`, and for another maze of that name, `a.maz-2.log`.
fn log_name(maze: &Path, taken: &mut HashSet<String>) -> String {
    let name = maze.file_name().unwrap_or_default().to_string_lossy();
    let stem = String::from_iter(name.chars().take(LONGEST_TITLE));
    let numbered = (2..).map(|number| format!("{stem}-{number}"));
    let free =
        [stem.clone()].into_iter().chain(numbered).find(|it| taken.insert(it.to_lowercase()));
    free.unwrap_or(stem) + ".log"
}
