//! What a game can ask of the player.

use crate::Track;

/// A short sound, heard over the music.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Effect {
    /// A menu's highlight moved.
    MenuMove,
    /// A menu's item was chosen.
    MenuSelect,
    /// A wall was hit, with an impact from 0 to 1.
    Bump(f32),
    /// The door shut.
    Door,
    /// The walls burst.
    Burst,
    /// One number of a race's 3-2-1.
    Count,
    /// The race began.
    Go,
    /// A key was taken, and its gates swing open.
    Key,
    /// A lever was pulled.
    Lever,
    /// The player slid over ice.
    Slide,
    /// A berry was taken.
    Berry,
    /// A seed or a pair of shears was taken.
    Gather,
    /// A seed was planted.
    Plant,
    /// A shoot grew into a bush.
    Grow,
    /// A bush was cut.
    Cut,
    /// The Minotaur took a step.
    Stamp,
    /// The Minotaur caught the player.
    Caught,
    /// A way is open: to the left or right as it lies west or east, and higher as it lies north.
    Opening {
        /// The point of the compass, from 0 (north) clockwise to 7.
        point: u8,
        /// How many such notes come before it.
        order: u8,
    },
}

/// An instruction to a [`Player`](crate::Player). Numbers outside their range are clamped.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cue {
    /// Cross-fades to a track. Does nothing if that was the last track asked for.
    Play(Track),
    /// Tightens the music, from 0 to 1, as the door closes or a fox nears.
    Tension(f32),
    /// Makes the exit chime until [`Cue::BeaconOff`].
    Beacon {
        /// The exit's bearing, from -1 (left) to 1 (right).
        pan: f32,
        /// From 0 (far) to 1 (here).
        nearness: f32,
    },
    /// Stops the exit's chime.
    BeaconOff,
    /// Sounds an effect.
    Effect(Effect),
    /// Ramps to new volumes. Both at 0 is mute.
    Volume {
        /// From 0 to 1.
        music: f32,
        /// From 0 to 1. The exit's chime counts as an effect.
        effects: f32,
    },
}

impl Cue {
    /// The cue as a tag and two arguments, for posting to an audio worklet.
    pub fn to_wire(self) -> [f32; 3] {
        match self {
            Cue::Play(track) => [0.0, f32::from(track as u8), 0.0],
            Cue::Tension(tension) => [1.0, tension, 0.0],
            Cue::Beacon { pan, nearness } => [2.0, pan, nearness],
            Cue::BeaconOff => [3.0, 0.0, 0.0],
            Cue::Volume { music, effects } => [4.0, music, effects],
            Cue::Effect(Effect::MenuMove) => [5.0, 0.0, 0.0],
            Cue::Effect(Effect::MenuSelect) => [6.0, 0.0, 0.0],
            Cue::Effect(Effect::Bump(impact)) => [7.0, impact, 0.0],
            Cue::Effect(Effect::Door) => [8.0, 0.0, 0.0],
            Cue::Effect(Effect::Burst) => [9.0, 0.0, 0.0],
            Cue::Effect(Effect::Count) => [10.0, 0.0, 0.0],
            Cue::Effect(Effect::Go) => [11.0, 0.0, 0.0],
            Cue::Effect(Effect::Key) => [12.0, 0.0, 0.0],
            Cue::Effect(Effect::Lever) => [13.0, 0.0, 0.0],
            Cue::Effect(Effect::Slide) => [14.0, 0.0, 0.0],
            Cue::Effect(Effect::Berry) => [15.0, 0.0, 0.0],
            Cue::Effect(Effect::Stamp) => [16.0, 0.0, 0.0],
            Cue::Effect(Effect::Caught) => [17.0, 0.0, 0.0],
            Cue::Effect(Effect::Gather) => [30.0, 0.0, 0.0],
            Cue::Effect(Effect::Plant) => [31.0, 0.0, 0.0],
            Cue::Effect(Effect::Grow) => [32.0, 0.0, 0.0],
            Cue::Effect(Effect::Cut) => [33.0, 0.0, 0.0],
            Cue::Effect(Effect::Opening { point, order }) => [40.0, point.into(), order.into()],
        }
    }

    /// Reads what [`Cue::to_wire`] wrote. `None` if the tag or the track is unknown.
    pub fn from_wire([tag, first, second]: [f32; 3]) -> Option<Cue> {
        Some(match whole(tag)? {
            0 => Cue::Play(*Track::ALL.get(usize::from(whole(first)?))?),
            1 => Cue::Tension(first),
            2 => Cue::Beacon { pan: first, nearness: second },
            3 => Cue::BeaconOff,
            4 => Cue::Volume { music: first, effects: second },
            5 => Cue::Effect(Effect::MenuMove),
            6 => Cue::Effect(Effect::MenuSelect),
            7 => Cue::Effect(Effect::Bump(first)),
            8 => Cue::Effect(Effect::Door),
            9 => Cue::Effect(Effect::Burst),
            10 => Cue::Effect(Effect::Count),
            11 => Cue::Effect(Effect::Go),
            12 => Cue::Effect(Effect::Key),
            13 => Cue::Effect(Effect::Lever),
            14 => Cue::Effect(Effect::Slide),
            15 => Cue::Effect(Effect::Berry),
            16 => Cue::Effect(Effect::Stamp),
            17 => Cue::Effect(Effect::Caught),
            30 => Cue::Effect(Effect::Gather),
            31 => Cue::Effect(Effect::Plant),
            32 => Cue::Effect(Effect::Grow),
            33 => Cue::Effect(Effect::Cut),
            40 => Cue::Effect(Effect::Opening { point: whole(first)?, order: whole(second)? }),
            _ => return None,
        })
    }
}

fn whole(number: f32) -> Option<u8> {
    let byte = number as u8;
    (f32::from(byte) == number).then_some(byte)
}

/// Brings a cue's number into `lowest..=1`. NaN counts as 0: it would ring in the reverb for ever.
pub(crate) fn clamped(number: f32, lowest: f32) -> f32 {
    if number.is_nan() { 0.0 } else { number.max(lowest).min(1.0) }
}
