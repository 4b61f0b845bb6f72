//! The ground between the walls: gravel and ice.

use std::collections::BTreeMap;

use hedgerow_art::Colour;
use hedgerow_game::Scene;
use hedgerow_maze::{Cell, Shape};

use super::look::{Look, translucent};
use super::pen::{Lots, Pen, Sketch};
use crate::world::{Area, Vector, vector, walls};

const HEAT_SHADES: u32 = 32;
/// From the start to the farthest cell. It darkens all the way, so it needs no eye for colour.
const HEAT: [Colour; 3] = [Colour(0xfffbe0), Colour(0xffb35c), Colour(0xd9548c)];
/// Smaller cells have no gravel, in CSS pixels.
const LEAST_GRAVELLED: f32 = 22.0;
const PEBBLE_COLOUR: Colour = Colour(0x8a6238);

pub struct Floor<'a> {
    pub pen: &'a Pen,
    pub scene: &'a Scene<'a>,
    pub look: Look,
    /// CSS pixels to a cell.
    pub scale: f32,
    /// In order.
    pub ice: &'a [Cell],
    pub counts_cells: bool,
}

impl Floor<'_> {
    pub fn fill(&self, cells: impl IntoIterator<Item = Cell>, colour: &str) {
        self.pen.begin_path();
        for cell in cells {
            self.pen.outline(self.scene.grid, cell);
            self.pen.close_path();
        }
        self.pen.fill_with(colour);
    }

    fn middle(&self, cell: Cell) -> Vector {
        vector(self.scene.grid.centre(cell))
    }

    pub fn paint(&self, cells: &[Cell]) {
        let (grid, path) = (self.scene.grid, self.look.path.to_string());
        self.fill(cells.iter().copied(), &path);
        if grid.shape() == Shape::Tiles {
            // It runs in under the hedges, whose corners are round.
            self.pen.stroke_with(&path, 0.8);
        }
        self.heat(cells);
        let (icy, bare): (Vec<Cell>, Vec<Cell>) =
            cells.iter().partition(|cell| self.ice.binary_search(cell).is_ok());
        if self.scale >= LEAST_GRAVELLED && !self.look.is_plain() {
            self.gravel(&bare);
        }
        self.frozen(&icy);
        if self.counts_cells {
            self.count(cells);
        }
    }

    fn heat(&self, cells: &[Cell]) {
        let Some(heat) = self.scene.heat else { return };
        let mut shades: BTreeMap<u32, Vec<Cell>> = BTreeMap::new();
        for (cell, distance) in cells.iter().filter_map(|&it| Some((it, heat.get(it)?))) {
            shades.entry(distance * HEAT_SHADES / heat.greatest().max(1)).or_default().push(cell);
        }
        for (shade, cells) in shades {
            let share = 2.0 * shade as f32 / HEAT_SHADES as f32;
            let colour = HEAT[0].towards(HEAT[1], share.min(1.0));
            self.fill(cells, &colour.towards(HEAT[2], (share - 1.0).max(0.0)).to_string());
        }
    }

    fn gravel(&self, cells: &[Cell]) {
        let (count, radius) = ((self.scale / 11.0).min(12.0) as u32, (1.1 / self.scale).max(0.011));
        let pale = if self.look.is_night { 0.08 } else { 0.6 };
        for (salt, colour) in [(0.0, (PEBBLE_COLOUR, 0.24)), (0.25, (Colour::WHITE, pale))] {
            self.pen.begin_path();
            for middle in cells.iter().map(|&cell| self.middle(cell)) {
                let mut lots = Lots::at(middle + salt);
                for _ in 0..count {
                    let (at, size) =
                        (lots.within(Area::around(middle, 0.42)), lots.between(0.7, 1.4));
                    self.pen.oval(at, Vector::X * radius * size * 1.3, radius * size);
                }
            }
            self.pen.fill_with(&translucent(colour.0, colour.1));
        }
    }

    /// One sheet, with a rim of frost where it ends, and glints that bare ground never has.
    fn frozen(&self, cells: &[Cell]) {
        let (pen, grid) = (self.pen, self.scene.grid);
        self.fill(cells.iter().copied(), &self.look.ice.to_string());
        let frost = if self.look.is_plain() { "#0b4a80" } else { "#ffffffc8" };
        pen.begin_path();
        for side in cells.iter().flat_map(|&cell| grid.sides(cell)) {
            if side.beyond.is_none_or(|cell| self.ice.binary_search(&cell).is_err()) {
                pen.polyline(walls::corners(side.stroke));
            }
        }
        pen.stroke_with(frost, 0.06);
        let slant = Vector::new(1.0, -1.0);
        for (shift, length, width) in [(-0.13, 0.13, 0.05), (-0.04, 0.06, 0.03), (0.2, 0.08, 0.03)]
        {
            pen.begin_path();
            for middle in cells.iter().map(|&cell| self.middle(cell)) {
                let at = Lots::at(middle).within(Area::around(middle + shift, 0.07));
                pen.line(at - slant * length, at + slant * length);
            }
            pen.stroke_with(frost, width);
        }
    }

    /// A chequer where cells take turns, and else a joint between each two.
    fn count(&self, cells: &[Cell]) {
        let (pen, grid) = (self.pen, self.scene.grid);
        if matches!(grid.shape(), Shape::Square | Shape::Tiles | Shape::Cube)
            && !self.look.is_plain()
        {
            let odd = cells.iter().copied().filter(|&cell| {
                let (x, y) = grid.position(cell);
                (x + y) % 2 == 1
            });
            let (icy, bare): (Vec<Cell>, Vec<Cell>) =
                odd.partition(|cell| self.ice.binary_search(cell).is_ok());
            self.fill(icy, "#1d78c024");
            return self.fill(bare, "#8a5a2020");
        }
        pen.begin_path();
        for side in cells.iter().flat_map(|&cell| grid.sides(cell)) {
            if side.open && side.beyond > Some(side.cell) {
                pen.polyline(walls::corners(side.stroke));
            }
        }
        pen.stroke_with(if self.look.is_plain() { "#80808080" } else { "#6b451e40" }, 0.03);
    }
}
