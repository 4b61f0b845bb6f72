//! Blocks of samples, and the smooth gains that join them.

/// Sound is made this many frames at a time, whatever a device asks for.
pub const BLOCK: usize = 64;

/// One block of left and right samples.
pub type Stereo = [[f32; 2]; BLOCK];

pub const SILENCE: Stereo = [[0.0; 2]; BLOCK];

/// One block on its way to the reverb.
pub struct Bus {
    pub dry: Stereo,
    pub send: [f32; BLOCK],
}

impl Bus {
    pub const EMPTY: Bus = Bus { dry: SILENCE, send: [0.0; BLOCK] };
}

/// Samples a second, within what the synthesiser is built for.
#[derive(Clone, Copy)]
pub struct Rate(f32);

impl Rate {
    pub fn new(sample_rate: u32) -> Rate {
        Rate(sample_rate.clamp(8_000, 384_000) as f32)
    }

    pub fn hertz(self) -> f32 {
        self.0
    }

    pub fn block_seconds(self) -> f32 {
        BLOCK as f32 / self.0
    }
}

/// A gain that moves in a straight line across one block, so that no change clicks.
#[derive(Clone, Copy)]
pub struct Slope {
    pub from: f32,
    pub to: f32,
}

impl Slope {
    pub const UNITY: Slope = Slope { from: 1.0, to: 1.0 };

    pub fn at(self, frame: usize) -> f32 {
        self.from + (self.to - self.from) * (frame as f32 / BLOCK as f32)
    }

    pub fn times(self, other: Slope) -> Slope {
        Slope { from: self.from * other.from, to: self.to * other.to }
    }
}

/// A level that walks to its target at a steady pace.
#[derive(Clone, Copy)]
pub struct Ramp {
    pub level: f32,
    pub target: f32,
}

impl Ramp {
    pub fn resting_at(level: f32) -> Ramp {
        Ramp { level, target: level }
    }

    /// Moves by at most `step`, and gives the path taken.
    pub fn advance(&mut self, step: f32) -> Slope {
        let from = self.level;
        self.level = self.target.max(from - step).min(from + step);
        Slope { from, to: self.level }
    }
}

/// Leaves ordinary samples alone, and bends a pile-up of effects to stay inside -1 to 1.
pub fn limit(sample: f32) -> f32 {
    const KNEE: f32 = 0.8;
    const ROOM: f32 = 0.19;
    let excess = sample.abs() - KNEE;
    if excess <= 0.0 { sample } else { (KNEE + ROOM * excess / (ROOM + excess)).copysign(sample) }
}

/// Zero for what is far too small to hear. Left to decay, it would reach the slow subnormals.
pub fn flush(value: f32) -> f32 {
    if value.abs() < 1e-9 { 0.0 } else { value }
}
