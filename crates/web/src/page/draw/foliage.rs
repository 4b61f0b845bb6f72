//! The face of a hedge, painted leaf by leaf once for each garden.

use std::f32::consts::TAU;

use hedgerow_game::{Garden, Rgb};

use super::pen::{Pen, Sketch};
use crate::page::dom::Surface;
use crate::world::Vector;

/// In pixels. The face is two cells long before it repeats.
const WIDTH: f64 = 1024.0;
const HEIGHT: f64 = 512.0;
const LEAVES: u32 = 5200;
const FLOWERS: u32 = 36;
/// The share of the height, at the top, through which the sky shows between leaves.
const CROWN: f64 = 0.035;

pub struct Foliage {
    pub garden: &'static Garden,
    face: Surface,
}

pub fn mixed(from: Rgb, to: Rgb, share: f32) -> Rgb {
    std::array::from_fn(|it| {
        (f32::from(from[it]) + (f32::from(to[it]) - f32::from(from[it])) * share) as u8
    })
}

pub fn css([red, green, blue]: Rgb) -> String {
    format!("rgb({red} {green} {blue})")
}

impl Foliage {
    pub fn new(garden: &'static Garden) -> Self {
        let (face, mut random) =
            (Surface::offscreen(WIDTH as u32, HEIGHT as u32), fastrand::Rng::with_seed(1));
        let (pen, top) = (&face.pen, CROWN * HEIGHT);
        pen.set_fill_style_str(&css(mixed(garden.hedge, garden.sky, 0.75)));
        pen.fill_rect(0.0, top, WIDTH, HEIGHT);
        for leaf in 0..LEAVES {
            // The leaves that are painted last lie outermost, and so catch most light.
            let (x, down, outer) =
                (random.f64() * WIDTH, random.f64(), leaf as f32 / LEAVES as f32);
            let light = outer * (1.0 - 0.55 * (down * down) as f32) * (0.6 + 0.4 * random.f32());
            let colour = mixed(
                mixed(garden.hedge, garden.sky, 0.6),
                mixed(garden.leaf, [255, 255, 200], 0.25),
                light,
            );
            let (length, tilt) = (8.0 + 6.0 * random.f64(), f64::from(random.f32() * TAU));
            for x in [x, x + if x < WIDTH / 2.0 { WIDTH } else { -WIDTH }] {
                pen.begin_path();
                let _ = pen.ellipse(
                    x,
                    top - 4.0 + down * HEIGHT,
                    length,
                    length * 0.5,
                    tilt,
                    0.0,
                    TAU.into(),
                );
                pen.fill_with(&css(colour));
            }
        }
        for _ in 0..FLOWERS {
            let at = Vector::new(0.02 + 0.96 * random.f32(), 0.1 + 0.6 * random.f32())
                * Vector::new(WIDTH as f32, HEIGHT as f32);
            for petal in 0..5_u8 {
                pen.disc(
                    at + Vector::from_angle(f32::from(petal) * TAU / 5.0) * 4.0,
                    3.4,
                    &css(garden.bloom),
                );
            }
            pen.disc(at, 2.2, "#ffd76a");
        }
        Self { garden, face }
    }

    /// Draws `breadth` of the hedge, from `along` it, into a box of left, top, width and height.
    /// Gives the height on screen below which it is solid.
    pub fn draw_strip(
        &self,
        pen: &Pen,
        along: f64,
        breadth: f64,
        [x, y, width, height]: [f64; 4],
    ) -> f64 {
        let breadth = (breadth * WIDTH / 2.0).clamp(0.5, 16.0);
        let from = ((along / 2.0).rem_euclid(1.0) * WIDTH).min(WIDTH - breadth);
        let _ = pen.draw_image_with_html_canvas_element_and_sw_and_sh_and_dx_and_dy_and_dw_and_dh(
            &self.face.canvas,
            from,
            0.0,
            breadth,
            HEIGHT,
            x,
            y,
            width,
            height,
        );
        y + CROWN * height * 0.5
    }
}
