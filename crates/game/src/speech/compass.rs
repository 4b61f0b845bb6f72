//! Directions by name. Every passage of a cell has a point of the compass to itself.

use hedgerow_maze::{Cell, Grid, Point, Shape};
use hedgerow_words::Words;

use super::typing::plain;
use crate::input::keys::Action;
use crate::rules::outlook::Outlook;
use crate::view::{Bearing, agreement, octant, unit};
use crate::words::Phrase;

/// One of the eight points, counted clockwise from north.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Compass(u8);

/// Each one's name, what else can be typed for it, and its action.
const POINTS: [(Phrase, Phrase, Action); 8] = [
    (Words::ear_north, Words::typed_north, Action::Up),
    (Words::ear_north_east, Words::typed_north_east, Action::UpRight),
    (Words::ear_east, Words::typed_east, Action::Right),
    (Words::ear_south_east, Words::typed_south_east, Action::DownRight),
    (Words::ear_south, Words::typed_south, Action::Down),
    (Words::ear_south_west, Words::typed_south_west, Action::DownLeft),
    (Words::ear_west, Words::typed_west, Action::Left),
    (Words::ear_north_west, Words::typed_north_west, Action::UpLeft),
];

impl Compass {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..8).map(Self)
    }

    /// Those along which a maze of this shape can have passages.
    pub fn used_in(shape: Shape) -> impl Iterator<Item = Self> {
        Self::all().step_by(if has_rows(shape) { 2 } else { 1 })
    }

    /// The nearest to a vector.
    pub fn of(way: Point) -> Self {
        Self(octant(way) as u8)
    }

    pub fn of_action(action: Action) -> Option<Self> {
        action.direction().map(Self::of)
    }

    /// From its name or a short form, with or without a hyphen.
    pub fn named(typed: &str, words: Words) -> Option<Self> {
        let bare = |name: &str| plain(name).replace(['-', ' '], "");
        let typed = bare(typed);
        Self::all().find(|point| point.forms(words).any(|form| bare(form) == typed))
    }

    /// All that can be typed for it.
    pub fn forms(self, words: Words) -> impl Iterator<Item = &'static str> {
        let (name, others, _) = POINTS[usize::from(self.0)];
        others(words).split(',').map(str::trim).chain([name(words)])
    }

    pub fn numbered(number: u8) -> Self {
        Self(number % 8)
    }

    pub fn number(self) -> u8 {
        self.0
    }

    pub fn name(self, words: Words) -> &'static str {
        POINTS[usize::from(self.0)].0(words)
    }

    pub fn action(self) -> Action {
        POINTS[usize::from(self.0)].2
    }

    fn agreement(self, way: Point) -> f64 {
        self.action().direction().map_or(0.0, |own| agreement(own, way))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Way {
    pub point: Compass,
    pub leads_to: Cell,
}

/// Whether cells lie in columns and rows that a player can count.
pub(super) fn has_rows(shape: Shape) -> bool {
    matches!(shape, Shape::Square | Shape::Tiles | Shape::Cube)
}

/// A cell's passages, clockwise from north. In a circle two may lie nearest to one point, and then
/// the closer has it.
pub(super) fn ways(grid: &Grid, cell: Cell, outlook: Outlook) -> Vec<Way> {
    let mut claims: Vec<Way> = (grid.passages(cell))
        .flat_map(|leads_to| Compass::all().map(move |point| Way { point, leads_to }))
        .collect();
    let fit = |way: &Way| way.point.agreement(unit(outlook.offset(grid, cell, way.leads_to)));
    claims.sort_by_cached_key(|way| (2.0 - fit(way)).to_bits());
    let mut ways: Vec<Way> = Vec::new();
    for claim in claims {
        if ways.iter().all(|way| way.point != claim.point && way.leads_to != claim.leads_to) {
            ways.push(claim);
        }
    }
    ways.sort_by_cached_key(|way| way.point.0 as u64);
    ways
}

/// The name of the passage from one cell to the next.
pub(super) fn point_to(grid: &Grid, cell: Cell, next: Cell, outlook: Outlook) -> Compass {
    let way = ways(grid, cell, outlook).into_iter().find(|way| way.leads_to == next);
    way.map_or_else(|| Compass::of(outlook.offset(grid, cell, next)), |way| way.point)
}

/// The passage of that name. Where walls slant, one that is alone in lying a point away will do, so
/// that the four arrows mostly serve.
pub(crate) fn way_towards(
    grid: &Grid,
    cell: Cell,
    point: Compass,
    outlook: Outlook,
) -> Option<Cell> {
    let ways = ways(grid, cell, outlook);
    let eighths_away = |way: &Way| (8 + way.point.0 - point.0) % 8;
    let beside: Vec<&Way> = ways.iter().filter(|way| matches!(eighths_away(way), 1 | 7)).collect();
    match (ways.iter().find(|way| way.point == point), &beside[..]) {
        (Some(way), _) | (None, &[way]) if way.point == point || !has_rows(grid.shape()) => {
            Some(way.leads_to)
        }
        _ => None,
    }
}

/// As the crow flies, such as `south-east, 9`.
pub(super) fn bearing(Bearing { direction, distance, .. }: Bearing, words: Words) -> String {
    match distance {
        0.0 => words.ear_here().to_owned(),
        _ => {
            words.ear_bearing(Compass::of(direction).name(words), distance.round().max(1.0) as u32)
        }
    }
}

/// Exactly where cells can be counted, such as `2 east, 1 north`, and elsewhere as a bearing.
pub(super) fn offset(grid: &Grid, from: Cell, to: Cell, outlook: Outlook, words: Words) -> String {
    let Point { x, y } = outlook.offset(grid, from, to);
    if (x, y) == (0.0, 0.0) || !has_rows(grid.shape()) {
        return bearing(Bearing::between(grid, from, to, outlook), words);
    }
    let part = |cells: f64, less: &str, more: &str| {
        (cells != 0.0)
            .then(|| words.ear_offset(cells.abs() as u32, if cells < 0.0 { less } else { more }))
    };
    let across = part(x, words.ear_west(), words.ear_east());
    let down = part(y, words.ear_north(), words.ear_south());
    across.into_iter().chain(down).collect::<Vec<_>>().join(", ")
}
