//! The lie of the adventure: where each stage is, which lead to which, and when each is open.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::adventure::{FINALE, FIRST_SIDE_STAGE, SUMMIT, chapter_of};
use super::garden::LEVELS_A_GARDEN;

/// The plots of nine gardens, three by three, and of the two summits beyond them. 0 has no stage.
#[rustfmt::skip]
const PLOTS: [[u8; 13]; 9] = [
    [75, 14, 15, 16,   33, 36, 37, 82,   43, 44, 84,  0,    0],
    [12, 13, 76,  0,   34, 35, 38,  0,   42, 45, 46, 47,    0],
    [11, 10,  9,  0,    0, 81, 39, 40,   41, 83,  0, 48,    0],

    [ 0, 74,  8,  7,   18, 19, 20, 77,   67, 68, 71, 72,    0],
    [ 1, 73,  5,  6,   17,  0, 21,  0,    0, 69, 70, 90,   91],
    [ 2,  3,  4,  0,   24, 23, 22, 78,   66, 65, 89,  0,    0],

    [25,  0, 31, 32,   49, 50, 53, 54,    0, 64, 63, 88,    0],
    [26, 27, 30, 80,    0, 51, 52, 55,    0, 87, 62, 61,    0],
    [79, 28, 29,  0,    0, 85, 86, 56,   57, 58, 59, 60,    0],
];

/// From which stage each side stage is reached, and then the summit.
const SIDE_PATHS: [u8; 19] =
    [5, 8, 12, 15, 20, 22, 28, 30, 35, 37, 45, 46, 51, 56, 58, 61, 70, 72, 90];

/// A stage is open with no more than so many unwon on some path to it, so that one hard puzzle
/// blocks nobody.
pub(crate) const MOST_PASSED_BY: usize = 2;

/// The order in which stages are offered. It meets the Minotaur early, and goes round the foxes and
/// the view from inside, whose own path ends at the finale too.
const TOUR: [RangeInclusive<u32>; 8] =
    [1..=3, 25..=27, 4..=24, 28..=32, 49..=72, FINALE..=FINALE, 33..=FINALE, 73..=SUMMIT];

/// A stage's column and row.
pub(crate) fn plot(stage: u32) -> [usize; 2] {
    let index = PLOTS.as_flattened().iter().position(|&it| u32::from(it) == stage).unwrap_or(0);
    [index % PLOTS[0].len(), index / PLOTS[0].len()]
}

/// The stages from which a path leads to this one.
pub(crate) fn ways_into(stage: u32) -> impl Iterator<Item = u32> {
    let ways = match stage {
        0 | 1 => [0, 0],
        17 => [6, 0],
        25 => [2, 0],
        33 => [16, 0],
        41 => [40, 67],
        FINALE => [47, 72],
        49 => [32, 24],
        FIRST_SIDE_STAGE..=SUMMIT => [SIDE_PATHS[(stage - FIRST_SIDE_STAGE) as usize].into(), 0],
        _ => [stage - 1, 0],
    };
    ways.into_iter().filter(|&it| it > 0)
}

/// The stars that open a side stage.
pub(crate) fn toll(stage: u32) -> Option<u32> {
    (FIRST_SIDE_STAGE..SUMMIT).contains(&stage).then(|| 15 + 10 * (stage - FIRST_SIDE_STAGE))
}

/// The stage that is offered after this one to a player who skips nothing.
pub(crate) fn next_on_tour(stage: u32) -> Option<u32> {
    tour().skip_while(|&it| it != stage).nth(1)
}

fn tour() -> impl Iterator<Item = u32> {
    TOUR.into_iter().flatten()
}

/// Why a stage is not open.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Lack {
    /// So many more on the way to it.
    Wins(usize),
    /// So many more, and so many in all.
    Stars(u32, u32),
    /// So many of the stages that there are.
    Everything(usize),
}

/// How far a player has come, by their stars for each stage.
#[derive(Clone, Copy)]
pub(crate) struct Reach<'a>(pub &'a BTreeMap<u32, u8>);

impl Reach<'_> {
    pub fn has_won(self, stage: u32) -> bool {
        self.0.contains_key(&stage)
    }

    pub fn stars(self) -> u32 {
        self.0.range(1..=SUMMIT).map(|(_, &stars)| u32::from(stars)).sum()
    }

    /// `None` if the stage is open.
    pub fn lack(self, stage: u32) -> Option<Lack> {
        let wins = |stage| Some(self.unwon_before(stage).saturating_sub(MOST_PASSED_BY));
        let wins = |stage| wins(stage).filter(|&wins| wins > 0).map(Lack::Wins);
        match toll(stage) {
            _ if self.has_won(stage) => None,
            Some(toll) if self.stars() < toll => Some(Lack::Stars(toll - self.stars(), toll)),
            Some(_) => wins((chapter_of(stage) * LEVELS_A_GARDEN) as u32 + 1),
            None if stage < SUMMIT => wins(stage),
            None => {
                let unwon = (1..SUMMIT).filter(|&it| !self.has_won(it)).count();
                (unwon > 0).then_some(Lack::Everything(unwon))
            }
        }
    }

    /// On the path that has the fewest.
    fn unwon_before(self, stage: u32) -> usize {
        let by = |way| self.unwon_before(way) + usize::from(!self.has_won(way));
        ways_into(stage).map(by).min().unwrap_or(0)
    }

    /// Whether it can be played, and has yet to be won.
    pub fn is_waiting(self, stage: u32) -> bool {
        !self.has_won(stage) && self.lack(stage).is_none()
    }

    /// Whether the way to the finale has been by the bridges, and not through the Tall Yews.
    pub fn came_by_the_bridges(self) -> bool {
        let won = |stages: RangeInclusive<u32>| self.0.range(stages).count();
        won(70..=72) > 0 && won(45..=47) == 0
    }

    /// The next that waits after `stage`, or else one that was passed by.
    pub fn stage_after(self, stage: u32) -> Option<u32> {
        let onward = tour().skip_while(|&it| it != stage).skip(1);
        let is_aside = |stage| stage >= FIRST_SIDE_STAGE;
        let mut unwon = onward.filter(|&it| !self.has_won(it) && is_aside(it) == is_aside(stage));
        let waiting_in = |next: u32| match chapter_of(next) == chapter_of(stage) || next >= FINALE {
            true => Some(next).filter(|&it| self.is_waiting(it)),
            // Another garden is taken up where it was left.
            false => tour().find(|&it| chapter_of(it) == chapter_of(next) && self.is_waiting(it)),
        };
        unwon.next().and_then(waiting_in).or_else(|| tour().find(|&it| self.is_waiting(it)))
    }

    /// Where the adventure goes on, unless nothing waits.
    pub fn next_stage(self) -> Option<u32> {
        // The early meeting with the Minotaur is no sign of having come that far.
        let farthest = [1..=3, 25..=27, 4..=24, 28..=47, 49..=72].into_iter().flatten();
        self.stage_after(farthest.rev().find(|&it| self.has_won(it)).unwrap_or(0))
    }
}
