//! Watching a micromouse bot.

mod board;
mod playback;
mod screen;

use std::io;
use std::time::{Duration, Instant};

use hedgerow_bot::{Arena, Tape};
use hedgerow_game::{Key, Press};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use crate::ascii;
use crate::input::{Input, Inputs};
use crate::look::Look;
use crate::terminal::{self, Error, Terminal};
use playback::Playback;
use screen::Screen;

const FRAME: Duration = Duration::from_millis(25);

/// How a viewing ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    Next,
    Quit,
    Signal(i32),
}

/// Holds the terminal until it is dropped.
pub struct Viewer {
    terminal: Terminal,
    inputs: Inputs,
    screen: Screen,
}

impl Viewer {
    pub fn open(look: Look) -> Result<Self, Error> {
        terminal::check_terminal()?;
        let inputs = Inputs::listen()?;
        Ok(Self { terminal: Terminal::take()?, inputs, screen: Screen::new(look) })
    }

    /// Plays a tape, which may still be being recorded.
    pub fn watch(
        &mut self,
        title: &str,
        arena: &Arena,
        tape: &Tape,
        has_next: bool,
    ) -> Result<Exit, Error> {
        let mut playback = Playback::new(arena.clone(), tape.clone());
        self.screen.begin(title, has_next);
        let mut played = Instant::now();
        loop {
            self.draw(&playback)?;
            let is_still = self.screen.is_paused || playback.ending().is_some();
            let mut waiting = self.inputs.next((!is_still).then_some(FRAME))?;
            let passed = std::mem::replace(&mut played, Instant::now()).elapsed().min(4 * FRAME);
            if !is_still {
                playback.play(passed.as_secs_f64() * self.screen.speed());
            }
            while let Some(input) = waiting {
                if let Some(exit) = self.take(input, &mut playback)? {
                    return Ok(exit);
                }
                waiting = self.inputs.next(Some(Duration::ZERO))?;
            }
        }
    }

    fn draw(&mut self, playback: &Playback) -> io::Result<()> {
        let (width, height) = terminal::size();
        let mut frame = Buffer::empty(Rect::new(0, 0, width, height));
        self.screen.draw(playback, &mut frame);
        if self.screen.look.ascii {
            ascii::flatten(&mut frame);
        }
        self.terminal.show(&frame)
    }

    fn take(&mut self, input: Input, playback: &mut Playback) -> io::Result<Option<Exit>> {
        match input {
            // A letter of another alphabet goes by its place.
            Input::Key(
                Press { key: Key::Character('\u{80}'..), place: Some(key) } | Press { key, .. },
            ) => {
                return Ok(self.press(key, playback));
            }
            Input::Resized | Input::Redraw => self.terminal.forget(),
            Input::Stop => self.terminal.stop_job()?,
            Input::Continued => self.terminal.retake()?,
            Input::Leave(signal) => return Ok(Some(signal.map_or(Exit::Quit, Exit::Signal))),
        }
        Ok(None)
    }

    fn press(&mut self, key: Key, playback: &mut Playback) -> Option<Exit> {
        use Key::Character;
        let screen = &mut self.screen;
        let mut step = |change| {
            screen.is_paused = true;
            playback.seek(playback.moves().saturating_add_signed(change));
        };
        match key {
            Key::Right | Character('.') => step(1),
            Key::Left | Character(',') => step(-1),
            Key::Space | Character('p') => screen.is_paused ^= true,
            Key::Up | Character('+' | '=') => screen.change_speed(1),
            Key::Down | Character('-') => screen.change_speed(-1),
            Key::Home | Character('r') => playback.seek(0),
            Key::End | Character('e') => playback.seek(u64::MAX),
            Character('z') => screen.is_zoom_swapped ^= true,
            Key::Enter | Character('n') if screen.has_next => return Some(Exit::Next),
            Key::Escape | Character('q') => return Some(Exit::Quit),
            _ => {}
        }
        None
    }
}
