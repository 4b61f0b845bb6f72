//! The three foxes. Each has its own ears and its own mark, as well as its coat.

use crate::pad::{INK, Pad, WHITE};
use crate::pose::{Mood, Pose};
use crate::variety::Fox;

const SOCKS: u32 = 0x4d3329;
const FRIGHT: u32 = 0x93b4f5;

pub(crate) fn fox(pad: &mut Pad, fox: Fox, pose: Pose) {
    let (own_coat, ear, hollow) = match fox {
        Fox::Red => (0xea5a1e, "M22 34Q16 16 21 4Q36 9 44 22Z", "M27 27Q23 19 25 12Q32 16 36 22Z"),
        Fox::Silver => {
            (0xb9c2d2, "M25 32Q22 14 31 2Q43 10 46 22Z", "M31 25Q29 17 32 10Q38 15 39 22Z")
        }
        Fox::Sandy => (0xf2b95c, "M24 40Q3 28 3 7Q28 6 43 23Z", "M24 31Q13 25 10 13Q24 14 33 23Z"),
    };
    let is_afraid = pose.mood == Mood::Afraid;
    let coat = if is_afraid { FRIGHT } else { own_coat };
    pad.turned(8.0 * f32::from(pose.step), [62, 86], |pad| {
        pad.shape(coat, "M60 91C86 98 102 78 93 48C82 54 72 62 72 72Q70 79 60 78Z");
        pad.shape(WHITE, "M93 48Q97 60 96 70L90 65 86 70 83 63 77 62Q82 54 93 48Z");
    });
    pad.shape(coat, "M36 56C28 70 27 91 40 91H60C73 91 72 70 64 56Z");
    pad.marking(WHITE, "M38 60H62Q60 76 50 83Q40 76 38 60Z");
    pad.feet(SOCKS, [41, 91, 6, 5], pose);
    match fox {
        Fox::Red => {}
        Fox::Silver => pad.both_sides(|pad| pad.shape(0x7a3fb0, "M50 74L33 65V83Z")),
        Fox::Sandy => pad.shape(0x2c7a5b, "M33 60H67L50 80Z"),
    }
    pad.both_sides(|pad| {
        pad.turned(if is_afraid { -24.0 } else { 0.0 }, [36, 32], |pad| {
            pad.shape(coat, ear);
            pad.marking(SOCKS, hollow);
        });
    });
    pad.shape(coat, "M50 18C66 18 76 28 79 38L89 48 80 51C72 58 62 60 56 67Q50 72 44 67C38 60 28 58 20 51L11 48 21 38C24 28 34 18 50 18Z");
    pad.both_sides(|pad| {
        pad.marking(WHITE, "M15 47Q36 40 46 58L50 69Q46 68 44 65C38 58 28 56 21 50Z")
    });
    pad.moved([2 * pose.gaze[0], pose.gaze[1]], |pad| {
        pad.wide_eyes([37, 39, 6, 6], pose);
        pad.dot(INK.0, [50, 63, 5, 4]);
        pad.dot(WHITE, [48, 62, 1, 1]);
    });
    pad.mood_mark(pose);
}
