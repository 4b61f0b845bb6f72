//! Joins the sides of single cells into long strokes.

use hedgerow_maze::{Point, Stroke};

use super::path::{Path, direction};

/// Stroke `s` has the ends `2s` and `2s + 1`.
type End = u32;

/// A path that draws each stroke once, lifting the pen as seldom as it can and going straight on
/// wherever it can. The boundary of a region becomes closed loops.
pub(super) fn join(strokes: &[Stroke]) -> Path {
    let partners = pair_ends(strokes);
    let mut drawn = vec![false; strokes.len()];
    let mut path = Path::default();
    let ends = 0..partners.len() as End;
    let loose_ends = ends.clone().filter(|&end| partners[end as usize].is_none());
    // Whatever is left once the loose ends are followed is a loop.
    for first in loose_ends.chain(ends) {
        if drawn[first as usize / 2] {
            continue;
        }
        path.move_to(leaving(strokes, first).at(0.0));
        let mut next = Some(first);
        while let Some(end) = next.filter(|&end| !drawn[end as usize / 2]) {
            drawn[end as usize / 2] = true;
            path.follow(leaving(strokes, end));
            next = partners[end as usize ^ 1];
        }
        if next.is_some() {
            path.close();
        }
    }
    path
}

/// For each end, the end of another stroke by which the pen goes on.
fn pair_ends(strokes: &[Stroke]) -> Vec<Option<End>> {
    let place = |end: End| {
        let Point { x, y } = leaving(strokes, end).at(0.0);
        ((y * 256.0).round() as i32, (x * 256.0).round() as i32)
    };
    let mut ends: Vec<_> = (0..2 * strokes.len() as End).map(|end| (place(end), end)).collect();
    ends.sort_unstable();

    let heading = |end: End| {
        let stroke = leaving(strokes, end);
        direction(stroke.at(0.0), stroke.at(0.01))
    };
    let are_opposite = |a: End, b: End| heading(a).distance(heading(b)) > 1.99;
    let mut partners = vec![None; ends.len()];
    for meeting in ends.chunk_by(|a, b| a.0 == b.0) {
        for straight_only in [true, false] {
            for (index, &(_, a)) in meeting.iter().enumerate() {
                for &(_, b) in &meeting[index + 1..] {
                    let are_free = partners[a as usize].is_none() && partners[b as usize].is_none();
                    if are_free && (!straight_only || are_opposite(a, b)) {
                        (partners[a as usize], partners[b as usize]) = (Some(b), Some(a));
                    }
                }
            }
        }
    }
    partners
}

/// The stroke, turned so that it starts at this end.
fn leaving(strokes: &[Stroke], end: End) -> Stroke {
    match strokes[end as usize / 2] {
        stroke if end.is_multiple_of(2) => stroke,
        Stroke::Line { from, to } => Stroke::Line { from: to, to: from },
        Stroke::Arc { centre, radius, from, to } => {
            Stroke::Arc { centre, radius, from: to, to: from }
        }
    }
}
