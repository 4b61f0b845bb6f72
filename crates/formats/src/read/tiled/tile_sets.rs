//! What a map's tile numbers stand for.

use std::collections::BTreeMap;
use std::path::Path;

use super::element::Element;
use crate::{Advice, ReadError};

/// The other bits of a tile's number say how it is flipped.
pub(super) const TILE_NUMBER: u32 = 0x0fff_ffff;
const MOST_SETS: usize = 1024;

pub(super) const WALL: &[&str] = &["wall", "walls"];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    Wall,
    Start,
    Goal,
}

impl Role {
    /// By the element's name or class.
    pub fn of(element: &Element) -> Option<Self> {
        let roles = [
            (Self::Start, &["start", "spawn"][..]),
            (Self::Goal, &["goal", "exit"]),
            (Self::Wall, WALL),
        ];
        roles.into_iter().find(|(_, names)| element.is(names)).map(|(role, _)| role)
    }
}

pub(super) struct TileSet {
    is_all_wall: bool,
    roles: BTreeMap<u32, Role>,
    /// The point by which a tile is placed as an object, in shares of its size from its top left.
    pub anchor: (f64, f64),
    pub tile_size: (f64, f64),
}

/// By the number of each one's first tile. One that could not be opened has its file's name instead.
pub(super) struct TileSets(BTreeMap<u32, Result<TileSet, String>>);

impl TileSets {
    /// Those of a map or a template that is in `folder`.
    pub fn of(owner: &Element, folder: Option<&Path>) -> Result<Self, ReadError> {
        if owner.all("tileset").count() > MOST_SETS {
            return Err(ReadError::too_large(format!(
                "this map is past the limit of {MOST_SETS} tile sets"
            )));
        }
        let mut sets = BTreeMap::new();
        for entry in owner.all("tileset") {
            let set = match entry.get("source") {
                None => Ok(TileSet::new(entry)?),
                Some(source) => folder
                    .and_then(|folder| Element::load(&folder.join(source)))
                    .filter(|file| file.name == "tileset")
                    .and_then(|file| TileSet::new(&file).ok())
                    .ok_or_else(|| source.chars().take(200).collect()),
            };
            sets.insert(entry.number("firstgid")?, set);
        }
        Ok(Self(sets))
    }

    pub fn has_walls(&self) -> bool {
        let has_walls =
            |set: &TileSet| set.is_all_wall || set.roles.values().any(|&it| it == Role::Wall);
        self.0.values().flatten().any(has_walls)
    }

    /// A tile's set, and its number within that. The tile 0 is none.
    pub fn find(&self, tile: u32) -> Result<Option<(&TileSet, u32)>, ReadError> {
        match self.0.range(..=tile & TILE_NUMBER).next_back().filter(|_| tile != 0) {
            None => Ok(None),
            Some((first, Ok(set))) => Ok(Some((set, (tile & TILE_NUMBER) - first))),
            Some((_, Err(source))) => Err(ReadError::unclear(format!(
                "its tile set {source:?} cannot be opened; keep that beside the map as TSX, or embed it"
            ))
            .advising(Advice::WallTiles)),
        }
    }

    pub fn role(&self, tile: u32) -> Result<Option<Role>, ReadError> {
        let role = |(set, id): (&TileSet, u32)| {
            set.roles.get(&id).copied().or(set.is_all_wall.then_some(Role::Wall))
        };
        Ok(self.find(tile)?.and_then(role))
    }
}

impl TileSet {
    fn new(element: &Element) -> Result<Self, ReadError> {
        let mut roles = BTreeMap::new();
        for tile in element.all("tile") {
            let id: u32 = tile.number("id")?;
            roles.extend(Role::of(tile).map(|role| (id, role)));
        }
        let alignment = element.get("objectalignment").filter(|&it| it != "unspecified");
        let alignment = alignment.unwrap_or("bottomleft");
        let share = |near, far| match (alignment.contains(near), alignment.contains(far)) {
            (true, _) => 0.0,
            (_, true) => 1.0,
            _ => 0.5,
        };
        Ok(Self {
            is_all_wall: element.has_class(WALL),
            roles,
            anchor: (share("left", "right"), share("top", "bottom")),
            tile_size: (element.number("tilewidth")?, element.number("tileheight")?),
        })
    }
}
