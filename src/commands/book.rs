//! `hedgerow book`.

mod syllabus;

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, bail};
use hedgerow_formats::{Book, Format, Paper};
use hedgerow_maze::Shape;

use crate::options::{Design, one_of, parse_range};
use crate::{output, render};
use syllabus::Syllabus;

const EXAMPLES: &str = "\
Examples:
  hedgerow book -o mazes.pdf                               20 mazes that get harder
  hedgerow book -o class.pdf --count 60 --per-page 4       worksheets
  hedgerow book -o hard.pdf --difficulty 7-9 --shapes hex,circle
  hedgerow book -o zoe.pdf --text Zoë --title \"Zoë's mazes\"
  hedgerow book -o scan.pdf --link https://example.org/hedgerow/";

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

    /// Give each maze a QR code that opens it in the browser game at this address
    #[arg(long, value_name = "URL")]
    link: Option<String>,

    #[command(flatten)]
    design: Design,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let extension = args.output.extension().and_then(|it| it.to_str());
    if extension.and_then(Format::from_extension).is_some_and(|format| format != Format::Pdf) {
        bail!("a book is a PDF, so name it {}", args.output.with_extension("pdf").display());
    }
    render::refuse_terminal(Some(&args.output), Format::Pdf)?;
    let mut book = Book::new(args.title);
    (book.paper, book.per_page, book.link) = (args.paper, args.per_page, args.link);
    book.check(args.count)?;

    let syllabus = Syllabus::new(&book, args.design, args.shapes, args.difficulty, args.count)?;
    let (puzzles, mut warnings) = (syllabus.puzzles()?, Vec::new());
    output::to(Some(&args.output), |out| {
        warnings = book.write(&puzzles, out).map_err(render::plainly)?;
        Ok(())
    })?;
    warnings.iter().for_each(|warning| output::note(&format!("warning: {warning}")));
    Ok(ExitCode::SUCCESS)
}

fn difficulties(text: &str) -> Result<(f64, f64), &'static str> {
    let (low, high) = parse_range::<f64>(text)?;
    let is_sound = 1.0 <= low && low <= high && high <= 10.0;
    is_sound.then_some((low, high)).ok_or("expected A-B with 1 <= A <= B <= 10")
}
