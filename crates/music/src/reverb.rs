//! A small hall: all-pass filters that smear the input, then a feedback delay network.

use std::f32::consts::TAU;

use crate::mix::{Bus, Rate, Stereo, flush};

/// Seconds for an echo to fall by 60 dB.
pub const DECAY_SECONDS: f32 = 1.7;

const LINES: usize = 8;
// No length is a simple multiple of another, or their echoes would pile up on one pitch.
const LINE_SECONDS: [f32; LINES] = [0.0313, 0.0379, 0.0431, 0.0503, 0.0587, 0.0661, 0.0757, 0.0863];
const DIFFUSER_SECONDS: [f32; 3] = [0.0047, 0.0083, 0.0131];
const DIFFUSION: f32 = 0.6;
const DAMPING_HERTZ: f32 = 4_500.0;
const WET: f32 = 0.11;

pub struct Reverb {
    diffusers: [Delay; 3],
    lines: [Delay; LINES],
    feedback: [f32; LINES],
    damped: [f32; LINES],
    damping: f32,
}

impl Reverb {
    pub fn new(rate: Rate) -> Reverb {
        Reverb {
            diffusers: DIFFUSER_SECONDS.map(|seconds| Delay::new(seconds, rate)),
            lines: LINE_SECONDS.map(|seconds| Delay::new(seconds, rate)),
            feedback: LINE_SECONDS.map(|seconds| (-10.0 * seconds / DECAY_SECONDS).exp2()),
            damped: [0.0; LINES],
            damping: 1.0 - (-TAU * DAMPING_HERTZ / rate.hertz()).exp(),
        }
    }

    /// The bus's dry sound with its echoes.
    pub fn apply(&mut self, bus: &Bus) -> Stereo {
        let mut block = bus.dry;
        for (frame, &send) in block.iter_mut().zip(&bus.send) {
            let input = self.diffuse(send);
            let [left, right] = self.echo(input);
            frame[0] += WET * left;
            frame[1] += WET * right;
        }
        self.damped = self.damped.map(flush);
        block
    }

    fn diffuse(&mut self, mut sample: f32) -> f32 {
        for diffuser in &mut self.diffusers {
            let delayed = diffuser.oldest();
            let stored = sample + DIFFUSION * delayed;
            diffuser.push(stored);
            sample = delayed - DIFFUSION * stored;
        }
        sample
    }

    fn echo(&mut self, input: f32) -> [f32; 2] {
        for (index, line) in self.lines.iter().enumerate() {
            let returned = line.oldest() * self.feedback[index];
            self.damped[index] += self.damping * (returned - self.damped[index]);
        }
        // A Householder reflection: every line feeds every other, and no energy is gained.
        let shared = self.damped.iter().sum::<f32>() * (2.0 / LINES as f32);
        for (line, echo) in self.lines.iter_mut().zip(self.damped) {
            line.push(input + echo - shared);
        }
        let [a, b, c, d, e, f, g, h] = self.damped;
        [a - c + e - g, b - d + f - h]
    }
}

struct Delay {
    samples: Vec<f32>,
    position: usize,
}

impl Delay {
    fn new(seconds: f32, rate: Rate) -> Delay {
        Delay { samples: vec![0.0; (seconds * rate.hertz()) as usize], position: 0 }
    }

    fn oldest(&self) -> f32 {
        self.samples[self.position]
    }

    fn push(&mut self, sample: f32) {
        self.samples[self.position] = flush(sample);
        self.position += 1;
        if self.position == self.samples.len() {
            self.position = 0;
        }
    }
}
