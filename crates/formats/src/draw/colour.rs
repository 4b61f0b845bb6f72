//! Colours, and the names that people type for them.

use std::fmt;
use std::str::FromStr;

use crate::names::ParseError;

/// The values are those of CSS.
const NAMED: &[(&str, u32)] = &[
    ("black", 0x000000),
    ("white", 0xffffff),
    ("grey", 0x808080),
    ("gray", 0x808080),
    ("red", 0xff0000),
    ("orange", 0xffa500),
    ("yellow", 0xffff00),
    ("green", 0x008000),
    ("teal", 0x008080),
    ("blue", 0x0000ff),
    ("navy", 0x000080),
    ("purple", 0x800080),
    ("pink", 0xffc0cb),
    ("brown", 0xa52a2a),
];

/// An sRGB colour. It parses from `#rrggbb`, `#rgb` or a common name, and displays as `#rrggbb`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Colour([u8; 3]);

impl Colour {
    /// `#000000`.
    pub const BLACK: Self = Self([0; 3]);
    /// `#ffffff`.
    pub const WHITE: Self = Self([255; 3]);

    /// The colour with this much red, green and blue.
    pub const fn new(red: u8, green: u8, blue: u8) -> Self {
        Self([red, green, blue])
    }

    /// Its red, green and blue.
    pub fn rgb(self) -> [u8; 3] {
        self.0
    }

    pub(crate) const fn from_hex(hex: u32) -> Self {
        let [_, red, green, blue] = hex.to_be_bytes();
        Self([red, green, blue])
    }

    /// From 0 for black to 1 for white.
    #[cfg(feature = "pdf")]
    pub(crate) fn lightness(self) -> f64 {
        let [red, green, blue] = self.0.map(f64::from);
        (0.3 * red + 0.59 * green + 0.11 * blue) / 255.0
    }

    pub(crate) fn towards(self, other: Self, share: f64) -> Self {
        Self(std::array::from_fn(|channel| {
            let (from, to) = (f64::from(self.0[channel]), f64::from(other.0[channel]));
            (from + (to - from) * share).round() as u8
        }))
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}

impl FromStr for Colour {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        if let Some(&(_, hex)) = NAMED.iter().find(|(name, _)| name.eq_ignore_ascii_case(text)) {
            return Ok(Self::from_hex(hex));
        }
        let digits = text.strip_prefix('#').unwrap_or(text).chars();
        let digits: Option<Vec<u8>> = digits.map(|c| Some(c.to_digit(16)? as u8)).collect();
        match digits.as_deref() {
            Some(&[red, green, blue]) => Ok(Self([red, green, blue].map(|digit| 17 * digit))),
            Some(pairs @ [_, _, _, _, _, _]) => {
                Ok(Self(std::array::from_fn(|at| 16 * pairs[2 * at] + pairs[2 * at + 1])))
            }
            _ => {
                let names = NAMED.iter().map(|named| named.0).collect::<Vec<_>>().join(", ");
                let choices = format!("#rrggbb, #rgb, {names}");
                Err(ParseError { noun: "colour", name: text.to_owned(), choices })
            }
        }
    }
}
