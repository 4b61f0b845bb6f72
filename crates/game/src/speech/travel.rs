//! Moves in words: `east 4, south 2`.

use hedgerow_maze::puzzle::Move;
use hedgerow_maze::{Cell, Grid};
use hedgerow_words::Words;

use super::compass::{Compass, point_to};
use crate::rules::outlook::Outlook;
use crate::view::{arrival, heading};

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
    /// What is said of each bridge on the way.
    bridges: Vec<&'static str>,
}

/// What it is to enter a cell, if that is part of a bridge.
pub(super) fn crossing(grid: &Grid, cell: Cell, words: Words) -> Option<&'static str> {
    let is_over = grid.bridge_at(cell)?.deck == cell;
    Some(if is_over { words.ear_over_bridge() } else { words.ear_under_bridge() })
}

/// The cells that a move enters, which are several in a slide.
fn entered(grid: &Grid, from: Cell, first: Cell, last: Cell) -> impl Iterator<Item = Cell> {
    let straight_on = move |&(behind, cell): &(Cell, Cell)| {
        let is_ahead = |&next: &Cell| heading(grid, cell, next) == arrival(grid, behind, cell);
        Some((cell, grid.passages(cell).find(is_ahead).filter(|_| cell != last && cell != from)?))
    };
    std::iter::successors(Some((from, first)), straight_on).map(|(_, cell)| cell)
}

/// Whether a slide that way could come back to its own cell, as it can round a cube.
fn goes_all_round(grid: &Grid, from: Cell, first: Cell) -> bool {
    entered(grid, from, first, from).last() == Some(from)
}

/// `outlook` is the player's before the first move. `stops` are where each of the `moves` ended,
/// after where the first began. Of more than `most_legs`, the middle is only counted: the last says
/// which way is back.
pub(crate) fn legs(
    grid: &Grid,
    mut outlook: Outlook,
    stops: &[Cell],
    moves: &[Move],
    most_legs: usize,
    words: Words,
) -> String {
    let mut legs: Vec<Leg> = Vec::new();
    for (&[from, to], &made) in stops.array_windows().zip(moves) {
        let deed = match made {
            Move::To(next) if from != to || goes_all_round(grid, from, next) => {
                Deed::Go(point_to(grid, from, next, outlook))
            }
            Move::To(bush) => Deed::Cut(point_to(grid, from, bush, outlook)),
            Move::Plant => Deed::Plant,
            _ => Deed::Wait,
        };
        if legs.last().is_none_or(|leg| leg.deed != deed) {
            legs.push(Leg { deed, cells: 0, bridges: Vec::new() });
        }
        let Some(leg) = legs.last_mut() else { continue };
        match (deed, made) {
            (Deed::Go(_), Move::To(first)) => {
                for cell in entered(grid, from, first, to) {
                    outlook = outlook.following(grid, cell);
                    leg.cells += 1;
                    leg.bridges.extend(crossing(grid, cell, words));
                }
            }
            _ => leg.cells += 1,
        }
    }
    let worded = |leg: &Leg| match leg.deed {
        Deed::Go(point) => {
            let stretch = words.ear_leg(point.name(words), leg.cells);
            [&[stretch.as_str()], &leg.bridges[..]].concat().join(", ")
        }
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
