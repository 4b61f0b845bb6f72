//! `hedgerow book`.

mod class;
mod lessons;
mod mazes;
mod pages;
mod theme;

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, bail};
use clap::{Args as _, Command, Id};
use hedgerow_formats::Format;
use hedgerow_formats::book::{Book, Contents, Edition, Pages, Part, Puzzle, SavedBook};
use rayon::prelude::*;

use crate::progress::Progress;
use crate::{fonts, input, output, render};
use class::ClassArgs;
use mazes::MazeArgs;
use pages::PageArgs;

const EXAMPLES: &str = "\
Examples:
  hedgerow book -o mazes.pdf                               20 mazes that get harder
  hedgerow book -o kids.pdf --theme garden                 a picture book to colour in
  hedgerow book -o class.pdf --count 60 --per-page 4       worksheets
  hedgerow book -o class.pdf --count 30 --difficulty 3 --no-cover --answers key.pdf
  hedgerow book -o hard.pdf --difficulty 7-9 --shapes hex,circle
  hedgerow book -o mix.pdf --puzzle ice,keys,none          puzzles and plain mazes in turn
  hedgerow book -o zoe.pdf --text Zoë --title \"Zoë's mazes\"
  hedgerow book -o own.pdf --names class.txt --text {name} each child's name as a maze
  hedgerow book -o sums.pdf --times 7 --count 5            a sum at every fork
  hedgerow book -o sell.pdf --cover cover.pdf --count 48 --paper 8.5x11 --black-ink --theme garden
  hedgerow book -o mine.pdf maze-book.json                 a book saved in the print shop
  hedgerow book -o scan.pdf --link https://example.org/hedgerow/

Difficulty 1 is a first maze of 5x5, 3 is about 10x10, 5 about 20x20, and 7 fills a page.
To print one sheet again, give its code to export.";

/// Make a book of mazes to print, with a cover and answers
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A book that the print shop saved, in place of the options that describe one
    #[arg(value_name = "BOOK.json", conflicts_with_all = describing_options())]
    saved: Option<PathBuf>,

    /// The PDF to write, or - for standard output
    #[arg(short, long, value_name = "FILE.pdf")]
    output: PathBuf,

    /// Put the answers in this PDF, rather than at the back
    #[arg(long, value_name = "FILE.pdf")]
    answers: Option<PathBuf>,

    /// Write a paperback's wrap-round cover to this PDF; the book is then bound, with a title page
    #[arg(long, value_name = "FILE.pdf", conflicts_with = "loose")]
    cover: Option<PathBuf>,

    #[command(flatten)]
    pages: Box<PageArgs>,

    #[command(flatten)]
    mazes: Box<MazeArgs>,

    #[command(flatten)]
    class: Box<ClassArgs>,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let mut files = vec![(args.output.as_path(), Part::Mazes)];
    files.extend(args.answers.as_deref().map(|path| (path, Part::Answers)));
    files.extend(args.cover.as_deref().map(|path| (path, Part::Cover)));
    let masks = args.mazes.mask_files()?;
    let inputs = [&args.saved, &args.class.names, &args.pages.words].into_iter().flatten();
    inputs.chain(&masks).chain(&args.mazes.design.fonts).for_each(|path| output::guard(path));
    // Its pictures are inputs too, and are known only once it is read.
    let theme = args.pages.theme.as_deref().map(theme::read).transpose()?;
    files.iter().try_for_each(|(path, _)| check_name(path))?;
    output::check_apart(&Vec::from_iter(files.iter().map(|&(path, _)| path)))?;

    let mut book = match &args.saved {
        Some(path) => read_saved(path).with_context(|| input::name(path))?,
        None => args.pages.book(theme)?,
    };
    book.answers &= args.answers.is_none();
    if args.cover.is_some() {
        book.make_paperback();
    }
    book.pupils = args.class.pupils(args.mazes.difficulty)?;
    if args.saved.is_none() {
        book.fonts = fonts::preferring(&args.mazes.design.fonts)?;
        args.mazes.fill(&mut book, &masks)?;
        book.bound |= book.is_usually_bound() && !args.pages.loose;
    }
    let puzzles = make(&book)?;

    // A pipe's reader may stop early, which must not cost the other file.
    files.sort_by_key(|&(path, _)| output::is_stdout(path));
    let save = |&(path, part): &(&Path, Part)| {
        let pages = Pages::new(&book, &puzzles, part)?;
        output::to_file(path, |out| pages.write(out).map(drop).map_err(render::plainly))?;
        Ok(pages.contents())
    };
    let written: Vec<Contents> = output::together(|| files.iter().map(save).collect())?;
    files.iter().zip(written).for_each(|((path, _), contents)| report(path, &book, contents));
    if args.saved.is_none() && args.mazes.design.seed.is_none() {
        output::note(&format!("add --seed {} to make the same book again", book.mazes.seed));
    }
    Ok(ExitCode::SUCCESS)
}

fn describing_options() -> Vec<Id> {
    let command = MazeArgs::augment_args(PageArgs::augment_args(Command::new("")));
    command.get_arguments().map(|it| it.get_id().clone()).collect()
}

fn read_saved(path: &Path) -> Result<Book> {
    Ok(SavedBook::read(&input::read_bytes(path)?)?.into_book(fonts::with(&[])?)?)
}

fn check_name(path: &Path) -> Result<()> {
    if path.extension().is_some_and(|extension| !extension.eq_ignore_ascii_case("pdf")) {
        bail!("a book is a PDF, so name it {}", path.with_extension("pdf").display());
    }
    render::refuse_terminal(Some(path), Format::Pdf)
}

/// On every core.
fn make(book: &Book) -> Result<Vec<Puzzle>> {
    let mut edition = Edition::new(book.clone())?;
    let progress = Progress::counting("Making", book.count() as u64);
    while edition.remaining() > 0 {
        edition.work(usize::MAX, |jobs| {
            jobs.par_iter_mut().for_each(|job| {
                job.run();
                if job.is_first_try() {
                    progress.advance();
                }
            });
        })?;
    }
    drop(progress);
    if let count @ 1.. = edition.harder_than_asked() {
        output::note(&format!(
            "warning: {count} of the mazes are harder than was asked, since their outline or \
             their lesson needs that many cells"
        ));
    }
    if let count @ 1.. = edition.easier_than_asked() {
        output::note(&format!(
            "warning: {count} of the mazes are easier than was asked, since any harder would be \
             too fine for a pencil; use a larger --paper, or fewer on a page"
        ));
    }
    Ok(edition.finish()?)
}

fn report(path: &Path, book: &Book, Contents { mazes, answers, spine, warnings, .. }: Contents) {
    let part = |(name, pages): (&str, Option<RangeInclusive<usize>>)| match pages?.into_inner() {
        (first, last) if first == last => Some(format!("{name} on page {first}")),
        (first, last) => Some(format!("{name} on pages {first}-{last}")),
    };
    let cover =
        spine.map(|it| format!("a cover with a spine of {it:.2} mm, for --stock {}", book.stock));
    let parts: Vec<_> = [("mazes", mazes), ("answers", answers)]
        .into_iter()
        .filter_map(part)
        .chain(cover)
        .collect();
    let name = if output::is_stdout(path) { "the book".into() } else { path.display().to_string() };
    output::note(&format!("wrote {name}: {}", parts.join(", ")));
    for warning in &warnings {
        let advice = render::advice::on_warning(warning).map(|advice| format!("; {advice}"));
        output::note(&format!("warning: {warning}{}", advice.unwrap_or_default()));
    }
}
