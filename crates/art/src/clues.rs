//! The signs at the forks of a dark floor. They are pale, to show by lantern light.

use crate::pad::{CREAM, INK, Pad, WHITE};
use crate::pose::Pose;

pub(crate) fn draught(pad: &mut Pad) {
    pad.outline = 2.0;
    pad.limb(0xbfe9ff, 5.0, "M14 38H54C72 38 70 14 56 16Q49 18 50 25");
    pad.limb(0xbfe9ff, 5.0, "M6 55H76C98 55 94 30 81 35");
    pad.limb(0xbfe9ff, 5.0, "M20 71H56C73 71 71 93 58 90");
}

pub(crate) fn moths(pad: &mut Pad, pose: Pose) {
    for (middle, tilt, beat) in [([30, 34], -20.0, 1), ([72, 42], 25.0, -1), ([46, 74], 5.0, 1)] {
        let spread = if pose.step == beat { 0.7 } else { 1.0 };
        pad.turned(tilt, middle, |pad| {
            pad.shrunk(0.5, middle, |pad| {
                pad.both_sides(|pad| {
                    pad.within([spread, 0.0, 0.0, 1.0, 50.0, 0.0], |pad| {
                        pad.shape(0xe6d2a6, "M0 48C-38 56-28 88-12 82Q-2 74 0 48Z");
                        pad.shape(CREAM, "M0 36Q-24 24-48 40Q-42 72 0 54Z");
                        pad.spot(0xc9985a, [-28, 45, 5, 5]);
                    });
                    pad.line("M50 32Q46 16 34 14");
                });
                pad.oval(0xb08a5a, [50, 52, 7, 22]);
            });
        });
    }
}

pub(crate) fn cobweb(pad: &mut Pad) {
    let threads = concat!(
        "M50 6V94M12 28L88 72M12 72L88 28",
        "M50 14Q60 32 81 32Q70 50 81 68Q60 68 50 86Q40 68 19 68Q30 50 19 32Q40 32 50 14",
        "M50 32Q55 41 66 41Q60 50 66 59Q55 59 50 68Q45 59 34 59Q40 50 34 41Q45 41 50 32"
    );
    pad.outline = 1.3;
    pad.limb(WHITE, 2.6, threads);
    pad.dot(INK.0, [50, 50, 4, 4]);
}
