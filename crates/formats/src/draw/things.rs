//! Things, each known by its shape and letter, so that they read in black and white.

use std::f64::consts::TAU;

use hedgerow_maze::puzzle::{Board, Effect, Kind, Letter, Solution};
use hedgerow_maze::{Grid, Point};

use super::colour::Colour;
use super::layer::{Layer, Pen};
use super::path::Path;

const ICE: Colour = Colour::from_hex(0xcfe6f5);
/// Dark enough to outlast a photocopier, and for a copy never to be read as a plain maze.
const GLINT: Colour = Colour::from_hex(0x5f9fcf);
const BERRY: Colour = Colour::from_hex(0x7a1f5c);
const PAVING: Colour = Colour::from_hex(0xd0d0d0);

/// Corners, across and down from the middle of a cell, in hundredths of its clear width.
type Line = &'static [(i8, i8)];

const GATE: Line = &[(-33, 36), (-33, -22), (-18, -36), (18, -36), (33, -22), (33, 36), (-33, 36)];
const KEY: [Line; 3] = [&[(6, 8), (40, 40)], &[(27, 28), (18, 38)], &[(40, 40), (33, 47)]];
const LEVER: [Line; 2] = [&[(-32, 37), (34, 37)], &[(8, 37), (28, -14)]];
/// An acorn's cup and nut.
const CUP: Line = &[(-26, -2), (-23, -16), (-11, -25), (11, -25), (23, -16), (26, -2)];
const NUT: [Line; 2] = [
    &[(-19, -2), (-19, 12), (-12, 26), (0, 34), (12, 26), (19, 12), (19, -2)],
    &[(0, -25), (5, -36)],
];
const BLADES: [Line; 2] = [&[(-12, 19), (22, -40)], &[(12, 19), (-22, -40)]];
const STEM: [Line; 2] = [&[(0, 34), (0, -4)], &[(-22, 34), (22, 34)]];
const LEAVES: [Line; 2] = [
    &[(0, 6), (-18, 4), (-30, -7), (-34, -22), (-16, -20), (-4, -9)],
    &[(0, -2), (4, -20), (16, -32), (35, -35), (31, -17), (18, -5)],
];
const VEINS: [Line; 3] = [
    &[(-9, -22), (0, -14), (9, -22)],
    &[(-25, 2), (-16, 10), (-7, 2)],
    &[(7, 2), (16, 10), (25, 2)],
];
const CROSS: [Line; 2] = [&[(-42, -42), (42, 42)], &[(42, -42), (-42, 42)]];
const GLINTS: [Line; 2] = [&[(-34, -14), (-14, -34)], &[(-34, 2), (2, -34)]];
const MINOTAUR: Line = &[
    (-18, -16),
    (-27, -23),
    (-29, -44),
    (-43, -24),
    (-38, -8),
    (-25, 0),
    (-22, 14),
    (-13, 40),
    (13, 40),
    (22, 14),
    (25, 0),
    (38, -8),
    (43, -24),
    (29, -44),
    (27, -23),
    (18, -16),
];
/// `A` to `H`, 4 wide and 6 high about their middles. Strokes need no font, in any format.
const LETTERS: [&[Line]; 8] = [
    &[&[(-2, 3), (0, -3), (2, 3)], &[(-1, 1), (1, 1)]],
    &[&[
        (1, 0),
        (2, -1),
        (2, -2),
        (1, -3),
        (-2, -3),
        (-2, 3),
        (1, 3),
        (2, 2),
        (2, 1),
        (1, 0),
        (-2, 0),
    ]],
    &[&[(2, -2), (1, -3), (-1, -3), (-2, -2), (-2, 2), (-1, 3), (1, 3), (2, 2)]],
    &[&[(-2, -3), (0, -3), (2, -1), (2, 1), (0, 3), (-2, 3), (-2, -3)]],
    &[&[(2, -3), (-2, -3), (-2, 3), (2, 3)], &[(-2, 0), (1, 0)]],
    &[&[(2, -3), (-2, -3), (-2, 3)], &[(-2, 0), (1, 0)]],
    &[&[(2, -2), (1, -3), (-1, -3), (-2, -2), (-2, 2), (-1, 3), (2, 3), (2, 0), (0, 0)]],
    &[&[(-2, -3), (-2, 3)], &[(2, -3), (2, 3)], &[(-2, 0), (2, 0)]],
];

/// A place to draw at, and the length of one unit there.
#[derive(Clone, Copy)]
struct Stamp {
    middle: Point,
    unit: f64,
}

impl Stamp {
    fn at(self, (x, y): (i8, i8)) -> Point {
        let Self { middle, unit } = self;
        Point::new(middle.x + f64::from(x) * unit, middle.y + f64::from(y) * unit)
    }

    fn strokes(self, path: &mut Path, lines: &[Line]) {
        for line in lines {
            path.move_to(self.at(line[0]));
            line[1..].iter().for_each(|&corner| path.line_to(self.at(corner)));
        }
    }

    fn polygon(self, path: &mut Path, corners: Line) {
        path.polygon(corners.iter().map(|&corner| self.at(corner)));
    }

    fn circle(self, path: &mut Path, centre: (i8, i8), radius: f64) {
        path.circle(self.at(centre), radius * self.unit);
    }

    /// A disc with seven round lobes.
    fn scalloped(self, path: &mut Path) {
        path.polygon((0..84).map(|step| {
            let angle = f64::from(step) * TAU / 84.0;
            let reach = (34.0 + 9.0 * (3.5 * angle).cos().abs()) * self.unit;
            Point::new(self.middle.x + reach * angle.sin(), self.middle.y - reach * angle.cos())
        }));
    }

    fn letter(self, path: &mut Path, letter: Letter, centre: (i8, i8), height: f64) {
        self::letter(path, letter.index(), self.at(centre), self.unit * height);
    }
}

/// Adds a letter from A to H, by its place in the alphabet.
pub(super) fn letter(path: &mut Path, index: usize, middle: Point, height: f64) {
    Stamp { middle, unit: height / 6.0 }.strokes(path, LETTERS[index]);
}

/// The ink of each kind that things need.
#[derive(Default)]
struct Plates {
    ice: Path,
    glints: Path,
    berries: Path,
    solids: Path,
    lines: Path,
    /// Strokes in the paper's colour, on the solids.
    cuts: Path,
}

/// The layers of a board's things, from the back. `room` is the clear width of a cell.
pub(super) fn layers(board: &Board, room: f64, ink: Colour, paper: Colour) -> Vec<Layer> {
    let (grid, mut plates) = (board.maze().grid(), Plates::default());
    for thing in board.things() {
        plates.add(thing.kind, Stamp { middle: grid.centre(thing.cell), unit: room / 100.0 });
    }
    let pen = |share: f64| Pen { width: share * room, is_round: true };
    // His steps are counted in cells, which open ground does not show.
    let paving = board.start().minotaur().map_or_else(Path::default, |_| paving(grid));
    vec![
        Layer::stroked("ground", paving, PAVING, pen(0.02)),
        Layer::filled("ground", plates.ice, ICE),
        Layer::stroked("ground", plates.glints, GLINT, pen(0.04)),
        Layer::filled("things", plates.berries, BERRY),
        Layer::filled("things", plates.solids, ink),
        Layer::stroked("things", plates.lines, ink, pen(0.06)),
        Layer::stroked("things", plates.cuts, paper, pen(0.075)),
    ]
}

/// A ring where an answer plants a seed, and a cross where it cuts a bush.
pub(super) fn garden_work(board: &Board, answer: &Solution, room: f64, ink: Colour) -> Layer {
    let stamp = |cell| Stamp { middle: board.maze().grid().centre(cell), unit: room / 100.0 };
    let mut marks = Path::default();
    for effect in board.replay(&answer.moves).flat_map(|step| step.effects) {
        match effect {
            Effect::Planted(cell) => stamp(cell).circle(&mut marks, (0, 0), 38.0),
            Effect::Cut(cell) => stamp(cell).strokes(&mut marks, &CROSS),
            _ => {}
        }
    }
    Layer::stroked("solution", marks, ink, Pen { width: 0.07 * room, is_round: true })
}

impl Plates {
    fn add(&mut self, kind: Kind, stamp: Stamp) {
        match kind {
            Kind::Ice => {
                let tile = Stamp { unit: 0.01, ..stamp };
                tile.polygon(&mut self.ice, &[(-48, -48), (48, -48), (48, 48), (-48, 48)]);
                tile.strokes(&mut self.glints, &GLINTS);
            }
            Kind::Gate { letter, open: true } => {
                stamp.strokes(&mut self.lines, &[GATE]);
                stamp.letter(&mut self.lines, letter, (0, 2), 40.0);
            }
            Kind::Gate { letter, open: false } => {
                stamp.polygon(&mut self.solids, GATE);
                stamp.letter(&mut self.cuts, letter, (0, 2), 40.0);
            }
            Kind::Key { letter } => {
                stamp.circle(&mut self.lines, (-14, -12), 28.0);
                stamp.strokes(&mut self.lines, &KEY);
                stamp.letter(&mut self.lines, letter, (-14, -12), 28.0);
            }
            Kind::Lever { letter } => {
                stamp.strokes(&mut self.lines, &LEVER);
                stamp.circle(&mut self.solids, (31, -22), 11.0);
                stamp.letter(&mut self.lines, letter, (-18, -4), 40.0);
            }
            Kind::Minotaur => {
                stamp.polygon(&mut self.solids, MINOTAUR);
                stamp.strokes(&mut self.cuts, &[&[(-14, 0), (-8, 4)], &[(14, 0), (8, 4)]]);
            }
            Kind::Seed => {
                stamp.polygon(&mut self.solids, CUP);
                stamp.strokes(&mut self.lines, &NUT);
            }
            Kind::Shears => {
                stamp.strokes(&mut self.lines, &BLADES);
                stamp.circle(&mut self.lines, (-18, 29), 11.0);
                stamp.circle(&mut self.lines, (18, 29), 11.0);
            }
            Kind::Shoot => {
                stamp.strokes(&mut self.lines, &STEM);
                LEAVES.iter().for_each(|leaf| stamp.polygon(&mut self.solids, leaf));
            }
            Kind::Bush => {
                stamp.scalloped(&mut self.solids);
                stamp.strokes(&mut self.cuts, &VEINS);
            }
            Kind::Berry => {
                for centre in [(-13, -4), (13, -4), (0, 19)] {
                    stamp.circle(&mut self.berries, centre, 12.0);
                }
                stamp.strokes(&mut self.lines, &[&[(0, -14), (3, -28), (12, -34)]]);
            }
        }
    }
}

fn paving(grid: &Grid) -> Path {
    let mut path = Path::default();
    let sides = grid.cells().flat_map(|cell| grid.sides(cell));
    for side in sides.filter(|side| side.open && side.beyond > Some(side.cell)) {
        path.move_to(side.stroke.at(0.0));
        path.follow(side.stroke);
    }
    path
}
