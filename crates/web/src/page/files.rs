//! Files in and out: mazes to play, saves, pictures, and mazes for the print shop.

use hedgerow_game::{App, Command, OwnGarden};
use hedgerow_maze::puzzle::Board;
use js_sys::{Array, Promise};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{
    Blob, BlobPropertyBag, File, HtmlAnchorElement, HtmlDialogElement, HtmlImageElement, Url,
};

use super::dom::{self, Surface};
use super::language::words;
use super::{inbox, opening};

const MOST_MEBIBYTES: u32 = 32;

const LONGEST_PNG_SIDE: f64 = 4096.0;
/// A PNG has this many pixels to each CSS pixel of the drawing, where that fits.
const PNG_DENSITY: f64 = 2.0;
/// A download has begun by then, and its address can be freed.
const DOWNLOAD_MILLISECONDS: i32 = 60_000;
/// An imported maze's code is too long for a file name.
const LONGEST_NAMED_CODE: usize = 40;

type Outcome<T = ()> = Result<T, JsValue>;

#[wasm_bindgen(raw_module = "./open.js")]
extern "C" {
    #[wasm_bindgen(catch, js_name = textOf)]
    async fn text_of(file: &File) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(catch, js_name = svgOf)]
    async fn svg_of(parcel: String) -> Result<JsValue, JsValue>;
}

pub fn dialog() -> HtmlDialogElement {
    dom::typed("files")
}

/// Runs a job, and tells the player if it fails.
pub fn attempt(job: impl Future<Output = Outcome> + 'static) {
    spawn_local(async move {
        if let Err(error) = job.await {
            let notice = words().browser_failed(&dom::cause(error));
            inbox::send(Command::Notify(notice));
        }
    });
}

pub async fn open_maze(file: File) -> Outcome {
    // A file that cannot be read here is left to the readers of mazes, who say so.
    if file.size() <= (2 * OwnGarden::MOST_BYTES) as f64
        && let Some(text) = text_of(&file).await.ok().and_then(|it| it.as_string())
        && OwnGarden::is_meant(&text)
    {
        inbox::post(move |app: &mut App| app.open_garden(&text));
        return Ok(());
    }
    let size =
        check_size(&file).map_err(|error| words().browser_open_smaller(&dom::cause(error)).into());
    opening::open(file, size).await;
    Ok(())
}

pub async fn import_save(file: File) -> Outcome {
    check_size(&file)?;
    let text = text_of(&file).await?.as_string().unwrap_or_default();
    inbox::send(Command::Import(text));
    Ok(())
}

pub async fn export_save(text: String) -> Outcome {
    download(&blob(&text, "application/json")?, "hedgerow-save.json")
}

pub async fn download_results(table: String) -> Outcome {
    download(&blob(&table, "text/csv")?, "hedgerow-results.csv")
}

pub async fn offer(name: String, text: String) -> Outcome {
    download(&blob(&text, "application/octet-stream")?, &name)
}

pub async fn download_svg(board: Board) -> Outcome {
    download(&drawing(&board).await?, &file_name(&board, "svg"))
}

pub async fn download_png(board: Board) -> Outcome {
    let picture = decoded(&drawing(&board).await?).await?;
    let (width, height) = (f64::from(picture.natural_width()), f64::from(picture.natural_height()));
    let scale = PNG_DENSITY.min(LONGEST_PNG_SIDE / width.max(height));
    let (width, height) = ((width * scale).round().max(1.0), (height * scale).round().max(1.0));
    let Surface { canvas, pen } = Surface::offscreen(width as u32, height as u32);
    pen.set_fill_style_str("white");
    pen.fill_rect(0.0, 0.0, width, height);
    pen.draw_image_with_html_image_element_and_dw_and_dh(&picture, 0.0, 0.0, width, height)?;
    Url::revoke_object_url(&picture.src())?;
    let png = JsFuture::from(Promise::new(&mut |done, _| drop(canvas.to_blob(&done)))).await?;
    download(&png.dyn_into()?, &file_name(&board, "png"))
}

/// Takes the maze to the print shop, which shows its answer only if the address says so.
pub fn print(app: &mut App, with_answer: bool) {
    let board = match app.handout() {
        Ok(handout) => handout.plain.clone(),
        Err(refusal) => return notify(app, refusal),
    };
    let Ok(code) = board.code() else { return notify(app, app.words().files_too_large_to_print()) };
    if with_answer {
        app.command(Command::SolutionSeen(Box::new(board)));
    }
    let address = format!("print.html#{code}{}", if with_answer { ".answer" } else { "" });
    attempt(async move { dom::window().location().assign(&address) });
}

fn notify(app: &mut App, notice: &str) {
    app.command(Command::Notify(notice.to_owned()));
}

fn check_size(file: &File) -> Outcome {
    if file.size() > f64::from(MOST_MEBIBYTES << 20) {
        return Err(words().browser_large_file(MOST_MEBIBYTES).into());
    }
    Ok(())
}

/// The reader's module draws it.
async fn drawing(board: &Board) -> Outcome<Blob> {
    let svg = svg_of(board.parcel().map_err(|_| words().library_too_large())?).await?;
    blob(&svg.as_string().unwrap_or_default(), "image/svg+xml")
}

async fn decoded(svg: &Blob) -> Outcome<HtmlImageElement> {
    let picture = HtmlImageElement::new()?;
    picture.set_src(&Url::create_object_url_with_blob(svg)?);
    JsFuture::from(picture.decode()).await?;
    Ok(picture)
}

fn file_name(board: &Board, extension: &str) -> String {
    let code = board.code().ok().filter(|code| code.len() <= LONGEST_NAMED_CODE);
    format!("hedgerow-{}.{extension}", code.as_deref().unwrap_or("maze"))
}

fn blob(text: &str, media_type: &str) -> Outcome<Blob> {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    Blob::new_with_str_sequence_and_options(&Array::of1(&text.into()), &options)
}

fn download(contents: &Blob, name: &str) -> Outcome {
    let address = Url::create_object_url_with_blob(contents)?;
    let link: HtmlAnchorElement = dom::create("a");
    link.set_href(&address);
    link.set_download(name);
    link.click();
    let free = Closure::once_into_js(move || drop(Url::revoke_object_url(&address)));
    dom::window().set_timeout_with_callback_and_timeout_and_arguments_0(
        free.unchecked_ref(),
        DOWNLOAD_MILLISECONDS,
    )?;
    Ok(())
}
