//! A value for each pixel, and the measurements that pictures need.

use std::ops::{Index, IndexMut};

use hedgerow_maze::Point;

/// A column and a row of pixels.
pub(super) type Pixel = (usize, usize);

pub(super) fn middle((x, y): Pixel) -> Point {
    Point::new(x as f64 + 0.5, y as f64 + 0.5)
}

#[derive(Clone, Debug)]
pub(super) struct Plane<T> {
    pub width: usize,
    pub height: usize,
    pub values: Vec<T>,
}

impl<T> Index<Pixel> for Plane<T> {
    type Output = T;

    fn index(&self, (x, y): Pixel) -> &T {
        &self.values[y * self.width + x]
    }
}

impl<T> IndexMut<Pixel> for Plane<T> {
    fn index_mut(&mut self, (x, y): Pixel) -> &mut T {
        &mut self.values[y * self.width + x]
    }
}

impl<T: Copy + Default> Plane<T> {
    pub fn new(width: usize, height: usize) -> Self {
        Self { width, height, values: vec![T::default(); width * height] }
    }

    pub fn from_fn(width: usize, height: usize, mut value: impl FnMut(Pixel) -> T) -> Self {
        let mut values = Vec::with_capacity(width * height);
        for y in 0..height {
            values.extend((0..width).map(|x| value((x, y))));
        }
        Self { width, height, values }
    }

    pub fn map<U>(&self, change: impl FnMut(T) -> U) -> Plane<U> {
        let values = self.values.iter().copied().map(change).collect();
        Plane { width: self.width, height: self.height, values }
    }

    pub fn zip<U: Copy, V>(&self, other: &Plane<U>, join: impl Fn(T, U) -> V) -> Plane<V> {
        let values = self.values.iter().zip(&other.values).map(|(&a, &b)| join(a, b)).collect();
        Plane { width: self.width, height: self.height, values }
    }

    pub fn pixels(&self) -> impl Iterator<Item = Pixel> + Clone + use<T> {
        let width = self.width;
        (0..self.height).flat_map(move |y| (0..width).map(move |x| (x, y)))
    }

    pub fn pixel_at(&self, Point { x, y }: Point) -> Option<Pixel> {
        let is_inside = x >= 0.0 && y >= 0.0 && x < self.width as f64 && y < self.height as f64;
        is_inside.then_some((x as usize, y as usize))
    }

    /// The value under a point, or the default past the edge.
    pub fn at(&self, point: Point) -> T {
        self.pixel_at(point).map_or_else(T::default, |pixel| self[pixel])
    }

    /// The four pixels that share a side with one, or fewer at the edge.
    pub fn beside(&self, (x, y): Pixel) -> impl Iterator<Item = Pixel> + use<T> {
        let (width, height) = (self.width, self.height);
        [(x + 1, y), (x, y + 1), (x.wrapping_sub(1), y), (x, y.wrapping_sub(1))]
            .into_iter()
            .filter(move |&(x, y)| x < width && y < height)
    }

    /// The pixels within `reach` columns and rows of one, itself included.
    pub fn around(&self, (x, y): Pixel, reach: usize) -> impl Iterator<Item = Pixel> + use<T> {
        let columns = x.saturating_sub(reach)..(x + reach + 1).min(self.width);
        let rows = y.saturating_sub(reach)..(y + reach + 1).min(self.height);
        rows.flat_map(move |y| columns.clone().map(move |x| (x, y)))
    }

    /// The pixels that can be walked to from `first`, by steps that `can_step` allows.
    pub fn flood(&self, first: Pixel, can_step: impl Fn(Pixel, Pixel) -> bool) -> Plane<bool> {
        let (mut reached, mut waiting) = (Plane::new(self.width, self.height), vec![first]);
        reached[first] = true;
        while let Some(from) = waiting.pop() {
            for to in self.beside(from) {
                if !reached[to] && can_step(from, to) {
                    reached[to] = true;
                    waiting.push(to);
                }
            }
        }
        reached
    }
}

impl Plane<u8> {
    /// Each pixel becomes the mean of the nine round it.
    pub fn blurred(mut self) -> Self {
        for step in [1, self.width] {
            let before = self.values.clone();
            let trios = before.iter().zip(&before[step..]).zip(before.iter().skip(2 * step));
            for (value, ((&a, &b), &c)) in self.values[step..].iter_mut().zip(trios) {
                *value = ((u16::from(a) + u16::from(b) + u16::from(c) + 1) / 3) as u8;
            }
        }
        self
    }

    /// Each pixel becomes the greatest or least, as `pick` chooses, of those within `reach`.
    pub fn spread(mut self, reach: usize, pick: impl Fn(u8, u8) -> u8 + Copy) -> Self {
        let mut before = self.values.clone();
        let mut widen = |line: &mut [u8], stride: usize| {
            let mut covered = 0;
            // Near an edge only one side adds to a pixel, so a step can only double what it covers.
            while covered < reach {
                let step = (covered + 1).min(reach - covered);
                let shift = (step * stride).min(line.len());
                let before = &mut before[..line.len()];
                before.copy_from_slice(line);
                line.iter_mut().zip(&before[shift..]).for_each(|(a, &b)| *a = pick(*a, b));
                line[shift..].iter_mut().zip(&*before).for_each(|(a, &b)| *a = pick(*a, b));
                covered += step;
            }
        };
        self.values.chunks_mut(self.width).for_each(|row| widen(row, 1));
        widen(&mut self.values, self.width);
        self
    }
}

impl Plane<bool> {
    /// Sets each pixel that is within `reach` columns and rows of one that is set.
    pub fn widened(&self, reach: usize) -> Self {
        self.map(u8::from).spread(reach, u8::max).map(|it| it > 0)
    }

    /// The straight distance from each pixel to the nearest that is set.
    pub fn distances(&self) -> Plane<f32> {
        let (width, far) = (self.width, (self.width + self.height) as f32);
        let mut plane = self.map(|is_set| if is_set { 0.0 } else { far });
        let values = &mut plane.values;
        for index in width..values.len() {
            values[index] = values[index].min(values[index - width] + 1.0);
        }
        for index in (width..values.len()).rev() {
            values[index - width] = values[index - width].min(values[index] + 1.0);
        }
        // Along a row, each column offers a parabola, and the lowest of them is the distance squared.
        struct Parabola {
            column: f64,
            rise: f64,
            lowest_from: f64,
        }
        let mut lowest: Vec<Parabola> = Vec::new();
        for row in values.chunks_mut(width) {
            lowest.clear();
            for (column, &down) in row.iter().enumerate() {
                let column = column as f64;
                let rise = f64::from(down * down) + column * column;
                let mut lowest_from = f64::MIN;
                while let Some(last) = lowest.last() {
                    lowest_from = (rise - last.rise) / (2.0 * (column - last.column));
                    if lowest_from > last.lowest_from {
                        break;
                    }
                    lowest.pop();
                }
                lowest.push(Parabola { column, rise, lowest_from });
            }
            let mut index = 0;
            for (x, value) in row.iter_mut().enumerate() {
                let x = x as f64;
                while lowest.get(index + 1).is_some_and(|next| next.lowest_from < x) {
                    index += 1;
                }
                let Parabola { column, rise, .. } = lowest[index];
                *value = ((rise + x * (x - 2.0 * column)) as f32).sqrt();
            }
        }
        plane
    }

    /// The groups of set pixels that touch, if only at a corner.
    pub fn patches(&self) -> Vec<Vec<Pixel>> {
        let (mut left, mut patches) = (self.clone(), Vec::new());
        for index in 0..left.values.len() {
            if !std::mem::take(&mut left.values[index]) {
                continue;
            }
            let (mut patch, mut next) = (vec![(index % self.width, index / self.width)], 0);
            while let Some(&(x, y)) = patch.get(next) {
                for y in y.saturating_sub(1)..(y + 2).min(self.height) {
                    for x in x.saturating_sub(1)..(x + 2).min(self.width) {
                        if std::mem::take(&mut left[(x, y)]) {
                            patch.push((x, y));
                        }
                    }
                }
                next += 1;
            }
            patches.push(patch);
        }
        patches
    }

    pub fn set(&mut self, pixels: &[Pixel], value: bool) {
        pixels.iter().for_each(|&pixel| self[pixel] = value);
    }

    /// How often a row or a column goes from set to clear or back: the length of all outlines.
    pub fn outline(&self) -> usize {
        let changes = |step: usize| {
            self.values.iter().zip(self.values.iter().skip(step)).filter(|(a, b)| a != b).count()
        };
        changes(1) + changes(self.width)
    }
}

/// The value that has `share` of the others below it.
pub(super) fn quantile(values: &mut [f32], share: f64) -> Option<f32> {
    let index = (values.len().checked_sub(1)? as f64 * share) as usize;
    Some(*values.select_nth_unstable_by(index, f32::total_cmp).1)
}
