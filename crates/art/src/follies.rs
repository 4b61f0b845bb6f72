//! What gardeners have built: the landmarks of the Nursery, the Topiary Walk and the Hanging Gardens.

use crate::pad::{GOLD, INK, LEAF, PINK, Pad, WHITE, WOOD, cloud};

const GLASS: u32 = 0xcdeef2;
const TERRACOTTA: u32 = 0xc9683f;
const BOX: [u32; 3] = [0x22706a, 0x35988a, 0x6cc4a4];
const VINE: u32 = 0xb864a4;
const BLOSSOM: u32 = 0xeaa2cc;

pub(crate) fn greenhouse(pad: &mut Pad) {
    pad.shape(GLASS, "M10 84V50L50 20L90 50V84Z");
    pad.both_sides(|pad| {
        pad.shade(LEAF, &cloud([25, 74, 11, 10], 7));
        pad.spot(PINK, [22, 70, 2, 2]);
        pad.spot(GOLD, [30, 74, 2, 2]);
        pad.streak(WHITE, 2.4, "M25 83V41M39 83V31M12 52H50M12 66H39");
        pad.shape(TERRACOTTA, "M8 83H40V96H8Z");
    });
    pad.shape(0x8fd0c0, "M40 96V58H60V96Z");
    pad.line("M50 62V74M44 68H56");
    pad.dot(GOLD, [56, 80, 1, 1]);
    pad.limb(WHITE, 3.0, "M7 52L50 19L93 52M50 19V11");
}

pub(crate) fn peacock(pad: &mut Pad) {
    let [dark, middle, light] = BOX;
    pad.limb(WOOD, 4.0, "M48 84V68");
    pad.shape(0xd9d0ba, "M34 86H62L58 97H38ZM31 81H65V87H31Z");
    for degrees in [-12.0, 84.0, 12.0, 60.0, 36.0] {
        pad.turned(degrees, [52, 60], |pad| {
            pad.shape(dark, &cloud([52, 38, 8, 22], 11));
            pad.spot(GOLD, [52, 25, 4, 5]);
            pad.spot(0x2a56b8, [52, 25, 2, 3]);
        });
    }
    pad.limb(middle, 9.0, "M36 58Q24 50 27 34");
    pad.shape(middle, &cloud([46, 61, 19, 12], 10));
    pad.shade(light, &cloud([44, 58, 11, 5], 7));
    pad.shape(GOLD, "M20 27L10 32L21 34Z");
    pad.line("M25 23L22 15M28 22V13M31 23L34 15");
    pad.shape(middle, &cloud([27, 30, 8, 7], 7));
    pad.dot(WHITE, [25, 29, 3, 3]);
    pad.dot(INK.0, [24, 29, 2, 2]);
}

pub(crate) fn footbridge(pad: &mut Pad) {
    pad.limb(WOOD, 2.0, "M10 82V62M29 70V49M50 66V45M71 70V49M90 82V62M8 65Q50 28 92 65");
    pad.shape(0xd8a560, "M4 96V82Q50 46 96 82V96H82Q50 58 18 96Z");
    pad.line("M22 72L27 84M40 65L42 76M60 65L58 76M78 72L73 84");
    pad.both_sides(|pad| {
        for [x, y] in [[18, 62], [39, 52]] {
            pad.shape(BLOSSOM, &cloud([x, y, 3, 7], 6));
        }
    });
}

pub(crate) fn hedge_cube(pad: &mut Pad) {
    let faces = [
        (0xfbeccb, "M50 10L88 29L50 48L12 29Z", "M31 20L56 32L69 26M37 41L44 37"),
        (0xe8cfa6, "M12 29L50 48V92L12 73Z", "M25 36V64L37 70M50 63L37 57"),
        (0xcfae8c, "M88 29L50 48V92L88 73Z", "M63 85V57L75 51M88 58L75 65"),
    ];
    faces.iter().for_each(|&(colour, face, _)| pad.shape(colour, face));
    let rim = "M50 10L88 29V73L50 92L12 73V29ZM12 29L37 41M50 92V48L63 42M88 29L76 35";
    let hedges = faces.iter().fold(rim.to_owned(), |all, (_, _, hedges)| all + hedges);
    pad.limb(VINE, 4.5, &hedges);
    for [x, y] in [[50, 10], [22, 34], [88, 44], [50, 74], [12, 60], [70, 82], [56, 32]] {
        pad.spot(BLOSSOM, [x, y, 2, 2]);
    }
}
