//! How text tells of things, for those that write it and those that read it.

use hedgerow_maze::Grid;
use hedgerow_maze::puzzle::{Kind, Thing};

/// The line under a drawing of a puzzle begins with this.
const HEADING: &str = "Things:";
/// The comments in a PNG of what cannot be read back: a puzzle, bridges and a cube.
#[cfg(any(feature = "png", feature = "pictures"))]
pub(crate) const PICTURES_OF: [&str; 3] =
    ["A Hedgerow puzzle", "A Hedgerow maze with bridges", "A Hedgerow cube"];
/// The goal in block text where `E` is a gate.
pub(crate) const SPARE_GOAL: char = '$';

const NET: &str = "This is the net of a cube: ways cross from one edge to the edge that it meets.";
const RAILS: &str = "The rails of a bridge are === or ) (. Go straight on there, over it or under.";

/// The line to put under a sketch in text of a cube, or of bridges. It explains the sketch, and
/// keeps [`read`](crate::read()) from taking it for a flat maze.
pub fn sketch_legend(grid: &Grid) -> Option<&'static str> {
    grid.cube().map(|_| NET).or(grid.has_bridges().then_some(RAILS))
}

pub(crate) fn is_sketch_legend(line: &str) -> bool {
    [NET, RAILS].contains(&line.trim())
}

/// What the marks of these things mean, by one example of each.
pub(crate) fn of(things: &[Thing]) -> String {
    let name = |kind: Kind| match kind {
        Kind::Gate { open: true, .. } => "open gate",
        Kind::Gate { open: false, .. } => "shut gate",
        Kind::Minotaur => "Minotaur",
        _ => kind.name(),
    };
    let mut kinds: Vec<Kind> = things.iter().map(|thing| thing.kind).collect();
    kinds.sort_by_key(|&kind| (name(kind), kind));
    kinds.dedup_by_key(|kind| name(*kind));
    let entries = kinds.into_iter().map(|kind| format!("{} {}", kind.mark(), name(kind)));
    format!("{HEADING} {}. Go from S to E.", entries.collect::<Vec<_>>().join(", "))
}

/// Whether a line begins as [`of`] makes them.
pub(crate) fn is_legend(line: &str) -> bool {
    let mut words = line.split([' ', ',', '.']).filter(|word| !word.is_empty());
    let is_a_name = |word: &str| {
        ["open", "shut"].into_iter().chain(Kind::names()).any(|it| it.eq_ignore_ascii_case(word))
    };
    words.next() == Some(HEADING) && words.nth(1).is_some_and(is_a_name)
}
