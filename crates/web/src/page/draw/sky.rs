//! What a cube floats in: the garden's sky, over a far lawn. The brush is in CSS pixels.

use super::look::{Look, translucent};
use super::pen::{Lots, Sketch};
use super::sprites::{Brush, Sprite, Tint};
use crate::world::{Area, Vector};

/// How far down the screen the lawn begins.
const HORIZON: f32 = 0.8;
/// Across the screen, and their heights as shares of its shorter side.
const TREES: [(f32, f32); 4] = [(0.07, 0.2), (0.19, 0.13), (0.83, 0.12), (0.94, 0.22)];

/// `cube` is the part of the screen that it covers.
pub fn draw(brush: Brush, look: Look, screen: Vector, cube: Area, controls: &[Area]) {
    let (pen, whole) = (brush.pen, Area { low: Vector::ZERO, high: screen });
    if look.is_plain() {
        return pen.fill_area(whole, &look.lawn[0].to_string());
    }
    let (horizon, unit) = (HORIZON * screen.y, screen.min_element());
    let sky = pen.gradient(Vector::ZERO, Vector::Y * horizon);
    for (offset, colour) in [0.0, 1.0].into_iter().zip(look.sky) {
        let _ = sky.add_color_stop(offset, &colour.to_string());
    }
    pen.set_fill_style_canvas_gradient(&sky);
    pen.fill_rect(0.0, 0.0, screen.x.into(), screen.y.into());

    let mut lots = Lots::at(Vector::ONE);
    pen.begin_path();
    for _ in 0..if look.is_night { 70 } else { 6 } {
        let at = lots.within(Area { high: Vector::new(1.0, 0.62), ..whole }) * screen;
        if look.is_night {
            pen.oval(at, Vector::X * 1.2, 1.2);
            continue;
        }
        let size = unit * lots.between(0.03, 0.06);
        let x = (at.x + brush.beat * 0.1 * size).rem_euclid(screen.x + 6.0 * size) - 3.0 * size;
        for (along, rise, radius) in
            [(-1.2, 0.0, 0.6), (-0.3, 0.4, 0.9), (0.7, 0.15, 0.72), (1.5, 0.0, 0.5)]
        {
            let middle = Vector::new(x + along * size, at.y - rise * size);
            pen.oval(middle, Vector::X * 1.35 * radius * size, radius * size);
        }
    }
    pen.fill_with("#ffffffb8");

    for (across, drop, colour) in
        [(0.15, 0.17, look.lawn[1]), (0.9, 0.18, look.lawn[1]), (0.5, 0.2, look.lawn[0])]
    {
        pen.begin_path();
        let middle = Vector::new(across * screen.x, horizon + drop * screen.y);
        pen.oval(middle, Vector::X * (0.4 + 4.0 * (drop - 0.16) * 4.0) * screen.x, 0.22 * screen.y);
        pen.fill_with(&colour.to_string());
    }
    pen.begin_path();
    let foot = Vector::new(cube.middle().x, cube.high.y.max(horizon + 0.08 * screen.y));
    pen.oval(foot, Vector::X * 0.36 * cube.size().x, 0.045 * cube.size().x);
    pen.fill_with(&translucent(look.tones[0], 0.25));

    let tint = if look.is_night { Tint::Moonlight } else { Tint::None };
    for (&(across, height), &figure) in TREES.iter().zip(look.tall.iter().cycle()) {
        let side = height * unit;
        let middle = Vector::new(across * screen.x, horizon + 0.03 * screen.y - 0.42 * side);
        if controls.iter().all(|control| control.gap(Area::around(middle, side / 2.0)) > 0.0) {
            brush.put(Sprite { tint, ..figure.into() }, middle, side);
        }
    }
}
