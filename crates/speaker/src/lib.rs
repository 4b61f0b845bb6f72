//! Plays Hedgerow's music on the machine's sound device, or says why it can't.
//!
//! Internal to Hedgerow, with no stable API. Nothing here prints, fails or keeps the game waiting.
//!
//! ```
//! use hedgerow_music::{Cue, Track};
//! use hedgerow_speaker::Speaker;
//! use hedgerow_words::Words;
//!
//! let speaker = Speaker::silent(Words::silence_muted);
//! speaker.send(Cue::Play(Track::Menu));
//! assert_eq!(speaker.silence(Words::ENGLISH).as_deref(), Some("started with --mute"));
//! ```

#[cfg(has_device)]
mod device;
#[cfg(all(has_device, target_os = "linux"))]
mod hush;
mod link;

use std::time::Duration;

use hedgerow_music::Cue;
use hedgerow_words::Words;

use link::{Link, Reason, Silence};

/// Long enough for the music to fade out, and too short to notice if the device is stuck.
const LONGEST_GOODBYE: Duration = Duration::from_millis(200);

/// The way to the sound device. Dropping it fades the sound out and closes the device.
#[derive(Debug)]
pub struct Speaker {
    link: Option<Link>,
    silence: Silence,
}

impl Speaker {
    /// Returns at once, and opens the default device in the background.
    ///
    /// Over SSH it opens nothing, since the sound would come out in some other room.
    pub fn open() -> Speaker {
        let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
        if ["SSH_CONNECTION", "SSH_CLIENT", "SSH_TTY"].into_iter().any(is_set) {
            return Speaker::silent(Words::silence_ssh);
        }
        Speaker::open_device()
    }

    #[cfg(has_device)]
    fn open_device() -> Speaker {
        let silence = Silence::default();
        Speaker { link: device::spawn(&silence), silence }
    }

    #[cfg(not(has_device))]
    fn open_device() -> Speaker {
        Speaker::silent(Words::silence_built_without)
    }

    /// A speaker that never touches a device, and gives `reason` as its [`Speaker::silence`].
    pub fn silent(reason: Reason) -> Speaker {
        let silence = Silence::default();
        silence.set(Some(reason));
        Speaker { link: None, silence }
    }

    /// Passes a cue on without blocking. Cues wait, in order, while the device is opening.
    pub fn send(&self, cue: Cue) {
        if let Some(link) = &self.link {
            // This fails only when there is no device, which `silence` reports.
            let _ = link.cues.send(cue);
        }
    }

    /// Why there is no sound, as a lower-case phrase. `None` while opening or playing.
    pub fn silence(&self, words: Words) -> Option<String> {
        self.silence.get().map(|reason| reason(words).to_owned())
    }
}

impl Drop for Speaker {
    fn drop(&mut self) {
        if let Some(Link { cues, ended }) = self.link.take() {
            drop(cues);
            let _ = ended.recv_timeout(LONGEST_GOODBYE);
        }
    }
}
