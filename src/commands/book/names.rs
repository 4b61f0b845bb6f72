//! A class list, as a teacher types it or a spreadsheet saves it.

use std::path::Path;

use anyhow::{Context, Result, bail};

use crate::input;

pub fn read_names(path: &Path) -> Result<Vec<String>> {
    names(&input::read_bytes(path)?).with_context(|| input::name(path))
}

fn names(bytes: &[u8]) -> Result<Vec<String>> {
    // A byte-order mark can make it UTF-16.
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    if is_malformed || text.contains('\0') {
        bail!("this is not Unicode text; save the list as UTF-8");
    }
    let names: Vec<_> =
        text.split(['\r', '\n']).map(tidy).filter(|name| !name.is_empty()).collect();
    if names.is_empty() {
        bail!("there is no name in this file; put one on each line");
    }
    Ok(names)
}

/// Without the quotes and the empty fields that a spreadsheet adds. Quoted columns are joined.
fn tidy(line: &str) -> String {
    let line = line.trim_matches(|c: char| c.is_whitespace() || matches!(c, ',' | ';' | '\x1a'));
    let quoted = line.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    let joined = |fields: &str| {
        let gaps = ["\",\"", "\";\"", "\"\t\""];
        gaps.iter()
            .fold(fields.to_owned(), |name, gap| name.replace(gap, " "))
            .replace("\"\"", "\"")
    };
    quoted.map_or(line.to_owned(), joined).split_whitespace().collect::<Vec<_>>().join(" ")
}
