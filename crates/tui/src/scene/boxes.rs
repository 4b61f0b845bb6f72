//! Thin-walled squares, in box-drawing characters.

use hedgerow_maze::Cell;

use super::growth;
use super::lens::Lens;
use super::shading::Shading;
use crate::sheet::Sheet;

/// Indexed by the ways in which lines leave a character: 1 up, 2 right, 4 down and 8 left.
pub(super) type Joints = [char; 16];

const HEAVY: Joints =
    [' ', '╹', '╺', '┗', '╻', '┃', '┏', '┣', '╸', '┛', '━', '┻', '┓', '┫', '┳', '╋'];
const LIGHT: Joints =
    [' ', '╵', '╶', '╰', '╷', '│', '╭', '├', '╴', '╯', '─', '┴', '╮', '┤', '┬', '┼'];

pub(super) fn draw(sheet: &mut Sheet, lens: &Lens, shading: &Shading, cells: &[Cell]) {
    let grid = shading.scene.grid;
    let (width, height) = (lens.scale.x as i32, lens.scale.y as i32 / 2);
    let lit = || cells.iter().copied().filter(|&cell| shading.light(cell) > 0.0);
    let corner = |cell: Cell| {
        let (x, y) = lens.place(grid.centre(cell));
        (x - width / 2, y - height / 2)
    };
    for cell in lit() {
        let (x, y) = corner(cell);
        sheet.part(x, y, width + 1, height + 1).clear(shading.ground(shading.light(cell)));
    }
    let mut walls = Lines::new(sheet);
    for cell in lit() {
        let ((x, y), floor) = (corner(cell), shading.floor(cell));
        sheet.part(x + 1, y + 1, width - 1, height - 1).clear(floor);
        // A bridge has rails for its walls.
        let (lens, is_a_bridge) = (lens.on(cell), grid.bridge_at(cell).is_some());
        for side in grid.sides(cell).filter(|side| side.open || !is_a_bridge) {
            let [from, to] = [0.0, 1.0].map(|share| lens.place(side.stroke.at(share)));
            let (x, y) = (from.0.min(to.0), from.1.min(to.1));
            let is_alike =
                |&next: &Cell| shading.heat(cell).is_some() || shading.floor(next) == floor;
            match side.beyond.filter(is_alike) {
                _ if !side.open => walls.add(from, to, shading.light(cell)),
                Some(_) if from.1 == to.1 => sheet.part(x + 1, y, width - 1, 1).clear(floor),
                Some(_) => sheet.part(x, y + 1, 1, height - 1).clear(floor),
                None => {}
            }
        }
    }
    for (x, y, ways, light) in walls.joints() {
        let joints = if light < 0.6 && !sheet.look.has_shades() { LIGHT } else { HEAVY };
        let mut style = sheet.pen(shading.wall(light));
        // Between wide paths a bare line looks like wire, so it gets some foliage.
        if width >= 8 && sheet.look.has_shades() {
            style = style.patch(sheet.wash(shading.lit(shading.palette.hedge, 0.6 * light)));
        }
        let spot = (x - lens.corner.0, y - lens.corner.1);
        let stuff = growth::wall(sheet.palette.growth, joints[ways], spot);
        sheet.put(x, y, if sheet.look.ascii { joints[ways] } else { stuff }, style);
    }
}

/// Level and upright lines, gathered so that they join where they meet.
pub(super) struct Lines {
    width: i32,
    height: i32,
    /// For each character, the ways in which lines leave it, and the brightest light on them.
    joints: Vec<(u8, f32)>,
}

impl Lines {
    pub fn new(sheet: &Sheet) -> Self {
        let (width, height) = (sheet.width(), sheet.height());
        Self { width, height, joints: vec![(0, 0.0); (width * height) as usize] }
    }

    pub fn add(&mut self, from: (i32, i32), to: (i32, i32), light: f32) {
        let (first, last) = (from.min(to), from.max(to));
        for y in first.1.max(0)..=last.1.min(self.height - 1) {
            for x in first.0.max(0)..=last.0.min(self.width - 1) {
                let leaves = [y > first.1, x < last.0, y < last.1, x > first.0];
                let joint = &mut self.joints[(y * self.width + x) as usize];
                joint.0 |= (0..4).map(|way| u8::from(leaves[way]) << way).sum::<u8>();
                joint.1 = joint.1.max(light);
            }
        }
    }

    /// Each character that a line touches: its column, row, index in [`Joints`] and light.
    pub fn joints(&self) -> impl Iterator<Item = (i32, i32, usize, f32)> {
        let touched = (0..).zip(&self.joints).filter(|(_, joint)| joint.0 != 0);
        touched.map(|(at, joint)| (at % self.width, at / self.width, joint.0.into(), joint.1))
    }
}
