//! The parts of an [`Error`](crate::Error) that say what it is about.

/// What has a limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its variant")]
pub enum Subject {
    #[error("an outline's text")]
    OutlineText,
    #[error("a mask")]
    Mask,
    #[error("aldous-broder")]
    AldousBroder,
    #[error("wilson and aldous-broder in an outline")]
    RandomWalkInOutline,
    #[error("wilson and aldous-broder at this breadth")]
    RandomWalkAtBreadth,
    #[error("a rating among things")]
    PuzzleRating,
    #[error("making a puzzle")]
    PuzzleMaking,
    #[error("a maze with things")]
    Board,
    #[error("a maze")]
    Maze,
    #[error("a search among things")]
    PuzzleSearch,
    #[error("a search for a difficulty")]
    Wish,
    #[error("watching")]
    Watching,
    #[error("circles")]
    Circles,
    #[error("hex, triangle, circle, cube, bridged and outlined mazes")]
    Meshes,
    #[error("square and tile mazes")]
    SquaresAndTiles,
    #[error("flood-fill")]
    FloodFill,
    #[error("astar")]
    AStar,
    #[error("diagonal moves")]
    Diagonals,
}

/// What a limit counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its variant")]
pub enum Unit {
    #[error("characters")]
    Characters,
    #[error("pixels")]
    Pixels,
    #[error("cells")]
    Cells,
    #[error("cells of length")]
    CellsOfLength,
    #[error("cells a side")]
    CellsASide,
    #[error("states")]
    States,
    #[error("keys, berries, seeds, shears and shoots")]
    KeysAndBerries,
    #[error("seeds and shears at this size")]
    SeedsAndShears,
    #[error("rings")]
    Rings,
}

/// What an option must be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its variant")]
pub enum Requirement {
    #[error("a micromouse maze must be of squares, with no bridges")]
    MouseShape,
    #[error("loops must be a percentage from 0 to 100")]
    Loops,
    #[error("straightness must be MIN-MAX with 1 <= MIN <= MAX <= 1000")]
    Straightness,
    #[error("difficulty must be from 1 to 10")]
    Difficulty,
    #[error("a contest maze must be 16x16 or 32x32")]
    ContestSize,
    #[error("a tile's column and row must be within a grid of tiles")]
    TilePlace,
    #[error("diagonal moves must be on a tile maze, with the solver dijkstra or astar")]
    Diagonals,
    #[error("a circle's size must be one number, that of its rings")]
    CircleSize,
    #[error(
        "the policy must be newest, random, oldest, mix, or mix:PERCENT with a percentage from 0 to 100"
    )]
    Policy,
    #[error("a puzzle of the Minotaur must be made on squares")]
    MinotaurShape,
    #[error("bridges must be a percentage from 0 to 100")]
    Bridges,
    #[error("bridges must be on a maze of squares")]
    BridgeShape,
    #[error("a cube's size must be one number, that of the cells along an edge")]
    CubeSize,
    #[error("a cube must have all its cells, so it takes no outline")]
    CubeOutline,
}

/// What is chosen by name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its variant")]
pub enum Noun {
    #[error("algorithm")]
    Algorithm,
    #[error("choice of ends")]
    Ends,
    #[error("puzzle")]
    Genre,
    #[error("built-in outline")]
    Outline,
    #[error("shape")]
    Shape,
    #[error("solver")]
    Solver,
}
