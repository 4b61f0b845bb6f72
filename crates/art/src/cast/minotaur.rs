//! The Minotaur.

use crate::pad::{CREAM, GOLD, INK, PINK, Pad, RED, WHITE, cloud, ellipse, spiky};
use crate::pose::{Mood, Pose};

const HIDE: u32 = 0x8a4a32;
const DARK: u32 = 0x55301f;

pub(crate) fn minotaur(pad: &mut Pad, pose: Pose) {
    let is_sulking = pose.mood == Mood::Sulking;
    pad.both_sides(|pad| pad.limb(HIDE, 10.0, "M39 80V88"));
    pad.feet(DARK, [38, 93, 9, 4], pose);
    pad.shape(HIDE, "M22 54Q30 44 50 44T78 54Q74 68 67 80H33Q26 68 22 54Z");
    pad.spot(0xb36e4a, [50, 66, 14, 12]);
    pad.shape(RED, "M31 76H69L70 85 60 84 50 90 40 84 30 85Z");
    let arm = match pose.mood {
        Mood::Sulking => "M24 55Q16 70 30 71L56 69",
        Mood::Cheering => "M25 55Q10 54 9 40",
        _ => "M25 55Q12 60 14 74",
    };
    pad.both_sides(|pad| pad.limb(HIDE, 11.0, arm));
    pad.moved([0, if is_sulking { 3 } else { 0 }], |pad| head(pad, pose));
    match pose.mood {
        Mood::Fierce => pad.both_sides(|pad| {
            pad.outline = 1.5;
            pad.shape(WHITE, &cloud([22, 59, 6, 4], 6));
            pad.streak(WHITE, 2.4, "M39 51L30 56");
        }),
        Mood::Dazed => {
            for [x, y] in [[36, 7], [64, 7]] {
                pad.shape(GOLD, &spiky([x, y, 3, 3], 5, 2.2));
            }
        }
        Mood::Sulking => pad.shape(0x8d93a8, &cloud([50, 7, 10, 3], 7)),
        _ => pad.mood_mark(pose),
    }
}

fn head(pad: &mut Pad, pose: Pose) {
    pad.both_sides(|pad| {
        pad.turned(if pose.mood == Mood::Sulking { -25.0 } else { 0.0 }, [30, 31], |pad| {
            pad.shape(HIDE, "M31 28Q20 24 13 32Q21 41 31 36Z");
            pad.blush(PINK, [23, 32, 4, 2]);
        });
        pad.shape(CREAM, "M34 26C16 27 7 17 11 3C16 13 24 15 37 16Z");
    });
    pad.shape(HIDE, "M50 13C66 13 72 22 71 36L68 50H32L29 36C28 22 34 13 50 13Z");
    pad.marking(DARK, "M38 16Q50 9 62 16L57 22 53 19 49 24 45 19 41 21Z");
    pad.facing(pose, |pad| {
        // His brows are always down.
        let mood = if pose.mood == Mood::Calm { Mood::Fierce } else { pose.mood };
        pad.wide_eyes([40, 32, 6, 6], Pose { mood, ..pose });
        pad.oval(0xeab08c, [50, 48, 19, 11]);
        pad.both_sides(|pad| pad.dot(INK.0, [42, 46, 3, 3]));
        pad.outline = 1.4;
        pad.limb(GOLD, 2.6, &ellipse([50.0, 56.0, 6.0, 6.0]));
        pad.outline = 2.6;
    });
}
