//! Turns the browser's events into the game's keys and commands.

use hedgerow_game::{Action, Command};
use wasm_bindgen::prelude::*;
use web_sys::{
    DragEvent, Element, Event, EventTarget, File, HtmlDialogElement, HtmlInputElement,
    KeyboardEvent, MouseEvent, PointerEvent,
};

use super::controls::Drag;
use super::dom::{self, element};
use super::{Page, address, files, room, today, with_page};
use crate::world::{Vector, vector};

pub fn listen() {
    listen_to_window();
    listen_to_canvas();
    listen_to_panel();
    listen_to_toolbar();
    listen_for_files();
}

/// Listens for as long as the page lives.
fn on<E: JsCast>(target: &EventTarget, name: &str, handle: impl Fn(&mut Page, E) + 'static) {
    let listener = Closure::<dyn Fn(Event)>::new(move |event: Event| {
        with_page(|page| {
            handle(page, event.unchecked_into());
            page.take_events();
        });
    });
    let _ = target.add_event_listener_with_callback(name, listener.into_js_value().unchecked_ref());
}

/// After a click, the keys go back to the game, so that Space does not press the button again.
fn on_press(id: &str, handle: impl Fn(&mut Page, &MouseEvent) + 'static) {
    on(&element(id), "click", move |page, event: MouseEvent| {
        handle(page, &event);
        page.present();
        if event.detail() > 0 {
            page.panel.focus_selection();
        }
    });
}

fn listen_to_window() {
    let window = dom::window();
    on(&window, "keydown", key_down);
    on(&window, "keyup", |page, event: KeyboardEvent| page.controls.release(&event.code()));
    for name in ["pointerdown", "pointerup"] {
        on(&window, name, |page, event: PointerEvent| {
            // A finger counts as a gesture only when it lifts.
            if (event.pointer_type() == "mouse") == (event.type_() == "pointerdown") {
                page.sound.wake();
            }
        });
    }
    on(&window, "blur", |page, _: Event| page.controls.release_all());
    on(&window, "resize", |page, _: Event| page.app.command(Command::Resize(room())));
    on(&window, "pagehide", |page, _: Event| page.app.command(Command::Suspend));
    on(&window, "hashchange", |page, _: Event| {
        if !address::follow(&mut page.app) {
            address::show(page.app.code());
        }
    });
    on(&dom::document(), "visibilitychange", |page, _: Event| {
        let is_hidden = dom::document().hidden();
        page.sound.set_audible(!is_hidden);
        page.controls.release_all();
        page.app.command(if is_hidden { Command::Suspend } else { Command::Today(today()) });
    });
}

fn key_down(page: &mut Page, event: KeyboardEvent) {
    if event.ctrl_key() || event.meta_key() || event.alt_key() {
        return;
    }
    page.sound.wake();
    let Some(key) = key_name(&event.key()).filter(|_| !files_dialog().open()) else { return };
    let is_in = |selector| within(&event, selector).is_some();
    // A phone's own keyboard types only into fields.
    if !is_in("input") {
        page.app.command(Command::Fingers(false));
    }
    let is_for_the_browser = match key.as_str() {
        _ if page.app.is_capturing() => false,
        "enter" | "space" if is_in("nav, footer") => true,
        "up" | "down" | "escape" | "enter" => false,
        "tab" => page.app.action("tab").is_none() || !page.app.is_live(),
        _ => is_in("input, textarea"),
    };
    if is_for_the_browser {
        return;
    }
    let action = page.app.action(&key);
    let direction = action.and_then(Action::direction).filter(|_| !page.app.is_capturing());
    // A key still held from the game must not run through the menu that follows it.
    let is_stale = event.repeat() && (direction.is_none() || page.controls.is_held(&event.code()));
    let is_used = match direction {
        Some(direction) if page.is_playing() && page.ball.is_some() => {
            page.controls.hold(event.code(), vector(direction));
            true
        }
        Some(_) if page.picture.is_bursting() => true,
        _ if is_stale => action.is_some(),
        _ if key == "enter" && is_in("input") => page.app.key("down"),
        _ => page.app.key(&key),
    };
    if is_used {
        event.prevent_default();
        page.present();
        if is_in("nav, footer") {
            page.panel.focus_selection();
        }
    }
}

/// The game's name for a key, if it has one.
fn key_name(key: &str) -> Option<String> {
    const NAMED: [&str; 12] = [
        "Up",
        "Down",
        "Left",
        "Right",
        "Enter",
        "Escape",
        "Backspace",
        "Tab",
        "Home",
        "End",
        "PageUp",
        "PageDown",
    ];
    let key = key.strip_prefix("Arrow").unwrap_or(key);
    match key {
        " " => Some("space".to_owned()),
        _ => (key.chars().count() == 1 || NAMED.contains(&key)).then(|| key.to_lowercase()),
    }
}

fn listen_to_canvas() {
    let canvas = element("canvas");
    on(&canvas, "pointerdown", |page, event: PointerEvent| {
        if page.is_playing() && event.button() == 0 {
            let (pointer, at) = (event.pointer_id(), place_of(&event));
            let base = (event.pointer_type() != "mouse").then_some(at);
            page.controls.drag = Some(Drag { pointer, at, base });
            let _ = element("canvas").set_pointer_capture(pointer);
        }
    });
    on(&canvas, "pointermove", |page, event: PointerEvent| {
        page.controls.drag_to(event.pointer_id(), place_of(&event));
    });
    for name in ["pointerup", "pointercancel"] {
        on(&canvas, name, |page, event: PointerEvent| {
            page.controls.drag.take_if(|drag| drag.pointer == event.pointer_id());
        });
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
        if event.pointer_type() == "mouse" && !is_typing && !page.app.is_capturing() {
            select(page, &event);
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
        ("menu", Command::Menu),
        ("generate", Command::Act(Action::New)),
        ("mute", Command::Act(Action::Mute)),
        ("about", Command::Act(Action::About)),
    ] {
        on_press(id, move |page, _| page.app.command(command.clone()));
    }
    on_press("copy", |page, _| match page.app.code() {
        Some(code) => address::copy(&address::link(code), "copy the link from the address bar"),
        None => page.app.command(Command::Notify("There is no maze with a code to copy.".into())),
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
        let link = page.app.code().map(address::link);
        dom::typed::<HtmlInputElement>("link").set_value(&link.unwrap_or_default());
        let _ = files_dialog().show_modal();
    });
    let jobs: [(&str, fn()); 5] = [
        ("svg", || files::attempt(files::download_svg())),
        ("png", || files::attempt(files::download_png())),
        ("print", || files::attempt(files::print())),
        ("open-maze", || element("maze-picker").click()),
        ("close-files", || {}),
    ];
    for (id, job) in jobs {
        on_press(id, move |_, _| {
            files_dialog().close();
            job();
        });
    }
    on_pick("maze-picker", |file| files::attempt(files::open_maze(file)));
    on_pick("save-picker", |file| files::attempt(files::import_save(file)));

    let window = dom::window();
    on(&window, "afterprint", |_, _: Event| files::clear_paper());
    for name in ["dragover", "dragleave", "drop"] {
        on(&window, name, move |_, event: DragEvent| {
            event.prevent_default();
            dom::set_class(&element("body"), "dropping", name == "dragover");
            let file = event.data_transfer().and_then(|transfer| transfer.files()?.get(0));
            if let Some(file) = file.filter(|_| name == "drop") {
                files_dialog().close();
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

fn files_dialog() -> HtmlDialogElement {
    dom::typed("files")
}

/// The event's target or its nearest ancestor that matches the selector.
fn within(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

fn number_at(event: &Event, attribute: &str) -> Option<usize> {
    within(event, &format!("[{attribute}]"))?.get_attribute(attribute)?.parse().ok()
}

fn place_of(event: &PointerEvent) -> Vector {
    Vector::new(event.client_x() as f32, event.client_y() as f32)
}
