//! What can be wrong with a typed maze.

/// Why text is not read as a maze. A symbol is given as it was written.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its fields")]
pub enum TextCause {
    #[error(
        "no maze found: expected rows of walls such as ### or +--+, a micromouse or Moving AI file, \
         or a picture"
    )]
    NoMaze,

    #[error("a second maze or another floor seems to start here; keep one maze to a file")]
    SecondMaze,

    #[error(
        "these words come between rows of a maze, or between two mazes; keep one maze to a file"
    )]
    WordsBetween,

    #[error("this could be a row of the maze or a caption; remove it, or fill it out")]
    RowOrCaption,

    #[error("these numbers are no row of tiles; if a second maze starts here, remove it")]
    NumbersBetween,

    #[error(
        "these numbers are neither the maze's size nor its start and goal; mend or remove them"
    )]
    StrayNumbers,

    #[error("the header gives the size as {} by {}, but the maze has {width} columns and {height} rows", claimed.0, claimed.1)]
    WrongSize { claimed: (u64, u64), width: usize, height: usize },

    #[error("this line is far longer than the others, so they cannot be rows of one maze")]
    LongLine,

    #[error("this row has {tiles} tiles, and the longest has {width}")]
    ShortRow { tiles: usize, width: usize },

    #[error(
        "field {place}, \"{field:.20}\", is not a tile, which is one character or a whole number"
    )]
    NoTile { place: usize, field: String },

    #[error("nothing shows which symbol is the wall")]
    NoWall,

    #[error("no tile is {0:?}")]
    NoSuchWall(String),

    #[error("either {0} or {1} could be the wall, as no border tells")]
    EitherWall(String, String),

    #[error("the blank beside this maze could be a corridor or a margin; type its floor as dots")]
    CorridorOrMargin,

    #[error("nothing says what {} {}: a wall, floor, an end, or a puzzle's thing such as ice or the Minotaur", quoted(.0), if .0.len() == 1 { "is" } else { "are" })]
    Unknown(Vec<String>),

    #[error("{0:?} could be a bridge or a crossing, and those are not read from text")]
    Bridge(String),

    #[error("{0} is between two cells; move it into one of them")]
    BetweenCells(String),

    #[error("this row has no border above or below it; is the maze cut short?")]
    NoBorder,

    #[error("the walls here do not line up with the others")]
    OutOfLine,

    #[error("a wall stops halfway along a cell; is a row of posts, or part of a wall, missing?")]
    HalfWall,
}

fn quoted(symbols: &[String]) -> String {
    symbols.iter().map(|it| format!("'{it}'")).collect::<Vec<_>>().join(" and ")
}
