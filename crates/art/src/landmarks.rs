//! What stands about in the gardens.

use crate::pad::{CREAM, GOLD, INK, LEAF, PINK, Pad, RED, WHITE, WOOD, cloud, ellipse};
use crate::things;
use crate::variety::Light;

const BARK: u32 = 0x80532f;
const STONE: u32 = 0xd9d0ba;
const WORN: u32 = 0xb3a88e;
const STEM: u32 = 0x3f8f3c;
const YEW: [u32; 3] = [0x1b5245, 0x27705a, 0x3b9170];
pub(crate) const SUMMER: [u32; 3] = [0x2f8040, 0x4aa345, 0x7cc655];
pub(crate) const AUTUMN: [u32; 3] = [0xb8431f, 0xe2742a, 0xf7ac3c];

/// Its leaves are in three tones, from the darkest.
pub(crate) fn tree(pad: &mut Pad, [dark, middle, light]: [u32; 3], fruit: Option<u32>) {
    pad.shape(BARK, "M36 97Q45 90 44 62H56Q55 90 64 97Z");
    pad.line("M50 80V88");
    pad.shape(dark, &cloud([50, 40, 39, 31], 13));
    pad.shade(middle, &cloud([48, 35, 32, 24], 11));
    pad.shade(light, &cloud([41, 26, 18, 12], 8));
    pad.line("M22 52q4 5 9 2M46 61q4 4 9 0M68 50q5 3 8-2M54 36q4 3 8 0");
    for [x, y] in [[26, 38], [44, 47], [62, 22], [75, 37], [62, 57], [38, 22]] {
        if let Some(fruit) = fruit {
            pad.oval(fruit, [x, y, 4, 4]);
            pad.blush(WHITE, [x - 1, y - 1, 1, 1]);
        }
    }
}

pub(crate) fn cottage(pad: &mut Pad) {
    pad.shape(WHITE, &cloud([80, 7, 6, 3], 6));
    pad.shape(0xc4664a, "M66 15H77V40H66Z");
    pad.shape(CREAM, "M14 56H86V96H14Z");
    pad.shape(
        0xe6b558,
        "M26 26Q50 20 74 26Q86 40 95 60Q78 65 63 60Q50 48 37 60Q22 65 5 60Q14 40 26 26Z",
    );
    pad.streak(0xc18f36, 1.5, "M28 36L22 50M39 33L36 46M50 31V42M61 33L64 46M72 36L78 50");
    pad.shape(0x3f8fa8, "M41 96V74C41 62 59 62 59 74V96Z");
    pad.dot(GOLD, [55, 82, 1, 1]);
    pad.both_sides(|pad| {
        pad.shape(0xffe58a, "M20 69H34V82H20ZM27 69V82M20 75H34");
        pad.shape(LEAF, &cloud([22, 92, 11, 4], 8));
        for x in [16, 23, 29] {
            pad.spot(PINK, [x, 90 + x % 3, 2, 2]);
        }
    });
}

/// Three stems, each with a head that is drawn about the origin.
fn flowers(pad: &mut Pad, head: impl Fn(&mut Pad, usize)) {
    for (index, (tilt, top)) in [(-24.0, 38), (22.0, 34), (-2.0, 22)].into_iter().enumerate() {
        pad.turned(tilt, [50, 98], |pad| {
            pad.limb(STEM, 2.0, &format!("M50 94V{top}"));
            pad.moved([50, top], |pad| head(pad, index));
        });
    }
    pad.both_sides(|pad| pad.shape(LEAF, "M50 96Q26 94 20 70Q42 74 50 96Z"));
}

pub(crate) fn tulips(pad: &mut Pad) {
    flowers(pad, |pad, which| {
        pad.shape([GOLD, 0xff8fc8, RED][which], "M-11-14L-5-8 0-16 5-8 11-14C14 12-14 12-11-14Z");
    });
}

pub(crate) fn sunflowers(pad: &mut Pad) {
    flowers(pad, |pad, _| {
        pad.shape(GOLD, &cloud([0, 0, 13, 13], 11));
        pad.oval(BARK, [0, 0, 7, 7]);
    });
}

pub(crate) fn lavender(pad: &mut Pad) {
    flowers(pad, |pad, _| {
        pad.shape(0x9a72e0, &cloud([0, 2, 5, 17], 11));
        pad.streak(0xd3bcff, 2.0, "M-1-8h1M1-1h1M-2 6h1M1 12h1");
    });
}

pub(crate) fn roses(pad: &mut Pad) {
    pad.shape(SUMMER[0], &cloud([50, 46, 31, 26], 11));
    pad.shade(SUMMER[1], &cloud([48, 42, 24, 18], 9));
    pad.shape(0xc9683f, "M32 72H68L63 97H37ZM29 68H71V76H29Z");
    for [x, y] in [[32, 38], [52, 27], [69, 42], [48, 50]] {
        pad.shape(0xf2597f, &cloud([x, y, 6, 6], 5));
        pad.moved([x, y], |pad| pad.line("M0 0q2-2 3 1q-2 4-6 0q0-5 4-5"));
    }
}

pub(crate) fn well(pad: &mut Pad) {
    pad.both_sides(|pad| pad.limb(WOOD, 4.0, "M26 30V68"));
    pad.limb(WOOD, 2.0, "M26 40H82V47H88");
    pad.line("M50 40V50");
    pad.shape(0x9fb2c4, "M43 49H57L55 61H45Z");
    pad.shape(0xc4553c, "M28 8H72L88 32H12Z");
    pad.line("M21 20H79M40 8L37 20M60 8L63 20M50 20V32M30 20L25 32M70 20L75 32");
    pad.shape(STONE, "M19 66H81V92Q50 102 19 92Z");
    pad.line("M19 76Q50 82 81 76M19 85Q50 92 81 85M36 67V78M62 67V78M49 79V88M29 88V95M68 88V95");
}

pub(crate) fn snowman(pad: &mut Pad) {
    pad.both_sides(|pad| pad.limb(BARK, 1.2, "M30 62L10 48M16 52L15 43"));
    pad.oval(WHITE, [50, 73, 26, 24]);
    pad.shade(0xd3e4f5, "M72 64C78 88 54 102 32 89C52 92 70 84 72 64Z");
    pad.oval(WHITE, [50, 37, 18, 17]);
    pad.shape(RED, "M33 48Q50 57 67 48L68 55 64 57 66 71H58L57 59Q44 61 32 55Z");
    pad.shape(0x45414c, "M38 4H62V21H70V25H30V21H38Z");
    for [x, y] in [[43, 34], [57, 34], [48, 69], [48, 80]] {
        pad.dot(INK.0, [x, y, 2, 2]);
    }
    pad.shape(0xff8a2a, "M49 38L65 42 49 44Z");
}

pub(crate) fn fir(pad: &mut Pad) {
    pad.shape(BARK, "M44 82H56V97H44Z");
    for (top, scale) in [(40.0, 1.0), (20.0, 0.8), (3.0, 0.58)] {
        pad.within([scale, 0.0, 0.0, scale, 50.0, top], |pad| {
            pad.shape(YEW[1], "M0 0Q16 28 38 42Q0 54-38 42Q-16 28 0 0Z");
            pad.marking(
                WHITE,
                "M0 2Q12 22 27 33Q20 40 13 33Q6 42-2 34Q-10 41-15 33Q-22 38-27 33Q-12 22 0 2Z",
            );
        });
    }
}

pub(crate) fn columns(pad: &mut Pad) {
    pad.shape(STONE, "M60 88V54L67 60 72 50 77 57 82 53V88ZM18 18H42V88H18Z");
    pad.streak(WORN, 2.0, "M24 24V84M30 24V84M36 24V84M67 66V84M75 64V84");
    pad.shape(STONE, "M11 8H49V15L44 20H16L11 15ZM12 88H48V97H12ZM55 88H88V97H55Z");
    pad.limb(STEM, 0.6, "M17 86C44 76 46 68 30 62S18 50 42 42");
    for [x, y] in [[26, 80], [40, 70], [22, 56], [38, 45]] {
        pad.oval(LEAF, [x, y, 4, 3]);
    }
}

pub(crate) fn urn(pad: &mut Pad) {
    const CLAY: u32 = 0xd57a42;
    pad.both_sides(|pad| pad.limb(CLAY, 3.0, "M40 22C18 14 16 34 30 42"));
    pad.shape(CLAY, "M36 10H64L59 18Q58 28 68 36C84 54 68 76 58 86L65 96H35L42 86C32 76 16 54 32 36Q42 28 41 18Z");
    pad.line("M27 45H73M28 63H72M31 58V50H39V58H46V50H54V58H61V50H69V58");
}

pub(crate) fn toadstools(pad: &mut Pad) {
    let toadstool = |pad: &mut Pad| {
        pad.shape(CREAM, "M40 50Q40 76 35 92Q50 100 65 92Q60 76 60 50Z");
        pad.shape(RED, "M10 52C12 2 88 2 90 52Q50 66 10 52Z");
        for spot in [[30, 40, 7, 6], [52, 26, 7, 5], [70, 43, 7, 6], [50, 48, 4, 3]] {
            pad.spot(WHITE, spot);
        }
    };
    pad.shrunk(0.8, [40, 58], toadstool);
    pad.shrunk(0.46, [77, 75], toadstool);
}

pub(crate) fn yew(pad: &mut Pad) {
    pad.shape(BARK, "M45 84H55V97H45Z");
    pad.shape(YEW[0], "M50 3C66 16 80 56 76 76Q74 90 50 90T24 76C20 56 34 16 50 3Z");
    pad.shade(YEW[1], "M49 8C58 20 70 54 64 72Q58 84 40 82Q27 80 27 68C27 48 38 20 49 8Z");
    pad.streak(
        YEW[2],
        2.0,
        "M42 30q3 4 6 0M35 48q3 4 6 0M48 52q3 4 6 0M34 66q3 4 6 0M48 71q3 4 6 0",
    );
    pad.line("M56 36q3 4 6 0M62 60q3 4 6 0M56 80q3 4 6 0");
}

pub(crate) fn oldest_yew(pad: &mut Pad, light: Light) {
    pad.shape(BARK, "M24 98Q40 92 39 68H61Q60 92 76 98Q64 98 57 95L50 98 43 95Q36 98 24 98Z");
    pad.shape(if light == Light::Lit { GOLD } else { INK.0 }, "M46 94V88C46 82 54 82 54 88V94Z");
    for (bough @ [x, y, across, down], lobes) in
        [([50, 65, 41, 11], 17), ([50, 49, 31, 10], 14), ([50, 35, 19, 8], 11)]
    {
        pad.shape(YEW[0], &cloud(bough, lobes));
        pad.shade(YEW[1], &cloud([x - 2, y - 2, across - 5, down - 4], lobes));
        let crown = if light == Light::Lit { 0xb9c85a } else { YEW[2] };
        pad.shade(crown, &cloud([x - 3, y - 4, across / 2, down / 3], lobes - 4));
    }
    pad.shrunk(0.32, [50, 16], |pad| things::lamp(pad, light));
}

pub(crate) fn beehive(pad: &mut Pad) {
    pad.limb(WOOD, 4.0, "M28 84V95M72 84V95M16 82H84");
    for (y, across) in [(68, 31), (54, 30), (41, 26), (29, 19), (20, 10)] {
        pad.oval(0xefbd54, [50, y, across, 9]);
    }
    pad.shape(INK.0, "M44 76C44 64 56 64 56 76Z");
}

pub(crate) fn pumpkin(pad: &mut Pad) {
    pad.limb(STEM, 5.0, "M50 42Q49 30 57 26");
    pad.shape(LEAF, "M48 40Q36 22 20 32Q30 46 48 40Z");
    pad.both_sides(|pad| pad.oval(0xe87a1e, [32, 68, 22, 26]));
    pad.both_sides(|pad| pad.oval(0xf7922a, [41, 68, 17, 27]));
    pad.oval(0xffa83c, [50, 69, 11, 27]);
}

pub(crate) fn watering_can(pad: &mut Pad) {
    const TIN: u32 = 0x5fb0c9;
    pad.limb(TIN, 4.0, "M70 52C98 44 98 84 72 84M40 44C40 22 68 22 68 44");
    pad.limb(TIN, 6.0, "M36 82L16 50");
    pad.shape(GOLD, "M4 48L20 36 21 52 13 56Z");
    pad.shape(TIN, "M35 44H73L77 95H31Z");
    pad.line("M34 54H74M32 86H76");
    pad.streak(0xc4ecf7, 3.0, "M41 61L40 79");
}

pub(crate) fn pond(pad: &mut Pad) {
    pad.limb(STEM, 1.0, "M76 66V26M84 68L88 36M69 64L65 44");
    pad.limb(BARK, 4.0, "M76 24V36M88 34L87 44");
    pad.shape(0x6cc0e8, "M6 76C8 58 40 62 56 60S98 62 95 78S62 96 44 95S4 92 6 76Z");
    pad.streak(0xd5f1ff, 1.8, "M56 86h14M66 70h12M18 86h8");
    pad.shape(LEAF, &ellipse([36.0, 77.0, 16.0, 7.0]));
    pad.shape(0xffb7d5, "M36 77Q24 76 24 66L31 69Q32 63 36 60Q40 63 41 69L48 66Q48 76 36 77Z");
}
