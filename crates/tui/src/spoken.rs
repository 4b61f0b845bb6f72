//! The game as plain lines, a command a line. It needs no terminal, and never moves the cursor.

use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::Duration;

use hedgerow_game::{App, Command, Event, Pace, Words};
use hedgerow_speaker::Speaker;

use crate::clock::Clock;
use crate::{Error, Options, Parting};

/// No command is nearly so long. The rest of a longer line is dropped.
const LONGEST_LINE: u64 = 256;
/// How often a clock that is running is brought up to date.
const GLANCE: Duration = Duration::from_millis(100);

enum Input {
    Line(String),
    /// The end of the input, or a signal.
    Leave(Option<i32>),
}

/// Plays until the player quits or the input ends.
pub fn run_spoken(mut app: App, options: &Options) -> Result<Parting, Error> {
    let speaker = match () {
        () if options.mute => Speaker::silent(Words::silence_muted),
        () if !io::stdin().is_terminal() => Speaker::silent(Words::silence_piped),
        () => Speaker::open(),
    };
    let inputs = listen()?;
    app.command(Command::Silence(speaker.silence(app.words())));
    app.hurry();
    let mut session = Session { app, speaker, last_line: String::new(), is_over: false };
    let outcome = session.play(&inputs, options);
    // Whatever went wrong with the output, the game is kept.
    session.app.tell("quit");
    let signal = outcome?;
    if signal.is_none() {
        session.act_on_events()?;
    }
    let summary =
        session.app.summary().map(|it| it.to_string()).filter(|it| *it != session.last_line);
    Ok(Parting { summary, signal, ..Parting::default() })
}

struct Session {
    app: App,
    speaker: Speaker,
    last_line: String,
    is_over: bool,
}

impl Session {
    /// Gives the signal that ended the game.
    fn play(&mut self, inputs: &Receiver<Input>, options: &Options) -> io::Result<Option<i32>> {
        self.say(self.app.words().terminal_spoken())?;
        self.act_on_events()?;
        let mut clock = Clock::start();
        while !self.is_over {
            let wait = if self.app.controls().pace == Pace::AgainstTheClock {
                GLANCE
            } else {
                Duration::MAX
            };
            let input = inputs.recv_timeout(wait);
            for _ in 0..clock.catch_up() {
                if self.app.controls().pace == Pace::AgainstTheClock {
                    self.app.tick();
                }
            }
            self.act_on_events()?;
            match input {
                Ok(Input::Line(line)) => {
                    self.app.command(Command::Today((options.today)()));
                    self.app.tell(&line);
                    self.act_on_events()?;
                }
                Ok(Input::Leave(signal)) => return Ok(signal),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => break,
            }
        }
        Ok(None)
    }

    fn act_on_events(&mut self) -> io::Result<()> {
        let mut has_ended = false;
        for event in self.app.take_events() {
            match event {
                Event::Say(line) => self.say(&line)?,
                Event::Sound(cue) => self.speaker.send(cue),
                Event::Ended(_) => has_ended = true,
                Event::Quit => self.is_over = true,
                _ => {}
            }
        }
        // A program at the other end need not know the wording of a menu to learn the result.
        let result = self.app.summary().filter(|summary| has_ended && summary.is_won.is_some());
        result.map_or(Ok(()), |summary| self.say(&summary.to_string()))
    }

    /// A notice may hold text from a file, which must not work the terminal.
    fn say(&mut self, line: &str) -> io::Result<()> {
        self.last_line = line.replace(char::is_control, " ");
        writeln!(io::stdout(), "{}", self.last_line)
    }
}

fn listen() -> io::Result<Receiver<Input>> {
    let (sender, inputs) = mpsc::sync_channel(0);
    #[cfg(unix)]
    {
        use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
        let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGTERM])?;
        let sender = sender.clone();
        // As on the full screen, Ctrl-C is an ordinary way to quit.
        let leave = |signal| Input::Leave(Some(signal).filter(|&signal| signal != SIGINT));
        thread::spawn(move || signals.forever().try_for_each(|it| sender.send(leave(it))));
    }
    thread::spawn(move || {
        // Input that cannot be read is at its end.
        let _ = read_lines(&sender);
        sender.send(Input::Leave(None))
    });
    Ok(inputs)
}

fn read_lines(sender: &SyncSender<Input>) -> io::Result<()> {
    let mut input = io::stdin().lock();
    loop {
        let mut bytes = Vec::new();
        if input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut bytes)? == 0 {
            return Ok(());
        }
        if bytes.len() as u64 == LONGEST_LINE && !bytes.ends_with(b"\n") {
            input.skip_until(b'\n')?;
        }
        let line = encoding_rs::UTF_8.decode(&bytes).0.into_owned();
        sender.send(Input::Line(line)).map_err(io::Error::other)?;
    }
}
