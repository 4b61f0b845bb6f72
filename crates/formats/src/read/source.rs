//! A file as text, and as numbered lines.

use std::borrow::Cow;

use crate::{Cause, ReadError};

/// A line of the file, and its number from 1.
#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub number: usize,
    pub text: &'a str,
}

impl Line<'_> {
    pub fn is_blank(&self) -> bool {
        self.text.trim().is_empty()
    }

    /// Spreadsheets save an empty row as its separators.
    pub fn is_empty_row(&self) -> bool {
        self.text.chars().all(|c| c.is_whitespace() || matches!(c, ',' | ';'))
    }

    /// Whether it has a few numbers and nothing else, not all of them 0 or 1 as a row's would be.
    pub fn is_numbers(&self) -> bool {
        let fits = |c: char| c.is_ascii_digit() || c.is_whitespace() || ",;\"()x×".contains(c);
        let text = self.text.trim_end_matches([',', ';', ' ', '\t']);
        text.len() < 100 && text.contains(|c| matches!(c, '2'..='9')) && text.chars().all(fits)
    }
}

/// Turns bytes into text, by their byte-order mark if they have one.
pub(super) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    if text.contains('\0') {
        return Err(ReadError::unrecognised(Cause::NotText));
    }
    Ok(text)
}

/// Splits at LF, CR LF or CR CR LF, or at CR alone in a file with no LF.
pub(super) fn lines(text: &str) -> Vec<Line<'_>> {
    const DOS_END_OF_FILE: char = '\x1a';
    let text = text.trim_end_matches(DOS_END_OF_FILE);
    let ending = if text.trim_end().contains('\n') { '\n' } else { '\r' };
    let numbered = text.split(ending).zip(1..);
    numbered.map(|(text, number)| Line { number, text: text.trim_matches(['\r', '\n']) }).collect()
}
