//! The game as plain lines, a command a line. It needs no terminal, and never moves the cursor.

mod inputs;

use std::io::{self, IsTerminal, Write};
use std::time::Duration;

use hedgerow_game::{App, Command, Event, Pace, Turn, Words};
use hedgerow_speaker::Speaker;

use crate::clock::Clock;
use crate::{Error, Line, Options, Parting, results};
use inputs::{Input, Inputs};

/// How often a clock that is running is brought up to date.
const GLANCE: Duration = Duration::from_millis(100);
const ROOM_GLANCE: Duration = Duration::from_millis(15);

/// Plays until the player quits or the input ends. With a `line`, it lasts as long as their stay in
/// its room.
pub fn run_spoken(mut app: App, options: &Options, line: Option<Line>) -> Result<Parting, Error> {
    let is_piped = !io::stdin().is_terminal();
    let speaker = match () {
        () if options.mute => Speaker::silent(Words::silence_muted),
        () if is_piped => Speaker::silent(Words::silence_piped),
        () => Speaker::open(),
    };
    let inputs = Inputs::listen()?;
    app.command(Command::Silence(speaker.silence(app.words())));
    app.hurry();
    let mut session =
        Session { options, app, speaker, line, is_piped, last_line: String::new(), is_over: false };
    let outcome = session.play(inputs);
    if let Some(line) = &mut session.line {
        line.leave(&mut session.app);
        return Ok(Parting { signal: outcome?, ..Parting::default() });
    }
    // Whatever went wrong with the output, the game is kept.
    session.app.tell("quit");
    let signal = outcome?;
    if signal.is_none() {
        session.act_on_events()?;
    }
    let summary = options.summary(&session.app).filter(|it| *it != session.last_line);
    Ok(Parting { summary, signal, ..Parting::default() })
}

struct Session<'a> {
    options: &'a Options,
    app: App,
    speaker: Speaker,
    line: Option<Line>,
    is_piped: bool,
    last_line: String,
    is_over: bool,
}

impl Session<'_> {
    /// Gives the signal that ended the game.
    fn play(&mut self, mut inputs: Inputs) -> io::Result<Option<i32>> {
        self.say(self.app.words().terminal_spoken())?;
        self.act_on_events()?;
        let mut clock = Clock::start();
        while !self.is_over {
            let wait = match self.app.controls().pace {
                _ if self.line.is_some() => ROOM_GLANCE,
                Pace::AgainstTheClock => GLANCE,
                _ => Duration::MAX,
            };
            let input = inputs.next(wait);
            for _ in 0..clock.catch_up() {
                if self.app.controls().pace == Pace::AgainstTheClock {
                    self.app.tick();
                }
            }
            self.act_on_events()?;
            // A pipe cannot hear a round start, so its commands and their end wait for their turn.
            match (input, self.app.turn().filter(|_| self.is_piped)) {
                (Some(Input::Signal(signal)), _) => return Ok(signal),
                (_, Some(Turn::PartyOver | Turn::Out(_))) => break,
                (Some(Input::End), None | Some(Turn::RoundOver | Turn::Hosting)) => break,
                (Some(Input::Line(line)), None | Some(Turn::ToMove | Turn::Hosting)) => {
                    self.app.command(Command::Today((self.options.today)()));
                    self.app.tell(&line);
                    self.act_on_events()?;
                }
                (input, _) => inputs.held = input,
            }
        }
        Ok(None)
    }

    fn act_on_events(&mut self) -> io::Result<()> {
        if let Some(line) = &mut self.line {
            line.exchange(&mut self.app);
            self.is_over |= self.app.turn().is_none();
        }
        let mut has_ended = false;
        for event in self.app.take_events() {
            match event {
                Event::Say(line) => self.say(&line)?,
                Event::Sound(cue) => self.speaker.send(cue),
                Event::Ended(_) => has_ended = true,
                Event::Results(table) => results::save(&table, &mut self.app),
                Event::Quit => self.is_over = true,
                _ => {}
            }
        }
        // A program at the other end need not know the wording of a menu to learn the result.
        let has_result = has_ended && self.app.summary().is_some_and(|it| it.is_won.is_some());
        let result = has_result.then(|| self.options.summary(&self.app)).flatten();
        result.map_or(Ok(()), |line| self.say(&line))
    }

    /// A notice may hold text from a file, which must not work the terminal.
    fn say(&mut self, line: &str) -> io::Result<()> {
        self.last_line = self.options.look.spelt(&line.replace(char::is_control, " "));
        writeln!(io::stdout(), "{}", self.last_line)
    }
}
