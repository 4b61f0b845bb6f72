//! The flags that say which mazes a book has.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use hedgerow_formats::WriteError;
use hedgerow_formats::book::{Activity, Artwork, Book, BookError, Silhouette};
use hedgerow_maze::Shape;
use hedgerow_maze::puzzle::Mix;

use super::lessons::LessonArgs;
use crate::options::{Design, fresh_seed};
use crate::values::{difficulties, one_of};
use crate::{input, output};

#[derive(clap::Args)]
#[command(next_help_heading = "Mazes")]
pub struct MazeArgs {
    /// How many mazes
    #[arg(long, value_name = "N", default_value_t = 20)]
    count: usize,

    /// The ratings of the first and last maze, within 1-10 [default: from 1 to what suits the page]
    #[arg(long, value_name = "A-B", value_parser = difficulties)]
    pub difficulty: Option<(f64, f64)>,

    /// Shapes to take turns [default: square,circle,hex,triangle; square with a size or an outline]
    #[arg(long, value_name = "LIST", value_delimiter = ',', conflicts_with = "shape")]
    #[arg(value_parser = one_of(Shape::ALL, Shape::name))]
    shapes: Vec<Shape>,

    /// Kinds of puzzle to take turns: keys, levers, ice, minotaur, growth, a mix such as ice+growth, or none for plain mazes
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = activity)]
    puzzle: Vec<Activity>,

    /// Outlines to take turns: files, folders of them, built-in ones, or none for plain mazes
    #[arg(long, value_name = "FILE", num_args = 1.., conflicts_with_all = ["mask", "text"])]
    masks: Vec<PathBuf>,

    /// Swap the start and the goal, so that a round maze is left from its centre
    #[arg(long)]
    swap_ends: bool,

    /// Exchange the mazes of these numbers for others, and keep the rest; needs the book's --seed
    #[arg(long, value_name = "LIST", value_delimiter = ',', requires = "seed")]
    shuffle: Vec<u32>,

    #[command(flatten)]
    lessons: LessonArgs,

    #[command(flatten)]
    pub design: Design,
}

impl MazeArgs {
    pub fn mask_files(&self) -> Result<Vec<PathBuf>> {
        let each = self.masks.iter().chain(&self.design.mask).map(|path| files_in(path));
        Ok(each.collect::<Result<Vec<_>>>()?.concat())
    }

    /// Says which mazes the book has, once it has its pupils.
    pub fn fill(&self, book: &mut Book, masks: &[PathBuf]) -> Result<()> {
        book.mazes.count = self.count;
        let (count, first_number) = (book.count(), book.first_number);
        book.check(count)?;
        if masks.len() > count {
            output::note(&format!("only the first {count} of {} outlines are used", masks.len()));
        }
        let pictures = masks.iter().take(count).map(|it| silhouette(it));
        let word = self.design.text.clone().map(Silhouette::Word).map(Ok);
        let index = |number: &u32| number.checked_sub(first_number).map(|it| it as usize);
        let shuffles: Option<_> = self.shuffle.iter().map(index).collect();

        let mazes = &mut book.mazes;
        mazes.seed = self.design.seed.unwrap_or_else(fresh_seed);
        mazes.difficulty = self.difficulty;
        mazes.activities = self.activities(!masks.is_empty() || self.design.text.is_some())?;
        mazes.shapes = self.shapes.iter().copied().chain(self.design.shape).collect();
        mazes.outlines = pictures.chain(word).collect::<Result<_>>()?;
        if self.puzzle == [Activity::Plain]
            && mazes.activities.len() == 1
            && !mazes.outlines.is_empty()
        {
            let with_plain = |it| [Silhouette::None, it];
            mazes.outlines = mazes.outlines.drain(..).flat_map(with_plain).collect();
        }
        mazes.swap_ends = self.swap_ends;
        mazes.shuffles = shuffles.ok_or(WriteError::from(BookError::NoSuchMaze))?;
        mazes.preferences = self.design.preferences()?;
        Ok(())
    }

    fn activities(&self, has_outlines: bool) -> Result<Vec<Activity>> {
        let lessons = self.lessons.topics().into_iter().map(Activity::Lesson);
        let all = Vec::from_iter(self.puzzle.iter().cloned().chain(lessons));
        if all.is_empty() {
            return Ok(vec![Activity::Plain]);
        }
        let has_mazes = has_outlines || self.design.bridges.is_some();
        if !has_mazes && all.iter().all(|it| matches!(it, Activity::Puzzle(_))) {
            self.design.check_for_puzzle()?;
            ensure!(!self.swap_ends, "a puzzle's ends cannot be swapped; leave out --swap-ends");
        }
        Ok(all)
    }
}

fn activity(kind: &str) -> Result<Activity, String> {
    match kind.trim() {
        none if none.eq_ignore_ascii_case("none") => Ok(Activity::Plain),
        kind => kind.parse::<Mix>().map(Activity::Puzzle).map_err(|it| format!("{it}, or none")),
    }
}

/// A file of that name comes before a built-in outline.
fn silhouette(mask: &Path) -> Result<Silhouette> {
    if mask != "-" && !mask.exists() {
        return Silhouette::named(&mask.to_string_lossy()).with_context(|| {
            let names = Vec::from_iter(Artwork::names()).join(", ");
            format!("there is no file {}, and the built-in outlines are {names}", mask.display())
        });
    }
    let (silhouette, note) =
        Silhouette::read(&input::read_bytes(mask)?).with_context(|| input::name(mask))?;
    output::note(&format!("{}: {note}", input::name(mask)));
    Ok(silhouette)
}

/// The path itself, or a folder's files by name, without those that a desktop leaves there.
fn files_in(path: &Path) -> Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let mut files = Vec::new();
    for entry in path.read_dir().with_context(|| format!("cannot read {}", path.display()))? {
        let file = entry?.path();
        let name = file.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        let is_clutter = [".", "thumbs.db", "desktop.ini", "readme", "license", "licence"]
            .iter()
            .any(|it| name.starts_with(it));
        files.extend((file.is_file() && !is_clutter).then_some(file));
    }
    if files.is_empty() {
        bail!("there is no outline in the folder {}", path.display());
    }
    files.sort();
    Ok(files)
}
