//! The pages of answers.

use std::ops::Range;

use super::layout::{Layout, SMALLEST_FIGURE, frames};
use super::notes::Notes;
use super::walls::{Placement, Walls};
use crate::WriteError;
use crate::book::description::Book;
use crate::book::error::BookError;
use crate::book::kdp::SMALLEST_TYPE;
use crate::book::puzzle::Puzzle;
use crate::draw::{Colour, Layer};
use crate::write::pdf::{Area, Page};

/// In millimetres: the narrowest cell in which a way shows between walls that a press can print,
/// and the narrowest in which a puzzle's things can be told apart.
const LEAST_CELL: f64 = 1.1;
const LEAST_CELL_WITH_THINGS: f64 = 4.0;

/// The answers on each page. A bound book has fewer on a page where they would be too fine.
pub(super) fn pages(
    book: &Book,
    page: &Page,
    puzzles: &[Puzzle],
    of_mazes: &Layout,
) -> Result<Vec<(Range<usize>, Layout)>, WriteError> {
    let (usual, frames) = (book.answers_a_page(), frames(puzzles));
    let fewer = [4, 2, 1]
        .into_iter()
        .filter(|&it| it < usual && book.bound && book.answers_per_page.is_none());
    let layouts = Vec::from_iter(
        [usual].into_iter().chain(fewer).map(|it| of_mazes.for_answers(book, it, &frames)),
    );
    let (mut pages, mut first) = (Vec::new(), 0);
    while first < puzzles.len() {
        let on_page = |layout: &Layout| first..puzzles.len().min(first + layout.count);
        let are_clear = |layout: &Layout| {
            puzzles[on_page(layout)].iter().try_fold(true, |all, it| {
                Ok::<_, WriteError>(all && is_clear(book, page, it, layout)?)
            })
        };
        let mut chosen = 0;
        while chosen + 1 < layouts.len() && !are_clear(&layouts[chosen])? {
            chosen += 1;
        }
        pages.push((on_page(&layouts[chosen]), layouts[chosen]));
        first += layouts[chosen].count;
    }
    Ok(pages)
}

fn is_clear(
    book: &Book,
    page: &Page,
    puzzle: &Puzzle,
    layout: &Layout,
) -> Result<bool, WriteError> {
    let room = layout.room();
    let cell =
        room.trimmed(0.0, directions(book, page, puzzle, room)?.height()).fit(&puzzle.answer.frame);
    let labels = puzzle.blackboard.as_ref().map(|it| it.smallest_type(page, cell)).transpose()?;
    let least = if puzzle.rules.is_some() { LEAST_CELL_WITH_THINGS } else { LEAST_CELL };
    Ok(cell >= least && labels.is_none_or(|it| it >= SMALLEST_TYPE))
}

fn directions(book: &Book, page: &Page, puzzle: &Puzzle, room: Area) -> Result<Notes, WriteError> {
    Notes::of(page, puzzle.rules.as_ref().map(|rules| rules.directions(&book.words)), room.width)
}

/// `full_size` is the width of the same maze's cells on its own page.
pub(super) fn set(
    page: &mut Page,
    book: &Book,
    puzzle: &Puzzle,
    room: Area,
    full_size: f64,
) -> Result<(), WriteError> {
    let (notes, frame) = (directions(book, page, puzzle, room)?, puzzle.answer.frame);
    let room = room.trimmed(0.0, notes.height());
    if room.height < SMALLEST_FIGURE {
        return Err(BookError::NoRoomForRule.into());
    }
    let at = Placement::in_the_middle(room, &frame);
    if let Some(backdrop) = &puzzle.backdrop {
        page.sketch(backdrop.artwork.faded(), at.of(backdrop.origin), at.scale * backdrop.scale);
        page.paint(Layer::filled(
            "floor",
            backdrop.floor.placed(at.origin, at.scale),
            Colour::WHITE,
        ));
    }
    let walls =
        Walls { width: book.wall_width.map(|it| it * at.scale / full_size), are_hedges: false };
    page.place_at(walls.built(puzzle.answer.clone(), at.scale, false)?, at.origin, at.scale);
    puzzle.blackboard.iter().try_for_each(|it| it.set(page, at.origin, at.scale))?;
    notes.set(page, room, room.middle().y + at.scale * frame.height / 2.0)
}
