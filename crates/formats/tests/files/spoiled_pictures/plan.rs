//! A square maze as tiles, with its own search.

use std::collections::{BTreeMap, VecDeque};

use fastrand::Rng;
use hedgerow_maze::{Algorithm, Recipe, Shape};

pub type Tile = (usize, usize);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ends {
    Openings,
    Dots,
    OpeningAndDot,
    /// Nothing shows them, and the reader is told.
    Given,
}

/// Cell `x, y` is tile `2x + 1, 2y + 1`.
#[derive(Clone)]
pub struct Plan {
    pub walls: Vec<Vec<bool>>,
    /// The cells of the start and the goal.
    pub cells: [Tile; 2],
    /// The same, but for the gap in the border where an end has one.
    pub tiles: [Tile; 2],
}

impl Plan {
    pub fn random(random: &mut Rng, ends: Ends, is_solvable: bool) -> Self {
        let (width, height) = (random.usize(4..=8), random.usize(4..=8));
        let recipe = Recipe::new(Shape::Square, width as u32, height as u32)
            .with_algorithm(*random.choice(Algorithm::ALL).unwrap())
            .with_loops(random.choice([0, 0, 10, 30]).unwrap())
            .with_seed(random.u64(..));
        let maze = recipe.build().unwrap();
        let cell = |x: usize, y: usize| maze.grid().cell_at(x as u32, y as u32).unwrap();
        let is_wall = |x: usize, y: usize| match (x % 2, y % 2) {
            _ if x == 0 || y == 0 || x == 2 * width || y == 2 * height => true,
            (0, 0) => true,
            (1, 1) => false,
            _ => !maze.grid().has_passage(cell((x - 1) / 2, (y - 1) / 2), cell(x / 2, y / 2)),
        };
        let row = |y| (0..=2 * width).map(|x| is_wall(x, y)).collect();
        let mut odd = |cells: std::ops::Range<usize>| 2 * random.usize(cells) + 1;
        let (top, bottom) = ((odd(0..width), 1), (odd(0..width), 2 * height - 1));
        let upper = (odd(0..width), odd(0..height / 2));
        let lower = (odd(0..width), odd(height / 2 + 1..height));
        let (cells, tiles) = match ends {
            Ends::Openings => ([top, bottom], [(top.0, 0), (bottom.0, 2 * height)]),
            Ends::OpeningAndDot => ([top, lower], [(top.0, 0), lower]),
            Ends::Dots | Ends::Given => ([upper, lower], [upper, lower]),
        };
        let mut plan = Self { walls: (0..=2 * height).map(row).collect(), cells, tiles };
        if random.bool() {
            plan = plan.turned();
        }
        for (x, y) in plan.tiles {
            plan.walls[y][x] = false;
        }
        while let Some(way) = plan.way(plan.cells).filter(|_| !is_solvable) {
            let (x, y) = way[2 * random.usize(..way.len() / 2) + 1];
            plan.walls[y][x] = true;
        }
        plan
    }

    fn turned(self) -> Self {
        let column = |x| self.walls.iter().map(|row| row[x]).collect();
        let [cells, tiles] = [self.cells, self.tiles].map(|ends| ends.map(|(x, y)| (y, x)));
        Self { walls: (0..self.size().0).map(column).collect(), cells, tiles }
    }

    pub fn size(&self) -> Tile {
        (self.walls[0].len(), self.walls.len())
    }

    pub fn is_floor(&self, (x, y): Tile) -> bool {
        self.walls.get(y).and_then(|row| row.get(x)) == Some(&false)
    }

    pub fn way(&self, [start, goal]: [Tile; 2]) -> Option<Vec<Tile>> {
        let (mut before, mut waiting) = (BTreeMap::from([(start, None)]), VecDeque::from([start]));
        while let Some((x, y)) = waiting.pop_front() {
            for next in [(x + 1, y), (x, y + 1), (x.wrapping_sub(1), y), (x, y.wrapping_sub(1))] {
                if self.is_floor(next) && !before.contains_key(&next) {
                    before.insert(next, Some((x, y)));
                    waiting.push_back(next);
                }
            }
        }
        before.get(&goal)?;
        Some(std::iter::successors(Some(goal), |tile| before[tile]).collect())
    }

    /// Some cell that is well away from both ends.
    pub fn spare_cell(&self, random: &mut Rng) -> Option<Tile> {
        let (width, height) = self.size();
        let cells = (1..height).step_by(2).flat_map(|y| (1..width).step_by(2).map(move |x| (x, y)));
        let is_far =
            |a: &Tile| self.cells.iter().all(|b| a.0.abs_diff(b.0) + a.1.abs_diff(b.1) > 2);
        random.choice(cells.filter(is_far).collect::<Vec<_>>())
    }

    /// The inner cells that a corridor goes straight through, from left to right.
    pub fn level_cells(&self) -> Vec<Tile> {
        let (width, height) = self.size();
        let inner = |size: usize| (3..size - 3).step_by(2);
        let is_level = |&(x, y): &Tile| {
            [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)].map(|it| self.is_floor(it))
                == [true, true, false, false]
                && !self.cells.contains(&(x, y))
        };
        inner(height).flat_map(|y| inner(width).map(move |x| (x, y))).filter(is_level).collect()
    }
}
