//! What makes a cube's net fit to cut out and fold: tabs, creases, and a letter on each pair of edges.

use hedgerow_maze::{Cube, Face, Fold, Point};

use super::colour::Colour;
use super::layer::{Layer, Pen};
use super::path::Path;
use super::things;

const TAB: Colour = Colour::from_hex(0xe0e0e0);
const GUIDE: Colour = Colour::from_hex(0x8c8c8c);
/// Dashes to a cell, along a crease or a cut.
const DASHES: u32 = 3;

/// How far a tab sticks out, in cells.
pub(crate) fn tab_depth(cube: Cube) -> f64 {
    0.2 * f64::from(cube.edge())
}

/// One side of a face, which runs clockwise round it.
#[derive(Clone, Copy)]
struct Edge {
    cube: Cube,
    face: Face,
    side: usize,
}

impl Edge {
    /// The place so far along it from its middle, and so far out, in lengths of it.
    fn at(self, along: f64, out: f64) -> Point {
        let edge = f64::from(self.cube.edge());
        let turn = Fold::turning(self.side as u8);
        let on_face = turn.moving(Point::default(), self.cube.middle(self.face));
        on_face.place(Point::new(along * edge, -(0.5 + out) * edge))
    }

    fn partner(self) -> Self {
        let face = self.face.across(self.side);
        Self { face, side: face.side_towards(self.face).unwrap_or(0), ..self }
    }

    fn is_cut(self) -> bool {
        self.cube.fold(self.face, self.side) != Fold::default()
    }

    fn dashes(self, path: &mut Path) {
        let count = DASHES * self.cube.edge();
        for dash in 0..count {
            let at = |share: f64| self.at((f64::from(dash) + share) / f64::from(count) - 0.5, 0.0);
            path.move_to(at(0.35));
            path.line_to(at(0.65));
        }
    }

    /// `way` is 1 or -1, so that the arrows of a pair point alike once they meet.
    fn label(self, path: &mut Path, letter: usize, way: f64) {
        things::letter(path, letter, self.at(0.0, 0.105), 0.085 * f64::from(self.cube.edge()));
        path.move_to(self.at(0.1 * way, 0.105));
        path.line_to(self.at(0.22 * way, 0.105));
        path.move_to(self.at(0.19 * way, 0.08));
        path.line_to(self.at(0.22 * way, 0.105));
        path.line_to(self.at(0.19 * way, 0.13));
    }
}

/// They go under the maze.
pub(super) fn layers(cube: Cube, ink: Colour, has_labels: bool) -> [Layer; 3] {
    let edges =
        Face::ALL.into_iter().flat_map(|face| (0..4).map(move |side| Edge { cube, face, side }));
    let (mut tabs, mut guides, mut labels) = (Path::default(), Path::default(), Path::default());
    let mut letters = 0..;
    // Of each pair of edges, the later face's has the tab.
    for edge in edges.filter(|edge| edge.face as u8 > edge.partner().face as u8) {
        edge.dashes(&mut guides);
        if !edge.is_cut() {
            continue;
        }
        edge.partner().dashes(&mut guides);
        let depth = tab_depth(cube) / f64::from(cube.edge());
        let corners = [(-0.5, 0.0), (depth - 0.5, depth), (0.5 - depth, depth), (0.5, 0.0)]
            .map(|(along, out)| edge.at(along, out));
        tabs.polygon(corners);
        guides.move_to(corners[0]);
        corners[1..].iter().for_each(|&corner| guides.line_to(corner));
        if let Some(letter) = letters.next().filter(|_| has_labels) {
            edge.label(&mut labels, letter, 1.0);
            edge.partner().label(&mut labels, letter, -1.0);
        }
    }
    let pen = |share: f64| Pen { width: share * f64::from(cube.edge()), is_round: true };
    [
        Layer::filled("net", tabs, TAB),
        Layer::stroked("net", guides, GUIDE, pen(0.004)),
        Layer::stroked("net", labels, ink, pen(0.009)),
    ]
}
