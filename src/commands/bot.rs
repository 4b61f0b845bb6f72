//! `hedgerow bot`: a micromouse bot, run on many mazes.

mod ends;
mod limits;
mod results;
mod trial;

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc;
use std::thread;

use anyhow::{Context, Result, ensure};
use hedgerow_bot::{Report, Runner, Tape};
use hedgerow_game::Challenge;
use hedgerow_tui::Look;
use hedgerow_tui::bot::{Exit, Viewer};
use rayon::prelude::*;

use super::play::{DisplayArgs, new_app};
use crate::output;
use crate::progress::Progress;
use ends::EndArgs;
use limits::LimitArgs;
use results::Results;
use trial::Trial;

const EXAMPLES: &str = "\
Examples:
  hedgerow generate --contest --count 20 -o m.maz     mazes to run on
  hedgerow bot *.maz -- python3 Main.py               a table of scores
  hedgerow bot m-01.maz --watch -- python3 Main.py    one run, as the bot draws it
  hedgerow bot m-01.maz --race -- python3 Main.py     you against your bot
  hedgerow bot *.txt --goal centre -- ./a.out         as mms runs them, whatever they mark
  hedgerow bot *.maz --json --logs logs -- ./a.out    for a build server

Exit status: 0 every maze was solved, 1 one was not, 2 bad usage or input.";

/// Run a micromouse bot that was written for the mms simulator, and score it
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Codes or files of square mazes, each run between its marks, or else from the bottom left to the centre
    #[arg(value_name = "MAZE", required = true)]
    mazes: Vec<PathBuf>,

    /// The bot's program and its arguments, which go through no shell
    #[arg(value_name = "COMMAND", last = true, required = true)]
    command: Vec<OsString>,

    /// Print one JSON object a maze
    #[arg(long)]
    json: bool,

    /// Show each run, with the bot's own colours, text and walls
    #[arg(long)]
    watch: bool,

    /// Play one maze yourself, against the route of the bot's best run
    #[arg(long, conflicts_with_all = ["watch", "json"])]
    race: bool,

    /// In a race, move one cell for each press, rather than gliding to the next fork
    #[arg(long, requires = "race")]
    step: bool,

    #[command(flatten)]
    display: DisplayArgs,

    /// Keep what the bot writes to standard error, in a file a maze
    #[arg(long, value_name = "FOLDER")]
    logs: Option<PathBuf>,

    #[command(flatten)]
    ends: EndArgs,

    #[command(flatten)]
    limits: LimitArgs,
}

pub fn run(mut args: Args) -> Result<ExitCode> {
    ensure!(!args.race || args.mazes.len() == 1, "a race is on one maze; give only one");
    if args.watch || args.race {
        hedgerow_tui::check_terminal()?;
    }
    let trials = Trial::load_all(&args.mazes, &args.ends, args.logs.as_deref())?;
    let runner = Runner::new(args.command.remove(0), args.command, args.limits.limits());
    let mut results = Results::new(&trials, args.json);
    if args.watch {
        let (reports, exit) = watch(&runner, &trials, args.display.look())?;
        if let Exit::Signal(signal) = exit {
            return Ok(ExitCode::from(128 + signal as u8));
        }
        reports.into_iter().for_each(|report| results.add(report));
    } else {
        score(&runner, &trials, &mut results)?;
    }
    // Whatever the bot left running ends here, and not after the race.
    drop(runner);
    match results.first_route().filter(|_| args.race) {
        Some(route) => {
            let challenge = Challenge::new(trials[0].arena.maze().clone())?.against_bot(route)?;
            let mut app = new_app(args.step, &args.display)?;
            let rules = app.rules_for(&challenge);
            app.take_on(challenge, rules);
            args.display.run(app)
        }
        None if args.race => {
            output::note("the bot did not reach the goal, so there is no race");
            results.finish()
        }
        None => results.finish(),
    }
}

/// Runs on every core, and passes each report on as soon as all before it are in.
fn score(runner: &Runner, trials: &[Trial], results: &mut Results) -> Result<()> {
    let _guard = runner.exit_on_signals().context("cannot listen for Ctrl-C")?;
    let (senders, receivers): (Vec<_>, Vec<_>) = trials.iter().map(|_| mpsc::channel()).unzip();
    let stop = AtomicBool::new(false);
    thread::scope(|scope| {
        scope.spawn(|| {
            let wanted = trials.iter().zip(senders).take_while(|_| !stop.load(Ordering::Relaxed));
            wanted.par_bridge().for_each(|(trial, sender)| {
                let _ =
                    sender.send(trial.start(runner, None).and_then(|bot| Ok(bot.finish(&stop)?)));
            });
        });
        let outcome = receivers.into_iter().try_for_each(|receiver| {
            let progress = Progress::spinner("Running");
            let report = receiver.recv()??;
            drop(progress);
            results.add(report);
            Ok(())
        });
        stop.store(true, Ordering::Relaxed);
        outcome
    })
}

/// The bot runs at its own pace while its tape is shown, so a pause costs it nothing.
fn watch(runner: &Runner, trials: &[Trial], look: Look) -> Result<(Vec<Report>, Exit)> {
    let mut viewer = Viewer::open(look)?;
    let mut reports = Vec::new();
    for (index, trial) in trials.iter().enumerate() {
        let (tape, stop) = (Tape::default(), AtomicBool::new(false));
        let bot = trial.start(runner, Some(tape.clone()))?;
        let (exit, report) = thread::scope(|scope| {
            let report = scope.spawn(|| bot.finish(&stop));
            let exit = viewer.watch(&trial.title(), &trial.arena, &tape, index + 1 < trials.len());
            stop.store(true, Ordering::Relaxed);
            (exit, report.join().expect("the runner does not panic"))
        });
        reports.push(report?);
        match exit? {
            Exit::Next => {}
            exit => return Ok((reports, exit)),
        }
    }
    Ok((reports, Exit::Quit))
}
