//! Paints the view from between the hedges.

use std::iter::{repeat, repeat_n};

use hedgerow_game::{
    Change, Eye, Feature, Footing, Frame, Hedge, Panorama, Role, Scene, Timber, TimberKind, Vista,
};
use hedgerow_maze::puzzle::Kind;
use ratatui::style::Style;

use super::shading::speckle;
use super::{figures, things};
use crate::palette::{
    AMBER, BLUE, CALM, EXIT, GHOST, ICE, LETTERS, Paint, Palette, RED, SAND, TEXT, WOOD,
};
use crate::sheet::Sheet;

/// From the nearest hedge to the farthest, where characters must do the work of shades.
const SHADES: [char; 4] = ['█', '▓', '▒', '░'];
const PLAIN_SHADES: [char; 4] = ['#', '%', '+', ':'];
const LANTERNS: [&str; Feature::LANTERNS] = ["(O)", "<X>", "[+]", "/^\\", "{=}", "\\V/"];

struct Picture<'a> {
    panorama: &'a Panorama,
    torchlight: Option<f64>,
    palette: Palette,
    facing: f64,
    /// The column over which the exit glows.
    glow: Option<f64>,
    /// For each row of dots. Working these out for every dot would take most of a frame.
    bands: Vec<Band>,
}

struct Band {
    sky: Paint,
    gravel: [Paint; 3],
}

/// What holds all the way up one column's hedge.
struct Strip {
    /// The dots between which it stands.
    top: f64,
    foot: f64,
    /// Leaves to a cell, and which of them across the hedge this is.
    fineness: f64,
    leaf: i32,
    leaves: [Paint; 4],
    flower: Option<Paint>,
}

pub(super) fn draw(sheet: &mut Sheet, scene: &Scene, eye: Eye) {
    let Some(player) = scene.actor(Role::YOU) else { return };
    // A character has two dots, one above the other.
    let (width, height) = (f64::from(sheet.width()), f64::from(2 * sheet.height()));
    let frame = Frame { width, height, strip: 1.0, horizon: 0.48 * height };
    let Some(vista) = Vista::new(scene, player.at, eye.facing, frame) else { return };
    let mut picture = Picture {
        panorama: &vista.panorama,
        torchlight: vista.torchlight(),
        palette: sheet.palette,
        facing: eye.facing,
        glow: vista.glow(),
        bands: Vec::new(),
    };
    picture.bands = (0..2 * sheet.height()).map(|y| picture.band(y)).collect();
    for (x, &hedge) in (0..).zip(&vista.panorama.hedges) {
        let strip = picture.strip(hedge);
        for y in 0..sheet.height() {
            match sheet.look.has_shades() && sheet.look.has_blocks() {
                true => {
                    let [top, bottom] = [0, 1].map(|half| picture.paint(x, 2 * y + half, &strip));
                    sheet.put(x, y, '▀', sheet.pen(top).bg(bottom.colour(sheet.look.colours)));
                }
                false => picture.put_shade(sheet, x, y, hedge, &strip),
            }
        }
    }
    vista.panorama.timbers.iter().for_each(|&timber| picture.timber(sheet, timber));
    for print in vista.footprints().into_iter().filter(|it| picture.light(it.depth) > 0.2) {
        let mark = if print.depth < 2.0 { 'o' } else { '·' };
        picture.put_on_ground(sheet, print.x as i32, print, mark, sheet.pen(sheet.palette.player));
    }
    for (feature, footing) in vista.features() {
        picture.feature(sheet, feature, footing);
    }
}

impl Strip {
    /// How far up the hedge a dot lies, from 0 to 1, or beyond if it lies on the ground or in the sky.
    fn up(&self, y: f64) -> f64 {
        (self.foot - y) / (self.foot - self.top)
    }
}

impl Picture<'_> {
    fn light(&self, depth: f64) -> f32 {
        self.torchlight.map_or(1.0 / (1.0 + 0.12 * depth), |reach| {
            (1.0 - depth / reach).clamp(0.0, 1.0).powf(1.4)
        }) as f32
    }

    /// From 0 at the top of the sky to 1 at the horizon.
    fn lowness(&self, y: i32) -> f32 {
        (f64::from(y) / self.panorama.frame.horizon) as f32
    }

    /// Fades into the distance. By night, what is near takes the colour of the flame.
    fn lit(&self, paint: Paint, shade: f64, depth: f64) -> Paint {
        let light = self.light(depth);
        let flame = if self.torchlight.is_some() { 0.3 * light } else { 0.0 };
        paint.tinted(AMBER, flame).lit(shade as f32 * light, self.palette.sky)
    }

    /// By day the sky runs from the garden's own dusk at the horizon up to blue.
    fn band(&self, y: i32) -> Band {
        let (palette, low) = (self.palette, self.lowness(y).min(1.0));
        let depth = self.panorama.depth_at(f64::from(y) + 0.5);
        Band {
            sky: match self.torchlight {
                Some(_) => palette.sky.tinted(BLUE, 0.08 * low),
                None => palette.sky.tinted(BLUE, 0.55).tinted(palette.bloom, 0.85 * low * low),
            },
            gravel: [0.5, 0.525, 0.55]
                .map(|it| self.lit(palette.ground.tinted(SAND, it), 1.0, depth)),
        }
    }

    fn strip(&self, Hedge { foot, along, sun }: Hedge) -> Strip {
        let (palette, depth) = (self.palette, foot.depth);
        let ragged = f64::from(speckle((along * 14.0).floor() as i32, 0) % 8) * 0.005;
        // Far off, fine leaves would only flicker.
        let (is_near, lit) = (depth < 3.0, |paint| self.lit(paint, 0.62 + 0.38 * sun, depth));
        let fineness = if is_near { 16.0 } else { 5.0 };
        Strip {
            top: foot.y(Hedge::HEIGHT - ragged),
            foot: foot.y(0.0),
            fineness,
            leaf: (along * fineness).floor() as i32,
            leaves: [0.0, 0.33, 0.67, 1.0].map(|it| lit(palette.hedge.tinted(palette.leaf, it))),
            flower: is_near.then(|| lit(palette.bloom)),
        }
    }

    fn sky(&self, x: i32, y: i32) -> Paint {
        let bearing = x + (self.facing * self.panorama.focus) as i32;
        let sky = match self.torchlight {
            Some(_) if speckle(bearing, y).is_multiple_of(70) => self.palette.sky.tinted(TEXT, 0.5),
            _ => self.bands[y as usize].sky,
        };
        let glow = self.glow_at(x).powi(2) * (0.4 + 0.6 * self.lowness(y));
        if glow > 0.0 { sky.tinted(EXIT, glow).tinted(TEXT, 0.8 * glow * glow) } else { sky }
    }

    fn glow_at(&self, x: i32) -> f32 {
        self.glow.map_or(0.0, |glow| {
            (1.0 - (f64::from(x) - glow).abs() / (0.16 * self.panorama.focus)).max(0.0) as f32
        })
    }

    fn paint(&self, x: i32, y: i32, strip: &Strip) -> Paint {
        let up = strip.up(f64::from(y) + 0.5);
        // A hedge is darkest at its foot, and so is the gravel there.
        let (paint, light) = match up {
            ..0.0 => (self.ground(x, y), 0.6 - 3.0 * up),
            0.0..=1.0 => {
                let leaf = speckle(strip.leaf, (up * strip.fineness) as i32);
                let flower = strip.flower.filter(|_| leaf.is_multiple_of(61));
                (flower.unwrap_or(strip.leaves[leaf as usize % 4]), 0.7 + 0.6 * up)
            }
            _ => return self.sky(x, y),
        };
        if light < 1.0 { paint.lit(light as f32, self.palette.sky) } else { paint }
    }

    fn ground(&self, x: i32, y: i32) -> Paint {
        let band = self.bands.get(y as usize);
        band.map_or(self.palette.ground, |band| band.gravel[speckle(x, y) as usize % 3])
    }

    fn put_shade(&self, sheet: &mut Sheet, x: i32, y: i32, hedge: Hedge, strip: &Strip) {
        let up = strip.up(f64::from(2 * y + 1));
        let dimness = (1.5 * (1.0 + hedge.foot.depth).log2() - hedge.sun).max(0.0);
        // With so few shades, it takes a seam to show where one hedge ends and the next begins.
        let is_corner = hedge.is_apart_from(self.panorama.hedges[(x - 1).max(0) as usize]);
        let shades = if sheet.look.ascii { PLAIN_SHADES } else { SHADES };
        if (0.0..=1.0).contains(&up) && self.light(hedge.foot.depth) > 0.0 && !is_corner {
            sheet.put(x, y, shades[(dimness as usize).min(3)], sheet.pen(self.palette.leaf));
        } else if up > 1.0 && self.glow_at(x) > 0.7 {
            sheet.put(x, y, '|', sheet.bold(EXIT));
        }
    }

    fn timber(&self, sheet: &mut Sheet, Timber { strip, top, bottom, depth, kind }: Timber) {
        let (grain, shade) = match kind {
            TimberKind::Deck(is_even) => ('-', if is_even { 1.0 } else { 0.85 }),
            TimberKind::Underside(is_even) => ('-', if is_even { 0.4 } else { 0.32 }),
            TimberKind::Beam | TimberKind::Rail => ('=', 0.8),
        };
        if self.light(depth) == 0.0 {
            return;
        }
        let wood = self.lit(WOOD, shade, depth);
        let style = match sheet.look.has_shades() {
            true => sheet.pen(self.lit(WOOD, 0.7 * shade, depth)).patch(sheet.wash(wood)),
            false => sheet.pen(WOOD),
        };
        let row = |dot: f64| (dot / 2.0).round().clamp(0.0, sheet.height().into()) as i32;
        (row(top)..row(bottom)).for_each(|y| sheet.put(strip as i32, y, grain, style));
    }

    /// A block of the right size, with a face that says what it is.
    fn feature(&self, sheet: &mut Sheet, feature: Feature, footing: Footing) {
        let (face, paint, heights, breadth) = match feature {
            Feature::Exit => (sheet.words.terminal_exit_sign().to_owned(), EXIT, 0.0..0.8, 0.45),
            Feature::Lantern(kind) => (LANTERNS[kind].to_owned(), LETTERS[kind], 0.82..0.92, 0.1),
            Feature::Actor(Role::Minotaur) => ("}M{".to_owned(), RED, 0.0..0.75, 0.45),
            Feature::Actor(Role::Rival(who)) => {
                let ([.., face, _], coat) = figures::rival(who);
                (face.to_owned(), coat, 0.0..0.3, 0.3)
            }
            Feature::Actor(Role::Fox(breed, mood)) => {
                let ([.., face, _], coat) = figures::fox(breed, mood);
                (face.to_owned(), coat, 0.0..0.45, 0.35)
            }
            Feature::Find(kind) => {
                let ([.., face, _], paint) = figures::find(kind);
                (face.to_owned(), paint, 0.1..0.3, 0.15)
            }
            Feature::Actor(Role::Guest(who)) => {
                let [.., face] = figures::guest(who);
                (face, crate::palette::of_animal(who.animal), 0.0..0.3, 0.3)
            }
            Feature::Actor(Role::Ghost | Role::Player(_)) => {
                ("o.o".to_owned(), GHOST, 0.2..0.45, 0.25)
            }
            Feature::Hint => ("v".to_owned(), CALM, 0.55..0.62, 0.08),
            Feature::Prop(prop) => {
                let ([.., face, _], paint) = things::look_of(prop);
                match prop.kind {
                    Kind::Ice => return self.ice(sheet, footing),
                    Kind::Gate { .. } => (face, paint, 0.78 * f64::from(prop.turn)..0.8, 0.9),
                    Kind::Key { .. }
                    | Kind::Lever { .. }
                    | Kind::Berry
                    | Kind::Seed
                    | Kind::Shears => (face, paint, 0.15..0.3, 0.15),
                    Kind::Shoot => (face, paint, 0.0..0.2, 0.15),
                    Kind::Bush => {
                        let size =
                            if prop.change == Change::Cut { 1.0 - prop.turn } else { prop.turn };
                        (face, paint, 0.0..0.2 + 0.5 * f64::from(size), 0.2 + 0.6 * f64::from(size))
                    }
                    Kind::Minotaur => (face, paint, 0.0..0.75, 0.45),
                }
            }
        };
        let width = ((breadth * footing.scale) as i32).max(face.len() as i32);
        let left = footing.x as i32 - width / 2;
        let [top, bottom] = [heights.end, heights.start].map(|height| footing.y(height) as i32 / 2);
        let (top, bottom) = (top.max(0), bottom.min(sheet.height() - 1));
        // The face keeps to the part that no hedge hides.
        let clear: Vec<i32> = self.panorama.clear_strips(footing, left..left + width).collect();
        let margin = clear.len().saturating_sub(face.len()) / 2;
        let letters = repeat_n(' ', margin).chain(face.chars()).chain(repeat(' '));
        for (x, letter) in clear.into_iter().zip(letters) {
            for y in top..=bottom {
                sheet.put(
                    x,
                    y,
                    if y == top.midpoint(bottom) { letter } else { ' ' },
                    sheet.badge(paint),
                );
            }
        }
    }

    fn ice(&self, sheet: &mut Sheet, footing: Footing) {
        let (middle, reach) = (footing.x as i32, (0.3 * footing.scale) as i32);
        for x in self.panorama.clear_strips(footing, middle - reach..middle + reach + 1) {
            self.put_on_ground(sheet, x, footing, things::GLINT, sheet.bold(ICE));
        }
    }

    fn put_on_ground(&self, sheet: &mut Sheet, x: i32, footing: Footing, mark: char, pen: Style) {
        let y = footing.y(0.0) as i32 / 2;
        sheet.put(x, y, mark, pen.patch(sheet.wash(self.ground(x, 2 * y))));
    }
}
