//! One frame of a cube, from the sky behind it to the weather in front.

use hedgerow_game::{Ending, Role, Screen};
use hedgerow_maze::Cube;

use super::above::Above;
use super::burst::Burst;
use super::hedges::Cut;
use super::pen::Sketch;
use super::scenery::Style;
use super::sprites::Brush;
use super::topiary::Exposure;
use super::{Picture, Shot, darkness, marks, sky, weather};
use crate::world::camera::Camera;
use crate::world::solid::Placing;
use crate::world::{Area, Vector, vector};

/// Once it is won, a cube turns by itself, at so many radians a second.
const PARADE: f32 = 0.5;

impl Picture {
    pub(super) fn draw_cube(&mut self, shot: Shot, cube: Cube, screen: Screen) {
        let Shot { scene, moment, look, density, beat } = shot;
        let (layout, glide) = (moment.layout, (!self.is_calm()).then_some(moment.seconds));
        if scene.ending == Some(Ending::Won) && screen != Screen::Review {
            self.spinner.turn(Vector::new(1.0, 0.3) * PARADE * glide.unwrap_or(0.0));
        }
        // In a replay, the hero goes where the game's own outlook does not.
        let replayed = scene.actor(Role::YOU).filter(|_| scene.body.is_none());
        let outlook =
            replayed.map_or(scene.outlook, |it| scene.outlook.following(scene.grid, it.cell));
        let solid = self.spinner.follow(cube, outlook, self.player(), glide);
        self.placing = Placing(Some(solid));
        let hero =
            self.placing.facet_at(self.player()).map_or(Vector::ZERO, |it| it.place(self.player()));
        self.operator.film(scene, (solid.bounds(), hero), layout, moment.now, glide);

        let in_pixels =
            |it: Camera| Camera { scale: it.scale * density, shift: it.shift * density };
        let (pen, camera) = (&self.surface.pen, self.operator.camera);
        let flat = Brush { pen, sprites: &self.sprites, pixels: density, beat };
        let air = if scene.torch.is_some() { look.at_night() } else { look };
        let [low, high] = [solid.bounds().low, solid.bounds().high].map(|it| camera.to_screen(it));
        pen.look_through(Camera { scale: density, shift: Vector::ZERO });
        sky::draw(flat, air, layout.screen, Area { low, high }, &moment.controls);

        pen.look_through(in_pixels(camera));
        let (brush, view) =
            (Brush { pixels: camera.scale * density, ..flat }, camera.view(layout.screen));
        let (cast, placing, scale) = (&self.cast, self.placing, camera.scale);
        let above = Above { brush, scene, cast, look, placing, view: view.grown(1.2), scale };
        let cut = Cut {
            look,
            shape: scene.grid.shape(),
            scale: self.operator.sharp_scale * density,
            density,
        };
        let style = Style { cut, has_walls: true, counts_cells: scene.things.is_some() };
        let burst = self.burst.as_ref().filter(|it| !it.is_over() && screen != Screen::Review);
        let growth = burst.map_or(1.0, Burst::growth);
        let exposure = Exposure { pen, scene, solid, style, growth, hero };
        self.topiary.draw(&exposure, |face| above.draw_routes(face));
        scene.torch.inspect(|torch| darkness::halo(pen, hero, torch, air));
        above.draw_fixtures(scene.torch);
        above.draw_life(!moment.balls.is_empty(), false);
        if let Some(burst) = burst {
            pen.look_through(in_pixels(burst.camera));
            burst.draw_leaves(pen, look);
        }
        pen.look_through(Camera { scale: density, shift: Vector::ZERO });
        if beat != 0.0 {
            weather::draw(pen, air, layout.screen, Vector::ZERO, beat);
        }
        // A lamp that is round the back is pointed to from beside the cube.
        if let Some(bearing) = scene.bearing.filter(|_| scene.torch.is_none())
            && !view.contains(placing.place(vector(bearing.goal)))
        {
            let beside = Area { low, high }.grown(40.0);
            let room = Area {
                low: beside.low.max(layout.stage.low),
                high: beside.high.min(layout.stage.high),
            };
            marks::point_to_goal(flat, room.middle() + vector(bearing.direction) * 1e4, room);
        }
    }
}
