//! The flags that say which mazes a book has.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail};
use hedgerow_formats::{Book, Puzzle};
use hedgerow_maze::puzzle::{self, Genre};
use hedgerow_maze::{Shape, Wish};
use hedgerow_press::{Class, Error, Group, Order, Pupil, Syllabus, proportions, usual_shapes};
use rayon::prelude::*;

use crate::options::{Defaults, Design};
use crate::progress::Progress;
use crate::values::{difficulties, one_of};
use crate::{input, output};

#[derive(clap::Args)]
#[command(next_help_heading = "Mazes")]
pub struct MazeArgs {
    /// How many mazes
    #[arg(long, value_name = "N", default_value_t = 20)]
    count: usize,

    /// A list of names, or a table with their groups or difficulties: each heads a maze of its own
    #[arg(long, value_name = "FILE", conflicts_with = "count")]
    pub names: Option<PathBuf>,

    /// The difficulty of each group in the list, as in red=2,blue=4
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = group, requires = "names")]
    groups: Vec<Group>,

    /// The ratings of the first and last maze, within 1-10 [default: from 1 to what suits the page]
    #[arg(long, value_name = "A-B", value_parser = difficulties)]
    difficulty: Option<(f64, f64)>,

    /// Shapes to take turns [default: square,circle,hex,triangle; square with a size or an outline]
    #[arg(long, value_name = "LIST", value_delimiter = ',', conflicts_with = "shape")]
    #[arg(value_parser = one_of(Shape::ALL, Shape::name))]
    shapes: Vec<Shape>,

    /// Puzzles with these things in them, each with its rule [default --difficulty: 1-7, on squares]
    #[arg(long, value_name = "KIND", value_parser = one_of(Genre::ALL, Genre::name))]
    #[arg(conflicts_with_all = ["masks", "swap_ends"])]
    puzzle: Option<Genre>,

    /// Outlines to take turns: files, folders of them, or built-in ones
    #[arg(long, value_name = "FILE", num_args = 1.., conflicts_with_all = ["mask", "text"])]
    masks: Vec<PathBuf>,

    /// Swap the start and the goal, so that a round maze is left from its centre
    #[arg(long)]
    swap_ends: bool,

    #[command(flatten)]
    pub design: Design,
}

impl MazeArgs {
    pub fn puzzles(&self, book: &Book) -> Result<Vec<Puzzle>> {
        let pupils = self.names.as_deref().map(|list| self.pupils(list)).transpose()?;
        let count = pupils.as_ref().map_or(self.count, Vec::len);
        book.check(count)?;
        let order = Order {
            wishes: if self.puzzle.is_none() { self.wishes(book, count)? } else { Vec::new() },
            puzzles: self.puzzle_orders()?,
            count,
            difficulty: self.difficulty,
            pupils: pupils.unwrap_or_default(),
            swaps_ends: self.swap_ends,
        };
        let syllabus = Syllabus::new(book, order).map_err(in_flags)?;
        let progress = Progress::counting("Making", count as u64);
        let puzzles = syllabus.puzzles(|jobs| {
            jobs.par_iter_mut().for_each(|job| {
                job.run();
                if job.is_first_try() {
                    progress.advance();
                }
            });
        });
        puzzles.map_err(in_flags)
    }

    fn pupils(&self, list: &Path) -> Result<Vec<Pupil>> {
        let class = Class::read(&input::read_bytes(list)?, &self.groups, self.difficulty);
        let class = class.map_err(in_flags).with_context(|| input::name(list))?;
        if !class.unused_columns.is_empty() {
            output::note(&format!("columns not used: {}", class.unused_columns.join(", ")));
        }
        if !class.groups.is_empty() {
            let shown = |Group { name, difficulty }: &Group| {
                format!("{}={difficulty:.1}", if name.is_empty() { "(none)" } else { name })
            };
            let groups = Vec::from_iter(class.groups.iter().map(shown)).join(", ");
            output::note(&format!("difficulties: {groups}; --groups changes them"));
        }
        Ok(class.pupils)
    }

    fn puzzle_orders(&self) -> Result<Vec<puzzle::Order>> {
        let Some(genre) = self.puzzle else { return Ok(Vec::new()) };
        let first = self.design.order(genre)?;
        let shapes = if self.shapes.is_empty() { &vec![first.shape] } else { &self.shapes };
        Ok(shapes.iter().map(|&shape| first.clone().with_shape(shape)).collect())
    }

    /// Every outline in one shape, and then every outline in the next.
    fn wishes(&self, book: &Book, count: usize) -> Result<Vec<Wish>> {
        let mut masks = Vec::new();
        for path in self.masks.iter().chain(&self.design.mask) {
            masks.extend(files_in(path)?.into_iter().map(Some));
        }
        if masks.len() > count {
            output::note(&format!("only the first {count} of {} outlines are used", masks.len()));
            masks.truncate(count);
        }
        let Design { shape, size, text, algorithm, .. } = &self.design;
        let shapes = match shape {
            Some(shape) => vec![*shape],
            None if !self.shapes.is_empty() => self.shapes.clone(),
            None if size.is_some() || text.is_some() || !masks.is_empty() => vec![Shape::Square],
            None => usual_shapes(algorithm.unwrap_or_default()),
        };
        masks.resize(masks.len().max(1), None);
        let kinds = shapes.iter().flat_map(|&shape| masks.iter().map(move |mask| (shape, mask)));
        let design = |(shape, mask): (Shape, &Option<PathBuf>)| Design {
            shape: Some(shape),
            mask: mask.clone(),
            ..self.design.clone()
        };
        kinds.map(design).map(|design| wish(&design, book)).collect()
    }
}

fn wish(design: &Design, book: &Book) -> Result<Wish> {
    let defaults = Defaults { size: &|shape| proportions(book, shape), ..Defaults::TOOLKIT };
    let mut wish = Wish::new(design.plan(&defaults)?.recipe(0)?, 1.0);
    wish.keep_size = design.size.is_some();
    wish.keep_algorithm =
        design.algorithm.is_some() || design.straightness.is_some() || design.policy.is_some();
    wish.keep_loops = design.loops.is_some();
    Ok(wish)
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

fn group(text: &str) -> Result<Group, &'static str> {
    let parse = || {
        let (name, number) = text.rsplit_once('=')?;
        let difficulty = number.trim().parse().ok().filter(|it| (1.0..=10.0).contains(it))?;
        Some(Group { name: name.trim().to_owned(), difficulty })
    };
    parse().ok_or("expected a group and a difficulty from 1 to 10, as in red=2")
}

fn in_flags(error: Error) -> anyhow::Error {
    let advice = match &error {
        Error::TooFewMazes(_) => "raise --size or lower --count",
        Error::TooManyCells { .. } => "lower --size or --count",
        Error::UnrankedGroups(_) => "give each a difficulty, as in --groups red=2,blue=4",
        _ => return error.into(),
    };
    anyhow!("{error}; {advice}")
}
