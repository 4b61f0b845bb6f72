//! Which maze a book gets in each place: none that a child would find too plain.

use std::hash::{DefaultHasher, Hash, Hasher};

use hedgerow_maze::puzzle::{Mix, Order};
use hedgerow_maze::{Maze, Outline, Preferences, Shape, Way};

use super::arrangement::{Rank, arrange};
use super::blackboard::Lesson;
use super::course::{Course, EVEN_DIFFICULTY, Edge, Plot, hardest_for_the_page};
use super::description::{Book, MOST_MAZES};
use super::error::BookError;
use super::lessons::Topic;
use super::mazes::{Activity, Silhouette};
use super::pictures::Artwork;
use super::pupil::{NAME, with_name};
use super::puzzle::Puzzle;
use crate::WriteError;

/// For this many rounds, a maze is passed over if its way asks for no decision, or if swapping its
/// ends took its rating further than `DRIFT`.
const CHOOSY_ROUNDS: u64 = 8;
const DRIFT: f64 = 0.3;
/// In a picture book it is passed over too if its way is under this many times its side, since a
/// child sees at once a way that runs along the edge.
const LEAST_WINDING: f64 = 2.8;
/// Any harder, and a pencil could not keep track of a puzzle's state.
const HARDEST_PUZZLE: f64 = 7.0;
/// A lesson takes the best of this many mazes. If none suits, it tries as many again, perhaps harder
/// ones, up to this many times.
const MAZES_A_LESSON: u64 = 80;
const LESSON_RAISES: u64 = 12;
/// So that those tried for one place are not those of the next, whose seed may be one more.
const SEEDS_APART: u64 = 1_000_003;
/// A maze that is rated this far from what was asked is worth a remark.
const ASTRAY: f64 = 0.75;
/// Steps of these sizes round a circle spread evenly, however many are taken.
const GOLDEN_STEP: f64 = 0.618_034;
const SILVER_STEP: f64 = 0.414_214;
/// These take turns with the artwork of a picture book. Triangles are too hard on a young eye.
const SHAPES_FOR_PICTURES: [Shape; 4] = [Shape::Square, Shape::Circle, Shape::Square, Shape::Hex];

pub(super) struct Syllabus {
    pub book: Book,
    /// Which of all the mazes that such a book could have are in this one, in rising order.
    pub places: Vec<usize>,
    /// They take turns.
    strands: Vec<Strand>,
}

/// An activity, and the kinds of maze that take turns at it.
#[derive(Debug)]
enum Strand {
    /// Each course has its look, unless that is only the shape of its cells.
    Mazes(Vec<(Course, Option<usize>)>, Option<Topic>),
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
    /// How much harder it is than was asked, if that is worth a remark.
    pub astray: Option<f64>,
    look: usize,
}

impl Syllabus {
    pub fn new(book: Book) -> Result<Self, WriteError> {
        book.check(book.count())?;
        let (edges, places) = (edges(&book)?, places(&book));
        let own_edges = if book.mazes.is_mixed() { &[][..] } else { &edges };
        let strand = |activity: &Activity| {
            let topic = match activity {
                Activity::Puzzle(mix) => return orders(&book, *mix).map(Strand::Puzzles),
                Activity::Lesson(topic) if topic.is_personal() && book.pupils.is_empty() => {
                    return Err(BookError::NoClass.into());
                }
                Activity::Lesson(topic) => topic.check(&book.words).map(|()| Some(topic))?,
                Activity::Plain => None,
            };
            Ok(Strand::Mazes(courses(&book, own_edges, topic.is_some())?, topic.cloned()))
        };
        let mut strands: Vec<_> =
            book.mazes.activities.iter().map(strand).collect::<Result<_, _>>()?;
        if own_edges.len() < edges.len() {
            // Not beside the plain mazes, if there is anything to go between them.
            let plain = book.mazes.activities.iter().position(|it| *it == Activity::Plain);
            let place = plain
                .map_or(strands.len(), |plain| (plain + strands.len() / 2) % strands.len() + 1);
            strands.insert(place, Strand::Mazes(courses(&book, &edges, false)?, None));
        }
        if book.mazes.has_bridges() && book.mazes.is_mixed() {
            let course = Course::new(&book, (Shape::Square, Edge::Plain), false, true)?;
            strands.insert(strands.len().div_ceil(2), Strand::Mazes(vec![(course, None)], None));
        }
        Ok(Self { book, places, strands })
    }

    /// All that decides the mazes before any is shuffled, spelt out, since wishes cannot be compared.
    pub fn essence(&self) -> String {
        let Book { mazes, pupils, words, .. } = &self.book;
        let spells_names = self.topics().any(Topic::is_personal);
        let pupils = pupils.iter().map(|it| (spells_names.then_some(&it.name), it.difficulty));
        let alphabet = self.topics().any(|it| *it == Topic::Alphabet).then(|| words.alphabet());
        let choices =
            (&self.places, mazes.difficulty, mazes.swap_ends, alphabet, self.hardest_puzzle());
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
        let Attempt { place, round } = attempt;
        let index = round * MOST_MAZES as u64 + place as u64;
        let level = self.book.pupils.get(place).and_then(|pupil| pupil.difficulty);
        let (strand, turn) = (place % self.strands.len(), place / self.strands.len());
        let ((course, look), topic, share) = match &self.strands[strand] {
            Strand::Mazes(courses, topic) => {
                // An outline that spells a name goes to that pupil.
                let turn =
                    if self.book.mazes.outlines.iter().any(is_personal) { place } else { turn };
                (&courses[turn % courses.len()], topic, self.share(place, courses.len()))
            }
            Strand::Puzzles(orders) => {
                let (order, share) =
                    (orders[turn % orders.len()].clone(), self.share(place, orders.len()));
                let order = order.with_difficulty(self.puzzle_difficulty(level, share));
                let board = order.with_seed(self.book.mazes.seed.wrapping_add(index)).make()?;
                let (fingerprint, puzzle) = (hash(board.code()?), Puzzle::from_board(&board)?);
                return Ok(Some(Made { attempt, fingerprint, puzzle, astray: None, look: 0 }));
            }
        };
        let asked = level.or(course.difficulty(share));
        let plot = |raise: f64| match asked {
            Some(difficulty) => course.rated(index, (difficulty + raise).min(10.0)),
            None => course.scaled(index, share),
        };
        let (maze, plot, lesson) = if let Some(topic) = topic {
            let (maze, plot, lesson) = self.teach(topic, place, plot)?;
            (maze, plot, Some(lesson))
        } else {
            let plot = plot(0.0)?;
            let (maze, drift) = self.turned(plot.recipe.build()?)?;
            let is_choosy = round % Attempt::ROUNDS_A_SHUFFLE < CHOOSY_ROUNDS;
            if is_choosy && (drift > DRIFT || self.is_too_plain(&maze)) {
                return Ok(None);
            }
            (maze, plot, None)
        };
        let (grid, puzzle) = (maze.grid(), Puzzle::teaching(&maze, lesson, plot.artwork)?);
        Ok(Some(Made {
            attempt,
            fingerprint: hash((grid.shape(), grid.width(), grid.height(), grid.to_bits())),
            astray: asked.map(|asked| puzzle.difficulty() - asked).filter(|it| it.abs() > ASTRAY),
            look: look.or(Shape::ALL.iter().position(|&it| it == grid.shape())).unwrap_or(0)
                * self.strands.len()
                + strand,
            puzzle,
        }))
    }

    fn is_too_plain(&self, maze: &Maze) -> bool {
        let is_short = |way: Way| {
            (way.moves() as f64) < LEAST_WINDING * (maze.grid().cell_count() as f64).sqrt()
        };
        maze.survey().decisions == 0
            || self.book.theme.is_some() && maze.solve().is_some_and(is_short)
    }

    /// How many strands take turns strictly. Any others are arranged as one.
    fn lanes(&self) -> usize {
        if self.book.mazes.is_mixed() { self.strands.len() } else { 1 }
    }

    /// How far through the range of difficulty a place is, where so many `kinds` take turns in its
    /// strand. But for a class it does not depend on the count, so a longer book keeps a shorter one's mazes.
    fn share(&self, place: usize, kinds: usize) -> f64 {
        let kinds = kinds * self.strands.len() / self.lanes();
        match place / self.lanes() {
            _ if !self.book.pupils.is_empty() => {
                place as f64 / (self.book.count() - 1).max(1) as f64
            }
            turn @ (0 | 1) => turn as f64,
            turn => {
                ((turn % kinds) as f64 * GOLDEN_STEP + (turn / kinds) as f64 * SILVER_STEP).fract()
            }
        }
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
        plot: impl Fn(f64) -> Result<Plot, WriteError>,
    ) -> Result<(Maze, Plot, Lesson), WriteError> {
        let Book { words, pupils, .. } = &self.book;
        let forks = |maze: &Maze| {
            let is_fork = |&&cell: &&_| maze.grid().passages(cell).count() > 2;
            maze.solve().map_or(0, |way| way.cells().iter().filter(is_fork).count())
        };
        // A longer way has room for more letters, but is only likelier to crowd its sums.
        let step = if matches!(topic, Topic::Sums(_)) { 0.0 } else { 0.5 };
        for raise in 0..LESSON_RAISES {
            let plot = plot(raise as f64 * step)?;
            let model = &plot.recipe;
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
            if let Some((maze, lesson)) = best {
                return Ok((maze, plot, lesson));
            }
        }
        Err(BookError::NoRoomForLesson.into())
    }

    fn hardest_puzzle(&self) -> f64 {
        match self.book.theme {
            Some(_) => hardest_for_the_page(&self.book, Shape::Square) - 1.0,
            None => HARDEST_PUZZLE,
        }
    }

    fn puzzle_difficulty(&self, level: Option<f64>, share: f64) -> u8 {
        let even = (EVEN_DIFFICULTY, EVEN_DIFFICULTY);
        let usual = if self.book.pupils.is_empty() { (1.0, self.hardest_puzzle()) } else { even };
        let (low, high) = self.book.mazes.difficulty.unwrap_or(usual);
        level.unwrap_or(low + (high - low) * share).round() as u8
    }

    /// From the easiest, unless each maze was made for its pupil.
    pub fn arrange(&self, made: &mut Vec<Made>) {
        let Book { mazes, pupils, .. } = &self.book;
        made.sort_by_key(|it| it.attempt.place);
        let is_range = mazes.difficulty.is_some_and(|(low, high)| low < high);
        let is_in_order = !mazes.outlines.is_empty()
            || self.topics().any(Topic::is_personal)
            || pupils.iter().any(|it| it.difficulty.is_some());
        if pupils.is_empty() || is_range && !is_in_order {
            // Mazes that differ only in their cells keep to the order of their printed ratings.
            let may_jump =
                self.book.theme.is_some() || self.strands.len() > 1 || !mazes.outlines.is_empty();
            *made = arrange(std::mem::take(made), |it| Rank {
                lane: it.attempt.place % self.lanes(),
                look: it.look,
                difficulty: (10.0 * it.puzzle.difficulty()).round(),
                may_jump,
            });
        }
    }
}

/// Those that were exchanged, and then the first of the rest.
fn places(book: &Book) -> Vec<usize> {
    let (count, mut places) = (book.count(), std::collections::BTreeSet::new());
    let chosen = book.mazes.exchanges.iter().copied().filter(|_| book.pupils.is_empty());
    for place in chosen.chain(0..count) {
        if places.len() < count {
            places.insert(place);
        }
    }
    places.into_iter().collect()
}

/// The kinds of maze that take turns at an activity, until each shape has met each edge, and the
/// look of each.
fn courses(
    book: &Book,
    edges: &[Edge],
    teaches: bool,
) -> Result<Vec<(Course, Option<usize>)>, WriteError> {
    let Book { mazes, theme, .. } = book;
    let mut preferences = mazes.preferences;
    let may_cross = mazes.has_bridges() && !mazes.is_mixed();
    preferences.bridges.take_if(|_| !may_cross);
    let is_free = mazes.shapes.is_empty()
        && mazes.outlines.is_empty()
        && preferences == Preferences::default();
    let look_of_edge = |edge: usize| Some(Shape::ALL.len() + edge);
    let mut kinds = Vec::new();
    if theme.is_some() && is_free && !teaches {
        let mut shapes = SHAPES_FOR_PICTURES.into_iter().cycle().map(|it| (it, Edge::Plain, None));
        for (turn, artwork) in Artwork::of_picture_books().enumerate() {
            kinds.extend(shapes.next());
            kinds.push((Shape::Square, Edge::Artwork(artwork), look_of_edge(turn)));
            kinds.extend(shapes.next());
        }
    } else if edges.is_empty() {
        kinds.extend(mazes.shapes_for(!teaches).into_iter().map(|it| (it, Edge::Plain, None)));
    } else {
        let shapes = mazes.shapes_for(false);
        for turn in 0..shapes.len() * edges.len() {
            let (round, edge) = (turn / edges.len(), turn % edges.len());
            kinds.push((
                shapes[(round + edge) % shapes.len()],
                edges[edge].clone(),
                look_of_edge(edge),
            ));
        }
    }
    if may_cross && teaches {
        return Err(BookError::LessonWithBridges.into());
    }
    // With no squares at all, each is asked for its bridges, and refuses.
    let has_squares = kinds.iter().any(|kind| kind.0 == Shape::Square);
    let course = |(shape, edge, look)| {
        let may_cross = may_cross && (shape == Shape::Square || !has_squares);
        Ok((Course::new(book, (shape, edge), teaches, may_cross)?, look))
    };
    kinds.into_iter().map(course).collect()
}

fn is_personal(silhouette: &Silhouette) -> bool {
    matches!(silhouette, Silhouette::Word(word) if word.contains(NAME))
}

/// The edges that take turns. If any spells a name, there is one for each pupil. A name that no
/// font can spell gets a plain one, and so does not hold up the class.
fn edges(book: &Book) -> Result<Vec<Edge>, WriteError> {
    let all = &book.mazes.outlines;
    let edge = |turn: usize| match &all[turn % all.len()] {
        Silhouette::None => Ok(Edge::Plain),
        Silhouette::Artwork(artwork) => Ok(Edge::Artwork(artwork.clone())),
        Silhouette::Picture(outline) => {
            let name = Outline::NAMES
                .iter()
                .find(|name| Outline::named(name).is_ok_and(|it| it == *outline));
            Ok(name
                .and_then(|name| Artwork::named(name))
                .map_or(Edge::Outline(outline.clone()), Edge::Artwork))
        }
        Silhouette::Word(word) => {
            match book.fonts.outline(&with_name(word, book.pupils.get(turn))) {
                Err(WriteError::MissingGlyph(_)) if word.contains(NAME) => Ok(Edge::Plain),
                spelt => spelt.map(Edge::Outline),
            }
        }
    };
    match all.iter().any(is_personal) {
        true if book.pupils.is_empty() => Err(BookError::NoClass.into()),
        true => (0..book.pupils.len()).map(edge).collect(),
        false => (0..all.len()).map(edge).collect(),
    }
}

/// Among other activities, a puzzle takes only the shapes that suit it, or else squares.
fn orders(book: &Book, mix: Mix) -> Result<Vec<Order>, WriteError> {
    let order = |shape| {
        if !mix.suits(shape) {
            return Err(BookError::UnsuitedShape { mix, shape }.into());
        }
        let mut order = Order::new(mix).with_shape(shape).with_seed(book.mazes.seed);
        order.size = book.mazes.preferences.size.map(|size| size.on(shape, None)).transpose()?;
        Ok(order)
    };
    let mut shapes = book.mazes.shapes_for(false);
    if book.mazes.activities.len() > 1 || !book.mazes.outlines.is_empty() {
        shapes.retain(|&shape| mix.suits(shape));
        shapes.extend(shapes.is_empty().then_some(Shape::Square));
    }
    shapes.into_iter().map(order).collect()
}

fn rating(maze: &Maze) -> f64 {
    maze.rating().map_or(0.0, |rating| rating.difficulty)
}

fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
