//! What Amazon's KDP asks of a paperback. docs/printing.md names the source of each figure.

use std::ops::RangeInclusive;

use serde::Deserialize;

use crate::names::names;
use crate::write::pdf::Area;

pub(super) const INCH: f64 = 25.4;
const POINT: f64 = INCH / 72.0;

/// Lengths are in millimetres. These two have a hair to spare, against rounding.
pub(super) const FINEST_LINE: f64 = 0.76 * POINT;
pub(super) const SMALLEST_TYPE: f64 = 7.02 * POINT;
pub(super) const PALEST_TINT: f64 = 0.1;
pub(super) const LEAST_MARGIN: f64 = INCH / 4.0;
pub(super) const FEWEST_PAGES: usize = 24;

pub(super) const BLEED: f64 = INCH / 8.0;
pub(super) const BARCODE: (f64, f64) = (2.0 * INCH, 1.2 * INCH);
pub(super) const FEWEST_PAGES_FOR_SPINE_TEXT: usize = 79;
/// A fold may be this far from where it was meant to be.
pub(super) const FOLD_PLAY: f64 = INCH / 16.0;

/// The inner margin is an eighth of an inch more than the outer, and gains another past each of these.
const THICKER_PAST: [usize; 4] = [150, 300, 500, 700];
/// In inches.
const WIDTHS: RangeInclusive<f64> = 3.995..=8.505;
const HEIGHTS: RangeInclusive<f64> = 5.995..=11.695;

/// The paper and ink that a paperback is printed with, which decide the width of its spine.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Stock {
    /// Black ink on white.
    #[default]
    White,
    /// Black ink on cream.
    Cream,
    /// Standard colour on white.
    Colour,
    /// Premium colour on white.
    Premium,
}

names!(Stock as "stock" {
    White = "white",
    Cream = "cream",
    Colour = "colour",
    Premium = "premium",
});

impl Stock {
    /// In millimetres. An odd number of pages gains a blank one.
    pub(super) fn spine(self, pages: usize) -> f64 {
        let inches_a_page = match self {
            Self::White | Self::Colour => 0.002252,
            Self::Cream => 0.0025,
            Self::Premium => 0.002347,
        };
        pages.next_multiple_of(2) as f64 * inches_a_page * INCH
    }

    /// How many pages of this size a book may have.
    pub(super) fn pages(self, page: Area) -> RangeInclusive<usize> {
        let (width, height) = (page.width / INCH, page.height / INCH);
        let [on_white, on_cream, in_premium] = match width {
            8.4.. => [590, 550, 590],
            8.2.. if height > 11.0 => [780, 730, 590],
            8.2.. => [800, 750, 800],
            _ => [828, 776, 828],
        };
        match self {
            Self::White => FEWEST_PAGES..=on_white,
            Self::Cream => FEWEST_PAGES..=on_cream,
            Self::Colour => 72..=600,
            Self::Premium => FEWEST_PAGES..=in_premium,
        }
    }
}

pub(super) fn prints_size(page: Area) -> bool {
    WIDTHS.contains(&(page.width / INCH)) && HEIGHTS.contains(&(page.height / INCH))
}

/// How much wider the inner margin must be than an outer one of `margin`.
pub(super) fn gutter(pages: usize, margin: f64) -> f64 {
    let steps = 1 + THICKER_PAST.iter().filter(|&&most| pages > most).count();
    (LEAST_MARGIN - margin).max(0.0) + steps as f64 * INCH / 8.0
}
