//! The errands that a book's pages take turns at.

use hedgerow_art::Keepsake;

use super::errands::{GARDENS, Garden};
use super::picture::{Motif, Picture};
use crate::book::error::BookError;
use crate::book::words::Words;

/// Every garden in turn.
const ALL: &str = "garden";
const MOST_ERRANDS: usize = 1000;
/// A puzzle may have its own, which must not be taken for the errand's.
const THINGS: [&str; 2] = ["minotaur", "key"];

/// What makes a book a picture book: each maze is an [`Errand`].
///
/// ```
/// use hedgerow_formats::book::{Book, Errand, Picture, Theme};
///
/// let [cat, fish] = ["cat", "fish"].map(|name| Picture::named(name).unwrap());
/// let mut book = Book::new("Supper time");
/// book.theme = Some(Theme::of(vec![Errand::new(cat, fish, "Tom is hungry!")])?);
/// # Ok::<(), hedgerow_formats::book::BookError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Theme {
    /// There is at least one.
    pub(in crate::book) errands: Vec<Errand>,
    is_built_in: bool,
}

/// A picture at the start, one at the goal, and a line that says what to do.
#[derive(Clone, Debug, PartialEq)]
pub struct Errand {
    pub(in crate::book) start: Picture,
    pub(in crate::book) goal: Picture,
    line: Line,
    garden: &'static Garden,
}

#[derive(Clone, Debug, PartialEq)]
enum Line {
    Catalogued(&'static str),
    Own(String),
}

/// What an errand has to suit.
pub(in crate::book) struct Setting<'a> {
    pub has_things: bool,
    /// The name of the figure that the maze is laid in.
    pub artwork: Option<&'a str>,
}

impl Theme {
    /// The names that [`named`](Self::named) knows. The first has the errands of all the others.
    pub fn names() -> impl Iterator<Item = &'static str> {
        [ALL].into_iter().chain(GARDENS.iter().map(|garden| garden.name))
    }

    /// The errands of the game's cast, in the book's language.
    pub fn named(name: &str) -> Option<Self> {
        let is_named = |own: &str| name.eq_ignore_ascii_case(own);
        let gardens = GARDENS.iter().filter(|garden| is_named(ALL) || is_named(garden.name));
        let errands = Vec::from_iter(gardens.flat_map(|garden| {
            garden.errands.map(|[key, start, goal]| Errand {
                start: known(start),
                goal: known(goal),
                line: Line::Catalogued(key),
                garden,
            })
        }));
        (!errands.is_empty()).then_some(Self { errands, is_built_in: true })
    }

    /// From 1 to 1,000 errands of your own, which come in this order.
    pub fn of(mut errands: Vec<Errand>) -> Result<Self, BookError> {
        if !(1..=MOST_ERRANDS).contains(&errands.len()) {
            return Err(BookError::Errands { most: MOST_ERRANDS });
        }
        let in_summer = GARDENS.iter().filter(|garden| garden.sky[0] == Keepsake::Sun);
        errands
            .iter_mut()
            .zip(in_summer.cycle())
            .for_each(|(errand, garden)| errand.garden = garden);
        Ok(Self { errands, is_built_in: false })
    }

    /// An errand for each maze. None comes again until all that suit have come. A built-in theme
    /// begins where `first` says, and sends someone for an apple through a maze that is one.
    pub(in crate::book) fn deal(&self, first: u64, mazes: &[Setting]) -> Vec<&Errand> {
        if !self.is_built_in {
            return self.errands.iter().cycle().take(mazes.len()).collect();
        }
        let (before, after) = self.errands.split_at((first % self.errands.len() as u64) as usize);
        let (things, mut dealt) = (THINGS.map(known), Vec::new());
        for round in mazes.chunks(self.errands.len()) {
            let mut pile = Vec::from_iter(after.iter().chain(before));
            let mut take = |suits: &dyn Fn(&Errand) -> bool| {
                Some(pile.remove(pile.iter().position(|it| suits(it))?))
            };
            let matched = Vec::from_iter(round.iter().map(|maze| {
                let shape = Picture::named(maze.artwork?)?;
                take(&|errand| errand.goal == shape)
            }));
            for (maze, matched) in round.iter().zip(matched) {
                let suits = |it: &Errand| {
                    !(maze.has_things && (things.contains(&it.start) || things.contains(&it.goal)))
                };
                let again = || self.errands.iter().filter(|it| suits(it)).cycle().nth(dealt.len());
                dealt.push(
                    matched.or_else(|| take(&suits)).or_else(again).unwrap_or(&self.errands[0]),
                );
            }
        }
        dealt
    }

    /// Up to `most` of those who set out, and then of what is found, each once.
    pub(in crate::book) fn cast(&self, most: usize) -> Vec<Picture> {
        let stars = ["dormouse", "hedgehog", "fox", "badger", "owl", "minotaur"].map(known);
        let starts = self.errands.iter().map(|it| &it.start);
        let stars =
            stars.iter().filter(|&star| self.is_built_in && starts.clone().any(|it| it == star));
        let mut cast: Vec<Picture> = Vec::new();
        for picture in stars.chain(starts.clone()).chain(self.errands.iter().map(|it| &it.goal)) {
            if cast.len() < most && !cast.contains(picture) {
                cast.push(picture.clone());
            }
        }
        cast
    }

    pub(in crate::book) fn own_lines(&self) -> impl Iterator<Item = &str> {
        self.errands.iter().filter_map(|errand| match &errand.line {
            Line::Own(line) => Some(line.as_str()),
            Line::Catalogued(_) => None,
        })
    }
}

impl Errand {
    /// In `line`, `{name}` stands for each pupil's.
    pub fn new(start: Picture, goal: Picture, line: impl Into<String>) -> Self {
        Self { start, goal, line: Line::Own(line.into()), garden: &GARDENS[0] }
    }

    pub(in crate::book) fn line(&self, words: &Words) -> String {
        match &self.line {
            Line::Catalogued(key) => words.errand(key),
            Line::Own(line) => line.clone(),
        }
    }

    pub(in crate::book) fn landmarks(&self) -> Vec<Picture> {
        self.scenery(self.garden.landmarks.iter().map(|name| known(name)))
    }

    pub(in crate::book) fn plants(&self) -> Vec<Picture> {
        self.scenery(self.garden.plants.iter().map(|name| known(name)))
    }

    /// What flies in its sky, by day.
    pub(in crate::book) fn flyers(&self) -> Vec<Picture> {
        let all = ["butterfly", "balloon", "bee", "kite"].map(known);
        self.scenery(all.into_iter().filter(|_| self.garden.sky[0] == Keepsake::Sun))
    }

    /// What its sky has one of, and what it has several of.
    pub(in crate::book) fn sky(&self) -> [Picture; 2] {
        let unmistakable =
            |it| self.scenery([it, Keepsake::Cloud].map(Motif::Keepsake).map(Picture::from));
        self.garden.sky.map(|it| unmistakable(it).swap_remove(0))
    }

    /// Without whatever a child would take for an end.
    fn scenery(&self, all: impl IntoIterator<Item = Picture>) -> Vec<Picture> {
        all.into_iter().filter(|it| *it != self.start && *it != self.goal).collect()
    }
}

fn known(name: &str) -> Picture {
    Picture::named(name).expect("the gardens name only pictures that there are")
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn every_errand_has_scenery_and_a_line_of_its_own_in_every_language() {
        let (theme, mut lines) = (Theme::named(ALL).unwrap(), BTreeSet::new());
        for errand in &theme.errands {
            assert!(!errand.landmarks().is_empty() && !errand.plants().is_empty());
            for language in Words::LANGUAGES {
                let line = errand.line(&Words::built_in(language).unwrap());
                assert!(crate::FontFile::storybook().set(&line, true).is_some(), "{line}");
                assert!(lines.insert(line), "{errand:?} in {language}");
            }
        }
        assert_eq!(lines.len(), 48 * 5);
    }
}
