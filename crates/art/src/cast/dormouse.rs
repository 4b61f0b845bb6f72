//! The hero.

use crate::pad::{CREAM, GOLD, INK, PINK, Pad, RED, WHITE};
use crate::pose::{Mood, Pose};
use crate::variety::Coat;

/// Fur, darker fur, and the scarf.
fn colours(coat: Coat) -> [u32; 3] {
    match coat {
        Coat::Hazel => [0xf5a742, 0xd9822b, RED],
        Coat::Grey => [0xb4b6c8, 0x8e90a8, 0x2f7fe0],
    }
}

pub(crate) fn standing(pad: &mut Pad, coat: Coat, pose: Pose) {
    let [fur, dark, scarf] = colours(coat);
    let is_cheering = pose.mood == Mood::Cheering;
    pad.turned(5.0 * f32::from(pose.step), [36, 82], |pad| {
        pad.shape(dark, "M36 88C16 93 3 82 4 66Q4 57 9 52L10 56Q13 49 19 48L18 53Q25 56 22 65C21 73 27 76 36 75Z");
        pad.streak(fur, 3.0, "M12 63Q10 78 25 82");
    });
    pad.feet(PINK, [40, 93, 7, 4], pose);
    pad.shape(fur, "M35 60C27 72 28 91 50 91S73 72 65 60Z");
    pad.spot(CREAM, [50, 79, 11, 10]);
    pad.limb(fur, 5.0, if is_cheering { "M35 70Q22 68 16 57" } else { "M35 70Q33 77 40 79" });
    pad.shape(scarf, "M29 57H71L69 67Q50 77 31 67Z");
    pad.shape(scarf, "M52 71L51 83 61 81 58 70Z");
    pad.both_sides(|pad| {
        pad.oval(fur, [26, 19, 13, 13]);
        pad.spot(PINK, [27, 20, 8, 8]);
    });
    pad.shape(fur, "M50 15C66 15 76 27 79 42C81 57 66 64 50 64S19 57 21 42C24 27 34 15 50 15Z");
    pad.streak(dark, 2.2, "M45 20L46 24M50 19V25M55 20L54 24");
    pad.facing(pose, |pad| {
        pad.marking(
            CREAM,
            "M50 40C55 40 57 48 65 50C69 56 60 61 50 61S31 56 35 50C43 48 45 40 50 40Z",
        );
        pad.both_sides(|pad| {
            pad.blush(0xf78a6a, [29, 49, 4, 3]);
            pad.ink(1.2, "M31 52L15 50M32 55L17 58");
        });
        pad.bead_eyes([37, 39, 6, 7], pose);
        pad.mouth(50, pose);
        pad.dot(0xd9566a, [50, 48, 4, 3]);
    });
    pad.limb(fur, 5.0, if is_cheering { "M66 70Q83 64 88 42" } else { "M66 70Q76 71 82 64" });
    pad.moved(if is_cheering { [89, 39] } else { [86, 63] }, |pad| {
        pad.turned(-9.0 * f32::from(pose.step), [0, 0], lantern);
    });
    pad.mood_mark(pose);
}

/// It hangs from the origin.
fn lantern(pad: &mut Pad) {
    pad.line("M-4 7C-6-3 6-3 4 7");
    pad.shape(GOLD, "M-6 10C-11 16-9 22-6 25H6C9 22 11 16 6 10Z");
    pad.dot(WHITE, [0, 18, 3, 4]);
    pad.shape(INK.0, "M-6 10L-3 7H3L6 10ZM-6 25H6V26H-6Z");
}

/// A ball that fills the square, with the tail wrapped round it.
pub(crate) fn curled(pad: &mut Pad, coat: Coat) {
    let [fur, dark, scarf] = colours(coat);
    pad.outline = 3.6;
    pad.both_sides(|pad| {
        pad.oval(fur, [20, 20, 17, 17]);
        pad.spot(PINK, [19, 19, 11, 11]);
    });
    pad.oval(fur, [50, 55, 42, 41]);
    pad.spot(CREAM, [50, 60, 21, 14]);
    pad.shape(scarf, "M14 62Q50 82 86 62L84 74Q50 98 16 74Z");
    pad.shape(
        dark,
        "M92 54C96 82 74 98 48 97C28 96 12 86 8 68L15 71Q16 66 21 67C34 88 74 90 86 58Z",
    );
    pad.both_sides(|pad| pad.ink(1.8, "M28 56L3 52M28 60L5 62"));
    pad.bead_eyes([34, 43, 7, 8], Pose::default());
    pad.mouth(56, Pose::default());
    pad.dot(0xd9566a, [50, 53, 5, 4]);
}
