//! A temporary file that becomes a result or is removed, however the process ends.
//!
//! A draft is locked while it is written. A kill frees the lock, which is how the next command
//! that writes in the folder tells an abandoned draft from another process's.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};

use anyhow::{Result, bail};

const PREFIX: &str = ".hedgerow-";
const SUFFIX: &str = ".part";
const INTERRUPTED: i32 = 130;

/// The drafts that Ctrl-C must not leave behind.
static UNFINISHED: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());
/// A series writes thousands of files in one folder, which is searched only once.
static SWEPT: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

pub(super) struct Draft {
    file: tempfile::NamedTempFile,
    _listing: Listing,
}

/// A draft's place among the unfinished.
struct Listing(PathBuf);

impl Draft {
    pub fn beside(path: &Path) -> Result<Self> {
        let folder = path.parent().filter(|folder| *folder != "").unwrap_or(Path::new("."));
        if !folder.is_dir() {
            bail!("there is no folder {}", folder.display());
        }
        sweep(folder);
        clean_up_on_interrupt();
        let mut unfinished = locked(&UNFINISHED);
        let file = tempfile::Builder::new()
            .prefix(PREFIX)
            .suffix(SUFFIX)
            .make_in(folder, create_locked)?;
        unfinished.push(file.path().to_owned());
        Ok(Self { _listing: Listing(file.path().to_owned()), file })
    }

    pub fn file(&self) -> &File {
        self.file.as_file()
    }

    pub fn rename_to(self, path: &Path) -> io::Result<()> {
        self.file.persist(path).map(drop).map_err(|failure| failure.error)
    }
}

impl Drop for Listing {
    fn drop(&mut self) {
        locked(&UNFINISHED).retain(|other| *other != self.0);
    }
}

fn create_locked(path: &Path) -> io::Result<File> {
    let file = File::create_new(path)?;
    // Where a disk has no locks, nothing is swept either.
    let _ = file.lock();
    // Another process may have swept it up before the lock. This error makes tempfile try again.
    if path.exists() { Ok(file) } else { Err(io::ErrorKind::AlreadyExists.into()) }
}

fn sweep(folder: &Path) {
    let mut swept = locked(&SWEPT);
    if swept.iter().any(|other| other == folder) {
        return;
    }
    swept.push(folder.to_owned());
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let is_draft = |name: &str| name.starts_with(PREFIX) && name.ends_with(SUFFIX);
        if entry.file_name().to_str().is_some_and(is_draft)
            && entry.file_type().is_ok_and(|kind| kind.is_file())
            && let Ok(file) = File::options().write(true).open(entry.path())
            && file.try_lock().is_ok()
        {
            let _ = fs::remove_file(entry.path());
        }
    }
}

fn locked(paths: &Mutex<Vec<PathBuf>>) -> MutexGuard<'_, Vec<PathBuf>> {
    paths.lock().unwrap_or_else(PoisonError::into_inner)
}

fn clean_up_on_interrupt() {
    static HANDLER: Once = Once::new();
    HANDLER.call_once(|| {
        // It fails if a signal is being ignored, as under `nohup`. That must stay so, and without a
        // handler the worst outcome is a draft for the next command to sweep up.
        let _ = ctrlc::try_set_handler(|| {
            // The lock is held to the end, so that no other thread starts a new file.
            let unfinished = locked(&UNFINISHED);
            unfinished.iter().for_each(|path| drop(fs::remove_file(path)));
            std::process::exit(INTERRUPTED);
        });
    });
}
