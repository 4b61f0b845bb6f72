//! A map: gardens side by side, paths through them, and perhaps two summits beyond.

use std::fmt::Write;

use super::easel::{BEYOND, Easel, Point, chance};
use super::land::{LANDS, Land};
use crate::figure::Figure;
use crate::pad::{WHITE, ellipse};
use crate::pose::Pose;
use crate::things::TURNS;
use crate::variety::Light;

/// A garden is so many plots long, and so many broad.
const PLOTS: [i32; 2] = [4, 3];
const PLOT: Point = [116.0, 108.0];
/// Before a garden's first plot, for its hedge and its sign.
const PORCH: f32 = 96.0;
const GARDEN: f32 = PORCH + PLOT[0] * PLOTS[0] as f32;
/// After the last gardens, for the summits.
const HEIGHTS: f32 = 330.0;
/// Half of the gap in a hedge that a path goes through.
const GAP: f32 = 42.0;

type Prop = (Figure, Point, f32);

#[derive(Clone, Copy)]
pub struct Stop {
    /// Its column and row.
    pub plot: [i32; 2],
    /// Its garden's place in the adventure. One that is in none is on the second summit.
    pub garden: Option<usize>,
    pub is_open: bool,
    /// Whether the Oldest Yew stands there. Its lamp is lit if it is open.
    pub is_the_yew: bool,
}

/// A path between two stops.
#[derive(Clone, Copy)]
pub struct Way {
    pub from: usize,
    pub to: usize,
    pub is_narrow: bool,
}

/// Places on it are given as `[along, across]` within this file, and as `[x, y]` outside.
pub struct Map {
    /// Whether a garden's length runs down the page, and not across it.
    is_upright: bool,
    stops: Vec<Stop>,
    ways: Vec<Way>,
    /// Each garden's column and row, and its place in the adventure.
    gardens: Vec<([i32; 2], usize)>,
}

impl Stop {
    fn block(self) -> [i32; 2] {
        [0, 1].map(|axis| self.plot[axis] / PLOTS[axis])
    }
}

impl Map {
    pub fn new(stops: Vec<Stop>, ways: Vec<Way>, is_upright: bool) -> Self {
        let mut gardens = Vec::new();
        for stop in stops.iter().filter(|it| !it.is_the_yew) {
            let garden = stop.garden.map(|garden| (stop.block(), garden));
            gardens.extend(garden.filter(|it| !gardens.contains(it)));
        }
        Self { is_upright, stops, ways, gardens }
    }

    /// The ground goes on past the sides.
    pub fn size(&self) -> Point {
        let [columns, rows] = self.blocks().map(|it| it as f32);
        let after = if self.stops.iter().any(|it| it.is_the_yew) { HEIGHTS } else { PORCH / 2.0 };
        self.on_page([GARDEN * columns + after, self.breadth() * rows])
    }

    /// How many gardens long and broad it is.
    fn blocks(&self) -> [i32; 2] {
        [0, 1].map(|axis| self.gardens.iter().map(|(it, _)| it[axis] + 1).max().unwrap_or(1))
    }

    /// Of one garden.
    fn breadth(&self) -> f32 {
        if self.is_upright { 390.0 } else { 430.0 }
    }

    fn on_page(&self, [along, across]: Point) -> Point {
        if self.is_upright { [across, along] } else { [along, across] }
    }

    /// Where a garden begins, and its middle line.
    fn origin(&self, [column, row]: [i32; 2]) -> Point {
        [GARDEN * column as f32, self.breadth() * (row as f32 + 0.5)]
    }

    /// A little out of line, so that the paths wander.
    fn middle_of(&self, plot @ [column, row]: [i32; 2]) -> Point {
        let stray = |salt: i32| 14.0 * chance((7 * column + 3 * row + salt) as u32) - 7.0;
        let [start, middle] = self.origin([0, 1].map(|axis| plot[axis] / PLOTS[axis]));
        let along = start + PORCH + PLOT[0] * ((column % PLOTS[0]) as f32 + 0.36);
        let across = middle + PLOT[1] * (row % PLOTS[1] - 1) as f32;
        [along + stray(0), across + stray(500) / 2.0]
    }

    pub fn place(&self, stop: usize) -> Point {
        let stop = self.stops[stop];
        let [along, across] = self.middle_of(stop.plot);
        // A summit stands above its stop, so on an upright map the path goes round it.
        let is_a_summit = stop.is_the_yew || stop.garden.is_none();
        self.on_page([along + if is_a_summit && self.is_upright { 120.0 } else { 0.0 }, across])
    }

    /// The place that is a share of the way from a stop to its neighbour.
    pub fn between(&self, from: usize, to: usize, share: f32) -> Point {
        let is_forwards = self.ways.iter().any(|it| (it.from, it.to) == (from, to));
        let (curve, t) = match is_forwards {
            true => (self.curve(from, to), share),
            false => (self.curve(to, from), 1.0 - share),
        };
        let weights =
            [(1.0 - t).powi(3), 3.0 * t * (1.0 - t).powi(2), 3.0 * t * t * (1.0 - t), t.powi(3)];
        [0, 1]
            .map(|axis| curve.iter().zip(weights).map(|(point, weight)| point[axis] * weight).sum())
    }

    /// The first stop on the shortest way from one to another, and how many steps that way has.
    pub fn step_towards(&self, from: usize, to: usize) -> Option<(usize, usize)> {
        let (mut met, mut next) = (vec![(to, 0)], 0);
        while let Some(&(stop, steps)) = met.get(next).filter(|_| from != to) {
            let ends = self.ways.iter().flat_map(|it| [[it.from, it.to], [it.to, it.from]]);
            for [_, other] in ends.filter(|&[end, _]| end == stop) {
                if other == from {
                    return Some((stop, steps + 1));
                }
                if met.iter().all(|&(it, _)| it != other) {
                    met.push((other, steps + 1));
                }
            }
            next += 1;
        }
        None
    }

    /// The middle of a garden's sign, clear of the paths.
    pub fn sign(&self, garden: usize) -> Option<Point> {
        let &(block, _) = self.gardens.iter().find(|&&(_, it)| it == garden)?;
        let [start, middle] = self.origin(block);
        let is_free =
            |axis, at: f32| self.gaps(block, axis).all(|(gap, _)| (gap - at).abs() > 90.0);
        Some(self.on_page(match self.is_upright {
            true if is_free(0, middle + 84.0) => [start + 58.0, middle + 84.0],
            true => [start + 58.0, middle - 60.0],
            false if is_free(1, start + 256.0) => [start + 256.0, middle - 168.0],
            false => [start + 372.0, middle - 168.0],
        }))
    }

    /// The Bézier curve of a path.
    fn curve(&self, from: usize, to: usize) -> [Point; 4] {
        let before = self.ways.iter().find(|it| it.to == from).map_or(from, |it| it.from);
        let after =
            self.ways.iter().find(|it| it.from == to && !it.is_narrow).map_or(to, |it| it.to);
        let [before, from, to, after] = [before, from, to, after].map(|it| self.place(it));
        let lean = |at: Point, a: Point, b: Point| [0, 1].map(|it| at[it] + (b[it] - a[it]) / 6.0);
        [from, lean(from, before, to), lean(to, after, from), to]
    }

    fn paths(&self, wanted: impl Fn(&Way) -> bool) -> String {
        let mut path = String::new();
        for way in self.ways.iter().filter(|it| wanted(it)) {
            let [[a, b], [c, d], [e, f], [g, h]] = self.curve(way.from, way.to);
            let _ = write!(path, "M{a:.0} {b:.0}C{c:.0} {d:.0} {e:.0} {f:.0} {g:.0} {h:.0}");
        }
        path
    }

    fn is_open(&self, way: &Way) -> bool {
        self.stops[way.from].is_open && self.stops[way.to].is_open
    }

    /// Where paths go through the hedge that is before a garden on an axis, and whether each is open.
    fn gaps(&self, block: [i32; 2], axis: usize) -> impl Iterator<Item = (f32, bool)> + '_ {
        self.ways.iter().filter_map(move |way| {
            let [from, to] = [way.from, way.to].map(|it| self.stops[it].block());
            let crosses = from[axis] != to[axis] && from.max(to) == block;
            let middle = || self.on_page(self.between(way.from, way.to, 0.45))[1 - axis];
            crosses.then(|| (middle(), self.is_open(way)))
        })
    }

    /// Paths are trodden, and their gates are open, between the stops that are.
    pub fn svg(&self) -> String {
        let (broad, narrow) = (self.paths(|it| !it.is_narrow), self.paths(|it| it.is_narrow));
        Easel::paint(self.size(), |easel| {
            for &(block, garden) in &self.gardens {
                self.ground(easel, block, &LANDS[garden]);
            }
            easel.faint(0.22, |easel| {
                easel.stroke(0x4a3a1a, 35.0, &broad);
                easel.dots(0x4a3a1a, 19.0, 19.0, &narrow);
            });
            easel.dots(0xe4ded0, 15.0, 19.0, &narrow);
            easel.stroke(LANDS[0].path, 30.0, &broad);
            easel.dots(0xb9854a, 6.0, 14.0, &self.paths(|it| !it.is_narrow && self.is_open(it)));
            let mut props = Vec::new();
            for &(block, garden) in &self.gardens {
                self.plant(block, &LANDS[garden], &mut props);
                for axis in (0..2).filter(|&axis| block[axis] > 0) {
                    self.hedge(easel, block, axis, &LANDS[garden], &mut props);
                }
            }
            for (index, stop) in self.stops.iter().enumerate() {
                let [x, y] = self.place(index);
                if stop.is_the_yew {
                    let lamp = if stop.is_open { Light::Lit } else { Light::Dark };
                    stop.is_open.then(|| easel.glow([x, y - 206.0], 190.0));
                    props.push((Figure::OldestYew(lamp), [x, y - 16.0], 230.0));
                } else if stop.garden.is_none() {
                    easel.moved([x, y], |easel| moon_hill(easel, stop.is_open));
                }
            }
            // Sorts by a cached `u64` share their code, which keeps the page small.
            props.sort_by_cached_key(|(_, at, _)| (at[1] + BEYOND) as u64);
            for (figure, at, size) in props {
                easel.cast(figure, Pose::default(), at, size);
            }
        })
    }

    /// A garden at the edge of the map goes on past it.
    fn ground(&self, easel: &mut Easel, block: [i32; 2], land: &Land) {
        let ([start, middle], half) = (self.origin(block), self.breadth() / 2.0);
        let corners = |beyond: f32| {
            let before = block.map(|it| if it == 0 { beyond } else { 0.0 });
            let after =
                [0, 1].map(|it| if block[it] + 1 == self.blocks()[it] { beyond } else { 0.0 });
            let [left, top] = self.on_page([start - before[0], middle - half - before[1]]);
            let [right, bottom] =
                self.on_page([start + GARDEN + after[0], middle + half + after[1]]);
            [left, top, right + 1.0, bottom + 1.0]
        };
        let [left, top, right, bottom] = corners(BEYOND);
        easel.fill(land.ground, &format!("M{left} {top}H{right}V{bottom}H{left}Z"));
        let [left, top, right, bottom] = corners(HEIGHTS);
        let count = (right - left) * (bottom - top) / 4200.0;
        land.speckle(easel, [left, top, right, bottom], count as u16);
    }

    /// The hedge that is before a garden on an axis, with a gate for each path.
    fn hedge(
        &self,
        easel: &mut Easel,
        block: [i32; 2],
        axis: usize,
        land: &Land,
        props: &mut Vec<Prop>,
    ) {
        let [start, middle] = self.origin(block);
        let (corner, side) = ([start, middle - self.breadth() / 2.0], 1 - axis);
        let point = |at: f32| self.on_page(if axis == 0 { [start, at] } else { [at, corner[1]] });
        let (mut from, mut to) = (corner[side], corner[side] + [GARDEN, self.breadth()][side]);
        from -= if block[side] == 0 { HEIGHTS } else { 0.0 };
        to += if block[side] + 1 == self.blocks()[side] { HEIGHTS } else { 0.0 };
        let mut gaps = Vec::from_iter(self.gaps(block, axis));
        gaps.sort_by_cached_key(|&(at, _)| at as u64);
        let mut path = String::new();
        let mut stretch = |from: f32, to: f32| {
            let ([a, b], [c, d]) = (point(from), point(to));
            let _ = write!(path, "M{a:.0} {b:.0}L{c:.0} {d:.0}");
        };
        for (gap, is_open) in gaps {
            stretch(std::mem::replace(&mut from, gap + GAP), gap - GAP);
            let ([x, y], open) = (point(gap), if is_open { TURNS } else { 0 });
            props.push((Figure::Gate { letter: 0, open }, [x, y + 24.0], 66.0));
        }
        stretch(from, to);
        easel.hedge(land.hedge, 24.0, &path);
    }

    /// Its sights go on the plots that no stage has, and its trees along its side.
    fn plant(&self, block: [i32; 2], land: &Land, props: &mut Vec<Prop>) {
        let plot = |it| [block[0] * PLOTS[0] + it / PLOTS[1], block[1] * PLOTS[1] + it % PLOTS[1]];
        let is_free = |plot: &[i32; 2]| self.stops.iter().all(|it| it.plot != *plot);
        for (plot, sight) in (0..PLOTS[0] * PLOTS[1]).map(plot).filter(is_free).zip(land.sights) {
            let size = match sight {
                Figure::Robin | Figure::Berry | Figure::WateringCan | Figure::Seed => 44.0,
                Figure::Snowman | Figure::Minotaur | Figure::HedgeCube => 86.0,
                Figure::Cottage | Figure::Well | Figure::Fir | Figure::Yew | Figure::Columns => {
                    100.0
                }
                Figure::Greenhouse | Figure::Peacock | Figure::Footbridge => 100.0,
                _ => 62.0,
            };
            let [x, y] = self.on_page(self.middle_of(plot));
            props.push((sight, [x, y + 0.42 * size], size));
        }
        let [start, middle] = self.origin(block);
        // Beyond the last gardens, a row that has no summit has a pond.
        let beyond = [block[0] + 1, block[1]];
        if block[0] > 0 && self.stops.iter().all(|it| it.block() != beyond) {
            let [tree, shrub] = land.trees;
            let grove = [
                (Figure::Pond, 150.0, 40.0, 170.0),
                (tree, 70.0, -70.0, 100.0),
                (tree, 260.0, -40.0, 120.0),
                (shrub, 250.0, 130.0, 70.0),
            ];
            let at = |along, across| self.on_page([start + GARDEN + along, middle + across]);
            props.extend(
                grove.map(|(figure, along, across, size)| (figure, at(along, across), size)),
            );
        }
        let (near, far) = if self.is_upright { (-195.0, 195.0) } else { (-160.0, 262.0) };
        let sides = if block[1] + 1 == self.blocks()[1] { 2 } else { 1 };
        for index in 0..6 * sides {
            let luck =
                |salt: i32| chance((300 * block[0] + 100 * block[1] + 30 * salt + index) as u32);
            let along = start + if self.is_upright { 110.0 } else { 56.0 };
            let along = along + 86.0 * (index % 6) as f32 + 20.0 * luck(0);
            let across = middle + if index < 6 { near } else { far } + 12.0 * luck(1) - 6.0;
            let is_in_the_way = |(gap, _): (f32, bool)| (-70.0..110.0).contains(&(along - gap));
            if index >= 6 || !self.gaps(block, 1).any(is_in_the_way) {
                let tree = land.trees[usize::from(luck(2) < 0.5)];
                props.push((tree, self.on_page([along, across]), 70.0 + 22.0 * luck(1)));
            }
        }
    }
}

/// About its foot. The moon over it is dark until the way is open.
fn moon_hill(easel: &mut Easel, is_open: bool) {
    is_open.then(|| easel.glow([26.0, -150.0], 110.0));
    easel.shape(if is_open { 0xfff3c0 } else { 0xb4acd6 }, &ellipse([26.0, -150.0, 34.0, 34.0]));
    easel.shape(0x7a64c0, "M-104-14Q-50-40-22-116Q0-140 20-112Q50-40 104-14Q0 8-104-14Z");
    easel.dots(WHITE, 5.0, 10.0, "M0-14Q70-36 0-54T0-90T0-118");
    easel.cloud([-70.0, -62.0], 70.0);
    easel.cloud([74.0, -30.0], 56.0);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_walk_between_two_branches_is_unbroken_and_stays_on_the_map_either_way_up() {
        let plots = [[2, 2], [3, 2], [4, 2], [3, 3], [4, 3]];
        let stop = |plot: [i32; 2]| {
            let garden = Some((plot[0] / 4 + 2 * (plot[1] / 3)) as usize);
            Stop { plot, garden, is_open: true, is_the_yew: false }
        };
        let ways =
            [(0, 1), (1, 2), (1, 3), (3, 4)].map(|(from, to)| Way { from, to, is_narrow: false });
        for is_upright in [false, true] {
            let map = Map::new(plots.map(stop).into(), ways.into(), is_upright);
            let ([width, height], mut last, mut walked) = (map.size(), map.place(2), vec![2]);
            while let Some((next, _)) = map.step_towards(walked[walked.len() - 1], 4) {
                for step in 0..=20 {
                    let at @ [x, y] =
                        map.between(walked[walked.len() - 1], next, step as f32 / 20.0);
                    assert!(x > 0.0 && x < width && y > 0.0 && y < height, "{at:?}");
                    assert!((x - last[0]).hypot(y - last[1]) < 30.0, "{last:?} to {at:?}");
                    last = at;
                }
                walked.push(next);
            }
            assert_eq!(walked, [2, 1, 3, 4]);
        }
    }
}
