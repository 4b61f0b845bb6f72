//! Setting a book out on pages.

mod answers;
mod caption;
mod contents;
mod cover;
mod front;
mod landscape;
mod layout;
mod notes;
mod qr;
mod scene;
mod walls;

use std::io::Write;
use std::ops::{Range, RangeInclusive};
use std::sync::OnceLock;

use hedgerow_maze::Point;

use super::description::{Book, Leaf};
use super::error::BookError;
use super::kdp;
use super::pictures::{Errand, Setting};
use super::pupil::with_name;
use super::puzzle::Puzzle;
use crate::draw::Frame;
use crate::write::pdf::{Align, Area, Document, Page, Press, SMALL_PRINT, Type};
use crate::{Fonts, WriteError};
use caption::{Captions, printable_code};
pub use contents::{Contents, Warning};
use cover::Cover;
use layout::{Layout, SMALLEST_FIGURE, frames};
use notes::Notes;
use walls::{Placement, Walls};

/// In millimetres: what a plan leaves for a line of small print.
const FOR_A_CODE: f64 = 3.5;

/// One of the files that a book comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Part {
    /// The mazes, with all that goes before and after them.
    Mazes,
    /// The answers alone. Each gives the page of its maze.
    Answers,
    /// The cover that wraps round a paperback: its back, its spine and its front, with bleed.
    Cover,
}

/// What a page holds. A range is of the puzzles.
enum Matter {
    Leaf(Leaf),
    Mazes(Range<usize>),
    Answers(Range<usize>, Layout),
    Cover,
}

/// A part of a book, set out and ready to be written.
pub struct Pages<'a> {
    book: &'a Book,
    puzzles: &'a [Puzzle],
    /// One for each puzzle, or none.
    errands: Vec<&'a Errand>,
    fonts: Fonts,
    captions: Captions<'a>,
    layout: Layout,
    pages: Vec<Matter>,
    /// How many pages the book has, whichever part this is.
    length: usize,
    /// The em of the smallest letters on each page, once they have been set.
    smallest_type: OnceLock<Vec<f64>>,
}

impl Book {
    /// Makes every check that needs no mazes, for a book that will have `count` of them.
    pub fn check(&self, count: usize) -> Result<(), WriteError> {
        self.check_choices(count)?;
        let layout = self.likely_layout(count, 1.0);
        layout.check()?;
        let answers =
            layout.for_answers(self, self.answers_a_page(), &[Frame::round_box(100.0, 100.0)]);
        Ok(answers.check()?)
    }

    /// The width and height, in millimetres, that the page has for mazes whose width is about
    /// `aspect` times their height.
    pub fn room(&self, aspect: f64) -> (f64, f64) {
        let layout = self.likely_layout(1, aspect);
        let is_turned = layout.sheet.width != self.page_size.area().width;
        let room = if is_turned { self.for_the_maze(layout.room()) } else { self.planned_room() };
        (room.width, room.height)
    }

    /// Writes the puzzles in the order given.
    pub fn write(&self, puzzles: &[Puzzle], out: impl Write) -> Result<Contents, WriteError> {
        Pages::new(self, puzzles, Part::Mazes)?.write(out)
    }

    /// What an upright page has for a maze, whatever the book's length and binding.
    pub(super) fn planned_room(&self) -> Area {
        self.for_the_maze(
            Layout::planned(self, self.likely_qr_side()).room().trimmed(0.0, FOR_A_CODE),
        )
    }

    fn for_the_maze(&self, room: Area) -> Area {
        if self.theme.is_some() { scene::between_pictures(room) } else { room }
    }

    fn likely_layout(&self, count: usize, aspect: f64) -> Layout {
        let frames = [Frame::round_box(100.0 * aspect, 100.0)];
        Layout::for_puzzles(self, self.page_count(count), &frames, self.likely_qr_side())
    }

    fn likely_qr_side(&self) -> f64 {
        if self.link.is_some() { qr::USUAL_SIDE } else { 0.0 }
    }
}

impl<'a> Pages<'a> {
    /// Sets out the puzzles in the order given.
    pub fn new(book: &'a Book, puzzles: &'a [Puzzle], part: Part) -> Result<Self, WriteError> {
        book.check(puzzles.len())?;
        let is_storybook = book.theme.is_some() || part == Part::Cover;
        let fonts = if is_storybook { book.storybook_fonts() } else { book.fonts.clone() };
        let inside = if book.theme.is_some() { &fonts } else { &book.fonts };
        let (captions, count) = (Captions::new(book, puzzles), puzzles.len());
        let mut pages = Vec::from_iter(book.front().into_iter().map(Matter::Leaf));
        let firsts = (0..count).step_by(book.per_page);
        pages.extend(firsts.map(|first| Matter::Mazes(first..count.min(first + book.per_page))));
        pages.extend(book.has_certificate().then_some(Matter::Leaf(Leaf::Certificate)));

        // More pages of answers may call for a wider gutter, and that for more again.
        let mut length = book.page_count(count);
        let (layout, answers) = loop {
            let layout = Layout::for_puzzles(book, length, &frames(puzzles), captions.qr_side);
            layout.check()?;
            let answers = answers::pages(book, &Page::new(layout.sheet, inside), puzzles, &layout)?;
            let planned = length;
            length = pages.len() + if book.answers { answers.len() } else { 0 };
            if book.gutter(length) <= book.gutter(planned) {
                break (layout, answers);
            }
        };
        let answers = answers.into_iter().map(|(indexes, layout)| Matter::Answers(indexes, layout));
        match part {
            Part::Mazes => pages.extend(answers.filter(|_| book.answers)),
            Part::Answers => pages = answers.collect(),
            Part::Cover => pages = vec![Matter::Cover],
        }
        let settings = Vec::from_iter(puzzles.iter().map(|puzzle| Setting {
            has_things: puzzle.rules.is_some(),
            artwork: puzzle.backdrop.as_ref().map(|it| it.artwork.name()),
        }));
        let errands =
            book.theme.as_ref().map_or_else(Vec::new, |it| it.deal(book.mazes.seed, &settings));
        Ok(Self {
            book,
            puzzles,
            errands,
            fonts,
            captions,
            layout,
            pages,
            length,
            smallest_type: OnceLock::new(),
        })
    }

    /// Which pages hold what, and how they may disappoint.
    pub fn contents(&self) -> Contents {
        let span = |is_wanted: fn(&Matter) -> bool| -> Option<RangeInclusive<usize>> {
            let pages = || self.pages.iter();
            Some(1 + pages().position(is_wanted)?..=1 + pages().rposition(is_wanted)?)
        };
        let mazes = span(|matter| matches!(matter, Matter::Mazes(_)));
        let answers = span(|matter| matches!(matter, Matter::Answers(..)));
        let warnings = if mazes.is_some() { self.warnings() } else { Vec::new() };
        let spine = self.is_cover().then(|| self.book.stock.spine(self.length));
        Contents { pages: self.pages.len(), mazes, answers, spine, warnings }
    }

    /// Writes them as PDF.
    pub fn write(&self, mut out: impl Write) -> Result<Contents, WriteError> {
        out.write_all(&self.pdf()?)?;
        out.flush()?;
        Ok(self.contents())
    }

    fn pdf(&self) -> Result<Vec<u8>, WriteError> {
        let (mut document, mut smallest_type) = (Document::new(self.press()), Vec::new());
        for (number, matter) in (1..).zip(&self.pages) {
            let page = self.page(number, matter)?;
            smallest_type.push(page.smallest_type);
            document.add(page);
        }
        self.smallest_type.get_or_init(|| smallest_type);
        Ok(document.finish(Some(self.book.title())))
    }

    /// The page of this number, counted from 1, as SVG.
    pub fn svg(&self, number: usize) -> Result<String, WriteError> {
        let matter = self.pages.get(number.wrapping_sub(1));
        let matter = matter.ok_or(BookError::NoSuchPage)?;
        Ok(self.page(number, matter)?.to_svg(self.press()))
    }

    fn is_cover(&self) -> bool {
        matches!(self.pages[..], [Matter::Cover])
    }

    fn press(&self) -> Press {
        let Book { bound, black_ink, wall_width, .. } = *self.book;
        let finest_line = wall_width.map_or(kdp::FINEST_LINE, |it| it.min(kdp::FINEST_LINE));
        match bound {
            _ if self.is_cover() => Press { finest_line, ..Press::PERFECT },
            true => Press { has_only_black: black_ink, finest_line, palest_tint: kdp::PALEST_TINT },
            false => Press { has_only_black: black_ink, ..Press::PERFECT },
        }
    }

    fn page(&self, number: usize, matter: &Matter) -> Result<Page<'_>, WriteError> {
        let mut page = Page::new(self.layout.sheet, &self.fonts);
        match matter {
            Matter::Cover => {
                let Self { book, puzzles, errands, fonts, length, .. } = self;
                return Cover { book, puzzles, errands, subtitle: &self.subtitle() }
                    .wrap(fonts, *length);
            }
            Matter::Leaf(leaf) => {
                front::set(
                    &mut page,
                    *leaf,
                    self.layout.body(number),
                    self.book,
                    &self.subtitle(),
                )?;
                return Ok(page);
            }
            Matter::Mazes(indexes) => {
                for (place, index) in indexes.clone().enumerate() {
                    self.maze(&mut page, self.layout.slot(place, number), index)?;
                }
            }
            Matter::Answers(indexes, layout) => {
                for (place, index) in indexes.clone().enumerate() {
                    let (slot, puzzle) = (layout.slot(place, number), &self.puzzles[index]);
                    self.captions.answer_caption(&mut page, index, slot)?;
                    answers::set(
                        &mut page,
                        self.book,
                        puzzle,
                        slot.trimmed(layout.caption, 0.0),
                        self.cell(puzzle),
                    )?;
                }
            }
        }
        self.foot(&mut page, number, matches!(matter, Matter::Answers(..)))?;
        Ok(page)
    }

    fn maze(&self, page: &mut Page, slot: Area, index: usize) -> Result<(), WriteError> {
        let (book, puzzle, errand) = (self.book, &self.puzzles[index], self.errands.get(index));
        let task = puzzle.blackboard.as_ref().map(|it| it.task(&book.words));
        let rule = task.or(puzzle.rules.as_ref().map(|rules| rules.rule(&book.words)));
        let (rule, mut small_print) = (Notes::of(page, rule, slot.width)?, Notes::default());
        let code = match errand {
            Some(errand) => {
                let line = with_name(&errand.line(&book.words), book.pupils.get(index));
                self.captions.errand_caption(
                    page,
                    index,
                    Area { height: self.layout.caption, ..slot },
                    &line,
                )?
            }
            None => self.captions.caption(page, index, slot, self.layout.is_cramped)?,
        };
        small_print.add_code(page, &code.unwrap_or_default(), slot.width)?;
        let room = slot.trimmed(self.layout.caption, small_print.height());
        small_print.set(page, slot, room.bottom())?;
        if room.height - rule.height() < SMALLEST_FIGURE {
            return Err(BookError::NoRoomForRule.into());
        }
        let walls = Walls { width: book.wall_width, are_hedges: errand.is_some() };
        if let Some(errand) = errand {
            rule.set(page, room, room.top - 1.5)?;
            return scene::set(
                page,
                room.trimmed(rule.height(), 1.5),
                puzzle,
                errand,
                walls,
                index,
            );
        }
        let (room, frame) = (room.trimmed(0.0, rule.height()), puzzle.question.frame);
        let at = Placement::in_the_middle(room, &frame);
        walls.set(page, puzzle, puzzle.question.clone(), at)?;
        rule.set(page, room, room.middle().y + at.scale * frame.height / 2.0)
    }

    /// About how wide a maze's cells are on its page, in millimetres.
    fn cell(&self, puzzle: &Puzzle) -> f64 {
        match self.book.theme {
            Some(_) => scene::least_cell(self.layout.room(), puzzle),
            None => self.layout.room().fit(&puzzle.question.frame),
        }
    }

    fn foot(&self, page: &mut Page, number: usize, are_answers: bool) -> Result<(), WriteError> {
        let (layout, book) = (&self.layout, self.book);
        let body = layout.body(number);
        let mut sides = [(body.left, Align::Left), (body.right(), Align::Right)]
            .map(|(x, align)| (Point::new(x, body.bottom() - 1.0), align));
        if layout.is_left_hand(number) {
            sides.reverse();
        }
        let ([(inner, inwards), (outer, outwards)], room) = (sides, body.width - 20.0);
        // A sheet that is handed out alone has no cover to say what to do.
        let task =
            if are_answers || book.theme.is_some() { String::new() } else { book.words.task() };
        let mut foot = format!("{}    {task}", book.title()).trim().to_owned();
        let least = Type::regular(kdp::SMALLEST_TYPE);
        if book.bound && page.width(&foot, least)? > room {
            foot = book.title().to_owned();
            while page.width(&foot, least)? > room {
                foot.truncate(foot.floor_char_boundary(foot.trim_end_matches('…').len() * 9 / 10));
                foot.push('…');
            }
        }
        page.text_within(&foot, SMALL_PRINT, inner, inwards, room)?;
        page.text(&number.to_string(), Type::regular(3.6), outer, outwards)
    }

    fn subtitle(&self) -> String {
        let ratings = || self.puzzles.iter().map(|puzzle| puzzle.difficulty().round());
        let (low, high) = (ratings().fold(f64::MAX, f64::min), ratings().fold(0.0, f64::max));
        let (count, words) = (self.puzzles.len(), &self.book.words);
        let mazes = words.mazes(count);
        match (self.book.ratings && self.book.theme.is_none(), low == high) {
            (false, _) => mazes,
            (_, true) => words.at_difficulty(&mazes, &low.to_string()),
            _ => words.difficulties(&mazes, &low.to_string(), &high.to_string()),
        }
    }

    fn warnings(&self) -> Vec<Warning> {
        let cells = self.puzzles.iter().map(|puzzle| self.cell(puzzle));
        let narrow: Vec<f64> = cells.filter(|&cell| cell < Book::PENCIL).collect();
        let narrowest = narrow.iter().copied().reduce(f64::min);
        // No choice would shorten the code of a puzzle, or of a figure that the theme chose.
        let is_chosen = |it: &Puzzle| it.backdrop.is_none() || !self.book.mazes.outlines.is_empty();
        let plain = self.puzzles.iter().filter(|it| it.rules.is_none() && is_chosen(it));
        let long_codes = plain.filter(|puzzle| printable_code(puzzle).is_none()).count();
        let long_links =
            self.captions.qrs.iter().filter(|qr| qr.is_none() && self.book.link.is_some()).count();
        let is_hard_to_read = |puzzle: &&Puzzle| {
            let cell = self.cell(puzzle);
            puzzle.blackboard.as_ref().is_some_and(|it| it.room * cell < it.least_room())
        };
        let small_labels = self.puzzles.iter().filter(is_hard_to_read).count();
        let unprinted =
            self.puzzles.iter().zip(&self.captions.names).filter(|(_, it)| it.is_none());
        let names = Vec::from_iter(unprinted.filter_map(|(puzzle, _)| puzzle.name.clone()));
        let warnings = [
            (!names.is_empty()).then_some(Warning::UnprintableNames { names }),
            (small_labels > 0).then_some(Warning::SmallLabels { count: small_labels }),
            narrowest.map(|narrowest| Warning::NarrowCells { count: narrow.len(), narrowest }),
            (long_codes > 0 && self.book.codes).then_some(Warning::LongCodes { count: long_codes }),
            (long_links > 0).then_some(Warning::LongLinks { count: long_links }),
        ];
        let of_binding = self.book.bound.then(|| self.warnings_of_binding());
        warnings.into_iter().chain(of_binding.into_iter().flatten()).flatten().collect()
    }

    fn warnings_of_binding(&self) -> [Option<Warning>; 5] {
        let (book, sheet, pages) = (self.book, self.layout.sheet, self.length);
        let smallest_type = self.smallest_type.get_or_init(|| {
            let each = (1..).zip(&self.pages).map(|(number, matter)| self.page(number, matter));
            each.map(|page| page.map_or(f64::MAX, |page| page.smallest_type)).collect()
        });
        let small = smallest_type.iter().filter(|&&it| it < 0.998 * kdp::SMALLEST_TYPE).count();
        let (least, most) = book.stock.pages(sheet).into_inner();
        let is_printed = kdp::prints_size(sheet);
        [
            (book.margin < kdp::LEAST_MARGIN)
                .then_some(Warning::NarrowMargin { least: kdp::LEAST_MARGIN }),
            (!is_printed).then_some(Warning::UnprintedSize),
            (is_printed && !(least..=most).contains(&pages)).then_some(Warning::UnprintedLength {
                pages,
                least,
                most,
            }),
            (small > 0).then_some(Warning::SmallType { pages: small }),
            book.wall_width
                .is_some_and(|it| it < 0.985 * kdp::FINEST_LINE)
                .then_some(Warning::ThinWalls),
        ]
    }
}
