//! The language that the page is written in.

use hedgerow_game::Words;

pub fn words() -> Words {
    let tag = || web_sys::window()?.document()?.document_element()?.get_attribute("lang");
    tag().and_then(|tag| Words::from_tag(&tag)).unwrap_or_default()
}
