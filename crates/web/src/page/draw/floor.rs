//! The ground between the walls: gravel, ice, and the thicket that hides what is not yet known.

use std::collections::BTreeMap;

use hedgerow_art::Colour;
use hedgerow_game::Scene;
use hedgerow_maze::{Cell, Shape};

use super::look::{Look, translucent};
use super::pen::{Lots, Pen, Sketch};
use crate::world::{Area, Vector, point, vector, walls};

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
    fn fill(&self, cells: impl IntoIterator<Item = Cell>, colour: &str) {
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

    /// Over the whole maze, so that its shape tells nothing of the ways in it.
    pub fn thicket(&self, area: Area, cells: &[Cell]) {
        let (pen, grid, [dark, middle, ..]) = (self.pen, self.scene.grid, self.look.tones);
        let whole = Area { low: Vector::ZERO, high: vector(grid.extent()) };
        let is_tiled = grid.shape() == Shape::Tiles;
        let colour = if self.look.is_plain() { self.look.lawn[0] } else { dark }.to_string();
        match is_tiled {
            true => pen.fill_area(whole, &colour),
            false => self.fill(cells.iter().copied(), &colour),
        }
        if self.look.is_plain() || self.scale < 12.0 {
            return;
        }
        let pitch = if is_tiled { 1.5 } else { 1.0 };
        let [low, high] =
            [area.low - 1.0, area.high + 1.0].map(|it| (it / pitch).floor().as_ivec2());
        let spots = (low.y..=high.y).flat_map(|y| (low.x..=high.x).map(move |x| (x, y)));
        let spots = spots.map(|(x, y)| (Vector::new(x as f32, y as f32) + 0.5) * pitch);
        let is_inside = |at: &Vector| {
            if is_tiled { whole.contains(*at) } else { grid.locate(point(*at)).is_some() }
        };
        let spots: Vec<Vector> = spots.filter(is_inside).collect();
        // Round crowns, each lit from above.
        let light = self.look.tones[2];
        for (colour, radius, rise) in [
            (dark, 0.8, 0.0),
            (dark.towards(middle, 0.8), 0.5, 0.06),
            (middle.towards(light, 0.4), 0.27, 0.18),
        ] {
            pen.begin_path();
            for &spot in &spots {
                let mut lots = Lots::at(spot);
                let (size, heart) =
                    (lots.between(0.8, 1.1) * pitch, lots.within(Area::around(spot, 0.2 * pitch)));
                let heart = heart - Vector::new(0.4, 1.0) * rise * size;
                pen.oval(heart, Vector::X * 0.8 * radius * size, 0.8 * radius * size);
                for lobe in 0..8_u8 {
                    let out = Vector::from_angle(f32::from(lobe) * 0.785 + lots.between(-0.3, 0.3))
                        * radius
                        * size;
                    pen.oval(heart + out * 0.75, out * 0.34, 0.28 * radius * size);
                }
            }
            pen.fill_with(&colour.to_string());
        }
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
        if matches!(grid.shape(), Shape::Square | Shape::Tiles) && !self.look.is_plain() {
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
