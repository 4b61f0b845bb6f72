//! The tilt sensor: whether there is one, and leave to use it.

use hedgerow_game::Command;
use js_sys::{Function, Promise, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::DeviceOrientationEvent;

use super::language::words;
use super::{dom, inbox};
use crate::world::tilt::Attitude;

/// Why tilting is not on offer, for as long as no reading has come. iOS sends none until it is asked.
pub fn obstacle() -> Option<&'static str> {
    match () {
        () if !dom::window().is_secure_context() => Some(words().tilt_insecure()),
        () if request().is_none() => Some(words().tilt_no_sensor()),
        () => None,
    }
}

/// `None` from a device that has no sensor.
pub fn attitude(event: &DeviceOrientationEvent) -> Option<Attitude> {
    let screen = dom::window().screen().and_then(|screen| screen.orientation().angle());
    Some(Attitude {
        beta: event.beta()? as f32,
        gamma: event.gamma()? as f32,
        screen: screen.unwrap_or(0).into(),
    })
}

/// Asks for leave, where that is needed. It must be called in a tap, and asks once in a visit.
pub fn ask() {
    static ASKED: std::sync::Once = std::sync::Once::new();
    ASKED.call_once(|| {
        let Some(Ok(answer)) = request().map(|request| request.call0(&JsValue::UNDEFINED)) else {
            return;
        };
        spawn_local(async {
            if !JsFuture::from(Promise::from(answer)).await.is_ok_and(|it| it == "granted") {
                let reason = words().tilt_denied();
                inbox::send(Command::NoTilt(Some(reason)));
            }
        });
    });
}

fn request() -> Option<Function> {
    let event = Reflect::get(&dom::window(), &"DeviceOrientationEvent".into()).ok()?;
    Reflect::get(&event, &"requestPermission".into()).ok()?.dyn_into().ok()
}
