//! What a player waits for.

use std::io::Read;
use std::process::Command;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use hedgerow_game::{App, Challenge, Date, Device, Key, MemoryStore, Mode, Room, Screen, Setup};
use hedgerow_maze::{Recipe, Shape};
use hedgerow_music::Track;
use hedgerow_tui::{Console, Look};
use portable_pty::{CommandBuilder, PtySize, native_pty_system};

use crate::measure::{Program, RUNS, heading, median, seconds};

pub fn responsiveness(program: &Program) -> Result<()> {
    heading(&["What", "Measured"]);
    let row = |what: &str, seconds: f64| println!("| {what} | {:.2} ms |", seconds * 1e3);

    row(
        "Start to the first frame, in a pseudo-terminal",
        median((0..RUNS).map(|_| first_frame(program)))?,
    );
    for (window, side) in [((80, 24), 201), ((80, 24), 4096), ((200, 50), 201), ((200, 50), 4096)] {
        let what = format!("Terminal frame, {}x{} window, {side}x{side} tiles", window.0, window.1);
        row(&what, terminal_frame(window, Shape::Tiles, side, false)?);
    }
    for (shape, side) in [(Shape::Square, 8), (Shape::Square, 4096), (Shape::Circle, 300)] {
        let what = format!("Terminal frame from inside, 200x50 window, {shape}, size {side}");
        row(&what, terminal_frame((200, 50), shape, side, true)?);
    }
    for (name, milliseconds) in browser_frames()? {
        row(&name, milliseconds / 1e3);
    }
    for difficulty in [8, 10] {
        let arguments = format!("generate --difficulty {difficulty} --format code");
        let times =
            (0..30).map(|seed| Ok(program.run(&format!("{arguments} --seed {seed}"))?.seconds));
        let slowest = times.collect::<Result<Vec<_>>>()?.into_iter().fold(0.0, f64::max);
        row(&format!("`--difficulty {difficulty}`, slowest of 30 seeds"), slowest);
    }
    row("`book --count 100`", program.seconds("book --count 100 -o book.pdf", 3)?);
    row("A 6x9 book of 100 pages in Spanish, with ten outlines", crate::book::to_sell(program)?);
    row("A picture book of 100 pages, with its cover", crate::book::illustrated(program)?);
    println!("| Synthesis, slowest track | {:.0} times real time |", slowest_synthesis()?);
    Ok(())
}

fn first_frame(program: &Program) -> Result<f64> {
    let terminal =
        native_pty_system().openpty(PtySize { rows: 24, cols: 80, ..PtySize::default() })?;
    let mut screen = terminal.master.try_clone_reader()?;
    let mut command = CommandBuilder::new(&program.path);
    command.env("HEDGEROW_HOME", program.folder.path());
    // Sound is on, as a player has it, but aimed at a server that is not there.
    command.env("PULSE_SERVER", format!("unix:{}/none", program.folder.path().display()));

    let began = Instant::now();
    let mut game = terminal.slave.spawn_command(command)?;
    drop(terminal.slave);
    let (mut drawn, mut chunk) = (Vec::new(), [0; 1 << 16]);
    // The line of keys is the last thing on the screen.
    while !String::from_utf8_lossy(&drawn).contains("quit") {
        let length = screen.read(&mut chunk)?;
        ensure!(length > 0, "the game ended before its first frame");
        drawn.extend(&chunk[..length]);
    }
    let elapsed = began.elapsed().as_secs_f64();
    game.kill()?;
    game.wait()?;
    Ok(elapsed)
}

fn terminal_frame(
    (width, height): (u16, u16),
    shape: Shape,
    side: u32,
    inside: bool,
) -> Result<f64> {
    let today = Date::new(2027, 1, 1).context("no such date")?;
    let (store, room) = (Box::new(MemoryStore::default()), Room { columns: 40, rows: 21 });
    let mut app = App::new(Setup {
        device: Device::TERMINAL,
        address: None,
        store,
        seed: 1,
        today,
        room,
        single_steps: false,
    });
    app.command(hedgerow_game::Command::View { inside });
    app.take_on(
        Challenge::new(Recipe::new(shape, side, side).with_loops(10).build()?)?,
        Mode::Easy.into(),
    );
    let mut console = Console::new(app, Look::default(), width, height);
    let mut keys = [Key::Right, if inside { Key::Up } else { Key::Down }].into_iter().cycle();
    let frame = seconds(301, || {
        keys.next().into_iter().for_each(|key| console.key(key));
        console.app.tick();
        console.draw().area
    })?;
    ensure!(console.app.screen() == Screen::Playing, "the game ended while it was being timed");
    Ok(frame)
}

fn browser_frames() -> Result<Vec<(String, f64)>> {
    let run = Command::new("cargo").args(["xtask", "frame-bench"]).output()?;
    ensure!(run.status.success(), "{}", String::from_utf8_lossy(&run.stderr));
    let report = String::from_utf8(run.stdout)?;
    let figures = report.lines().filter_map(|line| line.split_once('\t'));
    figures.map(|(name, figure)| Ok((name.to_owned(), figure.trim().parse()?))).collect()
}

fn slowest_synthesis() -> Result<f64> {
    const SAMPLE_RATE: u32 = 48_000;
    Track::ALL.iter().try_fold(f64::INFINITY, |slowest, &track| {
        let length =
            hedgerow_music::render(track, SAMPLE_RATE).len() as f64 / f64::from(2 * SAMPLE_RATE);
        Ok(slowest.min(length / seconds(3, || hedgerow_music::render(track, SAMPLE_RATE))?))
    })
}
