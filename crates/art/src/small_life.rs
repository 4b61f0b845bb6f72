//! What flits and creeps about the gardens. Each faces right, and `step` beats its wings.

use crate::pad::{CREAM, GOLD, INK, Pad, WHITE};
use crate::pose::Pose;

pub(crate) fn butterfly(pad: &mut Pad, pose: Pose) {
    let spread = if pose.step == 0 { 1.0 } else { 0.5 };
    pad.outline = 4.0;
    pad.both_sides(|pad| {
        pad.within([spread, 0.0, 0.0, 1.0, 50.0, 0.0], |pad| {
            pad.shape(0xffb7d5, "M0 54C-40 48-42 92-20 88Q-4 84 0 54Z");
            pad.shape(0xff7fb0, "M0 54C-10 6-52 8-45 36Q-40 58 0 54Z");
            pad.spot(WHITE, [-29, 35, 7, 7]);
        });
        pad.line("M50 36Q47 20 39 14");
    });
    pad.ink(9.0, "M50 36V72");
}

pub(crate) fn bee(pad: &mut Pad, pose: Pose) {
    pad.outline = 4.0;
    pad.turned(-25.0 * f32::from(pose.step), [50, 46], |pad| {
        pad.oval(WHITE, [38, 26, 11, 17]);
        pad.oval(WHITE, [56, 27, 10, 15]);
    });
    pad.shape(INK.0, "M18 56L6 62 18 66Z");
    pad.oval(GOLD, [52, 61, 35, 24]);
    pad.ink(8.0, "M35 43Q29 61 35 79M54 41Q48 61 54 81");
    pad.dot(INK.0, [73, 56, 4, 5]);
}

pub(crate) fn snail(pad: &mut Pad) {
    pad.outline = 3.4;
    pad.line("M80 52L75 34M86 52L92 35");
    pad.shape(0xe9d8a6, "M4 92Q20 80 66 78Q70 48 83 48T94 68Q94 92 72 92Z");
    pad.oval(0xd57a42, [42, 56, 28, 28]);
    pad.line("M42 56q7-2 7 6q-4 10-15 4q-10-10 0-22q14-10 25 4q6 12-2 28");
    pad.dot(INK.0, [86, 61, 3, 3]);
}

pub(crate) fn robin(pad: &mut Pad) {
    pad.outline = 3.4;
    pad.line("M46 82V95H53M60 82V95H67");
    pad.shape(GOLD, "M82 34L96 40 82 45Z");
    pad.shape(0x9c6644, "M4 42L32 48C40 10 84 12 85 44C86 92 30 96 22 62Z");
    pad.marking(CREAM, "M36 74Q56 60 78 68Q60 92 36 74Z");
    pad.marking(0xf0622a, "M64 30Q82 28 83 46Q83 62 76 70C56 72 54 44 64 30Z");
    pad.line("M30 58Q44 72 54 54");
    pad.dot(INK.0, [71, 37, 4, 4]);
}
