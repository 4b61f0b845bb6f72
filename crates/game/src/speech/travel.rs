//! Moves in words: `east 4, south 2`.

use hedgerow_maze::puzzle::Move;
use hedgerow_maze::{Cell, Grid};
use hedgerow_words::Words;

use super::compass::{Compass, point_to};

#[derive(Clone, Copy, PartialEq)]
enum Deed {
    Go(Compass),
    Cut(Compass),
    Plant,
    Wait,
}

/// Moves of one sort in a row.
struct Leg {
    deed: Deed,
    cells: usize,
}

/// `stops` are where each of the `moves` ended, after where the first began. Of more than
/// `most_legs`, the middle is only counted: the last says which way is back.
pub(crate) fn legs(
    grid: &Grid,
    stops: &[Cell],
    moves: &[Move],
    most_legs: usize,
    words: Words,
) -> String {
    let mut legs: Vec<Leg> = Vec::new();
    for (&[from, to], &made) in stops.array_windows().zip(moves) {
        let deed = match made {
            _ if from != to => Deed::Go(point_to(grid, from, to)),
            Move::To(bush) => Deed::Cut(point_to(grid, from, bush)),
            Move::Plant => Deed::Plant,
            _ => Deed::Wait,
        };
        let is_slide = from != to && !grid.has_passage(from, to);
        let cells = if is_slide { grid.centre(from).distance(grid.centre(to)) as usize } else { 1 };
        match legs.last_mut().filter(|leg| leg.deed == deed) {
            Some(leg) => leg.cells += cells,
            None => legs.push(Leg { deed, cells }),
        }
    }
    let worded = |leg: &Leg| match leg.deed {
        Deed::Go(point) => words.ear_leg(point.name(words), leg.cells),
        Deed::Cut(point) => words.ear_cut(point.name(words)),
        Deed::Plant => words.ear_plant().to_owned(),
        Deed::Wait => words.ear_waits(leg.cells),
    };
    let mut parts: Vec<String> = legs.iter().map(worded).collect();
    if legs.len() > most_legs {
        let middle = most_legs / 2..legs.len() - 1;
        let cells: usize = legs[middle.clone()].iter().map(|leg| leg.cells).sum();
        parts.splice(middle, [words.ear_winding(cells)]);
    }
    parts.join(", ")
}
