//! What a map may mean in either of two ways.

use super::cause::TiledCause;
use crate::ReadError;

/// Each is the reading that is tried second.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Doubt {
    HiddenIsAbsent,
    /// In a layer that is named for walls.
    UnclassedIsWall,
    CollisionIsWall,
    WallIsWhereDrawn,
}

#[derive(Default)]
pub(super) struct Doubts {
    granted: Vec<Doubt>,
    /// Each with the complaint to make of its first case, if it changes the way.
    met: Vec<(Doubt, ReadError)>,
}

impl Doubts {
    /// Notes a doubt, and tells whether this reading grants it.
    pub fn grants(
        &mut self,
        doubt: Doubt,
        line: usize,
        cause: impl FnOnce() -> TiledCause,
    ) -> bool {
        if self.met.iter().all(|(other, _)| *other != doubt) {
            self.met.push((doubt, ReadError::unclear(cause()).at_line(line)));
        }
        self.granted.contains(&doubt)
    }

    pub fn dismiss(&mut self, doubt: Doubt) {
        self.met.retain(|(other, _)| *other != doubt);
    }

    /// Every other way to settle them, the fewest granted first.
    pub fn rivals(&self) -> impl Iterator<Item = (Self, ReadError)> {
        let mut sets = Vec::from_iter(1..1_u32 << self.met.len());
        sets.sort_by_key(|set| set.count_ones());
        sets.into_iter().map(|set| {
            let granted = self.met.iter().zip(0..).filter(|(_, place)| set >> place & 1 == 1);
            let granted = granted.map(|((doubt, _), _)| *doubt).collect();
            (Self { granted, met: Vec::new() }, self.met[set.ilog2() as usize].1.clone())
        })
    }
}
