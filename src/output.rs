//! Where results go: files that are written whole or not at all, or standard output.

mod batch;
mod draft;
mod originals;

use std::fs::{self, File, Permissions};
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use hedgerow_game::Words;
use hedgerow_tui::Disk;

use batch::Finished;
use draft::Draft;
pub use originals::{guard, protect};

const BUFFER_BYTES: usize = 1 << 16;

/// Fails as writing to `path` would, but before any work is done. It changes no file.
pub fn check(path: Option<&Path>) -> Result<()> {
    let Some(path) = path.filter(|path| !is_stdout(path)) else { return Ok(()) };
    let rehearse = || match Target::of(path)? {
        // Opening a named pipe would wait for its reader.
        Target::Stream => Ok(()),
        Target::File { path, .. } => Draft::beside(&path, |name| File::create_new(name)).map(drop),
    };
    rehearse().with_context(|| format!("cannot write {}", path.display()))
}

/// The same for the outputs of one command, no two of which may be one file.
pub fn check_apart(paths: &[&Path]) -> Result<()> {
    let mut places = Vec::new();
    for &path in paths {
        check(Some(path))?;
        let place = if is_stdout(path) { "-".into() } else { full_name(path) };
        if places.contains(&place) {
            bail!("{} is named for two outputs; give one of them another file", path.display());
        }
        places.push(place);
    }
    Ok(())
}

/// The files that `work` writes take their places once all of it has succeeded, and otherwise none does.
pub fn together<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    batch::open();
    let outcome = work();
    let files = batch::close();
    if outcome.as_ref().err().is_none_or(is_closed_pipe) {
        batch::put_in_place(files)?;
    }
    outcome
}

/// Whether a reader such as `head` has had enough, which is no failure.
pub fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let mut causes = error.chain().filter_map(|cause| cause.downcast_ref::<io::Error>());
    causes.any(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}

/// Writes to `path`, or to standard output if there is none or it is `-`.
pub fn to(path: Option<&Path>, write: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
    to_file(path.unwrap_or("-".as_ref()), write)
}

pub fn to_stdout(write: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
    buffered(io::stdout().lock(), write)
}

/// Writes beside `path` and then renames, so that a failure leaves any old file as it was.
pub fn to_file(path: &Path, write: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
    if is_stdout(path) {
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

/// Standard output may be a file that is being appended to, which must not be replaced.
pub fn is_stdout(path: &Path) -> bool {
    ["-", "/dev/stdout", "/dev/fd/1"].iter().any(|&name| path == name)
}

/// Whether what is written there would be shown, by standard output or by a device's name.
pub fn is_terminal(path: Option<&Path>) -> bool {
    match path.filter(|path| !is_stdout(path)) {
        None => io::stdout().is_terminal(),
        // Only a device is opened to ask, as opening a named pipe would wait for its reader.
        Some(path) => {
            path.starts_with("/dev")
                && File::options().write(true).open(path).is_ok_and(|it| it.is_terminal())
        }
    }
}

/// The one name of a file that may not exist yet.
fn full_name(path: &Path) -> PathBuf {
    let in_its_folder = || {
        let path = std::path::absolute(path).ok()?;
        Some(path.parent()?.canonicalize().ok()?.join(path.file_name()?))
    };
    path.canonicalize().ok().or_else(in_its_folder).unwrap_or_else(|| path.to_owned())
}

fn buffered(sink: impl Write, write: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
    let mut out = BufWriter::with_capacity(BUFFER_BYTES, sink);
    write(&mut out)?;
    Ok(out.flush()?)
}

enum Target {
    /// A device or a pipe, which has no old contents to keep and must not be renamed over.
    Stream,
    File {
        /// With links followed, so that they stay links.
        path: PathBuf,
        /// Those of the file that is there already.
        permissions: Option<Permissions>,
    },
}

impl Target {
    fn of(path: &Path) -> Result<Self> {
        if Disk::find(Words::ENGLISH).files().any(|live| full_name(&live) == full_name(path)) {
            bail!("the game keeps your settings or progress there; name another file");
        }
        let names_a_folder = path.to_string_lossy().ends_with(std::path::is_separator);
        match fs::metadata(path) {
            Ok(old) if old.is_dir() => bail!("it is a folder; name a file"),
            Ok(old) if !old.is_file() => Ok(Self::Stream),
            Ok(old) if old.permissions().readonly() => bail!("it is read-only"),
            Ok(_) if originals::is_guarded(path) => {
                bail!("this command reads it; name another file")
            }
            Ok(old) => {
                Ok(Self::File { path: path.canonicalize()?, permissions: Some(old.permissions()) })
            }
            Err(error) if error.kind() == io::ErrorKind::InvalidFilename => Err(error.into()),
            Err(_) if names_a_folder => bail!("that is a folder's name; name a file"),
            Err(_) => Ok(Self::File { path: path.to_owned(), permissions: None }),
        }
    }
}

fn replace(name: &Path, write: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
    let Target::File { path, permissions } = Target::of(name)? else {
        return buffered(File::create(name)?, write);
    };
    let (file, draft) = Draft::beside(&path, |name| File::create_new(name))?;
    buffered(&file, write)?;
    if let Some(permissions) = permissions {
        file.set_permissions(permissions)?;
    }
    if let Some(kept) = originals::keep(&path).context("cannot keep the old file")? {
        let shown = if name.is_symlink() {
            kept
        } else {
            name.with_file_name(kept.file_name().unwrap_or_default())
        };
        note(&format!(
            "{} was also read, so the old one is kept as {}",
            name.display(),
            shown.display()
        ));
    }
    drop(file);
    batch::add(Finished { draft, path })
}
