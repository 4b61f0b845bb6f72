//! What a file says beside its maze. It may give the ends, and must not say that the maze is other
//! than it looks.

mod assigned;
mod changes;
mod stated;

use std::ops::RangeInclusive;

use hedgerow_maze::Shape;

pub(super) use assigned::assigned;
pub(super) use changes::check_unchanged;
pub(super) use stated::{Clues, Place, Stated};

use super::source::Line;
use super::text::cause::TextCause;
use super::verdict::Verdict;
use crate::{ReadError, Reading};

/// Names in the note whichever of `lines` are not `used`, nor `with_ends`. Words can be set aside,
/// and a size, but other numbers may be the ends.
pub(super) fn set_aside<'a>(
    reading: Reading,
    lines: impl Iterator<Item = &'a Line<'a>>,
    used: RangeInclusive<usize>,
    with_ends: &[usize],
) -> Verdict {
    let is_used = |number| used.contains(number) || with_ends.binary_search(number).is_ok();
    let unused = lines.filter(|line| !is_used(&line.number) && !line.is_empty_row());
    let (before, after): (Vec<&Line>, Vec<&Line>) =
        unused.partition(|it| it.number < *used.start());
    let (width, height) = (reading.maze.grid().width(), reading.maze.grid().height());
    let in_other_units = match reading.maze.grid().shape() {
        Shape::Tiles => (width / 2, height / 2),
        _ => (2 * width + 1, 2 * height + 1),
    };
    let sizes = [(width, height), in_other_units];
    let mut count = 0;
    for line in before.iter().chain(&after).filter(|it| !it.text.contains(char::is_alphabetic)) {
        if line.text.contains(['[', '{', '-', '/', ':']) {
            continue;
        }
        let numbers = line.text.split(|c: char| !c.is_ascii_digit()).filter(|it| !it.is_empty());
        let numbers = Vec::from_iter(numbers.take(4).map(|it| it.parse().unwrap_or(u32::MAX)));
        count += numbers.len();
        let could_be_an_end = matches!(numbers[..], [a, b] if reading.inferred.contains(&true)
            && (a, b) != (0, 0)
            && !sizes.contains(&(a, b))
            && !sizes.contains(&(b, a)));
        if count > 3 || could_be_an_end {
            return Err(ReadError::unclear(TextCause::StrayNumbers).at_line(line.number));
        }
    }
    let name = |stretch: Vec<&Line>| match stretch[..] {
        [] => None,
        [only] => Some(format!("line {} ({:.24})", only.number, only.text.trim())),
        [first, .., last] => Some(format!("lines {} to {}", first.number, last.number)),
    };
    let names: Vec<_> = [before, after].into_iter().filter_map(name).collect();
    Ok(match names[..] {
        [] => reading,
        _ => reading.remarking(&format!("set aside {}", names.join(" and "))),
    })
}

/// Each statement of a program, without comments, and the line that it is on.
fn statements<'a>(lines: &'a [Line]) -> impl Iterator<Item = (usize, &'a str)> {
    lines.iter().flat_map(|line| {
        let code = line.text.split('#').next().and_then(|it| it.split("//").next());
        code.unwrap_or_default().split(';').filter(|it| it.len() < 400).map(|it| (line.number, it))
    })
}

/// The names and the numbers in a statement.
fn words(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|it| !it.is_empty())
}
