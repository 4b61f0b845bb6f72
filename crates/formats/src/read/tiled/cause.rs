//! What can be wrong with a Tiled map.

/// Why a Tiled map was refused. A place is a column and a row of tiles.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its variant")]
pub enum TiledCause {
    #[error("this Tiled map is not sound XML")]
    NotXml,
    #[error("this Tiled map is cut short")]
    CutShort,
    #[error("{0} is not a fit number")]
    BadNumber(&'static str),
    #[error("to be read, a Tiled map must be orthogonal")]
    NotOrthogonal,
    #[error("to be read, a Tiled map must have Infinite turned off in its properties")]
    Infinite,
    #[error("to be read, a Tiled map must give its tiles' width and height")]
    NoTileSize,
    #[error("this is past the limit of {0}")]
    PastLimit(&'static str),
    #[error("its tile set {0:?} cannot be opened; keep that beside the map as TSX, or embed it")]
    NoTileSet(String),
    #[error("its template {0:?} cannot be opened; keep that beside the map, or detach it")]
    NoTemplate(String),

    #[error("this layer has no tiles")]
    NoTiles,
    #[error("this layer is in neither CSV nor Base64")]
    Encoding,
    #[error("this layer's compression is not zlib, gzip or zstd")]
    Compression,
    #[error("this layer's Base64 is cut short or damaged")]
    BadBase64,
    #[error("this layer's tile at {0},{1} is not a number")]
    BadTile(usize, usize),
    #[error("this layer has {count} tiles, and the map is {width}x{height}")]
    TileCount { count: usize, width: u32, height: u32 },
    #[error("this tile layer has an offset, or a size of its own; make it match the map")]
    LayerOffGrid,
    #[error("this layer has parallax, so what is in it has no one place; set its factor to 1")]
    Parallax,
    #[error("an image layer cannot be read as walls; draw them with tiles or objects")]
    WallImage,

    #[error("in a Tiled map, walls are the tiles, layers and objects of the class \"wall\"")]
    NoWalls,
    #[error("this object's shape, {0:?}, is not one that Hedgerow knows; make it a polygon")]
    UnknownShape(String),
    #[error("the wall at {0},{1} is too thin to cover a tile; widen it over the tiles' middles")]
    ThinWall(u32, u32),
    #[error("a start or a goal lies outside the map")]
    EndOutside,
    #[error("this map has {0} starts")]
    Starts(usize),

    #[error(
        "{0:?} is hidden, and the way depends on whether it counts; show it or delete it, \
         or give a hidden layer of walls the class \"wall\""
    )]
    Hidden(String),
    #[error(
        "the way depends on what in the layer named {0:?} is neither wall nor floor; give that, \
         or the layer, the class \"wall\" or \"floor\""
    )]
    Unclassed(String),
    #[error(
        "the way depends on the tile {0}, which has a wall among its collision shapes; \
         give it the class \"wall\" or \"floor\""
    )]
    PartlyWall(u32),
    #[error(
        "the wall tile {0} is drawn off its own square and across the way, by its size or its \
         tile set's offset; make it fit the grid, or place it as an object"
    )]
    TileOffGrid(u32),

    #[error("this {0} needs the property \"letter\", from a to h")]
    NoLetter(&'static str),
    #[error("this gate's property \"open\" is neither true nor false")]
    BadOpen,
    #[error("the {what} at {x},{y} is on no cell")]
    OnNoCell { what: &'static str, x: u32, y: u32 },
    #[error("this {0} lies outside the map")]
    ThingOutside(&'static str),
    #[error("the {what} at {x},{y} is on a goal, and a goal holds no thing")]
    OnGoal { what: &'static str, x: u32, y: u32 },
    #[error("the {first} and the {second} at {x},{y} cannot share a tile")]
    Crowded { first: &'static str, second: &'static str, x: u32, y: u32 },
    #[error(
        "the floor at {0},{1} is neither a cell nor a way between two; make it wall, or set \
         the map's property \"walls\" to \"tiles\""
    )]
    OffLattice(u32, u32),
}

/// As much of a name from the file as a message has room for.
pub(super) fn quoted(name: &str) -> String {
    name.chars().take(200).collect()
}
