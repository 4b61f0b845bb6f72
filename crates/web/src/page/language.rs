//! The language that the page is written in.

use hedgerow_game::Words;

use super::dom;

pub fn words() -> Words {
    let tag = dom::document().document_element().and_then(|page| page.get_attribute("lang"));
    tag.and_then(|tag| Words::from_tag(&tag)).unwrap_or_default()
}
