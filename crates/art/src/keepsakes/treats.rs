//! Things to eat and drink.

use crate::pad::{CREAM, GOLD, INK, LEAF, PINK, Pad, RED, WHITE, WOOD, cloud};

const CHINA: u32 = 0x8fd0e8;
const STRAW: u32 = 0xe6b558;

pub(super) const APPLE: &str =
    "M50 27C72 12 96 26 95 55C94 80 76 102 50 95C24 102 6 80 5 55C4 26 28 12 50 27Z";
pub(super) const CAKE: &str = "M9 33Q9 28 15 28H85Q91 28 91 33V90H9Z";
pub(super) const POT: &str = "M22 25H78C98 42 98 84 78 97H22C2 84 2 42 22 25Z";
pub(super) const STRAWBERRY: &str =
    "M50 22C82 14 98 32 91 55Q80 88 50 98Q20 88 9 55C2 32 18 14 50 22Z";
pub(super) const TEAPOT: &str = "M32 33H72C92 48 92 80 74 92H30C12 80 12 48 32 33Z";

pub(super) fn apple(pad: &mut Pad) {
    pad.limb(WOOD, 3.0, "M50 28Q50 14 43 7");
    pad.shape(RED, APPLE);
    pad.shape(LEAF, "M52 19Q58 0 80 5Q74 23 52 19Z");
    pad.line("M56 17L70 10");
    pad.streak(0xf79a8f, 3.0, "M14 52Q14 37 25 32");
}

pub(super) fn acorn(pad: &mut Pad) {
    pad.limb(WOOD, 4.0, "M50 22Q50 12 57 7");
    pad.shape(0xd9a05b, "M24 48C22 76 38 88 50 97C62 88 78 76 76 48Z");
    pad.shape(WOOD, "M16 48C16 12 84 12 84 48Q50 60 16 48Z");
    pad.line("M28 42q5 5 10 0M45 45q5 5 10 0M62 42q5 5 10 0M36 31q5 5 10 0M54 31q5 5 10 0");
}

pub(super) fn basket(pad: &mut Pad) {
    pad.limb(STRAW, 4.0, "M20 54C20 0 80 0 80 54");
    pad.oval(RED, [37, 48, 12, 12]);
    pad.oval(LEAF, [61, 47, 13, 13]);
    pad.line("M37 38l2-6M61 36l-2-6");
    pad.shape(STRAW, "M12 56H88L78 96H22Z");
    pad.line("M16 70H84M19 83H81M31 58L36 96M50 58V96M69 58L64 96");
    pad.limb(STRAW, 5.0, "M10 56H90");
}

pub(super) fn cake(pad: &mut Pad) {
    for x in [27, 50, 73] {
        pad.moved([x, 0], |pad| {
            pad.shape(CHINA, "M-3 16H3V29H-3Z");
            pad.shape(GOLD, "M0 2C7 10 5 14 0 14S-7 10 0 2Z");
        });
    }
    pad.shape(0xf3cf8f, CAKE);
    pad.shape(PINK, "M7 34Q7 26 15 26H85Q93 26 93 34V44Q85 56 76 43Q68 58 59 43Q50 56 41 43Q32 58 24 43Q15 56 7 44Z");
    pad.line("M9 70Q19 63 29 70T50 70T71 70T91 70");
    pad.shape(WHITE, "M2 90H98Q96 97 86 97H14Q4 97 2 90Z");
}

pub(super) fn carrot(pad: &mut Pad) {
    pad.turned(35.0, [50, 52], |pad| {
        for tilt in [-32.0, 32.0, 0.0] {
            pad.turned(tilt, [50, 32], |pad| pad.shape(LEAF, &cloud([50, 15, 5, 14], 7)));
        }
        pad.shape(0xff8a2a, "M34 38C34 24 66 24 66 38Q62 76 52 102H48Q38 76 34 38Z");
        pad.line("M36 47H48M62 60H52M41 73H50");
    });
}

pub(super) fn cheese(pad: &mut Pad) {
    pad.shape(0xffe27a, "M6 56L62 22Q86 28 94 50Z");
    pad.shape(GOLD, "M6 56L94 50V88L6 96V82C16 82 16 68 6 68Z");
    for hole in [[32, 72, 8, 8], [57, 80, 6, 6], [76, 65, 8, 7], [60, 39, 8, 4]] {
        pad.oval(0xe0a526, hole);
    }
}

pub(super) fn cocoa(pad: &mut Pad) {
    pad.line("M30 28q-7-7 0-12t0-11M46 28q-7-7 0-12t0-11M62 28q-7-7 0-12t0-11");
    pad.limb(RED, 6.0, "M74 52C98 46 98 82 72 82");
    pad.shape(RED, "M14 42H76V80Q76 96 60 96H30Q14 96 14 80Z");
    pad.oval(WOOD, [45, 42, 31, 7]);
    pad.shape(CREAM, "M45 66C53 52 70 68 45 85C20 68 37 52 45 66Z");
}

pub(super) fn honey(pad: &mut Pad) {
    pad.limb(WOOD, 4.0, "M58 18L72 5");
    pad.shape(0xe79a52, POT);
    pad.shape(GOLD, "M22 24H78V33Q72 42 66 33Q60 52 52 34Q44 42 38 33Q29 47 22 33Z");
    pad.shape(0xe79a52, "M21 15H79C86 15 86 26 79 26H21C14 26 14 15 21 15Z");
    pad.shape(CREAM, "M41 54H59L68 69 59 84H41L32 69Z");
    pad.shape(GOLD, "M50 60C60 72 56 78 50 78S40 72 50 60Z");
}

pub(super) fn strawberry(pad: &mut Pad) {
    pad.limb(LEAF, 3.0, "M50 16Q50 8 56 4");
    pad.shape(RED, STRAWBERRY);
    pad.shape(
        LEAF,
        "M50 14Q64 6 80 14L68 19 76 29 59 26 50 35 41 26 24 29 32 19 20 14Q36 6 50 14Z",
    );
    for [x, y] in [[20, 45], [40, 48], [60, 48], [80, 45], [30, 65], [50, 67], [70, 65], [50, 85]] {
        pad.spot(GOLD, [x, y, 2, 3]);
    }
}

pub(super) fn teapot(pad: &mut Pad) {
    pad.line("M6 30q-4-5 0-9t0-9");
    pad.limb(CHINA, 4.0, "M80 46C102 38 102 76 82 78");
    pad.shape(CHINA, "M24 80C4 76 12 52 2 38H12Q14 52 26 54Z");
    pad.shape(WHITE, "M28 97L31 90H73L76 97Z");
    pad.shape(CHINA, TEAPOT);
    pad.oval(RED, [52, 16, 5, 5]);
    pad.shape(WHITE, "M30 33Q34 20 52 20T74 33Z");
    pad.shape(WHITE, &cloud([52, 63, 11, 11], 6));
    pad.dot(INK.0, [52, 63, 3, 3]);
}
