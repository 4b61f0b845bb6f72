//! A whole track at once, for writing to a file.

use crate::Track;
use crate::deck::Deck;
use crate::mix::{Bus, Rate, Slope, limit};
use crate::reverb::{self, Reverb};
use crate::score::Score;

/// One step of a 16-bit sample.
const INAUDIBLE: f32 = 1.0 / 32_768.0;

/// One whole pass of a track at full volume, as interleaved stereo.
///
/// A loop's last echoes are folded into its start, so that it repeats without a seam. Any other
/// track rings on until it is silent. The rate is clamped to between 8 and 384 kHz.
pub fn render(track: Track, sample_rate: u32) -> Vec<f32> {
    render_score(track.score(), Rate::new(sample_rate))
}

fn render_score(score: Score, rate: Rate) -> Vec<f32> {
    let loops = score.loops;
    let seconds = score.beats * 60.0 / f64::from(score.tempo);
    let pass = 2 * (seconds * f64::from(rate.hertz())).round() as usize;
    let mut deck = Deck::new(Score { loops: false, ..score }, rate);
    let mut reverb = Reverb::new(rate);

    let mut samples = Vec::new();
    let mut echo_left = reverb::DECAY_SECONDS / 2.0;
    while echo_left > 0.0 || samples.len() < pass {
        let mut bus = Bus::EMPTY;
        deck.play(0.0, Slope::UNITY, &mut bus);
        samples.extend_from_slice(reverb.apply(&bus).as_flattened());
        if deck.is_over() {
            echo_left -= rate.block_seconds();
        }
    }

    if loops {
        let tail = samples.split_off(pass);
        for (sample, echo) in samples.iter_mut().zip(tail) {
            *sample += echo;
        }
    } else {
        let last_heard = samples.iter().rposition(|sample| sample.abs() > INAUDIBLE).unwrap_or(0);
        samples.truncate((last_heard + 1).next_multiple_of(2));
    }
    samples.into_iter().map(limit).collect()
}

#[cfg(test)]
mod tests;
