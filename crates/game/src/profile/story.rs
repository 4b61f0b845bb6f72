//! How a daily went, over all its tries. It tells what happened and never where, so it spoils nothing.

use serde::{Deserialize, Serialize};

/// A longer strip would not fit one line of a phone.
const MOST_MARKS: usize = 14;
const MOVES_A_MARK: u32 = 4;

/// Every figure only grows, so of two tellings the greater is the later.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Story {
    /// With the board on screen, moving or not.
    pub ticks: u32,
    pub tries: u32,
    /// Those that were taken back count too.
    pub moves: u32,
    pub captures: u32,
    pub undos: u32,
    #[serde(with = "letters")]
    pub strip: Vec<Mark>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Mark {
    /// In a puzzle, a few moves. In a maze, a stretch with no wrong turn.
    Onward,
    /// A stretch of a maze that gained ground, though not all of it did.
    Wavering,
    Astray,
    Thought,
    Capture,
    Undo,
    /// The first move of a try. The first try has no mark.
    Try,
    Hint,
    Solution,
    /// It stands for those that there was no room for.
    Gap,
}

/// Each mark, the letter that a save has for it, and its picture.
const MARKS: [(Mark, char, char); 10] = [
    (Mark::Onward, 'o', '🟩'),
    (Mark::Wavering, 'w', '🟨'),
    (Mark::Astray, 'a', '🟧'),
    (Mark::Thought, 't', '🤔'),
    (Mark::Capture, 'c', '🐂'),
    (Mark::Undo, 'u', '⏪'),
    (Mark::Try, 'r', '🔄'),
    (Mark::Hint, 'h', '💡'),
    (Mark::Solution, 's', '👀'),
    (Mark::Gap, 'g', '…'),
];
const LAMP: char = '🏮';

impl Story {
    /// Counts one move or mishap, and marks it unless the last mark says as much.
    pub fn add(&mut self, mark: Mark) {
        let count = match mark {
            Mark::Onward => &mut self.moves,
            Mark::Capture => &mut self.captures,
            Mark::Undo => &mut self.undos,
            Mark::Try => &mut self.tries,
            _ => &mut 0,
        };
        *count = count.saturating_add(1);
        let last = self.strip.last().copied();
        let is_news = match mark {
            Mark::Onward => last != Some(mark) || self.moves % MOVES_A_MARK == 1,
            // Nobody who is caught has anything else to do.
            Mark::Undo => !matches!(last, Some(Mark::Undo | Mark::Capture)),
            Mark::Try => self.tries > 1,
            _ => true,
        };
        if is_news {
            self.strip.push(mark);
        }
        while self.strip.len() > MOST_MARKS {
            self.shorten();
        }
    }

    /// The dullest mark goes: moves that follow moves, then any moves, and then the middle.
    fn shorten(&mut self) {
        let earlier = &self.strip[..self.strip.len() - 1];
        let repeated = earlier.windows(2).position(|pair| pair == [Mark::Onward; 2]);
        match repeated.or(earlier.iter().position(|&mark| mark == Mark::Onward)) {
            Some(place) => drop(self.strip.remove(place)),
            None => {
                self.strip.remove(MOST_MARKS / 2);
                self.strip[MOST_MARKS / 2] = Mark::Gap;
            }
        }
    }

    /// The strip, up to the lamp at the exit.
    pub fn pictures(&self) -> String {
        let marks = self.strip.iter().take(MOST_MARKS);
        marks.map(|&mark| MARKS[mark as usize].2).chain([LAMP]).collect()
    }
}

mod letters {
    use serde::de::{Error, Unexpected};
    use serde::{Deserialize, Deserializer, Serializer};

    use super::{MARKS, Mark};

    pub fn serialize<S: Serializer>(strip: &[Mark], to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(&String::from_iter(strip.iter().map(|&mark| MARKS[mark as usize].1)))
    }

    pub fn deserialize<'a, D: Deserializer<'a>>(from: D) -> Result<Vec<Mark>, D::Error> {
        let mark = |letter| {
            let known = MARKS.iter().find(|it| it.1 == letter).map(|it| it.0);
            known.ok_or_else(|| Error::invalid_value(Unexpected::Char(letter), &"owatcurhsg"))
        };
        String::deserialize(from)?.chars().map(mark).collect()
    }
}
