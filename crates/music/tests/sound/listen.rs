//! Measures of interleaved stereo.

use hedgerow_music::{Cue, Player};

pub const RATE: u32 = 48_000;

pub fn samples_in(seconds: f32) -> usize {
    2 * (seconds * RATE as f32) as usize
}

/// A player at full volume that has been given `cues`.
pub fn player(cues: &[Cue]) -> Player {
    let mut player = Player::new(RATE);
    player.cue(Cue::Volume { music: 1.0, effects: 1.0 });
    cues.iter().for_each(|&cue| player.cue(cue));
    player
}

pub fn record(player: &mut Player, seconds: f32) -> Vec<f32> {
    let mut samples = vec![0.0; samples_in(seconds)];
    player.fill(&mut samples);
    samples
}

/// The RMS level, in decibels below full scale.
pub fn loudness(samples: &[f32]) -> f64 {
    let energy: f64 = samples.iter().map(|&sample| f64::from(sample * sample)).sum();
    10.0 * (energy / samples.len() as f64).log10()
}

pub fn peak(samples: &[f32]) -> f32 {
    assert!(samples.iter().all(|sample| sample.is_finite()));
    samples.iter().fold(0.0, |peak, sample| peak.max(sample.abs()))
}

/// The left (0) or right (1) channel.
pub fn side(stereo: &[f32], side: usize) -> Vec<f32> {
    stereo.iter().skip(side).step_by(2).copied().collect()
}

/// The size of the worst jump. A sixth difference all but removes tones, and magnifies a step by 10.
pub fn worst_click(stereo: &[f32]) -> f32 {
    let mut samples = stereo.to_vec();
    for _ in 0..6 {
        samples = samples.windows(3).map(|window| window[2] - window[0]).collect();
    }
    peak(&samples) / 10.0
}

/// From 1 for the same sound to 0 for unrelated ones, over the length of the shorter.
pub fn likeness(first: &[f32], second: &[f32]) -> f64 {
    let length = first.len().min(second.len());
    let dot = |a: &[f32], b: &[f32]| (0..length).map(|i| f64::from(a[i] * b[i])).sum::<f64>();
    dot(first, second).abs() / (dot(first, first) * dot(second, second)).sqrt()
}
