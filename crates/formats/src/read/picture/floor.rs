//! What the floor of a grid in a picture is like.

use hedgerow_maze::{Cell, Grid, Point};

use super::pixels::{Colour, lightness};
use crate::read::plane::quantile;

/// A larger maze is not checked, which would take longer than solving it.
const MOST_SLOTS: usize = 1 << 22;

/// The stretches of floor that no way joins.
pub(super) struct Pieces {
    of_cell: Vec<u32>,
    sizes: Vec<usize>,
}

impl Pieces {
    pub fn of(grid: &Grid) -> Option<Self> {
        if grid.slots() > MOST_SLOTS {
            return None;
        }
        let (mut of_cell, mut sizes) = (vec![u32::MAX; grid.slots()], Vec::new());
        for first in grid.cells() {
            let (mut waiting, mut size) = (Vec::new(), 0);
            let mut next = Some(first);
            while let Some(cell) = next {
                if of_cell[cell as usize] == u32::MAX {
                    of_cell[cell as usize] = sizes.len() as u32;
                    size += 1;
                    waiting.extend(grid.passages(cell));
                }
                next = waiting.pop();
            }
            sizes.extend(Some(size).filter(|&size| size > 0));
        }
        Some(Self { of_cell, sizes })
    }

    pub fn count(&self) -> usize {
        self.sizes.len()
    }

    /// The share of the floor that is joined to one end or the other.
    pub fn share_with(&self, ends: [Cell; 2]) -> f64 {
        let [a, b] = ends.map(|cell| self.of_cell[cell as usize] as usize);
        let reached = self.sizes[a] + if a == b { 0 } else { self.sizes[b] };
        reached as f64 / self.sizes.iter().sum::<usize>() as f64
    }
}

/// Of 255. A mark that differs from its floor by less is not seen.
pub(in crate::read) const LEAST_MARK: u8 = 24;

/// Of a cell's 25. Fewer could be dust.
const FEWEST_SAMPLES: usize = 4;

/// In [`blueness`]. A shadow changes the floor's brightness, but its hue by less than this.
pub(in crate::read) const LEAST_HUE_STEP: f64 = 0.13;

pub(in crate::read) fn blueness(colour: Colour) -> f64 {
    let [red, _, blue] = colour.map(f64::from);
    (blue - red) / blue.max(red).max(60.0)
}

pub(super) fn difference(a: Colour, b: Colour) -> u8 {
    (0..3).map(|i| a[i].abs_diff(b[i])).max().unwrap_or(0)
}

/// How far apart two colours are, leaving out their brightness.
fn tinge(a: Colour, b: Colour) -> f32 {
    let [red, green, blue] = [0, 1, 2].map(|i| f32::from(a[i]) - f32::from(b[i]));
    red.max(green).max(blue) - red.min(green).min(blue)
}

/// The floor's colours, by places measured in cells.
pub(super) struct Shades<'a> {
    pub colour: &'a dyn Fn(Point) -> Colour,
    /// The width of a corridor.
    pub clear: f64,
}

impl Shades<'_> {
    /// Nine colours from all over a cell, and the one that is usual among them.
    pub fn of_cell(&self, centre: Point) -> ([Colour; 9], Colour) {
        let step = |index: usize| (index as f64 - 1.0) * 0.3 * self.clear;
        let all: [Colour; 9] = std::array::from_fn(|i| {
            (self.colour)(Point::new(centre.x + step(i % 3), centre.y + step(i / 3)))
        });
        let usual = [0, 1, 2].map(|i| *all.map(|colour| colour[i]).select_nth_unstable(4).1);
        (all, usual)
    }

    /// The pairs of cells that differ in hue by far more than most do. The picture's own noise does
    /// not explain that, however pale the colour or blurred its edges.
    pub fn new_hues(&self, pairs: &[(Point, Point)]) -> Vec<(Point, Point)> {
        const LEAST_TINGE: f32 = 18.0;
        /// The eye sees so much through any noise.
        const PLAIN_TINGE: f32 = 42.0;
        let step = |&(a, b): &(Point, Point)| match (self.colour)(a) == (self.colour)(b) {
            true => 0.0,
            false => tinge(self.of_cell(a).1, self.of_cell(b).1),
        };
        let steps = Vec::from_iter(pairs.iter().map(step));
        let noise = quantile(&mut steps.clone(), 0.7).unwrap_or(0.0);
        let least = (10.0 + 4.0 * noise).clamp(LEAST_TINGE, PLAIN_TINGE);
        pairs.iter().zip(steps).filter(|(_, step)| *step > least).map(|(&pair, _)| pair).collect()
    }

    /// Those of some cells that hold a mark too pale to be ink. A watermark takes no notice of
    /// cells, so it is as bold at their corners, in at least as many.
    pub fn pale_marks(&self, cells: &[Point]) -> Vec<Point> {
        let contrasts = |&centre: &Point| {
            let at = |x: f64, y: f64| {
                (self.colour)(Point::new(centre.x + x * self.clear, centre.y + y * self.clear))
            };
            let corners = [-0.36, 0.36].map(|y| [-0.36, 0.36].map(|x| at(x, y)));
            let off = |colour| corners.as_flattened().iter().map(move |&it| difference(it, colour));
            let mut within = self.within(centre).map(|it| off(it).min().unwrap_or(0));
            let step = *within.select_nth_unstable(25 - FEWEST_SAMPLES).1;
            (step, off(corners[0][0]).max().unwrap_or(0))
        };
        let contrasts = Vec::from_iter(cells.iter().map(contrasts));
        let is_marked =
            |&(within, at_corners): &(u8, u8)| within >= LEAST_MARK && at_corners < within / 2;
        let boldest = contrasts.iter().filter(|it| is_marked(it)).map(|it| it.0).max().unwrap_or(0);
        let crossed = contrasts.iter().filter(|it| it.1 >= boldest / 2).count();
        let marked = cells.iter().zip(&contrasts).filter(|it| is_marked(it.1)).map(|it| *it.0);
        Some(Vec::from_iter(marked)).filter(|it| it.len() > crossed).unwrap_or_default()
    }

    /// The same where corridors are so narrow that the walls blur into each cell's corners. A mark
    /// must then stand out boldly from the floor at large.
    pub fn fine_marks(&self, cells: &[Point]) -> Vec<Point> {
        let mut floors = Vec::from_iter(cells.iter().map(|&it| (self.colour)(it)));
        floors.sort_by_key(|&it| lightness(it));
        let Some(&floor) = floors.get(floors.len() / 2) else { return Vec::new() };
        let is_marked = |&centre: &Point| {
            self.within(centre)
                .into_iter()
                .filter(|&it| difference(it, floor) >= 4 * LEAST_MARK)
                .count()
                >= FEWEST_SAMPLES
        };
        cells.iter().copied().filter(is_marked).collect()
    }

    /// Colours from the middle half of a cell.
    fn within(&self, Point { x, y }: Point) -> [Colour; 25] {
        std::array::from_fn(|index| {
            let [across, down] =
                [index % 5, index / 5].map(|it| (it as f64 - 2.0) * 0.13 * self.clear);
            (self.colour)(Point::new(x + across, y + down))
        })
    }

    /// Whether each of two cells has a flat colour of its own right up to the side between them. A
    /// shadow or a watermark takes no notice of cells.
    pub fn changes_between(&self, a: Point, b: Point) -> bool {
        let middle = a.towards(b, 0.5);
        let at_side = |centre: Point, along: f64| {
            let (Point { x, y }, along) =
                (centre.towards(middle, 0.6 * self.clear), along * self.clear);
            (self.colour)(Point::new(x + along * (b.y - a.y), y + along * (b.x - a.x)))
        };
        if difference(at_side(a, 0.0), at_side(b, 0.0)) < 8 {
            return false;
        }
        let [(all_a, usual_a), (all_b, usual_b)] = [a, b].map(|centre| self.of_cell(centre));
        let step = difference(usual_a, usual_b);
        let brightest = usual_a.into_iter().chain(usual_b).max().unwrap_or(0);
        let is_flat = |centre: Point, all: [Colour; 9], usual: Colour| {
            let is_usual = |colour: Colour| difference(colour, usual) <= step / 3;
            all.into_iter().filter(|&it| is_usual(it)).count() >= 7
                && [-0.3, 0.0, 0.3].into_iter().all(|along| is_usual(at_side(centre, along)))
        };
        let is_abrupt = difference(at_side(a, 0.0), at_side(b, 0.0)) >= step - step / 3;
        is_abrupt
            && step >= (brightest / 13).max(14)
            && is_flat(a, all_a, usual_a)
            && is_flat(b, all_b, usual_b)
    }
}
