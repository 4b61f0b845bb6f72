//! Waypoints among tiles: the floor at each outer corner of a wall, as in a subgoal graph.
//!
//! A leg runs diagonally and then straight, where every other order of the same steps would also
//! be clear of walls and waypoints. With no diagonal moves the same legs serve, each diagonal being
//! taken as two steps.

use super::waypoints::{Leg, Waypoints};
use crate::bits::Bits;
use crate::solve::cost::{Cost, DIAGONAL, STRAIGHT, across_open_tiles};
use crate::{Cell, Grid};

#[derive(Clone, Copy, PartialEq)]
enum Tile {
    Wall,
    Floor,
    Corner,
}

/// A tile's number on the map with a border of wall round it, so that no step needs a test for the
/// edge.
type Place = usize;

pub(super) struct Corners {
    marked: Bits,
    width: usize,
    tiles: Vec<Tile>,
    /// For each place and side, how many plain floor tiles follow, up to 255.
    runs: Vec<[u8; 4]>,
    /// To the north, east, south and west.
    steps: [isize; 4],
    diagonal_cost: Cost,
}

impl Corners {
    pub fn new(grid: &Grid, diagonal: bool) -> Self {
        let (width, height) = (grid.width() as usize, grid.height() as usize);
        let stride = (width + 2).cast_signed();
        let mut corners = Self {
            marked: Bits::new(grid.slots()),
            width,
            tiles: vec![Tile::Wall; (width + 2) * (height + 2)],
            runs: Vec::new(),
            steps: [-stride, 1, stride, -1],
            diagonal_cost: if diagonal { DIAGONAL } else { 2 * STRAIGHT },
        };
        for cell in grid.cells() {
            let place = corners.place(cell);
            corners.tiles[place] = Tile::Floor;
        }
        for cell in grid.cells() {
            let place = corners.place(cell);
            if (0..4).any(|side| corners.is_at_corner(place, side)) {
                corners.tiles[place] = Tile::Corner;
                corners.marked.set(cell as usize);
            }
        }
        corners.measure_runs();
        corners
    }

    fn is_at_corner(&self, place: Place, side: usize) -> bool {
        let (first, second) = (self.steps[side], self.steps[(side + 1) % 4]);
        self.is_open(place, first)
            & self.is_open(place, second)
            & !self.is_open(place, first + second)
    }

    fn measure_runs(&mut self) {
        self.runs = vec![[0; 4]; self.tiles.len()];
        let inner = self.width + 2..self.tiles.len() - self.width - 2;
        let mut extend = |place: Place, sides: [usize; 2]| {
            for side in sides {
                let next = place.wrapping_add_signed(self.steps[side]);
                let longer = self.runs[next][side].saturating_add(1);
                self.runs[place][side] = longer * u8::from(self.tiles[next] == Tile::Floor);
            }
        };
        inner.clone().for_each(|place| extend(place, [0, 3]));
        inner.rev().for_each(|place| extend(place, [1, 2]));
    }

    #[inline]
    fn place(&self, cell: Cell) -> Place {
        cell as usize + 2 * (cell / self.width as u32) as usize + self.width + 3
    }

    #[inline]
    fn cell(&self, place: Place) -> Cell {
        (place - 2 * (place / (self.width + 2)) - self.width - 1) as Cell
    }

    #[inline]
    fn is_open(&self, place: Place, step: isize) -> bool {
        self.tiles[place.wrapping_add_signed(step)] != Tile::Wall
    }

    /// Where two steps at right angles lead, unless that would cut a corner. Either may be zero.
    #[inline]
    fn advance(&self, place: Place, [first, second]: [isize; 2]) -> Option<Place> {
        let is_clear =
            [first, second, first + second].iter().all(|&step| self.is_open(place, step));
        is_clear.then(|| place.wrapping_add_signed(first + second))
    }

    /// Looks along a side over at most `reach` tiles, adds the leg to a corner among them, and tells
    /// how many are plain floor. `cost` is that of coming to `place`.
    #[inline]
    fn look(
        &self,
        place: Place,
        side: usize,
        reach: usize,
        cost: Cost,
        legs: &mut Vec<Leg>,
    ) -> usize {
        let ahead =
            |tiles: usize| place.wrapping_add_signed(self.steps[side] * tiles.cast_signed());
        let mut clear = 0;
        while clear < reach {
            let run = self.runs[ahead(clear)][side];
            clear += usize::from(run);
            if run < u8::MAX {
                break;
            }
        }
        if clear < reach && self.tiles[ahead(clear + 1)] == Tile::Corner {
            let cost = cost + STRAIGHT * (clear as Cost + 1);
            legs.push(Leg { to: self.cell(ahead(clear + 1)), cost });
        }
        clear.min(reach)
    }

    /// The steps from one cell to another, diagonals first: each has a part across and a part down.
    fn strides(&self, grid: &Grid, from: Cell, to: Cell) -> impl Iterator<Item = [isize; 2]> {
        let ((x1, y1), (x2, y2)) = (grid.position(from), grid.position(to));
        let (across, down) = (x1.abs_diff(x2), y1.abs_diff(y2));
        let east = self.steps[if x2 > x1 { 1 } else { 3 }];
        let south = self.steps[if y2 > y1 { 2 } else { 0 }];
        (0..across.max(down))
            .map(move |done| [east * isize::from(done < across), south * isize::from(done < down)])
    }
}

impl Waypoints for Corners {
    fn marked(&self) -> &Bits {
        &self.marked
    }

    fn legs(&self, _: &Grid, from: Cell, legs: &mut Vec<Leg>) {
        let origin = self.place(from);
        let clear = [0, 1, 2, 3].map(|side| self.look(origin, side, usize::MAX, 0, legs));
        for sides in [[0, 1], [1, 2], [2, 3], [3, 0]] {
            let (mut place, mut cost, mut reach) = (origin, 0, sides.map(|side| clear[side]));
            while let Some(next) = self.advance(place, sides.map(|side| self.steps[side])) {
                (place, cost) = (next, cost + self.diagonal_cost);
                if self.tiles[place] == Tile::Corner {
                    legs.push(Leg { to: self.cell(place), cost });
                    break;
                }
                for (side, reach) in sides.into_iter().zip(&mut reach) {
                    *reach = self.look(place, side, *reach, cost, legs);
                }
            }
        }
    }

    fn direct(&self, grid: &Grid, from: Cell, to: Cell) -> Option<Cost> {
        let mut strides = self.strides(grid, from, to);
        strides.try_fold(self.place(from), |place, stride| self.advance(place, stride))?;
        Some(self.least_cost(grid, from, to))
    }

    fn walk(&self, grid: &Grid, from: Cell, leg: Leg, cells: &mut Vec<Cell>) {
        let mut place = self.place(from);
        for [across, down] in self.strides(grid, from, leg.to) {
            if across != 0 && down != 0 && self.diagonal_cost != DIAGONAL {
                cells.push(self.cell(place.wrapping_add_signed(across)));
            }
            place = place.wrapping_add_signed(across + down);
            cells.push(self.cell(place));
        }
    }

    fn least_cost(&self, grid: &Grid, from: Cell, to: Cell) -> Cost {
        let ((x1, y1), (x2, y2)) = (grid.position(from), grid.position(to));
        across_open_tiles(x1.abs_diff(x2), y1.abs_diff(y2), self.diagonal_cost)
    }

    fn bytes(&self) -> usize {
        self.marked.bytes() + size_of_val(&self.tiles[..]) + size_of_val(&self.runs[..])
    }
}
