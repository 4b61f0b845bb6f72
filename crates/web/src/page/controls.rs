//! Held keys, a dragged pointer and gamepads, as one push.

use hedgerow_game::Action;
use wasm_bindgen::JsCast;
use web_sys::{Gamepad, GamepadButton};

use super::dom;
use crate::world::{Vector, vector};

/// How far a finger moves for a full push, in CSS pixels.
pub const STICK_REACH: f32 = 34.0;
/// Smaller pushes are a trembling hand or a worn stick.
const DEAD_ZONE: f32 = 0.2;
/// The mouse pulls with full strength from this many cells away.
const MOUSE_REACH: f32 = 0.9;

/// Buttons, by their number in the standard layout.
const PAD_BUTTONS: [(u32, Action); 10] = [
    (0, Action::Confirm),
    (1, Action::Back),
    (2, Action::Retry),
    (3, Action::New),
    (8, Action::Solution),
    (9, Action::Pause),
    (12, Action::Up),
    (13, Action::Down),
    (14, Action::Left),
    (15, Action::Right),
];

/// A pointer that is held down, in CSS pixels.
#[derive(Clone, Copy)]
pub struct Drag {
    pub pointer: i32,
    pub at: Vector,
    /// A finger works a stick, whose base trails after it. A mouse has none: it pulls the player.
    pub base: Option<Vector>,
}

#[derive(Default)]
pub struct Controls {
    /// By physical key, which stays the same if Shift changes in between.
    keys: Vec<(String, Vector)>,
    /// A key that went down and up between two ticks still counts for one.
    tapped: Vector,
    pub drag: Option<Drag>,
    pad_push: Vector,
    pad_held: Vec<Action>,
}

impl Controls {
    pub fn hold(&mut self, key: String, direction: Vector) {
        self.release(&key);
        self.keys.push((key, direction));
        self.tapped = direction;
    }

    pub fn release(&mut self, key: &str) {
        self.keys.retain(|held| held.0 != key);
    }

    pub fn is_held(&self, key: &str) -> bool {
        self.keys.iter().any(|held| held.0 == key)
    }

    pub fn release_all(&mut self) {
        (self.keys, self.drag) = (Vec::new(), None);
    }

    pub fn drag_to(&mut self, pointer: i32, at: Vector) {
        if let Some(drag) = self.drag.as_mut().filter(|drag| drag.pointer == pointer) {
            drag.at = at;
            drag.base = drag.base.map(|base| at - (at - base).clamp_length_max(STICK_REACH));
        }
    }

    /// The push of the keys and the gamepads, for one tick.
    pub fn take_button_push(&mut self) -> Vector {
        let tapped = std::mem::take(&mut self.tapped);
        let held: Vector = self.keys.iter().map(|held| held.1).sum();
        let keys = if self.keys.is_empty() { tapped } else { held };
        keys.normalize_or_zero() + self.pad_push
    }

    /// The pointer's push on a player at `player`, in a maze drawn `scale` pixels to the cell.
    pub fn pointer_push(&self, player: Vector, scale: f32) -> Vector {
        let push = self.drag.map(|drag| match drag.base {
            Some(base) => (drag.at - base) / STICK_REACH,
            None => (drag.at - player) / (scale * MOUSE_REACH),
        });
        beyond_dead_zone(push.unwrap_or_default())
    }

    /// Reads the gamepads, and gives what was newly pressed. A leaning stick counts as an arrow.
    pub fn poll_pads(&mut self) -> Vec<Action> {
        let pads = dom::window().navigator().get_gamepads().unwrap_or_default();
        let (mut held, mut stick) = (Vec::new(), Vector::ZERO);
        for pad in pads.iter().filter(|pad| pad.is_object()).map(Gamepad::unchecked_from_js) {
            let axis = |number| pad.axes().get(number).as_f64().unwrap_or(0.0) as f32;
            stick += beyond_dead_zone(Vector::new(axis(0), axis(1)));
            held.extend(PAD_BUTTONS.iter().filter(|it| is_pressed(&pad, it.0)).map(|it| it.1));
        }
        let arrows: Vector = held.iter().filter_map(|action| action.direction()).map(vector).sum();
        self.pad_push = stick + arrows.normalize_or_zero();
        let leans =
            |action: &Action| action.direction().is_some_and(|it| vector(it).dot(stick) > 0.7);
        held.extend(PAD_BUTTONS.iter().map(|it| it.1).filter(leans));

        let before = std::mem::replace(&mut self.pad_held, held);
        self.pad_held.iter().copied().filter(|action| !before.contains(action)).collect()
    }
}

fn is_pressed(pad: &Gamepad, number: u32) -> bool {
    let button = pad.buttons().get(number);
    button.is_object() && button.unchecked_into::<GamepadButton>().pressed()
}

fn beyond_dead_zone(push: Vector) -> Vector {
    if push.length() > DEAD_ZONE { push.clamp_length_max(1.0) } else { Vector::ZERO }
}
