//! The one player behind both front ends.

use crate::cue::clamped;
use crate::deck::Deck;
use crate::effects::{Beacon, Effects};
use crate::mix::{BLOCK, Bus, Ramp, Rate, SILENCE, Stereo, limit};
use crate::reverb::Reverb;
use crate::{Cue, Track};

const DEFAULT_VOLUME: f32 = 0.6;
const VOLUME_RAMP_SECONDS: f32 = 0.08;
const TENSION_RAMP_SECONDS: f32 = 1.5;

/// Turns cues into samples. Only [`Player::new`] allocates, and nothing locks, so the other
/// methods are fit for an audio callback.
pub struct Player {
    rate: Rate,
    /// One for each track, so that any number can be fading at once.
    decks: Vec<Deck>,
    track: Option<Track>,
    tension: Ramp,
    effects: Effects,
    music_channel: Channel,
    effects_channel: Channel,
    block: Stereo,
    /// How many samples at the end of `block` are yet to be handed out.
    unread: usize,
    started: bool,
}

impl Player {
    /// A silent player at a gentle volume. The rate is clamped to between 8 and 384 kHz.
    pub fn new(sample_rate: u32) -> Player {
        let rate = Rate::new(sample_rate);
        Player {
            rate,
            decks: Track::ALL.iter().map(|track| Deck::new(track.score(), rate)).collect(),
            track: None,
            tension: Ramp::resting_at(0.0),
            effects: Effects::new(rate),
            music_channel: Channel::new(rate),
            effects_channel: Channel::new(rate),
            block: SILENCE,
            unread: 0,
            started: false,
        }
    }

    /// Acts on a cue within the next 64 frames.
    pub fn cue(&mut self, cue: Cue) {
        match cue {
            Cue::Play(track) => self.change_track(track),
            Cue::Tension(tension) => self.tension.target = clamped(tension, 0.0),
            Cue::Beacon { pan, nearness } => {
                let beacon = Beacon { pan: clamped(pan, -1.0), nearness: clamped(nearness, 0.0) };
                self.effects.beacon = Some(beacon);
            }
            Cue::BeaconOff => self.effects.beacon = None,
            Cue::Effect(effect) => self.effects.start(effect),
            Cue::Volume { music, effects } => {
                self.music_channel.set_volume(music, self.started);
                self.effects_channel.set_volume(effects, self.started);
            }
        }
    }

    /// Overwrites `samples` with the next sound, as interleaved stereo between -1 and 1.
    pub fn fill(&mut self, mut samples: &mut [f32]) {
        while !samples.is_empty() {
            if self.unread == 0 {
                self.make_block();
            }
            let ready = &self.block.as_flattened()[2 * BLOCK - self.unread..];
            let (now, later) = samples.split_at_mut(ready.len().min(samples.len()));
            now.copy_from_slice(&ready[..now.len()]);
            self.unread -= now.len();
            samples = later;
        }
    }

    fn change_track(&mut self, track: Track) {
        if self.track == Some(track) {
            return;
        }
        if let Some(previous) = self.track.replace(track) {
            let deck = &mut self.decks[previous as usize];
            deck.fade_out();
            // The next timed game must not start where this one ended.
            if deck.feels_tension() {
                self.tension.target = 0.0;
            }
        }
        self.decks[track as usize].fade_in();
    }

    fn make_block(&mut self) {
        let seconds = self.rate.block_seconds();
        let tension = self.tension.advance(seconds / TENSION_RAMP_SECONDS).to;
        let (mut music, mut effects) = (Bus::EMPTY, Bus::EMPTY);
        for deck in &mut self.decks {
            deck.play_faded(tension, &mut music);
        }
        self.effects.play(&mut effects);

        self.block = SILENCE;
        self.music_channel.mix(&music, seconds, &mut self.block);
        self.effects_channel.mix(&effects, seconds, &mut self.block);
        for sample in self.block.as_flattened_mut() {
            *sample = limit(*sample);
        }
        self.unread = 2 * BLOCK;
        self.started = true;
    }
}

/// A reverb and then a volume, in that order so that muting silences the echoes too.
struct Channel {
    reverb: Reverb,
    volume: Ramp,
}

impl Channel {
    fn new(rate: Rate) -> Channel {
        Channel { reverb: Reverb::new(rate), volume: Ramp::resting_at(DEFAULT_VOLUME) }
    }

    /// There is no ramp before the first sample, so a game that starts muted makes no sound.
    fn set_volume(&mut self, volume: f32, ramped: bool) {
        self.volume.target = clamped(volume, 0.0);
        if !ramped {
            self.volume.level = self.volume.target;
        }
    }

    fn mix(&mut self, bus: &Bus, seconds: f32, block: &mut Stereo) {
        let volume = self.volume.advance(seconds / VOLUME_RAMP_SECONDS);
        // Squared, the steps of a slider sound about even.
        let gain = volume.times(volume);
        for (frame, [left, right]) in self.reverb.apply(bus).into_iter().enumerate() {
            block[frame][0] += left * gain.at(frame);
            block[frame][1] += right * gain.at(frame);
        }
    }
}
