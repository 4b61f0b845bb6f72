//! A cube in space: how it is turned, and where each place on its net is then seen.

use hedgerow_game::Outlook;
use hedgerow_maze::{Cube, Face, Point};
use rapier2d::glamx::{Mat3, Quat, Vec3};

use super::{Area, Vector, point, vector};

/// At an edge, the cube leans by this slope to show the face beyond.
const LEAN: f32 = 0.66;
/// In the middle of a face it is seen from a little above and to the right, or it would look flat.
const RESTING_LEAN: Vector = Vector::new(0.26, -0.34);
/// How fast it closes on its aim, as a rate a second.
const EAGERNESS: f32 = 7.0;
/// A face that is more nearly edge on than this has nobody drawn on it.
const LEAST_FACING: f32 = 0.16;
/// Off any screen.
const OUT_OF_SIGHT: Vector = Vector::splat(1e4);

/// The view is from far away, so parallel lines stay so. A unit is a cell, and the cube's middle
/// is at the origin.
#[derive(Clone, Copy)]
pub struct Solid {
    pub cube: Cube,
    rotation: Quat,
}

/// A face as it is seen.
#[derive(Clone, Copy)]
pub struct Facet {
    pub face: Face,
    /// Where the net's origin would be, and where a step east and a step south lead.
    pub origin: Vector,
    pub east: Vector,
    pub south: Vector,
    /// Its z is how squarely it faces the viewer.
    pub up: Vec3,
}

impl Facet {
    pub fn place(self, on_the_net: Vector) -> Vector {
        self.origin + self.east * on_the_net.x + self.south * on_the_net.y
    }
}

/// The part of the net that a face covers.
pub fn square_of(cube: Cube, face: Face) -> Area {
    Area::around(vector(cube.middle(face)), cube.edge() as f32 / 2.0)
}

fn axes(face: Face) -> [Vec3; 3] {
    face.axes().map(|axis| Vec3::from(axis.map(f32::from)))
}

impl Solid {
    pub fn facet(self, face: Face) -> Facet {
        let [east, south, up] = axes(face).map(|axis| self.rotation * axis);
        let (east, south, middle) = (east.truncate(), south.truncate(), self.cube.middle(face));
        let seen = up.truncate() * self.cube.edge() as f32 / 2.0;
        let origin = seen - east * middle.x as f32 - south * middle.y as f32;
        Facet { face, origin, east, south, up }
    }

    /// From the back to the front.
    pub fn facets(self) -> [Facet; 6] {
        let mut facets = Face::ALL.map(|face| self.facet(face));
        facets.sort_by_cached_key(|it| u64::from(((it.up.z * 1e4) as i32).abs_diff(i32::MIN)));
        facets
    }

    /// All that it ever covers, but for the tips of its corners.
    pub fn bounds(self) -> Area {
        Area::around(Vector::ZERO, 0.76 * self.cube.edge() as f32)
    }

    pub fn covers(self, seen: Vector) -> bool {
        self.facets().into_iter().filter(|facet| facet.up.z > 0.0).any(|facet| {
            let from_middle = seen - facet.place(vector(self.cube.middle(facet.face)));
            let reach = facet.east.perp_dot(from_middle).abs();
            let reach = reach.max(facet.south.perp_dot(from_middle).abs());
            reach < facet.up.z * (self.cube.edge() as f32 / 2.0 + 0.3)
        })
    }
}

/// Where the places of a maze are drawn: just where they are, unless it is a cube.
#[derive(Clone, Copy, Default)]
pub struct Placing(pub Option<Solid>);

impl Placing {
    pub fn place(self, at: Vector) -> Vector {
        match self.facet_at(at) {
            Some(facet) if facet.up.z < LEAST_FACING => OUT_OF_SIGHT,
            facet => facet.map_or(at, |facet| facet.place(at)),
        }
    }

    /// Of a direction at a place.
    pub fn way(self, at: Vector, way: Vector) -> Vector {
        let seen = |facet: Facet| (facet.east * way.x + facet.south * way.y).normalize_or_zero();
        self.facet_at(at).map_or(way, seen)
    }

    pub fn facet_at(self, at: Vector) -> Option<Facet> {
        self.0.map(|solid| solid.facet(solid.cube.face_at(point(at))))
    }
}

/// Turns a cube to follow the player, or as they drag it.
#[derive(Default)]
pub struct Spinner {
    rotation: Option<Quat>,
    /// What the player has added to it.
    look: Quat,
    player: Vector,
}

impl Spinner {
    /// Drags the near side along by so many radians each way.
    pub fn turn(&mut self, by: Vector) {
        let turn = Quat::from_scaled_axis(Vec3::new(-by.y, by.x, 0.0));
        self.look = (turn * self.look).normalize();
    }

    /// For a frame that took `glide` seconds. With none, it cuts. A player who moves wants to see
    /// themselves again.
    pub fn follow(
        &mut self,
        cube: Cube,
        outlook: Outlook,
        player: Vector,
        glide: Option<f32>,
    ) -> Solid {
        if std::mem::replace(&mut self.player, player).distance(player) > 0.01 {
            self.look = Quat::IDENTITY;
        }
        let laid = outlook.lay(cube, cube.face_at(point(player))).map(|it| it.place(point(player)));
        let share = vector(laid.unwrap_or_default()) / (cube.edge() as f32 / 2.0);
        let share = share.clamp(Vector::NEG_ONE, Vector::ONE);
        let slope = share * LEAN + RESTING_LEAN * (1.0 - share.abs());
        let lean = Quat::from_rotation_arc(slope.extend(1.0).normalize(), Vec3::Z);
        let aim = self.look * lean * facing(outlook);
        let rotation = match self.rotation.zip(glide) {
            Some((now, seconds)) => now.lerp(aim, 1.0 - (-EAGERNESS * seconds).exp()),
            None => aim,
        };
        self.rotation = Some(rotation);
        Solid { cube, rotation }
    }
}

/// What brings a face squarely before the viewer, the right way up.
fn facing(outlook: Outlook) -> Quat {
    let seen = |x, y| vector(outlook.turn().way(Point::new(x, y))).extend(0.0);
    let [east, south, up] = axes(outlook.face);
    let onto_the_screen = Mat3::from_cols(seen(1.0, 0.0), seen(0.0, 1.0), Vec3::Z);
    Quat::from_mat3(&(onto_the_screen * Mat3::from_cols(east, south, up).transpose()))
}

#[cfg(test)]
mod tests {
    use hedgerow_maze::{Recipe, Shape};

    use super::*;

    #[test]
    fn wherever_a_walk_leads_each_step_is_seen_to_go_the_way_of_its_key() {
        let maze = Recipe::new(Shape::Cube, 3, 3).with_loops(100).build().unwrap();
        let (grid, mut random) = (maze.grid(), fastrand::Rng::with_seed(1));
        let (cube, mut cell, mut outlook) = (grid.cube().unwrap(), 0, Outlook::default());
        for _ in 0..500 {
            let here = vector(grid.centre(cell));
            let placing = Placing(Some(Spinner::default().follow(cube, outlook, here, None)));
            for next in grid.passages(cell) {
                let seen = placing.place(vector(grid.centre(next))) - placing.place(here);
                let key = vector(outlook.offset(grid, cell, next));
                assert!(seen.length() < 1.1 && seen.normalize().dot(key) > 0.9, "{seen} for {key}");
            }
            cell = grid.passages(cell).nth(random.usize(..4)).unwrap();
            outlook = outlook.following(grid, cell);
        }
    }
}
