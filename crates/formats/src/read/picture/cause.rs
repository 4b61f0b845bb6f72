//! Why a picture gives no maze.

use hedgerow_words::Words;

/// What is wrong with a picture. Places are in its pixels, from the top left.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.worded(Words::ENGLISH))]
#[non_exhaustive]
#[allow(missing_docs, reason = "its message in the catalogue explains each")]
pub enum PictureCause {
    Undecodable,
    UnknownKind,
    NotRgba { length: usize, width: u32, height: u32 },
    ManyPixels,
    LongSvg,
    CostlySvg(Costly),
    NoMaze,
    CutOff,
    Several,
    WallsAreNoSymbols,
    EitherShade,
    Bridges,
    Net,
    ShutOff,
    DoubtfulWalls,
    Symbols { at: (u32, u32), may_be_ends: bool },
    ColouredFloor { at: (u32, u32) },
    MarkOnWall { at: (u32, u32) },
    NoEnds { openings: usize },
    NoGrid,
    Blocked { from: (u32, u32), to: (u32, u32) },
    ShortWay,
}

impl PictureCause {
    pub(in crate::read) fn worded(&self, words: Words) -> String {
        match *self {
            Self::Undecodable => words.picture_undecodable().into(),
            Self::UnknownKind => words.picture_unknown_kind().into(),
            Self::NotRgba { length, width, height } => {
                words.picture_not_rgba(length, width, height)
            }
            Self::ManyPixels => words.picture_many_pixels().into(),
            Self::LongSvg => words.picture_long_svg().into(),
            Self::CostlySvg(part) => words.picture_costly_svg(part.worded(words)),
            Self::NoMaze => words.picture_no_maze().into(),
            Self::CutOff => words.picture_cut_off().into(),
            Self::Several => words.picture_several().into(),
            Self::WallsAreNoSymbols => words.picture_walls_are_no_symbols().into(),
            Self::EitherShade => words.picture_either_shade().into(),
            Self::Net => words.picture_net().into(),
            Self::Bridges => words.picture_bridges().into(),
            Self::ShutOff => words.picture_shut_off().into(),
            Self::DoubtfulWalls => words.picture_doubtful_walls().into(),
            Self::Symbols { at, .. } => words.picture_symbols(at.0, at.1),
            Self::ColouredFloor { at } => words.picture_coloured_floor(at.0, at.1),
            Self::MarkOnWall { at } => words.picture_mark_on_wall(at.0, at.1),
            Self::NoEnds { openings } => words.picture_no_ends(&words.ends_openings(openings)),
            Self::NoGrid => words.picture_no_grid().into(),
            Self::Blocked { from, to } => words.picture_blocked(from.0, from.1, to.0, to.1),
            Self::ShortWay => words.picture_short_way().into(),
        }
    }
}

/// What there is too much of in an SVG.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "its message in the catalogue explains each")]
pub enum Costly {
    Shapes,
    Copies,
    Nesting,
    Styles,
    Layers,
    Filters,
    Patterns,
    Dashes,
}

impl Costly {
    fn worded(self, words: Words) -> &'static str {
        match self {
            Self::Shapes => words.costly_shapes(),
            Self::Copies => words.costly_copies(),
            Self::Nesting => words.costly_nesting(),
            Self::Styles => words.costly_styles(),
            Self::Layers => words.costly_layers(),
            Self::Filters => words.costly_filters(),
            Self::Patterns => words.costly_patterns(),
            Self::Dashes => words.costly_dashes(),
        }
    }
}
