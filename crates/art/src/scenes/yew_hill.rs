//! The Oldest Yew in its maze: the title's picture, and the lighting of the lamp.

use super::easel::{Easel, LAMPLIGHT, Point};
use super::land::{DAWN, DAY, LANDS, NIGHT};
use crate::figure::Figure;
use crate::pad::{WHITE, ellipse};
use crate::pose::{Mood, Pose};
use crate::variety::{Fox, Light};

pub(super) const FRAME: Point = [400.0, 350.0];
const HORIZON: f32 = 168.0;
const MIDDLE: f32 = 232.0;
const TREE: (Point, f32) = ([MIDDLE, 186.0], 186.0);
const LAMP: Point = [MIDDLE, 33.0];

/// A hedge round the tree. Angles are in degrees, clockwise from the right, so 90 is the front.
struct Ring {
    middle: f32,
    radii: Point,
    width: f32,
    front: &'static [[i16; 2]],
    /// Where a hedge runs out to the next ring.
    spurs: &'static [i16],
}

const RINGS: [Ring; 3] = [
    Ring {
        middle: 180.0,
        radii: [66.0, 18.0],
        width: 11.0,
        front: &[[0, 72], [108, 180]],
        spurs: &[135],
    },
    Ring {
        middle: 188.0,
        radii: [112.0, 38.0],
        width: 14.0,
        front: &[[0, 36], [56, 180]],
        spurs: &[16, 82],
    },
    Ring {
        middle: 197.0,
        radii: [158.0, 60.0],
        width: 17.0,
        front: &[[0, 103], [122, 180]],
        spurs: &[],
    },
];

impl Ring {
    fn at(&self, degrees: i16) -> String {
        let (sin, cos) = f32::from(degrees).to_radians().sin_cos();
        format!("{:.1} {:.1}", MIDDLE + cos * self.radii[0], self.middle + sin * self.radii[1])
    }

    fn arc(&self, [from, to]: [i16; 2]) -> String {
        format!("M{}A{} {} 0 0 1 {}", self.at(from), self.radii[0], self.radii[1], self.at(to))
    }

    /// The paths of its near half.
    fn hedges(&self, next: Option<&Self>) -> Vec<String> {
        let spur = |&angle: &i16| Some(format!("M{}L{}", self.at(angle), next?.at(angle)));
        self.front
            .iter()
            .map(|&it| self.arc(it))
            .chain(self.spurs.iter().filter_map(spur))
            .collect()
    }
}

/// All but the tree and those in front.
fn maze(easel: &mut Easel, sky: [u32; 2]) {
    let land = &LANDS[0];
    easel.sky(sky, HORIZON);
    if sky != NIGHT {
        easel.acting("drifts", |easel| {
            for (x, y, size) in
                [(58, 84, 84), (372, 66, 64), (-170, 30, 110), (560, 10, 100), (-330, 90, 60)]
            {
                easel.cloud([x as f32, y as f32], size as f32);
            }
        });
    }
    land.distance(easel, HORIZON);
    easel.props(&[(Figure::Oak, 44, 192, 62), (Figure::Cottage, -34, 226, 116)]);
    land.lane(easel, [104.0, 350.0], [170.0, 252.0]);
    let outer = &RINGS[2];
    easel.fill(land.path, &ellipse([MIDDLE, outer.middle + 5.0, outer.radii[0], outer.radii[1]]));
    for ring in RINGS.iter().rev() {
        easel.hedge(land.hedge, ring.width, &ring.arc([180, 360]));
    }
    for (index, ring) in RINGS.iter().enumerate() {
        let peeping = Pose { gaze: [-1, 1], ..Pose::default() };
        match index {
            1 => easel.aloft(Figure::Minotaur, peeping, [306.0, 216.0], 52.0),
            2 => easel.aloft(Figure::Fox(Fox::Red), peeping, [282.0, 259.0], 50.0),
            _ => {}
        }
        easel.hedge(land.hedge, ring.width, &ring.hedges(RINGS.get(index + 1)).concat());
    }
}

fn foreground(easel: &mut Easel) {
    easel.acting("makes-room", |easel| {
        easel.props(&[
            (Figure::Well, 452, 232, 66),
            (Figure::Oak, 560, 300, 180),
            (Figure::Pond, 440, 340, 90),
        ]);
    });
    easel.props(&[
        (Figure::AppleTree, -150, 290, 170),
        (Figure::Beehive, -62, 304, 50),
        (Figure::Sunflowers, 12, 288, 62),
        (Figure::Tulips, 372, 312, 46),
        (Figure::Toadstools, 338, 340, 40),
        (Figure::Lavender, -18, 352, 52),
    ]);
}

pub(super) fn title(easel: &mut Easel, light: Light) {
    let is_lit = light == Light::Lit;
    maze(easel, if is_lit { DAWN } else { DAY });
    if is_lit {
        easel.glow(LAMP, 120.0);
    }
    easel.aloft(Figure::OldestYew(light), Pose::default(), TREE.0, TREE.1);
    easel.aloft(Figure::Owl, Pose::default(), [178.0, 122.0], 27.0);
    foreground(easel);
    let mood = if is_lit { Mood::Cheering } else { Mood::Calm };
    easel.cast(Figure::Hedgehog, Pose { mood, gaze: [-1, 0], step: 0 }, [256.0, 328.0], 58.0);
    easel.cast(Figure::HERO, Pose { mood, gaze: [1, 0], step: 0 }, [104.0, 340.0], 138.0);
    easel.acting("flits", |easel| {
        easel.aloft(Figure::Butterfly, Pose::default(), [26.0, 226.0], 22.0);
    });
}

pub(super) fn lighting(easel: &mut Easel) {
    maze(easel, NIGHT);
    foreground(easel);
    easel.nightfall(0.5);
    easel.strew(WHITE, 1.8, 260, [-600.0, -420.0, 1000.0, 120.0]);
    easel.acting("kindles", |easel| easel.glow(LAMP, 170.0));
    for (index, ring) in RINGS.iter().enumerate() {
        easel.acting(&format!("runs ring-{index}"), |easel| {
            for path in ring.hedges(RINGS.get(index + 1)).iter().chain([&ring.arc([180, 360])]) {
                let whole = r#"pathLength="1""#;
                easel.faint(0.3, |easel| easel.line(LAMPLIGHT, 1.5 * ring.width, path, whole));
                easel.line(0xfff0a8, 0.25 * ring.width, path, whole);
            }
        });
    }
    easel.aloft(Figure::OldestYew(Light::Dark), Pose::default(), TREE.0, TREE.1);
    easel.acting("kindles", |easel| {
        easel.glow(LAMP, 70.0);
        easel.aloft(Figure::OldestYew(Light::Lit), Pose::default(), TREE.0, TREE.1);
        easel.strew(LAMPLIGHT, 3.0, 70, [-200.0, 90.0, 600.0, 380.0]);
    });
    easel.aloft(Figure::HERO, Mood::Cheering.into(), [194.0, 76.0], 56.0);
    easel.cast(Figure::Badger, Mood::Cheering, [84.0, 330.0], 80.0);
    easel.cast(Figure::Hedgehog, Mood::Cheering, [166.0, 338.0], 70.0);
}
