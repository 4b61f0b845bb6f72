//! The main loop: wait for a key or the next frame, tell the game, draw.

use std::io;
use std::time::{Duration, Instant};

use hedgerow_game::{Actor, App, Command, Date, Event, Pace, Role, Screen, Words};
use hedgerow_speaker::Speaker;

use crate::clock::Clock;
use crate::input::{Input, Inputs};
use crate::terminal::{self, Terminal};
use crate::{Console, Error, Line, Look, results};

/// A key waits no longer than this while a puzzle is being made.
const WORK_A_FRAME: Duration = Duration::from_millis(40);

pub struct Options {
    pub look: Look,
    /// Never open a sound device.
    pub mute: bool,
    /// Gives the date, which may change while the game is open.
    pub today: fn() -> Date,
    /// A program reads the line of results, so that is in English whatever the game is in.
    pub is_read_by_a_program: bool,
}

impl Options {
    /// How the last game stands.
    pub(crate) fn summary(&self, app: &App) -> Option<String> {
        let words = if self.is_read_by_a_program { Words::ENGLISH } else { app.words() };
        app.summary().map(|summary| self.look.spelt(&summary.worded(words)))
    }
}

/// What is left to say on the ordinary screen.
#[derive(Debug, Default)]
pub struct Parting {
    /// How the last game went.
    pub summary: Option<String>,
    /// Each text that the player asked to share.
    pub shared: Vec<String>,
    /// A notice that came too late to be shown, such as that the last save failed.
    pub notice: Option<String>,
    /// The signal that ended the game.
    pub signal: Option<i32>,
}

/// Plays until the player leaves, or with a `line`, leaves its room. The terminal is restored
/// however that happens.
pub fn run(app: App, options: &Options, line: Option<Line>) -> Result<Parting, Error> {
    terminal::check_terminal()?;
    let mut inputs = Inputs::listen()?;
    let speaker =
        if options.mute { Speaker::silent(Words::silence_muted) } else { Speaker::open() };
    let (width, height) = terminal::size();
    let mut session = Session {
        console: Console::new(app, options.look, width, height),
        terminal: Terminal::take()?,
        speaker,
        line,
        today: options.today,
        clock: Clock::start(),
        actors_shown: Vec::new(),
        is_anyone_moving: false,
        notice_shown: None,
        parting: Parting::default(),
        is_over: false,
    };
    let outcome = session.play(&mut inputs);

    let app = &mut session.console.app;
    app.command(Command::Suspend);
    session.line.iter_mut().for_each(|line| line.leave(app));
    outcome?;
    let notice = app.view().notice.map(str::to_owned);
    Ok(Parting {
        summary: options.summary(app),
        notice: notice.filter(|notice| Some(notice) != session.notice_shown.as_ref()),
        ..session.parting
    })
}

struct Session {
    console: Console,
    terminal: Terminal,
    speaker: Speaker,
    line: Option<Line>,
    today: fn() -> Date,
    clock: Clock,
    /// In the last frame.
    actors_shown: Vec<Actor>,
    is_anyone_moving: bool,
    notice_shown: Option<String>,
    parting: Parting,
    is_over: bool,
}

impl Session {
    fn play(&mut self, inputs: &mut Inputs) -> io::Result<()> {
        self.act_on_events();
        while !self.is_over {
            self.terminal.show(self.console.draw())?;
            self.note_what_is_shown();
            let wait = if self.work() { Some(Duration::ZERO) } else { self.time_to_next_frame() };
            let mut waiting = inputs.next(wait)?;
            self.catch_up();
            // Every waiting key is taken before the next frame, so a slow screen drops none.
            while let Some(input) = waiting {
                self.take(input)?;
                self.act_on_events();
                if self.is_over {
                    break;
                }
                waiting = inputs.next(Some(Duration::ZERO))?;
            }
        }
        Ok(())
    }

    /// Gives a little time to whatever is being made, and tells whether anything was.
    fn work(&mut self) -> bool {
        let (app, began) = (&mut self.console.app, Instant::now());
        let was_working = app.controls().pace == Pace::Working;
        while app.work() && began.elapsed() < WORK_A_FRAME {}
        was_working
    }

    fn note_what_is_shown(&mut self) {
        let view = self.console.app.view();
        let is_turning =
            view.scene.as_ref().and_then(|it| it.eye).is_some_and(|eye| eye.facing != eye.aim);
        let actors = view.scene.map(|scene| scene.actors).unwrap_or_default();
        self.is_anyone_moving = is_turning
            || actors != self.actors_shown
            || actors.iter().any(|actor| matches!(actor.role, Role::Rival(_)));
        self.actors_shown = actors;
        self.notice_shown = view.notice.map(str::to_owned);
    }

    fn time_to_next_frame(&self) -> Option<Duration> {
        // What nobody steers needs fewer frames, which spares a slow link and a battery.
        let ticks = match self.console.app.screen() {
            Screen::Playing if self.is_anyone_moving => 1,
            Screen::Watch | Screen::Review | Screen::Spectating | Screen::Guiding => 2,
            _ => 4,
        };
        self.console.is_animating().then(|| self.clock.time_to(ticks))
    }

    fn catch_up(&mut self) {
        for _ in 0..self.clock.catch_up() {
            if self.console.is_animating() {
                self.console.app.tick();
            }
        }
        self.act_on_events();
    }

    fn take(&mut self, input: Input) -> io::Result<()> {
        match input {
            Input::Key(press) => {
                self.console.app.command(Command::Today((self.today)()));
                self.console.key(press);
                let silence = self.speaker.silence(self.console.app.words());
                self.console.app.command(Command::Silence(silence));
            }
            Input::Resized | Input::Redraw => self.refit(),
            Input::Stop => {
                self.console.app.command(Command::Suspend);
                self.terminal.stop_job()?;
                self.refit();
            }
            Input::Continued => {
                self.console.app.command(Command::Suspend);
                self.terminal.retake()?;
                self.refit();
            }
            Input::Leave(signal) => (self.is_over, self.parting.signal) = (true, signal),
        }
        Ok(())
    }

    fn refit(&mut self) {
        let (width, height) = terminal::size();
        self.console.resize(width, height);
        self.terminal.forget();
    }

    fn act_on_events(&mut self) {
        if let Some(line) = &mut self.line {
            line.exchange(&mut self.console.app);
            self.is_over |= self.console.app.turn().is_none();
        }
        for event in self.console.take_events() {
            match event {
                Event::Sound(cue) => self.speaker.send(cue),
                Event::Share(text) => {
                    self.terminal.copy(&text);
                    if !self.parting.shared.contains(&text) {
                        self.parting.shared.push(text);
                    }
                }
                Event::Results(table) => results::save(&table, &mut self.console.app),
                Event::Quit => self.is_over = true,
                // These are for the browser's ball and its file picker.
                _ => {}
            }
        }
    }
}
