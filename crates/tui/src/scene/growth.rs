//! What sets one garden apart from another: the stuff of its walls, and what stands round them.

use hedgerow_game::Growth;

use super::lens::Lens;
use super::shading::{Shading, speckle};
use crate::sheet::Sheet;

pub(crate) const LANDMARK_WIDTH: i32 = 13;
pub(crate) const LANDMARK_HEIGHT: i32 = 4;

type Landmark = [&'static str; LANDMARK_HEIGHT as usize];

/// None uses a sign that means something in a maze.
#[rustfmt::skip]
fn landmarks(growth: Growth) -> Option<[Landmark; 2]> {
    Some(match growth {
        Growth::Privet | Growth::Meadow | Growth::Reeds | Growth::Beech | Growth::Lavender => {
            return None;
        },
        Growth::Flowers => [
            [r"   _____||_  ", r"  /\_______\ ", r" /__\_______\", r" |__|_n_|_|_|"],
            [r"  *       *  ", r" \|/  *  \|/ ", r"  |  \|/  |  ", r" ,|,,,|,,,|, "],
        ],
        Growth::Brick => [
            [r"   _______   ", r"  /_______\  ", r"   |  u  |   ", r"  |_|_|_|_|  "],
            [r"  *-*-+-*-*  ", r" *-*--+--*-* ", r"      |      ", r" |_|_|_|_|_| "],
        ],
        Growth::Frost => [
            [r" *   _n_   * ", r"     (..)    ", r"  --( :  )-- ", r" __(  :   )__"],
            [r"  *   ^    * ", r"     /*\     ", r" *  //^\\    ", r" __///|\\\__ "],
        ],
        Growth::Stone => [
            [r" =====       ", r"  |||    ,   ", r"  |||   ||\  ", r" ===== ===== "],
            [r"  _.-----._  ", r" |_|     |_| ", r" |_|     |_| ", r" |_|.,  _|_|_"],
        ],
        Growth::Bramble => [
            [r"  .-*-.      ", r" (_*_*_) .-. ", r"   | |  (_*_)", r" ,,|_|,,,|_|,"],
            [r" \|/ \ / \|/ ", r"  \\_\|/_//  ", r"     |U|     ", r" ,x,/_|_\,x, "],
        ],
        Growth::Yew => [
            [r"   ^     *   ", r"  /|\    ^   ", r" //|\\  /|\  ", r" //|\\ //|\\ "],
            [r"     _^_     ", r"    | * |    ", r"     \_/     ", r"   ___|___   "],
        ],
        Growth::Saplings => [
            [r"    _/^\_    ", r"  _/_|_|_\_  ", r" |_|_| |_|_| ", r" |_|_| |_|_| "],
            [r"          *  ", r"      \/ \|/ ", r"  ,   |   |  ", r" \_/ \_/ \_/ "],
        ],
        Growth::Topiary => [
            [r"  *  \*|*/   ", r" <(\_\\|//   ", r"   (____)    ", r"    _||_     "],
            [r"   _     ^   ", r"  (_)   /_\  ", r" (___) /___\ ", r"  _|_   _|_  "],
        ],
        Growth::Vines => [
            [r"   _.---._   ", r" .'|_|_|_|'. ", r" |/ *   * \| ", r" ||       || "],
            [r"    .---.    ", r"   /___/|    ", r"   |_|_|/    ", r"   * ' *     "],
        ],
    })
}

/// Draws one of the landmarks of the sheet's garden, in a light from 0 to 1.
pub(crate) fn landmark(sheet: &mut Sheet, which: i32, light: f32) {
    let palette = sheet.palette;
    let Some(landmarks) = landmarks(palette.growth) else { return };
    for (y, row) in (0..).zip(landmarks[which.rem_euclid(2) as usize]) {
        for (x, symbol) in (0..).zip(row.chars()) {
            let paint = if symbol == '*' { palette.bloom } else { palette.leaf };
            sheet.put(x, y, symbol, sheet.pen(paint.lit(light, palette.sky)));
        }
    }
}

/// Landmarks to the left and the right of a maze, where there is room and light for them.
pub(super) fn surround(sheet: &mut Sheet, lens: &Lens, shading: &Shading) {
    let margin = lens.corner.0.min(sheet.width() - lens.corner.0 - lens.size.0);
    if margin < LANDMARK_WIDTH + 2 || shading.scene.torch.is_some() {
        return;
    }
    let inset = (margin - LANDMARK_WIDTH) / 2;
    let (left, right) = (inset, sheet.width() - inset - LANDMARK_WIDTH);
    for (which, x, eighths) in [(0, left, 2), (1, left, 6), (1, right, 1), (0, right, 5)] {
        let y = (sheet.height() - LANDMARK_HEIGHT) * eighths / 7;
        let plot = &mut sheet.part(x, y, LANDMARK_WIDTH, LANDMARK_HEIGHT);
        landmark(plot, which, 0.55 * shading.daylight);
    }
}

/// What stands in for a heavy line of wall, at a spot in the maze.
pub(super) fn wall(growth: Growth, joint: char, (x, y): (i32, i32)) -> char {
    match (growth, joint, speckle(x, y) % 10) {
        (Growth::Flowers, '━', 0) => '*',
        (Growth::Brick, '━', _) => '╍',
        (Growth::Brick, '┃', _) => '╏',
        (Growth::Stone, _, ..3) => '▓',
        (Growth::Stone, ..) => '█',
        // Nothing that sticks out of the line, which would be read as a junction.
        (Growth::Bramble, '━', ..5) => '┉',
        (Growth::Bramble, '┃', ..5) => '┋',
        (Growth::Saplings, '━', 0) => '"',
        (Growth::Vines, '━', 0) => '*',
        (Growth::Yew, ..) => '▒',
        _ => joint,
    }
}
