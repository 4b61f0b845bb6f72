//! The print shop's press, which its page runs in a worker. What has a structure goes either way as
//! JSON, and what is thrown is a sentence for people.
#![cfg(target_arch = "wasm32")]

mod fonts;
mod roll;
mod samples;
mod wording;

use hedgerow_formats::book::{
    Book, Edition, Pages, Part, Picture, Pupil, Puzzle, SavedBook, Silhouette, Supplies,
};
use hedgerow_maze::puzzle::Board;
use hedgerow_words::Words;
use serde_json::json;
use wasm_bindgen::prelude::*;

use self::roll::Roll;
use self::wording::{Outcome, words};

#[wasm_bindgen]
pub struct Shop {
    supplies: Supplies,
    pupils: Vec<Pupil>,
    book: Book,
    /// None for a maze that came from the game.
    edition: Option<Edition>,
    puzzles: Vec<Puzzle>,
}

#[wasm_bindgen]
impl Shop {
    /// With the table of the page's language.
    pub fn open(table: String) -> Result<Self, JsError> {
        Words::learn(table).ok_or_else(|| JsError::new("print-words.txt"))?;
        let mut supplies = Supplies::default();
        supplies.fonts = fonts::of_the_browser();
        Ok(Self {
            supplies,
            pupils: Vec::new(),
            book: Book::default(),
            edition: None,
            puzzles: Vec::new(),
        })
    }

    /// Small pictures of each difficulty, shape and built-in outline, and the names of the rest.
    pub fn samples(&self) -> Outcome<String> {
        Ok(samples::all()?.to_string())
    }

    /// Takes a file for a `purpose`: `outline`, `errand` or `font`. It tells the name that a book is
    /// to know it by, which is no other file's, and for an outline a sample and what was taken.
    pub fn stock(&mut self, name: &str, bytes: Vec<u8>, purpose: &str) -> Outcome<String> {
        let is_free = |name: &String| match self.supplies.bytes(name) {
            Some(known) => known == bytes,
            None => Silhouette::named(name).is_none() && Picture::named(name).is_none(),
        };
        let mut names =
            [name.to_owned()].into_iter().chain((2..).map(|it: u32| format!("{name} ({it})")));
        let name = names.find(is_free).unwrap_or_default();
        let is_new = self.supplies.bytes(&name).is_none();
        if is_new {
            self.supplies.add(&name, bytes);
        }
        let report = self.report(&name, purpose);
        if report.is_err() && is_new {
            self.supplies.remove(&name);
        }
        report
    }

    fn report(&self, name: &str, purpose: &str) -> Outcome<String> {
        let (svg, note) = match purpose {
            "font" => self.supplies.font(name).map(|_| Default::default())?,
            "errand" => self.supplies.picture(name).map(|_| Default::default())?,
            _ => {
                let (silhouette, note) = self.supplies.silhouette(name)?;
                let note = words().exactly_or(note, words().library_outline_taken());
                (samples::of_silhouette(silhouette)?, note)
            }
        };
        Ok(json!({ "name": name, "svg": svg, "note": note }).to_string())
    }

    /// The file of a book, with the pictures and fonts that it names.
    pub fn save(&self, book: &str, start: &str) -> Outcome<String> {
        Ok(SavedBook::new(book, start, &self.supplies)?.to_json()?)
    }

    /// A saved book in the latest version of the format, once all of it has been checked.
    pub fn unpack(&self, bytes: &[u8]) -> Outcome<String> {
        let saved = SavedBook::read(bytes)?;
        saved.clone().into_book(self.supplies.fonts.clone())?;
        Ok(saved.to_json()?)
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
        self.book = Book::from_json(book, &self.supplies)?;
        self.book.pupils = self.pupils.clone();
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
        let (book, edition) = (self.pages("mazes")?.contents(), self.edition.as_ref());
        let harder = edition.map_or(0, Edition::harder_than_asked);
        let easier = edition.map_or(0, Edition::easier_than_asked);
        let warnings = book
            .warnings
            .iter()
            .filter_map(wording::of_warning)
            .chain((harder > 0).then(|| words().print_harder(harder)))
            .chain((easier > 0).then(|| words().print_easier(easier)));
        let contents = json!({
            "mazes": self.puzzles.len(),
            "places": Vec::from_iter(edition.into_iter().flat_map(Edition::places)),
            "firstMazePage": book.mazes.as_ref().map(|pages| pages.start()),
            "pages": book.pages,
            "answerPages": self.pages("answers")?.contents().pages,
            "isBound": self.book.bound,
            "warnings": Vec::from_iter(warnings),
        });
        Ok(contents.to_string())
    }

    /// A page of `mazes`, `answers` or `cover` as SVG, counted from 1.
    pub fn proof(&self, part: &str, page: usize) -> Outcome<String> {
        Ok(self.pages(part)?.svg(page)?)
    }

    pub fn pdf(&self, part: &str) -> Outcome<Vec<u8>> {
        let mut pdf = Vec::new();
        self.pages(part)?.write(&mut pdf)?;
        Ok(pdf)
    }

    fn pages(&self, part: &str) -> Outcome<Pages<'_>> {
        let part = match part {
            "answers" => Part::Answers,
            "cover" => Part::Cover,
            _ => Part::Mazes,
        };
        Ok(Pages::new(&self.book, &self.puzzles, part)?)
    }
}
