//! Works the camera: it frames each scene, and lets the player pan and zoom.

use hedgerow_game::{Framing, Glance, Scene};
use hedgerow_maze::Shape;

use super::backdrop;
use crate::page::dom;
use crate::world::camera::{Camera, Gaze, Gesture, Zoom};
use crate::world::{Area, Vector, ball, vector};

/// The least radius of a ball that is being steered, in CSS pixels.
const SMALLEST_BALL: f32 = 4.4;
/// So many of a floor's cells are in view across the screen, which is about what a lantern lights.
const LEAST_FLOOR_IN_VIEW: f32 = 7.5;
/// One press pans by this share of the stage, or zooms by this factor.
const PAN_SHARE: f32 = 0.2;
const ZOOM_STEP: f32 = 1.5;
/// Where the view starts to rise from, in CSS pixels to a cell.
const CLOSEST_SCALE: f32 = 420.0;
/// While the player zooms, scenery is stretched. It is painted afresh after so long a rest.
const SETTLING_SECONDS: f64 = 0.15;

/// In CSS pixels.
#[derive(Clone, Copy, Default)]
pub struct Layout {
    pub screen: Vector,
    /// The part that no control covers.
    pub stage: Area,
}

impl Layout {
    pub fn measure() -> Self {
        let [canvas, stage] = ["canvas", "stage"].map(|id| dom::area_of(&dom::element(id)));
        Self { screen: canvas.size(), stage }
    }
}

/// The camera cuts, rather than glides, when any of this changes.
#[derive(Clone, Copy, PartialEq)]
struct Set {
    extent: Vector,
    screen: Vector,
}

pub struct Operator {
    pub camera: Camera,
    /// The scale at which to paint scenery.
    pub sharp_scale: f32,
    aim: Camera,
    set: Option<Set>,
    stage: Area,
    /// `None` where the player has no say, as in the dark.
    framing: Option<Framing>,
    /// The zoom for play outlasts a look at the map.
    play_gaze: Gaze,
    gaze: Gaze,
    focus: Vector,
    /// Whether a finger or the wheel has moved the view since the last frame, and when one last did.
    is_pulled: bool,
    last_pull: f64,
}

impl Default for Operator {
    fn default() -> Self {
        let camera = Camera { scale: 1.0, shift: Vector::ZERO };
        Self {
            camera,
            sharp_scale: camera.scale,
            aim: camera,
            set: None,
            stage: Area::default(),
            framing: None,
            play_gaze: Gaze::default(),
            gaze: Gaze::default(),
            focus: Vector::ZERO,
            is_pulled: false,
            last_pull: f64::NEG_INFINITY,
        }
    }
}

impl Operator {
    pub fn pull(&mut self, gesture: Gesture) {
        self.is_pulled = self.framing.is_some();
        self.look(gesture);
    }

    pub fn glance(&mut self, glance: Glance) {
        let (shift, factor) = match glance {
            Glance::Pan(way) => (-vector(way) * self.stage.size() * PAN_SHARE, 1.0),
            Glance::ZoomIn => (Vector::ZERO, ZOOM_STEP),
            Glance::ZoomOut => (Vector::ZERO, 1.0 / ZOOM_STEP),
        };
        let gaze = self.gaze();
        match gaze.centre {
            // Until the player pans, a zoom closes in on them.
            None if shift == Vector::ZERO => gaze.factor *= factor,
            _ => self.look(Gesture { about: self.stage.middle() + shift, shift, factor }),
        }
    }

    /// Moves the camera for one frame, which took `glide` seconds. With none, it cuts. `maze` is what
    /// the whole of it covers.
    pub fn film(
        &mut self,
        scene: &Scene,
        (maze, focus): (Area, Vector),
        layout: Layout,
        now: f64,
        glide: Option<f32>,
    ) {
        let is_free =
            scene.torch.is_none() && matches!(scene.framing, Framing::Play | Framing::Overview);
        let framing = is_free.then_some(scene.framing);
        let set = Some(Set { extent: maze.size(), screen: layout.screen });
        let is_new_set = std::mem::replace(&mut self.set, set) != set;
        if std::mem::replace(&mut self.framing, framing) != framing
            || framing.is_none()
            || is_new_set
        {
            self.gaze = Gaze::default();
        }
        // A player who moves wants to see themselves again.
        if std::mem::replace(&mut self.focus, focus).distance(focus) > 0.01 {
            self.play_gaze.centre = None;
        }
        self.stage = layout.stage;
        self.aim = aim(scene, maze, focus, layout, self.gaze());

        if let Some(rise) = scene.rise.filter(|&rise| rise < 1.0 && glide.is_some()) {
            // From just over the player's head to where the whole maze is in view.
            let eased = rise * rise * (3.0 - 2.0 * rise);
            let scale =
                1.0 / (1.0 / CLOSEST_SCALE + eased * (1.0 / self.aim.scale - 1.0 / CLOSEST_SCALE));
            let middle = focus.lerp(self.aim.to_maze(layout.stage.middle()), eased);
            self.aim = Camera { scale, shift: layout.stage.middle() - middle * scale };
            self.is_pulled = true;
        }
        if std::mem::take(&mut self.is_pulled) {
            self.last_pull = now;
        }
        let is_settling = now - self.last_pull < SETTLING_SECONDS;
        match glide.filter(|_| !is_new_set && !is_settling && self.is_near(layout.screen)) {
            Some(seconds) => self.camera.glide_to(self.aim, seconds),
            None => self.camera = self.aim,
        }
        if !is_settling || !is_alike(self.sharp_scale, self.aim.scale) {
            self.sharp_scale = self.aim.scale;
        }
    }

    fn look(&mut self, gesture: Gesture) {
        let (aim, stage) = (self.aim, self.stage);
        self.gaze().pull(gesture, aim, stage);
        // The next gesture may come before the next frame.
        let centre = self.gaze().centre.unwrap_or_default();
        let scale = aim.scale * gesture.factor;
        self.aim = Camera { scale, shift: stage.middle() - centre * scale };
    }

    fn gaze(&mut self) -> &mut Gaze {
        if self.framing == Some(Framing::Play) { &mut self.play_gaze } else { &mut self.gaze }
    }

    /// Whether a glide would be short enough to follow, and not sweep over unpainted ground.
    fn is_near(&self, screen: Vector) -> bool {
        let travel = self.camera.to_screen(self.aim.to_maze(screen / 2.0)).distance(screen / 2.0);
        travel < screen.max_element() / 2.0 && is_alike(self.camera.scale, self.aim.scale)
    }
}

fn is_alike(scale: f32, other: f32) -> bool {
    (0.6..1.6).contains(&(scale / other))
}

fn aim(scene: &Scene, maze: Area, focus: Vector, layout: Layout, gaze: &mut Gaze) -> Camera {
    let (Layout { screen, stage }, shape) = (layout, scene.grid.shape());
    let zoom = match (scene.framing, scene.torch.filter(|torch| !torch.is_a_lantern)) {
        (Framing::Backdrop, _) => {
            let scale = (screen / (maze.size() - 0.6)).max_element();
            return Camera { scale, shift: screen / 2.0 - maze.middle() * scale };
        }
        _ if scene.is_shared() => Zoom::WHOLE,
        (Framing::Whole, _) if scene.body.is_none() => Zoom::WHOLE,
        (_, Some(torch)) => {
            let filling = screen.min_element() / (2.6 * torch.radius as f32);
            Zoom { least: filling, following: filling }
        }
        // A photograph is seen as it was taken. Its tiles may be far finer than its corridors.
        (Framing::Play, None) if backdrop::of(scene).is_some() => Zoom::WHOLE,
        // An expedition's floors are wide, and an upright phone would show them small.
        (Framing::Play, None) if scene.torch.is_some() => {
            let filling =
                (stage.size().y / (maze.size().y + 1.0)).min(screen.x / LEAST_FLOOR_IN_VIEW);
            Zoom { least: filling.min(40.0), following: filling }
        }
        (Framing::Play, None) => Zoom {
            least: SMALLEST_BALL / ball::radius(shape),
            following: (screen.max_element() / 40.0).max(30.0),
        },
        // A carving is drawn afresh in every frame, so its cells must stay few.
        (Framing::Show, None) if shape == Shape::Tiles => Zoom { least: 3.0, following: 14.0 },
        (Framing::Show, None) => Zoom { least: 4.0, following: 20.0 },
        (Framing::Overview, None) => Zoom { least: 2.0, following: 4.0 },
        (Framing::Whole, None) => Zoom::WHOLE,
    };
    // A hedge goes round the outside of any gap in a tile maze's border.
    let maze = maze.grown(if shape == Shape::Tiles { 0.6 } else { 0.0 });
    Camera::framing(maze, stage, focus, zoom, gaze)
}
