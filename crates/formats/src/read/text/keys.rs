//! Keys as small letters, and their gates as capitals.

use hedgerow_maze::puzzle::{Kind, Letter, Thing};

use super::legend::Census;
use super::sheet::{Glyph, Row, glyphs};
use crate::legend::SPARE_GOAL;
use crate::{ReadError, ReadOptions, Reading};

pub(super) struct Keys(Vec<Glyph>);

impl Keys {
    /// Lifts them out of `rows`, and leaves floor in their place.
    pub fn take(rows: &mut [Row], options: &ReadOptions) -> Result<Self, ReadError> {
        let census = Census::of(rows);
        // E, F and G are goals, unless another mark is.
        let letters = match (census.count(SPARE_GOAL), census.count('E')) {
            (1, _) => "abcdefgh",
            (_, 1..) => "abcdfgh",
            _ => "abcdh",
        };
        let is_pair = |&key: &char| {
            (1..=2).contains(&census.count(key)) && census.count(key.to_ascii_uppercase()) > 0
        };
        let keys: Vec<char> =
            letters.chars().filter(is_pair).filter(|_| options.wall.is_none()).collect();
        let floor = ['.', ' ', '0'].into_iter().find(|&it| census.count(it) > 0).unwrap_or(' ');
        let is_lifted = |glyph: &Glyph| keys.contains(&glyph.symbol.to_ascii_lowercase());
        let letters: Vec<Glyph> =
            glyphs(rows).take_while(|_| !keys.is_empty()).filter(is_lifted).collect();
        for &Glyph { spot: (x, y), .. } in &letters {
            rows[y as usize].symbols[x as usize] = floor;
        }
        Ok(Self(letters))
    }

    pub fn put_in(&self, mut reading: Reading) -> Reading {
        let thing = |&Glyph { symbol, spot: (x, y), .. }| {
            let letter = Letter::try_from(symbol.to_ascii_lowercase()).ok()?;
            let kind = if symbol.is_lowercase() {
                Kind::Key { letter }
            } else {
                Kind::Gate { letter, open: false }
            };
            Some(Thing::new(reading.maze.grid().cell_at(x, y)?, kind))
        };
        reading.things = self.0.iter().filter_map(thing).collect();
        if self.0.is_empty() {
            reading
        } else {
            reading.remarking("a small letter is the key to its capital")
        }
    }
}
