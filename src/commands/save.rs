//! `hedgerow save`: carrying settings and progress to another machine, or to the browser.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, bail};
use hedgerow_game::{Profile, Replacing, Words};
use hedgerow_tui::Disk;

use crate::{input, output};

const EXAMPLES: &str = "\
Examples:
  hedgerow save export -o mine.json  a file for another machine, or for the browser's Settings
  hedgerow save import mine.json     take its settings, and the better of each record";

/// Export or import your settings and progress
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Write settings and progress as one file
    #[command(after_help = EXAMPLES)]
    Export {
        /// The file to write [default: standard output]
        #[arg(short, long, value_name = "FILE")]
        output: Option<PathBuf>,
    },
    /// Take a file's settings, the better of each record, and its unfinished games
    #[command(after_help = EXAMPLES)]
    Import {
        /// An exported save, or - for standard input
        file: PathBuf,
    },
}

pub fn run(args: Args) -> Result<ExitCode> {
    match args.command {
        Command::Export { output: path } => export(path.as_deref())?,
        Command::Import { file } => import(&file)?,
    }
    Ok(ExitCode::SUCCESS)
}

fn export(path: Option<&Path>) -> Result<()> {
    let mut profile = Profile::open(Box::new(Disk::find(Words::ENGLISH)));
    let text = profile.export();
    if let Some(trouble) = profile.take_troubles().first() {
        bail!("nothing was exported, since it would not be whole. {trouble}");
    }
    if let Some(path) = path.filter(|path| !output::is_stdout(path) && path.is_file()) {
        let old = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
        match profile.replacing(&encoding_rs::UTF_8.decode(&old).0) {
            Replacing::LosesNothing => {}
            Replacing::LosesSome => output::protect(path),
            Replacing::LosesAll => bail!(
                "there is no progress here to export, so {} is left as it was; to take its \
                 progress, use `hedgerow save import`",
                path.display()
            ),
        }
    }
    output::to(path, |out| Ok(out.write_all(text.as_bytes())?))
}

fn import(file: &Path) -> Result<()> {
    let bytes = input::read_bytes(file)?;
    let mut profile = Profile::open(Box::new(Disk::find(Words::ENGLISH)));
    let imported = profile.import(&encoding_rs::UTF_8.decode(&bytes).0);
    for trouble in profile.take_troubles() {
        output::note(&trouble.to_string());
    }
    let imported = imported.with_context(|| input::name(file))?;
    output::note(imported.worded(Words::ENGLISH));
    if let Some(place) = imported.earlier_settings {
        output::note(&format!("Your earlier settings are kept as {place}; import it to go back."));
    }
    Ok(())
}
