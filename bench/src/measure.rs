//! Timing the binary and the peers.

use std::hint::black_box;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Result, ensure};
use tempfile::TempDir;
use wait4::Wait4;

pub const RUNS: usize = 5;

/// The binary, and a folder for it to work in.
pub struct Program {
    pub path: PathBuf,
    pub folder: TempDir,
}

pub struct Cost {
    pub seconds: f64,
    /// In the process and in the kernel, which other work on the machine changes less.
    pub cpu_seconds: f64,
    pub peak_bytes: u64,
}

impl Program {
    pub fn new(path: String) -> Result<Self> {
        Ok(Self { path: path.into(), folder: TempDir::new()? })
    }

    /// One run of the whole process.
    pub fn run(&self, arguments: &str) -> Result<Cost> {
        self.run_as(Command::new(&self.path), arguments, 0)
    }

    pub fn refuses(&self, arguments: &str) -> Result<Cost> {
        self.run_as(Command::new(&self.path), arguments, 2)
    }

    pub fn run_on_one_thread(&self, arguments: &str) -> Result<Cost> {
        let mut command = Command::new(&self.path);
        command.env("RAYON_NUM_THREADS", "1");
        self.run_as(command, arguments, 0)
    }

    fn run_as(&self, mut command: Command, arguments: &str, status: i32) -> Result<Cost> {
        command
            .args(arguments.split(' '))
            .current_dir(&self.folder)
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        let began = Instant::now();
        let ended = command.spawn()?.wait4()?;
        ensure!(ended.status.code() == Some(status), "hedgerow {arguments}: {}", ended.status);
        Ok(Cost {
            seconds: began.elapsed().as_secs_f64(),
            cpu_seconds: (ended.rusage.utime + ended.rusage.stime).as_secs_f64(),
            peak_bytes: ended.rusage.maxrss,
        })
    }

    /// The median time over seeds from 1 to `runs`.
    pub fn seconds(&self, arguments: &str, runs: usize) -> Result<f64> {
        median((1..=runs).map(|seed| Ok(self.run(&format!("{arguments} --seed {seed}"))?.seconds)))
    }
}

pub fn median(samples: impl Iterator<Item = Result<f64>>) -> Result<f64> {
    let mut samples = samples.collect::<Result<Vec<_>>>()?;
    samples.sort_by(f64::total_cmp);
    Ok(samples[samples.len() / 2])
}

/// The median time of some work in this process, not counting the dropping of its result.
pub fn seconds<T>(runs: usize, mut work: impl FnMut() -> T) -> Result<f64> {
    median((0..runs).map(|_| {
        let began = Instant::now();
        let _result = black_box(work());
        Ok(began.elapsed().as_secs_f64())
    }))
}

pub fn nanoseconds_a_cell(seconds: f64, side: usize) -> f64 {
    seconds * 1e9 / (side * side) as f64
}

pub fn heading(columns: &[&str]) {
    println!("| {} |\n|---|{}", columns.join(" | "), "--:|".repeat(columns.len() - 1));
}
