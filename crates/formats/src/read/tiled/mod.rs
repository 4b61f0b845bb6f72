//! TMX, the map format of the Tiled editor. A tile is wall if any layer has a wall there.

mod cause;
mod doubts;
mod element;
mod layer;
mod map;
mod objects;
mod role;
mod shape;
mod things;
mod tile_sets;
mod walls;

pub use self::cause::TiledCause;
use self::doubts::Doubts;
use self::element::Element;
use self::map::Map;
use super::verdict::judge;
use crate::{ReadError, ReadErrorKind, ReadOptions, Reading};

pub(super) fn is_tiled(text: &str) -> bool {
    let text = text.trim_start();
    let is_tag = |(at, tag): (usize, &str)| {
        (at == 0 || text.starts_with("<?xml"))
            && text[at + tag.len()..].starts_with(char::is_whitespace)
    };
    text.starts_with('<') && text.match_indices("<map").any(is_tag)
}

/// Where the map can be meant in two ways it is read in both, and they must agree.
pub(super) fn read(text: &str, options: &ReadOptions) -> Result<Reading, ReadError> {
    let root = Element::parse(text)?;
    let mut map = Map::of(&root, options, Doubts::default())?;
    let doubts = std::mem::take(&mut map.doubts);
    let mut reading = map.settle()?;
    for (rival, complaint) in doubts.rivals() {
        let rival = match Map::of(&root, options, rival).and_then(Map::settle) {
            Err(error) if error.kind() == ReadErrorKind::TooLarge => return Err(error),
            // It is no maze when taken that way.
            Err(_) => continue,
            rival => rival,
        };
        reading = judge([Ok(reading), rival], |_, _| complaint).expect("there are two readings")?;
    }
    Ok(reading)
}
