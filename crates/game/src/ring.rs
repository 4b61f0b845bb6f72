//! Stepping through choices, and round at the ends.

/// The place after this one among so many, or before it.
pub(crate) fn next_place(place: usize, count: usize, forwards: bool) -> usize {
    (place + if forwards { 1 } else { count - 1 }) % count
}

/// The choice after `current`, or before it.
pub(crate) fn turned<T: Copy + PartialEq>(choices: &[T], current: T, forwards: bool) -> T {
    let place = choices.iter().position(|&choice| choice == current).unwrap_or(0);
    choices[next_place(place, choices.len(), forwards)]
}
