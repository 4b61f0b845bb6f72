//! A length of wall, painted leaf by leaf or brick by brick. It lies along the x axis.

use hedgerow_art::Colour;

use super::look::{Look, Stuff};
use super::pen::{GOLD, Lots, Pen, Sketch, flower};
use crate::world::{Area, Vector};

/// Every wall's face is laid down before any top, and so on, which hides the joints.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layer {
    Face,
    Top,
    Crown,
}

/// A unit is half the wall's width.
pub struct Stamp<'a> {
    pub pen: &'a Pen,
    pub look: Look,
    /// From the middle to either end.
    pub reach: f32,
    /// Half the length of a leaf.
    pub leaf: f32,
    pub lots: Lots,
}

impl Stamp<'_> {
    /// Nothing is painted farther than this from the line down the middle.
    pub const MARGIN: f32 = 1.5;

    pub fn paint(mut self, layer: Layer) {
        match self.look.stuff {
            Stuff::Brick | Stuff::Stone => self.masonry(layer),
            _ => self.hedge(layer),
        }
    }

    fn hedge(&mut self, layer: Layer) {
        let (stuff, [dark, middle, light, bright]) = (self.look.stuff, self.look.tones);
        match (layer, stuff) {
            (Layer::Face, _) => {
                self.core(0.95, dark);
                self.leaves(0.88, 0.8, dark);
                self.leaves(0.8, 0.35, dark.towards(middle, 0.5));
            }
            (Layer::Top, _) => {
                if stuff == Stuff::Thorns {
                    self.thorns(dark);
                }
                self.core(0.85, middle);
                self.leaves(0.88, 0.6, middle.towards(dark, 0.25));
                self.leaves(0.8, 0.8, middle);
            }
            (Layer::Crown, Stuff::Snow) => {
                self.core(0.55, light);
                self.lumps(0.36, light);
                self.lumps(0.12, bright);
                self.core(0.4, bright);
                self.dots(0.25, 0.85, self.look.blooms[0]);
            }
            (Layer::Crown, _) => {
                self.leaves(0.68, 0.7, middle.towards(light, 0.6));
                self.leaves(0.56, 0.7, light);
                self.leaves(0.46, 0.45, light.towards(bright, 0.5));
                self.leaves(0.4, 0.28, bright);
                match stuff {
                    Stuff::Blossom => self.flowers(0.2, 0.36),
                    Stuff::Leaves => self.flowers(0.035, 0.3),
                    Stuff::Thorns => self.dots(0.2, 0.6, self.look.blooms[0]),
                    _ => {}
                }
            }
        }
    }

    fn masonry(&mut self, layer: Layer) {
        let (is_brick, [dark, middle, light, bright]) =
            (self.look.stuff == Stuff::Brick, self.look.tones);
        let (rows, length) = if is_brick { (2, 1.7) } else { (1, 2.0) };
        match layer {
            Layer::Face => {
                self.core(1.0, dark);
                self.blocks(4, length, &[middle, middle.towards(dark, 0.4)]);
            }
            Layer::Top => self.core(1.0, if is_brick { Colour(0x7c3a28) } else { dark }),
            Layer::Crown => {
                self.blocks(rows, length, &[light, light.towards(bright, 0.5), bright]);
                if self.lots.is_under(0.13 * self.reach) {
                    self.creeper(is_brick);
                }
            }
        }
    }

    fn core(&self, radius: f32, colour: Colour) {
        self.pen.begin_path();
        self.pen.line(Vector::NEG_X * self.reach, Vector::X * self.reach);
        self.pen.stroke_with(&colour.to_string(), 2.0 * radius);
    }

    fn somewhere(&mut self, spread: f32) -> Vector {
        let aside = self.lots.direction() * self.lots.between(0.0, 1.0).powf(0.35) * spread;
        Vector::X * self.lots.between(-self.reach, self.reach) + aside
    }

    /// So many that they would cover a share of the strip that they are spread over.
    fn leaves(&mut self, spread: f32, cover: f32, colour: Colour) {
        let (long, broad) = match self.look.stuff {
            Stuff::Needles | Stuff::Snow => (1.15 * self.leaf, 0.36 * self.leaf),
            _ => (self.leaf, 0.6 * self.leaf),
        };
        let count = cover * (self.reach + 0.5 * spread) * spread * 1.3 / (long * broad);
        self.pen.begin_path();
        for _ in 0..count.ceil() as u32 {
            let (at, size) = (self.somewhere(spread), self.lots.between(0.8, 1.1));
            self.pen.oval(at, self.lots.direction() * long * size, broad * size);
        }
        self.pen.fill_with(&colour.to_string());
    }

    fn lumps(&mut self, spread: f32, colour: Colour) {
        self.pen.begin_path();
        for _ in 0..3 + (self.reach * 4.0) as u32 {
            let (at, radius) = (self.somewhere(spread), self.lots.between(0.36, 0.52));
            self.pen.oval(at, Vector::X * radius * 1.2, radius);
        }
        self.pen.fill_with(&colour.to_string());
    }

    /// A whole number that is, on average, so many to each unit of the length.
    fn few(&mut self, frequency: f32) -> u32 {
        (2.0 * self.reach * frequency + self.lots.between(0.0, 1.0)) as u32
    }

    fn flowers(&mut self, frequency: f32, radius: f32) {
        for _ in 0..self.few(frequency) {
            let (at, colour) = (self.somewhere(0.55), self.lots.pick(&self.look.blooms));
            flower(self.pen, at, radius * self.leaf / 0.33, &colour.to_string(), GOLD);
        }
    }

    fn dots(&mut self, frequency: f32, spread: f32, colour: Colour) {
        for _ in 0..self.few(frequency) {
            let at = self.somewhere(spread);
            self.pen.disc(at, 0.42 * self.leaf, &colour.to_string());
        }
    }

    fn thorns(&mut self, colour: Colour) {
        self.pen.begin_path();
        for _ in 0..self.few(1.6) {
            let (root, out) = (self.somewhere(0.0), self.lots.direction());
            self.pen.polyline([
                root + out.perp() * 0.4,
                root + out * 1.42,
                root - out.perp() * 0.4,
            ]);
        }
        self.pen.fill_with(&colour.to_string());
    }

    /// In rows that break their joints, a little past each end, so that corners are bonded.
    fn blocks(&mut self, rows: u8, length: f32, colours: &[Colour]) {
        const JOINT: f32 = 0.07;
        let (end, height) = (self.reach + 0.72, 1.84 / f32::from(rows));
        let round = if rows == 1 { 0.3 } else { 0.1 };
        let length = 2.0 * end / (2.0 * end / length).round().max(1.0);
        for row in 0..rows {
            let top = -0.92 + height * f32::from(row);
            let mut left = -end - if row % 2 == 1 { length / 2.0 } else { 0.0 };
            while left < end - 0.01 {
                let low = Vector::new(left.max(-end), top);
                let block = Area { low, high: Vector::new((left + length).min(end), top + height) };
                self.block(block, round, self.look.tones[0].towards(self.look.tones[1], 0.3));
                let colour = self.lots.pick(colours);
                self.block(block.grown(-JOINT), round, colour);
                left += length;
            }
        }
    }

    fn block(&self, area: Area, round: f32, colour: Colour) {
        let (Area { low, high }, colour) = (area.grown(-round), colour.to_string());
        self.pen.begin_path();
        self.pen.polyline([low, low.with_x(high.x), high, low.with_y(high.y), low]);
        self.pen.fill_with(&colour);
        self.pen.stroke_with(&colour, 2.0 * round);
    }

    /// Climbing roses, or moss.
    fn creeper(&mut self, has_roses: bool) {
        let (whole, green) = (self.reach, self.look.green);
        self.reach = (0.3 * whole).min(0.9);
        let spread = if has_roses { 1.0 } else { 0.75 };
        self.leaves(spread, 0.6, green.towards(Colour::BLACK, 0.3));
        self.leaves(spread * 0.85, 0.6, green);
        if has_roses {
            self.flowers(1.3, 0.42);
        }
    }
}
