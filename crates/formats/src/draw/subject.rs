//! What a picture is of.

use hedgerow_maze::puzzle::{Board, Kind, Solution, Thing};
use hedgerow_maze::{Cell, Error, Maze, Side};

/// A maze, or a puzzle and perhaps its answer.
#[derive(Clone, Copy)]
pub(crate) struct Subject<'a> {
    pub maze: &'a Maze,
    pub puzzle: Option<&'a Board>,
    pub answer: Option<&'a Solution>,
}

impl<'a> Subject<'a> {
    pub fn plain(maze: &'a Maze) -> Self {
        Self { maze, puzzle: None, answer: None }
    }

    /// A board with no things is only its maze.
    pub fn puzzle(board: &'a Board, answer: Option<&'a Solution>) -> Self {
        Self {
            maze: board.maze(),
            puzzle: Some(board).filter(|it| !it.things().is_empty()),
            answer,
        }
    }

    pub fn things(self) -> &'a [Thing] {
        self.puzzle.map_or(&[], Board::things)
    }

    pub fn code(self) -> Result<String, Error> {
        self.puzzle.map_or_else(|| self.maze.code(), Board::code)
    }

    /// A puzzle's border is whole, since a gap in it would seem to be part of the puzzle.
    pub fn openings(self) -> Vec<Side> {
        if self.puzzle.is_some() { Vec::new() } else { self.maze.openings() }
    }

    /// The start, and each cell that the answer enters. Without an answer there are none.
    pub fn cells_walked(self) -> Vec<Cell> {
        let Some((board, answer)) = self.puzzle.zip(self.answer) else { return Vec::new() };
        let crossed = board.replay(&answer.moves).flat_map(|step| step.crossed);
        std::iter::once(self.maze.start()).chain(crossed).collect()
    }

    /// What goes under a puzzle: its rule, or with an answer, the directions.
    pub fn caption(self) -> Option<String> {
        let board = self.puzzle?;
        let Some(answer) = self.answer else { return board.rule() };
        let count = match answer.moves.len() {
            1 => "1 move".to_owned(),
            moves => format!("{moves} moves"),
        };
        let directions = board.directions(&answer.moves);
        Some(if directions.is_empty() { count } else { format!("{count}: {directions}") })
    }

    /// The same for a picture, which has no legend to tell open gates from shut.
    pub fn caption_in_print(self) -> Option<String> {
        let mut kinds = self.puzzle?.things().iter().map(|thing| thing.kind);
        let has_open_gate = kinds.any(|kind| matches!(kind, Kind::Gate { open: true, .. }));
        let legend =
            if has_open_gate && self.answer.is_none() { " Solid gates start shut." } else { "" };
        Some(self.caption()? + legend)
    }
}

/// Breaks text at spaces, into lines of at most `columns` where the words allow.
pub(crate) fn wrap(text: &str, columns: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines.last_mut().filter(|line| line.len() + 1 + word.len() <= columns) {
            Some(line) => line.extend([" ", word]),
            None => lines.push(word.to_owned()),
        }
    }
    lines
}
