//! The view from between the hedges, worked out to the dot. A front end only paints it.

use hedgerow_maze::puzzle::Kind;
use hedgerow_maze::{Cell, Grid, Point};

use super::scene::{Role, Scene, heading};
use super::sight::{Footing, Frame, Panorama};
use super::things::{FindKind, Prop};
use crate::rules::body::Body;

/// A standing thing that is nearer than this would fill the picture.
const ARMS_LENGTH: f64 = 0.45;
const PEBBLES_A_CELL: usize = 40;
const FARTHEST_PEBBLE: f64 = 3.0;

pub struct Vista<'a> {
    /// The hedges, and the perspective.
    pub panorama: Panorama,
    scene: &'a Scene<'a>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Feature {
    Exit,
    /// A lantern over a fork, of one of [`Feature::LANTERNS`] kinds, for telling it from the others.
    Lantern(usize),
    Prop(Prop),
    Find(FindKind),
    Actor(Role),
    Hint,
}

impl Feature {
    pub const LANTERNS: usize = 6;
}

impl<'a> Vista<'a> {
    /// What a player at this place sees. `facing` is in radians, clockwise from east.
    pub fn new(scene: &'a Scene<'a>, at: Point, facing: f64, frame: Frame) -> Option<Self> {
        // A walker leans back, to see more of the cell than the hedge ahead.
        let lean = if scene.body == Some(Body::Ball) { 0.08 } else { 0.35 };
        let eye = Point::new(at.x - lean * facing.cos(), at.y - lean * facing.sin());
        let cell = scene.actor(Role::YOU)?.cell;
        Some(Self { panorama: Panorama::new(scene.grid, cell, eye, facing, frame), scene })
    }

    /// By night, the depth at which the torch's light ends.
    pub fn torchlight(&self) -> Option<f64> {
        self.scene.torch.map(|torch| torch.radius)
    }

    /// How far across the picture the exit glows over the hedges.
    pub fn glow(&self) -> Option<f64> {
        Some(self.panorama.project(self.scene.bearing?.goal)?.x)
    }

    /// From the farthest to the nearest. A hedge may still hide some or all of each.
    pub fn features(&self) -> Vec<(Feature, Footing)> {
        let (scene, grid, cells) = (self.scene, self.scene.grid, &self.panorama.cells);
        let fixture = |&cell: &Cell| match scene.maze.is_goal(cell) {
            true => Some((Feature::Exit, cell)),
            false => Some((Feature::Lantern(lantern(grid, cell)?), cell)),
        };
        let on_cells = (cells.iter().filter_map(fixture))
            .chain(self.scene.props().map(|prop| (Feature::Prop(prop), prop.cell)))
            .chain(scene.finds.iter().map(|find| (Feature::Find(find.kind), find.cell)))
            .chain(scene.hint.map(|cell| (Feature::Hint, cell)))
            .filter(|(_, cell)| cells.contains(cell))
            .map(|(feature, cell)| (feature, grid.centre(cell)));
        let others = scene.actors.iter().filter(|actor| actor.role != Role::YOU);
        let is_on_this_level = |cell| grid.bridge_at(cell).is_none() || cells.contains(&cell);
        let others = others.filter(|actor| is_on_this_level(actor.cell));
        let all = on_cells.chain(others.map(|actor| (Feature::Actor(actor.role), actor.at)));
        let depths = ARMS_LENGTH..self.torchlight().unwrap_or(f64::INFINITY);
        let mut features: Vec<_> = all
            .filter_map(|(feature, at)| Some((feature, self.panorama.project(at)?)))
            .filter(|(_, footing)| depths.contains(&footing.depth))
            .collect();
        features.sort_by_cached_key(|(_, footing)| !footing.depth.to_bits());
        features
    }

    /// The player's own, left and right in turn, along every passage in view that they have walked.
    pub fn footprints(&self) -> Vec<Footing> {
        let (grid, mut prints) = (self.scene.grid, Vec::new());
        for &cell in &self.panorama.cells {
            for next in self.scene.trail.neighbours(grid, cell) {
                let (from, way) = (grid.centre(cell), heading(grid, cell, next));
                for (onward, aside) in [(0.125, 0.07), (0.375, -0.07)] {
                    prints.extend(self.panorama.show(Point::new(
                        from.x + way.x * onward - way.y * aside,
                        from.y + way.y * onward + way.x * aside,
                    )));
                }
            }
        }
        prints
    }

    /// On the ground nearby. Each keeps its place, so they show how the player moves.
    pub fn pebbles(&self) -> impl Iterator<Item = Footing> {
        let scattered = self.panorama.cells.iter().flat_map(|&cell| {
            let middle = self.scene.grid.centre(cell);
            let mut random = fastrand::Rng::with_seed(cell.into());
            (0..PEBBLES_A_CELL).map(move |_| {
                Point::new(middle.x + random.f64() - 0.5, middle.y + random.f64() - 0.5)
            })
        });
        scattered.filter_map(|at| self.panorama.show(at)).filter(|it| it.depth < FARTHEST_PEBBLE)
    }

    /// The rim of each cell of ice in view.
    pub fn ice(&self) -> impl Iterator<Item = impl Iterator<Item = Footing>> {
        let is_in_view = |prop: &Prop| self.panorama.cells.contains(&prop.cell);
        self.scene.props().filter(|prop| prop.kind == Kind::Ice).filter(is_in_view).map(|prop| {
            // In short pieces, since some of a side may lie behind the eye.
            let sides = self.scene.grid.sides(prop.cell);
            let rim =
                sides.flat_map(|side| (0..8).map(move |it| side.stroke.at(f64::from(it) / 8.0)));
            rim.filter_map(|at| self.panorama.project(at))
        })
    }
}

/// About every other fork has one. In open ground, where every cell is a fork, few do.
fn lantern(grid: &Grid, cell: Cell) -> Option<usize> {
    let is_fork = |cell| grid.passages(cell).count() > 2;
    let mixed = (cell.wrapping_mul(0x9e37_79b1) >> 16) as usize;
    let rarity = if grid.passages(cell).filter(|&next| is_fork(next)).count() > 1 { 8 } else { 2 };
    (is_fork(cell) && mixed.is_multiple_of(rarity)).then_some(mixed / 8 % Feature::LANTERNS)
}
