//! The line of a way that doubles back and crosses itself.

use std::collections::BTreeMap;

use hedgerow_maze::{Cell, Fold, Grid, Point};

use super::path::{Path, direction};

/// How far apart lanes are, and how much of a door they may take between them, in cells.
const LANE: f64 = 0.17;
const ROAD: f64 = 0.66;
/// How far the line runs straight on either side of a door.
const REACH: f64 = 0.24;
const BARB: f64 = 0.07;

/// One pass through a door.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Pass {
    from: Cell,
    to: Cell,
}

/// Each pass through a door has a lane of its own, keeps to the right and carries an arrowhead.
/// `cells` is never empty.
pub(super) fn line(grid: &Grid, cells: &[Cell]) -> Path {
    let passes: Vec<Pass> = cells.windows(2).map(|it| Pass { from: it[0], to: it[1] }).collect();
    let mut traffic = BTreeMap::<Pass, f64>::new();
    passes.iter().for_each(|&pass| *traffic.entry(pass).or_default() += 1.0);

    let (mut line, mut barbs, mut made) = (Path::default(), Path::default(), BTreeMap::new());
    line.move_to(grid.centre(cells[0]));
    for (index, &pass) in passes.iter().enumerate() {
        let back = Pass { from: pass.to, to: pass.from };
        let oncoming = traffic.get(&back).copied().unwrap_or(0.0);
        let (lanes, earlier) = (oncoming + traffic[&pass], made.entry(pass).or_insert(0.0));
        let aside = (oncoming + *earlier - (lanes - 1.0) / 2.0) * LANE.min(ROAD / lanes);
        *earlier += 1.0;

        let (door, ahead) = (
            door(grid, pass),
            direction(grid.centre(pass.from), grid.centre_from(pass.from, pass.to)),
        );
        let at = |along: f64, across: f64| {
            let right = aside + across;
            Point::new(
                door.x + ahead.x * along - ahead.y * right,
                door.y + ahead.y * along + ahead.x * right,
            )
        };
        line.line_to(at(-REACH, 0.0));
        let fold = grid.fold(pass.from, pass.to);
        if fold != Fold::default() {
            line.line_to(at(0.0, 0.0));
            line.move_to(fold.place(at(0.0, 0.0)));
        }
        line.line_to(fold.place(at(REACH, 0.0)));
        barbs.move_to(at(-BARB, -BARB));
        barbs.line_to(at(BARB / 2.0, 0.0));
        barbs.line_to(at(-BARB, BARB));
        if index + 1 == passes.len() {
            line.line_to(grid.centre(pass.to));
        }
    }
    line.steps.extend(barbs.steps);
    line
}

fn door(grid: &Grid, Pass { from, to }: Pass) -> Point {
    let side = grid.sides(from).find(|side| side.beyond == Some(to));
    side.expect("a step goes to a neighbour").stroke.at(0.5)
}
