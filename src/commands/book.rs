//! `hedgerow book`.

mod names;
mod puzzles;
mod syllabus;

use std::io::Write;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Result, anyhow, bail};
use hedgerow_formats::{Book, Contents, Format, Paper, Puzzle, WriteError};
use hedgerow_maze::Shape;
use hedgerow_maze::puzzle::Genre;

use crate::options::{self, Design};
use crate::values::{difficulties, one_of};
use crate::{output, render};
use names::read_names;
use syllabus::{Pace, Syllabus};

const EXAMPLES: &str = "\
Examples:
  hedgerow book -o mazes.pdf                               20 mazes that get harder
  hedgerow book -o class.pdf --count 60 --per-page 4       worksheets
  hedgerow book -o class.pdf --count 30 --difficulty 3 --no-cover --answers key.pdf
  hedgerow book -o hard.pdf --difficulty 7-9 --shapes hex,circle
  hedgerow book -o ice.pdf --puzzle ice --per-page 2       puzzles, with their rule
  hedgerow book -o zoe.pdf --text Zoë --title \"Zoë's mazes\"
  hedgerow book -o scan.pdf --link https://example.org/hedgerow/

Difficulty 1 is a first maze of 5x5, 3 is about 10x10, 5 about 20x20, and 7 fills a page.
To print one sheet again, give its code to export.";

/// Make a book of mazes to print, with a cover and answers
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The PDF to write, or - for standard output
    #[arg(short, long, value_name = "FILE.pdf")]
    output: PathBuf,

    /// How many mazes
    #[arg(long, value_name = "N", default_value_t = 20)]
    count: usize,

    /// A list with a name on each line: each heads a maze of its own, of difficulty 3 by default
    #[arg(long, value_name = "FILE", conflicts_with = "count")]
    names: Option<PathBuf>,

    /// Put the answers in this PDF, rather than at the back
    #[arg(long, value_name = "FILE.pdf")]
    answers: Option<PathBuf>,

    /// Begin with the first maze
    #[arg(long)]
    no_cover: bool,

    /// Mazes on a page
    #[arg(long, value_name = "1|2|4|6", default_value_t = 1)]
    per_page: usize,

    /// The ratings of the first and last maze, within 1-10 [default: from 1 to what suits the page]
    #[arg(long, value_name = "A-B", value_parser = difficulties)]
    difficulty: Option<(f64, f64)>,

    /// The size of the pages
    #[arg(long, default_value = "a4", value_parser = one_of(Paper::ALL, Paper::name))]
    paper: Paper,

    /// The title on the cover
    #[arg(long, value_name = "TEXT", default_value = "A Book of Mazes")]
    title: String,

    /// Shapes to take turns [default: square,circle,hex,triangle; square with a size or an outline]
    #[arg(long, value_name = "LIST", value_delimiter = ',', conflicts_with = "shape")]
    #[arg(value_parser = one_of(Shape::ALL, Shape::name))]
    shapes: Vec<Shape>,

    /// Puzzles with these things in them, each with its rule [default --difficulty: 1-7, on squares]
    #[arg(long, value_name = "KIND", value_parser = one_of(Genre::ALL, Genre::name))]
    puzzle: Option<Genre>,

    /// Give each maze a QR code that opens it in the browser game at this address
    #[arg(long, value_name = "URL")]
    link: Option<String>,

    #[command(flatten)]
    design: Design,
}

pub fn run(mut args: Args) -> Result<ExitCode> {
    for path in std::iter::once(&args.output).chain(&args.answers) {
        check_name(path)?;
    }
    let files =
        [Some(&args.output), args.answers.as_ref()].map(|file| file.map(|it| full_name(it)));
    let list = args.names.as_deref().filter(|&list| list != "-").map(full_name);
    if files[0] == files[1] || list.is_some() && files.contains(&list) {
        bail!("the book, --answers and --names each need another file than the rest");
    }
    let names = args.names.as_deref().map(read_names).transpose()?;
    let count = names.as_ref().map_or(args.count, Vec::len);
    let mut book = Book::new(args.title);
    (book.paper, book.per_page, book.link) = (args.paper, args.per_page, args.link);
    (book.cover, book.answers) = (!args.no_cover, args.answers.is_none());
    book.check(count)?;

    let is_seed_given = args.design.seed.is_some();
    let seed = *args.design.seed.get_or_insert_with(options::fresh_seed);
    let pace = if names.is_some() { Pace::Even } else { Pace::Rising };
    let mut puzzles = match args.puzzle {
        Some(genre) => {
            let order = args.design.order(genre)?;
            puzzles::make(&order, &args.shapes, args.difficulty, pace, count)?
        }
        None => Syllabus::new(&book, args.design, args.shapes, args.difficulty, pace, count)?
            .puzzles()?,
    };
    if let Some(names) = names {
        let named = |(puzzle, name): (Puzzle, String)| {
            puzzle.with_name(&name).map_err(|error| match error {
                WriteError::MissingGlyph(letter) => anyhow!("{letter:?} in the name {name:.40} cannot be printed; write it in Latin, Greek or Cyrillic letters"),
                other => anyhow!("the name {name:.40} cannot head a page: {other}"),
            })
        };
        puzzles = puzzles.into_iter().zip(names).map(named).collect::<Result<_>>()?;
    }
    save(&args.output, |out| book.write(&puzzles, out))?;
    if let Some(path) = &args.answers {
        save(path, |out| book.write_answers(&puzzles, out))?;
    }
    if !is_seed_given {
        output::note(&format!("add --seed {seed} to make the same book again"));
    }
    Ok(ExitCode::SUCCESS)
}

fn check_name(path: &Path) -> Result<()> {
    if path.extension().is_some_and(|extension| !extension.eq_ignore_ascii_case("pdf")) {
        bail!("a book is a PDF, so name it {}", path.with_extension("pdf").display());
    }
    render::refuse_terminal(Some(path), Format::Pdf)?;
    output::check(Some(path))
}

/// The one name of a file that may not exist yet.
fn full_name(path: &Path) -> PathBuf {
    let in_its_folder = || {
        let path = std::path::absolute(path).ok()?;
        Some(path.parent()?.canonicalize().ok()?.join(path.file_name()?))
    };
    path.canonicalize().ok().or_else(in_its_folder).unwrap_or_else(|| path.to_owned())
}

fn save(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> Result<Contents, WriteError>,
) -> Result<()> {
    let mut written = None;
    output::to_file(path, |out| {
        written = Some(write(out).map_err(render::plainly)?);
        Ok(())
    })?;
    let Some(Contents { mazes, answers, warnings, .. }) = written else { return Ok(()) };
    let part = |(name, pages): (&str, Option<RangeInclusive<usize>>)| match pages?.into_inner() {
        (first, last) if first == last => Some(format!("{name} on page {first}")),
        (first, last) => Some(format!("{name} on pages {first}-{last}")),
    };
    let parts: Vec<_> =
        [("mazes", mazes), ("answers", answers)].into_iter().filter_map(part).collect();
    let name = if path == "-" { "the book".into() } else { path.display().to_string() };
    output::note(&format!("wrote {name}: {}", parts.join(", ")));
    warnings.iter().for_each(|warning| output::note(&format!("warning: {warning}")));
    Ok(())
}
