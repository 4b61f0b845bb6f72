//! Which colour is wall and which is floor.

use super::pixels::{Colour, Pixels, lightness};

pub(in crate::read) type Vector = [f32; 3];

pub(super) fn dot(a: Vector, b: Vector) -> f32 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

pub(super) fn length(a: Vector) -> f32 {
    dot(a, a).sqrt()
}

fn minus(a: Vector, b: Vector) -> Vector {
    [a[0] - b[0], a[1] - b[1], a[2] - b[2]]
}

/// Two colours closer than this are one.
const LEAST_CONTRAST: f32 = 40.0;

/// Blur and pale watermarks lie on the line between the two colours. A drawn solution lies off it.
#[derive(Clone, Copy)]
pub(super) struct Palette {
    floor: Vector,
    wall: Vector,
    /// How much being off the line counts against being a wall.
    strictness: f32,
}

impl Palette {
    /// The commonest colour paired with each that stands out from it, the boldest first.
    /// The last guess takes any colour for a wall if it is bold enough.
    pub fn guesses(pixels: &Pixels) -> Vec<Self> {
        let mut swatches = swatches(pixels);
        let floor = swatches[0].0;
        swatches.retain(|&(colour, _)| length(minus(colour, floor)) > LEAST_CONTRAST);
        let mut guesses = Vec::new();
        while let Some(palette) = Self::boldest(floor, &swatches).filter(|_| guesses.len() < 2) {
            swatches.retain(|&(colour, _)| !palette.is_on_line(colour));
            guesses.push(palette);
        }
        if guesses.len() > 1 {
            guesses.push(Self { strictness: 0.0, ..guesses[0] });
        }
        guesses
    }

    fn boldest(floor: Vector, swatches: &[(Vector, f32)]) -> Option<Self> {
        let towards = |wall| Self { floor, wall, strictness: 2.0 };
        let weight =
            |&(colour, count): &(Vector, f32)| count * length(minus(colour, floor)).powi(2);
        let on_line =
            |palette: Self| swatches.iter().filter(move |swatch| palette.is_on_line(swatch.0));
        let support = |palette: Self| on_line(palette).map(weight).sum::<f32>();
        let candidates = swatches.iter().take(64).map(|swatch| towards(swatch.0));
        let (_, line) =
            candidates.map(|line| (support(line), line)).max_by(|a, b| a.0.total_cmp(&b.0))?;

        // Blur leaves few pixels at the wall's full strength, so take one of the stronger.
        let mut shades: Vec<_> = on_line(line).collect();
        shades.sort_by(|a, b| line.split(a.0).0.total_cmp(&line.split(b.0).0));
        let mut left = support(line) * 0.7;
        let shade = shades.into_iter().find(|shade| {
            left -= weight(shade);
            left <= 0.0
        });
        Some(towards(shade?.0))
    }

    pub fn reversed(self) -> Self {
        Self { floor: self.wall, wall: self.floor, ..self }
    }

    /// Whether a wall must have the one colour.
    pub fn is_strict(self) -> bool {
        self.strictness > 0.0
    }

    /// Whether every grey is a blend of wall and floor.
    pub fn is_grey(self) -> bool {
        [[0; 3], [u8::MAX; 3]].into_iter().all(|grey| length(self.tint(grey)) < 20.0)
    }

    /// Whether a difference from grey is that of the walls from the floor, or its opposite.
    pub fn is_wall_hue(self, tint: Vector) -> bool {
        let line = minus(self.wall, self.floor);
        let own = minus(line, [line.iter().sum::<f32>() / 3.0; 3]);
        length(own) > 30.0 && dot(own, tint).abs() > 0.7 * length(own) * length(tint)
    }

    pub fn has_light_walls(self) -> bool {
        let light = |colour: Vector| lightness(colour.map(|level| level as u8));
        light(self.wall) > light(self.floor)
    }

    /// How much like a wall a colour is, from 0 to 255.
    pub fn ink(self, colour: Colour) -> u8 {
        const NOISE: f32 = 0.04;
        let (along, tint) = self.split(colour.map(f32::from));
        let off = length(tint) / length(minus(self.wall, self.floor));
        ((along.min(1.2) - self.strictness * (off - NOISE).max(0.0)) * 255.0) as u8
    }

    /// The part of a colour that is no blend of wall and floor.
    pub fn tint(self, colour: Colour) -> Vector {
        self.split(colour.map(f32::from)).1
    }

    fn is_on_line(self, colour: Vector) -> bool {
        let (along, tint) = self.split(colour);
        along > 0.0 && length(tint) < 0.15 * length(minus(colour, self.floor))
    }

    /// How far a colour is from floor to wall, and what is left over.
    fn split(self, colour: Vector) -> (f32, Vector) {
        let (line, offset) = (minus(self.wall, self.floor), minus(colour, self.floor));
        let along = dot(offset, line) / dot(line, line);
        (along, minus(offset, line.map(|level| level * along)))
    }
}

/// The picture's colours, with near ones merged, and how many pixels have each. The commonest is first.
fn swatches(pixels: &Pixels) -> Vec<(Vector, f32)> {
    let mut bins = vec![([0_u32; 3], 0_u32); 1 << 12];
    for colour in pixels.sample() {
        let (sum, count) =
            &mut bins[colour.iter().fold(0, |bin, &level| bin << 4 | usize::from(level >> 4))];
        sum.iter_mut().zip(colour).for_each(|(sum, level)| *sum += u32::from(level));
        *count += 1;
    }
    bins.retain(|&(_, count)| count > 0);
    bins.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    bins.into_iter()
        .map(|(sum, count)| (sum.map(|sum| sum as f32 / count as f32), count as f32))
        .collect()
}
