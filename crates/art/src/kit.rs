//! What an expedition carries, and the hourglass of a timed game.

use crate::pad::{CREAM, GOLD, INK, LEAF, Pad, RED, WHITE, WOOD, spiky};

const FLAME: u32 = 0xff8a2a;

pub(crate) fn tent(pad: &mut Pad) {
    pad.limb(WOOD, 1.5, "M50 24V6");
    pad.shape(RED, "M51 6L68 11 51 16Z");
    pad.shape(CREAM, "M50 20Q68 64 96 95H4Q32 64 50 20Z");
    pad.both_sides(|pad| pad.shape(0xe8785a, "M50 20Q38 66 18 95H31Q45 64 50 20Z"));
    pad.shape(INK.0, "M50 52Q54 78 64 95H36Q46 78 50 52Z");
}

pub(crate) fn campfire(pad: &mut Pad) {
    pad.shape(
        FLAME,
        "M50 10C54 28 64 30 66 42L72 34C86 60 76 82 50 82S16 60 30 40L35 48C34 32 46 26 50 10Z",
    );
    pad.marking(GOLD, "M50 42C58 54 68 62 62 76H38C32 62 46 56 50 42Z");
    pad.both_sides(|pad| pad.limb(WOOD, 9.0, "M20 90L76 78"));
}

pub(crate) fn flare(pad: &mut Pad) {
    pad.shape(GOLD, &spiky([64, 35, 15, 15], 9, 2.1));
    pad.dot(WHITE, [64, 35, 8, 8]);
    pad.shape(RED, "M48 40L60 52 22 92 9 80Z");
    pad.marking(CREAM, "M36 54L47 65 40 72 29 61Z");
}

pub(crate) fn thread(pad: &mut Pad) {
    pad.limb(RED, 2.0, "M56 78C70 98 80 72 94 88");
    pad.oval(RED, [44, 48, 34, 34]);
    pad.line("M20 25Q52 34 66 73M32 17Q62 28 75 61M12 40Q40 48 52 81M11 56L27 46M16 68L36 54M27 77L43 64");
}

pub(crate) fn rod(pad: &mut Pad) {
    pad.shape(LEAF, "M54 34Q62 14 84 18Q78 38 54 34Z");
    pad.limb(WOOD, 7.0, "M50 8V48Q30 62 20 90M50 48Q70 62 80 90");
}

pub(crate) fn hourglass(pad: &mut Pad) {
    pad.shape(
        0xdff3f5,
        "M29 14H71C71 40 55 44 55 50S71 60 71 86H29C29 60 45 56 45 50S29 40 29 14Z",
    );
    pad.marking(0xffb020, "M35 30H65Q60 41 50 47Q40 41 35 30ZM32 85Q36 72 50 66Q64 72 68 85Z");
    pad.streak(0xffb020, 2.0, "M50 46V68");
    pad.limb(WOOD, 6.0, "M24 11H76M24 89H76");
}
