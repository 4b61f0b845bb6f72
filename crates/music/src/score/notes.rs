//! What a score is made of, and what can be wrong with it.

use crate::instrument::Instrument;

/// One player in the band.
pub struct Part {
    pub name: &'static str,
    pub instrument: &'static Instrument,
    pub level: f32,
    pub pan: f32,
    /// The pitch that chords are built up from, and that `x` strikes.
    pub low: u8,
    /// The tension below which the part is silent.
    pub enters: Option<f32>,
}

pub struct Note {
    /// In beats from the top.
    pub start: f64,
    pub beats: f64,
    /// An index into the score's parts.
    pub part: usize,
    pub pitch: u8,
    /// Its level within the part.
    pub stress: f32,
}

#[derive(Debug, PartialEq)]
pub struct ScoreError {
    pub line: usize,
    pub problem: Problem,
}

pub(super) type Problem = &'static str;
