//! A garden of the player's own: a name, a look and boards in order, as a link or as a file.
//! docs/compatibility.md describes both, and they are permanent.

use data_encoding::BASE32_NOPAD;
use hedgerow_maze::Recipe;
use hedgerow_maze::puzzle::Board;
use hedgerow_words::Words;

use super::garden::{ADVENTURE_GARDENS, Garden};
use super::link::{self, Link};
use crate::error::{BadGarden, Error};
use crate::ring::next_place;
use crate::rules::course::CRC32;

const VERSION: u8 = 1;
const LINK_PREFIX: &str = "garden-";
const FILE_HEAD: &str = "Hedgerow garden ";
/// What a file calls each of the adventure's gardens.
const LOOKS: [&str; ADVENTURE_GARDENS.len()] =
    ["cottage", "walled", "pond", "labyrinth", "wood", "yews", "nursery", "topiary", "hanging"];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct OwnGarden {
    name: String,
    /// A place in [`LOOKS`].
    look: usize,
    /// Each as [`Board::code`] writes it, and no two the same.
    codes: Vec<String>,
}

impl OwnGarden {
    /// As many as a garden of the map has plots.
    pub const MOST_BOARDS: usize = BadGarden::MOST_BOARDS;
    pub const LONGEST_NAME: usize = BadGarden::LONGEST_NAME;
    /// Of each board. It is the most that the editor takes.
    pub const MOST_CELLS: usize = BadGarden::MOST_CELLS;
    /// Of a link or a file.
    pub const MOST_BYTES: usize = link::LONGEST;

    /// Whether a link, or the beginning of a file, is meant to be a garden.
    pub fn is_meant(text: &str) -> bool {
        unmarked(text).starts_with(FILE_HEAD)
            || Link::parse(text).is_ok_and(|it| body(&it).is_some())
    }

    /// Reads a link or a file, and checks its boards. None is solved until it is played.
    pub fn read(text: &str) -> Result<Self, Error> {
        if text.len() > Self::MOST_BYTES {
            return Err(BadGarden::TooLong.into());
        }
        let written = match unmarked(text).strip_prefix(FILE_HEAD) {
            Some(rest) => Self::from_file(rest)?,
            None => {
                let link = Link::parse(text)?;
                let is_bare = link.run.is_none() && link.terms.is_none();
                Self::from_body(body(&link).filter(|_| is_bare).ok_or(BadGarden::Damaged)?)?
            }
        };
        let mut garden = Self { look: written.look, ..Self::default() }.named(&written.name)?;
        for (number, code) in (1..).zip(&written.codes) {
            garden = garden.with(&decoded(code, number)?)?;
        }
        if garden.codes.is_empty() { Err(BadGarden::Empty.into()) } else { Ok(garden) }
    }

    /// For a link that this game wrote, whose boards need no checking.
    pub(crate) fn stored(link: &str) -> Option<Self> {
        let Self { name, look, codes } = Self::from_body(link.strip_prefix(LINK_PREFIX)?).ok()?;
        Self { look, codes, ..Self::default() }.named(&name).ok()
    }

    fn from_body(body: &str) -> Result<Self, BadGarden> {
        let body = body.to_ascii_uppercase();
        let (head, codes) = body.split_once('-').unwrap_or((&body, ""));
        let bytes = BASE32_NOPAD.decode(head.as_bytes()).map_err(|_| BadGarden::Damaged)?;
        let (fields, sum) = bytes.split_last_chunk().ok_or(BadGarden::Damaged)?;
        let codes = Vec::from_iter(codes.split_terminator('-').map(str::to_owned));
        match *fields {
            _ if checksum(fields, codes.join("-")) != *sum => Err(BadGarden::Damaged),
            _ if codes.len() > Self::MOST_BOARDS => Err(BadGarden::TooManyBoards),
            [VERSION, look, ref name @ ..] if usize::from(look) < LOOKS.len() => {
                let name = str::from_utf8(name).map_err(|_| BadGarden::Damaged)?.to_owned();
                Ok(Self { name, look: look.into(), codes })
            }
            _ => Err(BadGarden::Newer),
        }
    }

    /// `text` begins with the version.
    fn from_file(text: &str) -> Result<Self, BadGarden> {
        let lines = text.split(if text.contains('\n') { '\n' } else { '\r' });
        let lines = lines.map(|line| line.trim_end_matches('\r'));
        let mut lines = (1..).zip(lines).filter(|(_, line)| !line.trim().is_empty());
        match lines.next().map(|(_, version)| version.trim().parse::<u32>()) {
            Some(Ok(1)) => {}
            Some(Ok(2..)) => return Err(BadGarden::Newer),
            _ => return Err(BadGarden::Line(1)),
        }
        let (mut name, mut look, mut codes) = (None, None, Vec::new());
        while let Some((number, line)) = lines.next() {
            match line.split_once(' ').unwrap_or((line, "")) {
                ("name", rest) if name.is_none() => name = Some(rest.to_owned()),
                ("look", rest) if look.is_none() && LOOKS.contains(&rest.trim()) => {
                    look = LOOKS.iter().position(|&it| it == rest.trim())
                }
                ("board", code) => codes.push(code.to_owned()),
                ("end", rest) if rest.trim().is_empty() => {
                    let (name, look) = (name.unwrap_or_default(), look.unwrap_or(0));
                    let after = lines.next().map(|(number, _)| Err(BadGarden::Line(number)));
                    return after.unwrap_or(Ok(Self { name, look, codes }));
                }
                _ => return Err(BadGarden::Line(number)),
            }
        }
        Err(BadGarden::Damaged)
    }

    pub fn link(&self) -> String {
        let mut head = [&[VERSION, self.look as u8], self.name.as_bytes()].concat();
        head.extend(checksum(&head, self.codes.join("-")));
        let head = format!("{LINK_PREFIX}{}", BASE32_NOPAD.encode(&head));
        self.codes.iter().fold(head, |link, code| link + "-" + code)
    }

    pub fn file(&self) -> String {
        let head = format!("{FILE_HEAD}{VERSION}\nname {}\nlook {}\n", self.name, LOOKS[self.look]);
        self.codes.iter().fold(head, |file, code| file + "board " + code + "\n") + "end\n"
    }

    /// The name, with nothing that a file system could take amiss.
    pub(crate) fn file_name(&self) -> String {
        let words = self.name.split(|it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty());
        words.fold("hedgerow".to_owned(), |name, word| name + "-" + word) + ".garden"
    }

    /// As it was typed, which may be nothing.
    pub fn name(&self) -> &str {
        &self.name
    }

    pub(crate) fn title(&self, words: Words) -> &str {
        Some(self.name.trim()).filter(|it| !it.is_empty()).unwrap_or(words.own_unnamed())
    }

    pub fn look(&self) -> &'static Garden {
        &ADVENTURE_GARDENS[self.look]
    }

    pub fn codes(&self) -> &[String] {
        &self.codes
    }

    pub(crate) fn board(&self, place: usize) -> Option<Board> {
        decoded(self.codes.get(place)?, place + 1).ok()
    }

    pub(crate) fn named(self, name: &str) -> Result<Self, BadGarden> {
        // These would move a terminal's cursor, break a line, or turn the words after them round.
        let is_no_text = |it: char| {
            it.is_control() || matches!(it, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
        };
        match name.chars().count() {
            ..=Self::LONGEST_NAME if !name.contains(is_no_text) => {
                Ok(Self { name: name.into(), ..self })
            }
            _ => Err(BadGarden::Name),
        }
    }

    pub(crate) fn with_another_look(self, is_forwards: bool) -> Self {
        Self { look: next_place(self.look, LOOKS.len(), is_forwards), ..self }
    }

    /// With this board after the last.
    pub(crate) fn with(mut self, board: &Board) -> Result<Self, BadGarden> {
        let number = self.codes.len() + 1;
        let code =
            board.code().ok().filter(|_| board.maze().grid().cell_count() <= Self::MOST_CELLS);
        let code = code.ok_or(BadGarden::LargeBoard(number))?;
        match self.codes.iter().position(|it| *it == code) {
            Some(twin) => return Err(BadGarden::Twice(twin + 1)),
            None if number > Self::MOST_BOARDS => return Err(BadGarden::TooManyBoards),
            None => self.codes.push(code),
        }
        // An address goes before a link, and a file is a little longer than one.
        if self.link().len() + 1024 > Self::MOST_BYTES { Err(BadGarden::TooLong) } else { Ok(self) }
    }

    pub(crate) fn without(mut self, place: usize) -> Self {
        (place < self.codes.len()).then(|| self.codes.remove(place));
        self
    }

    pub(crate) fn with_swapped(mut self, one: usize, other: usize) -> Self {
        (one.max(other) < self.codes.len()).then(|| self.codes.swap(one, other));
        self
    }
}

fn unmarked(text: &str) -> &str {
    text.trim_start_matches('\u{feff}')
}

/// What follows the prefix.
fn body(link: &Link) -> Option<&str> {
    let (prefix, body) = link.code.split_at_checked(LINK_PREFIX.len())?;
    prefix.eq_ignore_ascii_case(LINK_PREFIX).then_some(body)
}

fn checksum(fields: &[u8], codes: String) -> [u8; 4] {
    CRC32.checksum(&[fields, codes.as_bytes()].concat()).to_le_bytes()
}

/// A maze that is too large is refused before it is carved.
fn decoded(code: &str, number: usize) -> Result<Board, Error> {
    use hedgerow_maze::{CodeError, Error::Code};
    let unread = |error| match error {
        Code(CodeError::Newer) => BadGarden::Newer,
        _ => BadGarden::BadBoard(number),
    };
    let sides =
        Recipe::from_code(code).map_err(unread)?.map(|it| [it.width, it.height].map(u64::from));
    // Tiles and outlines have fewer cells than places for them.
    if sides.is_some_and(|[width, height]| width * height > 4 * OwnGarden::MOST_CELLS as u64) {
        return Err(BadGarden::LargeBoard(number).into());
    }
    Ok(Board::from_code(code).map_err(unread)?)
}
