//! Those who race the hero.

use crate::pad::{CREAM, GOLD, INK, PINK, Pad, RED, WHITE, spiky};
use crate::pose::{Mood, Pose};

pub(crate) fn hedgehog(pad: &mut Pad, pose: Pose) {
    const SKIN: u32 = 0xf6d9ac;
    pad.shape(0x6e4a30, &spiky([50, 52, 36, 37], 19, 1.3));
    pad.shade(0x94683f, &spiky([50, 51, 28, 29], 15, 1.32));
    pad.feet(0xc98f66, [39, 93, 8, 4], pose);
    pad.oval(SKIN, [50, 75, 20, 17]);
    pad.arms(SKIN, [34, 72], pose);
    pad.both_sides(|pad| {
        pad.oval(SKIN, [28, 35, 6, 6]);
        pad.blush(PINK, [28, 35, 3, 3]);
    });
    pad.shape(SKIN, "M50 36C44 26 26 28 25 48C25 60 38 62 44 68Q50 73 56 68C62 62 75 60 75 48C74 28 56 26 50 36Z");
    pad.facing(pose, |pad| {
        pad.both_sides(|pad| pad.blush(PINK, [33, 55, 4, 3]));
        pad.bead_eyes([39, 46, 4, 5], pose);
        pad.mouth(59, pose);
        pad.dot(INK.0, [50, 57, 5, 4]);
        pad.dot(WHITE, [48, 56, 1, 1]);
    });
    pad.mood_mark(pose);
}

pub(crate) fn badger(pad: &mut Pad, pose: Pose) {
    const GREY: u32 = 0x8d8f9c;
    const BLACK: u32 = 0x34323f;
    pad.feet(BLACK, [37, 93, 10, 4], pose);
    pad.shape(GREY, "M28 52C14 70 18 91 50 91S86 70 72 52Z");
    pad.spot(0xc5c6cf, [50, 78, 14, 11]);
    pad.arms(BLACK, [27, 67], pose);
    pad.both_sides(|pad| {
        pad.oval(WHITE, [24, 18, 8, 8]);
        pad.spot(BLACK, [25, 19, 5, 5]);
    });
    let head =
        "M50 9C70 9 80 24 83 42C80 54 66 58 60 66Q50 75 40 66C34 58 20 54 17 42C20 24 30 9 50 9Z";
    pad.shape(WHITE, head);
    pad.both_sides(|pad| {
        pad.marking(BLACK, "M42 11Q31 13 26 22C23 38 34 50 44 61C47 46 42 30 42 11Z")
    });
    pad.moved([pose.gaze[0], pose.gaze[1]], |pad| {
        pad.both_sides(|pad| pad.dot(WHITE, [36, 36, 6, 6]));
        pad.wide_eyes([36, 36, 6, 6], pose);
        pad.mouth(62, pose);
        pad.dot(INK.0, [50, 60, 7, 5]);
        pad.dot(WHITE, [48, 58, 2, 1]);
    });
    pad.mood_mark(pose);
}

pub(crate) fn micromouse(pad: &mut Pad, pose: Pose) {
    const TIN: u32 = 0xb9cbd6;
    const TYRE: u32 = 0x45414c;
    pad.line("M72 78H84V70H91V61");
    pad.oval(RED, [91, 58, 3, 3]);
    pad.both_sides(|pad| {
        pad.shape(TYRE, "M20 72Q20 68 27 68T34 72V93Q34 97 27 97T20 93Z");
        pad.moved([0, 2 * pose.step], |pad| pad.streak(TIN, 1.6, "M23 76H31M23 83H31M23 90H31"));
    });
    pad.shape(0x3aa59a, "M33 60H67V85Q67 90 62 90H38Q33 90 33 85Z");
    pad.shape(CREAM, "M41 72H59V83H41Z");
    pad.dot(RED, [46, 78, 2, 2]);
    pad.dot(INK.0, [54, 78, 2, 2]);
    pad.line("M50 22V10");
    pad.oval(if pose.mood == Mood::Cheering { GOLD } else { RED }, [50, 8, 4, 4]);
    pad.both_sides(|pad| {
        pad.oval(TIN, [22, 22, 15, 15]);
        pad.spot(PINK, [22, 22, 9, 9]);
        pad.dot(INK.0, [22, 22, 2, 2]);
    });
    pad.shape(TIN, "M36 22H64Q77 22 77 35V52Q77 66 62 66H38Q23 66 23 52V35Q23 22 36 22Z");
    pad.facing(pose, |pad| {
        pad.shape(0xb6f5e4, "M38 31H62Q71 31 71 40T62 49H38Q29 49 29 40T38 31Z");
        pad.bead_eyes([40, 40, 4, 5], pose);
        pad.both_sides(|pad| pad.ink(1.4, "M42 55H14M42 58L17 64"));
        pad.shape(WHITE, "M46 60H54V67H46ZM50 60V67");
        pad.oval(RED, [50, 55, 5, 4]);
    });
    pad.mood_mark(pose);
}

pub(crate) fn owl(pad: &mut Pad, pose: Pose) {
    const BROWN: u32 = 0x9c6644;
    const DARK: u32 = 0x74472e;
    pad.feet(GOLD, [40, 94, 7, 3], pose);
    pad.shape(BROWN, "M50 16Q64 14 72 17L85 6Q87 20 81 29C88 50 86 91 50 91S12 50 19 29Q13 20 15 6L28 17Q36 14 50 16Z");
    pad.spot(0xf0d5a8, [50, 72, 19, 17]);
    pad.line("M39 68q3 5 7 0M54 68q3 5 7 0M46 76q4 5 8 0M37 78q2 4 5 1M58 79q3 3 5-1");
    let flap = if pose.mood == Mood::Cheering { 85.0 } else { 22.0 * f32::from(pose.step.abs()) };
    pad.both_sides(|pad| {
        pad.turned(flap, [24, 56], |pad| {
            pad.shape(DARK, "M22 50C8 58 10 78 22 84C32 76 33 58 22 50Z")
        });
    });
    pad.facing(pose, |pad| {
        pad.marking(CREAM, "M50 29C42 17 20 22 20 39S42 60 50 51C58 60 80 56 80 39S58 17 50 29Z");
        pad.wide_eyes([36, 38, 10, 10], pose);
        pad.shape(GOLD, "M50 44L56 49 50 59 44 49Z");
    });
    pad.mood_mark(pose);
}
