//! Each kind of text proposes a reading.

use std::ops::RangeInclusive;

use super::source::Line;
pub(super) use super::verdict::Verdict as Proposal;
use crate::{ReadError, Reading};

pub(super) fn single(
    proposals: impl IntoIterator<Item = Proposal>,
    doubt: impl FnOnce() -> ReadError,
) -> Option<Proposal> {
    let weigh = |it: Proposal| {
        let complaint = it.as_ref().err().cloned();
        super::verdict::Proposal::from(it).backed(0).leaving(complaint)
    };
    super::verdict::judge(proposals.into_iter().map(weigh), |_, _| doubt())
}

impl Reading {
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
