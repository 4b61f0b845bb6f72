//! The canvas. A frame costs what is in view, however large the maze.

mod darkness;
mod figures;
mod palette;
mod pen;
mod scenery;

use hedgerow_game::{Scene, Screen, View};
use hedgerow_maze::Shape;
use web_sys::MediaQueryList;

use super::controls::{Drag, STICK_REACH};
use super::dom::{self, Surface};
use crate::world::camera::{Camera, Zoom};
use crate::world::tumble::Tumble;
use crate::world::{Area, Vector, ball, vector};
pub use palette::Palette;
use pen::Sketch;

/// More pixels than this to a CSS pixel cost time, and cannot be seen.
const GREATEST_DENSITY: f64 = 3.0;
/// The least radius of a ball that is being steered, in CSS pixels.
const SMALLEST_BALL: f32 = 4.4;
/// For this long after a win, the player may still be steering.
const BURST_SECONDS: f32 = 1.0;

/// What a frame needs beyond the game's view.
pub struct Moment {
    pub now: f64,
    /// Since the last frame.
    pub seconds: f32,
    /// Where the ball is, while it is in play.
    pub ball: Option<Vector>,
    pub drag: Option<Drag>,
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
    camera: Camera,
    /// The maze that the camera is on, and the size of the screen. It cuts when either changes.
    framed: Option<(Vector, Vector)>,
    scenery: scenery::Scenery,
    darkness: darkness::Darkness,
    player: figures::Player,
    burst: Option<Burst>,
}

impl Picture {
    pub fn new() -> Self {
        Self {
            surface: Surface::of(dom::typed("canvas")),
            reduced_motion: dom::window()
                .match_media("(prefers-reduced-motion: reduce)")
                .ok()
                .flatten(),
            camera: Camera { scale: 1.0, shift: Vector::ZERO },
            framed: None,
            scenery: scenery::Scenery::default(),
            darkness: darkness::Darkness::new(),
            player: figures::Player::default(),
            burst: None,
        }
    }

    pub fn player(&self) -> Vector {
        self.player.at
    }

    pub fn player_on_screen(&self) -> Vector {
        self.camera.to_screen(self.player.at)
    }

    /// CSS pixels to a cell.
    pub fn scale(&self) -> f32 {
        self.camera.scale
    }

    /// Lets the walls fall, unless the player has asked for less motion.
    pub fn burst(&mut self, view: &View) {
        let Some(scene) = view.scene.as_ref().filter(|_| !self.is_calm()) else { return };
        let screen = self.screen();
        let tumble = Tumble::new(scene.grid, self.camera.view(screen), self.player.at);
        self.burst =
            Some(Burst { scene: scene.id, screen, camera: self.camera, tumble, seconds: 0.0 });
    }

    pub fn is_bursting(&self) -> bool {
        self.burst.as_ref().is_some_and(|burst| burst.seconds < BURST_SECONDS)
    }

    /// What is on the canvas, as the style sheets name it.
    pub fn kind_of(&self, view: &View) -> &'static str {
        match &view.scene {
            None => "none",
            Some(scene) if scene.backdrop => "backdrop",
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
        let screen = self.screen();
        let density = dom::window().device_pixel_ratio().min(GREATEST_DENSITY) as f32;
        let pixels = (screen * density).round();
        self.surface.reset(pixels.x as u32, pixels.y as u32);
        let scene_id = view.scene.as_ref().map(|scene| scene.id);
        self.burst.take_if(|burst| Some(burst.scene) != scene_id || burst.screen != screen);
        self.burst.iter_mut().for_each(|burst| burst.seconds += moment.seconds);
        let Some(scene) = &view.scene else { return };

        let player = moment.ball.or(scene.player.map(|figure| vector(figure.at)));
        self.player
            .move_to(player.unwrap_or(vector(scene.grid.centre(scene.maze.start()))), moment.now);
        let aim = self.aim(view, scene, screen);
        let framed = Some((vector(scene.grid.extent()), screen));
        if std::mem::replace(&mut self.framed, framed) != framed
            || self.is_calm()
            || !is_near(self.camera, aim, screen)
        {
            self.camera = aim;
        }
        self.camera.glide_to(aim, moment.seconds);

        // On whole pixels, patches of scenery are copied without blur or seams.
        let pen = self.surface.pen.clone();
        let shift = (self.camera.shift * density).round();
        pen.look_through(Camera { scale: self.camera.scale * density, shift });
        let (seen, palette) = (self.camera.view(screen).grown(1.2), Palette::of(view.garden));
        let size = ball::radius(scene.grid.shape());
        if let Some(burst) = self.burst_in(view) {
            scenery::draw_tumble(&pen, &burst.tumble, scene.grid, palette);
            return self.player.draw(&pen, size, false);
        }
        self.scenery.draw(&pen, scene, palette, seen, aim.scale * density);
        let beat = if self.is_calm() { 0.0 } else { moment.now as f32 };
        figures::draw_marks(&pen, scene, seen, beat);
        figures::draw_racers(&pen, scene);
        if let Some(torch) = scene.torch {
            self.darkness.draw(&pen, scene.grid, torch, self.player.at, seen);
        }
        if view.screen == Screen::Playing && scene.trail.cells().len() <= 1 {
            self.player.draw_ripples(&pen, size, beat);
        }
        if player.is_some() && !scene.backdrop {
            self.player.draw(&pen, size, scene.body.is_some() && !self.is_calm());
        }
        if let Some(bearing) = view.hud.as_ref().and_then(|hud| hud.bearing) {
            self.player.draw_compass(&pen, size, vector(bearing.direction));
        }
        if let Some(Drag { at, base: Some(base), .. }) = moment.drag {
            pen.look_through(Camera { scale: density, shift: Vector::ZERO });
            pen.disc(base, STICK_REACH + 12.0, "#ffffff14");
            pen.stroke_with("#ffffff40", 1.5);
            pen.disc(at, 18.0, "#ffffff4d");
        }
    }

    fn screen(&self) -> Vector {
        dom::area_of(&self.surface.canvas).size()
    }

    fn is_calm(&self) -> bool {
        self.reduced_motion.as_ref().is_some_and(MediaQueryList::matches)
    }

    /// A review puts the walls back up.
    fn burst_in(&self, view: &View) -> Option<&Burst> {
        let scene = view.scene.as_ref()?;
        self.burst.as_ref().filter(|burst| burst.scene == scene.id && view.screen != Screen::Review)
    }

    fn aim(&self, view: &View, scene: &Scene, screen: Vector) -> Camera {
        let maze = Area { low: Vector::ZERO, high: vector(scene.grid.extent()) };
        if scene.backdrop {
            let scale = (screen / (maze.size() - 0.6)).max_element();
            return Camera { scale, shift: screen / 2.0 - maze.middle() * scale };
        }
        if let Some(burst) = self.burst_in(view) {
            return burst.camera;
        }
        // A maze in play must be large enough to steer in; one that is only looked at may be finer.
        let shape = scene.grid.shape();
        let zoom = match (view.screen, scene.torch) {
            (Screen::Playing, Some(torch)) => {
                let filling = screen.min_element() / (2.6 * torch.radius as f32);
                Zoom { least: filling, following: filling }
            }
            (Screen::Playing, None) => Zoom {
                least: SMALLEST_BALL / ball::radius(shape),
                following: (screen.max_element() / 40.0).max(30.0),
            },
            _ if shape == Shape::Tiles => Zoom { least: 3.0, following: 14.0 },
            _ => Zoom { least: 4.0, following: 20.0 },
        };
        // A hedge goes round the outside of any gap in a tile maze's border.
        let maze = maze.grown(if shape == Shape::Tiles { 0.6 } else { 0.0 });
        Camera::framing(maze, dom::area_of(&dom::element("stage")), self.player.at, zoom)
    }
}

/// Whether a glide would be short enough to follow, and not sweep over unpainted ground.
fn is_near(camera: Camera, aim: Camera, screen: Vector) -> bool {
    let travel = camera.to_screen(aim.to_maze(screen / 2.0)).distance(screen / 2.0);
    travel < screen.max_element() / 2.0 && (0.6..1.6).contains(&(camera.scale / aim.scale))
}
