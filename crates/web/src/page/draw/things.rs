//! The lamp, a puzzle's things and what lies about. Each has its own shape, and is drawn round a
//! middle, for a creature whose square has the side `side`.

use std::f32::consts::{FRAC_PI_2, TAU};

use hedgerow_art::{Figure, Light, Pose, TURNS};
use hedgerow_game::{Change, Clue, FindKind, Prop};
use hedgerow_maze::puzzle::Kind;

use super::living;
use super::pen::{INK, RED, Sketch};
use super::sprites::{Brush, Sprite};
use crate::world::Vector;

const LAMPLIGHT: &str = "#ffe680";

pub fn lamplight(brush: Brush, at: Vector, side: f32, door: Option<f32>) {
    let flicker = 1.0 + 0.07 * (brush.beat * 2.5).sin();
    let reach = side * 1.1 * door.unwrap_or(1.0).sqrt() * flicker;
    brush.pen.glow(at - Vector::Y * side * 0.15, reach, LAMPLIGHT);
}

/// `door` is how far it is open, if it ever shuts. A ring round it runs out as it does.
pub fn lamp(brush: Brush, at: Vector, side: f32, door: Option<f32>) {
    let (pen, open, middle) = (brush.pen, door.unwrap_or(1.0), at - Vector::Y * side * 0.07);
    if let Some(open) = door.filter(|&open| open > 0.0) {
        pen.begin_path();
        let (from, to) = (f64::from(-FRAC_PI_2), f64::from(open * TAU - FRAC_PI_2));
        let _ = pen.arc(middle.x.into(), middle.y.into(), (side * 0.6).into(), from, to);
        pen.stroke_with(INK, side * 0.13);
        pen.stroke_with(if open < 0.2 { RED } else { LAMPLIGHT }, side * 0.07);
    }
    brush.shadow(middle, side);
    brush.put(Figure::Lamp(if open > 0.0 { Light::Lit } else { Light::Shut }), middle, side);
}

pub fn prop(brush: Brush, Prop { cell, kind, turn, change }: Prop, at: Vector, side: f32) {
    if change != Change::None {
        return living::draw(brush, change, turn, at, side);
    }
    let turn = (turn * f32::from(TURNS)).round() as u8;
    let bob = Vector::Y * side * 0.035 * (brush.beat * 2.4 + cell as f32).sin();
    let (figure, size, bobs) = match kind {
        Kind::Key { letter } => (Figure::Key { letter: letter.index() as u8 }, 0.9, true),
        Kind::Lever { letter } => {
            (Figure::Lever { letter: letter.index() as u8, turn }, 0.9, false)
        }
        Kind::Gate { letter, .. } => {
            (Figure::Gate { letter: letter.index() as u8, open: turn }, 1.0, false)
        }
        Kind::Berry => return brush.put(Figure::Berry, at, side * 0.5),
        Kind::Seed => (Figure::Seed, 0.8, true),
        Kind::Shears => (Figure::Shears { open: TURNS }, 0.85, true),
        Kind::Shoot => (Figure::Shoot, living::SHOOT, false),
        Kind::Bush => (Figure::Bush, living::BUSH, false),
        Kind::Minotaur => (Figure::Minotaur, 1.0, false),
        // It is part of the floor.
        Kind::Ice => return,
    };
    let middle = at - Vector::Y * side * size * 0.04;
    if !matches!(kind, Kind::Gate { .. }) {
        brush.shadow(middle, side * size * 0.9);
    }
    brush.put(figure, if bobs { middle + bob } else { middle }, side * size);
}

pub fn find(brush: Brush, kind: FindKind, at: Vector, side: f32) {
    let swell = 1.0 + 0.05 * (brush.beat * 5.0).sin();
    let (figure, size, glow) = match kind {
        FindKind::Flask => (Figure::Flask, 0.78 * swell, Some(LAMPLIGHT)),
        FindKind::Bramble => (Figure::Blackberry, 0.88 * swell, Some("#d9a8ff")),
        FindKind::Clue(Clue::Draught) => (Figure::Draught, 0.8, None),
        FindKind::Clue(Clue::Moths) => (Figure::Moths, 0.85, None),
        FindKind::Clue(Clue::Cobweb) => (Figure::Cobweb, 0.85, None),
    };
    if let Some(glow) = glow {
        brush.pen.glow(at, side * 0.85 * swell, glow);
    }
    let flutters = figure == Figure::Moths;
    let step = if flutters { ((brush.beat * 9.0).sin() * 1.4).round() as i8 } else { 0 };
    let gust = if figure == Figure::Draught { 0.06 * (brush.beat * 3.0).sin() } else { 0.0 };
    let sprite = Sprite { pose: Pose { step, ..Pose::default() }, ..figure.into() };
    brush.put(sprite, at + Vector::X * gust * side, side * size);
}
