//! Walls as rods with round ends. The same rods are drawn, hit and tumble.

use hedgerow_maze::{Cell, Face, Fold, Grid, Shape, Side, Stroke};

use super::solid::square_of;
use super::{Area, Vector, point, vector};

/// An arc of radius 1 becomes rods of this length, which stray a hundredth of a cell from it.
const ARC_STEP: f64 = 0.28;

/// The line down the middle of a piece of wall.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rod {
    pub from: Vector,
    pub to: Vector,
}

impl Rod {
    pub fn middle(self) -> Vector {
        self.from.midpoint(self.to)
    }
}

/// Half a wall's thickness.
pub fn radius(shape: Shape) -> f32 {
    match shape {
        Shape::Tiles => 0.42,
        Shape::Hex => 0.06,
        _ => 0.085,
    }
}

/// Every rod that touches the area, and a few more. The cost follows the area, not the maze.
pub fn within(grid: &Grid, area: Area) -> Vec<Rod> {
    if grid.shape() == Shape::Tiles {
        return hedges(grid, area);
    }
    let mut rods = Vec::new();
    for stroke in thin_walls(grid, area) {
        let corners: Vec<Vector> = corners(stroke).collect();
        rods.extend(corners.windows(2).map(|ends| Rod { from: ends[0], to: ends[1] }));
    }
    rods
}

/// What a ball in `cell` can run into, within an area. Its own level has walls at a bridge, and a
/// cube's other faces are laid flat round its own.
pub fn round_a_ball(grid: &Grid, cell: Cell, area: Area) -> Vec<Rod> {
    let post = |at: Vector| Rod { from: at, to: at };
    let Some(cube) = grid.cube() else {
        let near = grid.cells_within(point(area.low), point(area.high));
        let sides = near.filter(|&it| grid.is_tunnel(it)).flat_map(|it| grid.sides(it));
        let posts = sides.map(|side| post(vector(side.stroke.at(0.0))));
        let own = grid.sides(cell).filter(|side| !side.open && grid.bridge_at(cell).is_some());
        return posts.chain(own.map(|side| chord(side.stroke))).chain(within(grid, area)).collect();
    };
    let own = cube.face_of(cell);
    let Area { low, high } = square_of(cube, own);
    let mut rods = Vec::from([low, high, low.with_x(high.x), low.with_y(high.y)].map(post));
    let beside = (0..4).map(|side| (own.across(side), cube.fold(own, side).reversed()));
    for (face, fold) in beside.chain([(own, Fold::default())]) {
        let laid = |it: Vector| vector(fold.place(point(it)));
        let all = on_face(grid, face).map(|rod| Rod { from: laid(rod.from), to: laid(rod.to) });
        rods.extend(all.filter(|rod| area.contains(rod.middle())));
    }
    rods
}

/// Those of one face of a cube, with all that stand on its edges.
pub fn on_face(grid: &Grid, face: Face) -> impl Iterator<Item = Rod> {
    let cells = grid.cube().map_or(0..0, |cube| cube.cells_on(face));
    let sides = cells.clone().flat_map(|cell| grid.sides(cell)).filter(|side| !side.open);
    let is_met_again =
        move |side: &Side| side.beyond.is_some_and(|it| (side.cell..cells.end).contains(&it));
    sides.filter(move |side| !is_met_again(side)).map(|side| chord(side.stroke))
}

fn chord(wall: Stroke) -> Rod {
    Rod { from: vector(wall.at(0.0)), to: vector(wall.at(1.0)) }
}

/// The walls in an area as loose pieces: one for each closed side or wall tile.
pub fn pieces(grid: &Grid, area: Area) -> Vec<Rod> {
    let mut pieces: Vec<Rod> = if grid.shape() == Shape::Tiles {
        hedges(grid, area).into_iter().filter(|rod| rod.from == rod.to).collect()
    } else {
        thin_walls(grid, area).map(chord).collect()
    };
    pieces.retain(|piece| area.contains(piece.middle()));
    pieces
}

/// Points along a stroke, both ends included, close enough to be joined by straight lines.
pub fn corners(stroke: Stroke) -> impl Iterator<Item = Vector> {
    let steps = match stroke {
        Stroke::Line { .. } => 1,
        Stroke::Arc { radius, .. } => (stroke.length() / (ARC_STEP * radius.sqrt())).ceil() as u32,
    };
    (0..=steps).map(move |step| vector(stroke.at(f64::from(step) / f64::from(steps))))
}

fn thin_walls(grid: &Grid, area: Area) -> impl Iterator<Item = Stroke> {
    let area = area.grown(radius(grid.shape()));
    let cells = grid.cells_within(point(area.low), point(area.high));
    cells.flat_map(|cell| grid.own_walls(cell)).map(|side| side.stroke)
}

/// A tile maze's walls: a dot on each tile that borders the floor, and a rod to each such neighbour.
/// Tiles beyond the grid count too, so a maze with no border is still fenced.
fn hedges(grid: &Grid, area: Area) -> Vec<Rod> {
    let is_floor = |x: i32, y: i32| x >= 0 && y >= 0 && grid.cell_at(x as u32, y as u32).is_some();
    let is_hedge = |x: i32, y: i32| {
        !is_floor(x, y) && (y - 1..=y + 1).any(|y| (x - 1..=x + 1).any(|x| is_floor(x, y)))
    };
    let centre = |x: i32, y: i32| Vector::new(x as f32 + 0.5, y as f32 + 0.5);
    let low = (area.low - 1.0).max(Vector::NEG_ONE).floor();
    let high = (area.high + 1.0).min(vector(grid.extent()));

    let mut rods = Vec::new();
    for y in low.y as i32..=high.y as i32 {
        for x in (low.x as i32..=high.x as i32).filter(|&x| is_hedge(x, y)) {
            for (right, down) in [(0, 0), (1, 0), (0, 1), (1, 1), (-1, 1)] {
                // A diagonal closes a gap between corners or fills a block, but never cuts a bend.
                let cuts_bend =
                    right != 0 && down != 0 && is_floor(x + right, y) != is_floor(x, y + down);
                if !cuts_bend && is_hedge(x + right, y + down) {
                    rods.push(Rod { from: centre(x, y), to: centre(x + right, y + down) });
                }
            }
        }
    }
    rods
}
