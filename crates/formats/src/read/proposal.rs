//! Each kind of text proposes a reading, and one is taken only if it is the single good one.

use std::ops::RangeInclusive;

use super::error::printable;
use super::source::Line;
use crate::{ReadError, Reading};

/// A reading, or why the file is not quite of that kind.
pub(super) type Proposal = Result<Reading, ReadError>;

/// The maze on which the good proposals agree, or else the first one's complaint. `None` if there
/// are no proposals at all.
pub(super) fn single(
    proposals: impl IntoIterator<Item = Proposal>,
    doubt: impl FnOnce() -> ReadError,
) -> Option<Proposal> {
    let (mut good, mut complaint) = (None::<Reading>, None);
    for proposal in proposals {
        match (proposal, &good) {
            (Ok(other), Some(first)) if other.maze != first.maze => return Some(Err(doubt())),
            (Ok(reading), _) => good = good.or(Some(reading)),
            (Err(error), _) => complaint = complaint.or(Some(error)),
        }
    }
    good.map(Ok).or(complaint.map(Err))
}

impl Reading {
    pub(super) fn remarking(mut self, remark: &str) -> Self {
        let parts = self.note.iter().map(String::as_str).chain([remark]);
        self.note = Some(printable(&parts.collect::<Vec<_>>().join("; ")));
        self
    }

    /// Names in the note whichever of `lines` are not `used`.
    pub(super) fn setting_aside(self, lines: &[Line], used: RangeInclusive<usize>) -> Self {
        let filled = || lines.iter().filter(|line| !line.is_empty_row());
        let before = filled().take_while(|line| line.number < *used.start());
        let after = filled().skip_while(|line| line.number <= *used.end());
        let name = |stretch: Vec<&Line>| match stretch[..] {
            [] => None,
            [only] => {
                let words: String = only.text.trim().chars().take(24).collect();
                Some(format!("line {} ({words})", only.number))
            }
            [first, .., last] => Some(format!("lines {} to {}", first.number, last.number)),
        };
        let names: Vec<_> =
            [before.collect(), after.collect()].into_iter().filter_map(name).collect();
        if names.is_empty() {
            self
        } else {
            self.remarking(&format!("set aside {}", names.join(" and ")))
        }
    }
}
