//! Bends the player's push towards the passage that they mean, so that no corner needs exact aim.

use hedgerow_maze::{Cell, Grid, Side};

use super::{Vector, point, vector};

/// A passage is meant if it lies within about 65 degrees of the push.
const LEAST_AGREEMENT: f32 = 0.42;
/// A turning is still taken by a ball that stopped this far from the middle of its cell.
const FORGIVEN_MISS: f32 = 0.8;
/// How much of the raw push is kept, against a pull of 1 towards the passage.
const OWN_WILL: f32 = 0.45;
/// The ball heads for a point this far through an opening.
const AIM_BEYOND: f32 = 0.25;

/// The push, as strong as it was, turned towards the opening that it points at.
pub fn assisted(grid: &Grid, cell: Cell, place: Vector, push: Vector) -> Vector {
    let Some(heading) = push.try_normalize() else {
        return Vector::ZERO;
    };
    let aim = doorway(grid, cell, place, heading).or_else(|| {
        let missed = grid.passages(cell).find(|&next| {
            let (centre, there) =
                (grid.centre_from(cell, next), grid.fold(cell, next).way(point(heading)));
            vector(centre).distance(place) < FORGIVEN_MISS
                && leads_on(grid, next, cell, vector(there))
        });
        missed.map(|next| vector(grid.centre_from(cell, next)))
    });
    match aim {
        Some(aim) => {
            let pull = (aim - place).normalize_or_zero();
            (pull + heading * OWN_WILL).normalize_or_zero() * push.length()
        }
        None => push,
    }
}

/// Where to head for, to pass the open side of `cell` that best suits the heading.
fn doorway(grid: &Grid, cell: Cell, place: Vector, heading: Vector) -> Option<Vector> {
    let through = |side: &Side| vector(side.stroke.at(0.5)) + outwards(side) * AIM_BEYOND;
    let suitability = |side: &Side| (through(side) - place).normalize_or_zero().dot(heading);
    let sides = grid.sides(cell).filter(|side| suits(side, heading));
    let side = sides.max_by(|a, b| suitability(a).total_cmp(&suitability(b)))?;
    // From off to one side, the straight line would hit the doorpost: swing in first.
    let aside = (through(&side) - place).perp_dot(outwards(&side)).abs();
    Some(through(&side) - outwards(&side) * (aside - AIM_BEYOND).clamp(0.0, 0.5) * 1.5)
}

/// Whether the heading leads out of `cell`, and surely not back to `from`: the ball would dither.
fn leads_on(grid: &Grid, cell: Cell, from: Cell, heading: Vector) -> bool {
    let mut ways = grid.sides(cell).filter(|side| suits(side, heading)).peekable();
    ways.peek().is_some() && ways.all(|side| side.beyond != Some(from))
}

fn suits(side: &Side, heading: Vector) -> bool {
    side.open && outwards(side).dot(heading) > LEAST_AGREEMENT
}

/// The direction that leaves a cell squarely through one of its sides.
pub fn outwards(side: &Side) -> Vector {
    -(vector(side.stroke.at(1.0)) - vector(side.stroke.at(0.0))).normalize_or_zero().perp()
}
