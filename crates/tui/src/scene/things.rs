//! A puzzle's things. Each is known by its characters, and not by colour alone.

use hedgerow_game::{Bearing, Change, Omen, Prop, Role};
use hedgerow_maze::Cell;
use hedgerow_maze::puzzle::{Kind, Letter};

use super::lens::Lens;
use super::shading::Shading;
use super::spot::{ARROWS, Faces, Spot};
use crate::palette::{BERRY, BUSH, CALM, ICE, LETTERS, Paint, RED, SEED, STEEL};
use crate::sheet::Sheet;

/// Faces one, two, three and four columns wide, in which `a` and `A` stand for the thing's letter.
const KEY: [&str; 4] = ["a", "-a", "o-a", "o--a"];
const LEVER: [[&str; 4]; 3] =
    [["/", "/a", "_/a", "_/_a"], ["|", "|a", "_|a", "_|_a"], ["\\", "\\a", "_\\a", "_\\_a"]];
/// Shut, swinging and open.
const GATE: [[&str; 4]; 3] =
    [["A", "#A", "#A#", "#AA#"], ["/", "/A", "/A\\", "/AA\\"], [":", ":A", ":A:", ":AA:"]];
const FRUIT: [&str; 4] = ["%", "%%", " % ", " %% "];
const PIP: Faces = ["*", "*'", "(*)", "(**)"];
const SHEARS: Faces = ["x", "8<", "8=<", "8==<"];
/// From a seed in the ground to a whole bush. A shoot is the third.
const GROWTH: [Faces; 6] = [
    [".", "..", " . ", " .. "],
    [",", ",,", ".i.", ".ii."],
    ["v", "\\/", "\\|/", "\\||/"],
    ["Y", "YY", "'Y'", "'YY'"],
    ["o", "oo", "o&o", "o&&o"],
    ["&", "&&", "&&&", "&&&&"],
];
/// A bush as it falls.
const CUTTINGS: [Faces; 4] = [
    ["X", "><", "&X&", "&><&"],
    ["\"", "\"\"", "\"'\"", "\"''\""],
    [";", ";,", ",;,", ",;;,"],
    [".", ". ", ". .", ".  ."],
];
pub(super) const MINOTAUR: Faces = ["M", "}{", "}M{", "}MM{"];
pub(super) const GLINT: char = '~';

pub(super) fn draw(sheet: &mut Sheet, lens: &Lens, shading: &Shading) {
    let scene = shading.scene;
    for prop in scene.props() {
        let middle = scene.grid.centre(prop.cell);
        if shading.light(prop.cell) == 0.0 {
            continue;
        }
        let (mut faces, paint) = look_of(prop);
        // With no shade for the floor, only these show that a slide will not stop here.
        let is_small = prop.kind.is_gathered() || prop.kind == Kind::Shoot;
        if is_small && shading.is_ice(prop.cell) && !sheet.look.has_shades() {
            let [one, two] = [&faces[0], &faces[1]].map(|it| format!("{GLINT}{it}{GLINT}"));
            (faces[2], faces[3]) = (one, two);
        }
        let (spot, faces) = (Spot::new(lens, middle), faces.each_ref().map(String::as_str));
        match prop.kind {
            Kind::Ice => {
                let (x, y) = lens.place(middle);
                let pen = sheet.pen(paint.tinted(shading.floor(prop.cell), 0.45));
                sheet.put_if_blank(x, y, GLINT, pen);
            }
            Kind::Gate { .. } if prop.turn < 0.75 => spot.figure(sheet, faces, paint),
            Kind::Minotaur => spot.figure(sheet, faces, paint),
            Kind::Bush if is_dense(prop) => spot.figure(sheet, faces, paint),
            Kind::Gate { .. }
            | Kind::Key { .. }
            | Kind::Lever { .. }
            | Kind::Berry
            | Kind::Seed
            | Kind::Shears
            | Kind::Shoot
            | Kind::Bush => spot.write(sheet, faces, sheet.bold(paint)),
        }
    }
}

/// Whether a bush fills its cell, being neither half grown nor half gone.
fn is_dense(Prop { turn, change, .. }: Prop) -> bool {
    if change == Change::Cut { turn < 0.25 } else { turn > 0.65 }
}

pub(super) fn look_of(Prop { kind, turn, change, .. }: Prop) -> ([String; 4], Paint) {
    let stage = (turn * 2.0).round() as usize;
    let lettered = |faces: Faces, letter: Letter| {
        let (small, capital) = (letter.to_string(), letter.to_string().to_uppercase());
        (faces.map(|it| it.replace('a', &small).replace('A', &capital)), LETTERS[letter.index()])
    };
    let frame = |frames: &[Faces]| {
        let index = ((turn * frames.len() as f32) as usize).min(frames.len() - 1);
        (frames[index].map(String::from), BUSH)
    };
    match kind {
        Kind::Key { letter } => lettered(KEY, letter),
        Kind::Lever { letter } => lettered(LEVER[stage], letter),
        Kind::Gate { letter, .. } => lettered(GATE[stage], letter),
        Kind::Berry => (FRUIT.map(String::from), BERRY),
        Kind::Seed => (PIP.map(String::from), SEED),
        Kind::Shears => (SHEARS.map(String::from), STEEL),
        Kind::Shoot => frame(&GROWTH[..3]),
        Kind::Bush if change == Change::Cut => frame(&CUTTINGS),
        Kind::Bush => frame(&GROWTH[3..]),
        Kind::Ice => ([GLINT; 4].map(String::from), ICE),
        Kind::Minotaur => (MINOTAUR.map(String::from), RED),
    }
}

/// What the player asked to be told: a hint, and the Minotaur's replies. They go over everything.
pub(super) fn draw_advice(sheet: &mut Sheet, lens: &Lens, shading: &Shading) {
    let scene = shading.scene;
    let Some(player) = scene.actor(Role::YOU) else { return };
    let grid = scene.grid;
    let sign = |cell: Cell| {
        let bearing = Bearing::between(grid, player.cell, cell, scene.outlook);
        if cell == player.cell { '.' } else { ARROWS[bearing.octant()] }
    };
    for (index, &Omen { player: mine, minotaur, is_fatal }) in scene.omens.iter().enumerate() {
        // Replies that end in one cell stand side by side in it.
        let before = scene.omens[..index].iter().filter(|it| it.minotaur == minotaur).count();
        let (x, y) = lens.place(grid.centre(minotaur));
        if !is_fatal {
            sheet.put(
                x + [-1, 1, 0][before % 3],
                y,
                sign(mine),
                sheet.bold(RED).patch(sheet.wash(shading.palette.sky)),
            );
        } else if mine != player.cell {
            sheet.put(x, y, 'x', sheet.badge(RED));
        }
    }
    if let Some(cell) = scene.hint.filter(|&cell| cell != player.cell) {
        let (x, y) = lens.place(grid.centre(cell));
        sheet.put(x, y, sign(cell), sheet.badge(CALM));
    }
}
