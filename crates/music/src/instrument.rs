//! The band. An instrument is a few sine partials and some filtered noise, under an envelope.

/// The most partials that an instrument may have.
pub const PARTIALS: usize = 8;

/// A multiple of the note's frequency, its level, and its decay in nepers a second.
pub struct Partial(pub f32, pub f32, pub f32);

/// Breath, rattle or hiss.
pub struct Noise {
    pub level: f32,
    /// In nepers a second.
    pub decay: f32,
    /// The lower and upper edges, in hertz.
    pub band: [f32; 2],
}

pub struct Instrument {
    pub partials: &'static [Partial],
    pub noise: Option<Noise>,
    /// Seconds to reach full level.
    pub attack: f32,
    /// Seconds to fall by 60 dB once the note has ended.
    pub release: f32,
    /// Depth, as a fraction of the frequency.
    pub vibrato: f32,
    /// How far above its pitch a drum's skin starts, as a fraction of the frequency.
    pub thump: f32,
    /// The share sent to the reverb.
    pub reverb: f32,
}

/// The instrument that a score calls `name`.
pub fn named(name: &str) -> Option<&'static Instrument> {
    Some(match name {
        "flute" => &FLUTE,
        "reed" => &REED,
        "strings" => &STRINGS,
        "harp" => &HARP,
        "bell" => &BELL,
        "marimba" => &MARIMBA,
        "bass" => &BASS,
        "kick" => &KICK,
        "snare" => &SNARE,
        "shaker" => &SHAKER,
        "woodblock" => &WOODBLOCK,
        _ => return None,
    })
}

const PLAIN: Instrument = Instrument {
    partials: &[],
    noise: None,
    attack: 0.004,
    release: 0.2,
    vibrato: 0.0,
    thump: 0.0,
    reverb: 0.5,
};

pub static FLUTE: Instrument = Instrument {
    partials: &[
        Partial(1.0, 1.0, 0.2),
        Partial(2.0, 0.28, 0.5),
        Partial(3.0, 0.12, 0.7),
        Partial(4.0, 0.04, 1.5),
        Partial(5.0, 0.015, 2.0),
    ],
    noise: Some(Noise { level: 0.07, decay: 7.0, band: [1_200.0, 3_500.0] }),
    attack: 0.05,
    release: 0.3,
    vibrato: 0.004,
    reverb: 0.7,
    ..PLAIN
};

pub static REED: Instrument = Instrument {
    partials: &[
        Partial(1.0, 0.85, 0.5),
        Partial(2.0, 0.3, 0.7),
        Partial(3.0, 0.36, 1.0),
        Partial(4.0, 0.12, 1.4),
        Partial(5.0, 0.16, 1.8),
        Partial(6.0, 0.05, 2.4),
        Partial(7.0, 0.06, 3.0),
        Partial(9.0, 0.025, 4.0),
    ],
    attack: 0.015,
    vibrato: 0.003,
    ..PLAIN
};

/// Pairs of partials a little apart beat slowly, like several players on one note.
pub static STRINGS: Instrument = Instrument {
    partials: &[
        Partial(1.0, 0.7, 0.05),
        Partial(1.004, 0.2, 0.05),
        Partial(1.996, 0.24, 0.08),
        Partial(2.005, 0.14, 0.08),
        Partial(2.994, 0.09, 0.1),
        Partial(3.005, 0.12, 0.1),
        Partial(4.003, 0.07, 0.15),
        Partial(4.995, 0.04, 0.2),
    ],
    attack: 0.35,
    release: 1.3,
    reverb: 0.8,
    ..PLAIN
};

pub static HARP: Instrument = Instrument {
    partials: &[
        Partial(1.0, 1.0, 2.2),
        Partial(2.0, 0.45, 3.5),
        Partial(3.0, 0.24, 5.0),
        Partial(4.0, 0.12, 7.0),
        Partial(5.0, 0.07, 10.0),
        Partial(6.0, 0.04, 13.0),
        Partial(8.0, 0.02, 18.0),
    ],
    release: 1.1,
    reverb: 0.6,
    ..PLAIN
};

pub static BELL: Instrument = Instrument {
    partials: &[
        Partial(1.0, 1.0, 1.6),
        Partial(2.0, 0.25, 2.6),
        Partial(3.01, 0.1, 4.5),
        Partial(4.16, 0.07, 8.0),
        Partial(5.43, 0.04, 13.0),
    ],
    release: 2.0,
    reverb: 0.9,
    ..PLAIN
};

pub static MARIMBA: Instrument = Instrument {
    partials: &[Partial(1.0, 1.1, 7.0), Partial(4.0, 0.3, 20.0), Partial(9.9, 0.06, 50.0)],
    release: 0.4,
    reverb: 0.4,
    ..PLAIN
};

/// Rich in overtones, so that a laptop's speakers still suggest the note.
pub static BASS: Instrument = Instrument {
    partials: &[
        Partial(1.0, 0.9, 0.9),
        Partial(2.0, 0.5, 1.5),
        Partial(3.0, 0.26, 2.6),
        Partial(4.0, 0.14, 4.0),
        Partial(5.0, 0.07, 6.0),
        Partial(6.0, 0.04, 8.0),
    ],
    attack: 0.008,
    release: 0.15,
    reverb: 0.08,
    ..PLAIN
};

pub static KICK: Instrument = Instrument {
    partials: &[Partial(1.0, 1.3, 13.0), Partial(2.3, 0.25, 32.0)],
    release: 0.4,
    thump: 1.6,
    reverb: 0.08,
    ..PLAIN
};

pub static SNARE: Instrument = Instrument {
    partials: &[Partial(1.0, 0.6, 28.0), Partial(1.7, 0.3, 36.0)],
    noise: Some(Noise { level: 1.5, decay: 22.0, band: [900.0, 5_000.0] }),
    release: 0.3,
    thump: 0.3,
    reverb: 0.3,
    ..PLAIN
};

pub static SHAKER: Instrument = Instrument {
    noise: Some(Noise { level: 1.6, decay: 45.0, band: [5_000.0, 8_000.0] }),
    attack: 0.006,
    reverb: 0.2,
    ..PLAIN
};

pub static WOODBLOCK: Instrument = Instrument {
    partials: &[Partial(1.0, 1.1, 45.0), Partial(2.6, 0.35, 80.0)],
    attack: 0.002,
    reverb: 0.3,
    ..PLAIN
};

/// Falling stone, for effects.
pub static RUBBLE: Instrument = Instrument {
    partials: &[Partial(1.0, 0.5, 6.0), Partial(1.47, 0.3, 8.0)],
    noise: Some(Noise { level: 3.0, decay: 4.5, band: [120.0, 1_100.0] }),
    attack: 0.01,
    release: 0.8,
    thump: 0.5,
    ..PLAIN
};

/// A rustle that swells.
pub static LEAVES: Instrument = Instrument {
    noise: Some(Noise { level: 1.0, decay: 1.5, band: [1_800.0, 6_000.0] }),
    attack: 0.16,
    release: 0.45,
    ..PLAIN
};

/// Steel on steel.
pub static SNIP: Instrument = Instrument {
    partials: &[Partial(1.0, 0.4, 45.0), Partial(2.76, 0.3, 60.0)],
    noise: Some(Noise { level: 0.9, decay: 55.0, band: [3_000.0, 8_000.0] }),
    attack: 0.002,
    release: 0.08,
    reverb: 0.25,
    ..PLAIN
};
