//! The real binary in a pseudo-terminal, with a screen that tests can read and wait on.
#![allow(dead_code, reason = "each test binary uses a part of it")]

use std::io::{Read, Write};
use std::num::NonZero;
use std::path::Path;
use std::sync::{Arc, Condvar, Mutex};
use std::time::{Duration, Instant};

pub use hedgerow_game::ItemId as Id;
pub use hedgerow_game::{Action, Field, Screen};
use hedgerow_game::{Outlook, Words};
use hedgerow_maze::puzzle::Genre;
use hedgerow_maze::{Cell, Maze, Recipe, Shape};
use portable_pty::{Child, CommandBuilder, MasterPty, PtySize};
use tempfile::TempDir;

pub const BINARY: &str = env!("CARGO_BIN_EXE_hedgerow");
pub const ENTER: &str = "\r";
pub const DOWN: &str = "\x1b[B";
pub const CTRL_C: &str = "\x03";
pub const VICTORY: &str = "You found the way out";
/// Only a failing test waits this long.
pub const PATIENCE: Duration = Duration::from_secs(60);

const CLEAR: &[u8] = b"\x1b[2J";

pub struct Output {
    parser: vt100::Parser,
    pub bytes: Vec<u8>,
    is_closed: bool,
}

impl Output {
    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    pub fn text(&self) -> String {
        self.screen().contents()
    }

    pub fn rows(&self) -> Vec<String> {
        self.screen().rows(0, self.screen().size().1.get()).collect()
    }

    pub fn has_bytes(&self, wanted: &[u8]) -> bool {
        self.bytes.windows(wanted.len()).any(|bytes| bytes == wanted)
    }

    fn clears(&self) -> usize {
        self.bytes.windows(CLEAR.len()).filter(|&bytes| bytes == CLEAR).count()
    }
}

pub struct Game {
    child: Box<dyn Child + Send + Sync>,
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    output: Arc<(Mutex<Output>, Condvar)>,
    first_modes: String,
    /// Kept until the game is over, if the test gave no home of its own.
    home: Option<TempDir>,
}

/// A program with nothing of the user's environment, and so no way to their saves or their sound.
pub fn command(program: &str, home: &Path, args: &[&str]) -> CommandBuilder {
    let mut command = CommandBuilder::new(program);
    command.args(args);
    command.env_clear();
    command.env("PATH", std::env::var_os("PATH").unwrap_or_default());
    command.env("TERM", "xterm-256color");
    command.env("HEDGEROW_HOME", home);
    command.cwd(std::env::temp_dir());
    command
}

pub fn muted(home: &Path, args: &[&str]) -> CommandBuilder {
    command(BINARY, home, &[args, &["--mute"]].concat())
}

impl Game {
    pub fn start(args: &[&str]) -> Self {
        let home = TempDir::new().unwrap();
        let mut game = Self::start_in(home.path(), args);
        game.home = Some(home);
        game
    }

    pub fn start_in(home: &Path, args: &[&str]) -> Self {
        Self::spawn(muted(home, args))
    }

    pub fn spawn(command: CommandBuilder) -> Self {
        let pair = portable_pty::native_pty_system().openpty(size(80, 24)).unwrap();
        let first_modes = modes(&*pair.master);
        let child = pair.slave.spawn_command(command).unwrap();
        let output = Output {
            parser: vt100::Parser::new(side(24), side(80), 0),
            bytes: Vec::new(),
            is_closed: false,
        };
        let output = Arc::new((Mutex::new(output), Condvar::new()));

        let (mut reader, shared) = (pair.master.try_clone_reader().unwrap(), output.clone());
        std::thread::spawn(move || {
            let mut chunk = [0; 1 << 16];
            loop {
                let length = reader.read(&mut chunk).unwrap_or(0);
                let Ok(mut output) = shared.0.lock() else { return };
                output.parser.process(&chunk[..length]);
                output.bytes.extend(&chunk[..length]);
                output.is_closed = length == 0;
                shared.1.notify_all();
                if output.is_closed {
                    return;
                }
            }
        });
        let keyboard = pair.master.take_writer().unwrap();
        Self { child, master: pair.master, keyboard, output, first_modes, home: None }
    }

    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    pub fn look<T>(&self, read: impl FnOnce(&Output) -> T) -> T {
        read(&self.output.0.lock().unwrap())
    }

    #[track_caller]
    pub fn wait_until(&mut self, what: &str, holds: impl Fn(&Output) -> bool) -> &mut Self {
        let is_pending = |output: &mut Output| !holds(output) && !output.is_closed;
        let (lock, changed) = &*self.output;
        let (output, _) =
            changed.wait_timeout_while(lock.lock().unwrap(), PATIENCE, is_pending).unwrap();
        let (is_met, text) = (holds(&output), output.text());
        drop(output);
        assert!(is_met, "waited in vain for {what}; the screen shows:\n{text}");
        self
    }

    /// Waits for some words, wherever the lines break between them.
    #[track_caller]
    pub fn wait_for(&mut self, words: &str) -> &mut Self {
        self.wait_until(&format!("{words:?}"), |output| has_words(output, words))
    }

    #[track_caller]
    pub fn wait_for_no(&mut self, words: &str) -> &mut Self {
        self.wait_until(&format!("{words:?} to go"), |output| !has_words(output, words))
    }

    /// The screen once every key so far has been dealt with, which a redraw after them proves.
    #[track_caller]
    pub fn settled(&mut self) -> String {
        let before = self.look(Output::clears);
        self.press("\x0c").wait_until("a redraw", |output| {
            output.clears() > before
                && output.rows().last().is_some_and(|keys| !keys.trim().is_empty())
        });
        self.look(|output| output.rows().join("\n"))
    }

    /// Moves down a menu to an item, and presses it.
    #[track_caller]
    pub fn choose(&mut self, item: Id) -> &mut Self {
        let (label, started) = (label(item), Instant::now());
        self.wait_for("▸");
        while !self.settled().to_lowercase().contains(&format!("▸ {label}").to_lowercase()) {
            assert!(started.elapsed() < PATIENCE, "no item {label:?} in:\n{}", self.settled());
            self.press(DOWN);
        }
        self.press(ENTER)
    }

    /// Walks a game with `--step` from the start to the exit.
    #[track_caller]
    pub fn win(&mut self, maze: &Maze) -> &mut Self {
        self.wait_for("Moves 0").press(&keys_to_win(maze)).wait_for(VICTORY)
    }

    pub fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.output.0.lock().unwrap().parser.screen_mut().set_size(side(rows), side(columns));
        self.master.resize(size(columns, rows)).unwrap();
        self
    }

    /// Signals the program in the foreground.
    pub fn signal(&mut self, name: &str) -> &mut Self {
        let kill = format!("kill -{name} {}", self.master.process_group_leader().unwrap());
        assert!(std::process::Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        self
    }

    #[track_caller]
    pub fn assert_restored(&mut self) {
        let (is_second_screen, hides_cursor, colour) = self.look(|output| {
            let screen = output.screen();
            (screen.alternate_screen(), screen.hide_cursor(), screen.bgcolor())
        });
        assert!(!is_second_screen && !hides_cursor);
        assert_eq!(colour, vt100::Color::Default);
        assert_eq!(modes(&*self.master), self.first_modes);
    }

    /// Waits for the end, checks that the terminal is as it was found, and gives the exit status
    /// and what the ordinary screen keeps.
    #[track_caller]
    pub fn finish(&mut self) -> (u32, String) {
        self.wait_until("the end", |output| output.is_closed).assert_restored();
        (self.child.wait().unwrap().exit_code(), self.look(Output::text).trim().to_owned())
    }

    #[track_caller]
    pub fn quit(&mut self) -> String {
        let (status, text) = self.press(CTRL_C).finish();
        assert_eq!(status, 0, "{text}");
        text
    }

    pub fn kill(&mut self) {
        self.signal("KILL").child.wait().unwrap();
    }
}

impl Drop for Game {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            let _ = self.child.kill();
        }
    }
}

/// Waits for each word and presses the keys beside it, then closes the terminal and gives the exit
/// status. A [`Game`] cannot, as its reader holds the terminal open.
pub fn hang_up_on(command: CommandBuilder, script: &[(&str, &str)]) -> u32 {
    let pair = portable_pty::native_pty_system().openpty(size(80, 24)).unwrap();
    let mut child = pair.slave.spawn_command(command).unwrap();
    drop(pair.slave);
    let mut screen = pair.master.try_clone_reader().unwrap();
    let mut keyboard = pair.master.take_writer().unwrap();
    let (mut parser, mut chunk) = (vt100::Parser::new(side(24), side(80), 0), [0; 1 << 16]);
    for (word, keys) in script {
        while !parser.screen().contents().contains(word) {
            let length = screen.read(&mut chunk).unwrap();
            assert!(length > 0, "it ended before {word:?}");
            parser.process(&chunk[..length]);
        }
        keyboard.write_all(keys.as_bytes()).unwrap();
    }
    drop((keyboard, screen, pair.master));
    let started = Instant::now();
    while started.elapsed() < PATIENCE {
        if let Some(status) = child.try_wait().unwrap() {
            return status.exit_code();
        }
        std::thread::sleep(Duration::from_millis(10));
    }
    child.kill().unwrap();
    panic!("it outlived its terminal")
}

/// A terminal shows only words, so an item is found by its message in the catalogue.
fn label(item: Id) -> &'static str {
    let words = Words::ENGLISH;
    match item {
        Id::Open(Screen::Adventure) => words.title_adventure(),
        Id::Open(Screen::Custom) => words.more_custom(),
        Id::Open(Screen::Journey) => words.more_journey(),
        Id::Open(Screen::Keys) => words.keys_title(),
        Id::Open(Screen::Modes) => words.title_play(),
        Id::Open(Screen::More) => words.more_title(),
        Id::Open(Screen::Puzzles) => words.genre_any(),
        Id::Open(Screen::Review) => words.review_title(),
        Id::Open(Screen::Settings) => words.title_settings(),
        Id::Field(Field::Shape) => words.custom_shape(),
        Id::Key(Action::Solution) => words.action_solution(),
        Id::Play => words.custom_play(),
        Id::Puzzle(mix) if mix == Genre::Ice.into() => words.genre_ice(),
        Id::Share => words.result_share_run(),
        Id::Solution => words.result_show_solution(),
        Id::Word => words.custom_word(),
        _ => panic!("name the message of {item:?} here"),
    }
}

fn side(length: u16) -> NonZero<u16> {
    NonZero::new(length).unwrap()
}

fn size(cols: u16, rows: u16) -> PtySize {
    PtySize { rows, cols, ..PtySize::default() }
}

/// Echo, line editing and the like.
fn modes(master: &dyn MasterPty) -> String {
    let modes = master.get_termios().unwrap();
    format!("{:?} {:?} {:?}", modes.input_flags, modes.output_flags, modes.local_flags)
}

fn has_words(output: &Output, words: &str) -> bool {
    let text = output.rows().join(" ").replace('│', " ");
    text.split_whitespace().collect::<Vec<_>>().join(" ").contains(words)
}

/// A tile maze that fills 80x24, and its code.
pub fn maze(seed: u64) -> (Maze, String) {
    let maze = Recipe::new(Shape::Tiles, 39, 21).with_seed(seed).build().unwrap();
    let code = maze.code().unwrap();
    (maze, code)
}

/// The key for each move of the shortest way through a maze of squares or tiles, or a cube.
pub fn keys_to_win(maze: &Maze) -> String {
    let (grid, mut outlook) = (maze.grid(), Outlook::at(maze.grid(), maze.start()));
    let key = |step: &[Cell]| {
        let way = outlook.offset(grid, step[0], step[1]);
        outlook = outlook.following(grid, step[1]);
        match way.y == 0.0 {
            true if way.x > 0.0 => 'd',
            true => 'a',
            false if way.y > 0.0 => 's',
            false => 'w',
        }
    };
    maze.solve().unwrap().cells().windows(2).map(key).collect()
}
