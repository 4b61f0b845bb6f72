//! A bot's output, which may be anything at all.

use std::io::{self, BufRead, Read};

/// No command is nearly so long. A longer line is taken in pieces.
const LONGEST_LINE: u64 = 4096;
const MOST_SHOWN: usize = 160;

/// Reads the next line into `line`, and tells whether there was one.
pub(crate) fn read_line(source: &mut impl BufRead, line: &mut Vec<u8>) -> io::Result<bool> {
    line.clear();
    Ok(source.take(LONGEST_LINE).read_until(b'\n', line)? > 0)
}

/// A line without its end.
pub(crate) fn decode(line: &[u8]) -> std::borrow::Cow<'_, str> {
    let line = line.strip_suffix(b"\n").unwrap_or(line);
    String::from_utf8_lossy(line.strip_suffix(b"\r").unwrap_or(line))
}

/// The start of a line, with whatever a terminal might act on spelled out as an escape.
pub(crate) fn printable(line: &[u8]) -> String {
    let spelled = |letter: char| match letter {
        '\'' | '"' | '\\' => letter.to_string(),
        '\t' => " ".to_owned(),
        _ => letter.escape_debug().to_string(),
    };
    decode(line).trim().chars().take(MOST_SHOWN).map(spelled).collect()
}
