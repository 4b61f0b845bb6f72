//! The gardens: each has a look of its own, and eight levels of the journey or stages of the adventure.

use hedgerow_words::Words;

use crate::words::Phrase;

pub(crate) const LEVELS_A_GARDEN: usize = 8;

pub type Rgb = [u8; 3];

#[derive(Debug)]
pub struct Garden {
    name: Phrase,
    theme: Phrase,
    pub growth: Growth,
    /// The colours are the terminal's. This one is behind everything.
    pub sky: Rgb,
    /// Paths.
    pub ground: Rgb,
    pub hedge: Rgb,
    /// A second tone of the hedge, for texture.
    pub leaf: Rgb,
    /// Flowers and highlights.
    pub bloom: Rgb,
}

/// What a garden's walls are made of, and so what lies about them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Growth {
    /// Clipped hedges, and nothing else.
    Privet,
    Meadow,
    Reeds,
    Beech,
    Lavender,
    Flowers,
    Brick,
    Frost,
    Stone,
    Bramble,
    Yew,
    Saplings,
    Topiary,
    Vines,
}

/// There is only one of each.
impl PartialEq for Garden {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Eq for Garden {}

impl Garden {
    pub fn name(&self, words: Words) -> &'static str {
        (self.name)(words)
    }

    /// In the adventure, the idea that it brings.
    pub fn theme(&self, words: Words) -> &'static str {
        (self.theme)(words)
    }

    const fn with(self, growth: Growth) -> Self {
        Self { growth, ..self }
    }

    const fn of(self, growth: Growth, theme: Phrase) -> Self {
        Self { theme, growth, ..self }
    }
}

const fn garden(name: Phrase, colours: [u32; 5]) -> Garden {
    const fn rgb(hex: u32) -> Rgb {
        [(hex >> 16) as u8, (hex >> 8) as u8, hex as u8]
    }
    let [sky, ground, hedge, leaf, bloom] = colours;
    Garden {
        name,
        theme: |_| "",
        growth: Growth::Privet,
        sky: rgb(sky),
        ground: rgb(ground),
        hedge: rgb(hedge),
        leaf: rgb(leaf),
        bloom: rgb(bloom),
    }
}

/// The journey's. The first is also the garden of every game that has none of its own.
pub static GARDENS: [Garden; 5] = [
    garden(Words::garden_kitchen_garden, [0x0c1410, 0x16211a, 0x2f7d45, 0x3f9a54, 0xf7a8c4]),
    garden(Words::garden_bee_meadow, [0x15120a, 0x231e10, 0x9a7b1e, 0xb8962b, 0xfff1b8])
        .with(Growth::Meadow),
    garden(Words::garden_moon_pond, [0x080f1a, 0x101c2c, 0x256f8f, 0x318aa8, 0xbfe9ff])
        .with(Growth::Reeds),
    garden(Words::garden_autumn_orchard, [0x170d0a, 0x261711, 0xa34a24, 0xc2622c, 0xffd9a0])
        .with(Growth::Beech),
    garden(Words::garden_lavender_heights, [0x100c1a, 0x1c162c, 0x6c52b0, 0x8468cc, 0xf2d4ff])
        .with(Growth::Lavender),
];

pub static ADVENTURE_GARDENS: [Garden; 9] = [
    garden(Words::garden_cottage_garden, [0x0d160e, 0x1a2618, 0x3b8a3a, 0x58ad4a, 0xffc2dc])
        .of(Growth::Flowers, Words::garden_theme_steps),
    garden(Words::garden_walled_garden, [0x170e0c, 0x281a16, 0x96412f, 0xc9705a, 0xffe2b8])
        .of(Growth::Brick, Words::garden_theme_keys),
    garden(Words::garden_frozen_pond, [0x09111c, 0x121f30, 0xa9c3d8, 0xd8eefb, 0xffffff])
        .of(Growth::Frost, Words::garden_theme_ice),
    garden(Words::garden_old_labyrinth, [0x13110d, 0x221f18, 0x857757, 0xbfb08a, 0xffdf9e])
        .of(Growth::Stone, Words::garden_theme_minotaur),
    garden(Words::garden_fox_wood, [0x130b14, 0x211423, 0x74367a, 0xa557a3, 0xffcf9c])
        .of(Growth::Bramble, Words::garden_theme_foxes),
    garden(Words::garden_tall_yews, [0x061114, 0x0d1f22, 0x1c6b5c, 0x2f9c84, 0xfff0a8])
        .of(Growth::Yew, Words::garden_theme_inside),
    garden(Words::garden_nursery, [0x12130a, 0x241f12, 0x7d9a2a, 0xb2d44a, 0xf6ffc2])
        .of(Growth::Saplings, Words::garden_theme_seeds),
    garden(Words::garden_topiary_walk, [0x0a1316, 0x172327, 0x2d7f78, 0x56b8b0, 0x9fd8ff])
        .of(Growth::Topiary, Words::garden_theme_shears),
    garden(Words::garden_hanging_gardens, [0x120d1c, 0x211a2e, 0xa8568c, 0xe08ab8, 0xffe6a8])
        .of(Growth::Vines, Words::garden_theme_bridges),
];
