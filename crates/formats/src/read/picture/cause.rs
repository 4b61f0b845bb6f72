//! Why a picture gives no maze.

/// What is wrong with a picture. Places are in its pixels, from the top left.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its variant")]
pub enum PictureCause {
    #[error("this picture is cut short or damaged")]
    Undecodable,
    #[error("this is not a PNG, JPEG, GIF, BMP, WebP or SVG picture of a usual kind")]
    UnknownKind,
    #[error("{length} bytes are not {width}x{height} RGBA pixels")]
    NotRgba { length: usize, width: u32, height: u32 },
    #[error("this picture is past the limit: 2^27 pixels, or 2^30 for a black and white PNG")]
    ManyPixels,
    #[error("this SVG is past the limit of 32 MiB")]
    LongSvg,
    #[error("this SVG would take too long to draw, because of its {0}")]
    CostlySvg(Costly),

    #[error(
        "no maze found in this picture; it should be whole, sharp and most of the view, \
         without bridges or a puzzle's symbols"
    )]
    NoMaze,
    #[error("the maze runs off the edge of this picture; all of it must be in view")]
    CutOff,
    #[error("there is more than one maze in this picture; crop it to one")]
    Several,
    #[error("a picture's walls are not symbols")]
    WallsAreNoSymbols,
    #[error("the walls in this picture could be its dark or its light")]
    EitherShade,
    #[error("this maze has bridges, where one corridor crosses another, and they are not read")]
    Bridges,
    #[error(
        "much of the floor is shut off from the ends, as it is by bridges, which are not read, \
         or by lines that are no walls"
    )]
    ShutOff,
    #[error(
        "some lines in this maze are pale, broken or off its grid, and may or may not be walls"
    )]
    DoubtfulWalls,
    #[error(
        "there is a symbol at pixel {},{} that is not plainly an end; a puzzle's symbols, such as \
         keys, gates or a Minotaur, are not read from a picture",
        at.0, at.1
    )]
    Symbols { at: (u32, u32), may_be_ends: bool },
    #[error(
        "the floor has another colour at pixel {},{}; a puzzle's symbols, such as ice, are not read \
         from a picture",
        at.0, at.1
    )]
    ColouredFloor { at: (u32, u32) },
    #[error("the mark at pixel {},{} is on a wall, or between two cells", at.0, at.1)]
    MarkOnWall { at: (u32, u32) },
    #[error("the maze in this picture has {}, and no two dots", count(*openings))]
    NoEnds { openings: usize },
    #[error("the maze in this picture has no columns and rows to count")]
    NoGrid,
    #[error("ink or a shadow blocks every way from pixel {},{} to {},{}", from.0, from.1, to.0, to.1)]
    Blocked { from: (u32, u32), to: (u32, u32) },
    #[error("its two openings are too close together to be the ends that are meant")]
    ShortWay,
}

fn count(openings: usize) -> String {
    match openings {
        0 => "no opening".to_owned(),
        1 => "only one opening".to_owned(),
        count => format!("{count} openings"),
    }
}

/// What there is too much of in an SVG.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its variant")]
pub enum Costly {
    #[error("many or large shapes")]
    Shapes,
    #[error("copies of copies")]
    Copies,
    #[error("groups within groups")]
    Nesting,
    #[error("style sheet")]
    Styles,
    #[error("translucent, clipped or masked layers")]
    Layers,
    #[error("filters")]
    Filters,
    #[error("patterns")]
    Patterns,
    #[error("fine dashes")]
    Dashes,
}
