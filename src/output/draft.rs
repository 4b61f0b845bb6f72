//! Temporary files that become results or are removed, however the process ends.
//!
//! The drafts in a folder are named after one file, which is locked while they are written. A kill
//! frees the lock, which is how the next command that writes there tells abandoned drafts from
//! another process's. One lock does for all, since a series has more files than may be open.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, Once, PoisonError, Weak};

use anyhow::{Result, bail};
use tempfile::{Builder, NamedTempFile, TempPath};

const PREFIX: &str = ".hedgerow-";
const SUFFIX: &str = ".part";
const INTERRUPTED: i32 = 130;

/// The folders that this process has swept, each with its lock while it has drafts there.
static LOCKS: Mutex<BTreeMap<PathBuf, Weak<NamedTempFile>>> = Mutex::new(BTreeMap::new());

pub(super) struct Draft {
    path: TempPath,
    _lock: Arc<NamedTempFile>,
}

impl Draft {
    /// A file that `make` makes under the name that it is given, in the folder of `path`.
    pub fn beside<T>(path: &Path, make: impl FnMut(&Path) -> io::Result<T>) -> Result<(T, Self)> {
        let folder = path.parent().filter(|folder| *folder != "").unwrap_or(Path::new("."));
        if !folder.is_dir() {
            bail!("there is no folder {}", folder.display());
        }
        clean_up_on_interrupt();
        let mut locks = locks();
        let held = locks.entry(folder.to_owned()).or_insert_with(|| {
            sweep(folder, is_abandoned);
            Weak::new()
        });
        let lock = match held.upgrade() {
            Some(lock) => lock,
            None => Arc::new(Builder::new().prefix(PREFIX).suffix(SUFFIX).make_in(folder, lock)?),
        };
        *held = Arc::downgrade(&lock);
        let prefix = lock.path().file_stem().unwrap_or_default().to_string_lossy() + ".";
        let draft = Builder::new().prefix(&*prefix).suffix(SUFFIX).make_in(folder, make)?;
        let (made, path) = draft.into_parts();
        Ok((made, Self { path, _lock: lock }))
    }

    pub fn rename_to(self, path: &Path) -> io::Result<()> {
        self.path.persist(path).map_err(|failure| failure.error)
    }
}

/// Ctrl-C waits until `work` is done. It must make no draft.
pub(super) fn uninterrupted<T>(work: impl FnOnce() -> T) -> T {
    let _held = locks();
    work()
}

fn lock(path: &Path) -> io::Result<File> {
    let file = File::create_new(path)?;
    // Where a disk has no locks, nothing is swept either.
    let _ = file.lock();
    // Another process may have swept it up before the lock. This error makes tempfile try again.
    if path.exists() { Ok(file) } else { Err(io::ErrorKind::AlreadyExists.into()) }
}

/// Removes each lock for which `is_done` holds, and its drafts.
fn sweep(folder: &Path, is_done: impl Fn(&Path) -> bool) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name();
        let middle = name.to_str().and_then(|it| it.strip_prefix(PREFIX)?.strip_suffix(SUFFIX));
        if let Some(owner) = middle.and_then(|it| it.split('.').next())
            && entry.file_type().is_ok_and(|kind| kind.is_file())
            && is_done(&folder.join([PREFIX, owner, SUFFIX].concat()))
        {
            let _ = fs::remove_file(entry.path());
        }
    }
}

fn is_abandoned(lock: &Path) -> bool {
    match File::options().write(true).open(lock) {
        Ok(file) => file.try_lock().is_ok(),
        Err(error) => error.kind() == io::ErrorKind::NotFound,
    }
}

fn locks() -> MutexGuard<'static, BTreeMap<PathBuf, Weak<NamedTempFile>>> {
    LOCKS.lock().unwrap_or_else(PoisonError::into_inner)
}

fn clean_up_on_interrupt() {
    static HANDLER: Once = Once::new();
    HANDLER.call_once(|| {
        // It fails if a signal is being ignored, as under `nohup`. That must stay so, and without a
        // handler the worst outcome is a draft for the next command to sweep up.
        let _ = ctrlc::try_set_handler(|| {
            // The list is held to the end, so that no other thread starts a new file.
            let locks = locks();
            for (folder, own) in locks.iter().filter_map(|it| Some((it.0, it.1.upgrade()?))) {
                sweep(folder, |lock| lock.file_name() == own.path().file_name());
            }
            std::process::exit(INTERRUPTED);
        });
    });
}
