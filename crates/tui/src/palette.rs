//! Colours, each with its stand-in for a terminal that has only sixteen.

use hedgerow_game::{ADVENTURE_GARDENS, Animal, GARDENS, Garden, Growth, Rgb};
use ratatui::style::Color;

use crate::Colours;

const BLACK: u8 = 0;
const GREY: u8 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Paint {
    rgb: Rgb,
    basic: u8,
}

pub(crate) const TEXT: Paint = Paint::new(0xe8efe2, 15);
pub(crate) const QUIET: Paint = Paint::new(0x9aa898, 7);
pub(crate) const FAINT: Paint = Paint::new(0x5f6d60, GREY);
pub(crate) const INK: Paint = Paint::new(0x14120c, BLACK);
pub(crate) const GOLD: Paint = Paint::new(0xffd84d, 11);
pub(crate) const AMBER: Paint = Paint::new(0xffaf3a, 11);
pub(crate) const RED: Paint = Paint::new(0xff5a4d, 9);
pub(crate) const CALM: Paint = Paint::new(0x8fdc8a, 10);
pub(crate) const EXIT: Paint = Paint::new(0xff8ad0, 13);
pub(crate) const DOOR: Paint = Paint::new(0x8a5630, 1);
pub(crate) const GHOST: Paint = Paint::new(0xaebbd6, 7);
pub(crate) const WHITE: Paint = Paint::new(0xffffff, 15);
pub(crate) const BLACKEST: Paint = Paint::new(0, BLACK);
const CYAN: Paint = Paint::new(0x7df0ff, 14);
pub(crate) const BLUE: Paint = Paint::new(0x6fb4ff, 12);

pub(crate) const SAND: Paint = Paint::new(0xd9c79a, 3);
pub(crate) const ICE: Paint = Paint::new(0x9fdcff, 6);
pub(crate) const WOOD: Paint = Paint::new(0xd9a05b, 3);
pub(crate) const EARTH: Paint = Paint::new(0x54402a, BLACK);
pub(crate) const BERRY: Paint = Paint::new(0xff6f85, 9);
pub(crate) const BUSH: Paint = Paint::new(0x7fdc5a, 10);
pub(crate) const SEED: Paint = Paint::new(0xf0b860, 11);
pub(crate) const STEEL: Paint = Paint::new(0xdfe6ee, 15);
pub(crate) const FRIEND: Paint = CYAN;
/// By breed of fox.
pub(crate) const COATS: [Paint; 3] =
    [Paint::new(0xff6a2b, 9), Paint::new(0xb9c4d8, 7), Paint::new(0xc9a86a, 3)];
/// By rival: the Hedgehog, the Badger, the Micromouse, the Owl and a player's own program.
pub(crate) const RIVALS: [Paint; 5] =
    [Paint::new(0xd98c54, 3), Paint::new(0xcfd3da, 7), BLUE, Paint::new(0xc9a2ff, 5), RED];
pub(crate) const FRIGHT: Paint = BLUE;
pub(crate) const BRAMBLE: Paint = Paint::new(0xc08bff, 13);
/// For the letters of keys, levers and gates. None is the player's gold or the exit's pink.
pub(crate) const LETTERS: [Paint; 8] = [
    Paint::new(0xff9a4d, 9),
    BLUE,
    CALM,
    Paint::new(0xc9a2ff, 5),
    CYAN,
    WHITE,
    SAND,
    Paint::new(0x9aa8ff, 7),
];

/// From near to far.
const HEAT: [Paint; 5] = [
    Paint::new(0xffe08a, 3),
    Paint::new(0xf58a4b, 1),
    Paint::new(0xc2417c, 5),
    Paint::new(0x62309a, 4),
    Paint::new(0x1c2260, 4),
];

/// None is the player's gold or the exit's pink.
pub(crate) fn of_animal(animal: Animal) -> Paint {
    match animal {
        Animal::Hedgehog => RIVALS[0],
        Animal::Badger => RIVALS[1],
        Animal::Micromouse => RIVALS[2],
        Animal::Owl => RIVALS[3],
        Animal::Fox => COATS[0],
        Animal::SilverFox => CALM,
        Animal::Dormouse => SAND,
        Animal::GreyDormouse => FRIEND,
    }
}

impl Paint {
    const fn new(hex: u32, basic: u8) -> Self {
        Self { rgb: [(hex >> 16) as u8, (hex >> 8) as u8, hex as u8], basic }
    }

    /// Moves `share` of the way to `other`. Of sixteen colours, it stays the same one.
    pub fn tinted(self, other: Self, share: f32) -> Self {
        let mixed = |channel: usize| {
            let (from, to) = (f32::from(self.rgb[channel]), f32::from(other.rgb[channel]));
            // `round` would be a call into the C library, for every dot.
            (from + (to - from) * share + 0.5) as u8
        };
        Self { rgb: [0, 1, 2].map(mixed), ..self }
    }

    /// As seen in a light from 0 to 1, against `dark`.
    pub fn lit(self, light: f32, dark: Self) -> Self {
        let basic = if light < 0.3 && self.basic != BLACK { GREY } else { self.basic };
        Self { basic, ..self.tinted(dark, 1.0 - light) }
    }

    pub fn heat(share: f32) -> Self {
        let position = share.clamp(0.0, 0.999) * (HEAT.len() - 1) as f32;
        HEAT[position as usize].tinted(HEAT[position as usize + 1], position.fract())
    }

    pub fn colour(self, colours: Colours) -> Color {
        let [red, green, blue] = self.rgb;
        match colours {
            Colours::True => Color::Rgb(red, green, blue),
            Colours::Ansi256 => Color::Indexed(nearest_of_256(self.rgb)),
            Colours::Ansi16 => Color::Indexed(self.basic),
            Colours::None => Color::Reset,
        }
    }
}

/// A garden's colours.
#[derive(Clone, Copy)]
pub(crate) struct Palette {
    pub growth: Growth,
    pub sky: Paint,
    pub ground: Paint,
    pub hedge: Paint,
    pub leaf: Paint,
    pub bloom: Paint,
    pub player: Paint,
    pub way: Paint,
}

impl Palette {
    pub fn of(garden: &Garden) -> Self {
        // For each garden: its hedge among sixteen colours, and colours that stand out from it.
        const CASTS: [(u8, [Paint; 2]); GARDENS.len() + ADVENTURE_GARDENS.len()] = [
            (2, [GOLD, CYAN]),
            (3, [WHITE, CYAN]),
            (6, [GOLD, AMBER]),
            (1, [GOLD, CYAN]),
            (5, [GOLD, CYAN]),
            (2, [GOLD, CYAN]),
            (1, [GOLD, CYAN]),
            (7, [GOLD, AMBER]),
            (3, [WHITE, CYAN]),
            (5, [GOLD, CYAN]),
            (2, [GOLD, CYAN]),
            (2, [WHITE, CYAN]),
            (6, [GOLD, AMBER]),
            (5, [GOLD, CYAN]),
        ];
        let index = GARDENS.iter().chain(&ADVENTURE_GARDENS).position(|other| other == garden);
        let (hedge, [player, way]) = CASTS[index.unwrap_or(0)];
        Self {
            growth: garden.growth,
            sky: Paint { rgb: garden.sky, basic: BLACK },
            ground: Paint { rgb: garden.ground, basic: BLACK },
            hedge: Paint { rgb: garden.hedge, basic: hedge },
            leaf: Paint { rgb: garden.leaf, basic: hedge },
            bloom: Paint { rgb: garden.bloom, basic: 15 },
            player,
            way,
        }
    }
}

/// The 256 have no dark colours but greys, and the plain nearest would drain a dim hedge of its
/// green. So anything with a clear hue keeps to the colour cube, and errs on the pure side.
fn nearest_of_256(rgb: Rgb) -> u8 {
    let (least, most) = (rgb[0].min(rgb[1]).min(rgb[2]), rgb[0].max(rgb[1]).max(rgb[2]));
    if most - least < 32 || most < 64 {
        let grey = least.midpoint(most);
        return 232 + (grey.saturating_sub(3) / 10).min(23);
    }
    let purer = rgb.map(|channel| channel.saturating_sub((most - channel) / 5 * 2));
    let [red, green, blue] = purer.map(|channel| match channel {
        ..62 => 0,
        62..115 => 1,
        _ => (channel - 35) / 40,
    });
    16 + 36 * red + 6 * green + blue
}
