//! Setting a line: its order from left to right, and a font for each of its letters.

use std::collections::HashMap;
use std::fmt;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::sync::{Arc, Mutex, PoisonError};

use unicode_bidi::ParagraphBidiInfo;

use super::face::{Face, FontFile, Shaped};
use super::letters::Letters;
use crate::WriteError;

/// Where the letters come from that the built-in font lacks. By default, nowhere.
#[derive(Clone, Default)]
pub struct Fonts {
    /// These come before the built-in font.
    preferred: Vec<Arc<FontFile>>,
    lender: Option<Arc<Lender>>,
}

type Lend = dyn Fn(&str, bool) -> Option<Letters> + Send + Sync;

struct Lender {
    lend: Box<Lend>,
    /// What it answered for each word, in regular and in bold.
    answers: Mutex<[HashMap<String, Option<Letters>>; 2]>,
}

impl Fonts {
    /// `lend` is given a word and whether it is to be bold, once.
    pub fn new(lend: impl Fn(&str, bool) -> Option<Letters> + Send + Sync + 'static) -> Self {
        let lender = Lender { lend: Box::new(lend), answers: Mutex::default() };
        Self { preferred: Vec::new(), lender: Some(Arc::new(lender)) }
    }

    /// Sets all text in the first of these that has its letters, before the built-in font.
    #[must_use]
    pub fn preferring(mut self, files: impl IntoIterator<Item = Arc<FontFile>>) -> Self {
        self.preferred.extend(files);
        self
    }

    pub(crate) fn set(&self, line: &str, is_bold: bool) -> Result<Letters, WriteError> {
        let mut clusters = Vec::new();
        if line.is_empty() {
            return Ok(Letters { clusters });
        }
        let (levels, runs) = ParagraphBidiInfo::new(line, None).visual_runs(0..line.len());
        for run in runs {
            let (is_right_to_left, run) = (levels[run.start].is_rtl(), &line[run]);
            let whole = |file: &Arc<FontFile>| file.set_run(run, is_right_to_left, is_bold);
            if let Some(letters) = self.preferred.iter().find_map(whole) {
                clusters.extend(letters.clusters);
                continue;
            }
            let shaped = Face::built_in(is_bold).shape(run, is_right_to_left);
            for part in shaped.chunk_by(|a, b| a.cluster.is_some() == b.cluster.is_some()) {
                match part[0].cluster {
                    Some(_) => clusters.extend(part.iter().filter_map(|it| it.cluster.clone())),
                    None => clusters.extend(self.borrow_word(run, part, is_bold)?.clusters),
                }
            }
        }
        Ok(Letters { clusters })
    }

    /// From one font if it can be, so that the letters join, and otherwise one by one.
    fn borrow_word(
        &self,
        run: &str,
        word: &[Shaped],
        is_bold: bool,
    ) -> Result<Letters, WriteError> {
        let (first, last) = (&word[0].bytes, &word[word.len() - 1].bytes);
        let text = &run[first.start.min(last.start)..first.end.max(last.end)];
        if let Some(letters) = self.borrow(text, is_bold) {
            return Ok(letters);
        }
        let mut clusters = Vec::new();
        for letter in word.iter().map(|it| &run[it.bytes.clone()]) {
            let missing = WriteError::MissingGlyph(letter.chars().next().unwrap_or_default());
            clusters.extend(self.borrow(letter, is_bold).ok_or(missing)?.clusters);
        }
        Ok(Letters { clusters })
    }

    fn borrow(&self, word: &str, is_bold: bool) -> Option<Letters> {
        let Lender { lend, answers } = self.lender.as_deref()?;
        let mut answers = answers.lock().unwrap_or_else(PoisonError::into_inner);
        let answer = answers[usize::from(is_bold)].entry(word.to_owned());
        answer.or_insert_with(|| lend(word, is_bold)).clone()
    }
}

impl PartialEq for Fonts {
    fn eq(&self, other: &Self) -> bool {
        self.lender.as_ref().map(Arc::as_ptr) == other.lender.as_ref().map(Arc::as_ptr)
            && self.preferred.iter().map(Arc::as_ptr).eq(other.preferred.iter().map(Arc::as_ptr))
    }
}

impl fmt::Debug for Fonts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Fonts").finish_non_exhaustive()
    }
}

// A panic leaves the answers whole.
impl UnwindSafe for Fonts {}
impl RefUnwindSafe for Fonts {}
