//! Carries cues to the synthesiser in static/worklet.js.

use std::cell::RefCell;
use std::mem::discriminant;
use std::rc::Rc;

use hedgerow_game::Command;
use hedgerow_music::Cue;
use js_sys::{Array, Function};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::{AudioContext, MessagePort};

use super::language::words;
use super::{dom, inbox};

#[wasm_bindgen(raw_module = "./speaker.js")]
extern "C" {
    #[wasm_bindgen(catch, js_name = loadSynth)]
    async fn load_synth(context: &AudioContext) -> Result<JsValue, JsValue>;
}

#[derive(Default)]
pub struct Sound {
    has_tried: bool,
    context: Option<AudioContext>,
    line: Rc<RefCell<Line>>,
}

/// The way to the synthesiser, once that has loaded.
#[derive(Default)]
struct Line {
    port: Option<MessagePort>,
    /// The latest lasting cue of each kind, for it to begin with.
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
    let start: Function = load_synth(&context).await?.unchecked_into();
    let cues: Array = line.borrow_mut().waiting.drain(..).map(wire).collect();
    line.borrow_mut().port = Some(start.call1(&JsValue::NULL, &cues)?.unchecked_into());
    Ok(())
}

fn wire(cue: Cue) -> Array {
    cue.to_wire().into_iter().map(JsValue::from).collect()
}
