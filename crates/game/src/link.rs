//! Links: a maze's code, perhaps with a run after a dot, perhaps after an address and a `#`.

use crate::Error;

const LONGEST: usize = 64 * 1024;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Link<'a> {
    pub code: &'a str,
    pub run: Option<&'a str>,
}

impl<'a> Link<'a> {
    /// Splits a link into its parts, without checking them.
    pub fn parse(text: &'a str) -> Result<Self, Error> {
        if text.len() > LONGEST {
            return Err(Error::LongLink);
        }
        let fragment = match text.rsplit_once('#') {
            Some((_, fragment)) => fragment,
            None if text.contains("://") => "",
            None => text,
        };
        // A link that ends a sentence is often pasted with its full stop.
        let fragment = fragment.trim().trim_end_matches('.');
        let (code, run) =
            fragment.split_once('.').map_or((fragment, None), |(code, run)| (code, Some(run)));
        if code.is_empty() { Err(Error::NoCode) } else { Ok(Self { code, run }) }
    }
}
