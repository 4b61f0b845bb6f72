//! Opens a maze file or a photograph. The readers are a module of their own, which `open.js` loads.

use hedgerow_game::{App, Challenge, Command, Device, Rules};
use hedgerow_maze::puzzle::Board;
use wasm_bindgen::prelude::*;
use web_sys::{File, HtmlCanvasElement};

use super::draw::backdrop;
use super::inbox;

#[wasm_bindgen(raw_module = "./open.js")]
extern "C" {
    #[wasm_bindgen(catch, js_name = openFile)]
    async fn open_file(file: &File, on_solve: &Closure<dyn Fn(Chosen)>)
    -> Result<JsValue, JsValue>;

    /// `Found` in the reader's crate explains these.
    type Chosen;
    #[wasm_bindgen(method, getter)]
    fn note(this: &Chosen) -> String;
    #[wasm_bindgen(method, getter)]
    fn parcel(this: &Chosen) -> String;
    #[wasm_bindgen(method, getter)]
    fn backdrop(this: &Chosen) -> Option<HtmlCanvasElement>;
}

/// `size` is the verdict on the file's size.
pub async fn open(file: File, size: Result<(), JsValue>) {
    let on_solve = Closure::new(|solved: Chosen| {
        if let Ok(board) = Board::from_parcel(&solved.parcel()) {
            inbox::send(Command::SolutionSeen(Box::new(board)));
        }
    });
    let chosen = match size {
        Ok(()) => open_file(&file, &on_solve).await,
        Err(error) => Err(error),
    };
    if chosen.as_ref().is_ok_and(JsValue::is_undefined) {
        return;
    }
    inbox::post(move |app: &mut App| {
        let unread = app.words().browser_unopened();
        let chosen = chosen.map_err(|error| error.as_string().unwrap_or(unread.to_owned()));
        if let Err(cause) = chosen.and_then(|chosen| play(app, &chosen.unchecked_into())) {
            app.command(Command::Report(app.words().browser_file_problem(&file.name(), &cause)));
        }
    });
}

fn play(app: &mut App, chosen: &Chosen) -> Result<(), String> {
    let words = app.words();
    let cause = |error| words.exactly_or(error, words.library_too_large());
    let board = Board::from_parcel(&chosen.parcel())
        .map_err(|error| words.browser_open_another(&cause(error)))?;
    if let Some(picture) = chosen.backdrop() {
        backdrop::keep(board.maze().clone(), picture);
    }
    let challenge =
        Challenge::on(Device::BROWSER, board).map_err(|it| it.explained(app.words()))?;
    app.take_on(challenge, Rules::default());
    if !chosen.note().is_empty() {
        app.command(Command::Notify(chosen.note()));
    }
    Ok(())
}
