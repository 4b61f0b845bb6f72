//! All that a bot has said, to be played back while it may still be running.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::report::Ending;
use crate::text;

const COMMAND: u8 = b'>';
const LOG: u8 = b'#';

/// Clones share one recording.
#[derive(Clone, Default)]
pub struct Tape(Arc<Mutex<Recording>>);

#[derive(Default)]
struct Recording {
    /// Lines, each with a first byte that tells which kind it is.
    bytes: Vec<u8>,
    ending: Option<Ending>,
}

pub enum Entry {
    /// A line of standard output, as it came. It is not fit to be shown.
    Command(String),
    /// A line of standard error, made printable.
    Log(String),
    /// The bot has said no more, so far.
    Waiting,
    End(Ending),
}

impl Tape {
    /// The entry at `place`, which then moves on to the next. The first is at 0.
    pub fn read(&self, place: &mut usize) -> Entry {
        let recording = self.lock();
        let rest = recording.bytes.get(*place..).unwrap_or_default();
        let Some([kind, line @ ..]) = rest.split_inclusive(|&byte| byte == b'\n').next() else {
            return recording.ending.clone().map_or(Entry::Waiting, Entry::End);
        };
        *place += 1 + line.len();
        match *kind {
            LOG => Entry::Log(text::printable(line)),
            _ => Entry::Command(text::decode(line).into_owned()),
        }
    }

    pub(crate) fn add_command(&self, line: &[u8]) {
        self.add(COMMAND, line);
    }

    pub(crate) fn add_log(&self, line: &[u8]) {
        self.add(LOG, line);
    }

    pub(crate) fn end(&self, ending: Ending) {
        self.lock().ending = Some(ending);
    }

    fn add(&self, kind: u8, line: &[u8]) {
        let bytes = &mut self.lock().bytes;
        bytes.push(kind);
        bytes.extend(line.strip_suffix(b"\n").unwrap_or(line));
        bytes.push(b'\n');
    }

    fn lock(&self) -> MutexGuard<'_, Recording> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
