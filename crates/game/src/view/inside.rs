//! What stands in the world, for a player who is between the hedges.

use hedgerow_maze::{Cell, Grid, Point};

use super::scene::{Role, Scene, heading};
use super::things::{FindKind, Prop};
use crate::view::sight::{Appearance, Panorama};

/// A standing thing that is nearer than this would fill the picture.
const ARMS_LENGTH: f64 = 0.45;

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

impl Scene<'_> {
    /// From the farthest to the nearest. A hedge may still hide some or all of each.
    pub fn features(&self, panorama: &Panorama) -> Vec<(Feature, Appearance)> {
        let (grid, in_view) = (self.grid, |cell: &Cell| panorama.cells.contains(cell));
        let fixture = |&cell: &Cell| match self.maze.is_goal(cell) {
            true => Some((Feature::Exit, cell)),
            false => Some((Feature::Lantern(lantern(grid, cell)?), cell)),
        };
        let props = self.things.into_iter().flat_map(|things| things.props());
        let on_cells = (panorama.cells.iter().filter_map(fixture))
            .chain(props.map(|prop| (Feature::Prop(prop), prop.cell)))
            .chain(self.finds.iter().map(|find| (Feature::Find(find.kind), find.cell)))
            .chain(self.hint.map(|cell| (Feature::Hint, cell)))
            .filter(|(_, cell)| in_view(cell))
            .map(|(feature, cell)| (feature, grid.centre(cell)));
        let others = self.actors.iter().filter(|actor| actor.role != Role::Player);
        let reach = self.torch.map_or(f64::INFINITY, |torch| torch.radius);
        let mut features: Vec<_> = (on_cells
            .chain(others.map(|it| (Feature::Actor(it.role), it.at))))
        .filter_map(|(feature, at)| Some((feature, panorama.project(at)?)))
        .filter(|(_, seen)| (ARMS_LENGTH..reach).contains(&seen.depth))
        .collect();
        features.sort_by_cached_key(|(_, seen)| !seen.depth.to_bits());
        features
    }

    /// The player's own, left and right in turn, along every passage in view that they have walked.
    pub fn footprints(&self, panorama: &Panorama) -> Vec<Appearance> {
        let mut prints = Vec::new();
        for &cell in &panorama.cells {
            for next in self.trail.neighbours(self.grid, cell) {
                let (from, way) = (self.grid.centre(cell), heading(self.grid, cell, next));
                let print = |(onward, aside): (f64, f64)| {
                    Point::new(
                        from.x + way.x * onward - way.y * aside,
                        from.y + way.y * onward + way.x * aside,
                    )
                };
                prints.extend(
                    [(0.125, 0.07), (0.375, -0.07)].map(print).map(|it| panorama.project(it)),
                );
            }
        }
        prints.into_iter().flatten().filter(|&print| panorama.shows(print)).collect()
    }
}

/// About every other fork has one. In open ground, where every cell is a fork, few do.
fn lantern(grid: &Grid, cell: Cell) -> Option<usize> {
    let is_fork = |cell| grid.passages(cell).count() > 2;
    let mixed = (cell.wrapping_mul(0x9e37_79b1) >> 16) as usize;
    let rarity = if grid.passages(cell).filter(|&next| is_fork(next)).count() > 1 { 8 } else { 2 };
    (is_fork(cell) && mixed.is_multiple_of(rarity)).then_some(mixed / 8 % Feature::LANTERNS)
}
