//! The second half of a double tap must not press whatever the first half put under the finger.

use hedgerow_game::Screen;
use wasm_bindgen::JsCast;
use web_sys::{Element, MouseEvent, PointerEvent};

use super::dom;
use crate::world::Vector;

/// From one tap's lifting to the next one's landing. Nobody reads a new screen and aims so soon.
const DOUBLE_TAP_MILLISECONDS: f64 = 350.0;
/// How far apart the two halves may land, in CSS pixels.
const FINGER_SLIP: f32 = 32.0;
const MOUSE_SLIP: f32 = 6.0;

#[derive(Default)]
pub struct Taps {
    /// The last one that counted.
    last: Option<Tap>,
    /// Whether the press in progress came hard upon it.
    is_second: bool,
}

struct Tap {
    at: Vector,
    milliseconds: f64,
    control: Option<Control>,
}

/// What can be pressed, known in a way that outlasts a rebuilding of its element.
#[derive(PartialEq)]
struct Control {
    screen: Screen,
    name: String,
}

impl Taps {
    /// Hears each `pointerdown`, `mousedown` and `click` first, and tells whether to drop it.
    /// Taps on one control all count, however quick, so a setting can be stepped.
    pub fn is_stray(&mut self, event: &MouseEvent, screen: Screen) -> bool {
        let (at, milliseconds) = (dom::place_of(event), event.time_stamp());
        let phase = event.type_();
        if phase == "pointerdown" {
            let is_mouse = event.unchecked_ref::<PointerEvent>().pointer_type() == "mouse";
            self.is_second = self.last.as_ref().is_some_and(|last| {
                milliseconds - last.milliseconds < DOUBLE_TAP_MILLISECONDS
                    && last.at.distance(at) < if is_mouse { MOUSE_SLIP } else { FINGER_SLIP }
            });
        } else if event.detail() == 0 {
            // A key or a screen reader made this click.
            return false;
        }
        let control = Control::of(event.target().and_then(|it| it.dyn_into().ok()), screen);
        // The system may have been told that this player's double click is slower.
        let first = self.last.as_ref().filter(|_| self.is_second || event.detail() == 2);
        let is_stray = first.is_some_and(|first| {
            let now_there = dom::document().element_from_point(first.at.x, first.at.y);
            first.control != control && first.control != Control::of(now_there, screen)
        });
        if phase == "click" && !is_stray {
            self.last = Some(Tap { at, milliseconds, control });
        }
        is_stray
    }
}

impl Control {
    fn of(element: Option<Element>, screen: Screen) -> Option<Self> {
        let control = element?.closest("[data-item], footer button, a, [name], [id]").ok()??;
        let named = |attribute| control.get_attribute(attribute);
        let name = ["id", "name", "data-action", "href"].into_iter().find_map(named);
        // A row that now says something else is another control, such as the question that it raised.
        Some(Self { screen, name: name.or_else(|| dom::find(&control, ".label")?.text_content())? })
    }
}
