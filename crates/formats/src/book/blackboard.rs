//! The letters, numbers and sums that stand in a maze that teaches.

use hedgerow_maze::{Cell, Maze, Point, Shape};

use super::words::Words;
use crate::WriteError;
use crate::draw::{Colour, Layer, Path};
use crate::write::pdf::{Align, Page, Type};

const QUESTION_TINT: Colour = Colour::from_hex(0xffe9a8);
/// The most that a label may take of a cell's clear width: its em, and its length.
const TALLEST: f64 = 0.62;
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

    /// All but the questions have one size, so that none stands out as the right one.
    pub fn set(&self, page: &mut Page, origin: Point, scale: f64) -> Result<(), WriteError> {
        let room = scale * self.room;
        let fitted = |page: &Page, label: &Label| -> Result<f64, WriteError> {
            Ok(room * TALLEST.min(WIDEST / page.width(&label.text, Type::regular(1.0))?))
        };
        let mut answers = self.lesson.labels.iter().filter(|label| !label.is_question);
        let even =
            answers.try_fold(f64::MAX, |size, it| fitted(page, it).map(|own| size.min(own)))?;
        for (label, Point { x, y }) in self.placed() {
            let size = if label.is_question { fitted(page, label)? } else { even };
            let at = Point::new(origin.x + scale * x, origin.y + scale * y + DROP * size);
            page.text(&label.text, Type::regular(size), at, Align::Centre)?;
        }
        Ok(())
    }

    fn placed(&self) -> impl Iterator<Item = (&Label, &Point)> {
        self.lesson.labels.iter().zip(&self.centres)
    }
}
