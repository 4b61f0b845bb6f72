//! A score, and the reader of its notation, which docs/music.md describes.

mod notes;
mod pitch;
mod section;

use crate::instrument;
use notes::Problem;
pub use notes::{Note, Part, ScoreError};
use section::{Section, Staff};

/// A piece, with its repeats and chords written out as plain notes.
pub struct Score {
    /// Beats a minute.
    pub tempo: f32,
    /// The fraction by which full tension raises the tempo.
    pub hurry: f32,
    pub level: f32,
    pub loops: bool,
    /// The length of one pass.
    pub beats: f64,
    pub parts: Vec<Part>,
    /// In order of their starts.
    pub notes: Vec<Note>,
}

/// The amplitude of a part at level 100 in a score at level 100.
const FULL_LEVEL: f32 = 0.2;

impl Score {
    pub fn parse(text: &'static str) -> Result<Score, ScoreError> {
        let mut reader = Reader::new();
        for (index, content) in text.lines().enumerate() {
            let line = index + 1;
            reader
                .read(line, content.trim_ascii())
                .map_err(|problem| ScoreError { line, problem })?;
        }
        reader.finish()
    }
}

struct Reader {
    score: Score,
    beats_in_bar: usize,
    sections: Vec<Section>,
    form: &'static str,
    form_line: usize,
}

impl Reader {
    fn new() -> Reader {
        let score = Score {
            tempo: 120.0,
            hurry: 0.0,
            level: FULL_LEVEL,
            loops: false,
            beats: 0.0,
            parts: Vec::new(),
            notes: Vec::new(),
        };
        Reader { score, beats_in_bar: 4, sections: Vec::new(), form: "", form_line: 1 }
    }

    fn read(&mut self, line: usize, content: &'static str) -> Result<(), Problem> {
        if content.is_empty() || content.starts_with('#') {
            return Ok(());
        }
        let (keyword, rest) = first_word(content);
        match keyword {
            "tempo" => self.score.tempo = f32::from(number(rest, 20, 400)?),
            "beats" => self.beats_in_bar = number(rest, 1, 16)? as usize,
            "hurry" => self.score.hurry = percent(rest, 0)?,
            "level" => self.score.level = FULL_LEVEL * f32::from(number(rest, 1, 400)?) / 100.0,
            "loop" | "once" => {
                self.score.loops = keyword == "loop";
                (self.form, self.form_line) = (rest, line);
            }
            "part" => self.score.parts.push(read_part(rest)?),
            "section" => self.start_section(line, rest)?,
            "chords" => self.open_section()?.add_chords(rest)?,
            name => {
                let part = self.score.parts.iter().position(|part| part.name == name);
                let part = part.ok_or("not a keyword, nor a part declared above")?;
                let staff = Staff::read(part, line, rest, self.beats_in_bar)?;
                self.open_section()?.add_staff(staff);
            }
        }
        Ok(())
    }

    fn start_section(&mut self, line: usize, heading: &'static str) -> Result<(), Problem> {
        let (name, rest) = first_word(heading);
        if self.section(name).is_ok() {
            return Err("another section has this name");
        }
        let model = match first_word(rest) {
            ("", _) => None,
            ("like", model) => Some(self.section(model)?),
            _ => return Err("write `section NAME` or `section NAME like OTHER`"),
        };
        self.sections.push(Section::new(name, line, model));
        Ok(())
    }

    fn section(&self, name: &str) -> Result<&Section, Problem> {
        self.sections.iter().find(|section| section.name == name).ok_or("no section has this name")
    }

    fn open_section(&mut self) -> Result<&mut Section, Problem> {
        self.sections.last_mut().ok_or("music must come after a `section` line")
    }

    fn finish(self) -> Result<Score, ScoreError> {
        let at_form = |problem| ScoreError { line: self.form_line, problem };
        let mut notes = Vec::new();
        let mut bar = 0;
        for name in self.form.split_ascii_whitespace() {
            let section = self.section(name).map_err(at_form)?;
            section.write_notes(bar, self.beats_in_bar, &self.score.parts, &mut notes)?;
            bar += section.bars();
        }
        if notes.is_empty() {
            return Err(at_form("nothing is played: list sections after `loop` or `once`"));
        }
        Ok(Score { notes, beats: (bar * self.beats_in_bar) as f64, ..self.score })
    }
}

fn read_part(text: &'static str) -> Result<Part, Problem> {
    let (name, rest) = first_word(text);
    let (instrument, options) = first_word(rest);
    let instrument = instrument::named(instrument).ok_or("no instrument has this name")?;
    let mut part = Part { name, instrument, level: 1.0, pan: 0.0, low: 60, enters: None };
    let mut words = options.split_ascii_whitespace();
    while let Some(option) = words.next() {
        let value = words.next().ok_or("the last option has no value")?;
        match option {
            "level" => part.level = percent(value, 0)?,
            "pan" => part.pan = percent(value, -100)?,
            "low" => part.low = pitch::named(value)?,
            "enters" => part.enters = Some(percent(value, 0)?),
            _ => return Err("a part's options are level, pan, low and enters"),
        }
    }
    Ok(part)
}

fn first_word(text: &str) -> (&str, &str) {
    let (word, rest) = text.split_once(' ').unwrap_or((text, ""));
    (word, rest.trim_ascii())
}

/// Whole numbers only: a reader of decimals would weigh more in the browser than the scores do.
fn number(text: &str, lowest: i16, highest: i16) -> Result<i16, Problem> {
    let number = text.parse().map_err(|_| "expected a whole number")?;
    if (lowest..=highest).contains(&number) { Ok(number) } else { Err("a number is out of range") }
}

fn percent(text: &str, lowest: i16) -> Result<f32, Problem> {
    Ok(f32::from(number(text, lowest, 100)?) / 100.0)
}

#[cfg(test)]
mod tests;
