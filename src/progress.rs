//! A progress bar on standard error, shown only on a terminal and only once a job proves slow.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

const PATIENCE: Duration = Duration::from_millis(600);
const REDRAW: Duration = Duration::from_millis(100);
const SHARE_STEPS: u64 = 1000;

/// Shared by reference among threads. The bar is wiped when this is dropped.
pub struct Progress {
    bar: ProgressBar,
    painter: Option<(Sender<()>, JoinHandle<()>)>,
}

impl Progress {
    /// For a job of `total` like steps, each reported by [`advance`](Self::advance).
    pub fn counting(label: &'static str, total: u64) -> Self {
        Self::start(label, total, "{msg} {wide_bar} {pos}/{len}, {eta} left")
    }

    /// For a job that reports the share done, through [`set_share`](Self::set_share).
    pub fn by_share(label: &'static str) -> Self {
        Self::start(label, SHARE_STEPS, "{msg} {wide_bar} {percent}%, {elapsed}")
    }

    /// For a job that cannot tell how far along it is.
    pub fn spinner(label: &'static str) -> Self {
        Self::start(label, 0, "{msg} {spinner} {elapsed}")
    }

    pub fn advance(&self) {
        self.bar.inc(1);
    }

    pub fn set_share(&self, share: f64) {
        self.bar.set_position((share * SHARE_STEPS as f64) as u64);
    }

    /// Whether anyone can see it, for jobs where reporting has a cost.
    pub fn is_watched(&self) -> bool {
        self.painter.is_some()
    }

    fn start(label: &'static str, total: u64, template: &str) -> Self {
        let style = ProgressStyle::with_template(template).expect("the templates are valid");
        let bar = ProgressBar::with_draw_target(Some(total), ProgressDrawTarget::hidden());
        let bar = bar.with_style(style).with_message(label);
        let painter = io::stderr().is_terminal().then(|| {
            let (stop, stopped) = mpsc::channel();
            let bar = bar.clone();
            let paint = move || {
                let mut wait = PATIENCE;
                while stopped.recv_timeout(wait) == Err(RecvTimeoutError::Timeout) {
                    if bar.is_hidden() {
                        bar.set_draw_target(ProgressDrawTarget::stderr());
                    }
                    bar.tick();
                    wait = REDRAW;
                }
            };
            (stop, thread::spawn(paint))
        });
        Self { bar, painter }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some((stop, painter)) = self.painter.take() {
            drop(stop);
            let _ = painter.join();
        }
        self.bar.finish_and_clear();
    }
}
