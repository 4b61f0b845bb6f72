//! What stands or lies in a maze.

use crate::drawing::Colour;
use crate::pad::{CREAM, GOLD, INK, LEAF, Pad, RED, WHITE, WOOD, cloud, ellipse, spiky};
use crate::variety::Light;

/// For the letters of keys, gates and levers, from A. Ink can be read on each.
pub const LETTER_COLOURS: [Colour; 8] = [
    Colour(0xffc233),
    Colour(0x6fc3ff),
    Colour(0xff8fc8),
    Colour(0xc4a0ff),
    Colour(0x6fe8cf),
    Colour(0xff9466),
    Colour(0xc8ee6a),
    Colour::WHITE,
];
/// A gate or a lever swings in so many steps.
pub const TURNS: u8 = 8;

const IRON: u32 = 0x33504c;
const STEEL: u32 = 0xd5dee6;
const SOIL: u32 = 0x7d5233;

pub(crate) fn lamp(pad: &mut Pad, light: Light) {
    if light == Light::Lit {
        pad.both_sides(|pad| pad.limb(GOLD, 2.0, "M20 37H10M23 22L15 16M23 52L15 58"));
    }
    pad.shape(0xcfc8b8, "M31 96Q31 86 50 86T69 96Z");
    pad.limb(IRON, 5.0, "M50 62V87");
    let glass = match light {
        Light::Lit => 0xffe25e,
        Light::Dark => 0x66788c,
        Light::Shut => WOOD,
    };
    pad.shape(glass, "M29 25H71L64 60H36Z");
    match light {
        Light::Lit => {
            pad.marking(0xff9d2e, "M50 28C62 42 60 56 50 56S38 42 50 28Z");
            pad.blush(WHITE, [50, 48, 4, 6]);
        }
        Light::Dark => {
            pad.streak(0x9fb2c4, 3.0, "M38 32L41 48");
            pad.line("M50 58V50q3-3 1-6");
        }
        Light::Shut => pad.line("M40 26L43 59M50 26V59M60 26L57 59"),
    }
    pad.shape(IRON, "M33 59H67L60 66H40Z");
    pad.oval(IRON, [50, 6, 3, 3]);
    pad.shape(IRON, "M23 26Q40 20 46 9H54Q60 20 77 26Z");
    if light == Light::Shut {
        pad.limb(STEEL, 3.4, "M42 46V40C42 29 58 29 58 40V46");
        pad.shape(RED, "M35 44H65V64Q65 68 61 68H39Q35 68 35 64Z");
        pad.dot(INK.0, [50, 53, 4, 4]);
        pad.ink(3.4, "M50 54V61");
    }
}

pub(crate) fn key(pad: &mut Pad, colour: Colour) {
    pad.turned(45.0, [36, 38], |pad| {
        pad.shape(colour.0, "M54 32H102Q106 38 102 44V56H94V49H88V56H79V44H54Z");
    });
    pad.shape(colour.0, &cloud([36, 38, 19, 19], 8));
    pad.streak(WHITE, 2.5, "M19 33Q21 24 29 21");
}

/// Two picket leaves, which swing back to their posts. `open` is from 0 to 1.
pub(crate) fn gate(pad: &mut Pad, colour: Colour, open: f32) {
    let breadth = 1.0 - 0.62 * open;
    pad.both_sides(|pad| {
        pad.within([breadth, -0.12 * open, 0.0, 1.0, 12.0, 0.0], |pad| {
            pad.limb(colour.0, 4.0, "M0 46H35M0 76H35");
            for (x, top) in [(4, 32), (16, 25), (28, 20)] {
                pad.shape(colour.0, &format!("M{x} 89V{top}l4.5-7 4.5 7V89Z"));
            }
        });
        pad.shape(WOOD, "M4 26H14V94H4Z");
        pad.oval(colour.0, [9, 21, 6, 6]);
    });
    if open < 0.5 {
        pad.oval(CREAM, [50, 58, 18, 18]);
    }
}

/// `turn` is from 0 to 1.
pub(crate) fn lever(pad: &mut Pad, colour: Colour, turn: f32) {
    pad.turned(38.0 - 76.0 * turn, [50, 64], |pad| {
        pad.limb(STEEL, 6.0, "M50 62V20");
        pad.oval(RED, [50, 15, 10, 10]);
        pad.blush(WHITE, [46, 11, 2, 2]);
    });
    pad.shape(colour.0, "M22 88C22 42 78 42 78 88Z");
    pad.shape(IRON, "M15 86H85V94H15Z");
}

pub(crate) fn berry(pad: &mut Pad) {
    pad.outline = 4.0;
    pad.shape(RED, "M50 28C72 18 88 34 80 56C74 74 60 90 50 90S26 74 20 56C12 34 28 18 50 28Z");
    for [x, y] in [[34, 50], [50, 52], [66, 50], [41, 65], [59, 65], [50, 78]] {
        pad.spot(0xffe9a8, [x, y, 2, 3]);
    }
    pad.limb(LEAF, 2.0, "M50 24Q49 14 56 9");
    pad.shape(LEAF, &spiky([50, 28, 11, 5], 6, 2.4));
}

pub(crate) fn blackberry(pad: &mut Pad) {
    pad.both_sides(|pad| pad.shape(LEAF, "M50 28Q40 6 18 14Q26 34 50 28Z"));
    let drupes = [
        [35, 40],
        [65, 40],
        [50, 35],
        [27, 56],
        [73, 56],
        [29, 73],
        [71, 73],
        [42, 83],
        [58, 83],
        [42, 51],
        [58, 51],
        [38, 67],
        [62, 67],
        [50, 66],
    ];
    for [x, y] in drupes {
        pad.oval(0x59307f, [x, y, 10, 10]);
        pad.blush(0xdcc2ff, [x - 3, y - 3, 3, 2]);
    }
}

pub(crate) fn flask(pad: &mut Pad) {
    pad.shape(WOOD, "M42 8H58L56 22H44Z");
    pad.shape(0xdff3f5, "M41 22H59V38C84 48 84 92 50 92S16 48 41 38Z");
    pad.marking(0xffb020, "M26 60Q38 54 50 59T74 58C78 76 68 89 50 89S23 78 26 60Z");
    pad.marking(0x9a4d10, "M50 62C64 86 36 86 50 62Z");
    pad.streak(WHITE, 3.0, "M32 66Q31 75 36 80");
    pad.limb(0xdff3f5, 3.0, "M39 23H61");
}

pub(crate) fn seed(pad: &mut Pad) {
    pad.outline = 3.2;
    pad.turned(16.0, [50, 54], |pad| {
        pad.limb(SOIL, 3.0, "M50 26Q49 16 55 12");
        pad.shape(0xe09a44, "M29 46C26 70 38 82 46 86L50 91 54 86C62 82 74 70 71 46Z");
        pad.streak(0xffd796, 4.0, "M37 56Q37 68 43 74");
        pad.shape(SOIL, "M23 48C21 18 79 18 77 48Q50 57 23 48Z");
        pad.streak(
            0xb58354,
            2.0,
            "M33 42q4 4 8 0M46 44q4 4 8 0M59 42q4 4 8 0M40 34q4 4 8 0M52 34q4 4 8 0",
        );
    });
}

pub(crate) fn shoot(pad: &mut Pad) {
    pad.shape(SOIL, "M20 88Q26 72 50 72T80 88Q50 97 20 88Z");
    pad.streak(0xb58354, 2.4, "M34 84h5M58 86h6M62 79h2");
    pad.limb(LEAF, 4.0, "M50 79Q47 60 51 46");
    pad.shape(0x86d653, "M49 54C30 60 15 48 14 32C34 27 49 36 49 54Z");
    pad.shape(0x86d653, "M51 46C50 24 66 14 87 18C88 38 72 52 51 46Z");
    pad.line("M46 51L28 40M55 43L74 28");
}

pub(crate) fn bush(pad: &mut Pad) {
    pad.shape(0x2e7a3a, &cloud([50, 53, 39, 36], 12));
    pad.shade(0x48a041, &cloud([48, 47, 31, 27], 10));
    pad.shade(0x72c44f, &cloud([43, 38, 18, 14], 8));
    pad.line("M24 62q4 6 9 2M44 74q5 5 10 0M66 62q5 4 9-2M54 48q4 4 9 0");
    for [x, y] in [[32, 42], [66, 35], [42, 60], [64, 74]] {
        pad.marking(WHITE, &cloud([x, y, 3, 3], 5));
        pad.blush(GOLD, [x, y, 2, 2]);
    }
}

/// `open` is from 0 to 1.
pub(crate) fn shears(pad: &mut Pad, open: f32) {
    pad.both_sides(|pad| {
        pad.turned(3.0 + 22.0 * open, [50, 54], |pad| {
            pad.shape(STEEL, "M44 64C40 40 43 18 53 4L55 64Z");
            pad.limb(RED, 5.0, &(ellipse([47.0, 82.0, 9.0, 11.0]) + "M49 70V62"));
        });
    });
    pad.oval(GOLD, [50, 54, 3, 3]);
}

/// Each kind has its own shape, and its own colour.
pub(crate) fn paper_lantern(pad: &mut Pad, kind: u8) {
    let paper = match kind % 6 {
        0 => spiky([50, 58, 20, 20], 3, 2.0),
        1 => spiky([50, 52, 26, 26], 4, 1.42),
        2 => "M50 32C66 8 104 36 50 88C-4 36 34 8 50 32Z".into(),
        3 => cloud([50, 52, 24, 24], 6),
        4 => ellipse([50.0, 52.0, 33.0, 33.0]),
        _ => spiky([50, 54, 19, 19], 5, 2.1),
    };
    pad.line("M50 2V30");
    pad.shape(LETTER_COLOURS[usize::from(kind % 6)].0, &paper);
    pad.blush(CREAM, [50, 54, 9, 11]);
}
