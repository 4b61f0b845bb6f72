//! The player, the exit, and whoever else is in the maze. Each has a face as well as a colour.

use hedgerow_game::{Bearing, Breed, Clue, FindKind, Guest, Mood, Rival, Role, Scene};
use hedgerow_maze::{Cell, Point};

use super::lens::Lens;
use super::shading::Shading;
use super::spot::{ARROWS, Faces, Spot};
use super::things::MINOTAUR;
use crate::palette::{
    AMBER, BRAMBLE, CALM, COATS, DOOR, EXIT, FRIEND, FRIGHT, GHOST, ICE, Paint, QUIET, RED, RIVALS,
    SAND, TEXT, of_animal,
};
use crate::sheet::{Sheet, width_of};

const PLAYER: Faces = ["@", "••", "•◡•", " •• "];
const PLAIN_PLAYER: Faces = ["@", "@@", "@@@", "@@@@"];
const SPIRIT: Faces = ["o", "oo", "o.o", "o..o"];
const PAIR: [Faces; 2] = [["1", "P1", "(1)", "(P1)"], ["2", "P2", "(2)", "(P2)"]];
const START: Faces = ["S", "S ", " S ", " S  "];
const BLUNDER: Faces = ["!", "!!", "!!!", " !! "];

/// So many goals are marked where the cells in view are too many to look through.
const MOST_GOALS: usize = 16;

pub(super) fn draw(sheet: &mut Sheet, lens: &Lens, shading: &Shading, cells: &[Cell]) {
    let (scene, grid) = (shading.scene, shading.scene.grid);
    if scene.is_backdrop() && !sheet.look.has_shades() {
        return;
    }
    let spot = |at: Point| Spot::new(lens, at);
    if !scene.carving && !scene.is_backdrop() {
        if scene.body.is_none() {
            spot(grid.centre(scene.maze.start())).figure(sheet, START, CALM);
        }
        let gate = ["E", "[]", "[ ]", sheet.words.terminal_exit_sign()];
        let candidates = cells.iter().chain(scene.maze.goals().iter().take(MOST_GOALS));
        for &cell in candidates.filter(|&&it| scene.maze.is_goal(it) && shading.light(it) > 0.0) {
            spot(grid.centre(cell)).figure(sheet, gate, EXIT);
            spot(grid.centre(cell)).door(sheet, scene.door.unwrap_or(1.0));
            if scene.door == Some(0.0) && sheet.look.has_blocks() {
                // Shut, it must still be known for the exit.
                spot(grid.centre(cell)).write(
                    sheet,
                    gate,
                    sheet.bold(EXIT).patch(sheet.wash(DOOR)),
                );
            }
        }
    }
    let player = scene.actor(Role::YOU);
    if let (Some(bearing), Some(player), Some(torch)) = (scene.bearing, player, scene.torch) {
        compass(sheet, lens, player.at, bearing, torch.radius);
    }
    let is_fancy = sheet.look.has_blocks() && sheet.look.has_shades();
    for it in &scene.finds {
        let (faces, paint) = find(it.kind);
        match it.kind {
            FindKind::Clue(_) => spot(grid.centre(it.cell)).write(sheet, faces, sheet.bold(paint)),
            _ => spot(grid.centre(it.cell)).figure(sheet, faces, paint),
        }
    }
    let own_paint = if scene.is_safe { TEXT } else { sheet.palette.player };
    for actor in scene.actors.iter().filter(|it| scene.shows(it)) {
        let initials;
        let (faces, paint) = match actor.role {
            Role::Guest(who) => {
                initials = guest(who);
                (initials.each_ref().map(String::as_str), of_animal(who.animal))
            }
            Role::Ghost => (SPIRIT, GHOST),
            Role::Minotaur => (MINOTAUR, RED),
            Role::Rival(who) => rival(who),
            Role::Fox(breed, mood) => fox(breed, mood),
            Role::Player(1..) => (PAIR[1], FRIEND),
            Role::YOU if scene.is_shared() => (PAIR[0], own_paint),
            Role::YOU => (if is_fancy { PLAYER } else { PLAIN_PLAYER }, own_paint),
        };
        // Under a bridge, only the face shows between the planks.
        match scene.tunnel_over(actor.cell, actor.at, 0.5) {
            Some(_) => spot(actor.at).write(sheet, faces, sheet.pen(paint)),
            None => spot(actor.at).figure(sheet, faces, paint),
        }
    }
    if let Some(cell) = scene.blunder {
        spot(grid.centre(cell)).figure(sheet, BLUNDER, RED);
    }
}

/// The start of their name. A letter that is not one column wide would break the maze's rows.
pub(super) fn guest(guest: Guest) -> [String; 4] {
    let tag = Some(guest.tag()).filter(|tag| !tag.is_empty()).unwrap_or_else(|| "o.o".to_owned());
    let narrow = |letter: char| if width_of(&letter.to_string()) == 1 { letter } else { '?' };
    [1, 2, 3, 4].map(|width| tag.chars().take(width).map(narrow).collect())
}

pub(super) fn rival(rival: Rival) -> (Faces<'static>, Paint) {
    let faces = match rival {
        Rival::WallFollower => ["H", "W>", "WW>", "WWW>"],
        Rival::Tremaux => ["B", "B>", "=B>", "==B>"],
        Rival::Mouse => ["m", "~m", "~m>", "~~m>"],
        Rival::Oracle => ["O", "OO", "OvO", "(OO)"],
        Rival::Bot => ["R", "><", ">.<", ">..<"],
    };
    (faces, RIVALS[rival as usize])
}

/// Between its ears is its breed's initial, or else its mood.
pub(super) fn fox(breed: Breed, mood: Mood) -> (Faces<'static>, Paint) {
    let coat = COATS[breed as usize];
    match (mood, breed) {
        (Mood::Asleep, _) => (["z", "zz", "^z^", "^zz^"], coat),
        (Mood::Idle, _) => (["?", "^?", "^?^", "^??^"], coat),
        (Mood::Afraid(false), _) => (["w", "vv", "v_v", "v__v"], FRIGHT),
        (Mood::Afraid(true), _) => (["!", "v!", "v!v", "v!!v"], TEXT),
        (Mood::Hunting, Breed::Follower) => (["F", "^F", "^F^", "^FF^"], coat),
        (Mood::Hunting, Breed::Ambusher) => (["A", "^A", "^A^", "^AA^"], coat),
        (Mood::Hunting, Breed::Guard) => (["G", "^G", "^G^", "^GG^"], coat),
    }
}

pub(super) fn find(kind: FindKind) -> (Faces<'static>, Paint) {
    match kind {
        FindKind::Bramble => (["&", "&&", "&&&", "&&&&"], BRAMBLE),
        FindKind::Flask => (["+", "++", "(+)", "(++)"], AMBER),
        FindKind::Clue(Clue::Draught) => (["~", "~~", "~~~", "~~~~"], ICE),
        FindKind::Clue(Clue::Moths) => (["%", "%%", "% %", "%  %"], SAND),
        FindKind::Clue(Clue::Cobweb) => (["x", "xx", ">x<", ">xx<"], QUIET),
    }
}

/// A sign at the edge of the window, on the line from its middle to a goal that lies beyond it.
pub(super) fn point_to_goal(sheet: &mut Sheet, lens: &Lens, scene: &Scene) {
    if let Some(bearing) = scene.bearing.filter(|_| scene.torch.is_none()) {
        sign_for(sheet, lens.project(bearing.goal), bearing);
    }
}

/// The same on a cube, where a goal that is out of sight is reached by going round.
pub(super) fn point_round_the_cube(sheet: &mut Sheet, lens: &Lens, scene: &Scene) {
    const FAR: f64 = 1e4;
    let Some(bearing) = scene.bearing.filter(|_| scene.torch.is_none()) else { return };
    let (x, y) = lens.place(bearing.goal);
    if !(0..sheet.width()).contains(&x) || !(0..sheet.height()).contains(&y) {
        sign_for(sheet, Point::default().towards(bearing.direction, FAR), bearing);
    }
}

/// `goal` is in dots.
fn sign_for(sheet: &mut Sheet, goal: Point, bearing: Bearing) {
    let (width, height) = (sheet.width(), sheet.height());
    let middle = Point::new(f64::from(width) / 2.0, height.into());
    let direction = Point::new(goal.x - middle.x, goal.y - middle.y);
    let share = (middle.x / direction.x.abs()).min(middle.y / direction.y.abs());
    if share < 1.0 {
        let sign = format!(
            "{} {}",
            sheet.words.terminal_exit(),
            ARROWS[Bearing { direction, ..bearing }.octant()]
        );
        let (edge, length) = (middle.towards(goal, share), width_of(&sign));
        let x = (edge.x as i32 - length / 2).min(width - length).max(0);
        let y = (edge.y as i32 / 2).min(height - 1).max(0);
        for (x, symbol) in (x..).zip(sign.chars()) {
            sheet.put(x, y, symbol, sheet.badge(EXIT));
        }
    }
}

/// An arrow in the dark, just beyond the torchlight, on the side where the exit lies.
fn compass(sheet: &mut Sheet, lens: &Lens, from: Point, bearing: Bearing, radius: f64) {
    let reach = radius + 1.5;
    if bearing.distance > reach {
        let Point { x, y } = bearing.direction;
        let from = lens.project(from);
        let dot = Point::new(from.x + x * reach * lens.scale.x, from.y + y * reach * lens.scale.y);
        let (x, y) = (dot.x.floor() as i32, (dot.y / 2.0).floor() as i32);
        let (x, y) = (x.min(sheet.width() - 1).max(0), y.min(sheet.height() - 1).max(0));
        sheet.put_if_blank(x, y, ARROWS[bearing.octant()], sheet.bold(EXIT));
    }
}
