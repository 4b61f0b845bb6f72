//! Which maze and which solver come next in the show.

use hedgerow_maze::puzzle::Board;
use hedgerow_maze::{Algorithm, Recipe, Shape, Solver};

use super::act::Act;
use crate::content::room::Room;
use crate::error::Error;
use crate::rules::par::MOST_FLOODED;

/// What a show must keep to. Whatever is left open changes from maze to maze.
#[derive(Clone, Debug, Default)]
pub struct Programme {
    /// The maze to begin with.
    pub first: Option<Board>,
    /// Later mazes follow this, with new seeds.
    pub recipe: Option<Recipe>,
    pub solver: Option<Solver>,
}

impl Programme {
    /// The maze and the solver for a show's `number`th turn.
    pub(crate) fn act(&mut self, number: usize, room: Room, seed: u64) -> Result<Act, Error> {
        let board = match self.first.take() {
            Some(board) => board,
            None => self.recipe_for(number, room).with_seed(seed).build()?.into(),
        };
        let solver = match Solver::ALL[(number + 1) % Solver::ALL.len()] {
            Solver::FloodFill if board.maze().grid().slots() > MOST_FLOODED => Solver::Tremaux,
            in_turn => in_turn,
        };
        Act::new(board, self.solver.unwrap_or(solver))
    }

    fn recipe_for(&self, number: usize, room: Room) -> Recipe {
        self.recipe.clone().unwrap_or_else(|| {
            let algorithm = Algorithm::ALL[number % Algorithm::ALL.len()];
            let shape = [
                Shape::Tiles,
                Shape::Square,
                Shape::Hex,
                Shape::Square,
                Shape::Circle,
                Shape::Triangle,
            ][number % 6];
            let shape = if algorithm.suits(shape, false) { shape } else { Shape::Square };
            let (width, height) = room.fit(shape);
            Recipe::new(shape, width, height).with_algorithm(algorithm)
        })
    }
}
