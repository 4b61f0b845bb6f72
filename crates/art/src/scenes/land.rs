//! What each of the adventure's gardens looks like from afar.

use super::easel::{Easel, Point, Tones, chance};
use crate::drawing::Colour;
use crate::figure::Figure;
use crate::pad::WHITE;
use crate::pose::Pose;
use crate::things::TURNS;
use crate::variety::Fox;

pub(super) const DAY: [u32; 2] = [0x5db7ea, 0xfdf1cf];
pub(super) const DAWN: [u32; 2] = [0x8fb6ee, 0xffcf96];
pub(super) const NIGHT: [u32; 2] = [0x1c2466, 0xa58ad6];

pub(super) struct Land {
    pub ground: u32,
    pub path: u32,
    pub hedge: Tones,
    /// Flowers, snow or fallen leaves.
    pub specks: [u32; 2],
    pub trees: [Figure; 2],
    /// What its map shows, the grandest first.
    pub sights: [Figure; 4],
}

pub(super) const LANDS: [Land; 9] = [
    Land {
        ground: 0x9bcd66,
        path: 0xf3dfac,
        hedge: [0x27713a, 0x4aa345, 0x8ed35f],
        specks: [WHITE, 0xffb7d5],
        trees: [Figure::AppleTree, Figure::Oak],
        sights: [Figure::Cottage, Figure::Hedgehog, Figure::Beehive, Figure::Badger],
    },
    Land {
        ground: 0xb9d674,
        path: 0xf6d9b6,
        hedge: [0x2c6b45, 0x4c9a55, 0xff8fa8],
        specks: [0xf2597f, WHITE],
        trees: [Figure::Oak, Figure::Roses],
        sights: [Figure::Well, Figure::Roses, Figure::WateringCan, Figure::Sunflowers],
    },
    Land {
        ground: 0xe6f1fa,
        path: 0xb5dcf2,
        hedge: [0x3c7a72, 0xe3eef8, WHITE],
        specks: [WHITE, 0xbcd6ec],
        trees: [Figure::Fir, Figure::Fir],
        sights: [Figure::Snowman, Figure::Robin, Figure::Fir, Figure::Berry],
    },
    Land {
        ground: 0xd3cb8a,
        path: 0xf1e8cf,
        hedge: [0x86795c, 0xbfb391, 0xe2d9bf],
        specks: [0xe0453a, 0xf1e8cf],
        trees: [Figure::Columns, Figure::Yew],
        sights: [Figure::Minotaur, Figure::Urn, Figure::Columns, Figure::Lavender],
    },
    Land {
        ground: 0xdcb25e,
        path: 0xf5dfb0,
        hedge: [0x8f3a1e, 0xd96a28, 0xf7ac3c],
        specks: [0xc8481f, 0xf58a2a],
        trees: [Figure::AutumnTree, Figure::AutumnTree],
        sights: [
            Figure::Fox(Fox::Red),
            Figure::Toadstools,
            Figure::Fox(Fox::Sandy),
            Figure::Fox(Fox::Silver),
        ],
    },
    Land {
        ground: 0x6cae82,
        path: 0xdcd9b4,
        hedge: [0x17483d, 0x27705a, 0x4aa580],
        specks: [0xfff0a8, 0xd3bcff],
        trees: [Figure::Yew, Figure::Yew],
        sights: [Figure::Owl, Figure::Yew, Figure::Toadstools, Figure::Yew],
    },
    Land {
        ground: 0xc4e07c,
        path: 0xefd9b0,
        hedge: [0x6f7a22, 0xa9b536, 0xe6e670],
        specks: [WHITE, 0x8a5a30],
        trees: [Figure::Sunflowers, Figure::AppleTree],
        sights: [Figure::Greenhouse, Figure::Shoot, Figure::WateringCan, Figure::Seed],
    },
    Land {
        ground: 0x93d0ac,
        path: 0xf2eee2,
        hedge: [0x1e5670, 0x347f96, 0x74b8c4],
        specks: [0xdff4ff, WHITE],
        trees: [Figure::Yew, Figure::Roses],
        sights: [Figure::Peacock, Figure::Shears { open: TURNS }, Figure::Urn, Figure::Bush],
    },
    Land {
        ground: 0xdcd0f2,
        path: 0xfbeccb,
        hedge: [0x84407e, 0xb864a4, 0xf6c0de],
        specks: [WHITE, 0xf29ac8],
        trees: [Figure::Lavender, Figure::Roses],
        sights: [Figure::Footbridge, Figure::HedgeCube, Figure::Robin, Figure::Urn],
    },
];

impl Land {
    pub fn shaded(&self, share: f32) -> u32 {
        Colour(self.ground).towards(Colour(0x2c5a48), share).0
    }

    /// Hills that pale towards the horizon, with woods on those at the sides.
    pub fn distance(&self, easel: &mut Easel, horizon: f32) {
        let hazy = |share| Colour(self.shaded(0.2)).towards(Colour(0xc5e3e6), share).0;
        easel.hills(hazy(0.68), [60.0, horizon - 14.0], 260.0, 20.0);
        easel.hills(hazy(0.3), [350.0, horizon + 2.0], 330.0, 14.0);
        let wood = |easel: &mut Easel, side: f32, seed: u32| {
            for index in 0..14 {
                let out = 250.0 + 44.0 * index as f32 + 26.0 * chance(index);
                let (tree, size) = (self.trees[index as usize % 2], chance(seed + index));
                let at = [200.0 + side * out, horizon + 28.0];
                easel.aloft(tree, Pose::default(), at, 44.0 + 34.0 * size);
            }
        };
        wood(easel, -1.0, 0);
        easel.acting("makes-room", |easel| wood(easel, 1.0, 40));
        easel.hills(self.ground, [200.0, horizon + 22.0], 520.0, 4.0);
        self.speckle(easel, [-600.0, horizon + 36.0, 1000.0, horizon + 560.0], 300);
    }

    pub fn speckle(&self, easel: &mut Easel, corners: [f32; 4], count: u16) {
        easel.tufts(self.shaded(0.22), count, corners);
        match self.trees[0] {
            Figure::Fir | Figure::AutumnTree => easel.strew(self.specks[0], 5.0, count, corners),
            _ => easel.daisies(self.specks[0], count / 3, corners),
        }
        easel.strew(self.specks[1], 4.0, count / 2, corners);
    }

    /// A path that narrows from the front of the picture to a place.
    pub fn lane(&self, easel: &mut Easel, [x, y]: Point, [far_x, far_y]: Point) {
        let (up, across) = (far_y - y, far_x - x);
        let lane = format!(
            "M{} {}l150-400c0 {} {across} {} {} {up}h22c0 {} {} {} {} {}l-70 400Z",
            x - 200.0,
            y + 400.0,
            0.6 * up,
            0.5 * up,
            across + 39.0,
            -0.6 * up,
            50.0 - across,
            -0.5 * up,
            39.0 - across,
            -up,
        );
        easel.stroke(self.shaded(0.2), 4.0, &lane);
        easel.fill(self.path, &lane);
    }
}
