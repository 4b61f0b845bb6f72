//! Paints the view from between the hedges: a strip of leaves for each ray, and then what stands there.

use std::collections::BTreeMap;
use std::f32::consts::TAU;

use hedgerow_art::{Colour, Figure};
use hedgerow_game::{Feature, Footing, Frame, Hedge, Role, Scene, Timber, TimberKind, Vista};
use hedgerow_maze::puzzle::Kind;

use super::foliage::Foliage;
use super::look::Look;
use super::pen::{GOLD, Pen, Sketch, arrowhead};
use super::sprites::Brush;
use super::{bridges, cast, things};
use crate::world::{Vector, point, vector};

/// The most rays in a picture, and the least width of a ray's strip, in the canvas's pixels.
const MOST_RAYS: f32 = 430.0;
const LEAST_STRIP: f32 = 2.0;
/// Strips whose shade is within one of so many steps are darkened together.
const SHADES: f32 = 40.0;
const DARK: Colour = Colour(0x070c22);

/// Where the player stands, and the picture to fill.
pub struct Standpoint {
    pub at: Vector,
    pub facing: f64,
    /// In the canvas's pixels.
    pub size: Vector,
}

struct Picture<'a> {
    pen: &'a Pen,
    look: Look,
    vista: Vista<'a>,
    size: Vector,
    strip: f32,
    horizon: f32,
    focus: f32,
}

/// The brush is in the canvas's pixels.
pub fn draw(brush: Brush, scene: &Scene, foliage: &Foliage, from: &Standpoint) {
    let (pen, look) = (brush.pen, foliage.look);
    let strip = (from.size.x / MOST_RAYS).ceil().max(LEAST_STRIP);
    let horizon = 0.47 * from.size.y;
    let frame = Frame {
        width: from.size.x.into(),
        height: from.size.y.into(),
        strip: strip.into(),
        horizon: horizon.into(),
    };
    let Some(vista) = Vista::new(scene, point(from.at), from.facing, frame) else { return };
    let size = Vector::new(vista.panorama.frame.width as f32, from.size.y);
    let focus = vista.panorama.focus as f32;
    let picture = Picture { pen, look, vista, size, strip, horizon, focus };
    let _ = pen.reset_transform();
    picture.sky();
    picture.ground();
    picture.ice();
    picture.shadows();
    picture.hedges(foliage);
    picture.timbers();
    for (feature, footing) in picture.vista.features() {
        picture.feature(brush, scene, feature, footing);
    }
}

/// The point that is so many cells above a footing.
fn above(footing: Footing, height: f64) -> Vector {
    Vector::new(footing.x as f32, footing.y(height) as f32)
}

impl Picture<'_> {
    fn is_night(&self) -> bool {
        self.vista.torchlight().is_some()
    }

    /// How much of something is lost in the haze, or in the dark.
    fn murk(&self, depth: f64) -> f32 {
        let by_day = 1.0 - 1.0 / (1.0 + 0.06 * depth);
        self.vista.torchlight().map_or(by_day, |reach| (depth / reach).powf(0.8).min(1.0)) as f32
    }

    fn haze(&self) -> Colour {
        if self.is_night() { DARK } else { self.look.sky[1].towards(self.look.tones[2], 0.25) }
    }

    fn band(&self, from: f32, to: f32, stops: &[(f32, Colour)]) {
        let colours = self.pen.gradient(Vector::Y * from, Vector::Y * to);
        for &(offset, colour) in stops {
            let _ = colours.add_color_stop(offset, &colour.to_string());
        }
        self.pen.set_fill_style_canvas_gradient(&colours);
        self.pen.fill_rect(0.0, from.into(), self.size.x.into(), (to - from).into());
    }

    /// Clouds by day and stars by night keep their bearings, so they are a compass too.
    fn sky(&self) {
        let pen = self.pen;
        let [zenith, horizon] = if self.is_night() { self.look.at_night() } else { self.look }.sky;
        let stops = [(0.0, zenith), (1.0, horizon)];
        self.band(0.0, self.horizon + 1.0, &stops);
        let mut random = fastrand::Rng::with_seed(7);
        for _ in 0..if self.is_night() { 120 } else { 22 } {
            let (bearing, height, size) =
                (random.f32() * TAU, 0.18 + 0.6 * random.f32(), random.f32());
            let at = self.vista.panorama.in_the_sky(bearing.into(), height.into());
            let Some(at) = at.map(vector) else { continue };
            if self.is_night() {
                pen.disc(at, self.focus * (0.001 + 0.002 * size), "#dfe6ff");
            } else {
                self.ellipse(at, Vector::new(0.12 + 0.2 * size, 0.018 + 0.02 * size) * self.focus);
                pen.fill_with("#ffffff90");
            }
        }
        if let Some(x) = self.vista.glow() {
            // It is as high at any distance, so that it shows over all but the nearest hedges.
            pen.save();
            let _ = pen.transform(1.0, 0.0, 0.0, 6.0, x, self.horizon.into());
            for radius in [0.2, 0.13] {
                pen.glow(Vector::ZERO, self.focus * radius, GOLD);
            }
            pen.restore();
        }
    }

    fn ground(&self) {
        let pen = self.pen;
        let warmth = if self.is_night() { 0.45 } else { 0.0 };
        let gravel = self.look.path.towards(Colour(0xb8702a), warmth);
        let depth_at = |share: f32| {
            self.vista
                .panorama
                .depth_at((self.horizon + share * (self.size.y - self.horizon)).into())
        };
        let stop = |share: f32| (share, gravel.towards(self.haze(), self.murk(depth_at(share))));
        self.band(self.horizon, self.size.y, &[0.01, 0.1, 0.2, 0.35, 0.6, 1.0].map(stop));

        pen.begin_path();
        for pebble in self.vista.pebbles() {
            pen.rect(pebble.x, pebble.y(0.0), 0.014 * pebble.scale, 0.007 * pebble.scale);
        }
        pen.fill_with("#00000030");
        for print in self.vista.footprints() {
            let radii = Vector::new(0.03, 0.06 * print.foreshortening() as f32);
            self.ellipse(above(print, 0.0), radii * print.scale as f32);
            pen.fill_with("#2a1c1070");
        }
    }

    /// One sheet for all of it, so that neighbouring cells show no seam.
    fn ice(&self) {
        self.pen.begin_path();
        for rim in self.vista.ice() {
            self.pen.polyline(rim.map(|corner| above(corner, 0.0)));
        }
        let shine = self.pen.gradient(Vector::Y * self.horizon, Vector::Y * self.size.y);
        let far = if self.is_night() { "#070c22" } else { "#e6f6ff" };
        for (offset, colour) in [(0.1, far), (1.0, "#6fb4e0")] {
            let _ = shine.add_color_stop(offset, colour);
        }
        self.pen.set_fill_style_canvas_gradient(&shine);
        self.pen.fill();
    }

    /// On the gravel at each hedge's foot. The hedges are drawn over the rest.
    fn shadows(&self) {
        for reach in [0.05, 0.12, 0.22] {
            let feet = self.vista.panorama.hedges.iter().step_by(3).map(|hedge| hedge.foot);
            let edge = feet.map(|foot| above(foot, -0.5 * reach) + Vector::X * 1.5 * self.strip);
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

    fn hedges(&self, foliage: &Foliage) {
        let (pen, strip) = (self.pen, f64::from(self.strip));
        let mut shadows = vec![Vec::new(); SHADES as usize + 1];
        for hedge in self.vista.panorama.hedges.iter().filter(|it| it.foot.depth.is_finite()) {
            let Hedge { foot, along, sun } = *hedge;
            let (top, bottom) = (foot.y(Hedge::HEIGHT), foot.y(0.0));
            let place = [foot.x, top, strip, bottom - top];
            let crown = foliage.draw_strip(pen, along, strip / foot.scale, place);
            let light = (1.0 - self.murk(foot.depth)) * (0.74 + 0.26 * sun.clamp(0.0, 1.0) as f32);
            shadows[((1.0 - light) * SHADES) as usize].push([foot.x, crown, strip, bottom - crown]);
        }
        for (shade, strips) in shadows.iter().enumerate().filter(|(_, strips)| !strips.is_empty()) {
            // A light veil is a near hedge's shade, and a heavy one the haze of distance.
            let share = shade as f32 / SHADES;
            let veil = DARK.towards(self.haze(), (3.0 * share - 1.0).clamp(0.0, 1.0));
            pen.set_fill_style_str(&veil.to_string());
            pen.set_global_alpha(share.into());
            pen.begin_path();
            strips.iter().for_each(|&[x, y, width, height]| pen.rect(x, y, width, height));
            pen.fill();
        }
        pen.set_global_alpha(1.0);
    }

    fn timbers(&self) {
        let [light, dark, rail, ink] = bridges::WOOD;
        let mut paints: BTreeMap<u32, Vec<Timber>> = BTreeMap::new();
        for &timber in &self.vista.panorama.timbers {
            let wood = match timber.kind {
                TimberKind::Deck(true) => light,
                TimberKind::Deck(false) | TimberKind::Beam => dark,
                TimberKind::Underside(true) => rail.towards(ink, 0.55),
                TimberKind::Underside(false) => rail.towards(ink, 0.7),
                TimberKind::Rail => rail,
            };
            let murk = (self.murk(timber.depth) * 12.0).round() / 12.0;
            paints.entry(wood.towards(self.haze(), murk).0).or_default().push(timber);
        }
        for (paint, timbers) in paints {
            self.pen.begin_path();
            for Timber { strip, top, bottom, .. } in timbers {
                // On whole pixels, neighbouring planks leave no seam.
                let [top, bottom] =
                    [top, bottom].map(|it| it.clamp(0.0, self.size.y.into()).round());
                let width = f64::from(self.strip);
                self.pen.rect(strip as f64 * width, top, width, bottom - top);
            }
            self.pen.fill_with(&Colour(paint).to_string());
        }
    }

    fn feature(&self, brush: Brush, scene: &Scene, feature: Feature, footing: Footing) {
        // The height of its middle, and the side of its square, in cells.
        let (height, side) = match feature {
            Feature::Exit => (0.34, 0.9),
            Feature::Lantern(_) => (0.88, 0.24),
            Feature::Prop(prop) => match prop.kind {
                Kind::Gate { .. } => (0.42, 1.04),
                Kind::Minotaur | Kind::Bush => (0.38, 0.85),
                _ => (0.2, 0.48),
            },
            Feature::Actor(Role::Minotaur) => (0.4, 0.85),
            Feature::Actor(_) => (0.24, 0.52),
            Feature::Hint => (0.62, 0.16),
            Feature::Find(_) => (0.3, 0.45),
        };
        let (pen, at, side) = (self.pen, above(footing, height), side * footing.scale as f32);
        let [from, to] = [-1.3, 1.3].map(|it| ((at.x + it * side) / self.strip).ceil() as i32);
        let mut clear = self.vista.panorama.clear_strips(footing, from..to);
        let Some(first) = clear.next() else { return };
        let (left, right) = (
            first as f32 * self.strip,
            (clear.next_back().unwrap_or(first) + 1) as f32 * self.strip,
        );
        pen.save();
        pen.begin_path();
        pen.rect(left.into(), 0.0, (right - left).into(), self.size.y.into());
        pen.clip();
        match feature {
            Feature::Exit => {
                things::lamplight(brush, at, side, scene.door);
                things::lamp(brush, at, side, scene.door);
            }
            Feature::Lantern(kind) => {
                pen.glow(at, side, "#fff0b0");
                brush.put(Figure::PaperLantern(kind as u8), at, side);
            }
            Feature::Prop(prop) => things::prop(brush, prop, at, side),
            Feature::Find(kind) => things::find(brush, kind, at, side),
            Feature::Actor(role) => {
                brush.shadow(at, side);
                brush.put(cast::sprite_of(role, scene, Vector::ZERO, brush.beat), at, side);
            }
            Feature::Hint => {
                arrowhead(pen, at - Vector::Y * 1.5 * side, 0.6 * side, Vector::Y, GOLD);
            }
        }
        pen.restore();
    }
}
