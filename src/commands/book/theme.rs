//! `--theme`: a built-in one, or a file of errands.

use std::collections::hash_map::{Entry, HashMap};
use std::path::Path;

use anyhow::{Context, Result, bail};
use hedgerow_formats::book::{Errand, Picture, Theme};

use crate::{input, output};

const EXAMPLE: &str = "cat.png | fish | Tom is hungry!";

/// A file comes before a theme of the same name.
pub fn read(given: &Path) -> Result<Theme> {
    if given != "-" && !given.is_file() {
        let names = Vec::from_iter(Theme::names()).join(", ");
        return Theme::named(&given.to_string_lossy()).with_context(|| {
            format!("there is no theme or file called {}; choose from {names}, or give a file with lines like `{EXAMPLE}`", given.display())
        });
    }
    output::guard(given);
    let text = input::read_text(given)?.replace("\r\n", "\n");
    let (folder, mut pictures) = (given.parent().unwrap_or(Path::new("")), HashMap::new());
    let mut errand = |line: &str| {
        let Some([start, goal, words]) = fields(line) else {
            bail!("expected the start's picture, the goal's and a caption, as in `{EXAMPLE}`");
        };
        let mut once = |name: &str| match pictures.entry(name.to_owned()) {
            Entry::Occupied(known) => Ok(Picture::clone(known.get())),
            Entry::Vacant(new) => picture(folder, name).map(|it| new.insert(it).clone()),
        };
        Ok(Errand::new(once(start)?, once(goal)?, words))
    };
    let lines = (1..).zip(text.split(['\r', '\n']).map(str::trim));
    let lines = lines.filter(|(_, line)| !line.is_empty() && !line.starts_with('#'));
    let errands =
        lines.map(|(number, line)| errand(line).with_context(|| format!("line {number}")));
    errands
        .collect::<Result<_>>()
        .and_then(|it| Ok(Theme::of(it)?))
        .with_context(|| input::name(given))
}

/// Parted by bars, or by the tabs of a spreadsheet.
fn fields(line: &str) -> Option<[&str; 3]> {
    let mut parts = line.splitn(3, ['|', '\t']).map(str::trim);
    Some([parts.next()?, parts.next()?, parts.next()?])
}

/// A file beside the list comes before a built-in picture.
fn picture(folder: &Path, name: &str) -> Result<Picture> {
    let path = folder.join(name);
    if !path.is_file() {
        return Picture::named(name).with_context(|| {
            let names = Vec::from_iter(Picture::names()).join(", ");
            format!("there is no file or picture called {name:.60?}; the built-in ones are {names}")
        });
    }
    output::guard(&path);
    Picture::read(&input::read_bytes(&path)?).with_context(|| input::name(&path))
}
