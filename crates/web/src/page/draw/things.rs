//! A puzzle's things. Each is known by its shape and its letter, and not by colour alone.

use std::f32::consts::{FRAC_PI_2, TAU};

use hedgerow_game::{Cursor, Omen, Prop, Role, Scene};
use hedgerow_maze::puzzle::{Kind, Letter};
use hedgerow_maze::{Cell, Shape};

use super::figures::draw_arrowhead;
use super::palette::{GOLD, NIGHT};
use super::pen::{Pen, Sketch, label};
use crate::world::{Area, Vector, point, vector, walls};

const LETTERS: [&str; 8] =
    ["#ffb84d", "#6fc3ff", "#ff8fd0", "#8ef08a", "#c9a2ff", "#fff27a", "#6ff2dc", "#ffffff"];
const BLOOD: &str = "#ff5468";
pub const HINT: &str = "#8ef08a";

/// Draws in a cell's own terms: from -1 to 1 each way, round its middle.
pub fn in_cell(pen: &Pen, scene: &Scene, at: Vector, draw: impl FnOnce()) {
    let half = match scene.grid.shape() {
        Shape::Square | Shape::Tiles => 0.45,
        _ => 0.39,
    };
    pen.save();
    let _ = pen.transform(half, 0.0, 0.0, half, at.x.into(), at.y.into());
    draw();
    pen.restore();
}

pub fn at(x: f32, y: f32) -> Vector {
    Vector::new(x, y)
}

pub fn stroke(pen: &Pen, corners: impl IntoIterator<Item = Vector>, colour: &str, width: f32) {
    pen.begin_path();
    pen.polyline(corners);
    pen.stroke_with(colour, width);
}

pub fn draw(pen: &Pen, scene: &Scene, view: Area) {
    let is_known =
        |cell| scene.torch.is_none_or(|torch| !torch.is_a_lantern || torch.remembers(cell));
    if let Some(things) = scene.things.filter(|things| things.is_frozen()) {
        let ice =
            Vec::from_iter(things.props().filter(|it| it.kind == Kind::Ice).map(|it| it.cell));
        let in_view = scene.grid.cells_within(point(view.low), point(view.high));
        for cell in in_view.filter(|cell| ice.binary_search(cell).is_err()) {
            in_cell(pen, scene, vector(scene.grid.centre(cell)), || earth(pen));
        }
    }
    for it in scene.things.into_iter().flat_map(|things| things.props()) {
        let middle = vector(scene.grid.centre(it.cell));
        if view.contains(middle) && is_known(it.cell) {
            in_cell(pen, scene, middle, || prop(pen, it));
        }
    }
}

/// This and those below it draw from -1 to 1 each way.
pub fn prop(pen: &Pen, Prop { kind, turn, .. }: Prop) {
    let colour = |letter: Letter| LETTERS[letter.index()];
    match kind {
        Kind::Key { letter } => key(pen, letter, colour(letter)),
        Kind::Lever { letter } => lever(pen, letter, colour(letter), turn),
        Kind::Gate { letter, .. } => gate(pen, letter, colour(letter), turn),
        Kind::Berry => berry(pen),
        Kind::Seed => stroke(pen, [at(-0.1, 0.1), at(0.1, -0.1)], "#b9813f", 0.5),
        Kind::Shears => stroke(
            pen,
            [at(-0.5, -0.6), at(0.4, 0.6), at(-0.4, 0.6), at(0.5, -0.6)],
            "#b8c4cc",
            0.16,
        ),
        Kind::Shoot => stroke(pen, [at(-0.4, -0.3), at(0.0, 0.5), at(0.4, -0.3)], "#7cc653", 0.2),
        Kind::Bush => stroke(pen, [at(-0.1, 0.0), at(0.1, 0.0)], "#3f8f3a", 1.6),
        Kind::Ice => ice(pen),
        Kind::Minotaur => minotaur(pen),
    }
}

/// Each kind has its own number of sides, and its own colour.
pub fn lantern(pen: &Pen, kind: usize) {
    let (colour, corners) = (LETTERS[kind], [3, 4, 5, 6, 16, 10][kind]);
    pen.glow(Vector::ZERO, 2.4, colour);
    let corner = |index: u8| {
        let reach = if corners == 10 && index % 2 == 1 { 0.5 } else { 1.0 };
        Vector::from_angle(f32::from(index) * TAU / f32::from(corners) - FRAC_PI_2) * reach
    };
    stroke(pen, (0..=corners).map(corner), NIGHT, 0.2);
    pen.fill_with(colour);
}

fn key(pen: &Pen, letter: Letter, colour: &str) {
    pen.glow(Vector::ZERO, 1.3, colour);
    stroke(pen, [at(-0.2, -0.2), at(0.66, 0.66), at(0.44, 0.86)], colour, 0.2);
    stroke(pen, [at(0.36, 0.36), at(0.16, 0.56)], colour, 0.18);
    pen.disc(at(-0.3, -0.3), 0.5, colour);
    label(pen, letter, at(-0.3, -0.3), 0.8, NIGHT);
}

fn lever(pen: &Pen, letter: Letter, colour: &str, turn: f32) {
    let (pivot, swing) = (at(0.0, 0.3), 0.65 - 1.3 * turn);
    let knob = pivot + Vector::from_angle(swing - FRAC_PI_2) * 1.0;
    stroke(pen, [pivot, knob], "#e8ecff", 0.15);
    pen.disc(knob, 0.22, colour);
    stroke(pen, [at(-0.42, 0.45), at(0.42, 0.45)], colour, 0.72);
    label(pen, letter, at(0.0, 0.45), 0.72, NIGHT);
}

/// Two barred leaves, seen from the front, which swing back to their posts.
fn gate(pen: &Pen, letter: Letter, colour: &str, open: f32) {
    let reach = 0.8 * (open * 1.35).cos();
    pen.set_global_alpha((1.0 - 0.45 * open).into());
    for side in [-1.0, 1.0] {
        let (post, edge, lift) = (0.8 * side, (0.8 - reach) * side, 0.75 - 0.2 * open);
        stroke(
            pen,
            [at(post, -0.75), at(edge, -lift), at(edge, lift), at(post, 0.75), at(post, -0.75)],
            colour,
            0.13,
        );
        pen.fill_with(&format!("{colour}44"));
        let bar = post.midpoint(edge);
        stroke(pen, [at(bar, -lift), at(bar, lift)], colour, 0.09);
    }
    if open < 0.5 {
        pen.disc(Vector::ZERO, 0.48, colour);
    }
    label(pen, letter, Vector::ZERO, 0.8, if open < 0.5 { NIGHT } else { colour });
    pen.set_global_alpha(1.0);
}

fn berry(pen: &Pen) {
    stroke(pen, [at(0.0, -0.2), at(0.1, -0.55), at(0.42, -0.62)], HINT, 0.16);
    for middle in [at(-0.26, -0.05), at(0.26, -0.05), at(0.0, 0.36)] {
        pen.disc(middle, 0.3, BLOOD);
        pen.stroke_with("#7a1030", 0.05);
        pen.disc(middle - 0.1, 0.07, "#ffffffb0");
    }
}

fn earth(pen: &Pen) {
    pen.set_fill_style_str("#5a4128");
    pen.fill_rect(-0.92, -0.92, 1.84, 1.84);
    for pebble in [at(-0.6, 0.62), at(0.66, -0.58), at(0.55, 0.7)] {
        pen.disc(pebble, 0.07, "#8f7048");
    }
}

fn ice(pen: &Pen) {
    pen.set_fill_style_str("#8fd4ff38");
    pen.fill_rect(-1.04, -1.04, 2.08, 2.08);
    stroke(pen, [at(-0.65, -0.1), at(-0.1, -0.65)], "#ffffff30", 0.09);
    stroke(pen, [at(0.35, 0.65), at(0.65, 0.35)], "#ffffff24", 0.09);
}

pub fn draw_minotaur(pen: &Pen, scene: &Scene) {
    if let Some(actor) = scene.actor(Role::Minotaur) {
        in_cell(pen, scene, vector(actor.at), || minotaur(pen));
    }
}

pub fn minotaur(pen: &Pen) {
    pen.glow(Vector::ZERO, 1.7, BLOOD);
    for side in [-1.0, 1.0] {
        stroke(
            pen,
            [at(0.4 * side, -0.3), at(0.8 * side, -0.5), at(0.74 * side, -0.92)],
            "#fff4dc",
            0.19,
        );
    }
    pen.disc(at(0.0, 0.05), 0.62, "#b8402f");
    stroke(pen, [at(-0.16, 0.42), at(0.16, 0.42)], "#e8a08a", 0.5);
    for side in [-1.0, 1.0] {
        stroke(pen, [at(0.4 * side, -0.22), at(0.16 * side, -0.08)], GOLD, 0.13);
        pen.disc(at(0.16 * side, 0.4), 0.07, NIGHT);
    }
    pen.circle(at(0.0, 0.68), 0.15);
    pen.stroke_with(GOLD, 0.06);
}

/// What the player asked to be told: a hint, and the Minotaur's replies.
pub fn draw_advice(pen: &Pen, scene: &Scene, beat: f32) {
    let Some(player) = scene.actor(Role::YOU) else { return };
    let middle = |cell: Cell| vector(scene.grid.centre(cell));
    let way_to = |cell: Cell| (middle(cell) - middle(player.cell)).normalize_or_zero();
    for &Omen { player: mine, minotaur, is_fatal } in &scene.omens {
        in_cell(pen, scene, middle(minotaur), || match way_to(mine) {
            Vector::ZERO => {
                pen.circle(Vector::ZERO, if is_fatal { 0.9 } else { 0.25 });
                pen.stroke_with(BLOOD, 0.1);
            }
            _ if is_fatal => {
                for slant in [0.35, -0.35] {
                    stroke(pen, [at(-0.35, -slant), at(0.35, slant)], BLOOD, 0.16);
                }
            }
            way => draw_arrowhead(pen, Vector::ZERO, 0.27, way, BLOOD),
        });
    }
    if let Some(cell) = scene.hint {
        in_cell(pen, scene, middle(cell), || {
            pen.circle(Vector::ZERO, 0.85 + 0.08 * (beat * TAU).sin());
            pen.stroke_with(HINT, 0.12);
            draw_arrowhead(pen, -way_to(cell) * 1.1, 0.45, way_to(cell), HINT);
        });
    }
}

/// Every place where a hedge could stand.
pub fn draw_squared_paper(pen: &Pen, scene: &Scene) {
    pen.begin_path();
    for side in scene.grid.cells().flat_map(|cell| scene.grid.sides(cell)) {
        if side.open && side.beyond > Some(side.cell) {
            pen.polyline(walls::corners(side.stroke));
        }
    }
    pen.stroke_with("#ffffff22", 0.03);
}

pub fn draw_cursor(pen: &Pen, scene: &Scene, cursor: Cursor) {
    in_cell(pen, scene, vector(cursor.at), || {
        for way in [Vector::X, Vector::Y, Vector::NEG_X, Vector::NEG_Y] {
            let corner = (way + way.perp()) * 0.85;
            stroke(pen, [corner - way * 0.35, corner, corner - way.perp() * 0.35], "white", 0.09);
            if cursor.is_aiming {
                draw_arrowhead(pen, Vector::ZERO, 0.27, way, GOLD);
            }
        }
    });
}
