//! Making many mazes at once, on every core.

use std::io::Write;
use std::ops::Range;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use hedgerow_formats::Format;
use hedgerow_maze::Recipe;
use hedgerow_maze::puzzle::Board;
use rayon::prelude::*;

use super::repeats::Repeats;
use super::supply::{Supply, cells, code};
use crate::progress::Progress;
use crate::render::Renderer;
use crate::{memory, output};

/// A series is made in chunks of about this many cells, so that memory does not grow with it.
const CELLS_A_CHUNK: u64 = 1 << 22;
const MOST_MAZES_A_CHUNK: u64 = 1024;
/// A series of codes needs no carving, and only mazes this small are carved to be compared.
const MOST_CELLS_LIKELY_TO_REPEAT: u64 = 256;
const MOST_FILES_CHECKED: u64 = 1 << 20;

pub struct Series<'a> {
    supply: &'a Supply,
    repeats: Repeats,
    renderer: &'a Renderer,
    count: u64,
    chunk: u64,
    progress: Option<Progress>,
}

impl<'a> Series<'a> {
    pub fn new(
        supply: &'a Supply,
        first: &Recipe,
        count: u64,
        renderer: &'a Renderer,
    ) -> Result<Self> {
        // A picture's memory is in its pixels, which the cells do not tell.
        let most = if renderer.format == Format::Png { 8 } else { MOST_MAZES_A_CHUNK };
        let chunk = (CELLS_A_CHUNK / cells(first)).clamp(1, most);
        if renderer.format != Format::Code {
            memory::check(first, chunk)?;
        }
        let progress = (!renderer.is_to_terminal()).then(|| Progress::counting("Making", count));
        Ok(Self { supply, repeats: Repeats::default(), renderer, count, chunk, progress })
    }

    pub fn write(mut self) -> Result<()> {
        self.write_all()?;
        self.progress = None;
        self.repeats.warning().inspect(|warning| output::note(warning));
        Ok(())
    }

    fn write_all(&mut self) -> Result<()> {
        use Format::{Ascii, Blocks, Box, Code, Csv, Json, Mouse};
        match (self.renderer.format, self.renderer.path.as_deref()) {
            (Json | Code, path) => output::to(path, |out| self.stream("", out)),
            (_, Some(path)) => self.numbered_files(path),
            (Box | Ascii | Blocks | Csv | Mouse, None) => {
                output::to_stdout(|out| self.stream("\n", out))
            }
            (format, None) => {
                bail!("{format} holds one maze; add -o FILE to get numbered files, or use json")
            }
        }
    }

    fn stream(&self, separator: &str, out: &mut dyn Write) -> Result<()> {
        let entry = |index: u64, out: &mut dyn Write| -> Result<()> {
            out.write_all(if index == 0 { b"" } else { separator.as_bytes() })?;
            match (self.renderer.format, self.supply) {
                (Format::Code, Supply::Recipes(plan)) => {
                    let recipe = plan.recipe(index)?;
                    if cells(&recipe) <= MOST_CELLS_LIKELY_TO_REPEAT {
                        self.repeats.see(index, &recipe.build()?.into());
                    }
                    writeln!(out, "{}", code(&recipe)?)?;
                }
                _ => self.renderer.write_board(&self.board(index)?, out)?,
            }
            self.advance();
            Ok(())
        };
        // Large mazes go straight out, one by one.
        if self.chunk == 1 {
            return (0..self.count).try_for_each(|index| entry(index, out));
        }
        for chunk in self.chunks() {
            let buffered = |index| {
                let mut bytes = Vec::new();
                entry(index, &mut bytes).map(|()| bytes)
            };
            for bytes in chunk.into_par_iter().map(buffered).collect::<Vec<_>>() {
                out.write_all(&bytes?)?;
            }
        }
        Ok(())
    }

    fn numbered_files(&mut self, path: &Path) -> Result<()> {
        if path.is_dir() {
            bail!("{} is a folder; name a file in it, and each gets a number", path.display());
        }
        // The first shows that the folder takes new files. Of the rest, only those that exist can differ.
        for (index, name) in
            (0..self.count.min(MOST_FILES_CHECKED)).map(|index| (index, self.numbered(path, index)))
        {
            if index == 0 || name.exists() {
                output::check(Some(&name))?;
            }
        }
        let save = |index| -> Result<Vec<String>> {
            let board = self.board(index)?;
            output::to_file(&self.numbered(path, index), |out| {
                self.renderer.write_board(&board, out)
            })?;
            self.advance();
            let name = self.numbered(path, index);
            Ok(self
                .renderer
                .remarks(board.maze())
                .map(|it| format!("{}: {it}", name.display()))
                .collect())
        };
        let mut remarks = Vec::new();
        for chunk in self.chunks() {
            for saved in chunk.into_par_iter().map(save).collect::<Vec<_>>() {
                remarks.extend(saved?);
            }
        }
        self.progress = None;
        remarks.iter().for_each(|remark| output::note(remark));
        let [first, last] = [0, self.count - 1].map(|index| self.numbered(path, index));
        output::note(&format!("wrote {} to {}", first.display(), last.display()));
        self.renderer.save_tile_set()
    }

    /// `maze.svg` becomes `maze-01.svg`, with as many digits as the count has.
    fn numbered(&self, path: &Path, index: u64) -> PathBuf {
        let digits = self.count.ilog10() as usize + 1;
        let mut name = path.file_stem().unwrap_or_default().to_owned();
        name.push(format!("-{:0digits$}", index + 1));
        path.with_file_name(name).with_added_extension(path.extension().unwrap_or_default())
    }

    fn chunks(&self) -> impl Iterator<Item = Range<u64>> + use<> {
        let Self { count, chunk, .. } = *self;
        let firsts = (0..count).step_by(chunk as usize);
        firsts.map(move |first| first..count.min(first.saturating_add(chunk)))
    }

    fn board(&self, index: u64) -> Result<Board> {
        let board = self.supply.board(index)?;
        self.repeats.see(index, &board);
        Ok(board)
    }

    fn advance(&self) {
        self.progress.iter().for_each(Progress::advance);
    }
}
