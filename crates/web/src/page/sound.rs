//! Carries cues to the synthesiser in static/worklet.js.

use std::cell::RefCell;
use std::mem::discriminant;
use std::rc::Rc;

use hedgerow_game::Command;
use hedgerow_music::Cue;
use js_sys::Array;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{AudioContext, AudioWorkletNode, AudioWorkletNodeOptions, MessagePort, Response};

use super::language::words;
use super::{dom, inbox};

#[derive(Default)]
pub struct Sound {
    has_tried: bool,
    context: Option<AudioContext>,
    line: Rc<RefCell<Line>>,
}

/// The way to the worklet, once that has loaded.
#[derive(Default)]
struct Line {
    port: Option<MessagePort>,
    /// The latest lasting cue of each kind, for the worklet to begin with.
    waiting: Vec<Cue>,
}

impl Sound {
    pub fn send(&mut self, cue: Cue) {
        let line = &mut *self.line.borrow_mut();
        match &line.port {
            Some(port) => drop(port.post_message(&wire(cue))),
            None if matches!(cue, Cue::Effect(_)) => {}
            None => {
                line.waiting.retain(|older| discriminant(older) != discriminant(&cue));
                line.waiting.push(cue);
            }
        }
    }

    /// To be called on every key and tap: browsers allow sound only then.
    pub fn wake(&mut self) {
        if std::mem::replace(&mut self.has_tried, true) {
            return self.set_audible(true);
        }
        self.context = AudioContext::new().ok();
        let (context, line) = (self.context.clone(), self.line.clone());
        spawn_local(async move {
            if let Err(error) = connect(context, &line).await {
                inbox::send(Command::Silence(Some(dom::cause(error))));
            }
        });
    }

    pub fn set_audible(&self, is_audible: bool) {
        if let Some(context) = &self.context {
            let _ = if is_audible { context.resume() } else { context.suspend() };
        }
    }
}

async fn connect(context: Option<AudioContext>, line: &RefCell<Line>) -> Result<(), JsValue> {
    let context = context.ok_or(words().silence_no_web_audio())?;
    if !dom::window().is_secure_context() {
        return Err(words().silence_insecure().into());
    }
    let response = dom::window().fetch_with_str("synth.wasm");
    JsFuture::from(context.audio_worklet()?.add_module("worklet.js")?).await?;
    let response: Response = JsFuture::from(response).await?.unchecked_into();
    let wasm = JsFuture::from(response.array_buffer()?).await?;

    let cues: Array = line.borrow_mut().waiting.drain(..).map(wire).collect();
    let options = AudioWorkletNodeOptions::new();
    options.set_output_channel_count(&Array::of1(&2.into()));
    options.set_processor_options(Some(&Array::of2(&wasm, &cues)));
    let node = AudioWorkletNode::new_with_options(&context, "hedgerow", &options)?;
    node.connect_with_audio_node(&context.destination())?;
    line.borrow_mut().port = node.port().ok();
    Ok(())
}

fn wire(cue: Cue) -> Array {
    cue.to_wire().into_iter().map(JsValue::from).collect()
}
