//! A grid's walls as plain bits, for literal codes and binary files.

use std::borrow::Cow;

use super::{Graph, Grid, Lattice, Square, Tiles, Walls};
use crate::bits::Bits;
use crate::{Cell, Error, Shape};

impl Grid {
    /// The walls, a bit each, lowest bit of the first word first, padded with zeros.
    ///
    /// - Squares with no outline: for each cell, whether it opens east and whether south.
    /// - Tiles: for each tile, whether it is floor.
    /// - Otherwise: if [outlined](Self::is_outlined), for each slot whether it is a cell. Then for
    ///   each cell, and each of its neighbours with a higher number, clockwise, whether the way
    ///   between them is open.
    ///
    /// The first two are borrowed, so a very large maze is not copied. A [bridge](Self::bridges)
    /// counts as a crossroads.
    pub fn to_bits(&self) -> Cow<'_, [u64]> {
        if self.has_bridges() {
            return Cow::Owned(self.clone().flattened().to_bits().into_owned());
        }
        match &self.walls {
            Walls::Square(square) => Cow::Borrowed(&square.open.words),
            Walls::Tiles(tiles) => Cow::Borrowed(&tiles.floor.words),
            Walls::Mesh(mesh) => {
                let first_pair = if self.is_outlined() { self.slots() } else { 0 };
                let mut bits = Bits::new(self.bit_count());
                for slot in 0..first_pair {
                    bits.set_if(slot, self.contains(slot as Cell));
                }
                let mut index = first_pair;
                mesh.for_each_wall(0..self.slots() as Cell, |cell, side| {
                    bits.set_if(index, mesh.exits(cell) >> side & 1 == 1);
                    index += 1;
                });
                Cow::Owned(bits.words)
            }
        }
    }

    /// The reverse of [`to_bits`](Self::to_bits).
    pub fn from_bits(
        shape: Shape,
        width: u32,
        height: u32,
        outlined: bool,
        words: Vec<u64>,
    ) -> Result<Self, Error> {
        let lattice = Lattice::new(shape, width, height, outlined)?;
        let (slots, bits) = (lattice.slots(), Bits { words });
        // Checked first, so that a few bytes cannot ask for a large table.
        if bits.words.len() * 64 < slots - 1 {
            return Err(Error::BadBits);
        }
        let walls = match (shape, outlined) {
            (Shape::Tiles, true) => return Err(Error::BadBits),
            (Shape::Tiles, false) => {
                Walls::Tiles(Tiles { width, height, floor: fit(bits, slots)? })
            }
            (Shape::Square, false) => {
                let square = Square { width, height, open: fit(bits, 2 * slots)? };
                if !square.border_is_closed() {
                    return Err(Error::BadBits);
                }
                Walls::Square(square)
            }
            _ => return Self::mesh_from_bits(lattice, outlined, bits),
        };
        Ok(Self { lattice, walls })
    }

    fn mesh_from_bits(lattice: Lattice, outlined: bool, bits: Bits) -> Result<Self, Error> {
        let mut present = Bits::new(lattice.slots());
        for slot in 0..lattice.slots() {
            present.set_if(slot, !outlined || bits.word_at(slot) & 1 == 1);
        }
        let mut grid = Self::from_present(lattice, present);
        if grid.is_outlined() != outlined {
            return Err(Error::BadBits);
        }
        let bits = fit(bits, grid.bit_count())?;
        let first_pair = if outlined { grid.slots() } else { 0 };
        let blank = grid.clone();
        for (index, (a, b)) in blank.pairs().enumerate() {
            if bits.get(first_pair + index) {
                grid.set_passage(a, b, true);
            }
        }
        Ok(grid)
    }

    /// The memory that its walls take.
    pub(crate) fn bytes(&self) -> usize {
        if let Walls::Mesh(mesh) = &self.walls {
            mesh.bytes()
        } else {
            self.bit_count().div_ceil(8)
        }
    }

    pub(crate) fn bit_count(&self) -> usize {
        if self.has_bridges() {
            return self.clone().flattened().bit_count();
        }
        match &self.walls {
            Walls::Square(_) => 2 * self.slots(),
            Walls::Tiles(_) => self.slots(),
            Walls::Mesh(mesh) => {
                usize::from(self.is_outlined()) * self.slots() + mesh.inner_walls()
            }
        }
    }
}

/// Checks that there are `count` bits, and nothing but zeros after them.
fn fit(mut bits: Bits, count: usize) -> Result<Bits, Error> {
    let words = count.div_ceil(64);
    if bits.words.len() < words || bits.next_set(count).is_some() {
        return Err(Error::BadBits);
    }
    bits.words.truncate(words);
    Ok(bits)
}
