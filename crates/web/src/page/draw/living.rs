//! A living hedge as it is planted, grows and is cut. `share` is how far that has got, up to 1.

use std::f32::consts::{PI, TAU};

use hedgerow_art::{Figure, TURNS};
use hedgerow_game::Change;

use super::burst::spring;
use super::pen::{GOLD, INK, Lots, Sketch, flower};
use super::sprites::Brush;
use crate::world::Vector;

/// Of a creature's side.
pub const BUSH: f32 = 1.14;
pub const SHOOT: f32 = 0.78;
const LEAVES: [&str; 3] = ["#3f9a3e", "#6cc24a", "#a5e36a"];

pub fn draw(brush: Brush, change: Change, share: f32, at: Vector, side: f32) {
    // With less motion, each is simply as it will end.
    let share = if brush.beat == 0.0 { 1.0 } else { share };
    match change {
        Change::None => {}
        Change::Planted => planted(brush, share, at, side),
        Change::Growing => growing(brush, share, at, side),
        Change::Cut => cut(brush, share, at, side),
    }
}

/// The part of the whole that lies between two shares of it, from 0 to 1.
fn between(share: f32, from: f32, to: f32) -> f32 {
    ((share - from) / (to - from)).clamp(0.0, 1.0)
}

/// Stretched from its foot, which stays on the ground.
fn rooted(brush: Brush, figure: Figure, at: Vector, side: f32, stretch: Vector, lean: f32) {
    if stretch.min_element() > 0.0 {
        let middle = at + Vector::Y * side * (0.38 - 0.42 * stretch.y);
        brush.put_bent(figure, middle, side, (stretch, lean));
    }
}

fn planted(brush: Brush, share: f32, at: Vector, side: f32) {
    let (fall, rise) = (between(share, 0.0, 0.35), between(share, 0.35, 1.0));
    if fall < 1.0 {
        let place = at + Vector::Y * side * (0.9 * fall * fall - 0.7);
        brush.put_bent(Figure::Seed, place, side * 0.8, (Vector::ONE, 3.0 * fall));
    }
    rooted(brush, Figure::Shoot, at, side * SHOOT, Vector::splat(spring(rise)), 0.0);
    scatter(brush, rise, at + Vector::Y * side * 0.25, side * 0.5, 9, &["#7d5233", "#b58354"]);
}

fn growing(brush: Brush, share: f32, at: Vector, side: f32) {
    let (reach, swell) = (between(share, 0.0, 0.3), between(share, 0.18, 0.72));
    let wobble = 0.13 * (between(share, 0.4, 1.0) * 2.0 * TAU).sin() * (1.0 - share) * 2.0;
    brush.pen.faded((share * PI).sin(), || brush.pen.glow(at, side * 1.25, "#f2ffb0"));
    brush.shadow(at, side * BUSH * swell);
    if swell < 0.6 {
        let stretch = Vector::new(1.0 - 0.15 * reach, 1.0 + 0.55 * reach);
        rooted(brush, Figure::Shoot, at, side * SHOOT, stretch, 0.0);
    }
    let stretch = spring(swell) * Vector::new(1.0 + wobble, 1.0 - wobble);
    rooted(brush, Figure::Bush, at, side * BUSH, stretch, 0.0);
    let thrown = between(share, 0.3, 1.0);
    scatter(brush, thrown, at, side * 1.05, 14, &LEAVES);
    for petal in (0..5_u8).filter(|_| thrown > 0.0) {
        let out = Vector::from_angle(f32::from(petal) * TAU / 5.0 - 1.2 + thrown);
        let (place, size) = (at + out * side * (0.35 + 0.55 * thrown.sqrt()), (thrown * PI).sin());
        flower(brush.pen, place, side * 0.11 * size.max(0.0), "#fff", GOLD);
    }
}

fn cut(brush: Brush, share: f32, at: Vector, side: f32) {
    let (snips, fall) = (between(share, 0.0, 0.45), between(share, 0.42, 0.75));
    let open = (snips * 2.0 * PI).cos().abs();
    let stretch = Vector::new(1.0 + 0.3 * fall, 1.0 - 0.07 * open) * (1.0 - fall * fall);
    rooted(brush, Figure::Bush, at, side * BUSH, stretch, 0.1 * (snips * 3.0 * TAU).sin());
    scatter(brush, between(share, 0.1, 0.6), at, side * 0.7, 6, &LEAVES);
    scatter(brush, between(share, 0.42, 1.0), at, side * 1.3, 26, &LEAVES);
    let shears = Figure::Shears { open: (open * f32::from(TURNS / 2)).round() as u8 * 2 };
    let place = at + Vector::new(0.5 - 0.55 * snips, 0.12) * side;
    brush
        .pen
        .faded(1.0 - fall, || brush.put_bent(shears, place, side * 0.95, (Vector::ONE, -1.25)));
}

/// Bits that fly out as far as `reach`, fall a little and dwindle.
fn scatter(brush: Brush, share: f32, from: Vector, reach: f32, count: u8, colours: &[&str]) {
    let (pen, mut lots) = (brush.pen, Lots::at(Vector::splat(count.into())));
    for _ in (0..count).filter(|_| share > 0.0 && share < 1.0) {
        let out = lots.direction() * lots.between(0.45, 1.0) * (1.0 - (1.0 - share).powi(3));
        let at = from + (out + Vector::Y * (0.7 * share - 0.45) * share) * reach;
        let size = 0.095 * reach * (1.0 - share.powi(4));
        pen.begin_path();
        pen.oval(
            at,
            Vector::from_angle(lots.between(-9.0, 9.0) * (1.0 + share)) * size,
            size * 0.55,
        );
        pen.fill_with(lots.pick(colours));
        pen.stroke_with(INK, size * 0.16);
    }
}
