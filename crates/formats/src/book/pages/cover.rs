//! The cover that wraps round a paperback.

use hedgerow_art::{Figure as Art, Light, Mood};
use hedgerow_maze::{Point, Recipe, Shape};

use super::landscape::{self, GOLD, INK, PAPER};
use super::notes::Notes;
use super::scene;
use super::walls::{HEDGE, Placement, Walls};
use crate::book::description::Book;
use crate::book::kdp::{self, BARCODE, BLEED};
use crate::book::pictures::{Errand, Finish, Motif, Picture};
use crate::book::pupil::with_name;
use crate::book::puzzle::Puzzle;
use crate::draw::{Colour, Frame, Layer, Path, Subject};
use crate::write::pdf::{Align, Area, Figure, Page, Type};
use crate::{Fonts, Style, WriteError};

const NIGHT: Colour = Colour::from_hex(0x0f2e26);
const DUSK: Colour = Colour::from_hex(0x1a4a3a);
const MOONLIT: Colour = Colour::from_hex(0x6fb78c);
/// The sample pages: how far through the book each is, where it lies, and how it leans.
const SAMPLES: [(f64, f64, f64); 3] = [(0.1, 0.215, -4.0), (0.95, 0.785, 4.0), (0.5, 0.5, 0.0)];
/// In millimetres. Narrower cells would print as a grey blur.
const FINEST_SAMPLE: f64 = 0.9;
/// A letter's height from its top to its tail, and from its baseline to its middle, in ems.
const LETTER_HEIGHT: f64 = 1.0;
const LETTER_MIDDLE: f64 = 0.26;

pub(super) struct Cover<'a> {
    pub book: &'a Book,
    pub puzzles: &'a [Puzzle],
    pub errands: &'a [&'a Errand],
    pub subtitle: &'a str,
}

impl Cover<'_> {
    /// For a book of so many pages.
    pub fn wrap<'f>(&self, fonts: &'f Fonts, pages: usize) -> Result<Page<'f>, WriteError> {
        let (book, trim) = (self.book, self.book.page_size.area());
        let back = Area { left: BLEED, top: BLEED, ..trim };
        let spine = Area { left: back.right(), width: book.stock.spine(pages), ..back };
        let front = Area { left: spine.right(), ..back };
        let sheet = Area::sized(front.right() + BLEED, front.bottom() + BLEED);
        let mut page = Page::new(sheet, fonts);
        match &book.theme {
            Some(theme) => {
                landscape::paint(&mut page, sheet);
                landscape::back(&mut page, back, theme);
                landscape::front(&mut page, front, book, theme, self.subtitle)?;
            }
            None => {
                page.fill(sheet, NIGHT);
                let bled = Area { width: back.width + BLEED, ..sheet };
                page.clipped(bled.rounded(0.0), |page| {
                    labyrinth(
                        page,
                        Area::square(back.middle(), 1.5 * back.width.max(back.height)),
                        DUSK,
                        None,
                    )
                })?;
                self.front_by_night(&mut page, front)?;
            }
        }
        self.back(&mut page, back)?;
        if pages >= kdp::FEWEST_PAGES_FOR_SPINE_TEXT {
            self.spine(&mut page, spine)?;
        }
        Ok(page)
    }

    fn front_by_night(&self, page: &mut Page, area: Area) -> Result<(), WriteError> {
        let unit = landscape::unit_of(area);
        let maze = Area::square(area.at(0.5, 0.605), 0.75 * unit);
        labyrinth(page, maze, MOONLIT, Some(GOLD))?;
        let mut clearing = Path::default();
        clearing.circle(maze.middle(), 0.088 * unit);
        page.paint(Layer::filled("clearing", clearing, GOLD));
        let lamp = Picture::from(Motif::Figure(Art::Lamp(Light::Lit), Mood::Calm));
        lamp.set(page, Area::square(maze.middle(), 0.13 * unit), Finish::Colour);

        let band = |down: f64, height: f64| {
            Area::round(area.at(0.5, down), 0.84 * area.width, height * area.height)
        };
        let lines = [
            (self.book.title(), Type::bold(0.13 * unit).coloured(PAPER), band(0.145, 0.2)),
            (self.subtitle, Type::regular(0.042 * unit).coloured(GOLD), band(0.272, 0.05)),
            (
                self.book.author.as_deref().unwrap_or_default(),
                Type::bold(0.044 * unit).coloured(PAPER),
                band(0.935, 0.05),
            ),
        ];
        lines.into_iter().try_for_each(|(text, letters, band)| {
            Notes::fitted(page, text, letters, 0.8, band)?.set_in_the_middle(page, band)
        })
    }

    fn back(&self, page: &mut Page, area: Area) -> Result<(), WriteError> {
        let (book, words, unit) = (self.book, &self.book.words, landscape::unit_of(area));
        let blurb = if book.theme.is_some() { words.picture_blurb() } else { words.blurb() };
        let top = Area::round(area.at(0.5, 0.145), 0.82 * area.width, 0.17 * area.height);
        landscape::label(page, top, &blurb, Type::bold(0.047 * unit).coloured(INK), PAPER)?;

        // KDP prints the barcode here, a quarter of an inch from the spine and from the foot.
        let (width, height) = BARCODE;
        let (left, top) =
            (area.right() - kdp::LEAST_MARGIN - width, area.bottom() - kdp::LEAST_MARGIN - height);
        let barcode = Area { left, top, width, height };
        let answers = if book.answers { words.answers_at_back() } else { String::new() };
        let facts = format!("{}. {answers}", self.subtitle);
        let line = Area::round(
            Point::new(area.middle().x, area.at(0.0, 0.715).y.min(top - 0.06 * unit)),
            0.82 * area.width,
            0.07 * unit,
        );
        landscape::label(page, line, facts.trim(), Type::bold(0.034 * unit).coloured(INK), GOLD)?;

        let (from, to) = (area.at(0.0, 0.27).y, line.top - 0.03 * unit);
        let trim = book.page_size.area();
        let scale = (0.272 * area.width / trim.width).min((to - from) / trim.height);
        for (through, across, lean) in SAMPLES.into_iter().rev().take(self.puzzles.len()).rev() {
            let middle =
                Point::new(area.at(across, 0.0).x, (from + to) / 2.0 + 0.004 * unit * lean.abs());
            let card = Area::round(middle, scale * trim.width, scale * trim.height);
            page.turned(lean, middle, |page| self.sample(page, card, through))?;
        }
        page.fill(barcode, Colour::WHITE);
        Ok(())
    }

    /// A page from about this far through the book, in the book's own inks.
    fn sample(&self, page: &mut Page, card: Area, through: f64) -> Result<(), WriteError> {
        let (book, wanted) =
            (self.book, (through * (self.puzzles.len() - 1) as f64).round() as usize);
        // A lesson's labels would be too small to print, and the middle one shows any artwork.
        let unlikeness = |index: usize| {
            let puzzle = &self.puzzles[index];
            (
                puzzle.blackboard.is_some(),
                card.fit(&puzzle.question.frame) < FINEST_SAMPLE,
                puzzle.backdrop.is_some() != (through == 0.5),
                index.abs_diff(wanted),
            )
        };
        let index = (0..self.puzzles.len()).min_by_key(|&it| unlikeness(it)).unwrap_or(0);
        let (puzzle, errand) = (&self.puzzles[index], self.errands.get(index));
        let shadow = Area { left: card.left + 0.8, top: card.top + 1.0, ..card };
        page.paint(Layer::filled(
            "card",
            shadow.rounded(1.5),
            if errand.is_some() { HEDGE } else { Colour::BLACK },
        ));
        page.paint(Layer::filled("card", card.rounded(1.5), Colour::WHITE));
        let inner = card.inset(0.06 * card.width);
        let band = Area { height: 6.8, ..inner };
        let heading = match errand {
            Some(errand) => with_name(&errand.line(&book.words), book.pupils.get(index)),
            None => book.words.maze(&(u64::from(book.first_number) + index as u64).to_string()),
        };
        let draw = |page: &mut Page| {
            let (notes, room) = (
                Notes::fitted(page, &heading, Type::bold(2.6), 1.0, band)?,
                inner.trimmed(band.height + 1.0, 0.0),
            );
            if notes.size() >= kdp::SMALLEST_TYPE {
                notes.set_in_the_middle(page, band)?;
            }
            let walls = Walls { width: None, are_hedges: errand.is_some() };
            match errand {
                Some(errand) => scene::set(page, room, puzzle, errand, walls, index),
                None => walls.set(
                    page,
                    puzzle,
                    puzzle.question.clone(),
                    Placement::in_the_middle(room, &puzzle.question.frame),
                ),
            }
        };
        if book.black_ink { page.in_black(draw) } else { draw(page) }
    }

    /// Left blank if it has no room for type of the least size between its folds.
    fn spine(&self, page: &mut Page, spine: Area) -> Result<(), WriteError> {
        let book = self.book;
        let colour = if book.theme.is_some() { INK } else { PAPER };
        let mut letters =
            Type::bold(((spine.width - 2.0 * kdp::FOLD_PLAY) / LETTER_HEIGHT).min(9.0))
                .coloured(colour);
        let text =
            Vec::from_iter([book.title()].into_iter().chain(book.author.as_deref())).join("      ");
        letters.size *= (0.85 * spine.height / page.width(&text, letters)?).min(1.0);
        if letters.size < kdp::SMALLEST_TYPE {
            return Ok(());
        }
        let Point { x, y } = spine.middle();
        let baseline = Point::new(x, y + LETTER_MIDDLE * letters.size);
        page.turned(90.0, spine.middle(), |page| page.text(&text, letters, baseline, Align::Centre))
    }
}

/// A round maze that fills an area, perhaps with its way.
fn labyrinth(
    page: &mut Page,
    area: Area,
    walls: Colour,
    way: Option<Colour>,
) -> Result<(), WriteError> {
    const RINGS: u32 = 17;
    let maze = Recipe::new(Shape::Circle, RINGS, RINGS).with_seed(7).build()?;
    let style = Style {
        wall_colour: walls,
        solution: way.is_some(),
        solution_colour: way.unwrap_or(walls),
        marks: false,
        ..Style::default()
    };
    let frame = Frame::of(&maze);
    let figure = Figure::new(&style.layers(Subject::plain(&maze), &frame, 0.24)?, frame);
    page.place(&figure, area.middle(), area.width / f64::from(2 * RINGS));
    Ok(())
}
