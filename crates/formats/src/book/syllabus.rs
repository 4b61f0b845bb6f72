//! Which maze a book gets in each place: none that a child would find too plain.

use std::hash::{DefaultHasher, Hash, Hasher};

use hedgerow_maze::puzzle::{Genre, Order};
use hedgerow_maze::{Maze, Outline, Recipe};

use super::blackboard::Lesson;
use super::course::{Course, EVEN_DIFFICULTY};
use super::description::Book;
use super::error::BookError;
use super::lessons::Topic;
use super::mazes::{Activity, Silhouette};
use super::pupil::{NAME, with_name};
use super::puzzle::Puzzle;
use crate::WriteError;

/// For this many rounds, a maze is passed over if its way asks for no decision, or if swapping its
/// ends took its rating further than `DRIFT`.
const CHOOSY_ROUNDS: u64 = 8;
const DRIFT: f64 = 0.3;
/// Any harder, and a pencil could not keep track of a puzzle's state.
const PUZZLE_DIFFICULTIES: (f64, f64) = (1.0, 7.0);
/// A lesson takes the best of this many mazes. If none suits, it tries as many again, perhaps harder
/// ones, up to this many times.
const MAZES_A_LESSON: u64 = 80;
const LESSON_RAISES: u64 = 12;
/// So that those tried for one place are not those of the next, whose seed may be one more.
const SEEDS_APART: u64 = 1_000_003;
/// A maze that is rated this much above what was asked is worth a remark.
const HARDER: f64 = 0.75;

pub(super) struct Syllabus {
    pub book: Book,
    /// One for each activity.
    strands: Vec<Strand>,
}

/// An activity, and the kinds of maze that take turns at it.
#[derive(Debug)]
enum Strand {
    Mazes(Vec<Course>, Option<Topic>),
    Puzzles(Vec<Order>),
}

#[derive(Clone, Copy)]
pub(super) struct Attempt {
    pub place: usize,
    pub round: u64,
}

impl Attempt {
    pub const ROUNDS_A_SHUFFLE: u64 = 128;
}

pub(super) struct Made {
    pub attempt: Attempt,
    /// The same for two mazes with the same walls, whatever their recipes.
    pub fingerprint: u64,
    pub puzzle: Puzzle,
    pub is_harder_than_asked: bool,
}

impl Syllabus {
    pub fn new(book: Book) -> Result<Self, WriteError> {
        book.check(book.count())?;
        let outlines = outlines(&book)?;
        let strand = |activity: &Activity| {
            let topic = match activity {
                Activity::Puzzle(genre) => return orders(&book, *genre).map(Strand::Puzzles),
                Activity::Lesson(topic) if topic.is_personal() && book.pupils.is_empty() => {
                    return Err(BookError::NoClass.into());
                }
                Activity::Lesson(topic) => topic.check(&book.words).map(|()| Some(topic))?,
                Activity::Plain => None,
            };
            let shapes = book.mazes.shapes_for(activity);
            let course = |turn: usize| {
                let (round, outline) = (turn / outlines.len(), turn % outlines.len());
                let shape = shapes[(round + outline) % shapes.len()];
                Course::new(&book, shape, outlines[outline].clone(), topic.is_some())
            };
            let turns = 0..book.count().min(shapes.len() * outlines.len());
            Ok(Strand::Mazes(turns.map(course).collect::<Result<_, _>>()?, topic.cloned()))
        };
        let strands = book.mazes.activities.iter().map(strand).collect::<Result<_, _>>()?;
        Ok(Self { book, strands })
    }

    /// All that decides the mazes before any is shuffled, spelt out, since wishes cannot be compared.
    pub fn essence(&self) -> String {
        let Book { mazes, pupils, words, .. } = &self.book;
        let spells_names = self.topics().any(Topic::is_personal);
        let pupils = pupils.iter().map(|it| (spells_names.then_some(&it.name), it.difficulty));
        let alphabet = self.topics().any(|it| *it == Topic::Alphabet).then(|| words.alphabet());
        let choices = (self.book.count(), mazes.difficulty, mazes.swap_ends, alphabet);
        format!("{:?} {:?} {choices:?}", self.strands, Vec::from_iter(pupils))
    }

    fn topics(&self) -> impl Iterator<Item = &Topic> {
        self.book.mazes.activities.iter().filter_map(|activity| match activity {
            Activity::Lesson(topic) => Some(topic),
            _ => None,
        })
    }

    /// None if it should be tried again.
    pub fn make(&self, attempt: Attempt) -> Result<Option<Made>, WriteError> {
        let (Attempt { place, round }, count) = (attempt, self.book.count());
        let index = round * count as u64 + place as u64;
        let share = place as f64 / (count - 1).max(1) as f64;
        let level = self.book.pupils.get(place).and_then(|pupil| pupil.difficulty);
        let (course, topic) = match &self.strands[place % self.strands.len()] {
            Strand::Mazes(courses, topic) => (&courses[place % courses.len()], topic),
            Strand::Puzzles(orders) => {
                let order = orders[place % orders.len()].clone();
                let order = order.with_difficulty(self.puzzle_difficulty(level, share));
                let board = order.with_seed(self.book.mazes.seed.wrapping_add(index)).make()?;
                let (fingerprint, puzzle) = (hash(board.code()?), Puzzle::from_board(&board)?);
                return Ok(Some(Made {
                    attempt,
                    fingerprint,
                    puzzle,
                    is_harder_than_asked: false,
                }));
            }
        };
        let asked = level.or(course.difficulty(share));
        let recipe = |raise: f64| match asked {
            Some(difficulty) => course.rated(index, (difficulty + raise).min(10.0)),
            None => Ok(course.scaled(index, share)),
        };
        let (maze, lesson) = if let Some(topic) = topic {
            let (maze, lesson) = self.teach(topic, place, recipe)?;
            (maze, Some(lesson))
        } else {
            let (maze, drift) = self.turned(recipe(0.0)?.build()?)?;
            let is_choosy = round % Attempt::ROUNDS_A_SHUFFLE < CHOOSY_ROUNDS;
            if is_choosy && (drift > DRIFT || maze.survey().decisions == 0) {
                return Ok(None);
            }
            (maze, None)
        };
        let (grid, puzzle) = (maze.grid(), Puzzle::teaching(&maze, lesson)?);
        Ok(Some(Made {
            attempt,
            fingerprint: hash((grid.shape(), grid.width(), grid.height(), grid.to_bits())),
            is_harder_than_asked: asked.is_some_and(|asked| puzzle.difficulty() > asked + HARDER),
            puzzle,
        }))
    }

    /// With its ends swapped, if they are to be, and how far that moved its rating.
    fn turned(&self, maze: Maze) -> Result<(Maze, f64), WriteError> {
        if !self.book.mazes.swap_ends {
            return Ok((maze, 0.0));
        }
        let (before, start, goal) = (rating(&maze), maze.start(), maze.goals()[0]);
        let maze = maze.with_ends(goal, [start])?;
        let drift = (rating(&maze) - before).abs();
        Ok((maze, drift))
    }

    /// Of the mazes that suit the lesson, the one whose way has the most forks.
    fn teach(
        &self,
        topic: &Topic,
        place: usize,
        recipe: impl Fn(f64) -> Result<Recipe, WriteError>,
    ) -> Result<(Maze, Lesson), WriteError> {
        let Book { words, pupils, .. } = &self.book;
        let forks = |maze: &Maze| {
            let is_fork = |&&cell: &&_| maze.grid().passages(cell).count() > 2;
            maze.solve().map_or(0, |way| way.cells().iter().filter(is_fork).count())
        };
        // A longer way has room for more letters, but is only likelier to crowd its sums.
        let step = if matches!(topic, Topic::Sums(_)) { 0.0 } else { 0.5 };
        for raise in 0..LESSON_RAISES {
            let model = recipe(raise as f64 * step)?;
            let (wanted, mut best) = (rating(&model.build()?), None);
            for turn in raise * MAZES_A_LESSON..(raise + 1) * MAZES_A_LESSON {
                let seed = model.seed.wrapping_add(turn * SEEDS_APART);
                let (maze, _) = self.turned(model.clone().with_seed(seed).build()?)?;
                let is_better = best.as_ref().is_none_or(|(best, _)| forks(&maze) > forks(best));
                if is_better
                    && let Some(lesson) = topic.lesson(&maze, words, pupils.get(place), seed)
                    && (rating(&maze) - wanted).abs() <= DRIFT
                {
                    best = Some((maze, lesson));
                }
            }
            if let Some(best) = best {
                return Ok(best);
            }
        }
        Err(BookError::NoRoomForLesson.into())
    }

    fn puzzle_difficulty(&self, level: Option<f64>, share: f64) -> u8 {
        let even = (EVEN_DIFFICULTY, EVEN_DIFFICULTY);
        let usual = if self.book.pupils.is_empty() { PUZZLE_DIFFICULTIES } else { even };
        let (low, high) = self.book.mazes.difficulty.unwrap_or(usual);
        level.unwrap_or(low + (high - low) * share).round() as u8
    }

    /// From the easiest, unless each maze was made for its pupil.
    pub fn arrange(&self, made: &mut [Made]) {
        let Book { mazes, pupils, .. } = &self.book;
        made.sort_by_key(|it| it.attempt.place);
        let is_range = mazes.difficulty.is_some_and(|(low, high)| low < high);
        let is_personal = !mazes.outlines.is_empty()
            || self.topics().any(Topic::is_personal)
            || pupils.iter().any(|it| it.difficulty.is_some());
        if pupils.is_empty() || is_range && !is_personal {
            made.sort_by(|a, b| a.puzzle.difficulty().total_cmp(&b.puzzle.difficulty()));
        }
    }
}

/// The outlines that take turns, of which there is always one. If any spells a name, there is one
/// for each pupil. A name that no font can spell gets none, and so does not hold up the class.
fn outlines(book: &Book) -> Result<Vec<Option<Outline>>, WriteError> {
    let all = &book.mazes.outlines;
    let is_personal = |it: &Silhouette| matches!(it, Silhouette::Word(word) if word.contains(NAME));
    let outline = |turn: usize| match &all[turn % all.len()] {
        Silhouette::Picture(outline) => Ok(Some(outline.clone())),
        Silhouette::Word(word) => {
            match book.fonts.outline(&with_name(word, book.pupils.get(turn))) {
                Err(WriteError::MissingGlyph(_)) if word.contains(NAME) => Ok(None),
                spelt => spelt.map(Some),
            }
        }
    };
    match all.iter().any(is_personal) {
        true if book.pupils.is_empty() => Err(BookError::NoClass.into()),
        true => (0..book.pupils.len()).map(outline).collect(),
        false if all.is_empty() => Ok(vec![None]),
        false => (0..all.len()).map(outline).collect(),
    }
}

fn orders(book: &Book, genre: Genre) -> Result<Vec<Order>, WriteError> {
    let order = |shape| {
        if !genre.suits(shape) {
            return Err(BookError::UnsuitedShape { genre, shape }.into());
        }
        let mut order = Order::new(genre).with_shape(shape).with_seed(book.mazes.seed);
        order.size = book.mazes.preferences.size.map(|size| size.on(shape, None)).transpose()?;
        Ok(order)
    };
    book.mazes.shapes_for(&Activity::Puzzle(genre)).into_iter().map(order).collect()
}

fn rating(maze: &Maze) -> f64 {
    maze.rating().map_or(0.0, |rating| rating.difficulty)
}

fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
