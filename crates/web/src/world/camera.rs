//! Which part of the maze is on the screen.

use super::{Area, Vector};

/// Bare ground round a maze that is shown whole, in cells.
const MARGIN: f32 = 0.45;
const LARGEST_SCALE: f32 = 96.0;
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

impl Camera {
    /// Shows the whole maze within `stage` if it fits, and else keeps `focus` near the middle.
    pub fn framing(maze: Area, stage: Area, focus: Vector, zoom: Zoom) -> Self {
        let maze = maze.grown(MARGIN);
        let fitted = (stage.size() / maze.size()).min_element().min(LARGEST_SCALE);
        let scale = if fitted >= zoom.least { fitted } else { zoom.following };
        let slack = ((maze.size() - stage.size() / scale) / 2.0).max(Vector::ZERO);
        let centre = focus.clamp(maze.middle() - slack, maze.middle() + slack);
        Self { scale, shift: stage.middle() - centre * scale }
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
        let camera = Camera::framing(square(17.0), STAGE, Vector::ZERO, ZOOM);
        assert!(STAGE.contains(camera.to_screen(Vector::ZERO)));
        assert!(STAGE.contains(camera.to_screen(Vector::splat(17.0))));
    }

    #[test]
    fn a_large_maze_follows_the_player_as_far_as_its_edges() {
        let on_screen = |at| Camera::framing(square(500.0), STAGE, at, ZOOM).to_screen(at);
        assert!(on_screen(Vector::splat(250.0)).distance(STAGE.middle()) < 0.01);
        assert!(on_screen(Vector::splat(0.5)).distance(STAGE.low) < 45.0);
    }
}
