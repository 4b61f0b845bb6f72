//! Keys and signals, gathered into one queue so that a still game can sleep on it.

use std::io;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread;
use std::time::Duration;

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

/// How long the rest of a key's bytes may lag behind the first.
const ESCAPE_WAIT: Duration = Duration::from_millis(80);

pub(crate) enum Input {
    /// By the game's name for it.
    Key(String),
    Resized,
    /// Ctrl-L.
    Redraw,
    /// Ctrl-Z.
    Stop,
    /// The process was stopped, and runs again.
    #[cfg_attr(not(unix), expect(dead_code))]
    Continued,
    /// Ctrl-C, or the signal with this number.
    Leave(Option<i32>),
    Failed(io::Error),
}

/// Listens for signals at once, and for keys when the returned function is called.
pub(crate) fn listen() -> io::Result<(Receiver<Input>, impl FnOnce())> {
    let (sender, receiver) = channel();
    #[cfg(unix)]
    forward_signals(sender.clone())?;
    Ok((receiver, || drop(thread::spawn(move || forward_keys(&sender)))))
}

#[cfg(unix)]
fn forward_signals(sender: Sender<Input>) -> io::Result<()> {
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGWINCH};

    let mut signals =
        signal_hook::iterator::Signals::new([SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGWINCH])?;
    thread::spawn(move || {
        signals.forever().try_for_each(|signal| {
            sender.send(match signal {
                SIGCONT => Input::Continued,
                SIGWINCH => Input::Resized,
                _ => {
                    thread::spawn(move || insist(signal));
                    Input::Leave(Some(signal))
                }
            })
        })
    });
    Ok(())
}

/// A terminal that has stopped reading holds the game in a write, where it hears nothing.
#[cfg(unix)]
fn insist(signal: i32) {
    const GRACE: Duration = Duration::from_secs(10);
    thread::sleep(GRACE);
    let _ = crossterm::terminal::disable_raw_mode();
    let _ = signal_hook::low_level::emulate_default_handler(signal);
}

fn forward_keys(sender: &Sender<Input>) {
    loop {
        let inputs = match event::read() {
            Ok(Event::Key(key)) if cfg!(unix) && key.code == KeyCode::Esc => {
                after_escape(std::iter::from_fn(prompt_key)).into_iter().flat_map(meaning).collect()
            }
            Ok(Event::Key(key)) if key.kind != KeyEventKind::Release => meaning(key),
            // On Unix the signal tells of it, even before the first key is awaited.
            Ok(Event::Resize(..)) if cfg!(not(unix)) => vec![Input::Resized],
            Ok(_) => continue,
            Err(error) => return drop(sender.send(Input::Failed(error))),
        };
        if inputs.into_iter().any(|input| sender.send(input).is_err()) {
            return;
        }
    }
}

/// The next key, if it comes at once.
fn prompt_key() -> Option<KeyEvent> {
    while event::poll(ESCAPE_WAIT).ok()? {
        if let Event::Key(key) = event::read().ok()? {
            return Some(key);
        }
    }
    None
}

/// An arrow is sent as Esc and two more bytes. If they arrive apart, as they may over SSH, crossterm
/// gives three keys, which would pause the game. This gives the keys that were really pressed.
fn after_escape(mut keys: impl Iterator<Item = KeyEvent>) -> Vec<KeyEvent> {
    let mut pressed = vec![KeyEvent::from(KeyCode::Esc)];
    while let Some(key) = keys.next() {
        if matches!(key.code, KeyCode::Char('[' | 'O')) {
            pressed.pop();
            pressed.extend(end_of_sequence(keys).map(KeyEvent::from));
            break;
        }
        pressed.push(key);
        if key.code != KeyCode::Esc {
            break;
        }
    }
    pressed
}

fn end_of_sequence(keys: impl Iterator<Item = KeyEvent>) -> Option<KeyCode> {
    let mut parameters = String::new();
    for symbol in keys.map_while(|key| key.code.as_char()) {
        return Some(match (symbol, parameters.as_str()) {
            ('0'..='9' | ';', _) => {
                parameters.push(symbol);
                continue;
            }
            ('A', _) => KeyCode::Up,
            ('B', _) => KeyCode::Down,
            ('C', _) => KeyCode::Right,
            ('D', _) => KeyCode::Left,
            ('H', _) | ('~', "1") => KeyCode::Home,
            ('F', _) | ('~', "4") => KeyCode::End,
            ('~', "5") => KeyCode::PageUp,
            ('~', "6") => KeyCode::PageDown,
            _ => return None,
        });
    }
    None
}

fn meaning(key: KeyEvent) -> Vec<Input> {
    let is_control = key.modifiers.contains(KeyModifiers::CONTROL);
    let is_alt = key.modifiers.contains(KeyModifiers::ALT);
    let named = |name: &str| Some(Input::Key(name.to_owned()));
    let input = match key.code {
        KeyCode::Char('c') if is_control => Some(Input::Leave(None)),
        KeyCode::Char('z') if is_control => Some(Input::Stop),
        KeyCode::Char('l') if is_control => Some(Input::Redraw),
        KeyCode::Char('h') if is_control => named("backspace"),
        KeyCode::Char('j') if is_control => named("enter"),
        KeyCode::Char(_) if is_control => None,
        KeyCode::Char(' ') => named("space"),
        KeyCode::Char(letter) => Some(Input::Key(letter.to_lowercase().take(1).collect())),
        KeyCode::Up => named("up"),
        KeyCode::Down => named("down"),
        KeyCode::Left => named("left"),
        KeyCode::Right => named("right"),
        KeyCode::Enter => named("enter"),
        KeyCode::Esc => named("escape"),
        KeyCode::Backspace => named("backspace"),
        KeyCode::Tab => named("tab"),
        KeyCode::Home => named("home"),
        KeyCode::End => named("end"),
        KeyCode::PageUp => named("pageup"),
        KeyCode::PageDown => named("pagedown"),
        _ => None,
    };
    // Over a slow link, Esc and the key after it arrive together, and look like Alt with that key.
    let is_pair = cfg!(unix) && is_alt && matches!(key.code, KeyCode::Char(_) | KeyCode::Enter);
    named("escape").filter(|_| is_pair).into_iter().chain(input).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_that_arrives_in_pieces_is_one_key() {
        use KeyCode::{Char, Down, Esc, PageUp, Right, Up};
        for (rest, expected) in [
            ("", &[Esc][..]),
            ("[C", &[Right]),
            ("OA", &[Up]),
            ("[1;2B", &[Down]),
            ("[5~", &[PageUp]),
            ("[15~", &[]),
            ("q", &[Esc, Char('q')]),
            ("\x1b[C", &[Esc, Right]),
        ] {
            let keys = rest.chars().map(|it| if it == '\x1b' { Esc } else { Char(it) }.into());
            let pressed: Vec<KeyCode> = after_escape(keys).iter().map(|key| key.code).collect();
            assert_eq!(pressed, expected, "{rest:?}");
        }
    }
}
