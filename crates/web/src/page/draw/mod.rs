//! The canvas. A frame costs what is in view, however large the maze.

pub mod backdrop;
mod darkness;
mod figures;
mod foliage;
mod foxes;
mod growth;
mod inside;
mod operator;
mod palette;
mod pen;
mod scenery;
mod small_map;
mod things;

use hedgerow_game::{Eye, Framing, Glance, Role, Scene, Screen, View};
use web_sys::MediaQueryList;

use super::dom::{self, Surface};
use crate::world::camera::{Camera, Gesture};
use crate::world::pointers::{Contact, STICK_REACH};
use crate::world::tumble::Tumble;
use crate::world::{Vector, ball, vector};
use foliage::Foliage;
pub use growth::portrait;
use inside::Standpoint;
pub use operator::Layout;
use operator::Operator;
use palette::GOLD;
pub use palette::Palette;
use pen::Sketch;

/// More pixels than this to a CSS pixel cost time, and cannot be seen.
const GREATEST_DENSITY: f64 = 3.0;
/// However far out the view is, figures keep this radius, in CSS pixels.
const SMALLEST_FIGURE: f32 = 4.0;
/// For this long after a win, panel.css keeps the panel out of sight.
const BURST_SECONDS: f32 = 1.3;

/// What a frame needs beyond the game's view.
pub struct Moment {
    pub now: f64,
    /// Since the last frame.
    pub seconds: f32,
    pub layout: Layout,
    /// By seat, where the balls are while they are in play.
    pub balls: Vec<Vector>,
    pub contact: Option<Contact>,
}

/// The walls of a maze that was won, as they fall and where they lie.
struct Burst {
    scene: u64,
    screen: Vector,
    camera: Camera,
    tumble: Tumble,
    seconds: f32,
}

pub struct Picture {
    surface: Surface,
    reduced_motion: Option<MediaQueryList>,
    operator: Operator,
    scenery: scenery::Scenery,
    darkness: darkness::Darkness,
    player: figures::Player,
    burst: Option<Burst>,
    /// Painted when it is first needed.
    foliage: Option<Foliage>,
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
            scenery: scenery::Scenery::default(),
            darkness: darkness::Darkness::new(),
            player: figures::Player::default(),
            burst: None,
            foliage: None,
        }
    }

    pub fn player(&self) -> Vector {
        self.player.at
    }

    pub fn player_on_screen(&self) -> Vector {
        self.operator.camera.to_screen(self.player.at)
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
        self.operator.pull(gesture);
    }

    pub fn glance(&mut self, glance: Glance) {
        self.operator.glance(glance);
    }

    /// Lets the walls fall, unless the player has asked for less motion.
    pub fn burst(&mut self, view: &View) {
        let Some(scene) = view.scene.as_ref().filter(|it| !self.is_calm() && it.rise.is_none())
        else {
            return;
        };
        let (screen, camera) = (Layout::measure().screen, self.operator.camera);
        let tumble = Tumble::new(scene.grid, camera.view(screen), self.player.at);
        self.burst = Some(Burst { scene: scene.id, screen, camera, tumble, seconds: 0.0 });
    }

    pub fn is_bursting(&self) -> bool {
        self.burst.as_ref().is_some_and(|burst| burst.seconds < BURST_SECONDS)
    }

    /// What is on the canvas, as the style sheets name it.
    pub fn kind_of(&self, view: &View) -> &'static str {
        match &view.scene {
            None => "none",
            Some(scene) if scene.is_backdrop() => "backdrop",
            Some(_) if self.burst_in(view).is_some() => "burst",
            Some(_) => "maze",
        }
    }

    pub fn tick(&mut self) {
        if let Some(burst) = &mut self.burst {
            burst.tumble.tick();
        }
    }

    pub fn draw(&mut self, view: &View, moment: &Moment) {
        let screen = moment.layout.screen;
        let density = dom::window().device_pixel_ratio().min(GREATEST_DENSITY) as f32;
        let pixels = (screen * density).round();
        self.surface.reset(pixels.x as u32, pixels.y as u32);
        let scene_id = view.scene.as_ref().map(|scene| scene.id);
        self.burst.take_if(|burst| Some(burst.scene) != scene_id || burst.screen != screen);
        if let Some(burst) = &mut self.burst {
            burst.seconds += moment.seconds;
        }
        let Some(scene) = &view.scene else { return };

        let player =
            moment.balls.first().copied().or(scene.actor(Role::YOU).map(|actor| vector(actor.at)));
        self.player
            .move_to(player.unwrap_or(vector(scene.grid.centre(scene.maze.start()))), moment.now);
        if let Some(eye) = scene.eye {
            return self.draw_inside(view, scene, eye, moment, density);
        }
        let glide = (!self.is_calm()).then_some(moment.seconds);
        self.operator.film(scene, self.player.at, moment.layout, moment.now, glide);

        // On whole pixels, patches of scenery are copied without blur or seams.
        let in_pixels =
            |it: Camera| Camera { scale: it.scale * density, shift: (it.shift * density).round() };
        let (pen, camera) = (self.surface.pen.clone(), self.operator.camera);
        let palette = Palette::of(view.garden);
        if let Some(burst) = self.burst_in(view) {
            pen.look_through(in_pixels(burst.camera));
            scenery::draw_tumble(&pen, &burst.tumble, scene.grid, palette);
            pen.look_through(in_pixels(camera));
        } else {
            pen.look_through(in_pixels(camera));
            let (seen, sharp) =
                (camera.view(screen).grown(1.2), self.operator.sharp_scale * density);
            if !backdrop::draw(&pen, scene) {
                self.scenery.draw(&pen, scene, palette, seen, sharp);
            }
        }
        if view.screen == Screen::Editor {
            things::draw_squared_paper(&pen, scene);
        }
        self.draw_figures(scene, moment, player.is_some() || view.screen == Screen::Editor);

        pen.look_through(Camera { scale: density, shift: Vector::ZERO });
        if let Some(bearing) = scene.bearing.filter(|_| scene.torch.is_none()) {
            figures::point_to_goal(
                &pen,
                camera.to_screen(vector(bearing.goal)),
                moment.layout.stage,
            );
        }
        self.draw_stick(moment);
    }

    fn draw_inside(&mut self, view: &View, scene: &Scene, eye: Eye, moment: &Moment, density: f32) {
        let (pen, is_calm) = (&self.surface.pen, self.is_calm());
        // For those who ask for less motion, the view turns in steps of 30 degrees.
        let step = std::f64::consts::FRAC_PI_6;
        let facing = if is_calm { (eye.aim / step).round() * step } else { eye.facing };
        let standpoint = Standpoint {
            at: self.player.at,
            facing,
            size: (moment.layout.screen * density).round(),
            beat: if is_calm { 0.0 } else { moment.now as f32 },
        };
        self.foliage.take_if(|foliage| foliage.garden != view.garden);
        let foliage = self.foliage.get_or_insert_with(|| Foliage::new(view.garden));
        inside::draw(pen, scene, view.garden, foliage, &standpoint);
        pen.look_through(Camera { scale: density, shift: Vector::ZERO });
        small_map::draw(pen, scene, Eye { facing, ..eye }, self.player.at, moment.layout.stage);
        self.draw_stick(moment);
    }

    fn draw_stick(&self, moment: &Moment) {
        let pen = &self.surface.pen;
        if let Some(Contact { at, base: Some(base), .. }) = moment.contact {
            pen.disc(base, STICK_REACH + 12.0, "#ffffff14");
            pen.stroke_with("#ffffff40", 1.5);
            pen.disc(at, 18.0, "#ffffff4d");
        }
    }

    fn draw_figures(&self, scene: &Scene, moment: &Moment, has_player: bool) {
        let (pen, camera) = (&self.surface.pen, self.operator.camera);
        let seen = camera.view(moment.layout.screen).grown(1.2);
        let size = ball::radius(scene.grid.shape()).max(SMALLEST_FIGURE / camera.scale);
        let beat = if self.is_calm() { 0.0 } else { moment.now as f32 };
        // What a lantern has mapped shows over the dark.
        let darken = |is_a_lantern: bool| {
            if let Some(torch) = scene.torch.filter(|torch| torch.is_a_lantern == is_a_lantern) {
                self.darkness.draw(pen, scene.grid, torch, self.player.at, seen);
            }
        };
        darken(true);
        things::draw(pen, scene, seen);
        figures::draw_marks(pen, scene, seen, size, beat);
        figures::draw_racers(pen, scene, size);
        darken(false);
        foxes::draw_finds(pen, scene, beat);
        if let Some(fork) = scene.blunder {
            figures::draw_blunder(pen, vector(scene.grid.centre(fork)), size, beat);
        }
        let is_in_play = scene.bearing.is_some();
        let has_stayed = scene.trail.cells().len() == 1;
        if is_in_play && (has_stayed || scene.is_safe || scene.framing == Framing::Overview) {
            self.player.draw_ripples(pen, size, beat);
        }
        if has_player && !scene.is_backdrop() {
            self.player.draw(pen, size, is_in_play && !self.is_calm());
        }
        if let Some(friend) = scene.actor(Role::Player(1)) {
            let at = moment.balls.get(1).copied().unwrap_or(vector(friend.at));
            figures::draw_pair(pen, self.player.at, at, size);
        }
        foxes::draw(pen, scene, beat);
        if scene
            .actor(Role::Minotaur)
            .is_some_and(|it| scene.torch.is_none_or(|torch| torch.light(it.cell) > 0.0))
        {
            things::draw_minotaur(pen, scene);
        }
        things::draw_advice(pen, scene, beat);
        if let Some(cursor) = scene.cursor {
            things::draw_cursor(pen, scene, cursor);
        }
        if let Some(bearing) = scene.torch.and(scene.bearing) {
            figures::draw_arrowhead(pen, self.player.at, size, vector(bearing.direction), GOLD);
        }
    }

    fn is_calm(&self) -> bool {
        self.reduced_motion.as_ref().is_some_and(MediaQueryList::matches)
    }

    /// A review puts the walls back up.
    fn burst_in(&self, view: &View) -> Option<&Burst> {
        let scene = view.scene.as_ref()?;
        self.burst.as_ref().filter(|burst| burst.scene == scene.id && view.screen != Screen::Review)
    }
}
