//! What fills the sky and the ground of a page.

use crate::pad::{GOLD, INK, LEAF, PINK, Pad, WHITE, spiky};

pub(super) fn sun(pad: &mut Pad) {
    pad.shape(0xffa83c, &spiky([50, 50, 32, 32], 12, 1.45));
    pad.oval(GOLD, [50, 50, 27, 27]);
    pad.both_sides(|pad| {
        pad.dot(INK.0, [40, 46, 3, 4]);
        pad.blush(PINK, [33, 56, 4, 3]);
    });
    pad.line("M41 57Q50 67 59 57");
}

pub(super) fn moon(pad: &mut Pad) {
    pad.shape(GOLD, "M58 6C2 8-6 86 52 95Q78 97 92 72C50 86 30 36 58 6Z");
    pad.line("M22 50q6 6 12 0M32 70q7 6 14 2");
    pad.blush(PINK, [24, 62, 4, 3]);
    pad.shape(GOLD, "M76 24L80 35 91 39 80 43 76 54 72 43 61 39 72 35Z");
}

pub(super) fn puff(pad: &mut Pad) {
    pad.outline *= 0.8;
    pad.shape(
        WHITE,
        "M18 72C-2 72 0 46 19 48C18 26 44 18 54 36C66 24 86 34 82 49C102 48 102 72 82 72Z",
    );
}

pub(super) fn snowflake(pad: &mut Pad) {
    for arm in 0..6u8 {
        pad.turned(60.0 * f32::from(arm), [50, 50], |pad| {
            pad.ink(3.0, "M50 50V8M39 14L50 25 61 14");
        });
    }
    pad.oval(WHITE, [50, 50, 9, 9]);
}

pub(super) fn grass(pad: &mut Pad) {
    pad.outline *= 1.6;
    pad.shape(
        LEAF,
        "M24 96Q22 74 8 60Q30 64 38 82Q38 56 50 38Q62 58 61 82Q72 62 92 58Q78 76 76 96Z",
    );
}
