//! Settings and saves, as files.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use etcetera::{AppStrategy, AppStrategyArgs};
use hedgerow_game::{Profile, Store, Words};

/// Another game holds the lock for one write. If it was stopped just then, this one must go on.
const LONGEST_WAIT: Duration = Duration::from_secs(2);
const DRAFT: &str = ".saving-";
/// No save takes this long, so an older draft was left by a kill.
const ABANDONED: Duration = Duration::from_secs(600);
const LARGEST_FILE: u64 = 256 << 20;

/// The folder `HEDGEROW_HOME`, or else the platform's folders. Nothing is made until it is needed.
pub struct Disk {
    folders: Option<Folders>,
    lock: Option<File>,
    words: Words,
}

struct Folders {
    settings: PathBuf,
    saves: PathBuf,
}

impl Disk {
    pub fn find(words: Words) -> Self {
        let folders = match std::env::var_os("HEDGEROW_HOME").filter(|home| !home.is_empty()) {
            Some(home) => Some(Folders { settings: (&home).into(), saves: home.into() }),
            None => platform_folders(),
        };
        Self { folders, lock: None, words }
    }

    /// Where the settings and the save are, or will be.
    pub fn files(&self) -> impl Iterator<Item = PathBuf> {
        Profile::FILES.into_iter().filter_map(|name| self.path(name).ok())
    }

    fn path(&self, name: &str) -> Result<PathBuf, String> {
        let folders = self.folders.as_ref().ok_or(self.words.disk_no_home())?;
        Ok(if name.starts_with("settings") { &folders.settings } else { &folders.saves }.join(name))
    }

    fn take_lock(&self) -> Option<File> {
        let path = self.path("lock").ok()?;
        fs::create_dir_all(path.parent()?).ok()?;
        let file = File::options().create(true).append(true).read(true).open(path).ok()?;
        let started = Instant::now();
        while matches!(file.try_lock(), Err(TryLockError::WouldBlock))
            && started.elapsed() < LONGEST_WAIT
        {
            std::thread::sleep(Duration::from_millis(2));
        }
        Some(file)
    }
}

impl Store for Disk {
    fn read(&mut self, name: &str) -> Result<Option<String>, String> {
        let path = self.path(name)?;
        match read_text(&path, self.words) {
            Ok(text) => Ok(Some(text)),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            Err(error) => Err(cause(&path, &error)),
        }
    }

    fn write(&mut self, name: &str, text: &str) -> Result<(), String> {
        let path = self.path(name)?;
        replace(&path, text).map_err(|error| cause(&path, &error))
    }

    fn rename(&mut self, from: &str, to: &str) -> Result<(), String> {
        let from = self.path(from)?;
        fs::rename(&from, self.path(to)?).map_err(|error| cause(&from, &error))
    }

    fn place(&self, name: &str) -> String {
        self.path(name).map_or_else(|_| name.to_owned(), |path| path.display().to_string())
    }

    fn lock(&mut self) {
        // Where no lock can be made, the write that follows fails too, and says why.
        self.lock = self.take_lock();
    }

    fn unlock(&mut self) {
        self.lock = None;
    }
}

fn platform_folders() -> Option<Folders> {
    let app = AppStrategyArgs { app_name: "hedgerow".to_owned(), ..AppStrategyArgs::default() };
    let strategy = etcetera::choose_app_strategy(app).ok()?;
    Some(Folders { settings: strategy.config_dir(), saves: strategy.data_dir() })
}

/// Bytes that are not text are damage for the game to find, not a failure to read.
fn read_text(path: &Path, words: Words) -> io::Result<String> {
    if !fs::metadata(path)?.is_file() {
        return Err(io::Error::other(words.disk_not_a_file()));
    }
    let mut bytes = Vec::new();
    File::open(path)?.take(LARGEST_FILE).read_to_end(&mut bytes)?;
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}

/// Writes beside the file and then renames, so that a kill leaves the old text or the new.
fn replace(path: &Path, text: &str) -> io::Result<()> {
    // Following a link leaves it a link.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let folder = path.parent().unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    sweep(folder);
    let mut temporary =
        tempfile::Builder::new().prefix(DRAFT).make_in(folder, |it| File::create_new(it))?;
    temporary.as_file_mut().write_all(text.as_bytes())?;
    temporary.as_file().sync_data()?;
    temporary.persist(&path)?;
    Ok(())
}

fn sweep(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
        if entry.file_name().to_string_lossy().starts_with(DRAFT) && age() > Some(ABANDONED) {
            let _ = fs::remove_file(entry.path());
        }
    }
}

/// The path and what went wrong, without the system's number for it.
fn cause(path: &Path, error: &io::Error) -> String {
    let text = error.to_string().to_lowercase();
    let bare = error.raw_os_error().and(text.rsplit_once(" (")).map_or(&*text, |(bare, _)| bare);
    format!("{}: {bare}", path.display())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_save_clears_abandoned_drafts_and_nothing_else() {
        let folder = tempfile::tempdir().unwrap();
        let long_ago = std::time::SystemTime::now() - 2 * ABANDONED;
        let [killed, live, other] =
            [".saving-killed", ".saving-live", "other"].map(|name| folder.path().join(name));
        File::create(&live).unwrap();
        for old in [&killed, &other] {
            File::create(old).unwrap().set_modified(long_ago).unwrap();
        }
        replace(&folder.path().join("progress.json"), "{}").unwrap();
        assert!(!killed.exists() && live.exists() && other.exists());
    }
}
