//! Why a file could not be read.

use std::fmt;

use hedgerow_maze::Error;
use hedgerow_words::Words;

use super::advice::Advice;
use super::cause::Cause;

/// The broad cause of a [`ReadError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ReadErrorKind {
    /// The input is no kind of maze that this crate knows.
    Unrecognised,
    /// The input is in a known format, but is cut short or breaks that format's rules.
    Damaged,
    /// The input is past a size limit.
    TooLarge,
    /// The input can be read in more than one way. A [`ReadOptions`](crate::ReadOptions) field settles it.
    Unclear,
    /// A start or a goal is in a wall or outside the maze.
    MisplacedEnd,
}

/// Why a file could not be read, and what to do about it.
///
/// The message is for people, and never holds a control character. It is the
/// [`cause`](Self::cause), and then any [`advice`](Self::advice) in words that suit any program.
#[derive(Clone, Debug, PartialEq)]
pub struct ReadError {
    kind: ReadErrorKind,
    line: Option<usize>,
    reason: Box<Cause>,
    /// A parser's own words for it.
    detail: Option<String>,
    advice: Option<Advice>,
}

impl Eq for ReadError {}

impl ReadError {
    /// The broad cause.
    pub fn kind(&self) -> ReadErrorKind {
        self.kind
    }

    /// The line at fault, counted from 1, where there is one.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// What is wrong, for a program to tell apart.
    pub fn reason(&self) -> &Cause {
        &self.reason
    }

    /// What is wrong, with its line, but without a parser's own words or the advice.
    pub fn summary(&self, words: Words) -> String {
        let cause = printable(&self.reason.worded(words));
        match self.line {
            Some(line) => words.read_at_line(line, &cause),
            None => cause,
        }
    }

    /// What is wrong, in full but without the advice.
    pub fn cause(&self) -> String {
        let summary = self.summary(Words::ENGLISH);
        match &self.detail {
            Some(detail) => format!("{summary}: {detail}"),
            None => summary,
        }
    }

    /// The option that would help, for a program to put in its own terms.
    pub fn advice(&self) -> Option<&Advice> {
        self.advice.as_ref()
    }

    pub(super) fn advising(self, advice: Advice) -> Self {
        Self { advice: Some(advice), ..self }
    }

    fn new(kind: ReadErrorKind, cause: impl Into<Cause>) -> Self {
        Self { kind, line: None, advice: None, detail: None, reason: Box::new(cause.into()) }
    }

    pub(crate) fn unrecognised(cause: impl Into<Cause>) -> Self {
        Self::new(ReadErrorKind::Unrecognised, cause)
    }

    pub(crate) fn damaged(cause: impl Into<Cause>) -> Self {
        Self::new(ReadErrorKind::Damaged, cause)
    }

    pub(super) fn too_large(cause: impl Into<Cause>) -> Self {
        Self::new(ReadErrorKind::TooLarge, cause)
    }

    pub(super) fn unclear(cause: impl Into<Cause>) -> Self {
        Self::new(ReadErrorKind::Unclear, cause)
    }

    pub(super) fn misplaced_end(cause: impl Into<Cause>) -> Self {
        Self::new(ReadErrorKind::MisplacedEnd, cause)
    }

    pub(crate) fn detailed(self, detail: impl fmt::Display) -> Self {
        Self { detail: Some(printable(&format!("{:.200}", detail.to_string()))), ..self }
    }

    /// Rows that are not lines of a file have the line 0.
    pub(crate) fn at_line(self, line: usize) -> Self {
        Self { line: Some(line).filter(|&line| line > 0), ..self }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.cause())?;
        self.advice.iter().try_for_each(|advice| write!(out, "; {advice}"))
    }
}

impl std::error::Error for ReadError {}

/// Spells out the characters that would steer a terminal rather than show on it.
pub(super) fn printable(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for c in text.chars() {
        if c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}') {
            safe.extend(c.escape_unicode());
        } else {
            safe.push(c);
        }
    }
    safe
}

/// What the core has against a stored maze.
pub(crate) fn refusal(error: Error) -> ReadError {
    match error {
        Error::TooLarge { .. } => ReadError::too_large(error),
        _ => ReadError::damaged(error),
    }
}
