//! A rectangle of tiles, each a wall or a floor.

use hedgerow_maze::{Grid, Shape};

use crate::read::error::refusal;
use crate::{Cause, ReadError};

/// A column and a row, from the top left.
pub(super) type Spot = (u32, u32);

/// The most cells that a square or tile maze can have.
pub(super) const MAX_CELLS: u64 = 1 << 30;

/// Checks a size that a file claims, before anything is allocated for it.
pub(super) fn checked_size(width: u64, height: u64) -> Result<(u32, u32), ReadError> {
    if width == 0 || height == 0 {
        return Err(ReadError::damaged(Cause::NoCells { width, height }));
    }
    if width.saturating_mul(height) > MAX_CELLS {
        return Err(ReadError::too_large(Cause::TooManyCells { width, height }));
    }
    Ok((width as u32, height as u32))
}

/// One bit a tile, set for a wall.
#[derive(Clone)]
pub(super) struct Bitmap {
    pub width: u32,
    pub height: u32,
    words: Vec<u64>,
}

impl Bitmap {
    /// All floor.
    pub fn new(width: u32, height: u32) -> Self {
        Self { width, height, words: vec![0; (width as usize * height as usize).div_ceil(64)] }
    }

    pub fn from_fn(width: u32, height: u32, mut is_wall: impl FnMut(u32, u32) -> bool) -> Self {
        let mut bitmap = Self::new(width, height);
        for y in 0..height {
            for x in 0..width {
                bitmap.add(x, y, is_wall(x, y));
            }
        }
        bitmap
    }

    /// Puts a wall at a tile if `wall` is true. It has no branch, as a maze's tiles defeat prediction.
    pub fn add(&mut self, x: u32, y: u32, wall: bool) {
        let index = y as usize * self.width as usize + x as usize;
        self.words[index / 64] |= u64::from(wall) << (index % 64);
    }

    pub fn is_wall(&self, x: u32, y: u32) -> bool {
        let index = y as usize * self.width as usize + x as usize;
        self.words[index / 64] >> (index % 64) & 1 == 1
    }

    /// Swaps walls and floors.
    pub fn invert(&mut self) {
        self.words.iter_mut().for_each(|word| *word = !*word);
        let spare = self.words.len() as u64 * 64 - self.area();
        if let Some(last) = self.words.last_mut() {
            *last &= u64::MAX >> spare;
        }
    }

    /// The first and last corner of the smallest rectangle that holds every wall.
    pub fn wall_bounds(&self) -> Option<(Spot, Spot)> {
        let row_has_wall = |&y: &u32| (0..self.width).any(|x| self.is_wall(x, y));
        let column_has_wall = |&x: &u32| (0..self.height).any(|y| self.is_wall(x, y));
        let first = ((0..self.width).find(column_has_wall)?, (0..self.height).find(row_has_wall)?);
        let last = ((0..self.width).rfind(column_has_wall)?, (0..self.height).rfind(row_has_wall)?);
        Some((first, last))
    }

    pub fn cropped(&self, (left, top): Spot, (right, bottom): Spot) -> Self {
        Self::from_fn(right - left + 1, bottom - top + 1, |x, y| self.is_wall(left + x, top + y))
    }

    /// The floor tiles along each side that is a wall: top, left, right, bottom.
    /// A side with too many gaps to be a wall is `None`.
    fn gaps_in_sides(&self) -> [Option<Vec<Spot>>; 4] {
        let (right, bottom) = (self.width - 1, self.height - 1);
        let side = |length: u32, spot: &dyn Fn(u32) -> Spot| {
            let most = if length < 5 { 1 } else { (length as usize * 2 / 5).min(4096) };
            let floor = (0..length).map(spot).filter(|&(x, y)| !self.is_wall(x, y));
            Some(floor.take(most + 1).collect::<Vec<_>>()).filter(|gaps| gaps.len() <= most)
        };
        [
            side(self.width, &|x| (x, 0)),
            side(self.height, &|y| (0, y)),
            side(self.height, &|y| (right, y)),
            side(self.width, &|x| (x, bottom)),
        ]
    }

    /// How many of the four sides are walls, openings aside.
    pub fn walled_sides(&self) -> usize {
        self.gaps_in_sides().iter().flatten().count()
    }

    /// Whether a wall runs all round, but for a few openings.
    pub fn has_border(&self) -> bool {
        let gaps: Option<usize> =
            self.gaps_in_sides().iter().map(|gaps| gaps.as_ref().map(Vec::len)).sum();
        let most = ((self.width as usize + self.height as usize) / 4).max(4);
        self.width >= 3 && self.height >= 3 && gaps.is_some_and(|gaps| gaps <= most)
    }

    /// How many walls are one of four that make a square, as those of a maze seldom are.
    pub fn thick_count(&self) -> u64 {
        let mut thick = Self::new(self.width, self.height);
        for (x, y) in (1..self.height).flat_map(|y| (1..self.width).map(move |x| (x, y))) {
            let square = [(x, y), (x - 1, y), (x, y - 1), (x - 1, y - 1)];
            if square.iter().all(|&(x, y)| self.is_wall(x, y)) {
                square.into_iter().for_each(|(x, y)| thick.add(x, y, true));
            }
        }
        self.area() - thick.floor_count()
    }

    /// The gaps in the outer wall in reading order, each as its tiles.
    pub fn openings(&self) -> Vec<Vec<Spot>> {
        let [top, left, right, bottom] = self.gaps_in_sides();
        // A cropped maze may lack a side or two, but it needs two walls that face each other.
        if !(top.is_some() && bottom.is_some() || left.is_some() && right.is_some()) {
            return Vec::new();
        }
        let mut gaps: Vec<Spot> =
            [top, left, right, bottom].into_iter().flatten().flatten().collect();
        gaps.sort_by_key(|&(x, y)| (y, x));
        gaps.dedup();
        join_neighbours(gaps, |_, _| true)
    }

    pub fn to_grid(&self) -> Result<Grid, ReadError> {
        let mut floor = self.clone();
        floor.invert();
        if floor.words.iter().all(|&word| word == 0) {
            return Err(ReadError::unrecognised(Cause::AllWall));
        }
        Grid::from_bits(Shape::Tiles, self.width, self.height, false, floor.words).map_err(refusal)
    }

    pub fn floor_count(&self) -> u64 {
        self.area() - self.words.iter().map(|word| u64::from(word.count_ones())).sum::<u64>()
    }

    fn area(&self) -> u64 {
        u64::from(self.width) * u64::from(self.height)
    }
}

/// Groups border spots, given in reading order, that lie side by side and are `joined`.
pub(super) fn join_neighbours(
    spots: Vec<Spot>,
    joined: impl Fn(Spot, Spot) -> bool,
) -> Vec<Vec<Spot>> {
    let mut left: std::collections::BTreeSet<Spot> = spots.iter().copied().collect();
    let mut groups = Vec::new();
    for first in spots {
        if !left.remove(&first) {
            continue;
        }
        let mut group = vec![first];
        let mut next = 0;
        while let Some(&(x, y)) = group.get(next) {
            for beside in [(x + 1, y), (x, y + 1), (x.wrapping_sub(1), y), (x, y.wrapping_sub(1))] {
                if left.contains(&beside) && joined((x, y), beside) {
                    left.remove(&beside);
                    group.push(beside);
                }
            }
            next += 1;
        }
        groups.push(group);
    }
    groups
}
