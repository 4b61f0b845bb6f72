//! What someone has lost, and is glad to find.

use crate::pad::{CREAM, GOLD, LEAF, PINK, Pad, RED, WHITE, WOOD, cloud};

const BLUE: u32 = 0x6fc3ff;

pub(super) const BALLOON: &str =
    "M50 2C78 2 92 20 90 39Q87 60 61 77H39Q13 60 10 39C8 20 22 2 50 2Z";
pub(super) const BOX: &str = "M9 36H91V97H9Z";

/// One that goes up with hot air.
pub(super) fn balloon(pad: &mut Pad) {
    pad.line("M40 77L43 88M60 77L57 88");
    pad.shape(RED, BALLOON);
    pad.shape(GOLD, "M50 2C76 10 76 50 56 77H44C24 50 24 10 50 2Z");
    pad.shape(BLUE, "M50 2C60 14 60 50 52 77H48C40 50 40 14 50 2Z");
    pad.shape(WHITE, "M38 76H62L60 81H40Z");
    pad.shape(WOOD, "M40 88H60L58 98H42Z");
}

pub(super) fn boat(pad: &mut Pad) {
    pad.shape(RED, "M48 4L66 10 48 16Z");
    pad.line("M48 4V72");
    pad.shape(WHITE, "M53 20Q80 38 86 64H53Z");
    pad.shape(GOLD, "M43 26Q24 42 16 64H43Z");
    pad.shape(WOOD, "M7 70H93Q86 92 72 92H28Q14 92 7 70Z");
    pad.shape(BLUE, "M4 90Q12 82 20 89T35 89T50 89T65 89T80 89T96 90Q96 97 88 97H12Q4 97 4 90Z");
}

pub(super) fn book(pad: &mut Pad) {
    pad.shape(RED, "M3 40H97V92H58Q50 98 42 92H3Z");
    pad.both_sides(|pad| pad.shape(CREAM, "M50 38Q32 24 9 31V84Q32 78 50 90Z"));
    pad.line("M17 44Q30 41 42 48M17 56Q30 53 42 60M17 68Q30 65 42 72");
    pad.shape(GOLD, "M71 42L75 52 85 52 77 59 80 69 71 63 62 69 65 59 57 52 67 52Z");
}

pub(super) fn crown(pad: &mut Pad) {
    pad.shape(GOLD, "M17 84L9 38 33 58 50 24 67 58 91 38 83 84Z");
    for [x, y] in [[10, 34], [50, 20], [90, 34]] {
        pad.oval(RED, [x, y, 6, 6]);
    }
    pad.shape(CREAM, "M14 82H86V96H14Z");
    pad.shape(BLUE, "M50 55L58 65 50 75 42 65Z");
}

pub(super) fn kite(pad: &mut Pad) {
    pad.line("M40 68Q40 86 26 82T6 95");
    pad.shape(RED, "M80 4L88 44 40 68 42 14Z");
    pad.shape(GOLD, "M80 4L88 44 64 29ZM40 68L42 14 64 29Z");
    for middle in [[37, 80], [15, 85]] {
        pad.moved(middle, |pad| pad.shape(BLUE, "M-6-7L6 7 9-2-9 2Z"));
    }
}

pub(super) fn mitten(pad: &mut Pad) {
    pad.turned(12.0, [50, 52], |pad| {
        pad.shape(RED, "M34 76C18 66 6 46 16 40Q24 36 31 48C22-4 84-6 80 44L74 76Z");
        pad.shape(WHITE, "M30 74H78V92H30Z");
        pad.line("M42 79V88M54 79V88M66 79V88M34 60l7-7 7 7 7-7 7 7 7-7 7 7");
        pad.shape(WHITE, &cloud([55, 31, 7, 7], 6));
    });
}

pub(super) fn nest(pad: &mut Pad) {
    for egg in [[31, 52, 12, 17], [69, 52, 12, 17], [50, 47, 13, 19]] {
        pad.oval(0xbfe8f0, egg);
    }
    pad.shape(LEAF, "M84 70Q86 48 98 46Q100 64 84 70Z");
    pad.shape(WOOD, "M8 58Q50 72 92 58C94 106 6 106 8 58Z");
    pad.line("M3 64L30 75M22 82Q42 88 58 82M44 74Q66 77 84 68M64 87L95 76M36 91H52");
}

pub(super) fn present(pad: &mut Pad) {
    pad.both_sides(|pad| pad.shape(RED, "M50 26C40-2 14 2 22 18Q28 27 50 26Z"));
    pad.shape(BLUE, BOX);
    pad.shape(BLUE, "M4 25H96V37H4Z");
    pad.shape(RED, "M43 25H57V97H43Z");
    pad.oval(RED, [50, 23, 7, 6]);
}

pub(super) fn sledge(pad: &mut Pad) {
    pad.line("M88 60C84 26 52 46 44 26");
    pad.limb(WOOD, 4.0, "M24 70L20 90M62 70L66 90");
    pad.limb(RED, 4.0, "M6 92H74C98 92 100 60 84 62");
    pad.shape(WOOD, "M8 60H78V72H8Z");
    pad.limb(WOOD, 4.0, "M12 60L7 40");
    pad.line("M26 60V72M44 60V72M61 60V72");
}

pub(super) fn umbrella(pad: &mut Pad) {
    pad.limb(WOOD, 3.0, "M50 6V84C50 98 32 98 32 85");
    pad.shape(RED, "M4 54C6-2 94-2 96 54Q82 42 68 54Q50 42 32 54Q18 42 4 54Z");
    pad.shape(CREAM, "M50 12Q68 24 68 54Q50 42 32 54Q32 24 50 12Z");
}

pub(super) fn wool(pad: &mut Pad) {
    pad.line("M60 88Q80 100 90 90T84 76T97 64");
    pad.oval(PINK, [43, 58, 36, 36]);
    pad.line("M22 29Q46 52 50 93M33 24Q58 48 62 88M13 39Q34 58 37 93");
    pad.line("M46 37L60 27M53 49L72 37M58 62L78 51M61 75L78 66M8 60L22 49M13 76L29 61");
}
