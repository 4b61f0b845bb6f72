//! One sounding note, and a fixed pool of them.
//!
//! Each partial is a complex number that is turned and shrunk a little at every sample. That is a
//! pure sine, so leaving out the partials above the Nyquist frequency is all the band-limiting needed.

use std::f32::consts::{FRAC_PI_4, TAU};

use crate::instrument::{Instrument, Noise, PARTIALS, Partial};
use crate::mix::{BLOCK, Bus, Rate, Slope, flush};

const NEPERS_IN_60_DB: f32 = 6.9;
const VIBRATO_HERTZ: f32 = 5.2;
const VIBRATO_ONSET_SECONDS: f32 = 0.5;
const THUMP_DECAY: f32 = 45.0;
/// Just under Nyquist's half, to leave room for vibrato.
const HIGHEST_SHARE_OF_RATE: f32 = 0.45;

/// A note to be played.
#[derive(Clone, Copy)]
pub struct Tone {
    pub instrument: &'static Instrument,
    /// As in MIDI: 69 is the A at 440 Hz.
    pub pitch: u8,
    pub level: f32,
    pub pan: f32,
    /// Seconds until it starts.
    pub delay: f32,
    /// Seconds for which it is held.
    pub seconds: f32,
}

/// The voices that are sounding. Its room is reserved once.
pub struct Voices {
    sounding: Vec<Voice>,
    rate: Rate,
    noise_seed: u32,
}

impl Voices {
    pub const ROOM: usize = 64;

    pub fn new(rate: Rate) -> Voices {
        Voices { sounding: Vec::with_capacity(Voices::ROOM), rate, noise_seed: 0 }
    }

    /// A full pool drops the new note, since cutting an old one short would click.
    pub fn start(&mut self, tone: Tone) {
        if self.count() < Voices::ROOM {
            self.noise_seed = self.noise_seed.wrapping_add(0x9e37_79b9);
            self.sounding.push(Voice::new(tone, self.rate, self.noise_seed));
        }
    }

    pub fn count(&self) -> usize {
        self.sounding.len()
    }

    pub fn clear(&mut self) {
        self.sounding.clear();
    }

    /// Adds the next block of every voice to `bus`.
    pub fn play(&mut self, gain: Slope, bus: &mut Bus) {
        for voice in &mut self.sounding {
            voice.play(self.rate, gain, bus);
        }
        self.sounding.retain(|voice| !voice.is_over());
    }
}

struct Voice {
    tone: Tone,
    hertz: f32,
    /// Seconds since the note began; negative while it waits.
    age: f32,
    envelope: f32,
    sides: [f32; 2],
    partials: Partials,
    hiss: Option<Hiss>,
}

impl Voice {
    fn new(tone: Tone, rate: Rate, noise_seed: u32) -> Voice {
        let instrument = tone.instrument;
        let hertz = 440.0 * ((f32::from(tone.pitch) - 69.0) / 12.0).exp2();
        let (right, left) = ((tone.pan + 1.0) * FRAC_PI_4).sin_cos();
        Voice {
            tone,
            hertz,
            age: -tone.delay,
            envelope: 0.0,
            sides: [left, right],
            partials: Partials::new(instrument.partials, hertz, rate),
            hiss: instrument.noise.as_ref().map(|noise| Hiss::new(noise, rate, noise_seed)),
        }
    }

    fn is_over(&self) -> bool {
        self.age >= self.tone.seconds + self.tone.instrument.release
    }

    fn envelope_now(&self) -> f32 {
        if self.is_over() {
            return 0.0;
        }
        let Tone { instrument, level, seconds, .. } = self.tone;
        let risen = (self.age / instrument.attack).min(1.0);
        let fallen = (self.age - seconds).max(0.0) / instrument.release;
        level * risen * (2.0 - risen) * (-NEPERS_IN_60_DB * fallen).exp()
    }

    /// The present frequency over the written one.
    fn bend(&self) -> f32 {
        let instrument = self.tone.instrument;
        let depth = instrument.vibrato * (self.age / VIBRATO_ONSET_SECONDS).min(1.0);
        let vibrato = depth * (TAU * VIBRATO_HERTZ * self.age).sin();
        1.0 + vibrato + instrument.thump * (-THUMP_DECAY * self.age).exp()
    }

    fn play(&mut self, rate: Rate, gain: Slope, bus: &mut Bus) {
        self.age += rate.block_seconds();
        if self.age <= 0.0 {
            return;
        }
        let instrument = self.tone.instrument;
        if instrument.vibrato > 0.0 || instrument.thump > 0.0 {
            self.partials.tune(instrument.partials, self.hertz * self.bend(), rate);
        }
        let mut samples = self.partials.next_block();
        if let Some(hiss) = &mut self.hiss {
            hiss.add_to(&mut samples);
        }

        let envelope = Slope { from: self.envelope, to: self.envelope_now() };
        self.envelope = envelope.to;
        let gain = gain.times(envelope);
        for (frame, sample) in samples.into_iter().enumerate() {
            let sample = sample * gain.at(frame);
            bus.dry[frame][0] += sample * self.sides[0];
            bus.dry[frame][1] += sample * self.sides[1];
            bus.send[frame] += sample * instrument.reverb;
        }
    }
}

/// Arrays rather than a list of structs, so that the compiler turns several partials at once.
#[derive(Default)]
struct Partials {
    real: [f32; PARTIALS],
    imaginary: [f32; PARTIALS],
    turn_real: [f32; PARTIALS],
    turn_imaginary: [f32; PARTIALS],
}

impl Partials {
    fn new(recipe: &[Partial], hertz: f32, rate: Rate) -> Partials {
        let mut partials = Partials::default();
        for (real, &Partial(ratio, level, _)) in partials.real.iter_mut().zip(recipe) {
            if hertz * ratio < HIGHEST_SHARE_OF_RATE * rate.hertz() {
                *real = level;
            }
        }
        partials.tune(recipe, hertz, rate);
        partials
    }

    fn tune(&mut self, recipe: &[Partial], hertz: f32, rate: Rate) {
        for (index, &Partial(ratio, _, decay)) in recipe.iter().enumerate() {
            let (sine, cosine) = (TAU * hertz * ratio / rate.hertz()).sin_cos();
            let shrink = 1.0 - decay / rate.hertz();
            self.turn_real[index] = cosine * shrink;
            self.turn_imaginary[index] = sine * shrink;
        }
    }

    fn next_block(&mut self) -> [f32; BLOCK] {
        let Partials { mut real, mut imaginary, turn_real, turn_imaginary } = *self;
        let mut samples = [0.0; BLOCK];
        for sample in &mut samples {
            for index in 0..PARTIALS {
                let (x, y) = (real[index], imaginary[index]);
                real[index] = x * turn_real[index] - y * turn_imaginary[index];
                imaginary[index] = x * turn_imaginary[index] + y * turn_real[index];
            }
            *sample = imaginary.iter().sum();
        }
        self.real = real.map(flush);
        self.imaginary = imaginary.map(flush);
        samples
    }
}

/// Decaying white noise through a band-pass: two low-passes, less a lower third.
struct Hiss {
    random: u32,
    level: f32,
    shrink: f32,
    smoothing: [f32; 2],
    filters: [f32; 3],
}

impl Hiss {
    fn new(noise: &Noise, rate: Rate, seed: u32) -> Hiss {
        Hiss {
            random: seed | 1,
            // A higher rate spreads white noise wider, leaving less of it in the band.
            level: noise.level * (rate.hertz() / 48_000.0).sqrt(),
            shrink: 1.0 - noise.decay / rate.hertz(),
            smoothing: noise.band.map(|edge| 1.0 - (-TAU * edge / rate.hertz()).exp()),
            filters: [0.0; 3],
        }
    }

    fn add_to(&mut self, samples: &mut [f32; BLOCK]) {
        let [lower_edge, upper_edge] = self.smoothing;
        let [once, twice, rumble] = &mut self.filters;
        for sample in samples {
            self.random ^= self.random << 13;
            self.random ^= self.random >> 17;
            self.random ^= self.random << 5;
            let white = self.random.cast_signed() as f32 / i32::MAX as f32;
            *once += upper_edge * (white - *once);
            *twice += upper_edge * (*once - *twice);
            *rumble += lower_edge * (*twice - *rumble);
            *sample += self.level * (*twice - *rumble);
            self.level *= self.shrink;
        }
        self.level = flush(self.level);
    }
}
