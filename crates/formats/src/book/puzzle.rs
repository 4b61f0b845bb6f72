//! A maze made ready for a book.

use std::fmt;

use hedgerow_maze::Maze;
use hedgerow_maze::puzzle::Board;

use super::blackboard::{Blackboard, Lesson};
use super::error::BookError;
use super::pictures::Artwork;
use super::rules::Rules;
use super::stage::{Backdrop, Stage};
use crate::draw::{self, Colour, Frame, Layer, Pen, Subject};
use crate::write::check_title;
use crate::write::pdf::{Area, Figure};
use crate::{Format, Style, WriteError};

/// Pale enough to draw on, and a light grey in black and white.
const TINT: Colour = Colour::from_hex(0xe4f0dc);
/// A dark way between grey walls stands out when it is small, and in black and white.
const ANSWER_WAY: Colour = Colour::from_hex(0x123f9c);
/// Labels must be read through it.
const LESSON_WAY: Colour = Colour::from_hex(0xb5d3fa);
const ANSWER_WALLS: Colour = Colour::from_hex(0x999999);

/// A maze that has been rated, solved and drawn for a [`Book`](crate::Book).
///
/// This is the slow part of making a book, so make puzzles on as many threads as you like.
#[derive(Clone)]
pub struct Puzzle {
    pub(super) question: Figure,
    pub(super) answer: Figure,
    pub(super) code: Option<String>,
    pub(super) name: Option<String>,
    /// What goes under the question and the answer, if the maze has things.
    pub(super) rules: Option<Rules>,
    pub(super) blackboard: Option<Blackboard>,
    pub(super) stage: Stage,
    pub(super) backdrop: Option<Backdrop>,
    difficulty: f64,
}

impl Puzzle {
    /// It fails if the maze has no way through, or is past the limit for pictures.
    pub fn new(maze: &Maze) -> Result<Self, WriteError> {
        Self::teaching(maze, None, None)
    }

    /// The same, with a lesson's labels in its cells, and artwork of which it covers a part.
    pub(super) fn teaching(
        maze: &Maze,
        lesson: Option<Lesson>,
        artwork: Option<(Artwork, Area)>,
    ) -> Result<Self, WriteError> {
        check_size(maze)?;
        let difficulty = maze.rating().ok_or(BookError::NoWay)?.difficulty;
        let backdrop = artwork.map(|(artwork, covered)| Backdrop::new(maze, artwork, covered));
        Ok(Self {
            code: maze.code().ok(),
            ..Self::draw(Subject::plain(maze), difficulty, lesson, backdrop)?
        })
    }

    /// The same for a maze with things, which gets its rule under it, and directions under its
    /// answer.
    pub fn from_board(board: &Board) -> Result<Self, WriteError> {
        if board.things().is_empty() {
            return Self::new(board.maze());
        }
        check_size(board.maze())?;
        let answer = board.solve()?.ok_or(BookError::NoWay)?;
        let difficulty = match board.difficulty()? {
            Some(difficulty) => difficulty.into(),
            None => board.maze().rating().ok_or(BookError::NoWay)?.difficulty,
        };
        let subject = Subject::puzzle(board, Some(&answer));
        let drawn = Self::draw(subject, difficulty, None, None)?;
        Ok(Self { code: board.code().ok(), rules: Some(Rules::of(board, &answer)), ..drawn })
    }

    fn draw(
        subject: Subject,
        difficulty: f64,
        lesson: Option<Lesson>,
        backdrop: Option<Backdrop>,
    ) -> Result<Self, WriteError> {
        let (maze, grid) = (subject.maze, subject.maze.grid());
        let mut frame = Frame::of(maze);
        if let Some(backdrop) = &backdrop {
            let own =
                Area { left: frame.left, top: frame.top, width: frame.width, height: frame.height };
            let whole = own.union(backdrop.bounds());
            (frame.left, frame.top, frame.width, frame.height) =
                (whole.left, whole.top, whole.width, whole.height);
        }
        let mut style = Style { solution_colour: ANSWER_WAY, ..Style::default().with_solution() };
        // Any width at all asks for walls without a bold edge, which artwork has already.
        style.wall_width = backdrop.is_some().then_some(1.0);
        let (mut way, mut layers): (Vec<_>, Vec<_>) = style
            .layers(subject, &frame, frame.usual_wall)?
            .into_iter()
            .partition(|layer| layer.name == "solution");
        let blackboard = lesson.map(|it| Blackboard::new(maze, it, frame.usual_wall));
        if let Some(blackboard) = &blackboard {
            layers.splice(..0, Some(blackboard.discs()).filter(|it| !it.path.steps.is_empty()));
            for line in &mut way {
                line.colour = LESSON_WAY;
                line.pen = Some(Pen { width: 0.75 * blackboard.room, is_round: true });
            }
        }
        if backdrop.is_some() {
            // The arrows lie on the artwork.
            let ends = layers.iter().filter(|layer| matches!(layer.name, "start" | "goal"));
            let pen = Pen { width: 0.14, is_round: true };
            let halos = Vec::from_iter(
                ends.map(|it| Layer::stroked("halo", it.path.clone(), Colour::WHITE, pen)),
            );
            layers.splice(..0, halos);
        } else if grid.is_outlined() {
            layers.insert(0, Layer::filled("tint", draw::floor(maze), TINT));
        }
        let question = Figure::new(&layers, frame);

        layers.retain(|layer| !matches!(layer.name, "tint" | "halo"));
        for walls in layers.iter_mut().filter(|layer| {
            matches!(layer.name, "walls" | "bridges" | "things")
                && layer.colour == style.wall_colour
        }) {
            walls.colour = ANSWER_WALLS;
        }
        // A puzzle's way is thin, and must show over ice and things.
        let place = if subject.puzzle.is_some() { layers.len() } else { 0 };
        layers.splice(place..place, way);
        let answer = Figure::new(&layers, frame);
        let stage = Stage::new(subject, backdrop.as_ref());
        Ok(Self {
            question,
            answer,
            code: None,
            name: None,
            rules: None,
            blackboard,
            stage,
            backdrop,
            difficulty,
        })
    }

    /// Heads the maze with a name, such as a pupil's, which its answer then gives too.
    ///
    /// It fails if the name is not one line of up to 200 characters. One that no font can show
    /// is left for its owner to write, with a [warning](crate::Warning::UnprintableNames).
    pub fn with_name(self, name: impl Into<String>) -> Result<Self, WriteError> {
        let name = name.into();
        check_title(&name)?;
        Ok(Self { name: Some(name).filter(|name| !name.trim().is_empty()), ..self })
    }

    /// The maze's [rating](hedgerow_maze::Rating::difficulty).
    pub fn difficulty(&self) -> f64 {
        self.difficulty
    }
}

fn check_size(maze: &Maze) -> Result<(), WriteError> {
    let grid = maze.grid();
    Format::Pdf.check(grid.shape(), (grid.width(), grid.height()), &Style::default())
}

impl fmt::Debug for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Puzzle");
        fields
            .field("name", &self.name)
            .field("code", &self.code)
            .field("difficulty", &self.difficulty)
            .finish_non_exhaustive()
    }
}
