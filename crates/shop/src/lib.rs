//! The print shop's press, which its page runs in a worker. What has a structure goes either way as
//! JSON, and what is thrown is a sentence for people.
#![cfg(target_arch = "wasm32")]

mod fonts;
mod roll;
mod samples;
mod wording;

use std::sync::Arc;

use hedgerow_formats::book::{Book, Edition, Pages, Part, Pupil, Puzzle};
use hedgerow_formats::{FontFile, Fonts, Tracing};
use hedgerow_maze::puzzle::Board;
use serde_json::json;
use wasm_bindgen::prelude::*;

use self::roll::Roll;
use self::wording::{Complaint, Outcome, WORDS};

#[wasm_bindgen]
pub struct Shop {
    font_files: Vec<Arc<FontFile>>,
    fonts: Fonts,
    pupils: Vec<Pupil>,
    book: Book,
    /// None for a maze that came from the game.
    edition: Option<Edition>,
    puzzles: Vec<Puzzle>,
}

#[wasm_bindgen]
impl Shop {
    pub fn open() -> Self {
        Self {
            font_files: Vec::new(),
            fonts: fonts::with(Vec::new()),
            pupils: Vec::new(),
            book: Book::default(),
            edition: None,
            puzzles: Vec::new(),
        }
    }

    /// Small pictures of each difficulty, shape and built-in outline.
    pub fn samples(&self) -> Outcome<String> {
        Ok(samples::all()?.to_string())
    }

    /// A sample of the outline in a file, and what in the file was taken for it.
    pub fn trace(&self, bytes: &[u8]) -> Outcome<String> {
        let Tracing { outline, note } = Tracing::of(bytes)?;
        let mut sample = samples::of_outline(outline)?;
        sample["note"] = note.into();
        Ok(sample.to_string())
    }

    pub fn add_font(&mut self, bytes: Vec<u8>) -> Outcome {
        let font = FontFile::new(bytes, 0);
        self.font_files.push(Arc::new(font.ok_or(Complaint(WORDS.print_not_a_font().into()))?));
        self.fonts = fonts::with(self.font_files.clone());
        Ok(())
    }

    /// Takes the pupils of the books to come from a list, or from `null`, and says what it made of it.
    pub fn enrol(&mut self, list: &str) -> Outcome<String> {
        let roll =
            serde_json::from_str::<Option<_>>(list)?.as_ref().map(Roll::read).unwrap_or_default();
        let report = serde_json::to_string(&roll)?;
        self.pupils = roll.pupils;
        Ok(report)
    }

    /// Begins on a book. With the `code` of a maze, it holds just that.
    pub fn order(&mut self, book: &str, code: Option<String>) -> Outcome {
        self.puzzles.clear();
        self.book = Book::from_json(book)?;
        (self.book.fonts, self.book.pupils) = (self.fonts.clone(), self.pupils.clone());
        match (code, &mut self.edition) {
            (Some(code), _) => {
                self.edition = None;
                self.puzzles.push(Puzzle::from_board(&Board::from_code(&code)?)?);
            }
            (None, Some(edition)) => edition.follow(self.book.clone())?,
            (None, None) => self.edition = Some(Edition::new(self.book.clone())?),
        }
        Ok(())
    }

    /// Makes one more maze, and tells how many are left.
    pub fn work(&mut self) -> Outcome<usize> {
        let Some(edition) = &mut self.edition else { return Ok(0) };
        edition.work(1, |_| {})?;
        if edition.remaining() == 0 {
            self.puzzles = edition.finish()?;
        }
        Ok(edition.remaining())
    }

    /// Which pages hold what, and how they may disappoint.
    pub fn contents(&self) -> Outcome<String> {
        let book = self.pages(false)?.contents();
        let key = self.pages(true)?.contents();
        let harder = self.edition.as_ref().map_or(0, Edition::harder_than_asked);
        let warnings = book
            .warnings
            .iter()
            .filter_map(wording::of_warning)
            .chain((harder > 0).then(|| WORDS.print_harder(harder)));
        let contents = json!({
            "mazes": self.puzzles.len(),
            "firstMazePage": book.mazes.as_ref().map(|pages| pages.start()),
            "pages": book.answers.as_ref().or(book.mazes.as_ref()).map(|pages| pages.end()),
            "answerPages": key.answers.as_ref().map(|pages| pages.end()),
            "warnings": Vec::from_iter(warnings),
        });
        Ok(contents.to_string())
    }

    /// A page as SVG, counted from 1.
    pub fn proof(&self, of_answers: bool, page: usize) -> Outcome<String> {
        Ok(self.pages(of_answers)?.svg(page)?)
    }

    pub fn pdf(&self, of_answers: bool) -> Outcome<Vec<u8>> {
        let mut pdf = Vec::new();
        self.pages(of_answers)?.write(&mut pdf)?;
        Ok(pdf)
    }

    fn pages(&self, of_answers: bool) -> Outcome<Pages<'_>> {
        let part = if of_answers { Part::Answers } else { Part::Mazes };
        Ok(Pages::new(&self.book, &self.puzzles, part)?)
    }
}
