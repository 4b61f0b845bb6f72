//! How often each symbol appears.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::sheet::Row;

pub(super) struct Census {
    /// By code, for speed: nearly every tile of nearly every maze is one of these.
    plain: Vec<usize>,
    others: BTreeMap<char, usize>,
}

const PLAIN: usize = 0x2600;

impl FromIterator<char> for Census {
    fn from_iter<T: IntoIterator<Item = char>>(symbols: T) -> Self {
        let mut census = Self { plain: Vec::new(), others: BTreeMap::new() };
        for symbol in symbols {
            if symbol as usize >= PLAIN {
                *census.others.entry(symbol).or_default() += 1;
                continue;
            }
            census.plain.resize(census.plain.len().max(symbol as usize + 1), 0);
            census.plain[symbol as usize] += 1;
        }
        census
    }
}

impl Census {
    pub fn of(rows: &[Row]) -> Self {
        rows.iter().flat_map(|row| &row.symbols).copied().collect()
    }

    pub fn count(&self, symbol: char) -> usize {
        self.plain.get(symbol as usize).or_else(|| self.others.get(&symbol)).copied().unwrap_or(0)
    }

    /// The commonest first.
    pub fn symbols(&self) -> Vec<char> {
        let plain = (0..self.plain.len() as u32).filter_map(char::from_u32);
        let mut symbols: Vec<char> =
            plain.filter(|&it| self.count(it) > 0).chain(self.others.keys().copied()).collect();
        symbols.sort_by_key(|&it| Reverse(self.count(it)));
        symbols
    }
}
