//! The one verdict on a file. Readers propose readings with their evidence, and [`judge`] takes one
//! only if it explains the whole input and no rival that does as well gives another answer.

use hedgerow_maze::Cell;

use crate::{ReadError, ReadErrorKind, Reading};

/// A reading, or why there is none.
pub(super) type Verdict = Result<Reading, ReadError>;

/// One way to read a file, and the evidence for it.
pub(super) struct Proposal {
    outcome: Verdict,
    backing: u32,
    unexplained: Option<ReadError>,
}

impl From<Verdict> for Proposal {
    fn from(outcome: Verdict) -> Self {
        Self { outcome, backing: 0, unexplained: None }
    }
}

impl Proposal {
    /// A reading of what may be no part of the maze, so that any complaint rules it out.
    pub fn tentative(outcome: Verdict) -> Self {
        Self { unexplained: outcome.as_ref().err().cloned(), outcome, backing: 0 }
    }

    /// The verdict on it where it has no rival.
    pub fn alone(self) -> Verdict {
        self.unexplained.map_or(self.outcome, Err)
    }

    /// How strongly the form of the input backs it, on a scale that its rivals share. This must
    /// not depend on the answer: "no way through" is as good as any other.
    pub fn backed(self, backing: u32) -> Self {
        Self { backing, ..self }
    }

    /// The reading, if there is one and it explains the whole input.
    pub fn reading(&self) -> Option<&Reading> {
        self.outcome.as_ref().ok().filter(|_| self.unexplained.is_none())
    }

    /// Names any part of the input that it does not explain, which rules it out.
    pub fn leaving(self, unexplained: Option<ReadError>) -> Self {
        Self { unexplained: self.unexplained.or(unexplained), ..self }
    }
}

/// The reading on which the best proposals agree, or else the best one's complaint. Of equals, the
/// first is preferred. `doubt` words a disagreement. `None` if there are no proposals.
pub(super) fn judge(
    proposals: impl IntoIterator<Item = impl Into<Proposal>>,
    doubt: impl FnOnce(&Reading, &Reading) -> ReadError,
) -> Option<Verdict> {
    let mut proposals: Vec<Proposal> = proposals.into_iter().map(Into::into).collect();
    let standing = |it: &Proposal| (it.unexplained.is_none(), it.backing);
    let best = proposals.iter().map(standing).max()?;
    proposals.retain(|it| standing(it) == best);

    let (mut readings, mut complaints) = (Vec::new(), Vec::new());
    for proposal in proposals {
        match proposal.alone() {
            Ok(reading) => readings.push(reading),
            Err(complaint) => complaints.push(complaint),
        }
    }
    // A rival that cannot be drops out, but one whose answer is unknown may be the true one.
    let unclear = complaints.iter().position(|it| it.kind() == ReadErrorKind::Unclear);
    if unclear.is_some() || readings.is_empty() {
        return Some(Err(complaints.swap_remove(unclear.unwrap_or(0))));
    }
    let surest = readings.iter().map(|it| it.origin).max()?;
    let mut rivals = readings.into_iter().filter(|it| it.origin == surest);
    let first = rivals.next()?;
    let mut answer = None;
    let differs = |rival: &Reading| {
        (&rival.maze, &rival.things) != (&first.maze, &first.things)
            && answer.get_or_insert_with(|| steps(&first)) != &steps(rival)
    };
    Some(match rivals.find(differs) {
        Some(rival) => Err(doubt(&first, &rival)),
        None => Ok(first),
    })
}

/// A shortest way, as how far each move goes across and down, which a margin does not change.
fn steps(reading: &Reading) -> Option<Vec<(u32, u32)>> {
    let cells: Vec<Cell> = match reading.things[..] {
        [] => reading.maze.solve()?.cells().to_vec(),
        _ => reading.clone().into_board().ok()?.solve().ok()??.path,
    };
    let step = |pair: &[Cell]| {
        let [from, to] = [pair[0], pair[1]].map(|cell| reading.maze.grid().position(cell));
        (to.0.wrapping_sub(from.0), to.1.wrapping_sub(from.1))
    };
    Some(cells.windows(2).map(step).collect())
}
