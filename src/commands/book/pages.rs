//! The flags that say how a book looks.

use std::path::PathBuf;

use anyhow::{Context, Result};
use hedgerow_formats::book::{Stock, Theme};
use hedgerow_formats::{Book, PageSize, Words};

use crate::input;
use crate::values::one_of;

#[derive(clap::Args)]
#[command(next_help_heading = "Pages")]
pub struct PageArgs {
    /// Make each maze an errand, with pictures to colour: garden (all of them), cottage, walled, winter, labyrinth, wood, night, or a file of your own
    #[arg(long, value_name = "NAME|FILE")]
    pub theme: Option<PathBuf>,

    /// a4, letter, a5, inches such as 6x9, or millimetres such as 170x240mm
    #[arg(long, value_name = "SIZE", default_value = "a4")]
    paper: PageSize,

    /// The blank edge of a page, in millimetres, or as 0.5in
    #[arg(long, value_name = "MM", default_value = "15", value_parser = millimetres)]
    margin: f64,

    /// Set facing pages, with a gutter and numbers on the outer edge [default unless a4 or letter, and for 24 pages with a title page]
    #[arg(long)]
    bound: bool,

    /// Set single sheets, whatever their size
    #[arg(long, conflicts_with = "bound")]
    pub loose: bool,

    /// The paper and ink of a paperback, which decide the width of its spine
    #[arg(long, default_value = "white", value_parser = one_of(Stock::ALL, Stock::name))]
    stock: Stock,

    /// The width of a thin wall, in millimetres or as 2pt [default: to suit each maze]
    #[arg(long, value_name = "MM", value_parser = millimetres)]
    wall_width: Option<f64>,

    /// Use only black and its greys
    #[arg(long)]
    black_ink: bool,

    /// Mazes on a page
    #[arg(long, value_name = "1|2|4|6", default_value_t = 1)]
    per_page: usize,

    /// Answers on a page [default: 4, or 6 with a theme or shared pages; fewer if too fine to bind]
    #[arg(long, value_name = "1..9")]
    answers_per_page: Option<usize>,

    /// The number of the first maze
    #[arg(long, value_name = "N", default_value_t = 1)]
    first_number: u32,

    /// What to leave off the pages
    #[arg(long, value_name = "LIST", value_delimiter = ',', ignore_case = true)]
    hide: Vec<Detail>,

    /// Leave out the cover that is the first page
    #[arg(long)]
    no_cover: bool,

    /// Add a title page
    #[arg(long)]
    title_page: bool,

    /// The title on the cover [default: A Book of Mazes, in the book's language]
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,

    /// A name under the title
    #[arg(long, value_name = "TEXT")]
    author: Option<String>,

    /// Add a copyright page with this text; repeat it for more lines
    #[arg(long, value_name = "TEXT")]
    copyright: Vec<String>,

    /// The language of every printed word
    #[arg(long, default_value = "en", value_parser = one_of(Words::LANGUAGES, |name| name))]
    language: &'static str,

    /// Phrases of your own, on lines such as `name = Explorer`
    #[arg(long, value_name = "FILE")]
    pub words: Option<PathBuf>,

    /// Give each maze a QR code that opens it in the browser game at this address
    #[arg(long, value_name = "URL")]
    link: Option<String>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Detail {
    Code,
    Rating,
    Name,
}

impl PageArgs {
    pub fn book(&self, theme: Option<Theme>) -> Result<Book> {
        let mut words = Words::built_in(self.language).unwrap_or_default();
        if let Some(path) = &self.words {
            words =
                words.with_changes(&input::read_text(path)?).with_context(|| input::name(path))?;
        }
        let mut book = Book::default();
        book.title = self.title.clone();
        book.page_size = self.paper;
        book.margin = self.margin;
        book.bound = self.bound;
        book.stock = self.stock;
        book.wall_width = self.wall_width;
        book.theme = theme;
        book.black_ink = self.black_ink;
        book.per_page = self.per_page;
        book.answers_per_page = self.answers_per_page;
        book.first_number = self.first_number;
        book.codes = !self.hide.contains(&Detail::Code);
        book.ratings = !self.hide.contains(&Detail::Rating);
        book.name_lines = !self.hide.contains(&Detail::Name);
        book.cover = !self.no_cover;
        book.title_page = self.title_page;
        book.author = self.author.clone();
        book.copyright = self.copyright.join("\n").lines().map(str::to_owned).collect();
        book.words = words;
        book.link = self.link.clone();
        Ok(book)
    }
}

fn millimetres(text: &str) -> Result<f64, &'static str> {
    let (number, unit) = PageSize::unit_of(text).unwrap_or((text, 1.0));
    let length = number.trim().parse::<f64>().map(|number| number * unit);
    length.map_err(|_| "expected a length such as 12, 12mm or 0.5in")
}
