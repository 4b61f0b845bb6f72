//! The figures, each painted once for a pose and a size, and then only copied.

use std::cell::RefCell;

use hedgerow_art::{Colour, Figure, Pose, SIDE};
use web_sys::{HtmlCanvasElement, Path2d};

use super::look::moonlit;
use super::pen::{INK, Pen, Sketch, label};
use crate::page::dom::Surface;
use crate::world::{Area, Vector};

/// The least used are dropped past so many pixels.
const MOST_PIXELS: u32 = 6_000_000;
const LARGEST_SIDE: f32 = 640.0;
/// Sizes go up in so many steps to each doubling.
const SIZES_AN_OCTAVE: f32 = 4.0;
/// A share of the side, for outlines and horns that reach past the square.
const BLEED: f32 = 0.08;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Tint {
    #[default]
    None,
    Moonlight,
    Ghost,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Sprite {
    pub figure: Figure,
    pub pose: Pose,
    pub tint: Tint,
}

impl From<Figure> for Sprite {
    fn from(figure: Figure) -> Self {
        Self { figure, pose: Pose::default(), tint: Tint::None }
    }
}

/// The most recently used come last.
#[derive(Default)]
pub struct Sprites(RefCell<Vec<(Sprite, u32, HtmlCanvasElement)>>);

impl Sprites {
    fn get(&self, sprite: Sprite, pixels: f32) -> HtmlCanvasElement {
        let size = (pixels.clamp(8.0, LARGEST_SIDE).log2() * SIZES_AN_OCTAVE).ceil();
        let (side, kept) = ((size / SIZES_AN_OCTAVE).exp2() as u32, &mut *self.0.borrow_mut());
        let canvas = match kept.iter().rposition(|it| (it.0, it.1) == (sprite, side)) {
            Some(index) => kept.remove(index).2,
            None => {
                while kept.iter().map(|it| it.1 * it.1).sum::<u32>() > MOST_PIXELS {
                    kept.remove(0);
                }
                paint(sprite, side)
            }
        };
        kept.push((sprite, side, canvas.clone()));
        canvas
    }
}

fn paint(Sprite { figure, pose, tint }: Sprite, side: u32) -> HtmlCanvasElement {
    let Surface { canvas, pen } = Surface::offscreen(side, side);
    let tinted = |colour: Colour| match tint {
        Tint::None => colour,
        Tint::Moonlight => moonlit(colour).towards(colour, 0.06),
        Tint::Ghost => colour.towards(Colour(0xbfdcff), 0.55),
    };
    let scale = side as f32 / (SIDE * (1.0 + 2.0 * BLEED));
    let inset = BLEED * SIDE * scale;
    for piece in figure.draw(pose).pieces {
        let Ok(path) = Path2d::new_with_path_string(&piece.path) else { continue };
        let [a, b, c, d, e, f] = piece.place.map(|it| f64::from(it * scale));
        let _ = pen.set_transform(a, b, c, d, e + f64::from(inset), f + f64::from(inset));
        if let Some(fill) = piece.fill {
            pen.set_fill_style_str(&tinted(fill).to_string());
            pen.fill_with_path_2d(&path);
        }
        if let Some(line) = piece.line {
            pen.set_stroke_style_str(&tinted(line.colour).to_string());
            pen.set_line_width(line.width.into());
            pen.stroke_with_path(&path);
        }
    }
    canvas
}

/// A pen that can also put figures down.
#[derive(Clone, Copy)]
pub struct Brush<'a> {
    pub pen: &'a Pen,
    pub sprites: &'a Sprites,
    /// The canvas's pixels to one of the pen's units.
    pub pixels: f32,
    /// The time in seconds. It stands at 0 for those who ask for less motion.
    pub beat: f32,
}

impl Brush<'_> {
    pub fn put(self, sprite: impl Into<Sprite>, middle: Vector, side: f32) {
        let (sprite, whole) = (sprite.into(), side * (1.0 + 2.0 * BLEED));
        let canvas = self.sprites.get(sprite, whole * self.pixels);
        self.pen.picture(&canvas, Area::around(middle, whole / 2.0));
        if let Some((letter, place)) = sprite.figure.lettering() {
            let at = middle + (Vector::from(place) / SIDE - 0.5) * side;
            label(self.pen, letter, at, side * 0.36, INK);
        }
    }

    /// Stretched along its own axes, and then turned, about its middle.
    pub fn put_bent(
        self,
        sprite: impl Into<Sprite>,
        middle: Vector,
        side: f32,
        (stretch, turn): (Vector, f32),
    ) {
        if (stretch, turn) == (Vector::ONE, 0.0) {
            return self.put(sprite, middle, side);
        }
        let x = Vector::from_angle(turn);
        let put = || self.put(sprite, Vector::ZERO, side);
        self.pen.within(middle, x * stretch.x, x.perp() * stretch.y, put);
    }

    /// Under a figure whose square has this middle and side.
    pub fn shadow(self, middle: Vector, side: f32) {
        self.pen.begin_path();
        let foot = middle + Vector::new(0.03, 0.44) * side;
        self.pen.oval(foot, Vector::X * side * 0.33, side * 0.09);
        self.pen.fill_with("#2a1c1030");
    }
}
