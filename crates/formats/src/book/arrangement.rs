//! The order of a book's mazes: they get harder, and neighbours differ.

use std::collections::BTreeMap;

/// Where a maze comes among those of the book.
#[derive(Clone, Copy)]
pub(super) struct Rank {
    /// Lanes take turns strictly.
    pub lane: usize,
    /// Two mazes of one look are kept apart, if there are others to go between them.
    pub look: usize,
    pub difficulty: f64,
    /// Whether it may come before an easier maze, to keep two of a look apart.
    pub may_jump: bool,
}

pub(super) fn arrange<T>(items: Vec<T>, rank: impl Fn(&T) -> Rank) -> Vec<T> {
    let mut lanes: BTreeMap<usize, Vec<T>> = BTreeMap::new();
    items.into_iter().for_each(|item| lanes.entry(rank(&item).lane).or_default().push(item));
    let turns = lanes.into_values().flat_map(|lane| varied(lane, &rank).into_iter().enumerate());
    let mut turns = Vec::from_iter(turns);
    turns.sort_by_key(|&(turn, _)| turn);
    turns.into_iter().map(|(_, item)| item).collect()
}

/// Each is the easiest that is unlike the last, unless one look would then be left over at the end.
fn varied<T>(mut left: Vec<T>, rank: impl Fn(&T) -> Rank) -> Vec<T> {
    left.sort_by(|a, b| rank(a).difficulty.total_cmp(&rank(b).difficulty));
    let mut counts: BTreeMap<usize, usize> = BTreeMap::new();
    left.iter().for_each(|item| *counts.entry(rank(item).look).or_default() += 1);
    let (mut arranged, mut last) = (Vec::new(), None);
    while !left.is_empty() {
        let is_pressing =
            |&(&look, &count): &(&usize, &usize)| 2 * count > left.len() && Some(look) != last;
        let pressing = counts.iter().find(is_pressing).map(|(&look, _)| look);
        let suits = |look| pressing.map_or(Some(look) != last, |pressing| look == pressing);
        let easiest = rank(&left[0]).difficulty;
        let is_next = |it: Rank| suits(it.look) && (it.may_jump || it.difficulty == easiest);
        let next = left.remove(left.iter().position(|it| is_next(rank(it))).unwrap_or(0));
        last = Some(rank(&next).look);
        counts.entry(rank(&next).look).and_modify(|count| *count -= 1);
        arranged.push(next);
    }
    arranged
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn looks_that_took_turns_never_meet_however_they_are_rated() {
        let mut dice = fastrand::Rng::with_seed(1);
        for _ in 0..300 {
            let (looks, count) = (dice.usize(2..6), dice.usize(1..40));
            // The first look is always the easiest, so that plain sorting would gather it.
            let rank = |place: usize| Rank {
                lane: 0,
                look: place % looks,
                difficulty: (place % looks) as f64 + 2.0 * dice.f64(),
                may_jump: true,
            };
            let arranged = arrange((0..count).map(rank).collect(), |it| *it);
            assert_eq!(arranged.len(), count);
            assert!(arranged.windows(2).all(|pair| pair[0].look != pair[1].look));
        }
    }
}
