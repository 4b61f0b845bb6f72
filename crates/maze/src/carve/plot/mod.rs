//! A grid while it is being carved, as the algorithms that need only neighbours see it.

mod ground;
mod layout;
mod mesh;
mod square;

pub(super) use ground::{Ground, Plot};
pub(super) use layout::{Layout, Rows, Strips};
pub(super) use mesh::MeshPlot;
pub(super) use square::SquarePlot;
