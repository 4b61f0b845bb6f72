//! Moves in words: `east 4, south 2`.

use hedgerow_maze::{Cell, Grid};
use hedgerow_words::Words;

use super::compass::{Compass, point_to};

/// Moves in one direction, or waits.
struct Leg {
    point: Option<Compass>,
    cells: usize,
}

/// `stops` are where each move ended, after where the first began. Of more than `most_legs`, the
/// middle is only counted: the last says which way is back.
pub(crate) fn legs(grid: &Grid, stops: &[Cell], most_legs: usize, words: Words) -> String {
    let mut legs: Vec<Leg> = Vec::new();
    for &[from, to] in stops.array_windows() {
        let point = (from != to).then(|| point_to(grid, from, to));
        let is_slide = from != to && !grid.has_passage(from, to);
        let cells = if is_slide { grid.centre(from).distance(grid.centre(to)) as usize } else { 1 };
        match legs.last_mut().filter(|leg| leg.point == point) {
            Some(leg) => leg.cells += cells,
            None => legs.push(Leg { point, cells }),
        }
    }
    let worded = |leg: &Leg| match (leg.point, leg.cells) {
        (Some(point), cells) => words.ear_leg(point.name(words), cells),
        (None, turns) => words.ear_waits(turns),
    };
    let mut parts: Vec<String> = legs.iter().map(worded).collect();
    if legs.len() > most_legs {
        let middle = most_legs / 2..legs.len() - 1;
        let cells: usize = legs[middle.clone()].iter().map(|leg| leg.cells).sum();
        parts.splice(middle, [words.ear_winding(cells)]);
    }
    parts.join(", ")
}
