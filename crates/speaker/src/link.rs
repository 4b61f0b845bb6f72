//! What the game shares with the device's thread.

use std::sync::mpsc::{Receiver, Sender};
use std::sync::{Arc, Mutex, PoisonError};

use hedgerow_music::Cue;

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
pub(crate) struct Silence(Arc<Mutex<Option<String>>>);

impl Silence {
    pub fn set(&self, reason: Option<&str>) {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = reason.map(str::to_owned);
    }

    pub fn get(&self) -> Option<String> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }
}
