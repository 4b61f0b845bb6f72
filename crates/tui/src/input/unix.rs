//! Waiting on the terminal and on signals at once.

use std::collections::VecDeque;
use std::fs::File;
use std::io::{self, ErrorKind, IsTerminal, PipeReader, Read, Write};
use std::os::fd::{AsFd, AsRawFd};
use std::thread;
use std::time::Duration;

use filedescriptor::{POLLIN, pollfd};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};
use signal_hook::iterator::Signals;

use super::meaning::Input;
use super::sequences::{self, Bytes};

/// How long the rest of a key's bytes may lag behind the first.
const ESCAPE_WAIT: Duration = Duration::from_millis(80);

pub(crate) struct Inputs {
    keyboard: File,
    /// A byte for each signal, which is its number.
    signals: PipeReader,
    unread: VecDeque<u8>,
    has_hung_up: bool,
}

impl Inputs {
    pub fn listen() -> io::Result<Self> {
        let keyboard = match io::stdin().is_terminal() {
            true => io::stdin().as_fd().try_clone_to_owned()?.into(),
            false => File::open("/dev/tty")?,
        };
        Ok(Self {
            keyboard,
            signals: forward_signals()?,
            unread: VecDeque::new(),
            has_hung_up: false,
        })
    }

    /// The next input, unless none comes within `wait`. With no limit it may still give none.
    pub fn next(&mut self, mut wait: Option<Duration>) -> io::Result<Option<Input>> {
        loop {
            if !self.unread.is_empty() {
                match sequences::key(self) {
                    None => wait = Some(Duration::ZERO),
                    input => return Ok(input),
                }
            } else if self.has_hung_up {
                // The signal goes only to a terminal's own session, so it may never come.
                return Ok(Some(Input::Leave(Some(SIGHUP))));
            } else {
                match ready([&self.signals, &self.keyboard], wait)? {
                    [true, _] => return self.signal().map(Some),
                    [_, true] => self.read(),
                    _ => return Ok(None),
                }
            }
        }
    }

    fn signal(&mut self) -> io::Result<Input> {
        let mut number = [0];
        self.signals.read_exact(&mut number)?;
        Ok(match number[0].into() {
            SIGCONT => Input::Continued,
            SIGTSTP => Input::Stop,
            SIGWINCH => Input::Resized,
            other => Input::Leave(Some(other)),
        })
    }

    fn read(&mut self) {
        let mut chunk = [0; 1024];
        match self.keyboard.read(&mut chunk) {
            Ok(length @ 1..) => self.unread.extend(&chunk[..length]),
            Err(error)
                if matches!(error.kind(), ErrorKind::Interrupted | ErrorKind::WouldBlock) => {}
            Ok(0) | Err(_) => self.has_hung_up = true,
        }
    }
}

impl Bytes for Inputs {
    fn next_if(&mut self, wanted: impl FnOnce(&u8) -> bool) -> Option<u8> {
        if self.unread.is_empty()
            && matches!(ready([&self.keyboard], Some(ESCAPE_WAIT)), Ok([true]))
        {
            self.read();
        }
        self.unread.pop_front_if(|byte| wanted(byte))
    }
}

/// Which of these can be read, or have closed, within `wait`.
fn ready<const N: usize>(
    files: [&dyn AsRawFd; N],
    wait: Option<Duration>,
) -> io::Result<[bool; N]> {
    let mut files = files.map(|file| pollfd { fd: file.as_raw_fd(), events: POLLIN, revents: 0 });
    // Rounded down, the last part of a millisecond would be spent spinning.
    let wait = wait.map(|wait| Duration::from_millis(wait.as_micros().div_ceil(1000) as u64));
    loop {
        // Unlike the system's `poll`, this one works on macOS's /dev/tty.
        match filedescriptor::poll(&mut files, wait) {
            Ok(_) => return Ok(files.map(|file| file.revents != 0)),
            Err(filedescriptor::Error::Poll(error) | filedescriptor::Error::Io(error))
                if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => return Err(io::Error::other(error)),
        }
    }
}

fn forward_signals() -> io::Result<PipeReader> {
    const PASSING: [i32; 3] = [SIGCONT, SIGTSTP, SIGWINCH];
    let mut signals = Signals::new(PASSING.iter().chain(&[SIGHUP, SIGINT, SIGQUIT, SIGTERM]))?;
    let (reader, mut writer) = io::pipe()?;
    thread::spawn(move || {
        signals.forever().try_for_each(|signal| {
            if !PASSING.contains(&signal) {
                thread::spawn(move || insist(signal));
            }
            writer.write_all(&[signal as u8])
        })
    });
    Ok(reader)
}

/// A terminal that has stopped reading holds the game in a write, where it hears nothing.
fn insist(signal: i32) {
    const GRACE: Duration = Duration::from_secs(10);
    thread::sleep(GRACE);
    let _ = crossterm::terminal::disable_raw_mode();
    let _ = signal_hook::low_level::emulate_default_handler(signal);
}
