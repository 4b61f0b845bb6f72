//! What figures are drawn with. Colours are `0xrrggbb`, and an oval is its middle and two radii.

use std::f32::consts::TAU;
use std::fmt::Write;

use crate::drawing::{Colour, Drawing, Line, Piece, Role, SIDE};

/// The one warm outline.
pub const INK: Colour = Colour::INK;
pub(crate) const WHITE: u32 = 0xffffff;
pub(crate) const CREAM: u32 = 0xfff3da;
pub(crate) const PINK: u32 = 0xf7a6a0;
pub(crate) const RED: u32 = 0xe0453a;
pub(crate) const GOLD: u32 = 0xffcf3f;
pub(crate) const LEAF: u32 = 0x5fb544;
pub(crate) const WOOD: u32 = 0xa06a3a;
const OUTLINE: f32 = 2.6;

pub(crate) type Oval = [i8; 4];

pub(crate) struct Pad {
    drawing: Drawing,
    place: [f32; 6],
    /// The outline's width, before it is scaled.
    pub outline: f32,
}

impl Pad {
    pub fn sketch(draw: impl FnOnce(&mut Self)) -> Drawing {
        let place = [1.0, 0.0, 0.0, 1.0, 0.0, 0.0];
        let mut pad = Self { drawing: Drawing::default(), place, outline: OUTLINE };
        draw(&mut pad);
        pad.drawing
    }

    fn add(&mut self, path: &str, fill: Option<u32>, line: Option<(u32, f32)>, role: Role) {
        let line = line.map(|(colour, width)| Line { colour: Colour(colour), width });
        let (path, place, fill) = (path.to_owned(), self.place, fill.map(Colour));
        self.drawing.pieces.push(Piece { path, place, fill, line, role });
    }

    /// Filled, with the outline.
    pub fn shape(&mut self, colour: u32, path: &str) {
        self.add(path, Some(colour), Some((INK.0, self.outline)), Role::Form);
    }

    pub fn oval(&mut self, colour: u32, oval: Oval) {
        self.shape(colour, &ellipse(oval.map(f32::from)));
    }

    /// Filled, with no outline: a pupil, or the light in it.
    pub fn solid(&mut self, colour: u32, path: &str) {
        self.add(path, Some(colour), None, Role::Form);
    }

    pub fn dot(&mut self, colour: u32, oval: Oval) {
        self.solid(colour, &ellipse(oval.map(f32::from)));
    }

    /// A patch of another colour, which has an outline only in line art.
    pub fn marking(&mut self, colour: u32, path: &str) {
        self.add(path, Some(colour), None, Role::Marking);
    }

    pub fn spot(&mut self, colour: u32, oval: Oval) {
        self.marking(colour, &ellipse(oval.map(f32::from)));
    }

    /// Light or shadow, which line art leaves out.
    pub fn shade(&mut self, colour: u32, path: &str) {
        self.add(path, Some(colour), None, Role::Shading);
    }

    pub fn blush(&mut self, colour: u32, oval: Oval) {
        self.shade(colour, &ellipse(oval.map(f32::from)));
    }

    pub fn streak(&mut self, colour: u32, width: f32, path: &str) {
        self.add(path, None, Some((colour, width)), Role::Shading);
    }

    pub fn ink(&mut self, width: f32, path: &str) {
        self.add(path, None, Some((INK.0, width)), Role::Form);
    }

    pub fn line(&mut self, path: &str) {
        self.ink(0.7 * self.outline, path);
    }

    /// A thick line, with the outline round it.
    pub fn limb(&mut self, colour: u32, width: f32, path: &str) {
        self.ink(width + 2.0 * self.outline, path);
        self.add(path, None, Some((colour, width)), Role::Form);
    }

    /// Draws the left side, and then the same as the right.
    pub fn both_sides(&mut self, draw: impl Fn(&mut Self)) {
        draw(self);
        self.within([-1.0, 0.0, 0.0, 1.0, SIDE, 0.0], draw);
    }

    pub fn moved(&mut self, [x, y]: [i8; 2], draw: impl FnOnce(&mut Self)) {
        self.within([1.0, 0.0, 0.0, 1.0, x.into(), y.into()], draw);
    }

    /// Clockwise.
    pub fn turned(&mut self, degrees: f32, about: [i8; 2], draw: impl FnOnce(&mut Self)) {
        let ((sin, cos), [x, y]) = (degrees.to_radians().sin_cos(), about.map(f32::from));
        self.within([cos, sin, -sin, cos, x - x * cos + y * sin, y - x * sin - y * cos], draw);
    }

    /// Draws a whole figure smaller, with its middle at a place, and an outline that still shows.
    pub fn shrunk(&mut self, scale: f32, middle: [i8; 2], draw: impl FnOnce(&mut Self)) {
        let ([x, y], outline) = (middle.map(|it| f32::from(it) - scale * SIDE / 2.0), self.outline);
        self.outline /= scale.powf(0.7);
        self.within([scale, 0.0, 0.0, scale, x, y], draw);
        self.outline = outline;
    }

    pub fn within(&mut self, [g, h, i, j, k, l]: [f32; 6], draw: impl FnOnce(&mut Self)) {
        let outer @ [a, b, c, d, e, f] = self.place;
        let (x, y) = (a * k + c * l + e, b * k + d * l + f);
        self.place = [a * g + c * h, b * g + d * h, a * i + c * j, b * i + d * j, x, y];
        draw(self);
        self.place = outer;
    }
}

pub(crate) fn ellipse([x, y, across, down]: [f32; 4]) -> String {
    let (left, right) = (x - across, x + across);
    format!("M{left} {y}A{across} {down} 0 0 1 {right} {y}A{across} {down} 0 0 1 {left} {y}Z")
}

/// An oval with a scalloped edge, for leaves, petals and puffs.
pub(crate) fn cloud(oval: Oval, lobes: u8) -> String {
    let bulge = 1.0 + 3.2 / f32::from(lobes);
    ring(oval, lobes, |at| format!("C{} {} {}", at(0.0, bulge), at(1.0, bulge), at(1.0, 1.0)))
}

/// An oval with spines, which reach so many times as far.
pub(crate) fn spiky(oval: Oval, spines: u8, reach: f32) -> String {
    ring(oval, spines, |at| format!("L{} {}", at(0.5, reach), at(1.0, 1.0)))
}

/// `part` is given the point at a share of its own stretch, and a share of the radius.
fn ring(oval: Oval, parts: u8, part: impl Fn(&dyn Fn(f32, f32) -> String) -> String) -> String {
    let [x, y, across, down] = oval.map(f32::from);
    let at = |turn: f32, out: f32| {
        let (sin, cos) = ((turn - 0.5) * TAU / f32::from(parts)).sin_cos();
        format!("{:.1} {:.1}", x + sin * across * out, y - cos * down * out)
    };
    let mut path = format!("M{}", at(0.0, 1.0));
    for index in (0..parts).map(f32::from) {
        let _ = write!(path, "{}", part(&|share, out| at(index + share, out)));
    }
    path + "Z"
}
