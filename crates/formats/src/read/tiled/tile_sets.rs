//! What a map's tile numbers stand for.

use std::collections::{BTreeMap, BTreeSet};

use super::element::Element;
use super::{GOAL, START};
use crate::{ReadError, ReadOptions};

/// The other bits of a tile's number say how it is flipped.
const TILE_NUMBER: u32 = 0x0fff_ffff;

#[derive(Default)]
pub(super) struct TileSets {
    /// By the number of each one's first tile.
    sets: BTreeMap<u32, TileSet>,
    latest: u32,
    walls: BTreeSet<u32>,
    has_named_walls: bool,
    /// The tiles whose class makes an object that shows them a start or a goal.
    ends: BTreeMap<u32, &'static [&'static str]>,
}

struct TileSet {
    /// Its classes are in a file of its own.
    is_elsewhere: bool,
    is_aligned_as_usual: bool,
}

impl TileSets {
    pub fn new(options: &ReadOptions) -> Result<Self, ReadError> {
        let numbers = options.wall_symbols()?.into_iter().flat_map(|list| list.split(','));
        let walls = numbers.map(|number| number.trim().parse().map_err(|_| which_walls()));
        let walls: BTreeSet<u32> = walls.collect::<Result<_, _>>()?;
        Ok(Self { has_named_walls: !walls.is_empty(), walls, ..Self::default() })
    }

    pub fn add_set(&mut self, element: &Element) -> Result<(), ReadError> {
        let alignment = element.get("objectalignment");
        let set = TileSet {
            is_elsewhere: element.get("source").is_some(),
            is_aligned_as_usual: matches!(alignment, None | Some("unspecified" | "bottomleft")),
        };
        self.latest = element.number("firstgid")?;
        self.sets.insert(self.latest, set);
        Ok(())
    }

    pub fn add_tile(&mut self, element: &Element) -> Result<(), ReadError> {
        let number = self.latest.saturating_add(element.number("id")?);
        if element.is(&["wall"]) && !self.has_named_walls {
            self.walls.insert(number);
        }
        self.ends
            .extend([START, GOAL].into_iter().find(|end| element.is(end)).map(|end| (number, end)));
        Ok(())
    }

    pub fn is_wall(&self, tile: u32) -> Result<bool, ReadError> {
        let is_unknown =
            !self.has_named_walls && self.set_of(tile).is_some_and(|set| set.is_elsewhere);
        if is_unknown || self.walls.is_empty() {
            return Err(which_walls());
        }
        Ok(self.walls.contains(&(tile & TILE_NUMBER)))
    }

    pub fn is_end(&self, tile: u32, end: &[&str]) -> bool {
        self.ends.get(&(tile & TILE_NUMBER)) == Some(&end)
    }

    pub fn is_placed_by_its_bottom_left(&self, tile: u32) -> bool {
        self.set_of(tile).is_none_or(|set| set.is_aligned_as_usual)
    }

    fn set_of(&self, tile: u32) -> Option<&TileSet> {
        self.sets.range(..=tile & TILE_NUMBER).next_back().map(|(_, set)| set)
    }
}

fn which_walls() -> ReadError {
    ReadError::unclear(
        "in a Tiled map, give wall tiles the class \"wall\" and embed every tile set, \
         or list their numbers as the layers have them, as in --wall 2,13",
    )
}
