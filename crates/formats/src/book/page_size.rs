//! Pages of any size.

use std::str::FromStr;

use super::kdp::INCH;
use crate::Paper;
use crate::names::ParseError;
use crate::write::pdf::Area;

/// The size of a page. It parses from `a4`, `letter`, `a5`, `6x9` (inches), `170x240mm` or `17x24cm`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PageSize {
    /// What a desk's printer takes. Loose sheets of it may be turned sideways.
    Office(Paper),
    /// What a book is cut to, in millimetres.
    Trimmed {
        /// From side to side.
        width: f64,
        /// From head to foot.
        height: f64,
    },
}

impl PageSize {
    /// Whether it is a desk printer's paper, which is seldom bound.
    pub fn is_office(self) -> bool {
        matches!(self, Self::Office(_))
    }

    pub(super) fn area(self) -> Area {
        match self {
            Self::Office(paper) => Area::of(paper),
            Self::Trimmed { width, height } => Area::sized(width, height),
        }
    }
}

impl Default for PageSize {
    fn default() -> Self {
        Paper::default().into()
    }
}

impl From<Paper> for PageSize {
    fn from(paper: Paper) -> Self {
        Self::Office(paper)
    }
}

impl PageSize {
    /// A length without the unit that it ends in, and that unit in millimetres.
    pub fn unit_of(length: &str) -> Option<(&str, f64)> {
        let units = [("mm", 1.0), ("cm", 10.0), ("in", INCH), ("\"", INCH), ("pt", INCH / 72.0)];
        units.into_iter().find_map(|(name, unit)| Some((length.strip_suffix(name)?, unit)))
    }
}

impl FromStr for PageSize {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        if let Ok(paper) = text.parse() {
            return Ok(Self::Office(paper));
        }
        let plain = text.to_lowercase().replace(' ', "").replace(',', ".");
        let sides = if plain == "a5" { "148x210mm" } else { &plain };
        let unit = Self::unit_of(sides).map_or(INCH, |it| it.1);
        let side = |side: &str| {
            let (number, unit) = Self::unit_of(side).unwrap_or((side, unit));
            Some(unit * number.parse::<f64>().ok()?)
        };
        let size = sides.split_once(['x', '×']).and_then(|(x, y)| side(x).zip(side(y)));
        size.map(|(width, height)| Self::Trimmed { width, height }).ok_or_else(|| ParseError {
            noun: "paper",
            name: text.to_owned(),
            choices: "a4, a5, letter, inches such as 6x9, or millimetres such as 170x240mm".into(),
        })
    }
}
