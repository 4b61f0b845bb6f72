//! The names of notes and chords. Pitches are MIDI numbers: C4 is 60.

use super::notes::Problem;

const OCTAVE: u8 = 12;

/// The pitch of a name such as `F#4` or `Bb2`.
pub fn named(name: &str) -> Result<u8, Problem> {
    const PROBLEM: Problem = "a note is a letter, perhaps # or b, and an octave from 0 to 8";
    let (semitones, octave) = split_letter(name).ok_or(PROBLEM)?;
    match octave.as_bytes() {
        [digit @ b'0'..=b'8'] => Ok(semitones + OCTAVE * (digit - b'0')),
        _ => Err(PROBLEM),
    }
}

/// The pitch in octave 0 of the letter and accidental that start `name`, and the rest of it.
fn split_letter(name: &str) -> Option<(u8, &str)> {
    let (letter, rest) = name.split_at_checked(1)?;
    let above_c = match letter {
        "C" => 0,
        "D" => 2,
        "E" => 4,
        "F" => 5,
        "G" => 7,
        "A" => 9,
        "B" => 11,
        _ => return None,
    };
    let natural = OCTAVE + above_c;
    Some(match rest.split_at_checked(1) {
        Some(("#", rest)) => (natural + 1, rest),
        Some(("b", rest)) => (natural - 1, rest),
        _ => (natural, rest),
    })
}

#[derive(Clone, Copy, PartialEq)]
pub struct Chord {
    root: u8,
    /// Semitones above the root.
    intervals: &'static [u8],
}

impl Chord {
    pub fn named(name: &str) -> Result<Chord, Problem> {
        let (root, quality) = split_letter(name).ok_or("a chord starts with a letter, A to G")?;
        let intervals: &[u8] = match quality {
            "" => &[0, 4, 7],
            "m" => &[0, 3, 7],
            "7" => &[0, 4, 7, 10],
            "m7" => &[0, 3, 7, 10],
            "maj7" => &[0, 4, 7, 11],
            "sus" => &[0, 5, 7],
            "dim" => &[0, 3, 6],
            _ => return Err("a chord ends in nothing, m, 7, m7, maj7, sus or dim"),
        };
        Ok(Chord { root, intervals })
    }

    /// A degree such as `5` or `3'`, counted from the first root at or above `low`.
    pub fn degree(self, name: &str, low: u8) -> Result<u8, Problem> {
        let (degree, lift) = name.strip_suffix('\'').map_or((name, 0), |degree| (degree, OCTAVE));
        let interval = match degree {
            "1" => self.intervals[0],
            "3" => self.intervals[1],
            "5" => self.intervals[2],
            "7" => *self.intervals.get(3).unwrap_or(&OCTAVE),
            _ => return Err("a degree is 1, 3, 5 or 7, with ' for the octave above"),
        };
        Ok(first_from(low, self.root) + interval + lift)
    }

    /// Every note, within the octave above `low`, so that chords move by small steps.
    pub fn voiced(self, low: u8) -> impl Iterator<Item = u8> {
        self.intervals.iter().map(move |interval| first_from(low, self.root + interval))
    }
}

/// The first pitch at or above `low` that has the same letter as `pitch`.
fn first_from(low: u8, pitch: u8) -> u8 {
    low + (pitch % OCTAVE + OCTAVE - low % OCTAVE) % OCTAVE
}
