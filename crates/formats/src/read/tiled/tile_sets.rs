//! What a map's tile numbers stand for, and where each tile is drawn.

use std::collections::BTreeMap;
use std::path::Path;

use hedgerow_maze::Point;

use super::cause::{TiledCause, quoted};
use super::element::Element;
use super::role::Role;
use super::shape::Shape;
use crate::{Advice, ReadError};

/// The other bits of a tile's number say how it is flipped.
pub(super) const TILE_NUMBER: u32 = 0x0fff_ffff;
const FLIPPED_DIAGONALLY: u32 = 1 << 29;
const MOST_SETS: usize = 1024;

struct TileSet {
    role: Option<Role>,
    /// Those that it says anything of, each with its size in pixels.
    tiles: BTreeMap<u32, (Element, Point)>,
    tile_size: Point,
    /// The point by which a tile is placed as an object, in shares of its size from its top left.
    anchor: Point,
    offset: Point,
    keeps_proportions: bool,
    is_drawn_to_grid: bool,
}

/// By the number of each one's first tile. One that could not be opened has its file's name instead.
pub(super) struct TileSets(BTreeMap<u32, Result<TileSet, String>>);

#[derive(Clone, Copy)]
pub(super) struct Tile<'a> {
    set: &'a TileSet,
    /// What its set says of it, if anything.
    pub element: Option<&'a Element>,
    size: Point,
    is_turned: bool,
}

impl TileSets {
    /// Those of a map or a template that is in `folder`.
    pub fn of(owner: &Element, folder: Option<&Path>) -> Result<Self, ReadError> {
        if owner.all("tileset").count() > MOST_SETS {
            return Err(ReadError::too_large(TiledCause::PastLimit("1024 tile sets")));
        }
        let mut sets = BTreeMap::new();
        for entry in owner.all("tileset") {
            let set = match entry.get("source") {
                None => Ok(TileSet::new(entry)?),
                Some(source) => folder
                    .and_then(|folder| Element::load(&folder.join(source)))
                    .filter(|file| file.name == "tileset")
                    .and_then(|file| TileSet::new(&file).ok())
                    .ok_or_else(|| quoted(source)),
            };
            sets.insert(entry.number("firstgid")?, set);
        }
        Ok(Self(sets))
    }

    pub fn has_walls(&self) -> bool {
        let roles = self
            .0
            .values()
            .flatten()
            .flat_map(|set| set.tiles.values().map(|(tile, _)| tile.role()).chain([set.role]));
        roles.flatten().any(|role| role == Role::Wall)
    }

    /// The tile 0 is none.
    pub fn find(&self, number: u32) -> Result<Option<Tile<'_>>, ReadError> {
        match self.0.range(..=number & TILE_NUMBER).next_back().filter(|_| number != 0) {
            None => Ok(None),
            Some((first, Ok(set))) => {
                let own = set.tiles.get(&((number & TILE_NUMBER) - first));
                Ok(Some(Tile {
                    set,
                    element: own.map(|(element, _)| element),
                    size: own.map_or(set.tile_size, |&(_, size)| size),
                    is_turned: number & FLIPPED_DIAGONALLY != 0,
                }))
            }
            Some((_, Err(source))) => {
                Err(ReadError::unclear(TiledCause::NoTileSet(source.clone()))
                    .advising(Advice::WallTiles))
            }
        }
    }
}

impl TileSet {
    fn new(element: &Element) -> Result<Self, ReadError> {
        let tile_size = element.point("tilewidth", "tileheight")?;
        let mut tiles = BTreeMap::new();
        for tile in element.all("tile") {
            // In a collection each tile has a picture of its own, or a part of one.
            let size =
                [tile].into_iter().chain(tile.all("image")).find(|it| it.get("width").is_some());
            let size = size.map_or(Ok(tile_size), |it| it.point("width", "height"))?;
            tiles.insert(tile.number("id")?, (tile.clone(), size));
        }
        let alignment = element.get("objectalignment").filter(|&it| it != "unspecified");
        let alignment = alignment.unwrap_or("bottomleft");
        let share = |near, far| match (alignment.contains(near), alignment.contains(far)) {
            (true, _) => 0.0,
            (_, true) => 1.0,
            _ => 0.5,
        };
        let offset = element.all("tileoffset").next().map(|it| it.point("x", "y"));
        Ok(Self {
            role: element.class().and_then(Role::named),
            tiles,
            tile_size,
            anchor: Point::new(share("left", "right"), share("top", "bottom")),
            offset: offset.transpose()?.unwrap_or_default(),
            keeps_proportions: element.get("fillmode") == Some("preserve-aspect-fit"),
            is_drawn_to_grid: element.get("tilerendersize") == Some("grid"),
        })
    }
}

impl Tile<'_> {
    pub fn role(self) -> Option<Role> {
        self.element.and_then(Element::role).or(self.set.role)
    }

    pub fn has_wall_shape(self) -> bool {
        let groups = self.element.into_iter().flat_map(|it| it.all("objectgroup"));
        let mut parts = groups.flat_map(|group| group.all("object").chain([group]));
        parts.any(|it| it.role() == Some(Role::Wall))
    }

    /// In pixels from its object's place. An object with no size has its tile's.
    pub fn as_object(self, size: Point, grid: Point) -> Shape {
        let size = if size == Point::default() { self.size_or(grid) } else { size };
        let corner = Point::new(-size.x * self.set.anchor.x, -size.y * self.set.anchor.y);
        self.drawn(corner, size)
    }

    /// In pixels from the top left of its square in a tile layer. It stands on the bottom left.
    pub fn in_layer(self, grid: Point) -> Shape {
        let size = if self.set.is_drawn_to_grid { grid } else { self.size_or(grid) };
        let size = if self.is_turned { Point::new(size.y, size.x) } else { size };
        self.drawn(Point::new(0.0, grid.y - size.y), size)
    }

    fn size_or(self, usual: Point) -> Point {
        if self.size.x > 0.0 && self.size.y > 0.0 { self.size } else { usual }
    }

    /// Where Tiled draws it, given this box. Its set's offset is stretched as it is.
    fn drawn(self, corner: Point, room: Point) -> Shape {
        let own = self.size_or(room);
        let own = if self.is_turned { Point::new(own.y, own.x) } else { own };
        let ratio = |room: f64, own: f64| if own == 0.0 { 1.0 } else { room / own };
        let (mut across, mut down) = (ratio(room.x, own.x), ratio(room.y, own.y));
        if self.set.keeps_proportions {
            (across, down) = (across.min(down), across.min(down));
        }
        let size = Point::new(own.x * across, own.y * down);
        let x = corner.x + (room.x - size.x) / 2.0 + self.set.offset.x * across;
        let y = corner.y + (room.y - size.y) / 2.0 + self.set.offset.y * down;
        Shape::rectangle(Point::new(x, y), size)
    }
}
