//! Whether a page has a second maze.

use hedgerow_maze::Point;

use crate::read::plane::{Pixel, Plane};

/// Whether a patch of ink outside a maze is a tangle of lines of something like its size. The maze
/// lies between the corners `low` and `high`, and its lines are `thickness` pixels thick.
pub(in crate::read) fn is_rival(
    patch: &[Pixel],
    ink: &Plane<bool>,
    [low, high]: [Point; 2],
    thickness: f64,
) -> bool {
    let span = |part: fn(&Pixel) -> usize| {
        let all = || patch.iter().map(part);
        all().min().unwrap_or(0) as f64..all().max().unwrap_or(0) as f64 + 1.0
    };
    let (across, down, centre) = (span(|it| it.0), span(|it| it.1), low.towards(high, 0.5));
    let (width, height) = (across.end - across.start, down.end - down.start);
    if across.contains(&centre.x) && down.contains(&centre.y)
        || width.min(height) < 0.35 * (high.x - low.x).min(high.y - low.y)
    {
        return false;
    }
    let sides = |&pixel: &Pixel| ink.beside(pixel).filter(|&next| !ink[next]).count();
    let length = patch.iter().map(sides).sum::<usize>() as f64 / 2.0;
    // A frame is twice its width and height long, and a letter or an arrow no longer.
    length > 2.2 * (width + height)
        && (0.4..2.5).contains(&(patch.len() as f64 / length / thickness))
}
