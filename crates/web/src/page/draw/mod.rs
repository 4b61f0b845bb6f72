//! The canvas. A frame costs what is in view, however large the maze.

mod above;
pub mod backdrop;
mod bridges;
mod burst;
mod cast;
mod cube;
mod darkness;
mod floor;
mod foliage;
mod hedges;
mod inside;
mod landmarks;
mod lawn;
mod living;
mod look;
mod marks;
mod operator;
mod pen;
mod scenery;
mod sky;
mod small_map;
mod sprites;
mod stamps;
mod thicket;
mod things;
mod topiary;
mod weather;

use hedgerow_game::{Eye, Framing, Glance, Scene, Screen, View};
use web_sys::MediaQueryList;

use super::dom::{self, Surface};
use crate::world::camera::{Camera, Gesture};
use crate::world::pointers::{Contact, STICK_REACH};
use crate::world::solid::{Placing, Spinner};
use crate::world::{Area, Vector, vector};
use above::Above;
use burst::Burst;
use foliage::Foliage;
use hedges::Cut;
use inside::Standpoint;
use landmarks::Grounds;
use look::Look;
pub use operator::Layout;
use operator::Operator;
use pen::Sketch;
use scenery::{Scenery, Style};
use sprites::{Brush, Sprites};
use topiary::Topiary;

/// More pixels than this to a CSS pixel cost time, and cannot be seen.
const GREATEST_DENSITY: f64 = 3.0;
/// How far a key turns a cube on the map, in radians.
const TURN_A_PRESS: f32 = std::f32::consts::FRAC_PI_4;

/// What a frame needs beyond the game's view.
pub struct Moment {
    pub now: f64,
    /// Since the last frame.
    pub seconds: f32,
    pub layout: Layout,
    /// Whatever floats over the canvas. No landmark stands under it.
    pub controls: Vec<Area>,
    pub is_plain: bool,
    /// By seat, where the balls are while they are in play.
    pub balls: Vec<Vector>,
    pub contact: Option<Contact>,
}

pub struct Picture {
    surface: Surface,
    reduced_motion: Option<MediaQueryList>,
    operator: Operator,
    day: Scenery,
    night: Scenery,
    darkness: darkness::Darkness,
    topiary: Topiary,
    spinner: Spinner,
    /// As it was in the last frame.
    placing: Placing,
    sprites: Sprites,
    cast: cast::Cast,
    burst: Option<Burst>,
    /// Painted when it is first needed.
    foliage: Option<Foliage>,
}

/// What holds for the whole of one frame.
#[derive(Clone, Copy)]
struct Shot<'a> {
    scene: &'a Scene<'a>,
    moment: &'a Moment,
    look: Look,
    density: f32,
    beat: f32,
}

impl Picture {
    pub fn new() -> Self {
        Self {
            surface: Surface::of(dom::typed("canvas")),
            reduced_motion: dom::window()
                .match_media("(prefers-reduced-motion: reduce)")
                .ok()
                .flatten(),
            operator: Operator::default(),
            day: Scenery::default(),
            night: Scenery::default(),
            darkness: darkness::Darkness::new(),
            topiary: Topiary::default(),
            spinner: Spinner::default(),
            placing: Placing::default(),
            sprites: Sprites::default(),
            cast: cast::Cast::default(),
            burst: None,
            foliage: None,
        }
    }

    pub fn player(&self) -> Vector {
        self.cast.heroes[0].at
    }

    pub fn player_on_screen(&self) -> Vector {
        self.operator.camera.to_screen(self.placing.place(self.player()))
    }

    pub fn is_beside_the_cube(&self, pixel: Vector) -> bool {
        self.placing.0.is_some_and(|solid| !solid.covers(self.place_at(pixel)))
    }

    /// CSS pixels to a cell.
    pub fn scale(&self) -> f32 {
        self.operator.camera.scale
    }

    /// The place in the maze at a point of the screen.
    pub fn place_at(&self, pixel: Vector) -> Vector {
        self.operator.camera.to_maze(pixel)
    }

    pub fn pull(&mut self, gesture: Gesture) {
        let Some(solid) = self.placing.0 else { return self.operator.pull(gesture) };
        self.spinner.turn(gesture.shift / self.scale() / (0.45 * solid.cube.edge() as f32));
        if gesture.factor != 1.0 {
            self.operator.pull(Gesture { shift: Vector::ZERO, ..gesture });
        }
    }

    pub fn glance(&mut self, glance: Glance) {
        match (glance, self.placing.0) {
            (Glance::Pan(way), Some(_)) => self.spinner.turn(-vector(way) * TURN_A_PRESS),
            _ => self.operator.glance(glance),
        }
    }

    pub fn bump(&mut self, impact: f32) {
        self.cast.heroes[0].bump(impact);
    }

    /// Lets the walls fall, unless the player has asked for less motion.
    pub fn burst(&mut self, view: &View) {
        let scene = view.scene.as_ref().filter(|it| !self.is_calm() && it.rise.is_none());
        let (screen, camera, hero) =
            (Layout::measure().screen, self.operator.camera, self.player());
        self.burst = scene.map(|scene| Burst::new(scene, camera, screen, self.placing, hero));
    }

    pub fn is_bursting(&self) -> bool {
        self.burst.as_ref().is_some_and(Burst::hides_the_panel)
    }

    /// What is on the canvas, as the style sheets name it.
    pub fn kind_of(&self, view: &View) -> &'static str {
        let has_burst = |scene: &Scene| self.burst.as_ref().is_some_and(|it| it.scene == scene.id);
        match &view.scene {
            None => "none",
            Some(scene) if scene.is_backdrop() => "backdrop",
            Some(scene) if has_burst(scene) && view.screen != Screen::Review => "burst",
            Some(_) => "maze",
        }
    }

    pub fn tick(&mut self) {
        if let Some(burst) = &mut self.burst {
            burst.tick();
        }
    }

    pub fn draw(&mut self, view: &View, moment: &Moment) {
        let screen = moment.layout.screen;
        let density = dom::window().device_pixel_ratio().min(GREATEST_DENSITY) as f32;
        let pixels = (screen * density).round();
        let scene_id = view.scene.as_ref().map(|scene| scene.id);
        self.burst.take_if(|burst| Some(burst.scene) != scene_id || burst.screen != screen);
        if let Some(burst) = &mut self.burst {
            burst.seconds += moment.seconds;
        }
        // With no maze the landscape covers the canvas, which need only be blank.
        let Some(scene) = &view.scene else { return self.surface.reset(1, 1) };
        self.surface.reset(pixels.x as u32, pixels.y as u32);
        let look = Look::of(view.garden, moment.is_plain);
        let beat = if self.is_calm() { 0.0 } else { moment.now as f32 };
        let shot = Shot { scene, moment, look, density, beat };
        self.cast.rehearse(scene, &moment.balls, moment.seconds);
        // A carver or a solver leaps about, so a show lays a cube flat.
        let cube = scene
            .grid
            .cube()
            .filter(|_| !matches!(scene.framing, Framing::Show | Framing::Backdrop));
        if cube.is_none() {
            (self.topiary, self.spinner, self.placing) = Default::default();
        }
        match (scene.eye, cube) {
            (Some(eye), _) => self.draw_inside(shot, eye),
            (None, Some(cube)) => self.draw_cube(shot, cube, view.screen),
            (None, None) => self.draw_above(shot, view.screen),
        }
        self.draw_stick(moment);
    }

    fn draw_above(&mut self, shot: Shot, screen: Screen) {
        let Shot { scene, moment, look, density, beat } = shot;
        let (layout, hero) = (moment.layout, self.player());
        let glide = (!self.is_calm()).then_some(moment.seconds);
        let whole = Area { low: Vector::ZERO, high: vector(scene.grid.extent()) };
        self.operator.film(scene, (whole, hero), layout, moment.now, glide);

        // On whole pixels, patches of scenery are copied without blur or seams.
        let in_pixels =
            |it: Camera| Camera { scale: it.scale * density, shift: (it.shift * density).round() };
        let (pen, camera) = (&self.surface.pen, self.operator.camera);
        let (lens, view) = (in_pixels(camera), camera.view(layout.screen));
        let brush = Brush { pen, sprites: &self.sprites, pixels: lens.scale, beat };
        let (cast, placing, scale) = (&self.cast, self.placing, camera.scale);
        let above = Above { brush, scene, cast, look, placing, view: view.grown(1.2), scale };
        let (shape, scale) = (scene.grid.shape(), self.operator.sharp_scale * density);
        let cut = Cut { look, shape, scale, density };
        let burst = self.burst.as_ref().filter(|it| !it.is_over() && screen != Screen::Review);
        let photograph = backdrop::of(scene);
        let style = Style {
            cut,
            has_walls: burst.is_none() && photograph.is_none(),
            counts_cells: scene.things.is_some()
                || screen == Screen::Editor
                || scene.torch.is_some_and(|torch| torch.is_a_lantern),
        };
        let window = Area { low: Vector::ZERO, high: layout.screen * density };
        let lit =
            scene.torch.map(|it| Area::around(lens.to_screen(hero), it.radius as f32 * lens.scale));
        self.day.draw(pen, scene, style, lens, lit.unwrap_or(window));
        if let Some(photograph) = &photograph {
            backdrop::draw(pen, scene, photograph);
        } else if let Some(burst) = burst {
            burst.draw_hedges(pen, scene, &mut self.day.hedges, cut, view);
        }
        if scene.torch.is_none_or(|torch| !torch.is_a_lantern) {
            above.draw_routes(above.view);
        }

        let look = if scene.torch.is_some() { look.at_night() } else { look };
        match scene.torch {
            Some(torch) => {
                if !torch.is_a_lantern {
                    above.draw_fixtures(None);
                }
                self.darkness.keep_the_lit(pen, scene.grid, torch, hero, cut);
                let style = Style { cut: Cut { look, ..cut }, ..style };
                pen.blending("destination-over", || {
                    self.night.draw(pen, scene, style, lens, window)
                });
                darkness::halo(pen, hero, torch, look);
                if torch.is_a_lantern {
                    above.draw_routes(above.view);
                    above.draw_fixtures(Some(torch));
                }
            }
            None => {
                self.night = Scenery::default();
                above.draw_fixtures(None);
            }
        }
        let controls = &moment.controls;
        Grounds { grid: scene.grid, look, camera, screen: layout.screen, controls }.draw(brush);
        above.draw_life(!moment.balls.is_empty(), screen == Screen::Editor);
        if let Some(burst) = burst {
            pen.look_through(in_pixels(burst.camera));
            burst.draw_leaves(pen, look);
        }

        pen.look_through(Camera { scale: density, shift: Vector::ZERO });
        if beat != 0.0 {
            weather::draw(pen, look, layout.screen, camera.shift, beat);
        }
        if let Some(bearing) = scene.bearing.filter(|_| scene.torch.is_none()) {
            let goal = camera.to_screen(vector(bearing.goal));
            marks::point_to_goal(Brush { pixels: density, ..brush }, goal, layout.stage);
        }
    }

    fn draw_inside(&mut self, Shot { scene, moment, look, density, beat }: Shot, eye: Eye) {
        // For those who ask for less motion, the view turns in steps of 30 degrees.
        let step = std::f64::consts::FRAC_PI_6;
        let facing = if self.is_calm() { (eye.aim / step).round() * step } else { eye.facing };
        let (at, pen) = (self.player(), &self.surface.pen);
        let standpoint = Standpoint { at, facing, size: (moment.layout.screen * density).round() };
        self.foliage.take_if(|foliage| foliage.look != look);
        let foliage = self.foliage.get_or_insert_with(|| Foliage::new(look));
        let brush = Brush { pen, sprites: &self.sprites, pixels: 1.0, beat };
        inside::draw(brush, scene, foliage, &standpoint);
        pen.look_through(Camera { scale: density, shift: Vector::ZERO });
        if beat != 0.0 {
            let look = if scene.torch.is_some() { look.at_night() } else { look };
            let shift = Vector::NEG_X * facing as f32 * moment.layout.screen.x * 0.6;
            weather::draw(pen, look, moment.layout.screen, shift, beat);
        }
        small_map::draw(pen, scene, Eye { facing, ..eye }, at, look, moment.layout.stage);
    }

    fn draw_stick(&self, moment: &Moment) {
        let pen = &self.surface.pen;
        if let Some(Contact { at, base: Some(base), .. }) = moment.contact {
            pen.disc(base, STICK_REACH + 12.0, "#ffffff38");
            pen.stroke_with("#3b241760", 1.5);
            pen.disc(at, 18.0, "#fff6dfb0");
            pen.stroke_with("#3b241790", 1.5);
        }
    }

    fn is_calm(&self) -> bool {
        self.reduced_motion.as_ref().is_some_and(MediaQueryList::matches)
    }
}
