//! Keys from the Windows console.

use std::io;
use std::time::Duration;

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use hedgerow_game::Key;

use super::meaning::Input;

pub(crate) struct Inputs;

impl Inputs {
    pub fn listen() -> io::Result<Self> {
        Ok(Self)
    }

    /// The next input, unless none comes within `wait`. With no limit it may still give none.
    pub fn next(&mut self, wait: Option<Duration>) -> io::Result<Option<Input>> {
        if !wait.map_or(Ok(true), event::poll)? {
            return Ok(None);
        }
        Ok(match event::read()? {
            Event::Key(key) if key.kind != KeyEventKind::Release => meaning(key),
            Event::Resize(..) => Some(Input::Resized),
            _ => None,
        })
    }
}

fn meaning(key: KeyEvent) -> Option<Input> {
    // AltGr arrives as Ctrl with Alt, and types a character.
    let is_control =
        key.modifiers.contains(KeyModifiers::CONTROL) && !key.modifiers.contains(KeyModifiers::ALT);
    let key = match key.code {
        KeyCode::Char(symbol) if is_control => return Input::controlled(symbol, None),
        KeyCode::Char(symbol) => return Input::typed(symbol, None),
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Escape,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Tab => Key::Tab,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        _ => return None,
    };
    Some(key.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn alt_gr_types_a_character_and_control_does_not() {
        let press = |symbol, modifiers| meaning(KeyEvent::new(KeyCode::Char(symbol), modifiers));
        let alt_gr = KeyModifiers::CONTROL | KeyModifiers::ALT;
        assert_eq!(press('ł', alt_gr), Some(Key::Character('ł').into()));
        assert_eq!(press('c', KeyModifiers::CONTROL), Some(Input::Leave(None)));
    }
}
