//! A section of a score: bars of chords, and what each part plays over them.

use super::notes::{Note, Part, Problem, ScoreError};
use super::pitch::{self, Chord};

const OFF_BEAT_STRESS: f32 = 0.8;

pub struct Section {
    pub name: &'static str,
    /// The line of its heading. Anything from above that line was inherited.
    line: usize,
    chords: Vec<Vec<Chord>>,
    chords_inherited: bool,
    staves: Vec<Staff>,
}

/// One part's bars in one section. The steps of a bar share it evenly.
#[derive(Clone)]
pub struct Staff {
    part: usize,
    bars: Vec<Bar>,
}

#[derive(Clone)]
struct Bar {
    line: usize,
    steps: Vec<&'static str>,
}

impl Staff {
    pub fn read(
        part: usize,
        line: usize,
        text: &'static str,
        beats_in_bar: usize,
    ) -> Result<Staff, Problem> {
        let mut bars = Vec::new();
        for bar in text.split('|') {
            let steps: Vec<_> = bar.split_ascii_whitespace().collect();
            let count = steps.len();
            let fits = count.is_multiple_of(beats_in_bar) || beats_in_bar.is_multiple_of(count);
            if count == 0 || !fits {
                return Err("a bar's steps must be a multiple or a divisor of its beats");
            }
            bars.push(Bar { line, steps });
        }
        Ok(Staff { part, bars })
    }
}

impl Section {
    pub fn new(name: &'static str, line: usize, model: Option<&Section>) -> Section {
        let (chords, staves) =
            model.map(|model| (model.chords.clone(), model.staves.clone())).unwrap_or_default();
        Section { name, line, chords, chords_inherited: true, staves }
    }

    pub fn bars(&self) -> usize {
        self.chords.len()
    }

    pub fn add_chords(&mut self, text: &str) -> Result<(), Problem> {
        if std::mem::take(&mut self.chords_inherited) {
            self.chords.clear();
        }
        for bar in text.split('|') {
            let chords: Vec<_> =
                bar.split_ascii_whitespace().map(Chord::named).collect::<Result<_, _>>()?;
            if chords.is_empty() {
                return Err("a bar has no chord");
            }
            self.chords.push(chords);
        }
        Ok(())
    }

    /// Continues the part's staff, or replaces one that was inherited.
    pub fn add_staff(&mut self, staff: Staff) {
        match self.staves.iter_mut().find(|known| known.part == staff.part) {
            Some(inherited) if inherited.bars[0].line < self.line => *inherited = staff,
            Some(begun) => begun.bars.extend(staff.bars),
            None => self.staves.push(staff),
        }
    }

    /// Adds the section to `notes`, keeping them in order.
    pub fn write_notes(
        &self,
        first_bar: usize,
        beats_in_bar: usize,
        parts: &[Part],
        notes: &mut Vec<Note>,
    ) -> Result<(), ScoreError> {
        if self.chords.is_empty() {
            return Err(ScoreError { line: self.line, problem: "the section has no chords" });
        }
        for staff in &self.staves {
            if !self.bars().is_multiple_of(staff.bars.len()) {
                let problem = "a part's bars must repeat evenly to fill the section's chords";
                return Err(ScoreError { line: staff.bars[0].line, problem });
            }
            let mut pen =
                Pen { index: staff.part, part: &parts[staff.part], notes: vec![], held: 0 };
            for (index, (chords, bar)) in
                self.chords.iter().zip(staff.bars.iter().cycle()).enumerate()
            {
                let start = (first_bar + index) * beats_in_bar;
                pen.write_bar(&bar.steps, chords, start, beats_in_bar)
                    .map_err(|problem| ScoreError { line: bar.line, problem })?;
            }
            for note in pen.notes {
                notes.insert(notes.partition_point(|other| other.start <= note.start), note);
            }
        }
        Ok(())
    }
}

/// Writes out one staff.
struct Pen<'a> {
    index: usize,
    part: &'a Part,
    notes: Vec<Note>,
    /// Notes from this index on are still sounding, so a `-` lengthens them.
    held: usize,
}

impl Pen<'_> {
    fn write_bar(
        &mut self,
        steps: &[&str],
        chords: &[Chord],
        first_beat: usize,
        beats_in_bar: usize,
    ) -> Result<(), Problem> {
        let steps = follow_changes(steps, chords);
        let beats = beats_in_bar as f64 / steps.len() as f64;
        for (position, &step) in steps.iter().enumerate() {
            if step == "-" {
                self.hold(beats)?;
                continue;
            }
            self.held = self.notes.len();
            let start = first_beat as f64 + position as f64 * beats;
            let on_beat = (position * beats_in_bar).is_multiple_of(steps.len());
            let stress = if on_beat { 1.0 } else { OFF_BEAT_STRESS };
            for pitch in self.pitches(step, chords[position * chords.len() / steps.len()])? {
                self.notes.push(Note { start, beats, part: self.index, pitch, stress });
            }
        }
        Ok(())
    }

    fn hold(&mut self, beats: f64) -> Result<(), Problem> {
        if self.held == self.notes.len() {
            return Err("`-` has no note to hold");
        }
        for note in &mut self.notes[self.held..] {
            note.beats += beats;
        }
        Ok(())
    }

    fn pitches(&self, step: &str, chord: Chord) -> Result<Vec<u8>, Problem> {
        let low = self.part.low;
        let single =
            |name| if is_degree(name) { chord.degree(name, low) } else { pitch::named(name) };
        match step {
            "." => Ok(Vec::new()),
            "x" => Ok(vec![low]),
            "*" => Ok(chord.voiced(low).collect()),
            _ => step.split('+').map(single).collect(),
        }
    }
}

fn is_degree(step: &str) -> bool {
    step.starts_with(|first: char| first.is_ascii_digit())
}

/// A bar that is one chord or degree is struck again at each new chord, or it would clash with it.
fn follow_changes<'a>(steps: &[&'a str], chords: &[Chord]) -> Vec<&'a str> {
    match *steps {
        [step] if step == "*" || is_degree(step) => {
            let later = chords.windows(2).map(|pair| if pair[0] == pair[1] { "-" } else { step });
            std::iter::once(step).chain(later).collect()
        }
        _ => steps.to_vec(),
    }
}
