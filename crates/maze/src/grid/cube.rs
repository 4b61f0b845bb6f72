//! The six faces of a cube: how they lie on its net, and how they meet.

use crate::{Cell, Point};

/// A face of a [`Cube`]. Its cells are numbered a face at a time, in this order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs, reason = "they are named as the net shows them")]
pub enum Face {
    #[default]
    Front,
    Right,
    Back,
    Left,
    Top,
    Bottom,
}

/// For each face and side, the face across it and the side of that which leads back.
const SEAMS: [[(Face, usize); 4]; 6] = {
    use Face::{Back, Bottom, Front, Left, Right, Top};
    [
        [(Top, 2), (Right, 3), (Bottom, 0), (Left, 1)],
        [(Top, 1), (Back, 3), (Bottom, 1), (Front, 1)],
        [(Top, 0), (Left, 3), (Bottom, 2), (Right, 1)],
        [(Top, 3), (Front, 3), (Bottom, 3), (Back, 1)],
        [(Back, 0), (Right, 0), (Front, 0), (Left, 0)],
        [(Front, 2), (Right, 2), (Back, 2), (Left, 2)],
    ]
};

impl Face {
    /// All six.
    pub const ALL: [Self; 6] =
        [Self::Front, Self::Right, Self::Back, Self::Left, Self::Top, Self::Bottom];

    /// The face across one of its sides, which count clockwise from north.
    pub fn across(self, side: usize) -> Self {
        SEAMS[self as usize][side % 4].0
    }

    /// Which of its sides meets another face, if any does.
    pub fn side_towards(self, other: Self) -> Option<usize> {
        (0..4).find(|&side| self.across(side) == other)
    }

    /// Its east, its south and its outward direction in space, where x runs to the right, y down
    /// and z towards whoever looks at the front.
    pub fn axes(self) -> [[i8; 3]; 3] {
        match self {
            Self::Front => [[1, 0, 0], [0, 1, 0], [0, 0, 1]],
            Self::Right => [[0, 0, -1], [0, 1, 0], [1, 0, 0]],
            Self::Back => [[-1, 0, 0], [0, 1, 0], [0, 0, -1]],
            Self::Left => [[0, 0, 1], [0, 1, 0], [-1, 0, 0]],
            Self::Top => [[1, 0, 0], [0, 0, 1], [0, -1, 0]],
            Self::Bottom => [[1, 0, 0], [0, 0, -1], [0, 1, 0]],
        }
    }

    /// Its column and row in the net, which is a cross four faces wide and three high.
    fn place(self) -> (u32, u32) {
        [(1, 1), (2, 1), (3, 1), (0, 1), (1, 0), (1, 2)][self as usize]
    }
}

/// The layout of a maze of [`Shape::Cube`](crate::Shape::Cube). Places are those of its flat net.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cube {
    edge: u32,
}

impl Cube {
    pub(crate) fn new(edge: u32) -> Self {
        Self { edge }
    }

    /// The cells along an edge.
    pub fn edge(self) -> u32 {
        self.edge
    }

    /// The face that a cell is on.
    pub fn face_of(self, cell: Cell) -> Face {
        Face::ALL[(cell / (self.edge * self.edge)).min(5) as usize]
    }

    /// The face that is nearest to a point.
    pub fn face_at(self, point: Point) -> Face {
        let gap = |&face: &Face| self.middle(face).distance(point).to_bits();
        Face::ALL.into_iter().min_by_key(gap).unwrap_or_default()
    }

    /// The cells of a face, row by row.
    pub fn cells_on(self, face: Face) -> std::ops::Range<Cell> {
        let count = self.edge * self.edge;
        face as Cell * count..(face as Cell + 1) * count
    }

    /// The middle of a face.
    pub fn middle(self, face: Face) -> Point {
        let ((x, y), edge) = (face.place(), f64::from(self.edge));
        Point::new((f64::from(x) + 0.5) * edge, (f64::from(y) + 0.5) * edge)
    }

    /// What becomes of a place beyond a side of a face, once the cube is folded and the face across
    /// that side is back where the net has it.
    pub fn fold(self, face: Face, side: usize) -> Fold {
        let (next, back) = SEAMS[face as usize][side % 4];
        let beyond = Fold::turning(side as u8).way(Point::new(0.0, -f64::from(self.edge)));
        let (from, to) = (self.middle(face), self.middle(next));
        let turn = Fold::turning((back + 6 - side % 4) as u8);
        turn.moving(Point::new(from.x + beyond.x, from.y + beyond.y), to)
    }

    pub(crate) fn position(self, cell: Cell) -> (u32, u32) {
        let ((x, y), (column, row)) = (self.face_of(cell).place(), self.on_face(cell));
        (x * self.edge + column, y * self.edge + row)
    }

    pub(crate) fn cell_at(self, column: u32, row: u32) -> Option<Cell> {
        let place = (column / self.edge, row / self.edge);
        let face = Face::ALL.into_iter().find(|face| face.place() == place)?;
        Some(self.cell(face, column % self.edge, row % self.edge))
    }

    pub(crate) fn cell(self, face: Face, column: u32, row: u32) -> Cell {
        (face as Cell * self.edge + row) * self.edge + column
    }

    /// The cell across a side, and the side of that which leads back.
    #[inline(never)]
    pub(crate) fn across(self, cell: Cell, side: usize) -> (Cell, usize) {
        let ((x, y), last, side) = (self.on_face(cell), self.edge - 1, side % 4);
        let (to_seam, along) = [(y, x), (last - x, y), (last - y, last - x), (x, last - y)][side];
        if to_seam > 0 {
            return (super::compass_step(cell, side, self.edge), side ^ 2);
        }
        // Both faces count clockwise along the seam, so they count from opposite ends.
        let (face, back) = SEAMS[self.face_of(cell) as usize][side];
        let (x, y) = [(last - along, 0), (last, last - along), (along, last), (0, along)][back];
        (self.cell(face, x, y), back)
    }

    /// The middle of a cell, in half cells from the middle of the cube.
    pub(crate) fn in_space(self, cell: Cell) -> [i64; 3] {
        let ((x, y), edge) = (self.on_face(cell), i64::from(self.edge));
        let reaches = [2 * i64::from(x) + 1 - edge, 2 * i64::from(y) + 1 - edge, edge];
        let axes = self.face_of(cell).axes();
        [0, 1, 2].map(|it| (0..3).map(|axis| reaches[axis] * i64::from(axes[axis][it])).sum())
    }

    fn on_face(self, cell: Cell) -> (u32, u32) {
        (cell % self.edge, cell / self.edge % self.edge)
    }
}

/// Quarter turns and then a shift: how places and directions change across an edge of a cube.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Fold {
    turns: u8,
    shift: Point,
}

impl Fold {
    /// So many quarter turns clockwise about the origin.
    pub fn turning(turns: u8) -> Self {
        Self { turns: turns % 4, shift: Point::default() }
    }

    /// The same turn, with the shift that takes `from` to `to`.
    #[must_use]
    pub fn moving(self, from: Point, to: Point) -> Self {
        let turned = self.way(from);
        Self { shift: Point::new(to.x - turned.x, to.y - turned.y), ..self }
    }

    /// Quarter turns clockwise, from 0 to 3.
    pub fn turns(self) -> u8 {
        self.turns
    }

    /// Where a direction then points.
    pub fn way(self, way: Point) -> Point {
        (0..self.turns).fold(way, |it, _| Point::new(0.0 - it.y, it.x))
    }

    /// Where a place then lies.
    pub fn place(self, place: Point) -> Point {
        let turned = self.way(place);
        Point::new(turned.x + self.shift.x, turned.y + self.shift.y)
    }

    /// This fold, and then another.
    #[must_use]
    pub fn then(self, next: Self) -> Self {
        Self { turns: (self.turns + next.turns) % 4, shift: next.place(self.shift) }
    }

    /// The fold that undoes it.
    #[must_use]
    pub fn reversed(self) -> Self {
        Self::turning(4 - self.turns).moving(self.shift, Point::default())
    }
}
