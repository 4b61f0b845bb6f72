//! What can be wrong with a maze that a program wrote down.

/// Why data is not read as a maze. Places are a column and a row.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its fields")]
pub enum DataCause {
    #[error("this array is never closed")]
    Unclosed,

    #[error("this array has something in it besides rows")]
    NotOnlyRows,

    #[error("row {row} has {values} values, and row 0 has {width}")]
    UnevenRow { row: usize, values: usize, width: usize },

    #[error(
        "the program changes its matrix here, and it is not run; save the matrix as it ends up"
    )]
    Changed,

    #[error(
        "{0:.40} places something in the maze that is not read, such as a key, a portal or a bridge"
    )]
    Placed(String),

    #[error(
        "these cells have bridges, or other flags besides their four walls, and those are not read"
    )]
    Bridges,

    #[error("the cell at {0},{1} and its neighbour disagree on the wall between them")]
    Quarrel(u32, u32),

    #[error("nothing shows which flag of a cell is which wall")]
    EitherOrder,

    #[error("no border shows whether a cell's flags are its walls or its passages")]
    WallsOrPassages,

    #[error("the cells do not fill a rectangle, each once")]
    NoRectangle,

    #[error("expected a cell as \"(row, column)\", with 0 or 1 for each side")]
    NoCell,

    #[error("the value at {0},{1} in this JSON is not four flags like the rest")]
    NoFlags(usize, usize),

    #[error("this JSON has no maze in it: neither a matrix nor four walls for each cell")]
    NoMaze,

    #[error("this JSON has more than one maze; keep one maze to a file")]
    SecondMaze,

    #[error("this is a Tiled map in JSON, which is not read; in Tiled, save it as TMX")]
    TiledJson,
}
