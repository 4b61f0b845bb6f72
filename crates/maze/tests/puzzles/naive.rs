//! The rules once more, as plainly as they can be put, and sharing no code with the library's.

use hedgerow_maze::puzzle::{Board, Kind, Thing};
use hedgerow_maze::{Cell, Maze};
use pathfinding::prelude::bfs;

/// The player, and every thing as it now stands.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct World {
    pub player: Cell,
    pub things: Vec<Thing>,
}

impl World {
    pub fn new(board: &Board) -> Self {
        Self { player: board.maze().start(), things: board.things().to_vec() }
    }

    pub fn is_won(&self, maze: &Maze) -> bool {
        maze.is_goal(self.player) && self.things.iter().all(|thing| thing.kind != Kind::Berry)
    }

    pub fn is_lost(&self, maze: &Maze) -> bool {
        !self.is_won(maze) && self.has(self.player, Kind::Minotaur)
    }

    /// The world after each move, and after a wait.
    pub fn next(&self, maze: &Maze) -> Vec<Self> {
        if self.is_won(maze) || self.is_lost(maze) {
            return Vec::new();
        }
        let ways =
            maze.grid().passages(self.player).filter(|&to| self.leads(maze, self.player, to));
        let moved = ways.map(|to| self.clone().walk(maze, to)).chain([self.clone()]);
        moved.map(|world| world.chase(maze).chase(maze)).collect()
    }

    fn has(&self, cell: Cell, kind: Kind) -> bool {
        self.things.contains(&Thing::new(cell, kind))
    }

    fn leads(&self, maze: &Maze, from: Cell, to: Cell) -> bool {
        let bars = |it: &Thing| it.cell == to && matches!(it.kind, Kind::Gate { open: false, .. });
        maze.grid().has_passage(from, to) && !self.things.iter().any(bars)
    }

    fn walk(mut self, maze: &Maze, to: Cell) -> Self {
        let from = std::mem::replace(&mut self.player, to);
        for found in self.things.clone().into_iter().filter(|thing| thing.cell == to) {
            for thing in &mut self.things {
                if let Kind::Gate { letter, open } = &mut thing.kind {
                    *open |= found.kind == Kind::Key { letter: *letter };
                    *open ^= found.kind == Kind::Lever { letter: *letter };
                }
            }
            if matches!(found.kind, Kind::Key { .. } | Kind::Berry) {
                self.things.retain(|&thing| thing != found);
            }
        }
        if !self.has(to, Kind::Ice) || self.is_lost(maze) {
            return self;
        }
        let ((x0, y0), (x1, y1)) = (maze.grid().position(from), maze.grid().position(to));
        match maze.grid().cell_at((2 * x1).wrapping_sub(x0), (2 * y1).wrapping_sub(y0)) {
            Some(ahead) if self.leads(maze, to, ahead) => self.walk(maze, ahead),
            _ => self,
        }
    }

    fn chase(mut self, maze: &Maze) -> Self {
        let him = self.things.iter().position(|thing| thing.kind == Kind::Minotaur);
        if let Some(him) = him.filter(|_| !self.is_won(maze)) {
            let (grid, from) = (maze.grid(), self.things[him].cell);
            let ((x, y), (px, py)) = (grid.position(from), grid.position(self.player));
            let towards = |his: u32, mine: u32| his + u32::from(mine > his) - u32::from(mine < his);
            let steps = [grid.cell_at(towards(x, px), y), grid.cell_at(x, towards(y, py))];
            let step = steps.into_iter().flatten().find(|&to| self.leads(maze, from, to));
            self.things[him].cell = step.unwrap_or(from);
        }
        self
    }

    /// The worlds on a shortest way home, from this one on.
    pub fn way_home(&self, maze: &Maze) -> Option<Vec<Self>> {
        bfs(self, |world| world.next(maze), |world| world.is_won(maze))
    }
}

pub fn fewest_moves(board: &Board) -> Option<usize> {
    World::new(board).way_home(board.maze()).map(|way| way.len() - 1)
}
