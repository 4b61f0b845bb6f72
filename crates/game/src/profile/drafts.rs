//! The editor's draft, and all that Undo brings back. Every window shares them.

use super::document::{EarlierDraft, Progress};

const MOST_STEPS: usize = 500;
/// This many of the latest drafts that were set aside stay, however much has been drawn since.
const MOST_SET_ASIDE: usize = 10;

impl Progress {
    /// Changes the board that a window shows. Tells whether another window had drawn meanwhile.
    pub fn change_draft(&mut self, shown: String, changed: String) -> bool {
        let theirs = self.draft.replace(changed).filter(|stored| *stored != shown);
        self.remember(shown, false);
        theirs.map(|theirs| self.remember(theirs, true)).is_some()
    }

    /// `shown` stands for the draft if none has been stored.
    pub fn start_draft_over(&mut self, shown: String, new: String) {
        let old = self.draft.replace(new.clone()).unwrap_or(shown);
        if old != new {
            self.remember(old, true);
        }
    }

    /// A window that is behind only catches up, since it cannot see what it would be undoing.
    pub fn undo_draft(&mut self, shown: &str) {
        if self.draft.as_deref() == Some(shown)
            && let Some(earlier) = self.earlier_drafts.pop()
        {
            self.draft = Some(earlier.code);
        }
    }

    fn remember(&mut self, code: String, set_aside: bool) {
        let earlier = &mut self.earlier_drafts;
        earlier.push(EarlierDraft { code, set_aside });
        let older = earlier.drain(..earlier.len().saturating_sub(MOST_STEPS));
        let kept = Vec::from_iter(older.filter(|draft| draft.set_aside));
        let too_many = kept.len().saturating_sub(MOST_SET_ASIDE);
        earlier.splice(..0, kept.into_iter().skip(too_many));
    }
}
