//! A grid's bridges, and the flat grid that they stand on.

use super::weave::{Bridge, Weave};
use super::{Graph, Grid, Lattice, Mesh, Walls};
use crate::error::Requirement;
use crate::{Cell, Error, Shape};

impl Grid {
    /// The same squares, with a bridge on each of these cells. `true` is for a deck that leads north
    /// and south. Both of a bridge's passages are opened.
    ///
    /// A bridge needs a cell on every side that is no bridge. The other cells keep their numbers.
    pub fn with_bridges(
        self,
        decks: impl IntoIterator<Item = (Cell, bool)>,
    ) -> Result<Self, Error> {
        let mut decks = Vec::from_iter(decks);
        if decks.is_empty() {
            return Ok(self);
        }
        decks.extend(self.bridges().map(|bridge| (bridge.deck, bridge.runs_down)));
        let (lattice, mesh) = self.flattened().into_mesh()?;
        let has_room = |deck: Cell| (deck as usize) < mesh.slots() && mesh.inner_sides(deck) == 15;
        if let Some(&(deck, _)) = decks.iter().find(|&&(deck, _)| !has_room(deck)) {
            return Err(Error::NoRoomForBridge(deck));
        }
        Self::woven(lattice, mesh, &decks)
    }

    /// Whether any passage crosses another.
    pub fn has_bridges(&self) -> bool {
        self.lattice.weave.is_some()
    }

    /// Every bridge, row by row.
    pub fn bridges(&self) -> impl Iterator<Item = Bridge> + '_ {
        let of = |weave| (0..Weave::depth(weave)).filter_map(move |it| Weave::bridge_at(weave, it));
        self.lattice.weave.iter().flat_map(of)
    }

    /// The bridge of which a cell is the deck or the tunnel.
    pub fn bridge_at(&self, cell: Cell) -> Option<Bridge> {
        self.lattice.weave.as_ref()?.bridge_at(cell)
    }

    /// The cells that are neither a deck nor a tunnel. Only these suit an end or a thing: from
    /// above, nobody could tell on which level of a bridge it lay.
    pub fn ground(&self) -> impl Iterator<Item = Cell> + '_ {
        self.cells().filter(|&cell| self.bridge_at(cell).is_none())
    }

    /// Whether a cell lies under a bridge.
    pub fn is_tunnel(&self, cell: Cell) -> bool {
        self.bridge_at(cell).is_some_and(|bridge| bridge.tunnel == cell)
    }

    /// With a crossroads in place of each bridge.
    pub(super) fn flattened(self) -> Self {
        let (Walls::Mesh(mesh), Some(weave)) = (&self.walls, &self.lattice.weave) else {
            return self;
        };
        let mut flat = Self::from_present(self.lattice.flattened(), mesh.present_above(weave));
        for square in 0..weave.depth() {
            let exits = mesh.exits(square) | mesh.exits(square + weave.depth());
            for side in [1, 2].into_iter().filter(|side| exits >> side & 1 == 1) {
                flat.set_passage(square, super::compass_step(square, side, self.width()), true);
            }
        }
        flat
    }

    /// Flat squares, in the storage that has room for bridges.
    pub(crate) fn into_mesh(self) -> Result<(Lattice, Mesh), Error> {
        if self.shape() != Shape::Square {
            return Err(Error::BadOption { broken: Requirement::BridgeShape });
        }
        let lattice = Lattice::new(Shape::Square, self.width(), self.height(), true)?;
        let mesh = match self.walls {
            Walls::Square(square) => Mesh::copy_of(&lattice, &square),
            Walls::Tiles(tiles) => Mesh::copy_of(&lattice, &tiles),
            Walls::Mesh(mesh) => mesh,
        };
        Ok((lattice, mesh))
    }

    /// Each deck must have a cell on every side.
    pub(crate) fn woven(
        mut lattice: Lattice,
        mut mesh: Mesh,
        decks: &[(Cell, bool)],
    ) -> Result<Self, Error> {
        let weave =
            Weave::new(lattice.width, lattice.slots(), decks).map_err(Error::NoRoomForBridge)?;
        mesh.weave(&weave, decks.iter().map(|&(deck, _)| deck));
        lattice.weave = Some(weave);
        Ok(Self { lattice, walls: Walls::Mesh(mesh) })
    }
}
