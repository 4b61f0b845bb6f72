//! The letters, numbers and sums that stand in a maze that teaches.

use hedgerow_maze::{Cell, Maze, Point, Shape};

use super::kdp::SMALLEST_TYPE;
use super::words::Words;
use crate::WriteError;
use crate::draw::{Colour, Layer, Path};
use crate::write::pdf::{Align, Page, Type};

const QUESTION_TINT: Colour = Colour::from_hex(0xffe9a8);
/// The most that a label may take of a cell's clear width: its em, and its length.
const TALLEST: f64 = 0.62;
const TALLEST_OF_TWO: f64 = 0.46;
const WIDEST: f64 = 0.9;
/// From the middle of a digit or a capital down to the baseline, in ems.
const DROP: f64 = 0.35;

/// What a maze teaches.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Lesson {
    pub task: Task,
    pub labels: Vec<Label>,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Task {
    Spell(String),
    CountIn(u32),
    Alphabet,
    Sums,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Label {
    pub cell: Cell,
    pub text: String,
    pub is_question: bool,
}

/// A lesson, and where its labels go. Lengths are in cells.
#[derive(Clone)]
pub(super) struct Blackboard {
    lesson: Lesson,
    centres: Vec<Point>,
    /// The clear width of the narrowest cell that has a label.
    pub room: f64,
}

impl Blackboard {
    pub fn new(maze: &Maze, lesson: Lesson, wall: f64) -> Self {
        let grid = maze.grid();
        let widths = lesson.labels.iter().flat_map(|&Label { cell, .. }| {
            grid.sides(cell).map(move |side| 2.0 * side.stroke.at(0.5).distance(grid.centre(cell)))
        });
        let room =
            widths.fold(1.0, f64::min) - if grid.shape() == Shape::Tiles { 0.0 } else { wall };
        let centres = lesson.labels.iter().map(|label| grid.centre(label.cell)).collect();
        Self { lesson, centres, room }
    }

    /// A disc under each question, to tell it from the answers round it.
    pub fn discs(&self) -> Layer {
        let mut path = Path::default();
        for (_, &centre) in self.placed().filter(|(label, _)| label.is_question) {
            path.circle(centre, 0.5 * self.room);
        }
        Layer::filled("discs", path, QUESTION_TINT)
    }

    pub fn task(&self, words: &Words) -> String {
        match &self.lesson.task {
            Task::Spell(text) => words.spell_task(text),
            Task::CountIn(step) => {
                let first = format!("{step}, {}, {}", 2 * u64::from(*step), 3 * u64::from(*step));
                words.count_task(&step.to_string(), &first)
            }
            Task::Alphabet => words.alphabet_task(),
            Task::Sums => words.sums_task(),
        }
    }

    /// The narrowest that a cell may be clear, in millimetres, for a child to read what is in it.
    pub fn least_room(&self) -> f64 {
        if self.lesson.task == Task::Sums { 7.5 } else { 5.0 }
    }

    /// The em of its smallest label, in cells `scale` millimetres wide.
    pub fn smallest_type(&self, page: &Page, scale: f64) -> Result<f64, WriteError> {
        let least = |least: f64, label| Ok(least.min(self.fitted(page, label, scale)?.1));
        self.lesson.labels.iter().try_fold(f64::MAX, least)
    }

    /// All but the questions have one size, so that none stands out as the right one.
    pub fn set(&self, page: &mut Page, origin: Point, scale: f64) -> Result<(), WriteError> {
        let mut answers = self.lesson.labels.iter().filter(|label| !label.is_question);
        let even = answers.try_fold(f64::MAX, |size, it| {
            self.fitted(page, it, scale).map(|own| size.min(own.1))
        })?;
        for (label, Point { x, y }) in self.placed() {
            let (lines, size) = match label.is_question {
                true => self.fitted(page, label, scale)?,
                false => (vec![label.text.as_str()], even),
            };
            let mut at = Point::new(origin.x + scale * x, origin.y + scale * y + DROP * size);
            at.y -= (lines.len() - 1) as f64 * size / 2.0;
            for line in lines {
                page.text(line, Type::regular(size), at, Align::Centre)?;
                at.y += size;
            }
        }
        Ok(())
    }

    /// Its lines and their em. A sum that would be too small on one line is set on two.
    fn fitted<'a>(
        &self,
        page: &Page,
        label: &'a Label,
        scale: f64,
    ) -> Result<(Vec<&'a str>, f64), WriteError> {
        let (room, text) = (scale * self.room, label.text.as_str());
        let em = |line, tallest: f64| {
            page.width(line, Type::regular(1.0)).map(|it| room * tallest.min(WIDEST / it))
        };
        let size = em(text, TALLEST)?;
        match text
            .find(|it: char| !it.is_ascii_digit())
            .filter(|_| label.is_question && size < SMALLEST_TYPE)
        {
            Some(sign) => {
                let (first, second) = (&text[..sign], text[sign..].trim());
                Ok((
                    vec![first, second],
                    em(first, TALLEST_OF_TWO)?.min(em(second, TALLEST_OF_TWO)?),
                ))
            }
            None => Ok((vec![text], size)),
        }
    }

    fn placed(&self) -> impl Iterator<Item = (&Label, &Point)> {
        self.lesson.labels.iter().zip(&self.centres)
    }
}
