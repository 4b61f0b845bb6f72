//! Which square cells of a size lie within a figure.

use hedgerow_maze::Outline;
use tiny_skia::{FillRule, Mask, Transform};

use crate::write::fonts::Curve;
use crate::write::pdf::{Area, Piece, Sketch};

/// The pixels along the longer side of a room.
const SIDE: f64 = 320.0;
/// A cell is taken if this much of it is within, so that its corners hardly break the edge.
const LEAST_COVER: f64 = 0.99;
/// The grid is tried at this many places each way, within one cell.
const SHIFTS: u8 = 4;
/// Fewer make no maze.
const FEWEST_CELLS: usize = 9;

/// The part of a figure that can hold a maze.
pub(in crate::book) struct Room {
    pub bounds: Area,
    width: usize,
    /// At each corner between pixels, how many of the figure's lie above it and to its left.
    sums: Vec<u32>,
}

impl Room {
    pub(super) fn of(piece: &Piece) -> Option<Self> {
        let bounds = Sketch { pieces: vec![piece.clone()] }.bounds();
        let zoom = SIDE / bounds.width.max(bounds.height);
        let [width, height] = [bounds.width, bounds.height].map(|it| (it * zoom).ceil() as u32);
        let (mut mask, path) =
            (Mask::new(width, height)?, Curve::skia_path(piece.curves.iter().copied())?);
        let to_corner = Transform::from_translate(-bounds.left as f32, -bounds.top as f32);
        mask.fill_path(
            &path,
            FillRule::Winding,
            false,
            to_corner.post_scale(zoom as f32, zoom as f32),
        );
        let width = width as usize + 1;
        let mut sums = vec![0; width];
        for row in mask.data().chunks(width - 1) {
            let mut in_row = 0;
            sums.push(0);
            for &level in row {
                in_row += u32::from(level > 0);
                sums.push(in_row + sums[sums.len() - width]);
            }
        }
        (sums.last() > Some(&0)).then_some(Self { bounds, width, sums })
    }

    /// How many cells along its longer side would give about this many in all.
    pub fn across_for(&self, cells: f64) -> f64 {
        1.5 + SIDE * (cells / f64::from(self.sums[self.sums.len() - 1])).sqrt()
    }

    /// The largest joined group of cells, and the box that it takes. Cells are made smaller than
    /// `across` to the longer side if that leaves too few.
    pub fn inlay(&self, across: f64) -> Option<(Outline, Area)> {
        let mut sizes =
            std::iter::successors(Some(SIDE / across.clamp(3.0, SIDE)), |it| Some(it / 1.15));
        sizes.by_ref().take_while(|&cell| cell >= 1.0).find_map(|cell| {
            let shift = |step: u8| cell * f64::from(step) / f64::from(SHIFTS);
            let shifts = (0..SHIFTS * SHIFTS).map(|it| [shift(it % SHIFTS), shift(it / SHIFTS)]);
            let groups = shifts.map(|shift| (shift, self.largest_group(cell, shift)));
            let (shift, cells) = groups.max_by_key(|(_, cells)| cells.len())?;
            (cells.len() >= FEWEST_CELLS).then(|| self.as_outline(&cells, cell, shift))?
        })
    }

    fn largest_group(&self, cell: f64, shift: [f64; 2]) -> Vec<[usize; 2]> {
        let edges = |from: f64, corners: usize| {
            let all = (0..).map(|step: u32| (from + cell * f64::from(step)).round() as usize);
            Vec::from_iter(all.take_while(|&edge| edge < corners))
        };
        let (xs, ys) = (edges(shift[0], self.width), edges(shift[1], self.sums.len() / self.width));
        let sum = |x: usize, y: usize| self.sums[y * self.width + x];
        let is_within = |x: &[usize], y: &[usize]| {
            let pixels = sum(x[1], y[1]) + sum(x[0], y[0]) - sum(x[0], y[1]) - sum(x[1], y[0]);
            f64::from(pixels) >= LEAST_COVER * ((x[1] - x[0]) * (y[1] - y[0])) as f64
        };
        let mut left: Vec<Vec<bool>> =
            ys.windows(2).map(|y| xs.windows(2).map(|x| is_within(x, y)).collect()).collect();
        let mut take = |[x, y]: [usize; 2]| {
            left.get_mut(y).and_then(|row| row.get_mut(x)).is_some_and(std::mem::take)
        };
        let mut largest = Vec::new();
        for first in (0..ys.len()).flat_map(|y| (0..xs.len()).map(move |x| [x, y])) {
            let (mut group, mut next) = (Vec::from_iter(take(first).then_some(first)), 0);
            while let Some(&[x, y]) = group.get(next) {
                let beside =
                    [[x + 1, y], [x, y + 1], [x.wrapping_sub(1), y], [x, y.wrapping_sub(1)]];
                group.extend(beside.into_iter().filter(|&it| take(it)));
                next += 1;
            }
            if group.len() > largest.len() {
                largest = group;
            }
        }
        largest
    }

    fn as_outline(
        &self,
        cells: &[[usize; 2]],
        cell: f64,
        shift: [f64; 2],
    ) -> Option<(Outline, Area)> {
        let along = |axis: usize| cells.iter().map(move |it| it[axis]);
        let (left, top) = (along(0).min()?, along(1).min()?);
        let (width, height) = (along(0).max()? + 1 - left, along(1).max()? + 1 - top);
        let mut is_cell = vec![false; width * height];
        cells.iter().for_each(|[x, y]| is_cell[(y - top) * width + x - left] = true);
        let outline = Outline::mask(width as u32, height as u32, |x, y| {
            is_cell[y as usize * width + x as usize]
        });
        let [left, top, width, height] =
            [left, top, width, height].map(|cells| cell * cells as f64);
        let in_pixels = Area { left: shift[0] + left, top: shift[1] + top, width, height };
        let pixel = self.bounds.width.max(self.bounds.height) / SIDE;
        Some((outline.ok()?, in_pixels.placed(self.bounds.at(0.0, 0.0), pixel)))
    }
}
