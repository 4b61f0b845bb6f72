//! The link to a room's server: a WebSocket beside the page's own address.

use std::cell::RefCell;

use hedgerow_game::{Call, Command};
use wasm_bindgen::prelude::*;
use web_sys::{Event, MessageEvent, Url, WebSocket};

use super::{dom, inbox};

thread_local! {
    // The socket, and what it is to say when it opens.
    static LINK: RefCell<Option<(WebSocket, String)>> = const { RefCell::new(None) };
    static ON_EVENT: Closure<dyn Fn(Event)> = Closure::new(hear);
}

pub fn obey(call: Call) {
    let next = match call {
        Call::Send(text) => {
            return LINK
                .with_borrow(|link| link.iter().for_each(|it| drop(it.0.send_with_str(&text))));
        }
        Call::Dial(code, greeting) => {
            let socket = dial(&format!("rooms/{code}"));
            if socket.is_none() {
                inbox::send(Command::LineLost);
            }
            socket.map(|socket| (socket, greeting))
        }
        Call::HangUp => None,
    };
    if let Some((socket, _)) = LINK.replace(next) {
        listen(&socket, None);
        let _ = socket.close();
    }
}

fn dial(path: &str) -> Option<WebSocket> {
    let address = Url::new_with_base(path, &dom::window().location().href().ok()?).ok()?.href();
    let socket = WebSocket::new(&format!("ws{}", address.strip_prefix("http")?)).ok()?;
    ON_EVENT.with(|handler| listen(&socket, Some(handler.as_ref().unchecked_ref())));
    Some(socket)
}

fn listen(socket: &WebSocket, handler: Option<&js_sys::Function>) {
    socket.set_onopen(handler);
    socket.set_onmessage(handler);
    socket.set_onclose(handler);
}

fn hear(event: Event) {
    let source = event.target();
    let command = match &*event.type_() {
        "open" => {
            return LINK
                .with_borrow(|link| link.iter().for_each(|it| drop(it.0.send_with_str(&it.1))));
        }
        "message" => Command::Heard(
            event.unchecked_into::<MessageEvent>().data().as_string().unwrap_or_default(),
        ),
        _ => Command::LineLost,
    };
    // What a link said before it was dropped must not be taken for the next one's.
    inbox::post(move |app| {
        let is_current = |(socket, _): &(WebSocket, _)| source.as_ref() == Some(&**socket);
        if LINK.with_borrow(|link| link.as_ref().is_some_and(is_current)) {
            app.command(command);
            app.take_calls().into_iter().for_each(obey);
        }
    });
}
