//! Plays one score: starts each note when its beat comes, and fades the whole in and out.

use std::f32::consts::FRAC_PI_2;

use crate::mix::{Bus, Ramp, Rate, Slope};
use crate::score::Score;
use crate::voice::{Tone, Voices};

const CROSS_FADE_SECONDS: f32 = 0.8;
/// A short piece can't spare its first notes to a slow fade.
const QUICK_FADE_SECONDS: f32 = 0.05;
/// The rise in tension over which a waiting part comes up to its level.
const ENTRY_SPAN: f32 = 0.15;

pub struct Deck {
    score: Score,
    rate: Rate,
    voices: Voices,
    beat: f64,
    next_note: usize,
    fade: Ramp,
}

impl Deck {
    pub fn new(score: Score, rate: Rate) -> Deck {
        let fade = Ramp::resting_at(0.0);
        Deck { score, rate, voices: Voices::new(rate), beat: 0.0, next_note: 0, fade }
    }

    pub fn feels_tension(&self) -> bool {
        self.score.hurry > 0.0
    }

    /// Starts from the top, except that a loop which can still be heard carries on.
    pub fn fade_in(&mut self) {
        let silent = self.fade.level == 0.0;
        if silent {
            self.voices.clear();
        }
        if silent || !self.score.loops {
            self.beat = 0.0;
            self.next_note = 0;
        }
        self.fade.target = 1.0;
    }

    pub fn fade_out(&mut self) {
        self.fade.target = 0.0;
    }

    /// Adds the next block to `bus`, through the fade.
    pub fn play_faded(&mut self, tension: f32, bus: &mut Bus) {
        if self.fade.level == 0.0 && self.fade.target == 0.0 {
            return;
        }
        let quick = !self.score.loops && self.fade.target > 0.0;
        let seconds = if quick { QUICK_FADE_SECONDS } else { CROSS_FADE_SECONDS };
        let Slope { from, to } = self.fade.advance(self.rate.block_seconds() / seconds);
        // A quarter of a sine keeps the power of two crossing tracks level.
        let gain = Slope { from: (from * FRAC_PI_2).sin(), to: (to * FRAC_PI_2).sin() };
        self.play(tension, gain, bus);
    }

    /// Adds the next block to `bus`.
    pub fn play(&mut self, tension: f32, gain: Slope, bus: &mut Bus) {
        if self.score.loops && self.beat >= self.score.beats {
            self.beat -= self.score.beats;
            self.next_note = 0;
        }
        let beats_a_second = self.score.tempo / 60.0 * (1.0 + self.score.hurry * tension);
        self.beat += f64::from(beats_a_second * self.rate.block_seconds());

        while let Some(note) = self.score.notes.get(self.next_note)
            && note.start < self.beat
        {
            self.next_note += 1;
            let part = &self.score.parts[note.part];
            let presence = part.enters.map_or(1.0, |at| ((tension - at) / ENTRY_SPAN).min(1.0));
            if presence > 0.0 {
                self.voices.start(Tone {
                    instrument: part.instrument,
                    pitch: note.pitch,
                    level: self.score.level * part.level * note.stress * presence,
                    pan: part.pan,
                    delay: 0.0,
                    seconds: note.beats as f32 / beats_a_second,
                });
            }
        }
        self.voices.play(gain, bus);
    }

    /// Whether a score that doesn't loop has played its last note to the end.
    pub fn is_over(&self) -> bool {
        self.next_note == self.score.notes.len() && self.voices.count() == 0
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Track;

    #[test]
    fn no_score_runs_out_of_voices_even_at_full_tension() {
        let rate = Rate::new(8_000);
        for track in Track::ALL {
            let mut deck = Deck::new(Score { loops: false, ..track.score() }, rate);
            while !deck.is_over() {
                deck.play(1.0, Slope::UNITY, &mut { Bus::EMPTY });
                assert!(deck.voices.count() < Voices::ROOM * 3 / 4, "{track:?}");
            }
        }
    }
}
