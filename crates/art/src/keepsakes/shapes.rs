//! Figures that are drawn to hold a maze. Six have the edges of the maze crate's own outlines.

use crate::pad::{CREAM, GOLD, INK, LEAF, PINK, Pad, RED, WHITE, WOOD};

const SEA: u32 = 0x8fd0f0;
const GINGER: u32 = 0xf9c07a;

pub(super) const HEART: &str =
    "M50 16C62-8 100-2 100 29C100 52 72 74 50 100C28 74 0 52 0 29C0-2 38-8 50 16Z";
pub(super) const STAR: &str = "M50 0L66 31 100 37 76 63 82 100 50 83 18 100 24 63 0 37 34 31Z";
pub(super) const DIAMOND: &str = "M50 0L100 50 50 100 0 50Z";
pub(super) const RING: &str =
    "M0 50A50 50 0 0 1 100 50A50 50 0 0 1 0 50ZM34 50A16 16 0 0 0 66 50A16 16 0 0 0 34 50Z";
pub(super) const TREE: &str = "M50 0L79 30H69L91 58H79L100 87H0L21 58H9L31 30H21Z";
pub(super) const CAT: &str =
    "M8 0Q24 5 38 21Q50 18 62 21Q76 5 92 0Q96 18 94 40C110 72 88 100 50 100S-10 72 6 40Q4 18 8 0Z";
pub(super) const FLANK: &str = "M18 50C26 20 54 12 76 24Q70 50 76 78C54 88 26 80 18 50Z";
pub(super) const SHELL: &str = "M6 76C2 6 82 6 80 76Z";
pub(super) const WHALES_BACK: &str = "M22 34C50 24 70 42 78 62Q84 84 56 90H22Z";

pub(super) fn heart(pad: &mut Pad) {
    pad.shape(PINK, HEART);
}

pub(super) fn star(pad: &mut Pad) {
    pad.shape(GOLD, STAR);
}

pub(super) fn diamond(pad: &mut Pad) {
    pad.shape(SEA, DIAMOND);
}

pub(super) fn ring(pad: &mut Pad) {
    pad.shape(GOLD, RING);
}

pub(super) fn tree(pad: &mut Pad) {
    pad.shape(WOOD, "M41 86H59V100H41Z");
    pad.shape(LEAF, TREE);
    pad.both_sides(|pad| {
        for [x, y] in [[22, 34], [10, 62], [3, 91]] {
            pad.oval(RED, [x, y, 3, 3]);
        }
    });
}

pub(super) fn cat(pad: &mut Pad) {
    pad.shape(GINGER, CAT);
    pad.both_sides(|pad| {
        pad.shape(PINK, "M12 7Q22 11 29 21L12 29Q10 18 12 7Z");
        pad.oval(WHITE, [27, 53, 8, 8]);
        pad.dot(INK.0, [27, 53, 3, 6]);
        pad.line("M24 72L-7 66M24 77L-7 79M25 82L-2 92M50 83Q46 93 38 88");
    });
    pad.shape(PINK, "M41 72H59L50 83Z");
}

pub(super) fn fish(pad: &mut Pad) {
    pad.shape(RED, "M24 50Q14 30 1 26Q8 50 1 74Q14 70 24 50Z");
    pad.shape(RED, "M34 26Q40 4 68 8L66 22ZM40 78Q42 94 62 93L60 80Z");
    pad.line("M6 38L14 46M6 62L14 54M46 19L50 11M56 18L59 10");
    pad.shape(GINGER, "M17 50C28 8 86 6 98 52C86 94 28 92 17 50Z");
    pad.line("M78 26Q72 50 78 76M97 56Q92 61 87 58");
    pad.oval(WHITE, [85, 44, 5, 5]);
    pad.dot(INK.0, [86, 44, 3, 3]);
    pad.oval(SEA, [95, 26, 3, 3]);
    pad.oval(SEA, [91, 14, 4, 4]);
}

pub(super) fn tortoise(pad: &mut Pad) {
    const SKIN: u32 = 0xb9dc7a;
    pad.shape(SKIN, "M8 74L0 84 14 82ZM14 80H30V92Q22 96 12 93ZM54 80H70L72 93Q62 96 54 92Z");
    pad.shape(SKIN, "M74 78Q80 66 80 54C80 38 100 40 99 55Q98 63 91 64Q90 80 78 82Z");
    pad.dot(INK.0, [92, 51, 2, 2]);
    pad.line("M90 58Q94 61 98 58M18 94V91M23 94V91M61 94V91M66 94V91");
    pad.shape(0xd9a05b, SHELL);
    pad.shape(CREAM, "M6 76H80C85 76 85 83 80 83H6C1 83 1 76 6 76Z");
    pad.line("M18 76V83M31 76V83M43 76V83M55 76V83M68 76V83");
}

pub(super) fn whale(pad: &mut Pad) {
    pad.shape(WHITE, "M30 30C28 18 20 22 16 18C14 8 28 6 31 18C34 4 50 8 46 18C42 22 34 18 32 30Z");
    pad.shape(SEA, "M2 66C0 22 56 18 74 52Q82 62 86 46Q74 42 74 28Q84 30 88 38Q92 30 100 28Q102 42 94 47C96 80 76 92 48 92C20 92 3 88 2 66Z");
    pad.oval(WHITE, [14, 60, 4, 4]);
    pad.dot(INK.0, [13, 60, 2, 2]);
    pad.line("M3 73Q12 79 19 72");
    pad.shape(SEA, "M34 91Q42 102 54 99Q52 94 49 91Z");
}
