//! The short sounds, and the exit's chime.

use crate::Effect;
use crate::cue::clamped;
use crate::instrument::{
    BELL, FLUTE, HARP, Instrument, KICK, LEAVES, MARIMBA, REED, RUBBLE, SHAKER, SNIP, WOODBLOCK,
};
use crate::mix::{Bus, Rate, Slope};
use crate::voice::{Tone, Voices};

const D2: u8 = 38;
const A2: u8 = 45;
const D3: u8 = 50;
const E_FLAT3: u8 = 51;
const D4: u8 = 62;
const A4: u8 = 69;
const D5: u8 = 74;
const E5: u8 = 76;
const A5: u8 = 81;
const D6: u8 = 86;
const E6: u8 = 88;
const A6: u8 = 93;

/// A ball that scrapes along a wall reports far more bumps than an ear wants.
const BUMP_GAP_SECONDS: f32 = 0.08;
const FAR_CHIME_GAP_SECONDS: f32 = 2.4;
const NEAR_CHIME_GAP_SECONDS: f32 = 0.9;

#[derive(Clone, Copy)]
pub struct Beacon {
    pub pan: f32,
    pub nearness: f32,
}

pub struct Effects {
    pub beacon: Option<Beacon>,
    rate: Rate,
    voices: Voices,
    since_chime: f32,
    since_bump: f32,
    last_impact: f32,
}

impl Effects {
    pub fn new(rate: Rate) -> Effects {
        Effects {
            beacon: None,
            rate,
            voices: Voices::new(rate),
            since_chime: f32::INFINITY,
            since_bump: f32::INFINITY,
            last_impact: 0.0,
        }
    }

    pub fn start(&mut self, effect: Effect) {
        match effect {
            Effect::MenuMove => self.sound(&[tone(&MARIMBA, A5, 0.09, 0.04)]),
            Effect::MenuSelect => self.sound(&[
                tone(&MARIMBA, A5, 0.11, 0.08),
                Tone { delay: 0.07, ..tone(&MARIMBA, D6, 0.12, 0.15) },
            ]),
            Effect::Bump(impact) => self.bump(clamped(impact, 0.0)),
            Effect::Door => self.sound(&[
                tone(&RUBBLE, D3, 0.08, 0.2),
                Tone { delay: 0.16, ..tone(&KICK, D2, 0.3, 0.3) },
                Tone { delay: 0.16, ..tone(&WOODBLOCK, D4, 0.16, 0.1) },
            ]),
            Effect::Burst => self.sound(&[
                tone(&KICK, D2, 0.22, 0.3),
                Tone { pan: -0.6, ..tone(&RUBBLE, A2, 0.13, 0.7) },
                Tone { pan: 0.6, delay: 0.09, ..tone(&RUBBLE, D3, 0.11, 0.7) },
            ]),
            Effect::Count => self.sound(&[tone(&REED, E5, 0.14, 0.14)]),
            Effect::Go => self.sound(&[tone(&REED, A5, 0.15, 0.45), tone(&HARP, E6, 0.08, 0.45)]),
            Effect::Key => self.sound(&[
                tone(&BELL, E6, 0.09, 0.08),
                Tone { delay: 0.06, ..tone(&BELL, A6, 0.09, 0.2) },
                Tone { delay: 0.14, ..tone(&WOODBLOCK, A4, 0.1, 0.05) },
            ]),
            Effect::Lever => self.sound(&[
                tone(&WOODBLOCK, A4, 0.14, 0.04),
                Tone { delay: 0.05, ..tone(&RUBBLE, D4, 0.05, 0.12) },
                Tone { delay: 0.17, ..tone(&WOODBLOCK, D4, 0.15, 0.06) },
            ]),
            Effect::Slide => self.sound(&[
                tone(&SHAKER, D6, 0.08, 0.1),
                Tone { delay: 0.05, ..tone(&HARP, E6, 0.06, 0.08) },
                Tone { delay: 0.1, ..tone(&HARP, D6, 0.05, 0.08) },
            ]),
            Effect::Berry => self.sound(&[
                tone(&MARIMBA, E6, 0.12, 0.05),
                Tone { delay: 0.045, ..tone(&MARIMBA, A6, 0.1, 0.08) },
            ]),
            Effect::Gather => self.sound(&[
                tone(&WOODBLOCK, A5, 0.08, 0.03),
                Tone { delay: 0.04, ..tone(&HARP, D6, 0.1, 0.12) },
            ]),
            // Two pats on the soil, and the shoot comes up.
            Effect::Plant => self.sound(&[
                tone(&MARIMBA, D3, 0.13, 0.05),
                tone(&RUBBLE, D4, 0.03, 0.04),
                Tone { delay: 0.09, ..tone(&MARIMBA, D4, 0.1, 0.05) },
                Tone { delay: 0.2, ..tone(&FLUTE, A5, 0.07, 0.07) },
                Tone { delay: 0.27, ..tone(&FLUTE, D6, 0.07, 0.1) },
            ]),
            Effect::Grow => self.grow(),
            Effect::Cut => self.cut(),
            Effect::Opening { point, order } => {
                let point = usize::from(point % 8);
                let pitch = [D6, A5, E5, A4, D4, A4, E5, A5][point];
                let pan = [0.0, 0.7, 1.0, 0.7, 0.0, -0.7, -1.0, -0.7][point];
                let delay = 0.14 * f32::from(order.min(7));
                self.sound(&[Tone { pan, delay, ..tone(&HARP, pitch, 0.12, 0.1) }]);
            }
            Effect::Stamp => {
                self.sound(&[tone(&KICK, D2, 0.26, 0.12), tone(&RUBBLE, A2, 0.05, 0.06)])
            }
            Effect::Caught => self.sound(&[
                tone(&REED, E_FLAT3, 0.13, 0.25),
                Tone { delay: 0.2, ..tone(&REED, A2, 0.15, 0.5) },
            ]),
        }
    }

    /// Adds the next block to `bus`.
    pub fn play(&mut self, bus: &mut Bus) {
        self.since_bump += self.rate.block_seconds();
        self.since_chime += self.rate.block_seconds();
        if let Some(beacon) = self.beacon {
            self.chime_if_due(beacon);
        }
        self.voices.play(Slope::UNITY, bus);
    }

    /// A harp runs up from side to side through swelling leaves, and a bell marks the full bush.
    fn grow(&mut self) {
        for (index, pitch) in (0_u8..).zip([D4, A4, D5, E5, A5, D6]) {
            let (delay, pan) = (0.05 * f32::from(index), 0.16 * f32::from(index) - 0.4);
            self.sound(&[Tone { delay, pan, ..tone(&HARP, pitch, 0.065, 0.2) }]);
        }
        self.sound(&[
            tone(&LEAVES, D4, 0.07, 0.3),
            Tone { delay: 0.32, ..tone(&MARIMBA, D3, 0.09, 0.1) },
            Tone { delay: 0.32, ..tone(&BELL, A6, 0.05, 0.2) },
        ]);
    }

    /// Snip, snap, and the leaves flutter down the run that they grew up.
    fn cut(&mut self) {
        self.sound(&[
            Tone { pan: -0.3, ..tone(&SNIP, A6, 0.14, 0.03) },
            Tone { pan: 0.3, delay: 0.11, ..tone(&SNIP, E6, 0.16, 0.04) },
            Tone { delay: 0.11, ..tone(&WOODBLOCK, D4, 0.08, 0.04) },
            Tone { delay: 0.12, ..tone(&LEAVES, D4, 0.07, 0.18) },
        ]);
        for (index, pitch) in (0_u8..).zip([D6, A5, E5, D5]) {
            let (delay, level) = (0.22 + 0.07 * f32::from(index), 0.06 - 0.01 * f32::from(index));
            self.sound(&[Tone { delay, ..tone(&HARP, pitch, level, 0.1) }]);
        }
    }

    fn bump(&mut self, impact: f32) {
        if self.since_bump < BUMP_GAP_SECONDS && impact <= 2.0 * self.last_impact {
            return;
        }
        self.since_bump = 0.0;
        self.last_impact = impact;
        self.sound(&[
            tone(&KICK, A2, 0.02 + 0.16 * impact, 0.04),
            tone(&WOODBLOCK, D4, 0.01 + 0.12 * impact * impact, 0.04),
        ]);
    }

    fn chime_if_due(&mut self, Beacon { pan, nearness }: Beacon) {
        let gap = FAR_CHIME_GAP_SECONDS * (1.0 - nearness) + NEAR_CHIME_GAP_SECONDS * nearness;
        if self.since_chime >= gap {
            self.since_chime = 0.0;
            let level = 0.03 + 0.12 * nearness * nearness;
            self.sound(&[
                Tone { pan, ..tone(&BELL, A5, level, 0.1) },
                Tone { pan, delay: 0.13, ..tone(&BELL, D6, level, 0.2) },
            ]);
        }
    }

    fn sound(&mut self, tones: &[Tone]) {
        for &tone in tones {
            self.voices.start(tone);
        }
    }
}

fn tone(instrument: &'static Instrument, pitch: u8, level: f32, seconds: f32) -> Tone {
    Tone { instrument, pitch, level, seconds, pan: 0.0, delay: 0.0 }
}
