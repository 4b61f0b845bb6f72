use std::f64::consts::TAU;

use super::*;

const RATE: u32 = 16_000;

fn hertz(pitch: f64) -> f64 {
    440.0 * ((pitch - 69.0) / 12.0).exp2()
}

/// The amplitude of one frequency in a stretch of stereo, through a Hann window.
fn amplitude(stereo: &[f32], hertz: f64) -> f64 {
    let frames = (stereo.len() / 2) as f64;
    let (mut real, mut imaginary) = (0.0, 0.0);
    for (index, frame) in stereo.chunks_exact(2).enumerate() {
        let window = 1.0 - (TAU * index as f64 / frames).cos();
        let sample = f64::from(frame[0] + frame[1]) * window;
        let (sine, cosine) = (TAU * hertz * index as f64 / f64::from(RATE)).sin_cos();
        real += sample * cosine;
        imaginary += sample * sine;
    }
    real.hypot(imaginary) / frames
}

fn stretch(stereo: &[f32], from_seconds: f64, to_seconds: f64) -> &[f32] {
    let index = |seconds| 2 * (seconds * f64::from(RATE)) as usize;
    &stereo[index(from_seconds)..index(to_seconds)]
}

/// An instrument's one note of a second's length.
fn solo(instrument: &str, note: &str) -> Vec<f32> {
    let text = format!("tempo 240\nonce a\npart p {instrument}\nsection a\nchords C\np {note}");
    render_score(Score::parse(text.leak()).unwrap(), Rate::new(RATE))
}

#[test]
fn every_tuned_instrument_is_within_ten_cents_of_concert_pitch() {
    for instrument in ["flute", "reed", "strings", "harp", "bell", "marimba", "bass"] {
        for (note, expected) in [("A2", 110.0), ("C4", 261.63), ("F#5", 739.99), ("Bb5", 932.33)] {
            let samples = solo(instrument, note);
            let held = stretch(&samples, 0.0, 0.6);
            let at = |cents: i32| amplitude(held, expected * (f64::from(cents) / 1200.0).exp2());
            let offsets = (-100..=100).step_by(5).chain([-1200, 1200]);
            let loudest =
                offsets.map(|cents| (at(cents), cents)).max_by(|a, b| a.0.total_cmp(&b.0));
            assert!(loudest.unwrap().1.abs() <= 10, "{instrument} {note}: {loudest:?}");
        }
    }
}

#[test]
fn every_note_of_each_tune_sounds_at_its_written_pitch() {
    for track in Track::ALL {
        let mut tune = track.score();
        tune.notes.retain(|note| note.part == 0);
        let beat = 60.0 / f64::from(tune.tempo);
        let written: Vec<_> =
            tune.notes.iter().map(|note| (note.start, note.beats, note.pitch)).collect();
        let samples = render_score(tune, Rate::new(RATE));
        assert!(written.len() >= 8, "{track:?}");
        for (start, beats, pitch) in written {
            let heard = stretch(&samples, start * beat, start * beat + (beats * beat).min(0.25));
            let at = |semitones| amplitude(heard, hertz(f64::from(pitch) + semitones));
            assert!(at(0.0) > 0.02, "{track:?}, beat {start}");
            assert!(at(0.0) > at(-1.0) && at(0.0) > at(1.0), "{track:?}, beat {start}");
        }
    }
}

#[test]
fn overtones_above_nyquist_do_not_fold_back() {
    // The reed's fifth partial on A6 is 8,800 Hz, which this rate would turn into 7,200 Hz.
    let samples = solo("reed", "A6");
    let held = stretch(&samples, 0.02, 0.2);
    assert!(amplitude(held, 7_200.0) < amplitude(held, 1_760.0) / 1_000.0);
}
