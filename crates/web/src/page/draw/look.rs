//! What makes each garden a place: its hedge, ground, light, weather and life.

use hedgerow_art::{Colour, Figure};
use hedgerow_game::{Garden, Growth};

use crate::world::Vector;

const MIDNIGHT: Colour = Colour(0x060d2a);
const MOONBEAM: Colour = Colour(0x2c5c9c);

#[derive(Clone, Copy, PartialEq)]
pub struct Look {
    /// In the sun, and in the shade.
    pub lawn: [Colour; 2],
    pub litter: Litter,
    pub path: Colour,
    pub ice: Colour,
    pub stuff: Stuff,
    /// Of the walls, from the darkest to the lightest.
    pub tones: [Colour; 4],
    pub blooms: [Colour; 2],
    /// Of what grows over a wall that is not a hedge, and of tufts.
    pub green: Colour,
    /// Where a wall's shadow falls, in halves of its width.
    pub shadow: Vector,
    /// Overhead, and at the horizon.
    pub sky: [Colour; 2],
    pub weather: Option<Weather>,
    /// Neighbouring plots take different ones.
    pub tall: &'static [Figure],
    pub low: &'static [Figure],
    pub flier: Option<Figure>,
    pub is_night: bool,
}

/// What lies on the ground round the maze.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Litter {
    Nothing,
    Daisies,
    Meadow,
    Leaves,
    Snow,
    Stones,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stuff {
    /// The plain look's.
    Line,
    Leaves,
    Blossom,
    Needles,
    Thorns,
    Snow,
    Brick,
    Stone,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Weather {
    Petals,
    Pollen,
    Leaves,
    Snow,
    Drizzle,
    Fireflies,
}

const fn colours<const N: usize>(hex: [u32; N]) -> [Colour; N] {
    let (mut colours, mut index) = ([Colour::BLACK; N], 0);
    while index < N {
        colours[index] = Colour(hex[index]);
        index += 1;
    }
    colours
}

const KITCHEN: Look = Look {
    lawn: colours([0xb0d974, 0x6fae52]),
    litter: Litter::Daisies,
    path: Colour(0xf4e2b6),
    ice: Colour(0xb4e2f7),
    stuff: Stuff::Leaves,
    tones: colours([0x1b4a2a, 0x2f7d3a, 0x4fa845, 0x8fd45e]),
    blooms: colours([0xfff8ec, 0xffc4d8]),
    green: Colour(0x3f8f3c),
    shadow: Vector::new(0.75, 0.75),
    sky: colours([0x58a6e8, 0xdff3f4]),
    weather: Some(Weather::Pollen),
    tall: &[Figure::AppleTree, Figure::Oak, Figure::Sunflowers, Figure::AppleTree],
    low: &[Figure::Pumpkin, Figure::WateringCan, Figure::Tulips, Figure::Snail, Figure::Robin],
    flier: Some(Figure::Butterfly),
    is_night: false,
};

const PLAIN: Look = Look {
    lawn: [Colour::WHITE; 2],
    litter: Litter::Nothing,
    path: Colour::WHITE,
    stuff: Stuff::Line,
    tones: [Colour::BLACK; 4],
    sky: colours([0x9fd0ff, 0xffffff]),
    weather: None,
    tall: &[],
    low: &[],
    flier: None,
    ..KITCHEN
};

impl Look {
    pub fn of(garden: &Garden, is_plain: bool) -> Self {
        use Figure::*;
        match garden.growth {
            _ if is_plain => PLAIN,
            Growth::Privet => KITCHEN,
            Growth::Meadow => Self {
                lawn: colours([0xdadf7a, 0x9dbb4e]),
                litter: Litter::Meadow,
                path: Colour(0xfaebc0),
                stuff: Stuff::Blossom,
                tones: colours([0x2f4f1c, 0x4f7f26, 0x7aa72f, 0xb4d14a]),
                blooms: colours([0xffd83d, 0xfff4c2]),
                green: Colour(0x6f9a2e),
                shadow: Vector::new(0.3, 0.7),
                tall: &[Oak, Sunflowers, AppleTree, Sunflowers],
                low: &[Beehive, Beehive, Tulips],
                flier: Some(Bee),
                ..KITCHEN
            },
            Growth::Reeds => Self {
                lawn: colours([0x7cc4a4, 0x3a7f86]),
                path: Colour(0xe3e8dc),
                stuff: Stuff::Needles,
                tones: colours([0x123c48, 0x1f6570, 0x37918c, 0x7fcab4]),
                blooms: colours([0xeaf8ff, 0xbfe0ff]),
                green: Colour(0x2c7f7a),
                shadow: Vector::new(-0.9, 0.7),
                sky: colours([0x33508f, 0xbfdde6]),
                weather: Some(Weather::Fireflies),
                tall: &[Pond, Yew, Oak, Pond],
                low: &[Toadstools, Snail],
                flier: None,
                ..KITCHEN
            },
            Growth::Beech => Self {
                lawn: colours([0xd5cf72, 0x979a48]),
                litter: Litter::Leaves,
                path: Colour(0xf8e6bf),
                tones: colours([0x5e2612, 0x9e441a, 0xd0702a, 0xf4b04a]),
                blooms: colours([0xffd25e, 0xe2552f]),
                green: Colour(0x80832f),
                shadow: Vector::new(1.3, 0.6),
                sky: colours([0x7fa6d8, 0xffe2ae]),
                weather: Some(Weather::Leaves),
                tall: &[AppleTree, AutumnTree, Well, AutumnTree],
                low: &[Pumpkin, Pumpkin, Robin],
                flier: None,
                ..KITCHEN
            },
            Growth::Lavender => Self {
                lawn: colours([0xc5dba0, 0x86ad86]),
                litter: Litter::Meadow,
                path: Colour(0xf8ecd8),
                stuff: Stuff::Needles,
                tones: colours([0x33305e, 0x5b4a9e, 0x8468cc, 0xc3a6f2]),
                blooms: colours([0xf2d4ff, 0xa98be6]),
                green: Colour(0x5f8f6a),
                sky: colours([0x8a9be8, 0xffe3ee]),
                weather: Some(Weather::Petals),
                tall: &[Lavender, Yew, Cottage, Lavender],
                low: &[Beehive, Urn],
                flier: Some(Bee),
                ..KITCHEN
            },
            Growth::Flowers => Self {
                litter: Litter::Meadow,
                stuff: Stuff::Blossom,
                weather: Some(Weather::Petals),
                tall: &[Cottage, AppleTree, Oak, Sunflowers],
                low: &[Tulips, Tulips, WateringCan, Robin, Snail],
                ..KITCHEN
            },
            Growth::Brick => Self {
                lawn: colours([0xa6d27a, 0x62a258]),
                path: Colour(0xf1e4c8),
                stuff: Stuff::Brick,
                tones: colours([0x63261c, 0x96402c, 0xbf5a3c, 0xdd8460]),
                blooms: colours([0xff8fb0, 0xfff0f0]),
                shadow: Vector::new(1.1, 0.7),
                weather: Some(Weather::Petals),
                tall: &[Well, Roses, AppleTree, Yew],
                low: &[Urn, WateringCan, Robin],
                ..KITCHEN
            },
            Growth::Frost => Self {
                lawn: colours([0xfbfdff, 0xc5d9ee]),
                litter: Litter::Snow,
                path: Colour(0xd9bf9a),
                ice: Colour(0x9ad6f5),
                stuff: Stuff::Snow,
                tones: colours([0x143a3c, 0x1f5550, 0xc9def2, 0xffffff]),
                blooms: colours([0xe0453a, 0xffffff]),
                green: Colour(0x9db9d6),
                shadow: Vector::new(1.2, 0.7),
                sky: colours([0x9db8dc, 0xf6f0f6]),
                weather: Some(Weather::Snow),
                tall: &[Fir, Snowman, Fir, Fir],
                low: &[Robin, Fir],
                flier: None,
                ..KITCHEN
            },
            Growth::Stone => Self {
                lawn: colours([0xc4d88a, 0x76a05c]),
                litter: Litter::Stones,
                path: Colour(0xeedfb8),
                stuff: Stuff::Stone,
                tones: colours([0x403c44, 0x686468, 0x938e88, 0xb8b2a6]),
                green: Colour(0x6a9a3c),
                shadow: Vector::new(0.5, 0.7),
                sky: colours([0x8394ab, 0xe6e3d4]),
                weather: Some(Weather::Drizzle),
                tall: &[Columns, Yew, Oak, Columns],
                low: &[Urn, Urn, Snail],
                flier: None,
                ..KITCHEN
            },
            Growth::Bramble => Self {
                lawn: colours([0xd0a759, 0x8a6436]),
                litter: Litter::Leaves,
                path: Colour(0xf3ddb2),
                stuff: Stuff::Thorns,
                tones: colours([0x38182a, 0x66283a, 0x9a3f3c, 0xd4763c]),
                blooms: colours([0xf2b134, 0xd2492a]),
                green: Colour(0x7a6a2a),
                shadow: Vector::new(-1.2, 0.7),
                sky: colours([0x8a78b8, 0xffc98e]),
                weather: Some(Weather::Leaves),
                tall: &[AutumnTree, AutumnTree, Oak, AutumnTree],
                low: &[Toadstools, Toadstools, Snail],
                flier: None,
                ..KITCHEN
            },
            Growth::Yew => Self {
                lawn: colours([0x7fb27c, 0x35685a]),
                path: Colour(0xe6d8b8),
                stuff: Stuff::Needles,
                tones: colours([0x0b2a26, 0x14493c, 0x226b50, 0x479668]),
                blooms: colours([0xfff0a8, 0xe8f4ff]),
                green: Colour(0x2a664a),
                shadow: Vector::new(1.4, 0.8),
                sky: colours([0x3d4a96, 0xffc9a0]),
                weather: Some(Weather::Fireflies),
                tall: &[Yew, Yew, Yew, Well],
                low: &[Toadstools, Urn],
                flier: None,
                ..KITCHEN
            },
            // Its walls are not green, so that a bush stands out from them.
            Growth::Saplings => Self {
                lawn: colours([0xd2e684, 0x93bf58]),
                path: Colour(0xefd9b0),
                tones: colours([0x55461a, 0x8c7a26, 0xc0b03a, 0xeee47a]),
                blooms: colours([0xffffff, 0xfff3a0]),
                green: Colour(0x6fa838),
                shadow: Vector::new(-0.7, 0.7),
                sky: colours([0x7cc4ee, 0xfffbe0]),
                weather: Some(Weather::Drizzle),
                tall: &[Greenhouse, Sunflowers, AppleTree, Oak],
                low: &[WateringCan, Tulips, Snail, Robin],
                ..KITCHEN
            },
            Growth::Topiary => Self {
                lawn: colours([0xa4dcb4, 0x58a58c]),
                litter: Litter::Stones,
                path: Colour(0xf2eee2),
                stuff: Stuff::Needles,
                tones: colours([0x123448, 0x1e5670, 0x347f96, 0x74b8c4]),
                blooms: colours([0xdff4ff, 0x8fc4ff]),
                green: Colour(0x3a8a74),
                shadow: Vector::new(1.0, 0.7),
                tall: &[Peacock, Yew, Roses, Peacock],
                low: &[Urn, Urn, Robin],
                ..KITCHEN
            },
            Growth::Vines => Self {
                lawn: colours([0xf6e4ee, 0xb4c2ee]),
                litter: Litter::Snow,
                path: Colour(0xfbeccb),
                stuff: Stuff::Blossom,
                tones: colours([0x4a2452, 0x84407e, 0xb864a4, 0xeaa2cc]),
                blooms: colours([0xfff0f6, 0xffd86a]),
                green: Colour(0xb0a4dc),
                shadow: Vector::new(0.9, 0.9),
                sky: colours([0x7f9cf0, 0xffe0d0]),
                weather: Some(Weather::Petals),
                tall: &[Footbridge, Lavender, HedgeCube, Roses],
                low: &[Urn, Robin],
                ..KITCHEN
            },
        }
    }

    pub fn is_plain(self) -> bool {
        self.stuff == Stuff::Line
    }

    pub fn at_night(self) -> Self {
        let night = Self { is_night: true, flier: None, ..self };
        if self.is_plain() {
            let (lawn, path) = ([Colour(0x404040); 2], Colour(0xb0b0b0));
            return Self { lawn, path, sky: [Colour::BLACK; 2], ..night };
        }
        Self {
            lawn: self.lawn.map(|it| moonlit(it).towards(MIDNIGHT, 0.25)),
            path: self.path.towards(Colour(0x4a64ad), 0.85),
            ice: self.ice.towards(Colour(0x3d6fac), 0.6),
            tones: self.tones.map(moonlit),
            blooms: self.blooms.map(|it| moonlit(it).towards(Colour(0xb8d0ff), 0.35)),
            green: moonlit(self.green),
            sky: colours([0x070c26, 0x1d2a5a]),
            weather: Some(Weather::Fireflies),
            ..night
        }
    }
}

pub fn moonlit(colour: Colour) -> Colour {
    let [red, green, blue] = colour.rgb().map(f32::from);
    let light = (0.3 * red + 0.6 * green + 0.1 * blue) / 255.0;
    MIDNIGHT.towards(MOONBEAM, light * light.sqrt()).towards(colour, 0.09)
}

/// As CSS.
pub fn translucent(colour: Colour, alpha: f32) -> String {
    format!("{colour}{:02x}", (alpha * 255.0) as u8)
}
