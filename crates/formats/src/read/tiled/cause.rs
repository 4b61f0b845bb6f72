//! What can be wrong with a Tiled map.

use hedgerow_words::Words;

/// Why a Tiled map was refused. A place is a column and a row of tiles.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.worded(Words::ENGLISH))]
#[non_exhaustive]
#[allow(missing_docs, reason = "its message in the catalogue explains each")]
pub enum TiledCause {
    NotXml,
    CutShort,
    BadNumber(&'static str),
    NotOrthogonal,
    Infinite,
    NoTileSize,
    PastLimit(&'static str),
    NoTileSet(String),
    NoTemplate(String),
    NoTiles,
    Encoding,
    Compression,
    BadBase64,
    BadTile(usize, usize),
    TileCount { count: usize, width: u32, height: u32 },
    LayerOffGrid,
    Parallax,
    WallImage,
    NoWalls,
    UnknownShape(String),
    ThinWall(u32, u32),
    EndOutside,
    Starts(usize),
    Hidden(String),
    Unclassed(String),
    PartlyWall(u32),
    TileOffGrid(u32),
    NoLetter(&'static str),
    BadOpen,
    OnNoCell { what: &'static str, x: u32, y: u32 },
    ThingOutside(&'static str),
    OnGoal { what: &'static str, x: u32, y: u32 },
    Crowded { first: &'static str, second: &'static str, x: u32, y: u32 },
    OffLattice(u32, u32),
}

impl TiledCause {
    pub(in crate::read) fn worded(&self, words: Words) -> String {
        match *self {
            Self::NotXml => words.tiled_not_xml().into(),
            Self::CutShort => words.tiled_cut_short().into(),
            Self::BadNumber(name) => words.tiled_bad_number(name),
            Self::NotOrthogonal => words.tiled_not_orthogonal().into(),
            Self::Infinite => words.tiled_infinite().into(),
            Self::NoTileSize => words.tiled_no_tile_size().into(),
            Self::PastLimit(limit) => words.exactly_or(
                format!("this is past the limit of {limit}"),
                words.library_too_large(),
            ),
            Self::NoTileSet(ref name) => words.tiled_no_tile_set(&format!("{name:?}")),
            Self::NoTemplate(ref name) => words.tiled_no_template(&format!("{name:?}")),
            Self::NoTiles => words.tiled_no_tiles().into(),
            Self::Encoding => words.tiled_encoding().into(),
            Self::Compression => words.tiled_compression().into(),
            Self::BadBase64 => words.tiled_bad_base64().into(),
            Self::BadTile(x, y) => words.tiled_bad_tile(x, y),
            Self::TileCount { count, width, height } => {
                words.tiled_tile_count(count, width, height)
            }
            Self::LayerOffGrid => words.tiled_layer_off_grid().into(),
            Self::Parallax => words.tiled_parallax().into(),
            Self::WallImage => words.tiled_wall_image().into(),
            Self::NoWalls => words.tiled_no_walls().into(),
            Self::UnknownShape(ref name) => words.tiled_unknown_shape(&format!("{name:?}")),
            Self::ThinWall(x, y) => words.tiled_thin_wall(x, y),
            Self::EndOutside => words.tiled_end_outside().into(),
            Self::Starts(count) => words.tiled_starts(count),
            Self::Hidden(ref name) => words.tiled_hidden(&format!("{name:?}")),
            Self::Unclassed(ref name) => words.tiled_unclassed(&format!("{name:?}")),
            Self::PartlyWall(tile) => words.tiled_partly_wall(tile),
            Self::TileOffGrid(tile) => words.tiled_tile_off_grid(tile),
            Self::NoLetter(what) => words.tiled_no_letter(what),
            Self::BadOpen => words.tiled_bad_open().into(),
            Self::OnNoCell { what, x, y } => words.tiled_on_no_cell(what, x, y),
            Self::ThingOutside(what) => words.tiled_thing_outside(what),
            Self::OnGoal { what, x, y } => words.tiled_on_goal(what, x, y),
            Self::Crowded { first, second, x, y } => words.tiled_crowded(first, second, x, y),
            Self::OffLattice(x, y) => words.tiled_off_lattice(x, y),
        }
    }
}

/// As much of a name from the file as a message has room for.
pub(super) fn quoted(name: &str) -> String {
    name.chars().take(200).collect()
}
