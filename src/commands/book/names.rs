//! A class list, as a teacher types it or a spreadsheet saves it.

use std::path::Path;

use anyhow::{Context, Result, bail};

use crate::input;

pub fn read_names(path: &Path) -> Result<Vec<String>> {
    names(&input::read_bytes(path)?).with_context(|| input::name(path))
}

fn names(bytes: &[u8]) -> Result<Vec<String>> {
    let utf16 = |units: &[u8], unit: fn([u8; 2]) -> u16| {
        String::from_utf16(&Vec::from_iter(units.as_chunks().0.iter().copied().map(unit))).ok()
    };
    let text = match bytes {
        [0xff, 0xfe, units @ ..] => utf16(units, u16::from_le_bytes),
        [0xfe, 0xff, units @ ..] => utf16(units, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => str::from_utf8(rest).ok().map(str::to_owned),
    };
    let text = text.filter(|text| !text.contains('\0'));
    let text = text.context("this is not Unicode text; save the list as UTF-8")?;
    let names: Vec<_> =
        text.split(['\r', '\n']).map(tidy).filter(|name| !name.is_empty()).collect();
    if names.is_empty() {
        bail!("there is no name in this file; put one on each line");
    }
    Ok(names)
}

/// Without the quotes and the empty fields that a spreadsheet adds.
fn tidy(line: &str) -> String {
    let line = line.trim_matches(|c: char| c.is_whitespace() || matches!(c, ',' | ';' | '\x1a'));
    let quoted = line.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    let name = quoted.map_or(line.to_owned(), |name| name.replace("\"\"", "\""));
    name.split_whitespace().collect::<Vec<_>>().join(" ")
}
