//! The ground round a maze, a patch at a time. The pen is in the patch's own pixels.

use hedgerow_art::Colour;

use super::look::{Litter, Look, translucent};
use super::pen::{Lots, Pen, Sketch, flower};
use crate::world::{Area, Vector};

/// Nothing that is strewn reaches farther than this from its place, in CSS pixels.
const STREWN_REACH: f32 = 10.0;

pub struct Lawn<'a> {
    pub pen: &'a Pen,
    pub look: Look,
    /// The patch's column and row, and its side.
    pub patch: Vector,
    pub side: f32,
    pub density: f32,
    /// The sun is on the maze, whose box this is.
    pub maze: Area,
}

impl Lawn<'_> {
    pub fn paint(&self) {
        let (pen, [sunny, shady]) = (self.pen, self.look.lawn.map(|it| it.to_string()));
        let inner = self.maze.size().length() / 2.0;
        let outer = inner + (0.9 * inner).max(260.0 * self.density);
        pen.begin_path();
        pen.rect(0.0, 0.0, self.side.into(), self.side.into());
        let stops = [(0.55 * inner / outer, sunny.as_str()), (1.0, shady.as_str())];
        pen.fill_radiating(self.maze.middle(), outer, &stops);
        if self.look.litter != Litter::Nothing {
            self.dapple();
            self.strew();
        }
    }

    fn whole(&self) -> Area {
        Area { low: Vector::ZERO, high: Vector::splat(self.side) }
    }

    /// Pools of light and shade, which run over into the patches round their own.
    fn dapple(&self) {
        let tints = [(self.look.lawn[0].towards(Colour::WHITE, 0.1), 0.2), (self.look.green, 0.08)];
        for (index, (colour, alpha)) in (0..2_u8).zip(tints) {
            self.pen.begin_path();
            for neighbour in (0..9_u8).map(|it| Vector::new((it % 3).into(), (it / 3).into()) - 1.0)
            {
                let mut lots = Lots::at(self.patch + neighbour + 0.25 * f32::from(index + 1));
                for _ in 0..(3.5 / self.density).ceil() as u32 {
                    let at = lots.within(self.whole()) + neighbour * self.side;
                    let radius = lots.between(30.0, 75.0) * self.density;
                    self.pen.oval(at, Vector::X * radius, radius * 0.36);
                    self.pen.oval(
                        at + Vector::new(0.6, 0.3) * radius,
                        Vector::X * radius * 0.7,
                        radius * 0.26,
                    );
                }
            }
            self.pen.fill_with(&translucent(colour, alpha));
        }
    }

    fn strew(&self) {
        let (pen, look, unit, mut lots) = (self.pen, self.look, self.density, Lots::at(self.patch));
        let room = self.whole().grown(-STREWN_REACH * unit * 0.8);
        let many = |count: f32| 0..(count * (self.side / unit / 384.0).powi(2)).ceil() as u32;
        let pale = look.lawn[0].towards(Colour::WHITE, if look.is_night { 0.05 } else { 0.35 });
        let tufts = if look.litter == Litter::Snow { 5.0 } else { 30.0 };
        for colour in [translucent(look.green, 0.45), translucent(pale, 0.7)] {
            pen.begin_path();
            for _ in many(tufts) {
                let (root, size) = (lots.within(room), lots.between(0.7, 1.0) * unit);
                for (lean, height) in [(-1.0, 5.5), (0.0, 7.5), (1.0, 5.5)] {
                    let foot = root + Vector::X * lean * 2.4 * size;
                    pen.line(foot, foot + Vector::new(lean * 2.2, -height) * size);
                }
            }
            pen.stroke_with(&colour, 1.5 * unit);
        }
        let count = match look.litter {
            Litter::Leaves => 60.0,
            Litter::Meadow | Litter::Snow => 26.0,
            _ => 10.0,
        };
        for _ in many(count) {
            let (at, size) = (lots.within(room), lots.between(3.4, 5.4) * unit);
            let bloom = lots.pick(&look.blooms);
            match look.litter {
                Litter::Daisies | Litter::Meadow => {
                    let heart =
                        if look.is_night { look.green.to_string() } else { "#f0a72a".into() };
                    flower(pen, at, size, &bloom.to_string(), &heart);
                }
                Litter::Leaves => {
                    pen.begin_path();
                    pen.oval(at, lots.direction() * size * 1.2, size * 0.55);
                    pen.fill_with(&translucent(lots.pick(&[bloom, look.tones[3]]), 0.8));
                }
                Litter::Stones => {
                    for (tone, rise) in [(1, 0.0), (3, 0.3)] {
                        pen.begin_path();
                        pen.oval(at - Vector::Y * rise * size, Vector::X * size * 1.3, size * 0.8);
                        pen.fill_with(&look.tones[tone].to_string());
                    }
                }
                Litter::Snow => pen.disc(at, size * 0.3, &pale.to_string()),
                Litter::Nothing => {}
            }
        }
    }
}
