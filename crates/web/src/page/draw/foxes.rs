//! Foxes, and what lies about to be found. Each breed has its own ears and mark, as well as its coat.

use hedgerow_game::{Actor, Breed, FindKind, Mood, Role, Scene};

use super::palette::{GOLD, NIGHT};
use super::pen::{Pen, Sketch, label};
use super::things::{at, in_cell, stroke};
use crate::world::{Vector, vector};

const CREAM: &str = "#fff4dc";
const FRIGHT: &str = "#5b7cff";
const BRAMBLE: &str = "#b06bff";

pub fn draw(pen: &Pen, scene: &Scene, beat: f32) {
    let is_lit = |cell| scene.torch.is_none_or(|torch| torch.light(cell) > 0.0);
    for (index, actor) in scene.actors.iter().enumerate().filter(|(_, it)| is_lit(it.cell)) {
        if let Role::Fox(breed, mood) = actor.role {
            // Foxes that share a den lie side by side, so that all are seen.
            let is_a_denmate = |it: &&Actor| it.at == actor.at && matches!(it.role, Role::Fox(..));
            let mates = |actors: &[Actor]| actors.iter().filter(is_a_denmate).count() as f32;
            let shift = 0.22 * (mates(&scene.actors[..index]) - mates(&scene.actors[index + 1..]));
            in_cell(pen, scene, vector(actor.at) + Vector::X * shift, || {
                fox(pen, breed, mood, vector(actor.heading), beat)
            });
        }
    }
}

pub fn draw_finds(pen: &Pen, scene: &Scene, beat: f32) {
    for it in &scene.finds {
        in_cell(pen, scene, vector(scene.grid.centre(it.cell)), || find(pen, it.kind, beat));
    }
}

/// This and [`find`] draw from -1 to 1 each way.
pub fn fox(pen: &Pen, breed: Breed, mood: Mood, heading: Vector, beat: f32) {
    let (own_coat, ear) = match breed {
        Breed::Follower => ("#ff7a2f", at(0.6, -0.95)),
        Breed::Ambusher => ("#b9c4d8", at(0.36, -1.08)),
        Breed::Guard => ("#e8c468", at(1.0, -0.8)),
    };
    let coat = match mood {
        Mood::Afraid(is_rallying) if !is_rallying || (beat * 3.0).fract() < 0.5 => FRIGHT,
        Mood::Afraid(_) => CREAM,
        _ => own_coat,
    };
    pen.set_global_alpha(if mood == Mood::Asleep { 0.6 } else { 1.0 });
    pen.glow(Vector::ZERO, 1.6, coat);
    let tip = -heading * 1.05 + heading.perp() * 0.25 * (beat * 14.0).sin();
    stroke(pen, [Vector::ZERO, tip], coat, 0.46);
    pen.disc(tip, 0.23, CREAM);

    let mirrored = |it: Vector| at(-it.x, it.y);
    let half = [at(0.0, -0.42), at(0.2, -0.45), ear, at(0.66, -0.2), at(0.74, 0.15), at(0.0, 0.72)];
    stroke(pen, half.into_iter().chain(half.into_iter().rev().map(mirrored)), NIGHT, 0.14);
    pen.fill_with(coat);
    pen.begin_path();
    pen.polyline([at(0.72, 0.15), at(0.0, 0.7), at(-0.72, 0.15), at(0.0, 0.36)]);
    pen.fill_with(CREAM);
    pen.disc(at(0.0, 0.62), 0.11, NIGHT);
    if breed == Breed::Ambusher {
        stroke(pen, [at(-0.46, -0.02), at(0.46, -0.02)], "#39415a", 0.36);
    }
    let ink = if breed == Breed::Ambusher { CREAM } else { NIGHT };
    for eye in [at(0.3, -0.02), at(-0.3, -0.02)] {
        match mood {
            Mood::Asleep => stroke(pen, [eye - at(0.1, 0.0), eye + at(0.1, 0.0)], ink, 0.07),
            _ => pen.disc(eye + heading * 0.08, 0.1, ink),
        }
    }
    pen.set_global_alpha(1.0);
    match mood {
        Mood::Asleep => label(pen, 'z', at(0.9, -1.0), 0.7, CREAM),
        Mood::Idle => label(pen, '?', at(0.0, -1.1), 0.9, CREAM),
        Mood::Afraid(_) => label(pen, '!', at(0.0, -1.1), 0.9, CREAM),
        Mood::Hunting => {}
    }
}

pub fn find(pen: &Pen, kind: FindKind, beat: f32) {
    let swell = 1.0 + 0.15 * (beat * 5.0).sin();
    match kind {
        FindKind::Flask => flask(pen, swell),
        FindKind::Bramble => bramble(pen, swell),
    }
}

fn flask(pen: &Pen, swell: f32) {
    pen.glow(at(0.0, 0.2), 1.7 * swell, GOLD);
    stroke(pen, [at(0.0, -0.55), at(0.0, 0.0)], CREAM, 0.3);
    stroke(pen, [at(-0.12, -0.68), at(0.12, -0.68)], "#a9713f", 0.2);
    pen.disc(at(0.0, 0.25), 0.45, "#ffb02e");
    pen.stroke_with(CREAM, 0.1);
}

fn bramble(pen: &Pen, swell: f32) {
    pen.glow(Vector::ZERO, 2.2 * swell, BRAMBLE);
    for (x, y) in
        [(-0.4, -0.25), (0.0, -0.4), (0.4, -0.25), (-0.3, 0.2), (0.3, 0.2), (0.0, 0.55), (0.0, 0.0)]
    {
        pen.disc(at(x, y), 0.28, BRAMBLE);
        pen.stroke_with(CREAM, 0.05);
    }
}
