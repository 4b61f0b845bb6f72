//! A win: the hedges burst into leaves, and then grow back, first of all round the player's route.

use std::collections::BTreeMap;

use hedgerow_game::Scene;
use hedgerow_maze::Cell;

use super::hedges::{Cut, Hedges};
use super::look::Look;
use super::pen::{Lots, Pen, Sketch};
use crate::world::camera::Camera;
use crate::world::solid::{Facet, Placing};
use crate::world::tumble::Tumble;
use crate::world::walls::{self, Rod};
use crate::world::{Area, Vector, point};

/// All in seconds from the win. Until the first, panel.css keeps the panel out of sight.
const PANEL_COMES: f32 = 1.3;
const ROUTE_GROWS: (f32, f32) = (1.0, 2.0);
const THE_REST_GROWS: (f32, f32) = (2.5, 3.0);
const GROWING: f32 = 0.35;
const LEAVES_FADE: (f32, f32) = (2.2, 3.2);
/// With more walls in view, they grow back as lines.
const MOST_IN_LEAF: usize = 900;

pub struct Burst {
    pub scene: u64,
    pub screen: Vector,
    /// As it was at the win. The leaves fall down the screen, wherever the maze goes.
    pub camera: Camera,
    pub seconds: f32,
    tumble: Tumble,
    /// How far along the player's route each of its cells is, from 0 to 1.
    route: BTreeMap<Cell, f32>,
}

impl Burst {
    pub fn new(
        scene: &Scene,
        camera: Camera,
        screen: Vector,
        placing: Placing,
        hero: Vector,
    ) -> Self {
        let (view, cells) = (camera.view(screen), scene.trail.cells());
        let share = |(index, &cell)| (cell, index as f32 / cells.len() as f32);
        let route = cells.iter().enumerate().map(share).collect();
        let seen = |facet: Facet| {
            let rods = walls::on_face(scene.grid, facet.face).filter(move |_| facet.up.z > 0.0);
            rods.map(move |rod| Rod { from: facet.place(rod.from), to: facet.place(rod.to) })
        };
        let rods = match placing.0 {
            Some(solid) => solid.facets().into_iter().flat_map(seen).collect(),
            None => walls::pieces(scene.grid, view),
        };
        let tumble = Tumble::new(scene.grid, rods, view, placing.place(hero));
        Self { scene: scene.id, screen, camera, seconds: 0.0, tumble, route }
    }

    pub fn tick(&mut self) {
        if !self.is_over() {
            self.tumble.tick();
        }
    }

    pub fn hides_the_panel(&self) -> bool {
        self.seconds < PANEL_COMES
    }

    pub fn is_over(&self) -> bool {
        self.seconds > THE_REST_GROWS.1 + GROWING
    }

    /// Of a cube's hedges, which go and come back all together.
    pub fn growth(&self) -> f32 {
        (1.0 - self.seconds * 6.0).max(spring((self.seconds - ROUTE_GROWS.1) / (2.0 * GROWING)))
    }

    /// Those that still stand, or stand again.
    pub fn draw_hedges(&self, pen: &Pen, scene: &Scene, hedges: &mut Hedges, cut: Cut, view: Area) {
        let rods = cut.rods(scene.grid, view);
        let in_leaf = rods.len() <= MOST_IN_LEAF;
        let sized = rods.into_iter().map(|rod| (rod, self.size(scene, rod, cut)));
        hedges.paint(pen, cut, &Vec::from_iter(sized.filter(|(_, size)| *size > 0.0)), in_leaf);
    }

    fn size(&self, scene: &Scene, rod: Rod, cut: Cut) -> f32 {
        if self.seconds < ROUTE_GROWS.0 {
            return (1.0 - self.tumble.since_the_wave(rod.middle()) * 12.0).clamp(0.0, 1.0);
        }
        let aside = (rod.to - rod.from).normalize_or(Vector::X).perp() * 2.0 * cut.half_width();
        let beside = [rod.middle() + aside, rod.middle() - aside];
        let shares =
            beside.into_iter().filter_map(|at| self.route.get(&scene.grid.locate(point(at))?));
        let sprouts = match shares.copied().reduce(f32::min) {
            Some(share) => ROUTE_GROWS.0 + share * (ROUTE_GROWS.1 - ROUTE_GROWS.0),
            None => Lots::at(rod.middle()).between(THE_REST_GROWS.0, THE_REST_GROWS.1),
        };
        spring((self.seconds - sprouts) / GROWING)
    }

    /// Each piece that the physics has thrown comes apart into a handful of them.
    pub fn draw_leaves(&self, pen: &Pen, look: Look) {
        let leaf = (0.12 * self.camera.scale).clamp(4.0, 10.0) / self.camera.scale;
        let handful = (1500 / self.tumble.pieces().count().max(1)).clamp(1, 12) / 3 + 1;
        let colours = [look.tones[1], look.tones[2], look.tones[3]];
        let fade = (LEAVES_FADE.1 - self.seconds) / (LEAVES_FADE.1 - LEAVES_FADE.0);
        for (salt, colour) in (0..3_u8).zip(colours) {
            pen.begin_path();
            for (home, now) in self.tumble.pieces() {
                let age = self.tumble.since_the_wave(home.middle());
                let mut lots = Lots::at(home.middle() + f32::from(salt) * 100.0);
                for _ in (0..handful).filter(|_| age > 0.0) {
                    let spin = age * lots.between(-7.0, 7.0) + lots.between(0.0, 6.0);
                    let apart = lots.direction() * leaf * lots.between(2.0, 9.0) * age.sqrt();
                    let at = now.from.lerp(now.to, lots.between(0.0, 1.0)) + apart;
                    let along = Vector::from_angle(spin) * leaf;
                    let aside = along.perp() * (0.45 + 0.55 * (spin * 1.7).sin().abs());
                    pen.polyline([at - along]);
                    for (bulge, tip) in [(at + aside, at + along), (at - aside, at - along)] {
                        pen.quadratic_curve_to(
                            bulge.x.into(),
                            bulge.y.into(),
                            tip.x.into(),
                            tip.y.into(),
                        );
                    }
                }
            }
            pen.faded(fade, || pen.fill_with(&colour.to_string()));
        }
    }
}

/// From 0 to 1 as `share` is, by way of a little too much.
pub fn spring(share: f32) -> f32 {
    let left = share.clamp(0.0, 1.0) - 1.0;
    if share <= 0.0 { 0.0 } else { 1.0 + left * left * (2.9 * left + 1.9) }
}
