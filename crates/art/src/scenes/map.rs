//! The adventure's map: six gardens in a row, and a path through them to the Oldest Yew.

use std::fmt::Write;

use super::easel::{BEYOND, Easel, Point, chance};
use super::land::{LANDS, Land};
use crate::figure::Figure;
use crate::pose::Pose;
use crate::things::TURNS;
use crate::variety::Light;

/// A garden is so many plots long, and so many broad.
const PLOTS: [i32; 2] = [4, 3];
const PLOT: Point = [116.0, 108.0];
/// Before a garden's first plot, for its hedge and its sign.
const PORCH: f32 = 96.0;
const GARDEN: f32 = PORCH + PLOT[0] * PLOTS[0] as f32;
/// After the last garden.
const YEW_GROUND: f32 = 330.0;

/// Places on it are given as `[along, across]` within this file, and as `[x, y]` outside.
pub struct Map {
    /// Whether the path runs down the page, and not across it.
    is_upright: bool,
    plots: Vec<[i32; 2]>,
    stops: Vec<Point>,
}

impl Map {
    /// `plots` are the stages' columns and rows. The Oldest Yew is one stop more.
    pub fn new(plots: Vec<[i32; 2]>, is_upright: bool) -> Self {
        let end = GARDEN * LANDS.len() as f32;
        let yew = if is_upright { [end + 250.0, 0.0] } else { [end + 150.0, 100.0] };
        let stops = plots.iter().map(|&plot| middle_of(plot)).chain([yew]).collect();
        Self { is_upright, plots, stops }
    }

    /// The ground goes on past the sides.
    pub fn size(&self) -> Point {
        let length = GARDEN * LANDS.len() as f32 + YEW_GROUND;
        if self.is_upright { [self.breadth(), length] } else { [length, self.breadth()] }
    }

    fn breadth(&self) -> f32 {
        if self.is_upright { 350.0 } else { 430.0 }
    }

    fn on_page(&self, [along, across]: Point) -> Point {
        let across = across + self.breadth() / 2.0;
        if self.is_upright { [across, along] } else { [along, across] }
    }

    /// The place on the path at a stop, counted from 0, or part of the way to the next.
    pub fn place(&self, stop: f32) -> Point {
        let leg = (stop as usize).min(self.stops.len() - 1);
        let (curve, t) = (self.leg(leg), stop - leg as f32);
        let weights =
            [(1.0 - t).powi(3), 3.0 * t * (1.0 - t).powi(2), 3.0 * t * t * (1.0 - t), t.powi(3)];
        [0, 1]
            .map(|axis| curve.iter().zip(weights).map(|(point, weight)| point[axis] * weight).sum())
    }

    /// The middle of a garden's sign, clear of the path.
    pub fn sign(&self, garden: usize) -> Point {
        let start = GARDEN * garden as f32;
        let side = if garden == 0 || self.way_into(garden) < 20.0 { 72.0 } else { -72.0 };
        self.on_page(if self.is_upright {
            [start + 58.0, side + 12.0]
        } else {
            [start + GARDEN / 2.0, -168.0]
        })
    }

    /// The Bézier curve from a stop to the next.
    fn leg(&self, leg: usize) -> [Point; 4] {
        let stop = |index: usize| self.on_page(self.stops[index.min(self.stops.len() - 1)]);
        let [before, from, to, after] = [leg.saturating_sub(1), leg, leg + 1, leg + 2].map(stop);
        let lean = |at: Point, a: Point, b: Point| [0, 1].map(|it| at[it] + (b[it] - a[it]) / 5.0);
        [from, lean(from, before, to), lean(to, after, from), to]
    }

    fn path(&self, legs: usize) -> String {
        let [x, y] = self.place(0.0);
        let mut path = format!("M{x} {y}");
        for [_, [a, b], [c, d], [x, y]] in (0..legs).map(|leg| self.leg(leg)) {
            let _ = write!(path, "C{a:.0} {b:.0} {c:.0} {d:.0} {x:.0} {y:.0}");
        }
        path
    }

    fn first_stop_in(&self, garden: usize) -> usize {
        self.plots.iter().take_while(|[column, _]| column / PLOTS[0] < garden as i32).count()
    }

    /// How far across the path is, where it passes the hedge before a garden.
    fn way_into(&self, garden: usize) -> f32 {
        let leg = self.first_stop_in(garden).saturating_sub(1) as f32;
        self.place(leg + 0.3)[usize::from(!self.is_upright)] - self.breadth() / 2.0
    }

    /// The path is trodden, and its gates are open, as far as the stop `reached`.
    pub fn svg(&self, reached: usize, lamp: Light) -> String {
        let path = self.path(self.stops.len() - 1);
        Easel::paint(self.size(), |easel| {
            LANDS.iter().enumerate().for_each(|(garden, land)| self.ground(easel, garden, land));
            easel.faint(0.22, |easel| easel.stroke(0x4a3a1a, 35.0, &path));
            easel.stroke(LANDS[0].path, 30.0, &path);
            easel.dots(0xb9854a, 6.0, 14.0, &self.path(reached));
            let mut props = Vec::new();
            for (garden, land) in LANDS.iter().enumerate() {
                self.plant(garden, land, &mut props);
                if garden > 0 {
                    let (along, way) = (GARDEN * garden as f32, self.way_into(garden));
                    let [[a, b], [c, d], [e, f], [g, h]] = [-600.0, way - 42.0, way + 42.0, 600.0]
                        .map(|across| self.on_page([along, across]));
                    easel.hedge(land.hedge, 24.0, &format!("M{c} {d}L{a} {b}M{e} {f}L{g} {h}"));
                    let open = if reached >= self.first_stop_in(garden) { TURNS } else { 0 };
                    let [x, y] = self.on_page([along, way]);
                    props.push((Figure::Gate { letter: 0, open }, [x, y + 24.0], 66.0));
                }
            }
            let [x, y] = self.place(self.plots.len() as f32);
            if lamp == Light::Lit {
                easel.glow([x, y - 206.0], 190.0);
            }
            props.push((Figure::OldestYew(lamp), [x, y - 16.0], 230.0));
            props.sort_by(|(_, a, _), (_, b, _)| a[1].total_cmp(&b[1]));
            for (figure, at, size) in props {
                easel.cast(figure, Pose::default(), at, size);
            }
        })
    }

    fn ground(&self, easel: &mut Easel, garden: usize, land: &Land) {
        let start = GARDEN * garden as f32;
        let corners = |from: Point, to: Point| {
            let ([left, top], [right, bottom]) = (self.on_page(from), self.on_page(to));
            [left, top, right, bottom]
        };
        let [left, top, right, bottom] =
            corners([start, -BEYOND], [start + GARDEN + YEW_GROUND, BEYOND]);
        easel.fill(land.ground, &format!("M{left} {top}H{right}V{bottom}H{left}Z"));
        land.speckle(easel, corners([start, -300.0], [start + GARDEN + YEW_GROUND, 300.0]), 130);
    }

    /// Its sights go on the plots that no stage has, and its trees along both sides.
    fn plant(&self, garden: usize, land: &Land, props: &mut Vec<(Figure, Point, f32)>) {
        let first = garden as i32 * PLOTS[0];
        let plots = (0..PLOTS[0] * PLOTS[1]).map(|it| [first + it / PLOTS[1], it % PLOTS[1]]);
        for (plot, sight) in plots.filter(|it| !self.plots.contains(it)).zip(land.sights) {
            let size = match sight {
                Figure::Cottage | Figure::Well | Figure::Fir | Figure::Yew | Figure::Columns => {
                    100.0
                }
                Figure::Snowman | Figure::Minotaur => 86.0,
                Figure::Robin | Figure::Berry | Figure::WateringCan => 44.0,
                _ => 62.0,
            };
            let [x, y] = self.on_page(middle_of(plot));
            props.push((sight, [x, y + 0.42 * size], size));
        }
        let sides: &[f32] =
            if self.is_upright { &[-270.0, -192.0, 192.0, 270.0] } else { &[-160.0, 262.0] };
        for index in 0..6 * sides.len() {
            let luck = |salt: usize| chance((100 * garden + 30 * salt + index) as u32);
            let start = GARDEN * garden as f32 + if self.is_upright { 110.0 } else { 56.0 };
            let along = start + 86.0 * (index / sides.len()) as f32 + 20.0 * luck(0);
            let at = self.on_page([along, sides[index % sides.len()] + 12.0 * luck(1) - 6.0]);
            props.push((land.trees[usize::from(luck(2) < 0.5)], at, 74.0 + 22.0 * luck(1)));
        }
    }
}

/// A little out of line, so that the path wanders.
fn middle_of([column, row]: [i32; 2]) -> Point {
    let stray = |salt: i32| 14.0 * chance((7 * column + 3 * row + salt) as u32) - 7.0;
    let along = PORCH * (column / PLOTS[0] + 1) as f32 + PLOT[0] * (column as f32 + 0.36);
    [along + stray(0), PLOT[1] * (row - 1) as f32 + stray(500) / 2.0]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_path_is_unbroken_and_stays_on_the_map_either_way_up() {
        for is_upright in [false, true] {
            let map =
                Map::new((0..24).map(|column| [column, column / 2 % 3]).collect(), is_upright);
            let ([width, height], mut last) = (map.size(), map.place(0.0));
            for step in 0..=24 * 20 {
                let at @ [x, y] = map.place(step as f32 / 20.0);
                assert!(x > 0.0 && x < width && y > 0.0 && y < height, "{at:?}");
                assert!((x - last[0]).hypot(y - last[1]) < 30.0, "{last:?} to {at:?}");
                last = at;
            }
        }
    }
}
