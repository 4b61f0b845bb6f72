//! Outlines: which cells a shaped maze has. Integer arithmetic throughout, as codes depend on it.

mod bridges;
mod letters;
pub(crate) mod names;
mod symbols;

use crate::bits::Bits;
use crate::error::{Noun, Subject, Unit, within};
use crate::grid::Lattice;
use crate::{Cell, Error, Grid, Shape};
use letters::Line;

const MOST_LETTERS: u64 = 40;
const SYMBOL_SIDE: u32 = 31;
/// Any outline may shrink to this share of its natural size, and a stout one until it is only this
/// many cells thick.
const FINEST_SCALE: f64 = 0.6;
const LEAST_THICKNESS: f64 = 2.2;
/// Strokes that lie side by side, as in a Chinese character, each need this many cells with their gap.
const LEAST_PITCH: f64 = 3.8;

/// The shape of a maze's edge: a built-in symbol, a word, or a mask of your own.
///
/// Separate islands and letters are bridged, so every cell can be reached.
///
/// ```
/// use hedgerow_maze::{Outline, Recipe, Shape};
///
/// let outline = Outline::text("Zoë")?;
/// let (width, height) = outline.natural_size(Shape::Square);
/// let maze = Recipe::new(Shape::Square, width, height).with_outline(outline).build()?;
/// assert!(maze.grid().is_outlined());
/// # Ok::<(), hedgerow_maze::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outline(pub(crate) Figure);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Figure {
    Mask {
        width: u32,
        height: u32,
        ink: Bits,
    },
    /// In capitals, every one of which has a glyph.
    Text(String),
    /// An index into `Outline::NAMES`, which is also the tag in a code.
    BuiltIn(usize),
}

impl Outline {
    /// The names that [`named`](Self::named) knows. Later releases may add more, at the end.
    pub const NAMES: &'static [&'static str] = names::BUILT_IN;

    /// A built-in outline.
    pub fn named(name: &str) -> Result<Self, Error> {
        let index = Self::NAMES.iter().position(|known| known.eq_ignore_ascii_case(name));
        index
            .map(|index| Self(Figure::BuiltIn(index)))
            .ok_or_else(|| Error::UnknownName { noun: Noun::Outline, name: name.to_owned() })
    }

    /// Up to 40 characters in bold capitals.
    pub fn text(text: &str) -> Result<Self, Error> {
        within(
            Subject::OutlineText,
            text.trim().chars().count() as u64,
            MOST_LETTERS,
            Unit::Characters,
        )?;
        let capitals = letters::capitals(text.trim())?;
        within(
            Subject::OutlineText,
            capitals.chars().count() as u64,
            MOST_LETTERS,
            Unit::Characters,
        )?;
        if capitals.is_empty() {
            Err(Error::EmptyOutline)
        } else {
            Ok(Self(Figure::Text(capitals)))
        }
    }

    /// The pixels for which `is_ink(column, row)` holds. The limit is 2^22 pixels.
    pub fn mask(
        width: u32,
        height: u32,
        mut is_ink: impl FnMut(u32, u32) -> bool,
    ) -> Result<Self, Error> {
        let pixels = checked_mask_size(width, height)?;
        let mut ink = Bits::new(pixels);
        for pixel in 0..pixels as u32 {
            ink.set_if(pixel as usize, is_ink(pixel % width, pixel / width));
        }
        if ink.count() == 0 {
            Err(Error::EmptyOutline)
        } else {
            Ok(Self(Figure::Mask { width, height, ink }))
        }
    }

    /// A size at which the outline is clear and keeps its proportions. On squares, a mask gets a
    /// cell for each pixel.
    pub fn natural_size(&self, shape: Shape) -> (u32, u32) {
        let (width, height) = match &self.0 {
            Figure::Mask { width, height, .. } => (*width, *height),
            Figure::Text(text) => Line::new(text).natural_size(),
            Figure::BuiltIn(_) => (SYMBOL_SIDE, SYMBOL_SIDE),
        };
        match shape {
            Shape::Square => (width, height),
            Shape::Tiles => (2 * width + 1, 2 * height + 1),
            Shape::Hex => (width, (height * 15).div_ceil(13)),
            Shape::Triangle => ((width * 3).div_ceil(2), (height * 7).div_ceil(8)),
            Shape::Circle | Shape::Cube => {
                (width.max(height).div_ceil(2), width.max(height).div_ceil(2))
            }
        }
    }

    /// The least share of its natural size at which it can still be made out.
    pub fn least_scale(&self) -> f64 {
        match &self.0 {
            Figure::Text(_) => FINEST_SCALE,
            Figure::Mask { width, height, ink } => {
                let width = i64::from(*width);
                least_scale(width, i64::from(*height), |x, y| ink.get((y * width + x) as usize))
            }
            Figure::BuiltIn(symbol) => {
                let place = |cell| (2 * cell + 1) * symbols::SIZE / (2 * i64::from(SYMBOL_SIDE));
                let side = SYMBOL_SIDE.into();
                least_scale(side, side, |x, y| symbols::covers(*symbol, place(x), place(y)))
            }
        }
    }

    /// A grid with every wall up, whose cells are those under the outline and the bridges between them.
    pub(crate) fn lay_out(&self, lattice: Lattice) -> Result<Grid, Error> {
        let line = if let Figure::Text(text) = &self.0 { Line::new(text) } else { Line::default() };
        let (width, height) = match &self.0 {
            Figure::Mask { width, height, .. } => (i64::from(*width), i64::from(*height)),
            Figure::Text(_) => line.size(),
            Figure::BuiltIn(_) => (symbols::SIZE, symbols::SIZE),
        };
        let (right, bottom) = lattice.span();
        let mut present = Bits::new(lattice.slots());
        for slot in 0..lattice.slots() {
            let (x, y) = lattice.spot(slot as Cell);
            // A circle is as tall as it is wide, so a long outline lies across its middle.
            let (tall, wide) = if lattice.shape == Shape::Circle {
                (width.max(height), width.max(height))
            } else {
                (height, width)
            };
            let (x, y) =
                (x * wide / right - (wide - width) / 2, y * tall / bottom - (tall - height) / 2);
            let is_ink = (0..width).contains(&x)
                && (0..height).contains(&y)
                && match &self.0 {
                    Figure::Mask { ink, .. } => ink.get((y * width + x) as usize),
                    Figure::Text(_) => line.covers(x, y),
                    Figure::BuiltIn(symbol) => symbols::covers(*symbol, x, y),
                };
            present.set_if(slot, is_ink);
        }
        if present.count() < 2 {
            return Err(Error::EmptyOutline);
        }
        bridges::join_islands(&lattice, &mut present);
        Ok(Grid::from_present(lattice, present))
    }
}

/// It counts the strokes that each row and column crosses, and takes a figure's thickness to be twice
/// its area over its perimeter. No code depends on this.
fn least_scale(width: i64, height: i64, covers: impl Fn(i64, i64) -> bool) -> f64 {
    let is_ink = |x, y| (0..width).contains(&x) && (0..height).contains(&y) && covers(x, y);
    let (mut area, mut in_rows, mut in_columns) =
        (0, vec![0; height as usize], vec![0; width as usize]);
    for (x, y) in
        (0..height).flat_map(|y| (0..width).map(move |x| (x, y))).filter(|&(x, y)| is_ink(x, y))
    {
        area += 1;
        in_rows[y as usize] += u32::from(!is_ink(x - 1, y));
        in_columns[x as usize] += u32::from(!is_ink(x, y - 1));
    }
    let half_perimeter: u32 = in_rows.iter().chain(&in_columns).sum();
    let to_stay_thick = LEAST_THICKNESS * f64::from(half_perimeter) / f64::from(area);
    let to_stay_apart = |strokes: Vec<u32>, length: i64| {
        LEAST_PITCH * f64::from(strokes.into_iter().max().unwrap_or(0)) / length as f64
    };
    to_stay_thick
        .max(to_stay_apart(in_rows, width))
        .max(to_stay_apart(in_columns, height))
        .min(FINEST_SCALE)
}

/// The number of pixels in a mask of this size.
pub(crate) fn checked_mask_size(width: u32, height: u32) -> Result<usize, Error> {
    let pixels = u64::from(width) * u64::from(height);
    within(Subject::Mask, pixels, 1 << 22, Unit::Pixels)?;
    Ok(pixels as usize)
}
