//! A maze as a raster, with walls one dot thick. It costs by the dot, however large the maze.

use hedgerow_maze::{Cell, Point, Shape};

use super::scene::Scene;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Plot {
    Outside,
    Floor(Cell),
    /// With the cells on its two sides, if it is a thin one.
    Wall([Option<Cell>; 2]),
}

pub struct Plan {
    width: usize,
    plots: Vec<Plot>,
}

impl Plan {
    /// `place` gives the point of the maze for a dot's column and row. Where cells are smaller than
    /// two dots, the walls run together into the maze's outline.
    pub fn new(
        scene: &Scene,
        width: usize,
        height: usize,
        place: impl Fn(usize, usize) -> Point,
    ) -> Self {
        let grid = scene.grid;
        let row_of = |y| (0..=width).map(|x| grid.locate(place(x, y))).collect::<Vec<_>>();
        let is_open = |a: Option<Cell>, b: Option<Cell>| {
            a == b || a.zip(b).is_some_and(|(a, b)| grid.has_passage(a, b))
        };
        let is_hedge = |Point { x, y }| {
            let tile = (x >= 0.0 && y >= 0.0).then_some((x as u32, y as u32));
            tile.is_some_and(|(x, y)| scene.is_planted(x, y))
        };
        let (mut plots, mut below) = (Vec::with_capacity(width * height), row_of(0));
        for y in 0..height {
            let row = std::mem::replace(&mut below, row_of(y + 1));
            plots.extend((0..width).map(|x| {
                let corners = [row[x], row[x + 1], below[x + 1], below[x]];
                let mut edges = (0..4).map(|it| [corners[it], corners[(it + 1) % 4]]);
                let wall = match grid.shape() {
                    Shape::Tiles => {
                        (row[x].is_none() && is_hedge(place(x, y))).then_some([None; 2])
                    }
                    _ => edges.find(|&[a, b]| !is_open(a, b)),
                };
                wall.map(Plot::Wall).or(row[x].map(Plot::Floor)).unwrap_or(Plot::Outside)
            }));
        }
        Self { width, plots }
    }

    pub fn at(&self, x: usize, y: usize) -> Plot {
        self.plots[y * self.width + x]
    }
}
