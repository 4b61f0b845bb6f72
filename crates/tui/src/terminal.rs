//! Taking over the terminal, and giving it back.

use std::io::{self, IsTerminal, Write};
use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::clipboard::CopyToClipboard;
use crossterm::style::{Attribute, Print, SetAttribute};
use crossterm::terminal::{EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute, terminal};
use hedgerow_game::Room;
use hedgerow_game::Words;
use ratatui::buffer::Buffer;
#[cfg(unix)]
use rustix::process;

use crate::draw::room_in;
use crate::wire::Wire;

/// Asks for each key's place and text by the kitty keyboard protocol, which other terminals ignore.
const REPORT_PLACES: &str = if cfg!(unix) { "\x1b[>29u" } else { "" };
const REPORT_AS_BEFORE: &str = if cfg!(unix) { "\x1b[<u" } else { "" };

/// Shared with the panic hook.
static IS_TAKEN: AtomicBool = AtomicBool::new(false);

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("{}", Words::ENGLISH.terminal_needed(.0))]
    NoTerminal(&'static str),
    #[error("{}", Words::ENGLISH.terminal_failed())]
    Io(#[from] io::Error),
}

/// Whether there is a screen to draw on and a keyboard to read.
pub fn check_terminal() -> Result<(), Error> {
    let keyboard = if cfg!(windows) { "CONIN$" } else { "/dev/tty" };
    if !io::stdout().is_terminal() {
        Err(Error::NoTerminal(Words::ENGLISH.terminal_no_screen()))
    } else if !io::stdin().is_terminal() && std::fs::File::open(keyboard).is_err() {
        Err(Error::NoTerminal(Words::ENGLISH.terminal_no_keys()))
    } else if std::env::var_os("TERM").is_some_and(|term| term == "dumb") {
        Err(Error::NoTerminal(Words::ENGLISH.terminal_dumb()))
    } else {
        Ok(())
    }
}

/// The space that this terminal has for a maze.
pub fn room() -> Room {
    let (width, height) = size();
    room_in(width, height)
}

/// A serial line, or a pseudo-terminal that nobody sized, is taken for the classic 80x24.
pub(crate) fn size() -> (u16, u16) {
    terminal::size().ok().filter(|&(width, height)| width > 0 && height > 0).unwrap_or((80, 24))
}

/// The terminal in raw mode, on its second screen, until this is dropped.
pub(crate) struct Terminal(Wire);

impl Terminal {
    pub fn take() -> io::Result<Self> {
        static HOOK: Once = Once::new();
        HOOK.call_once(|| {
            // Dropping would come too late: the panic's message would go with the second screen.
            let report = std::panic::take_hook();
            std::panic::set_hook(Box::new(move |panic| {
                give_back();
                report(panic);
            }));
        });
        let mut terminal = Self(Wire::default());
        terminal.retake()?;
        Ok(terminal)
    }

    /// Sets the terminal up afresh, after something else may have used it.
    pub fn retake(&mut self) -> io::Result<()> {
        // Crossterm does nothing if it believes that raw mode is on already.
        terminal::disable_raw_mode()?;
        terminal::enable_raw_mode()?;
        self.forget();
        if !IS_TAKEN.swap(true, Ordering::SeqCst) {
            execute!(io::stdout(), EnterAlternateScreen, Print(REPORT_PLACES))?;
        }
        execute!(io::stdout(), cursor::Hide)
    }

    /// Makes the next frame a whole one.
    pub fn forget(&mut self) {
        self.0 = Wire::default();
    }

    pub fn show(&mut self, frame: &Buffer) -> io::Result<()> {
        let mut out = io::stdout().lock();
        let shown = out.write_all(&self.0.encode(frame)?).and_then(|()| out.flush());
        // A terminal that has hung up is one no longer. The next wait for a key ends the game.
        shown.or_else(|error| if out.is_terminal() { Err(error) } else { Ok(()) })
    }

    /// Offers text to the clipboard. A terminal that does not allow it says nothing.
    pub fn copy(&mut self, text: &str) {
        let _ = execute!(io::stdout(), CopyToClipboard::to_clipboard_from(text));
    }

    /// Stops the job, as Ctrl-Z would outside raw mode, and returns when it is continued.
    pub fn stop_job(&mut self) -> io::Result<()> {
        // The game catches SIGTSTP, so SIGSTOP stands in. Unlike SIGTSTP, that would also stop a job
        // which leads its session, and so has no shell to continue it.
        #[cfg(unix)]
        if process::getsid(None)? != process::getpgrp() {
            give_back();
            process::kill_current_process_group(process::Signal::STOP)?;
        }
        self.retake()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        give_back();
    }
}

/// Errors are ignored, since after a hang-up there is nothing left to restore.
fn give_back() {
    if IS_TAKEN.swap(false, Ordering::SeqCst) {
        let plain = SetAttribute(Attribute::Reset);
        let _ = execute!(
            io::stdout(),
            Print(REPORT_AS_BEFORE),
            plain,
            LeaveAlternateScreen,
            cursor::Show
        );
        let _ = terminal::disable_raw_mode();
    }
}
