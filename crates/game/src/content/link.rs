//! Links: a maze's code, perhaps with a run and terms after dots, perhaps after an address and a `#`.

use std::fmt;

use percent_encoding::percent_decode_str;

use crate::error::Error;

pub(super) const LONGEST: usize = 64 * 1024;

/// A link's parts, not yet checked.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Link {
    pub code: String,
    pub run: Option<String>,
    pub terms: Option<String>,
}

impl Link {
    /// Forgives what a link picks up in a message: brackets or a full stop round it, and spaces or
    /// line breaks in it.
    pub fn parse(text: &str) -> Result<Self, Error> {
        if text.len() > LONGEST {
            return Err(Error::LongLink);
        }
        let fragment = match text.rsplit_once('#') {
            Some((_, fragment)) => fragment,
            None if text.contains("://") => "",
            None => text,
        };
        let fragment = percent_decode_str(fragment).decode_utf8_lossy();
        let is_stray = |symbol: char| "()[]<>{}\"'“”‘’*_,;:!?".contains(symbol);
        let fragment: String = fragment.split_whitespace().collect();
        let fragment =
            fragment.trim_start_matches(is_stray).trim_end_matches(|it| it == '.' || is_stray(it));

        let mut parts = fragment.split('.').peekable();
        let code = parts.next().filter(|code| !code.is_empty()).ok_or(Error::NoCode)?.to_owned();
        // A run's first byte is a small version number, so it begins with A. No word of terms does.
        let run = parts.next_if(|part| part.starts_with(['A', 'a'])).map(str::to_owned);
        let terms = parts.peek().is_some().then(|| parts.collect::<Vec<_>>().join("."));
        Ok(Self { code, run, terms })
    }

    /// Whether it is short enough to be opened again.
    pub(crate) fn is_within_limit(&self) -> bool {
        self.to_string().len() <= LONGEST
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.code)?;
        self.run.iter().chain(&self.terms).try_for_each(|part| write!(f, ".{part}"))
    }
}
