//! The start and the goal that a file states beside its maze.

use crate::read::bitmap::Spot;
use crate::read::end_cause::{EndCause, Which};
use crate::read::ends::Origin;
use crate::read::ends::{End, Mark};
use crate::read::verdict::{Proposal, Verdict, judge};
use crate::{Advice, ReadError, ReadOptions};

const NAMES: [&[&str]; 2] = [
    &["start", "entry", "entrance", "begin", "source", "src", "player", "spawn", "initial", "init"],
    &["goal", "end", "exit", "finish", "target", "destination", "dest", "dst", "final"],
];
/// What may follow one of those in the name of a place.
const ENDINGS: [&str; 16] = [
    "",
    "s",
    "pos",
    "position",
    "point",
    "cell",
    "node",
    "tile",
    "coord",
    "coords",
    "coordinates",
    "loc",
    "location",
    "state",
    "xy",
    "rc",
];

/// What is known of a maze before its rows are read.
#[derive(Clone, Copy)]
pub(in crate::read) struct Clues<'a> {
    pub options: &'a ReadOptions,
    /// The start, and then the goal.
    pub stated: &'a [Mark; 2],
}

impl<'a> Clues<'a> {
    pub fn of(options: &'a ReadOptions) -> Self {
        const NOTHING: &[Mark; 2] = &[Ok(None), Ok(None)];
        Self { options, stated: NOTHING }
    }

    /// The start and the goal, where they are given or stated as a column and a row.
    pub fn places(self) -> [Option<Spot>; 2] {
        let stated = |end: usize| self.stated[end].iter().flatten().next().map(|it| it.spots[0]);
        [self.options.start.or(stated(0)), self.options.goal.or(stated(1))]
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(in crate::read) enum Place {
    Known(Spot),
    /// Two numbers, of which either may be the row.
    Pair(u32, u32),
    /// Something else, on this line, which only a mark or an option can make up for.
    Obscure(usize),
}

/// The start, and then the goal.
#[derive(Clone, Copy, Default)]
pub(in crate::read) struct Stated(pub [Option<Place>; 2]);

impl Stated {
    /// The end that a name such as `start`, `end_pos` or `playerStart` is for.
    pub fn named(name: &str) -> Option<Which> {
        let name = name.to_lowercase().replace(['_', '-', ' '], "");
        let is_named = |&end: &Which| {
            let stems = ENDINGS.iter().filter_map(|ending| name.strip_suffix(ending));
            let stems = stems
                .flat_map(|it| ["", "maze", "player", "the"].map(|owner| it.strip_prefix(owner)));
            stems.flatten().any(|stem| NAMES[end as usize].contains(&stem.trim_end_matches("ing")))
        };
        Which::BOTH.into_iter().rev().find(is_named)
    }

    /// Takes `place` for an end that has no better one yet, and tells whether it did.
    pub fn offer(&mut self, end: Which, place: Place) -> bool {
        let is_free = self.0[end as usize].is_none();
        self.0[end as usize].get_or_insert(place);
        is_free
    }

    /// Reads with these ends, in each order that they could be in, or else with those of `clues`.
    pub fn or_else(self, clues: Clues, read: impl Fn(Clues) -> Verdict) -> Verdict {
        if self.0 == [None; 2] {
            return read(clues);
        }
        let in_order = |is_row_first: bool| {
            let stated = Which::BOTH.map(|end| match self.0[end as usize] {
                None => Ok(None),
                Some(Place::Pair(y, x)) if is_row_first => {
                    Ok(Some(End::place((x, y), Origin::Mark)))
                }
                Some(Place::Pair(x, y) | Place::Known((x, y))) => {
                    Ok(Some(End::place((x, y), Origin::Mark)))
                }
                Some(Place::Obscure(line)) => Err(ReadError::unclear(EndCause::NotNumbers(end))
                    .advising(end.advice())
                    .at_line(line)),
            });
            match read(Clues { stated: &stated, ..clues }) {
                // In the wrong order, the symbols on the ends go unexplained.
                Err(error) if matches!(error.advice(), Some(Advice::Legend(_))) => {
                    Proposal::tentative(Err(error))
                }
                verdict => verdict.into(),
            }
        };
        let has_order = self.0.iter().any(|it| matches!(it, Some(Place::Pair(a, b)) if a != b));
        let orders = [true, false].into_iter().take(1 + usize::from(has_order));
        let doubt =
            |_: &_, _: &_| ReadError::unclear(EndCause::EitherOrder).advising(Advice::StartAndGoal);
        judge(orders.map(in_order), doubt).expect("there is an order")
    }
}
