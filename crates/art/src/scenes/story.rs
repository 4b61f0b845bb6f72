//! A picture for each thing that the story says.

use super::easel::{BEYOND, Easel, LAMPLIGHT, Point};
use super::land::{DAWN, DAY, LANDS, Land, NIGHT};
use super::yew_hill;
use crate::figure::Figure;
use crate::pad::{INK, WHITE, cloud, ellipse};
use crate::pose::{Mood, Pose};
use crate::things::TURNS;
use crate::variety::{Fox, Light};

const FRAME: Point = [400.0, 260.0];
const HORIZON: f32 = 124.0;
const ONWARD: Pose = Pose { mood: Mood::Calm, gaze: [1, 0], step: 1 };
const UPWARD: Pose = Pose { mood: Mood::Calm, gaze: [1, -1], step: 0 };
const FOXES: [Figure; 3] =
    [Figure::Fox(Fox::Silver), Figure::Fox(Fox::Sandy), Figure::Fox(Fox::Red)];
const BRICK: [u32; 2] = [0xc4664a, 0xecc9a6];
const STONE: [u32; 2] = [0xcfc4a4, 0x94886a];

/// A garden is known by its place in the adventure, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tableau {
    /// The hero, before the Oldest Yew in its maze.
    Title(Light),
    /// Leaving a garden. In the Tall Yews the lamp is lit, and after the last garden is the summit.
    Farewell(usize),
    /// What the lamp's light finds in a garden.
    Sight(usize),
    Morning,
    Resting,
    Camp,
}

impl Tableau {
    /// An `svg` element. What matters fits its box, and sky and ground spill out on every side.
    pub fn svg(self) -> String {
        let (frame, paint): (Point, fn(&mut Easel)) = match self {
            Self::Title(light) => {
                return Easel::paint(yew_hill::FRAME, |easel| yew_hill::title(easel, light));
            }
            Self::Farewell(0) => (FRAME, setting_off),
            Self::Farewell(1) => (FRAME, last_gate),
            Self::Farewell(2) => (FRAME, off_the_ice),
            Self::Farewell(3) => (FRAME, bright_eyes),
            Self::Farewell(4) => (FRAME, edge_of_the_wood),
            Self::Farewell(6) => (FRAME, snip_snip),
            Self::Farewell(7) => (FRAME, off_the_ground),
            Self::Farewell(8) => (FRAME, last_bridge),
            Self::Farewell(9) => (FRAME, lighting_the_moon),
            Self::Farewell(_) => (yew_hill::FRAME, yew_hill::lighting),
            Self::Sight(0) => (FRAME, racers_look_up),
            Self::Sight(1) => (FRAME, gates_open),
            Self::Sight(2) => (FRAME, thaw),
            Self::Sight(3) => (FRAME, minotaur_stays),
            Self::Sight(4) => (FRAME, foxes_dream),
            Self::Sight(6) => (FRAME, seeds_come_up),
            Self::Sight(7) => (FRAME, peacock_spreads),
            Self::Sight(8) => (FRAME, round_the_cube),
            Self::Sight(_) => (FRAME, treetop),
            Self::Morning => (FRAME, morning),
            Self::Resting => (FRAME, resting),
            Self::Camp => (FRAME, camp),
        };
        Easel::paint(frame, paint)
    }
}

fn by_day(easel: &mut Easel, garden: usize, sky: [u32; 2]) -> &'static Land {
    easel.sky(sky, HORIZON);
    easel.acting("drifts", |easel| {
        for (x, y, size) in [(190, 34, 70), (-60, 10, 96), (450, -10, 90), (120, -110, 110)] {
            easel.cloud([x as f32, y as f32], size as f32);
        }
    });
    LANDS[garden].distance(easel, HORIZON);
    &LANDS[garden]
}

/// `scenery` is dimmed. What is painted afterwards stands in the light.
fn by_night(easel: &mut Easel, garden: usize, scenery: impl FnOnce(&mut Easel)) {
    easel.sky(NIGHT, HORIZON);
    LANDS[garden].distance(easel, HORIZON);
    scenery(easel);
    easel.nightfall(0.5);
    easel.strew(WHITE, 1.8, 200, [-600.0, -300.0, 1000.0, 70.0]);
}

/// The same, with the Oldest Yew shining from the horizon.
fn by_lamplight(easel: &mut Easel, garden: usize, scenery: impl FnOnce(&mut Easel)) {
    by_night(easel, garden, scenery);
    easel.faint(0.2, |easel| easel.fill(LAMPLIGHT, "M346 34L-120 270H330Z"));
    easel.glow([346.0, 34.0], 110.0);
    easel.aloft(Figure::OldestYew(Light::Lit), Pose::default(), [346.0, 116.0], 100.0);
    easel.glow([180.0, 215.0], 190.0);
}

/// From edge to edge, 48 high, with a gap of 64 at each of `gaps`.
fn wall(easel: &mut Easel, [face, joints]: [u32; 2], foot: f32, gaps: &[f32]) {
    let starts = [-BEYOND].into_iter().chain(gaps.iter().map(|gap| gap + 32.0));
    for (left, right) in starts.zip(gaps.iter().map(|gap| gap - 32.0).chain([BEYOND])) {
        easel.fill(face, &format!("M{left} {foot}v-48H{right}v48Z"));
        for course in 0..4_u8 {
            let y = foot - 12.0 * f32::from(course);
            let upright = format!(
                r#"stroke-linecap="butt" stroke-dasharray="1.4 24" stroke-dashoffset="{}""#,
                6 + 12 * (course % 2)
            );
            easel.stroke(joints, 1.4, &format!("M{left} {y}H{right}"));
            easel.line(joints, 12.0, &format!("M{left} {}H{right}", y - 6.0), &upright);
        }
        easel.stroke(INK.0, 1.5, &format!("M{left} {foot}v-48H{right}v48Z"));
        easel.shape(0xe9dfc6, &format!("M{left} {}v-7H{right}v7Z", foot - 46.0));
    }
}

fn ice(easel: &mut Easel, oval @ [x, y, ..]: [f32; 4]) {
    easel.stroke(WHITE, 9.0, &ellipse(oval));
    easel.shape(0xa9dcf5, &ellipse(oval));
    easel.stroke(WHITE, 2.5, &format!("M{x} {y}m-80 6l26-20m-8 24l16-12m70-14l20-14m-50 56l22-16"));
}

fn setting_off(easel: &mut Easel) {
    let land = by_day(easel, 0, DAY);
    easel.aloft(Figure::OldestYew(Light::Dark), Pose::default(), [336.0, 120.0], 104.0);
    land.lane(easel, [200.0, 260.0], [322.0, 146.0]);
    easel.hedge(land.hedge, 18.0, "M-900 158H270M376 158H1300");
    easel.props(&[(Figure::Cottage, 70, 190, 150), (Figure::Tulips, 352, 236, 54)]);
    easel.cast(Figure::Badger, Mood::Cheering, [42.0, 240.0], 68.0);
    easel.cast(Figure::Hedgehog, Mood::Cheering, [106.0, 234.0], 58.0);
    easel.cast(Figure::HERO, UPWARD, [224.0, 248.0], 112.0);
}

fn last_gate(easel: &mut Easel) {
    by_day(easel, 2, [0x8fb4dc, 0xf2f4fa]);
    easel.props(&[
        (Figure::Fir, 60, 152, 110),
        (Figure::Fir, 190, 148, 90),
        (Figure::Fir, 356, 154, 130),
    ]);
    easel.acting("falls", |easel| easel.strew(WHITE, 4.5, 260, [-400.0, -260.0, 800.0, 150.0]));
    let land = &LANDS[1];
    easel.hills(land.ground, [0.0, 186.0], 900.0, 0.0);
    land.speckle(easel, [-600.0, 198.0, 1000.0, 680.0], 260);
    land.lane(easel, [190.0, 270.0], [270.0, 187.0]);
    wall(easel, BRICK, 188.0, &[270.0]);
    swinging_gate(easel, 0, [270.0, 192.0]);
    easel.props(&[(Figure::Roses, 44, 222, 80), (Figure::Roses, 362, 230, 76)]);
    easel.cast(Figure::HERO, ONWARD, [170.0, 252.0], 112.0);
}

fn swinging_gate(easel: &mut Easel, letter: u8, at: Point) {
    let gate = |open| Figure::Gate { letter, open };
    easel.acting("opens", |easel| easel.aloft(gate(TURNS), Pose::default(), at, 84.0));
    easel.waiting("was-shut", |easel| easel.aloft(gate(0), Pose::default(), at, 84.0));
}

fn off_the_ice(easel: &mut Easel) {
    by_day(easel, 2, [0x8fb4dc, 0xfdf1cf]);
    easel.fill(LANDS[3].ground, &format!("M230 143Q200 180 250 220T230 {BEYOND}H{BEYOND}V143Z"));
    ice(easel, [40.0, 212.0, 130.0, 38.0]);
    easel.props(&[(Figure::Fir, 130, 156, 96), (Figure::Snowman, 50, 170, 80)]);
    easel.cast(
        Figure::Minotaur,
        Pose { mood: Mood::Fierce, gaze: [-1, 0], step: 0 },
        [322.0, 184.0],
        92.0,
    );
    easel.props(&[
        (Figure::Columns, 372, 204, -140),
        (Figure::Columns, 272, 196, 96),
        (Figure::Urn, 356, 246, 50),
    ]);
    easel.cast(Figure::HERO, Pose { mood: Mood::Afraid, ..ONWARD }, [186.0, 250.0], 108.0);
}

fn bright_eyes(easel: &mut Easel) {
    by_day(easel, 3, DAWN);
    easel.moved([340.0, 140.0], |easel| easel.fill(0x3a2230, &cloud([0, 0, 92, 44], 15)));
    let wood = [(262, 130, 100), (410, 134, 130), (334, 120, 116), (238, 192, 84), (440, 204, 130)];
    easel.props(&wood.map(|(x, y, size)| (Figure::AutumnTree, x, y, size)));
    easel.acting("peers", |easel| {
        for [x, y] in [[290.0, 142.0], [330.0, 164.0], [364.0, 136.0]] {
            for x in [x, x + 15.0] {
                easel.oval(LAMPLIGHT, [x, y, 5.5, 6.5]);
                easel.oval(INK.0, [x - 1.5, y, 1.8, 4.5]);
            }
        }
    });
    easel.props(&[(Figure::Columns, 50, 190, 140)]);
    easel.cast(Figure::Minotaur, Mood::Asleep, [100.0, 240.0], 128.0);
    easel.props(&[(Figure::Shoot, 330, 250, 40), (Figure::Shoot, 376, 256, 54)]);
    easel.cast(Figure::HERO, ONWARD, [246.0, 252.0], 96.0);
}

fn edge_of_the_wood(easel: &mut Easel) {
    by_day(easel, 4, [0x7f93d8, 0xffd9a8]);
    easel.fill(LANDS[5].ground, &format!("M236 143Q190 180 220 220T200 {BEYOND}H{BEYOND}V143Z"));
    easel.props(&[
        (Figure::AutumnTree, 130, 166, 120),
        (Figure::AutumnTree, 30, 180, 160),
        (Figure::Yew, 270, 172, 150),
        (Figure::Yew, 440, 190, 230),
        (Figure::Yew, 356, 206, 210),
    ]);
    for (fox, at) in FOXES.into_iter().zip([[98.0, 206.0], [40.0, 236.0], [132.0, 246.0]]) {
        easel.cast(fox, Mood::Sulking, at, 72.0);
    }
    easel.cast(Figure::HERO, UPWARD, [262.0, 250.0], 86.0);
}

fn snip_snip(easel: &mut Easel) {
    let land = by_day(easel, 6, DAY);
    easel.props(&[(Figure::Peacock, 340, 170, 124)]);
    easel.acting("peers", |easel| {
        easel.aloft(Figure::Shears { open: TURNS }, Pose::default(), [268.0, 116.0], 48.0)
    });
    easel.hedge(LANDS[7].hedge, 22.0, "M236 166H1300");
    land.lane(easel, [250.0, 290.0], [206.0, 150.0]);
    easel.props(&[
        (Figure::Greenhouse, 20, 172, 110),
        (Figure::Oak, 116, 236, 170),
        (Figure::WateringCan, 36, 246, 54),
        (Figure::Shoot, 350, 240, 44),
    ]);
    easel.cast(Figure::HERO, UPWARD, [236.0, 252.0], 100.0);
}

fn off_the_ground(easel: &mut Easel) {
    let land = by_day(easel, 7, DAWN);
    land.lane(easel, [190.0, 270.0], [250.0, 170.0]);
    easel.cloud([356.0, 128.0], 130.0);
    easel.aloft(Figure::HedgeCube, Pose::default(), [356.0, 84.0], 76.0);
    easel.aloft(Figure::Footbridge, Pose::default(), [306.0, 132.0], 70.0);
    easel.cloud([280.0, 158.0], 90.0);
    easel.aloft(Figure::Footbridge, Pose::default(), [262.0, 186.0], 96.0);
    easel.props(&[(Figure::Peacock, 70, 230, 190), (Figure::Shears { open: 0 }, 340, 248, 50)]);
    easel.cast(Figure::HERO, UPWARD, [200.0, 252.0], 100.0);
}

/// A bank of cloud from edge to edge.
fn above_the_clouds(easel: &mut Easel, colour: u32, y: f32) {
    easel.hills(colour, [0.0, y], 900.0, 0.0);
    easel.dots(colour, 64.0, 46.0, &format!("M-1400 {y}H1800"));
}

fn last_bridge(easel: &mut Easel) {
    easel.sky([0x6f7fd8, 0xffd9b8], 220.0);
    above_the_clouds(easel, 0xf3dcea, 226.0);
    easel.aloft(Figure::HedgeCube, Pose::default(), [60.0, 110.0], 84.0);
    easel.aloft(Figure::OldestYew(Light::Dark), Pose::default(), [340.0, 350.0], 340.0);
    above_the_clouds(easel, WHITE, 276.0);
    let (deck, rope) = ("M-300 130Q60 270 290 176", "M-300 96Q60 236 290 142");
    easel.stroke(INK.0, 13.0, deck);
    easel.line(0xc8904e, 10.0, deck, r#"stroke-linecap="butt" stroke-dasharray="14 2""#);
    let posts = r#"stroke-linecap="butt" stroke-dasharray="2 30""#;
    easel.line(0x8a5429, 32.0, "M-300 112Q60 252 290 158", posts);
    easel.stroke(0x8a5429, 3.0, rope);
    easel.aloft(Figure::HERO, ONWARD, [150.0, 206.0], 96.0);
}

fn lighting_the_moon(easel: &mut Easel) {
    easel.sky(NIGHT, 240.0);
    easel.strew(WHITE, 1.8, 260, [-600.0, -300.0, 1000.0, 190.0]);
    easel.glow([262.0, 78.0], 220.0);
    easel.shape(0xfff3c0, &ellipse([262.0, 78.0, 62.0, 62.0]));
    let maze = "M262 30a48 48 0 1 1-34 14M262 110a32 32 0 1 1 28-16M250 68a16 16 0 1 1 0 20M262 46V30M294 78h16M262 94v16";
    easel.stroke(0xe6c66a, 5.0, maze);
    above_the_clouds(easel, 0x8f86cc, 250.0);
    easel.glow([366.0, 176.0], 40.0);
    easel.aloft(Figure::OldestYew(Light::Lit), Pose::default(), [366.0, 226.0], 60.0);
    easel.shape(0x5b4a9e, &format!("M-160 {BEYOND}V420Q40 206 150 206T420 420V{BEYOND}Z"));
    easel.props(&[(Figure::Lavender, 56, 252, 56), (Figure::Lavender, 250, 262, 50)]);
    easel.cast(Figure::HERO, Mood::Cheering, [150.0, 216.0], 112.0);
}

fn seeds_come_up(easel: &mut Easel) {
    by_lamplight(easel, 6, |easel| easel.props(&[(Figure::Greenhouse, 70, 176, 140)]));
    for (y, size) in [(208, 44), (252, 66)] {
        easel.stroke(0x5a3a22, 12.0, &format!("M-900 {}H1300", y - 2));
        for index in -6..12 {
            easel.props(&[(Figure::Shoot, 62 * index + size, y, size - 6 * (index & 1))]);
        }
    }
}

fn peacock_spreads(easel: &mut Easel) {
    by_lamplight(easel, 7, |easel| easel.hedge(LANDS[7].hedge, 20.0, "M-900 166H1300"));
    let fan = "M62 172A112 112 0 1 1 270 172";
    easel.shape(0x2f8f86, &format!("{fan}L166 196Z"));
    for (colour, width) in [(0x2f8f86, 44.0), (LAMPLIGHT, 24.0), (0x2a56b8, 12.0)] {
        easel.dots(colour, width, 39.5, fan);
    }
    easel.props(&[(Figure::Peacock, 166, 254, 190)]);
}

fn round_the_cube(easel: &mut Easel) {
    easel.sky(NIGHT, 240.0);
    easel.strew(WHITE, 1.8, 200, [-600.0, -300.0, 1000.0, 190.0]);
    above_the_clouds(easel, 0x8f86cc, 250.0);
    easel.glow([200.0, 120.0], 210.0);
    easel.stroke(LAMPLIGHT, 5.0, "M84 150C70 100 320 50 318 104");
    easel.aloft(Figure::HedgeCube, Pose::default(), [200.0, 216.0], 190.0);
    easel.stroke(LAMPLIGHT, 5.0, "M84 150C100 196 322 156 318 104");
    for x in [40.0, 360.0] {
        easel.glow([x, 210.0], 70.0);
        easel.aloft(Figure::Footbridge, Pose::default(), [x, 246.0], 110.0);
    }
}

fn racers_look_up(easel: &mut Easel) {
    by_lamplight(easel, 0, |easel| {
        easel.props(&[(Figure::Cottage, 60, 160, 116)]);
        easel.hedge(LANDS[0].hedge, 18.0, "M-900 166H1300");
    });
    easel.cast(Figure::Badger, UPWARD, [124.0, 246.0], 118.0);
    easel.cast(Figure::Hedgehog, UPWARD, [240.0, 248.0], 102.0);
}

fn gates_open(easel: &mut Easel) {
    const GATES: [f32; 3] = [76.0, 200.0, 324.0];
    by_lamplight(easel, 1, |_| ());
    wall(easel, BRICK, 214.0, &GATES);
    for (letter, x) in (0..).zip(GATES) {
        swinging_gate(easel, letter, [x, 218.0]);
    }
    easel.props(&[(Figure::Roses, 138, 246, 58), (Figure::Roses, 262, 246, 58)]);
}

fn thaw(easel: &mut Easel) {
    by_lamplight(easel, 2, |easel| {
        easel.props(&[(Figure::Fir, 40, 166, 120), (Figure::Snowman, 130, 160, 70)])
    });
    ice(easel, [200.0, 206.0, 176.0, 44.0]);
    easel.stroke(
        0x4d8fbf,
        1.8,
        "M110 210l30-14 20 8 36-12 30 14 22-6 40 12M196 192l8-22M160 204l-6 22 16 16",
    );
    for [x, y] in [[104.0, 214.0], [204.0, 226.0], [296.0, 208.0]] {
        easel.acting("melts", |easel| easel.shape(0x3f8fd0, &ellipse([x, y, 36.0, 12.0])));
        easel.aloft(Figure::Berry, Pose::default(), [x, y + 6.0], 50.0);
    }
}

fn minotaur_stays(easel: &mut Easel) {
    by_lamplight(easel, 3, |easel| {
        LANDS[3].lane(easel, [230.0, 270.0], [300.0, 150.0]);
        wall(easel, STONE, 186.0, &[290.0]);
        easel.props(&[(Figure::Columns, 40, 216, 130)]);
    });
    easel.glow([290.0, 168.0], 64.0);
    easel.cast(Figure::Minotaur, Mood::Blinking, [164.0, 250.0], 150.0);
    easel.props(&[(Figure::Tulips, 256, 250, 46)]);
}

fn foxes_dream(easel: &mut Easel) {
    by_lamplight(easel, 4, |easel| easel.props(&[(Figure::AutumnTree, 30, 190, 160)]));
    for (fox, at) in FOXES.into_iter().zip([[100.0, 240.0], [290.0, 240.0], [194.0, 250.0]]) {
        easel.cast(fox, Mood::Asleep, at, 96.0);
    }
    easel.shape(WHITE, &(ellipse([186.0, 150.0, 4.0, 4.0]) + &ellipse([178.0, 134.0, 7.0, 6.0])));
    easel.moved([170.0, 72.0], |easel| easel.shape(WHITE, &cloud([0, 0, 58, 42], 11)));
    easel.aloft(Figure::HERO, Pose { mood: Mood::Afraid, ..ONWARD }, [170.0, 106.0], 70.0);
}

fn treetop(easel: &mut Easel) {
    by_night(easel, 5, |_| ());
    easel.faint(0.75, |easel| {
        let hedges =
            "M-300 176H40v-16H110M-200 204H10v26H70M700 172H350v-14H300M600 200H380v28H330";
        easel.stroke(LAMPLIGHT, 3.0, hedges);
    });
    easel.glow([236.0, 84.0], 240.0);
    easel.aloft(Figure::OldestYew(Light::Lit), Pose::default(), [236.0, 470.0], 470.0);
    easel.aloft(Figure::HERO, Pose::default(), [150.0, 178.0], 96.0);
}

fn morning(easel: &mut Easel) {
    easel.sky(DAWN, HORIZON);
    easel.glow([110.0, 96.0], 170.0);
    easel.acting("rises", |easel| easel.oval(0xffe27a, [110.0, 84.0, 38.0, 38.0]));
    let land = &LANDS[0];
    land.distance(easel, HORIZON);
    easel.aloft(Figure::OldestYew(Light::Lit), Pose::default(), [30.0, 122.0], 60.0);
    land.lane(easel, [170.0, 270.0], [304.0, 190.0]);
    easel.props(&[
        (Figure::Cottage, 304, 196, 170),
        (Figure::Sunflowers, 378, 232, 70),
        (Figure::Robin, 46, 226, 40),
    ]);
    easel.cast(Figure::HERO, ONWARD, [160.0, 250.0], 108.0);
}

fn resting(easel: &mut Easel) {
    let land = by_day(easel, 0, DAY);
    easel.hedge(land.hedge, 20.0, "M-900 156H1300");
    easel.props(&[
        (Figure::AppleTree, 150, 222, 226),
        (Figure::Tulips, 46, 236, 56),
        (Figure::Snail, 330, 244, -44),
    ]);
    easel.cast(Figure::HERO, Mood::Asleep, [216.0, 246.0], 116.0);
}

fn camp(easel: &mut Easel) {
    by_night(easel, 5, |easel| {
        easel.props(&[(Figure::Yew, 20, 200, 180), (Figure::Yew, 390, 196, 170)])
    });
    easel.glow([210.0, 200.0], 210.0);
    easel.props(&[(Figure::Tent, 320, 236, 180), (Figure::Campfire, 200, 248, 90)]);
    easel.cast(Figure::HERO, Pose { step: 0, ..ONWARD }, [84.0, 248.0], 140.0);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_part_of_the_story_has_a_picture_of_its_own() {
        let parts = (0..LANDS.len()).flat_map(|it| [Tableau::Farewell(it), Tableau::Sight(it)]);
        let titles = [Light::Dark, Light::Lit].map(Tableau::Title);
        let others = [Tableau::Farewell(9), Tableau::Morning, Tableau::Resting, Tableau::Camp];
        let pictures: std::collections::BTreeSet<String> =
            parts.chain(titles).chain(others).map(Tableau::svg).collect();
        assert_eq!(pictures.len(), 24);
        for svg in pictures {
            // The page's policy forbids inline styles.
            assert!(!svg.contains("style=") && !svg.contains("NaN"));
            assert_eq!(svg.matches("<g ").count(), svg.matches("</g>").count());
        }
    }
}
