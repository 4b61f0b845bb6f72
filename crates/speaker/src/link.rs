//! What the game shares with the device's thread.

use std::sync::mpsc::{Receiver, Sender};
use std::sync::{Arc, Mutex, PoisonError};

use hedgerow_music::Cue;
use hedgerow_words::Words;

pub type Reason = fn(Words) -> &'static str;

/// The game's end of the thread that owns the device.
#[derive(Debug)]
pub(crate) struct Link {
    /// Dropping this tells the thread to finish.
    pub cues: Sender<Cue>,
    /// Disconnects when the thread ends. Unlike a join, waiting for that can time out.
    pub ended: Receiver<()>,
}

/// The reason for silence, shared with the device's thread but never with the audio callback.
#[derive(Clone, Debug, Default)]
pub(crate) struct Silence(Arc<Mutex<Option<Reason>>>);

impl Silence {
    pub fn set(&self, reason: Option<Reason>) {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = reason;
    }

    pub fn get(&self) -> Option<Reason> {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
