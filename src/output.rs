//! Where results go: a file that is written whole or not at all, or standard output.

mod draft;
mod originals;

use std::fs::{self, File, Permissions};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use draft::Draft;
pub use originals::protect;

const BUFFER_BYTES: usize = 1 << 16;

/// Fails as writing to `path` would, but before any work is done. It changes no file.
pub fn check(path: Option<&Path>) -> Result<()> {
    let Some(path) = path.filter(|path| !is_stdout(path)) else { return Ok(()) };
    let rehearse = || match Target::of(path)? {
        // Opening a named pipe would wait for its reader.
        Target::Stream => Ok(()),
        Target::File { path, .. } => Draft::beside(&path).map(drop),
    };
    rehearse().with_context(|| format!("cannot write {}", path.display()))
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
fn is_stdout(path: &Path) -> bool {
    ["-", "/dev/stdout", "/dev/fd/1"].iter().any(|&name| path == name)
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
        let names_a_folder = path.to_string_lossy().ends_with(std::path::is_separator);
        match fs::metadata(path) {
            Ok(old) if old.is_dir() => bail!("it is a folder; name a file"),
            Ok(old) if !old.is_file() => Ok(Self::Stream),
            Ok(old) if old.permissions().readonly() => bail!("it is read-only"),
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
    let draft = Draft::beside(&path)?;
    buffered(draft.file(), write)?;
    if let Some(permissions) = permissions {
        draft.file().set_permissions(permissions)?;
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
    Ok(draft.rename_to(&path)?)
}
