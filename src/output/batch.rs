//! Finished files that take their places together, or not at all.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use anyhow::{Context, Result};

use super::draft::{Draft, uninterrupted};

/// While a batch is open, the files that wait for its end.
static WAITING: Mutex<Option<Vec<Finished>>> = Mutex::new(None);

pub(super) struct Finished {
    pub draft: Draft,
    pub path: PathBuf,
}

/// Until `close`, files wait.
pub(super) fn open() {
    *waiting() = Some(Vec::new());
}

/// The files that waited. They are removed if they are dropped.
pub(super) fn close() -> Vec<Finished> {
    waiting().take().unwrap_or_default()
}

/// Puts the file in its place now, unless a batch is open.
pub(super) fn add(file: Finished) -> Result<()> {
    match waiting().as_mut() {
        Some(files) => files.push(file),
        None => file.draft.rename_to(&file.path)?,
    }
    Ok(())
}

/// If one cannot take its place, those before it give theirs back.
pub(super) fn put_in_place(files: Vec<Finished>) -> Result<()> {
    let olds = Vec::from_iter(files.iter().map(|file| Old::at(&file.path)));
    uninterrupted(|| {
        let mut placed: Vec<(PathBuf, Old)> = Vec::new();
        for (Finished { draft, path }, old) in files.into_iter().zip(olds) {
            if let Err(error) = draft.rename_to(&path) {
                placed.into_iter().for_each(|(path, old)| old.restore(&path));
                return Err(error).with_context(|| format!("cannot write {}", path.display()));
            }
            placed.push((path, old));
        }
        Ok(())
    })
}

/// What had a result's name before it.
enum Old {
    Nothing,
    Linked(Draft),
    /// A memory card has no links, so there a file that was replaced stays so.
    Unlinked,
}

impl Old {
    fn at(path: &Path) -> Self {
        if !path.exists() {
            return Self::Nothing;
        }
        let link = Draft::beside(path, |name| fs::hard_link(path, name));
        link.map_or(Self::Unlinked, |((), draft)| Self::Linked(draft))
    }

    fn restore(self, path: &Path) {
        let _ = match self {
            Self::Nothing => fs::remove_file(path),
            Self::Linked(draft) => draft.rename_to(path),
            Self::Unlinked => Ok(()),
        };
    }
}

fn waiting() -> MutexGuard<'static, Option<Vec<Finished>>> {
    WAITING.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_that_cannot_take_its_place_undoes_those_before_it() {
        let folder = tempfile::tempdir().unwrap();
        let [old, new, blocked] = ["old", "new", "blocked"].map(|name| folder.path().join(name));
        fs::write(&old, "before").unwrap();
        let files = [&old, &new, &blocked].map(|path| {
            let ((), draft) = Draft::beside(path, |name| fs::write(name, "after")).unwrap();
            Finished { draft, path: path.clone() }
        });
        fs::create_dir(&blocked).unwrap();
        assert!(put_in_place(files.into()).is_err());
        assert_eq!(fs::read(old).unwrap(), b"before");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
    }
}
