//! What stands and flits round a maze. Each has its own plot of the lawn, so nothing is stored.

use hedgerow_art::{Figure, Pose};
use hedgerow_maze::{Grid, Shape};

use super::look::Look;
use super::pen::{Lots, Sketch};
use super::sprites::{Brush, Sprite, Tint};
use crate::world::camera::Camera;
use crate::world::{Area, Vector, point, vector};

/// So many plots fit along the shorter side of a maze.
const PLOTS_A_SIDE: f32 = 3.6;
/// A plot's side is doubled or halved until it is within this, in CSS pixels.
const PLOT_PIXELS: (f32, f32) = (84.0, 250.0);
/// Between the maze and the first plots, in cells.
const VERGE: f32 = 0.3;
/// A landmark fades as it comes this near to a control, in CSS pixels.
const FADE: f32 = 6.0;

pub struct Grounds<'a> {
    pub grid: &'a Grid,
    pub look: Look,
    /// In CSS pixels, as are the screen and the controls.
    pub camera: Camera,
    pub screen: Vector,
    pub controls: &'a [Area],
}

impl Grounds<'_> {
    pub fn draw(&self, brush: Brush) {
        if self.look.tall.is_empty() {
            return;
        }
        let extent = vector(self.grid.extent());
        let mut pitch = extent.min_element() / PLOTS_A_SIDE;
        let excess = |limit: f32, pitch: f32| (pitch * self.camera.scale / limit).log2();
        pitch /= excess(PLOT_PIXELS.1, pitch).ceil().max(0.0).exp2();
        pitch /= excess(PLOT_PIXELS.0, pitch).floor().min(0.0).exp2();
        // Plots start at the maze's edges, so a narrow margin is not wasted.
        let across = (extent / pitch).floor().max(Vector::ONE);
        let view = self.camera.view(self.screen).grown(pitch);
        let index = |at: Vector| {
            let inside = at.clamp(Vector::ZERO, extent);
            (inside / extent * across + (at - inside) / pitch).floor().as_ivec2()
        };
        let (first, last) = (index(view.low), index(view.high));
        for y in first.y..=last.y {
            for x in first.x..=last.x {
                let plot = Vector::new(x as f32, y as f32) + 0.5;
                let inside = plot.clamp(Vector::ZERO, across);
                let beyond = plot - inside;
                let verge = beyond.clamp(Vector::splat(-0.5), Vector::splat(0.5)) * 2.0 * VERGE;
                let middle = inside / across * extent + beyond * pitch + verge;
                let tall =
                    self.look.tall[(x + 2 * y).rem_euclid(self.look.tall.len() as i32) as usize];
                self.furnish(
                    brush,
                    Area::around(middle, pitch / 2.0),
                    tall,
                    Lots::at(plot + extent),
                );
            }
        }
    }

    fn furnish(&self, brush: Brush, plot: Area, tall: Figure, mut lots: Lots) {
        let (pitch, mut taken) = (plot.size().x, None);
        if lots.is_under(0.5) {
            let side = pitch * lots.between(0.66, 1.0);
            let middle = lots.within(plot.grown(-side / 2.0));
            self.plant(brush, tall, middle, side, pitch);
            taken = Some(middle + Vector::new(lots.pick(&[0.42, -0.42]), 0.4) * side);
        }
        if lots.is_under(if taken.is_some() { 0.4 } else { 0.8 }) {
            let low = lots.pick(self.look.low);
            let side =
                pitch * if matches!(low, Figure::Snail | Figure::Robin) { 0.22 } else { 0.34 };
            self.plant(
                brush,
                low,
                taken.unwrap_or(lots.within(plot.grown(-side / 2.0))),
                side,
                pitch,
            );
        }
    }

    fn plant(&self, brush: Brush, figure: Figure, middle: Vector, side: f32, pitch: f32) {
        let mut lots = Lots::at(middle);
        let square = Area::around(middle, side / 2.0);
        // Its shadow, and whatever flits round it, reach a little past its square.
        if self.camera.view(self.screen).gap(square) > 0.1 * pitch {
            return;
        }
        let [low, high] = [square.low, square.high].map(|it| self.camera.to_screen(it));
        let gaps = self.controls.iter().map(|control| control.gap(Area { low, high }));
        let clearance = gaps.fold(FADE, f32::min) / FADE;
        if clearance <= 0.0 || self.is_in_the_maze(square) {
            return;
        }
        let tint = if self.look.is_night { Tint::Moonlight } else { Tint::None };
        let facing = Vector::new(lots.pick(&[1.0, -1.0]), 1.0);
        let phase = brush.beat + lots.between(0.0, 60.0);
        // A robin hops now and then.
        let hop = if figure == Figure::Robin { (phase % 2.5 * 12.0).min(3.1).sin() } else { 0.0 };
        brush.pen.faded(clearance, || {
            brush.shadow(middle, side * 1.05);
            let at = middle - Vector::Y * hop * side * 0.25;
            brush.put_bent(Sprite { tint, ..figure.into() }, at, side, (facing, 0.0));
            if let Some(flier) = self.look.flier.filter(|_| lots.is_under(0.4)) {
                let way = Vector::new((phase * 0.7).sin(), (phase * 1.13).cos());
                let step = i8::from((phase * 7.0).fract() < 0.5);
                let sprite = Sprite { pose: Pose { step, ..Pose::default() }, ..flier.into() };
                let bend = (Vector::new((phase * 0.7).cos().signum(), 1.0), 0.3 * way.y);
                brush.put_bent(sprite, middle + way * side * 0.4, pitch * 0.15, bend);
            }
        });
    }

    fn is_in_the_maze(&self, square: Area) -> bool {
        let whole = Area { low: Vector::ZERO, high: vector(self.grid.extent()) };
        let is_near = whole.grown(1.0).gap(square) < 0.0;
        if !is_near || self.grid.shape() == Shape::Tiles {
            return is_near;
        }
        let square = square.grown(0.9 * VERGE);
        let mut samples = (0..36_u8).map(|it| Vector::new((it % 6).into(), (it / 6).into()) / 5.0);
        samples.any(|share| self.grid.locate(point(square.low + square.size() * share)).is_some())
    }
}
