//! The maze from between the hedges: a strip of leaves for each ray, and then what stands there.

use std::f32::consts::TAU;

use hedgerow_game::{Appearance, Feature, FindKind, Garden, Panorama, Rgb, Role, Scene};
use hedgerow_maze::Point;
use hedgerow_maze::puzzle::Kind;

use super::foliage::{self, Foliage};
use super::palette::GOLD;
use super::pen::{Pen, Sketch};
use super::{figures, foxes, things};
use crate::world::camera::Camera;
use crate::world::{Vector, point};

/// The most rays in a picture, and the least width of a ray's strip, in the canvas's pixels.
const MOST_RAYS: f32 = 430.0;
const LEAST_STRIP: f32 = 2.0;
/// Strips whose shade is within one of so many steps are darkened together.
const SHADES: f32 = 40.0;

/// Where the player stands, and the picture to fill.
pub struct Standpoint {
    pub at: Vector,
    pub facing: f64,
    /// In the canvas's pixels.
    pub size: Vector,
    pub beat: f32,
}

struct Picture<'a> {
    pen: &'a Pen,
    scene: &'a Scene<'a>,
    garden: &'a Garden,
    panorama: Panorama,
    size: Vector,
    strip: f32,
    horizon: f32,
    focus: f32,
}

pub fn draw(pen: &Pen, scene: &Scene, garden: &Garden, foliage: &Foliage, from: &Standpoint) {
    let Some(player) = scene.actor(Role::Player) else { return };
    let (size, strip) = (from.size, (from.size.x / MOST_RAYS).ceil().max(LEAST_STRIP));
    let count = (size.x / strip).ceil();
    let aspect = (size.x / size.y).into();
    let panorama =
        Panorama::new(scene.grid, player.cell, point(from.at), from.facing, aspect, count as usize);
    let (size, focus) =
        (Vector::new(count * strip, size.y), panorama.focus() as f32 * count * strip);
    let picture =
        Picture { pen, scene, garden, panorama, size, strip, horizon: 0.47 * size.y, focus };
    let _ = pen.reset_transform();
    picture.sky(from);
    picture.ground();
    picture.ice();
    picture.shadows();
    picture.hedges(foliage);
    for (feature, seen) in scene.features(&picture.panorama) {
        picture.feature(feature, seen, from.beat);
    }
}

impl Picture<'_> {
    fn is_night(&self) -> bool {
        self.scene.torch.is_some()
    }

    /// Where a point so high above the ground appears.
    fn place(&self, Appearance { across, depth }: Appearance, height: f64) -> Vector {
        let drop = ((Panorama::EYE_HEIGHT - height) / depth) as f32;
        Vector::new(across as f32 * self.size.x, self.horizon + self.focus * drop)
    }

    /// How much of something is lost in the haze, or in the dark.
    fn murk(&self, depth: f64) -> f32 {
        self.scene.torch.map_or(1.0 - 1.0 / (1.0 + 0.1 * depth), |torch| {
            (depth / torch.radius).powf(0.8).min(1.0)
        }) as f32
    }

    fn haze(&self) -> Rgb {
        if self.is_night() {
            [4, 5, 14]
        } else {
            foliage::mixed(self.garden.sky, self.garden.bloom, 0.45)
        }
    }

    fn band(&self, from: f32, to: f32, stops: &[(f32, Rgb)]) {
        let colours = self.pen.gradient(Vector::Y * from, Vector::Y * to);
        for &(offset, colour) in stops {
            let _ = colours.add_color_stop(offset, &foliage::css(colour));
        }
        self.pen.set_fill_style_canvas_gradient(&colours);
        self.pen.fill_rect(0.0, from.into(), self.size.x.into(), (to - from).into());
    }

    /// Clouds by day and stars by night keep their bearings, so they are a compass too.
    fn sky(&self, from: &Standpoint) {
        let (pen, dusk) = (self.pen, foliage::mixed(self.garden.bloom, self.garden.leaf, 0.15));
        let zenith = foliage::mixed([52, 96, 176], self.garden.sky, 0.35);
        let stops = if self.is_night() {
            [(0.0, [3, 4, 16]), (1.0, [16, 22, 52])]
        } else {
            [(0.0, zenith), (1.0, dusk)]
        };
        self.band(0.0, self.horizon + 1.0, &stops);
        let mut random = fastrand::Rng::with_seed(7);
        for _ in 0..if self.is_night() { 120 } else { 22 } {
            let (bearing, height, size) =
                (random.f32() * TAU, 0.18 + 0.6 * random.f32(), random.f32());
            let Some(seen) = self.panorama.project(point(from.at + Vector::from_angle(bearing)))
            else {
                continue;
            };
            let at = self.place(seen, Panorama::EYE_HEIGHT + f64::from(height));
            if self.is_night() {
                pen.disc(at, self.focus * (0.001 + 0.002 * size), "#dfe6ff");
            } else {
                self.ellipse(at, Vector::new(0.12 + 0.2 * size, 0.018 + 0.02 * size) * self.focus);
                pen.fill_with("#ffffff2b");
            }
        }
        let exit = self.scene.bearing.and_then(|bearing| self.panorama.project(bearing.goal));
        if let Some(exit) = exit {
            // It is as high at any distance, so that it shows over all but the nearest hedges.
            let foot = Vector::new(exit.across as f32 * self.size.x, self.horizon);
            pen.save();
            let _ = pen.transform(1.0, 0.0, 0.0, 6.0, foot.x.into(), foot.y.into());
            for radius in [0.2, 0.13] {
                pen.glow(Vector::ZERO, self.focus * radius, GOLD);
            }
            pen.restore();
        }
    }

    fn ground(&self) {
        let pen = self.pen;
        let gravel = if self.is_night() {
            [132, 98, 58]
        } else {
            foliage::mixed([214, 190, 148], self.garden.ground, 0.15)
        };
        let depth_at = |share: f32| {
            Panorama::EYE_HEIGHT * f64::from(self.focus / (share * (self.size.y - self.horizon)))
        };
        let stop =
            |share: f32| (share, foliage::mixed(gravel, self.haze(), self.murk(depth_at(share))));
        self.band(self.horizon, self.size.y, &[0.01, 0.1, 0.2, 0.35, 0.6, 1.0].map(stop));

        pen.begin_path();
        for &cell in &self.panorama.cells {
            let (middle, mut random) =
                (self.scene.grid.centre(cell), fastrand::Rng::with_seed(cell.into()));
            for _ in 0..40 {
                let pebble =
                    Point::new(middle.x + random.f64() - 0.5, middle.y + random.f64() - 0.5);
                if let Some(seen) = self
                    .panorama
                    .project(pebble)
                    .filter(|it| it.depth < 3.0 && self.panorama.shows(*it))
                {
                    let (at, size) =
                        (self.place(seen, 0.0), f64::from(self.focus) * 0.014 / seen.depth);
                    pen.rect(at.x.into(), at.y.into(), size, size * 0.5);
                }
            }
        }
        pen.fill_with("#00000030");
        for print in self.scene.footprints(&self.panorama) {
            self.patch(print, Vector::new(0.03, 0.06), "#2a1c1070");
        }
    }

    /// One sheet for all of it, so that neighbouring cells show no seam.
    fn ice(&self) {
        let props = self.scene.things.into_iter().flat_map(|things| things.props());
        self.pen.begin_path();
        for prop in
            props.filter(|it| it.kind == Kind::Ice && self.panorama.cells.contains(&it.cell))
        {
            // In short pieces, since some of a side may lie behind the eye.
            let rim = (self.scene.grid.sides(prop.cell))
                .flat_map(|side| (0..8).map(move |piece| side.stroke.at(f64::from(piece) / 8.0)));
            self.pen
                .polyline(rim.filter_map(|it| Some(self.place(self.panorama.project(it)?, 0.0))));
        }
        let shine = self.pen.gradient(Vector::Y * self.horizon, Vector::Y * self.size.y);
        let far = if self.is_night() { "#04050e" } else { "#e6f6ff" };
        for (offset, colour) in [(0.1, far), (1.0, "#6fb4e0")] {
            let _ = shine.add_color_stop(offset, colour);
        }
        self.pen.set_fill_style_canvas_gradient(&shine);
        self.pen.fill();
    }

    /// On the gravel at each hedge's foot. The hedges are drawn over the rest.
    fn shadows(&self) {
        for reach in [0.05, 0.12, 0.22] {
            let edge =
                self.panorama.columns.iter().enumerate().step_by(3).map(|(index, column)| {
                    let seen = Appearance { across: 0.0, depth: column.depth };
                    self.place(seen, -0.5 * reach) + Vector::X * (index as f32 + 1.5) * self.strip
                });
            let corners = [self.size.x + 2.0 * self.strip, -2.0 * self.strip]
                .map(|x| Vector::new(x, self.horizon));
            self.pen.begin_path();
            self.pen.polyline(edge.chain(corners));
            self.pen.fill_with("#140c0420");
        }
    }

    fn ellipse(&self, at: Vector, radii: Vector) {
        self.pen.begin_path();
        let _ = self.pen.ellipse(
            at.x.into(),
            at.y.into(),
            radii.x.into(),
            radii.y.into(),
            0.0,
            0.0,
            TAU.into(),
        );
    }

    /// An oval that lies flat on the ground.
    fn patch(&self, seen: Appearance, radii: Vector, colour: &str) {
        let foreshortening = Vector::new(1.0, (Panorama::EYE_HEIGHT / seen.depth) as f32);
        self.ellipse(
            self.place(seen, 0.0),
            radii * foreshortening * self.focus / seen.depth as f32,
        );
        self.pen.fill_with(colour);
    }

    fn hedges(&self, foliage: &Foliage) {
        let (pen, strip) = (self.pen, f64::from(self.strip));
        let mut shadows = vec![Vec::new(); SHADES as usize + 1];
        for (index, column) in
            self.panorama.columns.iter().enumerate().filter(|(_, it)| it.depth.is_finite())
        {
            let seen = Appearance { across: 0.0, depth: column.depth };
            let [top, foot] =
                [Panorama::HEDGE_HEIGHT, 0.0].map(|height| f64::from(self.place(seen, height).y));
            let (left, breadth) =
                (index as f64 * strip, strip * column.depth / f64::from(self.focus));
            let crown =
                foliage.draw_strip(pen, column.along, breadth, [left, top, strip, foot - top]);
            let shade = 1.0
                - (1.0 - self.murk(column.depth))
                    * (0.66 + 0.34 * column.sun.clamp(0.0, 1.0) as f32);
            shadows[(shade * SHADES) as usize].push([left, crown, strip, foot - crown]);
        }
        for (shade, strips) in shadows.iter().enumerate().filter(|(_, strips)| !strips.is_empty()) {
            // A light veil is a near hedge's shade, and a heavy one the haze of distance.
            let share = shade as f32 / SHADES;
            let veil = foliage::mixed([4, 5, 14], self.haze(), (3.0 * share - 1.0).clamp(0.0, 1.0));
            pen.set_fill_style_str(&foliage::css(veil));
            pen.set_global_alpha(share.into());
            pen.begin_path();
            strips.iter().for_each(|&[x, y, width, height]| pen.rect(x, y, width, height));
            pen.fill();
        }
        pen.set_global_alpha(1.0);
    }

    fn feature(&self, feature: Feature, seen: Appearance, beat: f32) {
        let (height, radius) = match feature {
            Feature::Exit => (0.5, 0.3),
            Feature::Lantern(_) => (0.9, 0.085),
            Feature::Prop(prop) => match prop.kind {
                Kind::Ice => return,
                Kind::Gate { .. } => (0.44, 0.56),
                Kind::Key { .. } | Kind::Lever { .. } | Kind::Berry => (0.2, 0.2),
                Kind::Minotaur => (0.45, 0.42),
            },
            Feature::Actor(Role::Minotaur) => (0.45, 0.42),
            Feature::Actor(Role::Fox(..)) => (0.26, 0.3),
            Feature::Hint => (0.62, 0.08),
            Feature::Find(FindKind::Bramble | FindKind::Flask)
            | Feature::Actor(Role::Rival | Role::Ghost | Role::Player | Role::Friend) => (0.2, 0.2),
        };
        let (pen, at, scale) =
            (self.pen, self.place(seen, height), radius * self.focus / seen.depth as f32);
        let near = |index: &usize| (*index as f32 * self.strip - at.x).abs() < 2.5 * scale;
        let mut clear = (0..self.panorama.columns.len())
            .filter(near)
            .filter(|&it| self.panorama.columns[it].depth > seen.depth);
        let Some(first) = clear.next() else { return };
        let (left, right) = (
            first as f32 * self.strip,
            (clear.next_back().unwrap_or(first) + 1) as f32 * self.strip,
        );
        pen.save();
        pen.begin_path();
        pen.rect(left.into(), 0.0, (right - left).into(), self.size.y.into());
        pen.clip();
        pen.look_through(Camera { scale, shift: at });
        match feature {
            Feature::Exit => figures::draw_goal(pen, Vector::ZERO, 0.8, self.scene.door, beat),
            Feature::Lantern(kind) => things::lantern(pen, kind),
            Feature::Prop(prop) => things::prop(pen, prop),
            Feature::Actor(Role::Minotaur) => things::minotaur(pen),
            Feature::Actor(Role::Fox(breed, mood)) => {
                foxes::fox(pen, breed, mood, Vector::ZERO, beat)
            }
            Feature::Find(kind) => foxes::find(pen, kind, beat),
            Feature::Actor(role) => figures::draw_racer(pen, role, Vector::ZERO, 0.9, Vector::ZERO),
            Feature::Hint => {
                figures::draw_arrowhead(pen, Vector::NEG_Y * 3.0, 1.2, Vector::Y, things::HINT)
            }
        }
        pen.restore();
    }
}
