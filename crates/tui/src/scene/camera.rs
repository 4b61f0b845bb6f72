//! Which part of a large maze is in view.

use hedgerow_game::Scene;

use super::lens::Lens;

/// It holds still while the player is in the middle of the window, since scrolling redraws it all.
#[derive(Default)]
pub(crate) struct Camera {
    /// The maze's size on screen and its corner, in the last frame.
    last: Option<[(i32, i32); 2]>,
}

impl Camera {
    /// A solver's head may leap about, so unless the figure `is_steered` the view only drifts after it.
    pub(super) fn aim(
        &mut self,
        lens: &mut Lens,
        scene: &Scene,
        width: i32,
        height: i32,
        is_steered: bool,
    ) {
        let start = scene.maze.grid().centre(scene.maze.start());
        let (x, y) = lens.place(scene.player.map_or(start, |player| player.at));
        let last = self.last.filter(|&[size, _]| size == lens.size).map(|[_, corner]| corner);
        let follow = |last: Option<i32>, focus: i32, size: i32, window: i32, drift: i32| {
            if size <= window {
                return (window - size) / 2;
            }
            let margin = window * 3 / 8;
            let corner = last.map_or(window / 2 - focus, |last| {
                let wanted = last.clamp(margin - focus, window - margin - focus);
                match scene.player {
                    _ if is_steered => wanted,
                    Some(_) => wanted.clamp(last - drift, last + drift),
                    None => last,
                }
            });
            corner.clamp(window - size, 0)
        };
        lens.corner = (
            follow(last.map(|corner| corner.0), x, lens.size.0, width, 2),
            follow(last.map(|corner| corner.1), y, lens.size.1, height, 1),
        );
        self.last = Some([lens.size, lens.corner]);
    }
}
