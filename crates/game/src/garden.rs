//! The gardens: each has a palette, and eight levels of the journey.

pub(crate) const LEVELS_A_GARDEN: usize = 8;

pub type Rgb = [u8; 3];

#[derive(Debug, PartialEq, Eq)]
pub struct Garden {
    pub name: &'static str,
    /// Behind everything.
    pub sky: Rgb,
    /// Paths.
    pub ground: Rgb,
    pub hedge: Rgb,
    /// A second tone of the hedge, for texture.
    pub leaf: Rgb,
    /// Flowers and highlights.
    pub bloom: Rgb,
}

const fn garden(name: &'static str, colours: [u32; 5]) -> Garden {
    const fn rgb(hex: u32) -> Rgb {
        [(hex >> 16) as u8, (hex >> 8) as u8, hex as u8]
    }
    let [sky, ground, hedge, leaf, bloom] = colours;
    Garden {
        name,
        sky: rgb(sky),
        ground: rgb(ground),
        hedge: rgb(hedge),
        leaf: rgb(leaf),
        bloom: rgb(bloom),
    }
}

/// The first is also the garden of every game outside the journey.
pub static GARDENS: [Garden; 5] = [
    garden("Kitchen Garden", [0x0c1410, 0x16211a, 0x2f7d45, 0x3f9a54, 0xf7a8c4]),
    garden("Bee Meadow", [0x15120a, 0x231e10, 0x9a7b1e, 0xb8962b, 0xfff1b8]),
    garden("Moon Pond", [0x080f1a, 0x101c2c, 0x256f8f, 0x318aa8, 0xbfe9ff]),
    garden("Autumn Orchard", [0x170d0a, 0x261711, 0xa34a24, 0xc2622c, 0xffd9a0]),
    garden("Lavender Heights", [0x100c1a, 0x1c162c, 0x6c52b0, 0x8468cc, 0xf2d4ff]),
];
