//! Which way up a player has a cube. They carry their up and down over each edge, so the same key
//! always goes on the same way.

use hedgerow_maze::{Cell, Cube, Face, Fold, Grid, Point};

/// In a flat maze it never changes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Outlook {
    pub face: Face,
    /// Quarter turns clockwise, from the face on the net to the face as it is seen.
    turns: u8,
}

impl Outlook {
    pub fn at(grid: &Grid, cell: Cell) -> Self {
        Self { face: grid.cube().map(|cube| cube.face_of(cell)).unwrap_or_default(), turns: 0 }
    }

    /// Once the player has gone on to this cell.
    #[must_use]
    pub fn following(self, grid: &Grid, cell: Cell) -> Self {
        let Some(cube) = grid.cube().filter(|cube| cube.face_of(cell) != self.face) else {
            return self;
        };
        let side = self.face.side_towards(cube.face_of(cell)).unwrap_or(0);
        let turns = (self.turns + 4 - cube.fold(self.face, side).turns()) % 4;
        Self { face: self.face.across(side), turns }.following(grid, cell)
    }

    /// From directions on the player's face to those that they see.
    pub fn turn(self) -> Fold {
        Fold::turning(self.turns)
    }

    /// What lays a face in the cross of five that has the player's at the origin. The far one has no place.
    pub fn lay(self, cube: Cube, face: Face) -> Option<Fold> {
        let own = self.turn().moving(cube.middle(self.face), Point::default());
        match face == self.face {
            true => Some(own),
            false => Some(cube.fold(face, face.side_towards(self.face)?).then(own)),
        }
    }

    /// From the player's cell to another, as they see it.
    pub fn offset(self, grid: &Grid, from: Cell, to: Cell) -> Point {
        let (here, there) = (grid.centre(from), grid.centre_from(from, to));
        self.turn().way(Point::new(there.x - here.x, there.y - here.y))
    }
}
