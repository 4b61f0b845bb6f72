//! Which part of the maze is on the screen.

use super::{Area, Vector};

/// Bare ground round a maze that is shown whole, in cells.
const MARGIN: f32 = 0.45;
const LARGEST_SCALE: f32 = 120.0;
/// How fast the camera closes on its aim, as a rate a second.
const EAGERNESS: f32 = 9.0;

/// A point at `place` in the maze is drawn at `place * scale + shift`, in CSS pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    pub scale: f32,
    pub shift: Vector,
}

/// How small cells may get for the sake of showing the whole maze, and their size past that.
#[derive(Clone, Copy)]
pub struct Zoom {
    pub least: f32,
    pub following: f32,
}

impl Zoom {
    pub const WHOLE: Self = Self { least: 0.0, following: 0.0 };
}

/// A pull on the view, in CSS pixels: it grows by `factor` round `about`, and moves by `shift`.
#[derive(Clone, Copy, Debug)]
pub struct Gesture {
    pub about: Vector,
    pub shift: Vector,
    pub factor: f32,
}

/// Where the player has asked to look, as against where the camera would.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Gaze {
    pub factor: f32,
    /// The place in the maze for the middle of the stage.
    pub centre: Option<Vector>,
}

impl Default for Gaze {
    fn default() -> Self {
        Self { factor: 1.0, centre: None }
    }
}

impl Gaze {
    /// Follows a gesture that was made on what `camera` shows.
    pub fn pull(&mut self, gesture: Gesture, camera: Camera, stage: Area) {
        let held = camera.to_maze(gesture.about - gesture.shift);
        self.factor *= gesture.factor;
        self.centre =
            Some(held + (stage.middle() - gesture.about) / (camera.scale * gesture.factor));
    }
}

impl Camera {
    /// Shows the whole maze within `stage` if it fits, and else keeps `focus` near the middle. The
    /// gaze is brought within what can be shown.
    pub fn framing(maze: Area, stage: Area, focus: Vector, zoom: Zoom, gaze: &mut Gaze) -> Self {
        let maze = maze.grown(MARGIN);
        let fitted = (stage.size().max(Vector::ONE) / maze.size()).min_element().min(LARGEST_SCALE);
        let usual = if fitted >= zoom.least { fitted } else { zoom.following };
        gaze.factor =
            gaze.factor.clamp((fitted / usual).min(1.0), (LARGEST_SCALE / usual).max(1.0));
        let scale = usual * gaze.factor;
        let slack = ((maze.size() - stage.size() / scale) / 2.0).max(Vector::ZERO);
        let within = |place: Vector| place.clamp(maze.middle() - slack, maze.middle() + slack);
        gaze.centre = gaze.centre.map(within);
        Self { scale, shift: stage.middle() - gaze.centre.unwrap_or(within(focus)) * scale }
    }

    /// Moves part of the way to `aim`, and all of it once the rest would not show.
    pub fn glide_to(&mut self, aim: Self, seconds: f32) {
        let share = 1.0 - (-EAGERNESS * seconds).exp();
        self.scale += (aim.scale - self.scale) * share;
        self.shift = self.shift.lerp(aim.shift, share);
        if (aim.scale / self.scale - 1.0).abs() < 1e-4 {
            self.scale = aim.scale;
        }
    }

    pub fn to_maze(self, pixel: Vector) -> Vector {
        (pixel - self.shift) / self.scale
    }

    pub fn to_screen(self, place: Vector) -> Vector {
        place * self.scale + self.shift
    }

    /// The part of the maze's plane that a screen of this size shows.
    pub fn view(self, screen: Vector) -> Area {
        Area { low: self.to_maze(Vector::ZERO), high: self.to_maze(screen) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const STAGE: Area = Area { low: Vector::new(0.0, 50.0), high: Vector::new(360.0, 600.0) };
    const ZOOM: Zoom = Zoom { least: 16.0, following: 30.0 };

    fn square(side: f32) -> Area {
        Area { low: Vector::ZERO, high: Vector::splat(side) }
    }

    #[test]
    fn a_small_maze_is_shown_whole() {
        let camera = Camera::framing(square(17.0), STAGE, Vector::ZERO, ZOOM, &mut Gaze::default());
        assert!(STAGE.contains(camera.to_screen(Vector::ZERO)));
        assert!(STAGE.contains(camera.to_screen(Vector::splat(17.0))));
    }

    #[test]
    fn a_zoom_keeps_what_is_under_the_pointer_there_and_goes_out_no_farther_than_the_whole() {
        let mut gaze = Gaze::default();
        let aim =
            |gaze: &mut _| Camera::framing(square(500.0), STAGE, Vector::splat(250.0), ZOOM, gaze);
        let (before, about) = (aim(&mut gaze), Vector::new(100.0, 200.0));
        gaze.pull(Gesture { about, shift: Vector::ZERO, factor: 2.0 }, before, STAGE);
        let after = aim(&mut gaze);
        assert!(after.scale == 60.0 && after.to_maze(about).distance(before.to_maze(about)) < 0.01);

        gaze.pull(Gesture { about, shift: Vector::ZERO, factor: 1e-6 }, after, STAGE);
        let far_corner = aim(&mut gaze).to_screen(Vector::splat(500.0));
        assert!(STAGE.contains(far_corner) && far_corner.x > 355.0);
    }

    #[test]
    fn a_large_maze_follows_the_player_as_far_as_its_edges() {
        let on_screen = |at| {
            Camera::framing(square(500.0), STAGE, at, ZOOM, &mut Gaze::default()).to_screen(at)
        };
        assert!(on_screen(Vector::splat(250.0)).distance(STAGE.middle()) < 0.01);
        assert!(on_screen(Vector::splat(0.5)).distance(STAGE.low) < 45.0);
    }
}
