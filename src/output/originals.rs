//! The files that this command reads. A maze may be redrawn in place, but a map's other layers or
//! a photograph cannot be made again, so the old file stays beside it. Other inputs are guarded.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

static READ: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());
static GUARDED: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// Records that `path`, or standard input for `-`, is one of this command's inputs.
pub fn protect(path: &Path) {
    locked(&READ).extend(canonical(path));
}

/// Makes it an error to write to this input.
pub fn guard(path: &Path) {
    locked(&GUARDED).extend(canonical(path));
}

pub(super) fn is_guarded(path: &Path) -> bool {
    canonical(path).is_some_and(|path| locked(&GUARDED).contains(&path))
}

fn canonical(path: &Path) -> Option<PathBuf> {
    if path == "-" { Path::new("/dev/stdin") } else { path }.canonicalize().ok()
}

fn locked(paths: &Mutex<Vec<PathBuf>>) -> MutexGuard<'_, Vec<PathBuf>> {
    paths.lock().unwrap_or_else(PoisonError::into_inner)
}

/// If this canonical path was read, copies it to the first name that is free, and returns that.
pub(super) fn keep(path: &Path) -> io::Result<Option<PathBuf>> {
    if !locked(&READ).iter().any(|read| read == path) {
        return Ok(None);
    }
    let mut number = 1;
    loop {
        let kept = old_name(path, number);
        // Neither way replaces a file. Memory cards have no links.
        match fs::hard_link(path, &kept).or_else(|_| copy_to_new(path, &kept)) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => number += 1,
            outcome => return outcome.map(|()| Some(kept)),
        }
    }
}

/// `level.old.tmx`, then `level.old-2.tmx`: the extension stays last, so that the file still opens.
fn old_name(path: &Path, number: u32) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(if number == 1 { ".old".to_owned() } else { format!(".old-{number}") });
    path.with_file_name(name).with_added_extension(path.extension().unwrap_or_default())
}

fn copy_to_new(from: &Path, to: &Path) -> io::Result<()> {
    File::create_new(to)?;
    fs::copy(from, to).map(drop).inspect_err(|_| drop(fs::remove_file(to)))
}
