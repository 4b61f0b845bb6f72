//! What is asked of a book's mazes.

use hedgerow_formats::Book;
use hedgerow_maze::{Algorithm, Shape, Wish, puzzle};

#[derive(Clone, Debug, Default)]
pub struct Order {
    /// The kinds of maze, which take turns. Their own difficulties are ignored.
    pub wishes: Vec<Wish>,
    /// Kinds of puzzle, which if there are any take the place of the mazes.
    pub puzzles: Vec<puzzle::Order>,
    pub count: usize,
    /// The ratings of the first maze and the last. Without them, whatever suits the page.
    pub difficulty: Option<(f64, f64)>,
    /// Who heads each maze, if anyone does. The mazes are then no harder towards the end, unless
    /// `difficulty` is a range.
    pub pupils: Vec<Pupil>,
    /// Whether each maze is walked from its goal to its start.
    pub swaps_ends: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Pupil {
    pub name: String,
    pub difficulty: Option<f64>,
}

/// The shapes that take turns when none is chosen.
pub fn usual_shapes(algorithm: Algorithm) -> Vec<Shape> {
    let shapes = [Shape::Square, Shape::Circle, Shape::Hex, Shape::Triangle];
    shapes.into_iter().filter(|&shape| algorithm.suits(shape, false)).collect()
}

/// A size in the proportions of the page, for a wish whose size is free to change.
pub fn proportions(book: &Book, shape: Shape) -> (u32, u32) {
    let (width, height) = book.room(1.0);
    match shape {
        Shape::Hex => (width as u32, (height * 1.15) as u32),
        Shape::Triangle => ((width * 1.73) as u32, height as u32),
        _ => (width as u32, height as u32),
    }
}
