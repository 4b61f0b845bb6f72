//! Tile maps of the kinds that Moving AI's benchmarks have, made here from fixed seeds.

use anyhow::Result;
use fastrand::Rng;
use hedgerow_maze::{Algorithm, Grid, Policy, Recipe, Shape};

const SIDE: u32 = 512;

fn tiles(side: u32, is_floor: impl FnMut(u32, u32) -> bool) -> Result<Grid> {
    Ok(Grid::from_fn(Shape::Tiles, side, side, is_floor)?)
}

/// Long winding corridors of this width, between walls one tile thick.
pub fn maze(width: u32) -> Result<Grid> {
    let (pitch, cells) = (width + 1, SIDE.div_ceil(width + 1));
    let recipe = Recipe::new(Shape::Tiles, 2 * cells + 1, 2 * cells + 1);
    let thin =
        recipe.with_algorithm(Algorithm::GrowingTree).with_policy(Policy::Mix(97)).build()?;
    let narrowed = |at: u32| at / pitch * 2 + u32::from(!at.is_multiple_of(pitch));
    tiles(SIDE, |x, y| thin.grid().cell_at(narrowed(x), narrowed(y)).is_some())
}

/// Rooms of 15 x 15, with a door in four walls of five.
pub fn rooms() -> Result<Grid> {
    let door = |wall: [u32; 3]| {
        let mut random =
            Rng::with_seed(wall.iter().fold(0, |seed, &part| seed << 16 | u64::from(part)));
        (random.u8(..5) > 0).then(|| random.u32(1..16))
    };
    tiles(SIDE, |x, y| match (x % 16, y % 16) {
        (0, along) => door([x, y / 16, 0]) == Some(along),
        (along, 0) => door([x / 16, y, 1]) == Some(along),
        _ => true,
    })
}

/// A game's field, with round rocks and lakes that run into one another.
pub fn open_ground() -> Result<Grid> {
    let mut random = Rng::with_seed(1);
    let discs = [(); 90].map(|()| [random.u32(..SIDE), random.u32(..SIDE), random.u32(3..30)]);
    tiles(SIDE, |column, row| {
        discs.iter().all(|&[x, y, radius]| {
            column.abs_diff(x).pow(2) + row.abs_diff(y).pow(2) > radius.pow(2)
        })
    })
}

/// Blocks of uneven size, with some left empty, along streets that run at a slant.
pub fn city() -> Result<Grid> {
    let (sine, cosine) = 0.45_f64.sin_cos();
    tiles(SIDE, |x, y| {
        let (x, y) = (f64::from(x), f64::from(y));
        let across = (x * cosine + y * sine) / 36.0;
        let down = (y * cosine - x * sine + 1000.0) / 28.0 + across.floor() * 0.37;
        let mut random = Rng::with_seed((across as u64) << 16 | down as u64);
        let is_square = random.u8(..6) == 0;
        is_square || [across, down].iter().any(|at| at.fract() < 0.15 + 0.3 * random.f64())
    })
}
