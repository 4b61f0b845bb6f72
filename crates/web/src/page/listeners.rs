//! Turns the browser's events into the game's keys and commands.

use hedgerow_game::{Action, Command, Key, Screen};
use hedgerow_maze::puzzle::Board;
use js_sys::Function;
use wasm_bindgen::prelude::*;
use web_sys::{
    DeviceOrientationEvent, DragEvent, Element, Event, EventTarget, File, HtmlInputElement,
    KeyboardEvent, MouseEvent, PointerEvent, PopStateEvent, WheelEvent,
};

use super::dom::{self, element, place_of};
use super::language::words;
use super::state::{Page, room, with_page};
use super::{clipboard, files, history, keyboard, sensor};
use crate::world::camera::Gesture;
use crate::world::stroke::Stroke;
use crate::world::{Vector, point, vector};

/// The wheel doubles or halves the size in this many pixels. One that counts lines has this many a line.
const WHEEL_OCTAVE: f64 = 300.0;
const WHEEL_LINE: f64 = 33.0;

pub fn listen() {
    drop_stray_taps();
    listen_to_window();
    listen_to_canvas();
    listen_to_panel();
    listen_to_toolbar();
    listen_for_files();
}

/// Listens for as long as the page lives.
fn on<E: JsCast>(target: &EventTarget, name: &str, handle: impl Fn(&mut Page, E) + 'static) {
    let _ = target.add_event_listener_with_callback(name, &listener(handle));
}

fn listener<E: JsCast>(handle: impl Fn(&mut Page, E) + 'static) -> Function {
    let listener = Closure::<dyn Fn(Event)>::new(move |event: Event| {
        with_page(|page| {
            handle(page, event.unchecked_into());
            page.take_events();
        });
    });
    listener.into_js_value().unchecked_into()
}

/// It goes before every other listener, so no menu, button or dialog needs a guard of its own.
fn drop_stray_taps() {
    let guard = listener(|page, event: MouseEvent| {
        // A finger steers only by dragging, which a double tap does not do.
        let may_steer = page.app.controls().is_steered()
            && event.type_() == "pointerdown"
            && event.unchecked_ref::<PointerEvent>().pointer_type() != "mouse";
        if page.taps.is_stray(&event, page.app.screen()) && !may_steer {
            event.stop_propagation();
            event.prevent_default();
        }
    });
    for name in ["pointerdown", "mousedown", "click"] {
        let _ = dom::window().add_event_listener_with_callback_and_bool(name, &guard, true);
    }
}

/// After a click, the keys go back to the game, so that Space does not press the button again.
fn on_press(id: &'static str, handle: impl Fn(&mut Page, &MouseEvent) + 'static) {
    on(&element(id), "click", move |page, event: MouseEvent| {
        handle(page, &event);
        page.present();
        // A screen reader's user would lose their place among the buttons.
        if event.detail() > 0 && !page.app.controls().is_spoken || id == "by-ear" {
            page.panel.focus_selection();
        }
    });
}

fn listen_to_window() {
    let window = dom::window();
    on(&window, "keydown", key_down);
    on(&window, "keyup", |page, event: KeyboardEvent| {
        page.keys.iter_mut().for_each(|keys| keys.release(&event.code()))
    });
    for name in ["pointerdown", "pointerup"] {
        on(&window, name, |page, event: PointerEvent| {
            // A finger counts as a gesture only when it lifts.
            if (event.pointer_type() == "mouse") == (event.type_() == "pointerdown") {
                page.sound.wake();
            }
        });
    }
    on(&window, "click", |page, _: Event| {
        if page.app.settings().tilt {
            sensor::ask();
        }
    });
    on(&window, "deviceorientation", |page, event: DeviceOrientationEvent| {
        let attitude = sensor::attitude(&event);
        page.app.command(Command::NoTilt(attitude.is_none().then(|| words().tilt_no_sensor())));
        attitude.inspect(|&attitude| page.tilt.sense(attitude));
    });
    on(&window, "blur", |page, _: Event| page.release_everything());
    on(&window, "resize", |page, _: Event| {
        page.app.command(Command::Resize(room()));
        page.panel.follow_the_window();
    });
    on(&window, "pagehide", |page, _: Event| page.app.command(Command::Suspend));
    on(&window, "popstate", |page, event: PopStateEvent| {
        files::dialog().close();
        page.history.follow(&mut page.app, &event.state());
        page.present();
    });
    on(&dom::document(), "visibilitychange", |page, _: Event| {
        let is_hidden = dom::document().hidden();
        page.sound.set_audible(!is_hidden);
        page.release_everything();
        if is_hidden {
            page.app.command(Command::Suspend);
        }
    });
}

fn key_down(page: &mut Page, event: KeyboardEvent) {
    if event.meta_key() {
        // While Command is down, macOS tells of no other key's coming up.
        return page.release_everything();
    }
    if event.ctrl_key() || event.alt_key() {
        return;
    }
    page.sound.wake();
    let Some(press) = keyboard::press(&event).filter(|_| !files::dialog().open()) else { return };
    let is_in = |selector| within(&event, selector).is_some();
    // A phone's own keyboard types only into fields.
    if !is_in("input") {
        page.app.command(Command::Fingers(false));
    }
    let is_for_the_browser = match press.key {
        _ if event.is_composing() => true,
        _ if page.app.controls().is_capturing => false,
        Key::Enter | Key::Space if is_in("nav, footer") => true,
        Key::Up | Key::Down | Key::Escape | Key::Enter => false,
        Key::Tab => page.app.meaning(press).is_none() || !page.app.controls().is_live,
        _ => is_in("input"),
    };
    if is_for_the_browser {
        return;
    }
    let (seat, action) =
        page.app.meaning(press).filter(|_| !page.app.controls().is_capturing).unzip();
    let direction = action.and_then(Action::direction);
    // Where every move counts, a key that is held a moment too long must not make another.
    let direction_repeats = direction.is_some()
        && !(page.app.controls().is_steered()
            && (page.app.controls().is_turn_based || page.app.controls().is_spoken));
    let repeats = direction_repeats
        || matches!(action, Some(Action::ZoomIn | Action::ZoomOut | Action::Undo));
    // A key still held from the game must not run through the menu that follows it.
    let is_stale =
        event.repeat() && (!repeats || page.keys.iter().any(|it| it.is_held(&event.code())));
    let is_used = match direction {
        Some(direction) if page.is_rolling() => {
            page.keys[seat.unwrap_or(0)].hold(event.code(), vector(direction));
            true
        }
        _ if is_stale => action.is_some(),
        _ if action.is_some_and(|action| page.intercept(action)) => true,
        // From the word to Play, which stands above it.
        _ if press.key == Key::Enter && is_in("input") => page.app.key(Key::Up),
        _ => page.app.key(press),
    };
    if is_used {
        event.prevent_default();
        page.present();
        if is_in("nav, footer") {
            page.panel.focus_selection();
        }
    }
}

fn listen_to_canvas() {
    let canvas = element("canvas");
    on(&canvas, "pointerdown", |page, event: PointerEvent| {
        if event.button() == 0 {
            // A second finger must not make the first one's push count again.
            if page.pointers.steering().is_none() {
                page.begin_drag();
            }
            // From inside there is no player on screen to pull, so a mouse works a stick as a finger does.
            page.pointers.down(
                event.pointer_id(),
                place_of(&event),
                event.pointer_type() != "mouse" || page.app.controls().facing.is_some(),
            );
            if event.pointer_type() == "mouse" && page.picture.is_beside_the_cube(place_of(&event))
            {
                page.pointers.only_look();
            }
            // A second finger calls the stroke off.
            let is_drawing = page.app.screen() == Screen::Editor && page.pointers.is_alone();
            page.stroke = is_drawing.then(|| {
                let is_finger = event.pointer_type() == "touch";
                Stroke::begin(event.pointer_id(), place_of(&event), event.time_stamp(), is_finger)
            });
            draw(page, &event, |_| ());
            let _ = element("canvas").set_pointer_capture(event.pointer_id());
        }
    });
    on(&canvas, "pointermove", |page, event: PointerEvent| {
        draw(page, &event, |stroke| stroke.extend(place_of(&event), event.time_stamp()));
        let is_steered = page.app.controls().is_steered();
        let gesture = page.pointers.moved(event.pointer_id(), place_of(&event), is_steered);
        if let Some(gesture) = gesture.filter(|_| page.stroke.is_none()) {
            page.picture.pull(gesture);
        }
    });
    for name in ["pointerup", "pointercancel"] {
        on(&canvas, name, move |page, event: PointerEvent| {
            if name == "pointerup" {
                draw(page, &event, Stroke::lift);
            }
            page.stroke.take_if(|stroke| stroke.pointer == event.pointer_id());
            page.pointers.up(event.pointer_id());
        });
    }
    on(&canvas, "wheel", |page, event: WheelEvent| {
        event.prevent_default();
        let factor = (-wheel_pixels(&event) / WHEEL_OCTAVE).clamp(-2.0, 2.0).exp2() as f32;
        page.picture.pull(Gesture { about: place_of(&event), shift: Vector::ZERO, factor });
    });
}

fn wheel_pixels(event: &WheelEvent) -> f64 {
    event.delta_y() * if event.delta_mode() == 0 { 1.0 } else { WHEEL_LINE }
}

/// Goes on with the stroke, if it is this pointer's, and gives the editor as much of it as is sure.
fn draw(page: &mut Page, event: &PointerEvent, go_on: impl FnOnce(&mut Stroke)) {
    let Some(stroke) = page.stroke.as_mut().filter(|it| it.pointer == event.pointer_id()) else {
        return;
    };
    go_on(stroke);
    for mark in stroke.take_marks() {
        let at = point(page.picture.place_at(mark.at));
        page.app.command(Command::Point { at, is_drag: mark.is_drag });
    }
}

fn listen_to_panel() {
    let items = element("items");
    on(&items, "click", |page, event: Event| {
        let Some(item) = number_at(&event, "data-item") else { return };
        let is_in = |selector| within(&event, selector).is_some();
        page.app.command(match () {
            () if is_in(".less, .more") => Command::Adjust { item, forwards: is_in(".more") },
            () if is_in(".text") => Command::Select(item),
            () => Command::Choose(item),
        });
        page.present();
    });
    let select = |page: &mut Page, event: &Event| {
        if let Some(item) = number_at(event, "data-item") {
            page.app.command(Command::Select(item));
        }
    };
    on(&items, "focusin", move |page, event: Event| select(page, &event));
    on(&items, "pointermove", move |page, event: PointerEvent| {
        let is_typing = dom::find(&element("items"), "input:focus").is_some();
        if event.pointer_type() == "mouse" && !is_typing && !page.app.controls().is_capturing {
            select(page, &event);
        }
    });
    // A wheel turns only one way, and the adventure's map may run the other.
    on(&items, "wheel", |_, event: WheelEvent| {
        if !event.ctrl_key() {
            element("items").scroll_by_with_x_and_y(wheel_pixels(&event), 0.0);
        }
    });
    on(&items, "input", |page, event: Event| {
        if let Some(input) = within(&event, "input") {
            page.app.command(Command::Type(input.unchecked_into::<HtmlInputElement>().value()));
        }
    });
}

fn listen_to_toolbar() {
    for (id, command) in [
        ("back", Command::Act(Action::Back)),
        ("mute", Command::Act(Action::Mute)),
        ("by-ear", Command::Act(Action::Speak)),
        ("about", Command::Act(Action::About)),
    ] {
        on_press(id, move |page, _| page.app.command(command.clone()));
    }
    on_press("menu", |page, _| {
        page.app.command(match page.app.screen() {
            Screen::Playing | Screen::Paused => Command::Act(Action::Pause),
            _ => Command::Menu,
        })
    });
    on_press("copy", |page, _| match page.app.link() {
        Some(link) => clipboard::copy(&history::address_of(&link), Command::ShowLink),
        None => {
            let advice = words().browser_no_link();
            page.app.command(Command::Notify(advice.to_owned()));
        }
    });
    on_press("keys", |page, event| {
        if let Some(action) = number_at(event, "data-hint").and_then(|hint| page.hud.action(hint)) {
            page.app.command(Command::Act(action));
        }
    });
}

fn listen_for_files() {
    on(&element("open-files"), "click", |page, _: Event| {
        page.app.command(Command::Suspend);
        page.present();
        let link = page.app.link().map(|link| history::address_of(&link));
        dom::typed::<HtmlInputElement>("link").set_value(&link.unwrap_or_default());
        element("plain-http").set_hidden(dom::window().is_secure_context());
        let _ = files::dialog().show_modal();
    });
    type Job = fn(Board);
    let jobs: [(&str, Job); 2] = [
        ("svg", |board| files::attempt(files::download_svg(board))),
        ("png", |board| files::attempt(files::download_png(board))),
    ];
    for (id, job) in jobs {
        on_press(id, move |page, _| {
            files::dialog().close();
            match page.app.handout() {
                Ok(handout) => job(handout.whole.clone()),
                Err(refusal) => page.app.command(Command::Notify(refusal.to_owned())),
            }
        });
    }
    for (id, with_answer) in [("print", false), ("print-answer", true)] {
        on_press(id, move |page, _| {
            files::dialog().close();
            files::print(&mut page.app, with_answer);
        });
    }
    on_press("close-files", |_, _| files::dialog().close());
    on_press("open-maze", |_, _| {
        files::dialog().close();
        element("maze-picker").click();
    });
    on_press("open-photo", |_, _| {
        files::dialog().close();
        element("photo-picker").click();
    });
    on_pick("photo-picker", |file| files::attempt(files::open_maze(file)));
    on_pick("maze-picker", |file| files::attempt(files::open_maze(file)));
    on_pick("save-picker", |file| files::attempt(files::import_save(file)));

    let window = dom::window();
    for name in ["dragover", "dragleave", "drop"] {
        on(&window, name, move |_, event: DragEvent| {
            event.prevent_default();
            dom::set_class(&element("body"), "dropping", name == "dragover");
            let file = event.data_transfer().and_then(|transfer| transfer.files()?.get(0));
            if let Some(file) = file.filter(|_| name == "drop") {
                files::dialog().close();
                files::attempt(files::open_maze(file));
            }
        });
    }
}

fn on_pick(id: &'static str, open: fn(File)) {
    on(&element(id), "change", move |_, _: Event| {
        let picker: HtmlInputElement = dom::typed(id);
        picker.files().and_then(|files| files.get(0)).map(open);
        // Or else picking the same file again would be no change.
        picker.set_value("");
    });
}

/// The event's target or its nearest ancestor that matches the selector.
fn within(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

fn number_at(event: &Event, attribute: &str) -> Option<usize> {
    within(event, &format!("[{attribute}]"))?.get_attribute(attribute)?.parse().ok()
}
