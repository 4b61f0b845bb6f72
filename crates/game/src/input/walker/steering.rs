//! Which passage a key takes, in any shape of maze.

use hedgerow_maze::{Cell, Point};

use crate::input::keys::Action;
use crate::rules::course::{Course, State};
use crate::view::{agreement, heading};

const ARROWS: [Action; 4] = [Action::Up, Action::Right, Action::Down, Action::Left];
const SLANTS: [Action; 4] = [Action::UpRight, Action::DownRight, Action::DownLeft, Action::UpLeft];

/// A key takes no passage that lies more than about 70 degrees from it.
const LEAST_AGREEMENT: f64 = 0.35;

/// The passage nearest to a direction.
pub(super) fn nearest(course: &Course, state: State, direction: Point) -> Option<Cell> {
    let fit = |&next: &Cell| agreement(direction, heading(course.grid(), state.cell(), next));
    course
        .exits(state)
        .filter(|next| fit(next) > LEAST_AGREEMENT)
        .max_by(|a, b| fit(a).total_cmp(&fit(b)))
}

/// The passage that a key takes.
pub(super) fn passage_for(course: &Course, state: State, key: Action) -> Option<Cell> {
    let signed = signposts(course, state).into_iter().find(|sign| sign.key == key);
    signed.map(|sign| sign.leads_to).or_else(|| nearest(course, state, key.direction()?))
}

/// The slanting keys for any passages here that the arrows cannot reach.
pub(crate) fn slanting_keys(course: &Course, state: State) -> Vec<Action> {
    let keys = signposts(course, state).into_iter().map(|sign| sign.key);
    keys.filter(|key| SLANTS.contains(key)).collect()
}

struct Signpost {
    key: Action,
    leads_to: Cell,
}

/// A key of its own for every passage: the arrows where they can, and else a slanting key.
fn signposts(course: &Course, state: State) -> Vec<Signpost> {
    let fit = |key: Action, next| {
        key.direction().map_or(0.0, |it| agreement(it, heading(course.grid(), state.cell(), next)))
    };
    let mut passages: Vec<Cell> = course.exits(state).collect();
    let (_, mut signs) = best_matching(&ARROWS, &passages, &|key, next| {
        Some(fit(key, next)).filter(|&it| it > LEAST_AGREEMENT)
    });
    passages.retain(|&next| signs.iter().all(|sign| sign.leads_to != next));
    let (_, slants) = best_matching(&SLANTS, &passages, &|key, next| Some(fit(key, next)));
    signs.extend(slants);
    signs
}

/// Pairs as many keys with passages as it can, and then as closely as it can.
fn best_matching(
    keys: &[Action],
    passages: &[Cell],
    fit: &impl Fn(Action, Cell) -> Option<f64>,
) -> (f64, Vec<Signpost>) {
    const A_PAIR: f64 = 10.0;
    let Some((&key, other_keys)) = keys.split_first() else { return (0.0, Vec::new()) };
    let (mut best_score, mut best) = best_matching(other_keys, passages, fit);
    for (next, closeness) in passages.iter().filter_map(|&next| Some((next, fit(key, next)?))) {
        let others: Vec<Cell> = passages.iter().copied().filter(|&other| other != next).collect();
        let (score, mut pairs) = best_matching(other_keys, &others, fit);
        if score + A_PAIR + closeness > best_score {
            pairs.push(Signpost { key, leads_to: next });
            best_score = score + A_PAIR + closeness;
            best = pairs;
        }
    }
    (best_score, best)
}
