//! Gamepads, as a push and as presses.

use std::collections::BTreeMap;

use hedgerow_game::{Action, Seat};
use js_sys::Reflect;
use wasm_bindgen::JsCast;
use web_sys::{Gamepad, GamepadButton};

use super::dom;
use crate::world::{Vector, vector};

/// A worn stick rests as far out as this.
const DEAD_ZONE: f32 = 0.35;
/// A stick that leans this far counts as an arrow.
const LEAN: f32 = 0.7;

/// Buttons, by their number in the standard layout. Other layouts agree on the first two at most.
const BUTTONS: [(u32, Action); 15] = [
    (0, Action::Confirm),
    (1, Action::Back),
    (2, Action::Retry),
    (3, Action::New),
    (4, Action::Overview),
    (5, Action::Undo),
    (6, Action::Hint),
    (7, Action::Wait),
    (8, Action::Solution),
    (9, Action::Pause),
    (11, Action::Plant),
    (12, Action::Up),
    (13, Action::Down),
    (14, Action::Left),
    (15, Action::Right),
];

#[derive(Default)]
pub struct Pads {
    /// By seat.
    pub push: Vec<Vector>,
    /// How many are connected.
    pub count: usize,
    held: Vec<(Seat, Action)>,
    /// For each pad of an unknown layout, whether its first two axes were at rest when it was first
    /// seen. If not, they are pedals or a throttle rather than a stick.
    has_stick: BTreeMap<usize, bool>,
}

impl Pads {
    /// Reads the gamepads, and gives what was newly pressed. The seats take the pads in turn.
    pub fn poll(&mut self, seats: usize) -> Vec<(Seat, Action)> {
        let pads = dom::window().navigator().get_gamepads().unwrap_or_default();
        self.push = vec![Vector::ZERO; seats];
        self.count = pads.iter().filter(|pad| pad.is_object()).count();
        let (mut seats, mut held) = ((0..seats).cycle(), Vec::new());
        for (index, pad) in pads.iter().enumerate() {
            if !pad.is_object() {
                self.has_stick.remove(&index);
                continue;
            }
            let layout = Reflect::get(&pad, &"mapping".into()).ok().and_then(|it| it.as_string());
            let is_standard = layout.is_none_or(|layout| layout == "standard");
            let pad = Gamepad::unchecked_from_js(pad);
            let axis = |number| pad.axes().get(number).as_f64().unwrap_or(0.0) as f32;
            let lean = Vector::new(axis(0), axis(1));
            let is_at_rest = lean.length() <= DEAD_ZONE;
            let is_stick = is_standard || *self.has_stick.entry(index).or_insert(is_at_rest);
            let stick =
                if is_stick && !is_at_rest { lean.clamp_length_max(1.0) } else { Vector::ZERO };
            let known = &BUTTONS[..if is_standard { BUTTONS.len() } else { 2 }];
            let pressed: Vec<Action> = known
                .iter()
                .filter(|(number, _)| is_pressed(&pad, *number))
                .map(|&(_, it)| it)
                .collect();
            let arrows: Vector = pressed.iter().filter_map(|it| it.direction()).map(vector).sum();
            let leans = |it: &Action| it.direction().is_some_and(|it| vector(it).dot(stick) > LEAN);
            let leant = BUTTONS.iter().map(|&(_, action)| action).filter(leans);
            let seat = seats.next().unwrap_or(0);
            self.push[seat] += stick + arrows.normalize_or_zero();
            held.extend(pressed.into_iter().chain(leant).map(|action| (seat, action)));
        }
        let before = std::mem::replace(&mut self.held, held);
        self.held.iter().copied().filter(|action| !before.contains(action)).collect()
    }
}

fn is_pressed(pad: &Gamepad, number: u32) -> bool {
    let button = pad.buttons().get(number);
    button.is_object() && button.unchecked_into::<GamepadButton>().pressed()
}
