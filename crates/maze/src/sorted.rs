//! Sorting, where it is not hot.

use std::collections::BinaryHeap;

/// A heap takes a fraction of the code that `sort` does for each type, which keeps the page small.
pub(crate) fn sorted<T: Ord>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    BinaryHeap::from_iter(items).into_sorted_vec()
}
