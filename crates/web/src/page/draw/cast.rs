//! Who is in the maze, and how each of them acts.

use std::f32::consts::PI;

use hedgerow_art::{Coat, Figure, Fox, Mood, Pose};
use hedgerow_game::{Actor, Breed, Ending, Mood as Hunt, Role, Scene};
use hedgerow_maze::{Bridge, Cell, Fold};

use super::pen::{INK, PAPER, Sketch, label};
use super::sprites::{Brush, Sprite, Tint};
use crate::page::pictures::{of_animal, of_rival};
use crate::world::solid::Placing;
use crate::world::{Vector, ball, point, vector};

/// In seconds.
const SQUASH: f32 = 0.26;
const DAZE: f32 = 0.6;
const UNCURL: f32 = 0.22;
const BUTT: f32 = 0.3;
const BLINK_EVERY: f32 = 3.7;
/// A knock of this share of top speed leaves the hero seeing stars.
const DAZING_IMPACT: f32 = 0.85;
/// In cells a second.
const LEAST_ROLL: f32 = 1.0;
/// Some of a figure is under a bridge from this far away, in cells.
const UNDER_A_BRIDGE: f64 = 0.8;

/// A dormouse whom somebody steers.
#[derive(Clone, Copy, Default)]
pub struct Hero {
    pub at: Vector,
    heading: Vector,
    /// How far it has rolled round, in radians, and for how much longer it stays curled.
    roll: f32,
    curled: f32,
    /// The time that is left of each.
    squashed: f32,
    dazed: f32,
}

impl Hero {
    pub fn move_to(&mut self, at: Vector, seconds: f32) {
        let step = at - std::mem::replace(&mut self.at, at);
        for left in [&mut self.curled, &mut self.squashed, &mut self.dazed] {
            *left = (*left - seconds).max(0.0);
        }
        if step.length() > 1.5 {
            *self = Self { at, ..Self::default() };
        } else if step.length() > LEAST_ROLL * seconds.max(0.001) {
            (self.heading, self.curled) = (step.normalize(), UNCURL);
            self.roll += step.length().copysign(step.x + 0.5 * step.y) * 2.2;
        } else if self.curled == 0.0 {
            self.roll = 0.0;
        }
    }

    /// To where the net has the same place, on the face beyond an edge.
    fn go_over(&mut self, fold: Fold) {
        self.at = vector(fold.place(point(self.at)));
        self.heading = vector(fold.way(point(self.heading)));
    }

    pub fn bump(&mut self, impact: f32) {
        self.squashed = SQUASH;
        if impact >= DAZING_IMPACT {
            self.dazed = DAZE;
        }
    }
}

#[derive(Default)]
pub struct Cast {
    /// By seat.
    pub heroes: [Hero; 2],
    scene: Option<u64>,
    /// Where the trapped Minotaur and the player last stood, and the seconds since.
    standoff: Option<(Cell, Cell, f32)>,
}

/// How the cast is shown in one frame.
#[derive(Clone, Copy)]
pub struct Billing {
    /// Of a creature's square.
    pub side: f32,
    /// Whether the heroes are balls.
    pub rolls: bool,
    pub has_hero: bool,
    pub placing: Placing,
}

/// One actor, in one frame.
struct Part {
    sprite: Sprite,
    at: Vector,
    side: f32,
    /// Off the ground, as a share of the side.
    hop: f32,
    stretch: Vector,
    turn: f32,
}

impl Cast {
    pub fn rehearse(&mut self, scene: &Scene, balls: &[Vector], seconds: f32) {
        let is_new = self.scene.replace(scene.id) != Some(scene.id);
        for (seat, hero) in self.heroes.iter_mut().enumerate() {
            let walker = scene.actor(Role::Player(seat)).map(|actor| vector(actor.at));
            let start = vector(scene.grid.centre(scene.maze.start()));
            let at = balls.get(seat).copied().or(walker).unwrap_or(start);
            if is_new {
                *hero = Hero { at, ..Hero::default() };
            }
            if let Some(cube) = scene.grid.cube() {
                let [left, face] = [hero.at, at].map(|it| cube.face_at(point(it)));
                left.side_towards(face).inspect(|&side| hero.go_over(cube.fold(left, side)));
            }
            hero.move_to(at, seconds);
        }
        let is_at_rest = |it: &Actor| it.at == scene.grid.centre(it.cell);
        let pair = scene.actor(Role::Minotaur).filter(is_at_rest).zip(scene.actor(Role::YOU));
        let pair = pair.filter(|(_, you)| is_at_rest(you) && scene.is_minotaur_trapped());
        self.standoff = pair.map(|(he, you)| match self.standoff {
            Some((a, b, since)) if (a, b) == (he.cell, you.cell) => (a, b, since + seconds),
            _ => (he.cell, you.cell, 0.0),
        });
    }

    /// `cover` draws a bridge over whoever is under it.
    pub fn draw(&self, brush: Brush, scene: &Scene, billing: Billing, cover: impl Fn(Bridge)) {
        let Billing { side, has_hero, .. } = billing;
        let is_lit = |it: &&Actor| scene.shows(it);
        let roof = |cell: Cell, at: Vector| {
            scene.grid.bridge_at(scene.tunnel_over(cell, point(at), UNDER_A_BRIDGE)?)
        };
        let others = scene.actors.iter().filter(|it| !matches!(it.role, Role::Player(_)));
        let mut parts =
            Vec::from_iter(others.filter(is_lit).map(|it| {
                (self.part(scene, it, billing, brush.beat), roof(it.cell, vector(it.at)))
            }));
        let seats = 0..usize::from(has_hero) + usize::from(scene.is_shared());
        parts.extend(seats.clone().rev().map(|seat| {
            let over =
                scene.actor(Role::Player(seat)).and_then(|it| roof(it.cell, self.heroes[seat].at));
            (self.hero(scene, seat, billing, brush.beat), over)
        }));
        // Whoever is lower is nearer, but a player is never hidden by one on the same row.
        let order = |part: &Part| u64::from(((part.at.y * 2.0).floor() as i32).abs_diff(i32::MIN));
        parts.sort_by_cached_key(|(part, roof)| if roof.is_some() { 0 } else { order(part) });
        for (part, roof) in parts {
            part.draw(brush);
            roof.into_iter().for_each(&cover);
        }
        // No name goes over the player, or over another name.
        let mut taken = Vec::from_iter(has_hero.then(|| billing.placing.place(self.heroes[0].at)));
        for actor in scene.actors.iter().filter(is_lit) {
            let Role::Guest(guest) = actor.role else { continue };
            let (Part { at, side, .. }, tag) =
                (self.part(scene, actor, billing, brush.beat), guest.tag());
            if !tag.is_empty() && taken.iter().all(|other| other.distance(at) > side) {
                taken.push(at);
                name_tag(brush, &tag, at + Vector::Y * 0.5 * side, side);
            }
        }
        for seat in seats.filter(|_| scene.is_shared()) {
            let at = self.heroes[seat].at + Vector::new(0.4, -0.55) * side;
            brush.pen.disc(at, side * 0.22, PAPER);
            brush.pen.stroke_with(INK, side * 0.04);
            label(brush.pen, seat + 1, at, side * 0.38, INK);
        }
    }

    fn hero(&self, scene: &Scene, seat: usize, billing: Billing, beat: f32) -> Part {
        let Billing { side, rolls, placing, .. } = billing;
        let (hero, coat) = (self.heroes[seat], if seat == 0 { Coat::Hazel } else { Coat::Grey });
        let is_home = scene.actor(Role::Player(seat)).is_some_and(|it| scene.maze.is_goal(it.cell));
        let mood = match scene.ending {
            Some(Ending::Won) if is_home || !scene.is_shared() => Mood::Cheering,
            Some(Ending::Won) => Mood::Calm,
            Some(_) => Mood::Dazed,
            None if hero.dazed > 0.0 || is_caught(scene) => Mood::Dazed,
            None if is_cornered(scene, hero.at) => Mood::Afraid,
            None => Mood::Calm,
        };
        let heading = placing.way(hero.at, hero.heading);
        let figure = scene.guise.map_or(Figure::Dormouse(coat), of_animal);
        let sprite = posed(figure, mood, heading, beat);
        let is_moving = hero.curled > UNCURL * 0.7;
        let mut part = Part::walking(sprite, placing.place(hero.at), side, is_moving, beat);
        if rolls && hero.curled > 0.0 && scene.ending.is_none() {
            let side = side.min(2.7 * ball::radius(scene.grid.shape())).max(0.75 * side);
            let turn = if beat == 0.0 { 0.0 } else { hero.roll };
            // Only a dormouse curls up.
            if let Figure::Dormouse(coat) = figure {
                part = Part { sprite: Figure::Ball(coat).into(), side, hop: 0.0, turn, ..part };
            }
        }
        if hero.squashed > 0.0 && beat != 0.0 {
            let squash = 0.26 * (hero.squashed / SQUASH * PI).sin();
            let along = if heading.x.abs() > heading.y.abs() { squash } else { -squash };
            (part.stretch, part.turn) = (Vector::new(1.0 - along, 1.0 + along), 0.0);
        }
        part
    }

    fn part(&self, scene: &Scene, actor: &Actor, billing: Billing, beat: f32) -> Part {
        let (Billing { side, placing, .. }, at) = (billing, vector(actor.at));
        let heading = placing.way(at, vector(actor.heading));
        let is_moving = actor.at != scene.grid.centre(actor.cell) && scene.ending.is_none();
        let mut sprite = sprite_of(actor.role, scene, heading, beat * 1.13);
        // Whoever shares the hero's cell stands to one side of it.
        let crowding = (1.0 - at.distance(self.heroes[0].at) / side).max(0.0);
        let is_solid = matches!(actor.role, Role::Rival(_) | Role::Minotaur);
        let at = placing.place(at)
            + Vector::new(0.5, -0.25) * side * if is_solid { crowding } else { 0.0 };
        if let Role::Guest(guest) = actor.role {
            // Each keeps to their own side of the path, so that a crowd in one cell shows as one.
            let lane = guest.tag().bytes().fold(guest.animal as u8, u8::wrapping_add);
            let at = at + Vector::from_angle(f32::from(lane) * 2.4) * 0.2 * side;
            let side = side * if scene.body.is_some() { 0.7 } else { 0.9 };
            return Part::walking(sprite, at, side, is_moving, beat);
        }
        if actor.role != Role::Minotaur {
            let is_moving = is_moving && sprite.pose.mood != Mood::Asleep;
            return Part::walking(sprite, at, side, is_moving, beat);
        }
        let to_prey = self.heroes[0].at - at;
        sprite.pose.gaze = gaze(to_prey.normalize_or_zero());
        if is_moving {
            sprite.pose.mood = Mood::Fierce;
        }
        let mut part = Part::walking(sprite, at, side * 1.04, is_moving, beat);
        // He has a run at the hedge that is in his way, before he gives up.
        let since = self.standoff.map(|it| it.2).filter(|_| scene.ending.is_none() && beat != 0.0);
        if let Some(since) = since.filter(|&since| since < BUTT + DAZE) {
            let way = if to_prey.x.abs() > 0.1 { to_prey.with_y(0.0) } else { to_prey };
            let lunge = (since / BUTT * PI).min(PI).sin().powi(2);
            part.at += way.normalize_or_zero() * 0.2 * lunge;
            part.stretch = 1.0 + (0.1 - 0.24 * way.normalize_or_zero().abs()) * lunge;
            part.sprite.pose.mood = if since < BUTT / 2.0 { Mood::Fierce } else { Mood::Dazed };
        }
        part
    }
}

impl Part {
    fn draw(self, brush: Brush) {
        let Self { sprite, at, side, hop, stretch, turn } = self;
        let is_a_ball = matches!(sprite.figure, Figure::Ball(_));
        let middle = at - Vector::Y * side * if is_a_ball { 0.04 } else { 0.06 };
        brush.pen.faded(if sprite.tint == Tint::Ghost { 0.65 } else { 1.0 }, || {
            brush.shadow(middle, side);
            brush.put_bent(sprite, middle - Vector::Y * hop * side, side, (stretch, turn));
        });
    }

    /// Its feet keep time with the ground that it covers.
    fn walking(mut sprite: Sprite, at: Vector, side: f32, is_moving: bool, beat: f32) -> Self {
        let stride = if is_moving && beat != 0.0 { (at.element_sum() * PI).sin() } else { 0.0 };
        sprite.pose.step = (stride * 1.4).round() as i8;
        let is_glad = sprite.pose.mood == Mood::Cheering;
        let hop = if is_glad { 0.16 * (beat * 7.0).sin().abs() } else { 0.06 * stride.abs() };
        let breath = 0.012 * (beat * 2.6).sin();
        let stretch = Vector::new(1.0 - breath, 1.0 + breath);
        Self { sprite, at, side, hop, stretch, turn: 0.08 * stride }
    }
}

fn name_tag(brush: Brush, tag: &str, middle: Vector, side: f32) {
    let reach = Vector::X * side * 0.085 * tag.chars().count() as f32;
    brush.pen.begin_path();
    brush.pen.line(middle - reach, middle + reach);
    brush.pen.stroke_with(PAPER, side * 0.32);
    label(brush.pen, tag, middle, side * 0.29, INK);
}

fn is_caught(scene: &Scene) -> bool {
    let pair = scene.actor(Role::Minotaur).zip(scene.actor(Role::YOU));
    pair.is_some_and(|(he, you)| he.at.distance(you.at) < 0.1)
}

fn is_cornered(scene: &Scene, at: Vector) -> bool {
    scene.actors.iter().filter(|it| vector(it.at).distance(at) < 1.6).any(|it| match it.role {
        Role::Fox(_, mood) => mood == Hunt::Hunting && !scene.is_safe,
        Role::Minotaur => !scene.is_minotaur_trapped(),
        Role::Player(_) | Role::Rival(_) | Role::Ghost | Role::Guest(_) => false,
    })
}

fn gaze(heading: Vector) -> [i8; 2] {
    (heading * 1.2).round().to_array().map(|it| it as i8)
}

fn posed(figure: Figure, mood: Mood, heading: Vector, beat: f32) -> Sprite {
    let blinks = mood == Mood::Calm && beat > 0.0 && (beat + 1.0) % BLINK_EVERY < 0.14;
    let mood = if blinks { Mood::Blinking } else { mood };
    Sprite { pose: Pose { mood, gaze: gaze(heading), step: 0 }, ..figure.into() }
}

/// How someone looks who is not being steered.
pub fn sprite_of(role: Role, scene: &Scene, heading: Vector, beat: f32) -> Sprite {
    let figure = match role {
        Role::YOU | Role::Ghost => Figure::HERO,
        Role::Player(_) => Figure::Dormouse(Coat::Grey),
        Role::Rival(rival) => of_rival(rival),
        Role::Minotaur => Figure::Minotaur,
        Role::Guest(guest) => of_animal(guest.animal),
        Role::Fox(Breed::Follower, _) => Figure::Fox(Fox::Red),
        Role::Fox(Breed::Ambusher, _) => Figure::Fox(Fox::Silver),
        Role::Fox(Breed::Guard, _) => Figure::Fox(Fox::Sandy),
    };
    let mood = match (role, scene.ending) {
        (Role::Ghost | Role::Player(_) | Role::Guest(_), _) => Mood::Calm,
        (Role::Fox(_, Hunt::Asleep), _) => Mood::Asleep,
        (_, Some(Ending::Won)) => Mood::Sulking,
        (_, Some(_)) => Mood::Cheering,
        (Role::Fox(_, Hunt::Hunting), _) => Mood::Fierce,
        // One that is about to rally flickers back to its own coat.
        (Role::Fox(_, Hunt::Afraid(true)), _) if (beat * 2.0).fract() <= 0.5 => Mood::Dazed,
        (Role::Fox(_, Hunt::Afraid(_)), _) => Mood::Afraid,
        (Role::Minotaur, _) if is_caught(scene) => Mood::Cheering,
        (Role::Minotaur, _) if scene.is_minotaur_trapped() => Mood::Sulking,
        (Role::Minotaur, _) if beat % 2.4 < 0.9 => Mood::Fierce,
        _ => Mood::Calm,
    };
    let tint = if role == Role::Ghost { Tint::Ghost } else { Tint::None };
    Sprite { tint, ..posed(figure, mood, heading, beat) }
}
