//! Which part of a large maze is in view.

use hedgerow_game::{Framing, Glance, Role, Scene};
use hedgerow_maze::Point;

use super::ladder::Ladder;
use super::lens::Lens;

/// One press pans by this share of the window.
const PAN_SHARE: f64 = 0.25;

/// After a win from inside, the view draws back through so many sizes.
const RISE_RUNGS: f32 = 4.0;

/// It holds still while the player is in the middle of the window, since scrolling redraws it all.
#[derive(Default)]
pub(crate) struct Camera {
    /// The last frame's.
    lens: Option<Lens>,
    framing: Option<Framing>,
    /// Rungs of zoom that the player has asked for. That for play outlasts a look at the map.
    play_zoom: i32,
    zoom: i32,
    /// The point in the middle of the window, once the player has panned.
    centre: Option<Point>,
    /// Presses since the last frame.
    pan: Point,
}

impl Camera {
    pub fn glance(&mut self, glance: Glance) {
        match glance {
            Glance::Pan(way) => self.pan = Point::new(self.pan.x + way.x, self.pan.y + way.y),
            Glance::ZoomIn => *self.zoom() += 1,
            Glance::ZoomOut => *self.zoom() -= 1,
        }
    }

    /// Forgets what the player asked for, if it was for another framing.
    pub fn frame(&mut self, framing: Option<Framing>) {
        if self.framing != framing {
            *self = Self { framing, play_zoom: self.play_zoom, ..Self::default() };
        }
    }

    pub(super) fn choose(&mut self, ladder: &Ladder, scene: &Scene) -> Lens {
        if let Some(rise) = scene.rise {
            return ladder.lens(scene.framing, &mut (((1.0 - rise) * RISE_RUNGS).round() as i32));
        }
        match scene.torch {
            _ if scene.is_shared() => ladder.whole(),
            Some(_) if scene.framing == Framing::Play => ladder.lens(scene.framing, &mut 0),
            _ => ladder.lens(scene.framing, self.zoom()),
        }
    }

    pub(super) fn aim(&mut self, lens: &mut Lens, scene: &Scene, width: i32, height: i32) {
        let head = scene.actor(Role::YOU).map(|player| player.at);
        let start = scene.maze.grid().centre(scene.maze.start());
        let (x, y) = lens.place(self.centre.or(head).unwrap_or(start));
        let last = self.lens.filter(|last| last.size == lens.size).map(|last| last.corner);
        let follow = |last: Option<i32>, focus: i32, window: i32, drift: i32| {
            let margin = window * 3 / 8;
            last.map_or(window / 2 - focus, |last| {
                let wanted = last.clamp(margin - focus, window - margin - focus);
                match (scene.framing, head) {
                    (Framing::Play | Framing::Overview, _) => wanted,
                    // A solver's head may leap about, so the view only drifts after it.
                    (_, Some(_)) => wanted.clamp(last - drift, last + drift),
                    (_, None) => last,
                }
            })
        };
        let pan = std::mem::take(&mut self.pan);
        let settle = |corner: i32, pan: f64, size: i32, window: i32| match size <= window {
            true => (window - size) / 2,
            false => {
                (corner - (pan * PAN_SHARE * f64::from(window)) as i32).clamp(window - size, 0)
            }
        };
        lens.corner = (
            settle(follow(last.map(|(x, _)| x), x, width, 2), pan.x, lens.size.0, width),
            settle(follow(last.map(|(_, y)| y), y, height, 1), pan.y, lens.size.1, height),
        );
        if pan != Point::default() {
            let (top_left, bottom_right) = lens.window(width, height);
            self.centre = Some(top_left.towards(bottom_right, 0.5));
        }
        self.lens = Some(*lens);
    }

    fn zoom(&mut self) -> &mut i32 {
        if self.framing == Some(Framing::Play) { &mut self.play_zoom } else { &mut self.zoom }
    }
}
