//! Where results go: a file that is written whole or not at all, or standard output.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};

use anyhow::{Context, Result, bail};

const BUFFER_BYTES: usize = 1 << 16;
const INTERRUPTED: i32 = 130;

/// Temporary files that Ctrl-C must not leave behind.
static UNFINISHED: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// Writes to `path`, or to standard output if there is none or it is `-`.
pub fn to(path: Option<&Path>, write: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
    to_file(path.unwrap_or("-".as_ref()), write)
}

pub fn to_stdout(write: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
    buffered(io::stdout().lock(), write)
}

/// Writes beside `path` and then renames, so that a failure leaves any old file as it was.
pub fn to_file(path: &Path, write: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
    // Standard output may be a file that is being appended to, which must not be replaced.
    if ["-", "/dev/stdout", "/dev/fd/1"].iter().any(|&name| path == name) {
        return to_stdout(write);
    }
    replace(path, write).with_context(|| format!("cannot write {}", path.display()))
}

/// A line for standard error: something the user should know that is no part of the result.
pub fn note(message: &str) {
    let _ = writeln!(io::stderr(), "{}", printable(message));
}

/// The text with its control characters, other than line ends, spelled out as escapes.
pub fn printable(text: &str) -> String {
    let spelled = |c: char| {
        if c.is_control() && c != '\n' { c.escape_default().to_string() } else { c.into() }
    };
    text.chars().map(spelled).collect()
}

fn buffered(sink: impl Write, write: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
    let mut out = BufWriter::with_capacity(BUFFER_BYTES, sink);
    write(&mut out)?;
    Ok(out.flush()?)
}

fn replace(path: &Path, write: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
    let old = fs::metadata(path).ok();
    match &old {
        Some(old) if old.is_dir() => bail!("it is a folder; name a file"),
        // A device or a pipe has no old contents to keep, and must not be renamed over.
        Some(old) if !old.is_file() => return buffered(File::create(path)?, write),
        Some(old) if old.permissions().readonly() => bail!("it is read-only"),
        _ => {}
    }
    // Following a link leaves it a link.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let folder = path.parent().filter(|folder| *folder != "").unwrap_or(Path::new("."));
    if !folder.is_dir() {
        bail!("there is no folder {}", folder.display());
    }

    clean_up_on_interrupt();
    let temporary = {
        let mut unfinished = unfinished();
        let mut builder = tempfile::Builder::new();
        let temporary =
            builder.prefix(".hedgerow-").make_in(folder, |path| File::create_new(path))?;
        unfinished.push(temporary.path().to_owned());
        temporary
    };
    let name = temporary.path().to_owned();
    let written = buffered(temporary.as_file(), write).and_then(|()| {
        if let Some(old) = old {
            temporary.as_file().set_permissions(old.permissions())?;
        }
        temporary.persist(&path).map_err(|failure| failure.error)?;
        Ok(())
    });
    unfinished().retain(|other| *other != name);
    written
}

fn unfinished() -> MutexGuard<'static, Vec<PathBuf>> {
    UNFINISHED.lock().unwrap_or_else(PoisonError::into_inner)
}

fn clean_up_on_interrupt() {
    static HANDLER: Once = Once::new();
    HANDLER.call_once(|| {
        // It fails if a signal is being ignored, as under `nohup`. That must stay so, and without a
        // handler the worst outcome is a stray temporary file.
        let _ = ctrlc::try_set_handler(|| {
            // The lock is held to the end, so that no other thread starts a new file.
            let unfinished = unfinished();
            unfinished.iter().for_each(|path| drop(fs::remove_file(path)));
            std::process::exit(INTERRUPTED);
        });
    });
}
