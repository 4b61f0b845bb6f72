//! The walls, with their height and shadow. Near to, they are stamped, and far out they are lines.

use std::collections::{BTreeMap, BTreeSet};

use hedgerow_maze::{Grid, Shape};

use super::look::{Look, Stuff, translucent};
use super::pen::{Lots, Pen, Sketch};
use super::stamps::{Layer, Stamp};
use crate::page::dom::Surface;
use crate::world::camera::Camera;
use crate::world::walls::{self, Rod};
use crate::world::{Area, Vector};

/// No wall, and no shadow, reaches so far from the line down its middle, in half widths.
const REACH: f32 = 3.0;
/// Narrower than this, a wall is a clean line: in the canvas's pixels, and in CSS pixels.
const LEAST_LEAFY: (f32, f32) = (4.6, 3.0);
/// Walls whose lengths are within one of so many parts of a cell share their stamps.
const LENGTHS_A_CELL: f32 = 6.0;
const VARIANTS: [u8; 5] = [0, 1, 2, 3, 4];

/// All that decides how a wall is painted.
#[derive(Clone, Copy, PartialEq)]
pub struct Cut {
    pub look: Look,
    pub shape: Shape,
    /// The canvas's pixels to a cell, and to a CSS pixel.
    pub scale: f32,
    pub density: f32,
}

impl Cut {
    /// In cells. A ball brushes the leaves before it meets the wood.
    pub fn half_width(self) -> f32 {
        // Among many small cells, slim hedges leave the ways easier to follow.
        let fullness = (0.55 + self.scale / self.density / 190.0).clamp(0.74, 1.0);
        let full = match self.shape {
            Shape::Tiles => 0.44,
            Shape::Hex => 0.1 * fullness,
            Shape::Circle => 0.12 * fullness,
            _ => 0.135 * fullness,
        };
        if self.look.is_plain() { walls::radius(self.shape) } else { full }
    }

    /// In cells.
    pub fn height(self) -> f32 {
        if self.look.is_plain() { 0.0 } else { self.half_width().min(0.2) }
    }

    pub fn is_leafy(self) -> bool {
        let width = 2.0 * self.half_width().min(0.2) * self.scale;
        !self.look.is_plain() && width >= LEAST_LEAFY.0.max(LEAST_LEAFY.1 * self.density)
    }

    /// The walls that show in an area.
    pub fn rods(self, grid: &Grid, area: Area) -> Vec<Rod> {
        walls::within(grid, area.grown(REACH * self.height()))
    }
}

#[derive(Default)]
pub struct Hedges {
    cut: Option<Cut>,
    stamps: BTreeMap<(Layer, u8, u8), Surface>,
}

impl Hedges {
    /// Each rod comes with its size, which is 1 when it is fully grown.
    pub fn paint(&mut self, pen: &Pen, cut: Cut, rods: &[(Rod, f32)], in_leaf: bool) {
        let (radius, lift, tones) = (cut.half_width(), Vector::Y * cut.height(), cut.look.tones);
        let trace = |shift| trace(pen, rods, shift);
        if cut.look.is_plain() {
            trace(Vector::ZERO);
            return pen.stroke_with(&tones[0].to_string(), 2.0 * radius);
        }
        if in_leaf && cut.is_leafy() {
            Self::shadow(pen, cut, rods);
            let layers = [(Layer::Face, -0.5), (Layer::Top, 0.5), (Layer::Crown, 0.62)];
            return self.stamp(pen, cut, rods, &layers);
        }
        trace(lift * 0.4);
        pen.stroke_with(&tones[0].to_string(), 1.9 * radius);
        trace(lift * -0.3);
        pen.stroke_with(&tones[1].to_string(), 1.9 * radius);
        if radius * cut.scale > 1.5 {
            pen.stroke_with(&tones[2].to_string(), radius);
        }
    }

    pub fn shadow(pen: &Pen, cut: Cut, rods: &[(Rod, f32)]) {
        trace(pen, rods, cut.look.shadow * cut.height());
        for spread in [0.45, 0.05] {
            let width = 2.0 * (cut.half_width() + spread * cut.height());
            pen.stroke_with(&translucent(cut.look.tones[0], 0.13), width);
        }
    }

    /// Each layer comes with how far up the screen it is put, in heights of the wall.
    pub fn stamp(&mut self, pen: &Pen, cut: Cut, rods: &[(Rod, f32)], layers: &[(Layer, f32)]) {
        if self.cut.replace(cut) != Some(cut) {
            self.stamps.clear();
        }
        // Among tiles, a rod covers the dots at its ends.
        let key = |end: Vector| end.to_array().map(f32::to_bits);
        let long = rods.iter().filter(|(rod, _)| rod.from != rod.to && cut.shape == Shape::Tiles);
        let mut ends = BTreeSet::new();
        ends.extend(long.flat_map(|(rod, _)| [key(rod.from), key(rod.to)]));
        let is_needed = |(rod, _): &&(Rod, f32)| rod.from != rod.to || !ends.contains(&key(rod.to));
        let margin = Stamp::MARGIN * cut.half_width();
        for &(layer, rise) in layers {
            let is_flat = matches!(cut.look.stuff, Stuff::Brick | Stuff::Stone);
            let rise = if is_flat { f32::min(rise, 0.5) } else { rise };
            for &(rod, size) in rods.iter().filter(is_needed) {
                let length = rod.from.distance(rod.to);
                let steps = (length * LENGTHS_A_CELL).round() as u8;
                let mut lots = Lots::at(rod.middle());
                let variant = lots.pick(&VARIANTS);
                let stamp = (self.stamps.entry((layer, steps, variant)))
                    .or_insert_with(|| carve(cut, layer, steps, variant));
                let along = (rod.to - rod.from).normalize_or(Vector::X) * lots.pick(&[size, -size]);
                let half = Vector::new(length / 2.0 + margin, margin);
                let middle = rod.middle() - Vector::Y * rise * cut.height() * size;
                let put = || pen.picture(&stamp.canvas, Area { low: -half, high: half });
                pen.within(middle, along, along.perp(), put);
            }
        }
    }
}

fn trace(pen: &Pen, rods: &[(Rod, f32)], shift: Vector) {
    pen.begin_path();
    for (rod, _) in rods.iter().filter(|(_, size)| *size > 0.85) {
        pen.line(rod.from + shift, rod.to + shift);
    }
}

fn carve(cut: Cut, layer: Layer, steps: u8, variant: u8) -> Surface {
    let unit = cut.half_width() * cut.scale;
    let reach = f32::from(steps) / LENGTHS_A_CELL / 2.0 / cut.half_width();
    let size = (2.0 * unit * Vector::new(reach + Stamp::MARGIN, Stamp::MARGIN)).round();
    let surface = Surface::offscreen(size.x as u32, size.y as u32);
    surface.pen.look_through(Camera { scale: unit, shift: size / 2.0 });
    // A leaf is never too small to be seen as one, nor so large that the hedge is a heap.
    let leaf = (2.1 * cut.density.sqrt() / unit).clamp(0.3, 0.48);
    let leaf = if cut.shape == Shape::Tiles { leaf * 0.75 } else { leaf };
    let lots = Lots::at(Vector::new(variant.into(), f32::from(layer as u8)));
    Stamp { pen: &surface.pen, look: cut.look, reach, leaf, lots }.paint(layer);
    surface
}
