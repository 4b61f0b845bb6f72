//! The rules once more, as plainly as they can be put, and sharing no code with the library's.

use std::collections::BTreeSet;

use hedgerow_maze::puzzle::{Board, Kind, Thing};
use hedgerow_maze::{Cell, Maze};
use pathfinding::prelude::bfs;

/// The player, and every thing as it now stands.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct World {
    pub player: Cell,
    pub things: Vec<Thing>,
    pub seeds: u32,
    pub shears: u32,
}

impl World {
    pub fn new(board: &Board) -> Self {
        Self { player: board.maze().start(), things: board.things().to_vec(), seeds: 0, shears: 0 }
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
        let towards = |to| match self.leads(maze, self.player, to) {
            true => Some(self.clone().walk(maze, self.player, to)),
            false => self.clone().cut(to),
        };
        let moved = maze.grid().passages(self.player).filter_map(towards);
        let all = moved.chain(self.clone().plant(maze)).chain([self.clone()]);
        all.map(|world| world.chase(maze).chase(maze).sorted()).collect()
    }

    fn sorted(mut self) -> Self {
        self.things.sort();
        self
    }

    fn remove(&mut self, cell: Cell, kind: Kind) -> Option<()> {
        let place = self.things.iter().position(|&thing| thing == Thing::new(cell, kind))?;
        self.things.remove(place);
        Some(())
    }

    fn cut(mut self, bush: Cell) -> Option<Self> {
        self.shears = self.shears.checked_sub(1)?;
        self.remove(bush, Kind::Bush)?;
        Some(self)
    }

    fn plant(mut self, maze: &Maze) -> Option<Self> {
        let forbids = |it: &Thing| {
            it.cell == self.player
                && matches!(it.kind, Kind::Gate { .. } | Kind::Lever { .. } | Kind::Shoot)
        };
        if maze.is_goal(self.player) || self.things.iter().any(forbids) {
            return None;
        }
        self.seeds = self.seeds.checked_sub(1)?;
        self.things.push(Thing::new(self.player, Kind::Shoot));
        Some(self)
    }

    fn has(&self, cell: Cell, kind: Kind) -> bool {
        self.things.contains(&Thing::new(cell, kind))
    }

    fn leads(&self, maze: &Maze, from: Cell, to: Cell) -> bool {
        let bars = |it: &Thing| {
            it.cell == to && matches!(it.kind, Kind::Gate { open: false, .. } | Kind::Bush)
        };
        maze.grid().has_passage(from, to) && !self.things.iter().any(bars)
    }

    fn walk(mut self, maze: &Maze, origin: Cell, to: Cell) -> Self {
        let from = std::mem::replace(&mut self.player, to);
        if self.remove(from, Kind::Shoot).is_some() {
            self.things.push(Thing::new(from, Kind::Bush));
        }
        for found in self.things.clone().into_iter().filter(|thing| thing.cell == to) {
            for thing in &mut self.things {
                if let Kind::Gate { letter, open } = &mut thing.kind {
                    *open |= found.kind == Kind::Key { letter: *letter };
                    *open ^= found.kind == Kind::Lever { letter: *letter };
                }
            }
            self.seeds += u32::from(found.kind == Kind::Seed);
            self.shears += u32::from(found.kind == Kind::Shears);
            if matches!(found.kind, Kind::Key { .. } | Kind::Berry | Kind::Seed | Kind::Shears) {
                self.things.retain(|&thing| thing != found);
            }
        }
        if !self.has(to, Kind::Ice) || self.is_lost(maze) || to == origin {
            return self;
        }
        let around = Vec::from_iter(maze.grid().sides(to).map(|side| side.beyond));
        match around[(around.iter().position(|&it| it == Some(from)).unwrap() + 2) % 4] {
            Some(ahead) if self.leads(maze, to, ahead) => self.walk(maze, origin, ahead),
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

/// The states that a best-first search opens, over the fewest moves. It prefers the fewest things
/// left to gather, then the nearest to the goal by plain walking, then the newest.
pub fn search_ratio(board: &Board) -> f64 {
    let (maze, start) = (board.maze(), World::new(board));
    let to_goal = maze.grid().distances(maze.goals());
    let looks = |world: &World| {
        let is_loose = |it: &&Thing| {
            matches!(it.kind, Kind::Key { .. } | Kind::Berry | Kind::Seed | Kind::Shears)
        };
        (world.things.iter().filter(is_loose).count(), to_goal.get(world.player))
    };
    let (mut met, mut open) = (BTreeSet::from([start.clone()]), vec![(looks(&start), start)]);
    for opened in 0.. {
        let best = (0..open.len()).rev().min_by_key(|&index| open[index].0).unwrap();
        let next = open.remove(best).1.next(maze);
        if next.iter().any(|world| world.is_won(maze)) {
            return f64::from(opened + 1) / fewest_moves(board).unwrap() as f64;
        }
        let fresh = next.into_iter().filter(|it| !it.is_lost(maze) && met.insert(it.clone()));
        open.extend(fresh.map(|world| (looks(&world), world)));
    }
    unreachable!("the board has a way home")
}
