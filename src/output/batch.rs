//! Finished files that take their places together, or not at all.

use std::fs;
use std::path::PathBuf;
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
    let old = |file: &Finished| {
        // A memory card has no links, so there a file that was replaced stays so.
        let link = || Draft::beside(&file.path, |name| fs::hard_link(&file.path, name)).ok();
        file.path.exists().then(|| link().map(|((), draft)| draft))
    };
    let olds = Vec::from_iter(files.iter().map(old));
    uninterrupted(|| {
        let mut placed: Vec<(PathBuf, Option<Option<Draft>>)> = Vec::new();
        for (Finished { draft, path }, old) in files.into_iter().zip(olds) {
            if let Err(error) = draft.rename_to(&path) {
                for (path, old) in placed {
                    let _ = match old {
                        Some(old) => old.map_or(Ok(()), |old| old.rename_to(&path)),
                        None => fs::remove_file(path),
                    };
                }
                return Err(error).with_context(|| format!("cannot write {}", path.display()));
            }
            placed.push((path, old));
        }
        Ok(())
    })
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
