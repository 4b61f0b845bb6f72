//! The thread that owns the device. It opens it, relays cues to the audio callback through a
//! wait-free ring, and notices when the callback stops being called.

use std::collections::VecDeque;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use hedgerow_music::{Cue, Player};
use hedgerow_words::Words;
use maudio::MaResult;
use maudio::audio::sample_rate::SampleRate;
use maudio::backend::Backend;
use maudio::context::ContextBuilder;
use maudio::device::Device;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};
use rtrb::{Consumer, Producer, RingBuffer};

use crate::link::{Link, Silence};

const SAMPLE_RATE: SampleRate = SampleRate::Sr48000;
const PERIOD_MILLISECONDS: u32 = 20;
const RING_ROOM: usize = 256;
const FADE_OUT: Duration = Duration::from_millis(140);
const CHECK_INTERVAL: Duration = Duration::from_millis(250);
/// Checks are counted, not timed, so that a suspended game doesn't wake to find its device gone.
const IDLE_CHECKS_UNTIL_GONE: u32 = 10;

/// Starts the thread. Whatever goes wrong, now or later, is written to `silence`.
pub fn spawn(silence: &Silence) -> Option<Link> {
    let (cues, inbox) = mpsc::channel();
    let (running, ended) = mpsc::channel();
    let shared = silence.clone();
    let spawned = thread::Builder::new().name("speaker".into()).spawn(move || {
        if play(&inbox, &shared).is_err() {
            shared.set(Some(Words::silence_no_device));
        }
        drop(running);
    });
    if spawned.is_err() {
        silence.set(Some(Words::silence_no_thread));
    }
    spawned.ok().map(|_| Link { cues, ended })
}

fn play(inbox: &Receiver<Cue>, silence: &Silence) -> MaResult<()> {
    #[cfg(target_os = "linux")]
    crate::hush::hush_sound_libraries();

    let (ring, callback_end) = RingBuffer::new(RING_ROOM);
    let mut device = open(callback_end)?;
    let mut relay = Relay { ring, waiting: inbox.try_iter().collect() };
    // Before the first sample, so that a game that starts muted makes no sound at all.
    relay.flush();
    device.device_start()?;

    let frames = device.get_callback_notifier();
    let mut last_check = Instant::now();
    let mut idle_checks = 0;
    loop {
        match inbox.recv_timeout(CHECK_INTERVAL) {
            Ok(cue) => relay.waiting.push_back(cue),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => break,
        }
        if last_check.elapsed() >= CHECK_INTERVAL {
            last_check = Instant::now();
            idle_checks = if frames.take_delta() == 0 { idle_checks + 1 } else { 0 };
            silence
                .set((idle_checks >= IDLE_CHECKS_UNTIL_GONE).then_some(Words::silence_device_gone));
        }
        if idle_checks >= IDLE_CHECKS_UNTIL_GONE {
            relay.keep_only_state();
        } else {
            relay.flush();
        }
    }

    relay.waiting.push_back(Cue::Volume { music: 0.0, effects: 0.0 });
    relay.flush();
    thread::sleep(FADE_OUT);
    Ok(())
}

fn open(mut cues: Consumer<Cue>) -> MaResult<Device<f32>> {
    let context = ContextBuilder::new().preferred_backends(backends()).build()?;
    let mut player = Player::new(SAMPLE_RATE.into());
    DeviceBuilder::playback()
        .f32()
        .context(&context)
        .playback_channels(2)
        .sample_rate(SAMPLE_RATE)
        .period_size_millis(PERIOD_MILLISECONDS)
        .with_callback(move |_, samples| {
            while let Ok(cue) = cues.pop() {
                player.cue(cue);
            }
            player.fill(samples);
        })
}

/// Left out are the null backend, which would pass for a device, and JACK, whose library prints.
fn backends() -> Vec<Backend> {
    use Backend::{Alsa, Audio4, CoreAudio, DSound, Oss, PulseAudio, Sndio, Wasapi};
    // Whoever names a server wants the sound there or nowhere.
    if std::env::var_os("PULSE_SERVER").is_some_and(|server| !server.is_empty()) {
        return vec![PulseAudio];
    }
    vec![Wasapi, DSound, CoreAudio, Sndio, Audio4, Oss, PulseAudio, Alsa]
}

/// The way to the callback, and the cues that the ring has no room for yet.
struct Relay {
    ring: Producer<Cue>,
    waiting: VecDeque<Cue>,
}

impl Relay {
    fn flush(&mut self) {
        while let Some(&cue) = self.waiting.front()
            && self.ring.push(cue).is_ok()
        {
            self.waiting.pop_front();
        }
    }

    /// Keeps the newest cue of each kind, bar effects: all that a device needs if it comes back.
    fn keep_only_state(&mut self) {
        let mut kept = VecDeque::new();
        for cue in self.waiting.drain(..).rev() {
            let same_kind = |other| std::mem::discriminant(other) == std::mem::discriminant(&cue);
            if !matches!(cue, Cue::Effect(_)) && !kept.iter().any(same_kind) {
                kept.push_front(cue);
            }
        }
        self.waiting = kept;
    }
}

#[cfg(test)]
mod tests {
    use hedgerow_music::{Effect, Track};

    use super::*;

    #[test]
    fn cues_wait_in_order_for_room_in_the_ring() {
        let (ring, mut callback_end) = RingBuffer::new(3);
        let mut relay = Relay { ring, waiting: Track::ALL.map(Cue::Play).into() };
        for track in Track::ALL {
            relay.flush();
            assert_eq!(callback_end.pop(), Ok(Cue::Play(track)));
        }
    }

    #[test]
    fn a_missing_device_is_owed_only_the_latest_state() {
        let mute = Cue::Volume { music: 0.0, effects: 0.0 };
        let (menu, easy) = (Cue::Play(Track::Menu), Cue::Play(Track::Easy));
        let waiting = [menu, mute, Cue::Effect(Effect::Door), easy].into();
        let mut relay = Relay { ring: RingBuffer::new(1).0, waiting };
        relay.keep_only_state();
        assert_eq!(relay.waiting, [mute, easy]);
    }
}
