//! What scenes are painted with. A figure is placed by the middle of its feet.

use std::fmt::Write;

use crate::drawing::{Colour, SIDE};
use crate::figure::Figure;
use crate::pad::{INK, WHITE, ellipse};
use crate::pose::{Mood, Pose};

/// Sky and ground go on for this far past the frame, and so fill a window of any shape.
pub(super) const BEYOND: f32 = 3000.0;
pub(super) const LAMPLIGHT: u32 = 0xffd95e;

pub(super) type Point = [f32; 2];
/// From the darkest.
pub(super) type Tones = [u32; 3];

pub(super) struct Easel(String);

impl Easel {
    /// The frame stands at the bottom of whatever box it is given.
    pub fn paint([width, height]: Point, paint: impl FnOnce(&mut Self)) -> String {
        let mut easel = Self(format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" preserveAspectRatio="xMidYMax" overflow="visible" stroke-linecap="round" stroke-linejoin="round">"#
        ));
        paint(&mut easel);
        easel.0 + "</svg>"
    }

    pub fn fill(&mut self, colour: u32, path: &str) {
        let _ = write!(self.0, r#"<path d="{path}" fill="{}"/>"#, Colour(colour));
    }

    /// Filled, with the outline.
    pub fn shape(&mut self, colour: u32, path: &str) {
        self.fill(colour, path);
        self.stroke(INK.0, 1.5, path);
    }

    pub fn oval(&mut self, colour: u32, oval: [f32; 4]) {
        self.fill(colour, &ellipse(oval));
    }

    pub fn stroke(&mut self, colour: u32, width: f32, path: &str) {
        self.line(colour, width, path, "");
    }

    /// Round dots, so far apart.
    pub fn dots(&mut self, colour: u32, width: f32, apart: f32, path: &str) {
        self.line(colour, width, path, &format!(r#"stroke-dasharray="0 {apart:.1}""#));
    }

    pub fn line(&mut self, colour: u32, width: f32, path: &str, attributes: &str) {
        let colour = Colour(colour);
        let _ = write!(
            self.0,
            r#"<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width:.1}" {attributes}/>"#
        );
    }

    fn group(&mut self, attribute: &str, value: &str, paint: impl FnOnce(&mut Self)) {
        let _ = write!(self.0, r#"<g {attribute}="{value}">"#);
        paint(self);
        self.0 += "</g>";
    }

    /// A part that the page's style sheet moves or hides. A still picture must be right without that.
    pub fn acting(&mut self, class: &str, paint: impl FnOnce(&mut Self)) {
        self.group("class", class, paint);
    }

    /// The same, for a part that is not seen until then.
    pub fn waiting(&mut self, class: &str, paint: impl FnOnce(&mut Self)) {
        self.group(r#"visibility="hidden" class"#, class, paint);
    }

    pub fn faint(&mut self, opacity: f32, paint: impl FnOnce(&mut Self)) {
        self.group("opacity", &opacity.to_string(), paint);
    }

    pub fn moved(&mut self, [x, y]: Point, paint: impl FnOnce(&mut Self)) {
        self.group("transform", &format!("translate({x:.1} {y:.1})"), paint);
    }

    /// From one colour overhead to another at the horizon.
    pub fn sky(&mut self, [high, low]: [u32; 2], horizon: f32) {
        let (id, high, low) = (format!("sky{high:x}{low:x}{horizon}"), Colour(high), Colour(low));
        let _ = write!(
            self.0,
            r#"<linearGradient id="{id}" gradientUnits="userSpaceOnUse" x2="0" y1="-90" y2="{horizon}"><stop stop-color="{high}"/><stop offset="1" stop-color="{low}"/></linearGradient><path d="{}" fill="url(#{id})"/>"#,
            below(-BEYOND)
        );
    }

    pub fn glow(&mut self, [x, y]: Point, radius: f32) {
        let light = Colour(LAMPLIGHT);
        let _ = write!(
            self.0,
            r#"<radialGradient id="glow"><stop stop-color="{light}" stop-opacity=".8"/><stop offset=".35" stop-color="{light}" stop-opacity=".32"/><stop offset="1" stop-color="{light}" stop-opacity="0"/></radialGradient><circle cx="{x}" cy="{y}" r="{radius}" fill="url(#glow)"/>"#
        );
    }

    /// Darkens all that has been painted.
    pub fn nightfall(&mut self, depth: f32) {
        self.faint(depth, |easel| easel.fill(0x141a4e, &below(-BEYOND)));
    }

    /// Ground from edge to edge, with a crest at `x`.
    pub fn hills(&mut self, colour: u32, [x, y]: Point, breadth: f32, height: f32) {
        let waves = (BEYOND / breadth / 2.0).ceil();
        let left = x - (2.0 * waves + 0.5) * breadth;
        let path = format!("M{left} {y}q{} {} {breadth} 0", breadth / 2.0, -2.0 * height);
        let rest = format!("t{breadth} 0").repeat(4 * waves as usize);
        self.fill(colour, &format!("{path}{rest}V{BEYOND}H{left}Z"));
    }

    pub fn cloud(&mut self, [x, y]: Point, size: f32) {
        self.group("transform", &format!("translate({x} {y})scale({})", size / SIDE), |easel| {
            easel.fill(
                WHITE,
                "M-38 0a13 13 0 0 1 2-26a21 21 0 0 1 38-10a17 17 0 0 1 28 10a13 13 0 0 1 6 26Z",
            );
        });
    }

    /// So many dots, strewn over a box that is given by two corners.
    pub fn strew(&mut self, colour: u32, width: f32, count: u16, corners: [f32; 4]) {
        self.stroke(colour, width, &marks(colour, count, corners, "h0"));
    }

    pub fn tufts(&mut self, colour: u32, count: u16, corners: [f32; 4]) {
        self.stroke(colour, 1.3, &marks(colour, count, corners, "l-2-4m5 4v-6m3 6l2-4"));
    }

    pub fn daisies(&mut self, colour: u32, count: u16, corners: [f32; 4]) {
        let petals = "m0-2.4h0m2.3 1.7h0m-.9 2.7h0m-2.8 0h0m-.9-2.7h0";
        self.stroke(colour, 3.0, &marks(colour, count, corners, petals));
        self.stroke(0xf2a91e, 2.4, &marks(colour, count, corners, "h0"));
    }

    /// A leafy hedge, whose top follows the path.
    pub fn hedge(&mut self, [dark, middle, light]: Tones, width: f32, path: &str) {
        let edge = Colour(dark).towards(INK, 0.55).0;
        let leafy = |easel: &mut Self, colour, breadth: f32, down: f32| {
            easel.moved([0.0, down * width], |easel| {
                easel.stroke(colour, 0.8 * breadth, path);
                easel.dots(colour, breadth, 0.56 * width, path);
            });
        };
        self.faint(0.2, |easel| leafy(easel, edge, 1.1 * width, 0.8));
        for (colour, breadth) in [(edge, width + 2.4), (dark, width)] {
            leafy(self, colour, breadth, 0.5);
            leafy(self, colour, breadth, 0.0);
        }
        leafy(self, middle, 0.86 * width, -0.05);
        let leaves = [
            (light, [-0.1, -0.22], 0.5),
            (light, [0.16, 0.02], 0.9),
            (dark, [-0.14, 0.14], 1.3),
            (middle, [0.0, 0.64], 0.7),
        ];
        for (colour, shift, apart) in leaves {
            let [leaf, near, far] = [0.1, 0.7 * apart, 1.4 * apart].map(|it| it * width);
            let unevenly =
                format!(r#"stroke-dasharray="{leaf:.1} {near:.1} 0 {far:.1} 0 {near:.1}""#);
            self.moved(shift.map(|it| it * width), |easel| {
                easel.line(colour, 0.2 * width, path, &unevenly);
            });
        }
    }

    /// A figure with no shadow. A size below 0 turns it round.
    pub fn aloft(&mut self, figure: Figure, pose: Pose, [x, y]: Point, size: f32) {
        let (across, down) = (size / SIDE, size.abs() / SIDE);
        let place = format!("translate({x:.1} {y:.1})scale({across} {down})translate(-50 -97)");
        let boxed = r#"<svg width="100" height="100" overflow="visible" "#;
        let svg = figure.draw(pose).svg().replacen("<svg ", boxed, 1);
        self.group("transform", &place, |easel| easel.0 += &svg);
    }

    /// One of the cast, who blinks now and then.
    pub fn cast(&mut self, figure: Figure, pose: impl Into<Pose>, at @ [x, y]: Point, size: f32) {
        let (pose, shadow) = (pose.into(), ellipse([x, y, 0.34 * size.abs(), 0.06 * size.abs()]));
        let _ = write!(self.0, r#"<path d="{shadow}" fill="{INK}" fill-opacity=".2"/>"#);
        self.aloft(figure, pose, at, size);
        if pose.mood == Mood::Calm && figure == Figure::HERO {
            let blinking = Pose { mood: Mood::Blinking, ..pose };
            self.waiting("blinks", |easel| easel.aloft(figure, blinking, at, size));
        }
    }

    /// Each is a figure, where it stands, and its size. Those at the back come first.
    pub fn props(&mut self, props: &[(Figure, i16, i16, i16)]) {
        for &(figure, x, y, size) in props {
            self.cast(figure, Pose::default(), [x.into(), y.into()], size.into());
        }
    }
}

fn below(y: f32) -> String {
    format!("M-{BEYOND} {y}H{BEYOND}V{BEYOND}H-{BEYOND}Z")
}

fn marks(seed: u32, count: u16, [left, top, right, bottom]: [f32; 4], mark: &str) -> String {
    let mut path = String::new();
    for index in 0..u32::from(count) {
        let [across, down] = [0, 1].map(|axis| chance(seed ^ (2 * index + axis)));
        let (x, y) = (left + across * (right - left), top + down * (bottom - top));
        let _ = write!(path, "M{x:.0} {y:.0}{mark}");
    }
    path
}

/// From 0 to 1, and always the same for one number.
pub(super) fn chance(number: u32) -> f32 {
    let mixed = (number.wrapping_add(1)).wrapping_mul(0x9e37_79b1);
    let mixed = (mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b);
    ((mixed ^ mixed >> 13) & 0xffff) as f32 / 65536.0
}
