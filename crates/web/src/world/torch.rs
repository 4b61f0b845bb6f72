//! The patch of ground that a torch lights.

use std::f32::consts::TAU;

use hedgerow_maze::Grid;

use super::{Area, Vector, walls};

const RAYS: usize = 720;
const RAY_ANGLE: f32 = TAU / RAYS as f32;

/// The outline of the light: each ray ends at the middle of the first wall it meets, or at `reach`.
pub fn lit_outline(grid: &Grid, torch: Vector, reach: f32) -> Vec<Vector> {
    // Half a step round, so that no ray runs exactly along a wall or through a joint.
    let rays: Vec<Vector> =
        (0..RAYS).map(|ray| Vector::from_angle((ray as f32 + 0.5) * RAY_ANGLE)).collect();
    let mut lengths = [reach; RAYS];
    for rod in walls::within(grid, Area::around(torch, reach)) {
        let (mut from, mut to) = (rod.from - torch, rod.to - torch);
        if from.perp_dot(to) < 0.0 {
            (from, to) = (to, from);
        }
        let first_ray =
            |end: Vector| (end.to_angle().rem_euclid(TAU) / RAY_ANGLE - 0.5).ceil() as usize % RAYS;
        let (first, end) = (first_ray(from), first_ray(to));
        let count = (end + RAYS - first) % RAYS;
        for ray in (first..first + count).map(|ray| ray % RAYS).filter(|_| count <= RAYS / 2) {
            let length = from.perp_dot(to) / rays[ray].perp_dot(to - from);
            if length > 0.0 {
                lengths[ray] = lengths[ray].min(length);
            }
        }
    }
    rays.into_iter().zip(lengths).map(|(ray, length)| torch + ray * length).collect()
}

#[cfg(test)]
mod tests {
    use hedgerow_maze::Shape;

    use super::*;

    #[test]
    fn light_fills_a_corridor_and_stops_at_its_walls() {
        let mut grid = Grid::new(Shape::Square, 9, 3).unwrap();
        (9..17).for_each(|cell| grid.open(cell, cell + 1).unwrap());
        let outline = lit_outline(&grid, Vector::new(1.5, 1.5), 4.0);
        let corridor = Area { low: Vector::new(0.0, 1.0), high: Vector::new(5.5, 2.0) };
        assert!(outline.iter().all(|&end| corridor.grown(0.001).contains(end)));
        assert!(outline.iter().any(|end| end.x > 5.49));
        assert!(outline.iter().any(|end| end.x < 0.01));
    }
}
