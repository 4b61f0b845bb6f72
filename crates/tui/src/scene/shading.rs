//! The colour of each cell, whatever its shape.

use hedgerow_game::{Scene, Screen, Things};
use hedgerow_maze::Cell;

use crate::Colours;
use crate::palette::{AMBER, EARTH, ICE, Paint, Palette, QUIET, TEXT};
use crate::sheet::Sheet;

const REMEMBERED: f32 = 0.2;
/// An expedition is planned on its map, which must therefore be easy to read.
const MAPPED: f32 = 0.5;
const ICE_SHARE: f32 = 0.24;
const BEHIND_A_PANEL: f32 = 0.55;

pub(super) struct Shading<'a> {
    pub scene: &'a Scene<'a>,
    pub palette: Palette,
    /// The light where there is no torch.
    pub daylight: f32,
    /// The hedges flower for a winner.
    pub is_in_bloom: bool,
    flame: Paint,
    /// Whether all that the torch remembers is shown alike, as on a map.
    is_map: bool,
    /// In rising order.
    ice: Vec<Cell>,
    is_frozen: bool,
}

impl<'a> Shading<'a> {
    pub fn new(scene: &'a Scene<'a>, screen: Screen, sheet: &Sheet) -> Self {
        let is_behind = scene.is_backdrop() || matches!(screen, Screen::About | Screen::Journey);
        let daylight = if is_behind { BEHIND_A_PANEL } else { 1.0 };
        let is_in_bloom = screen == Screen::Victory;
        // Among 256 colours, a dim amber is too like a dim hedge.
        let flame = if sheet.look.colours == Colours::True { AMBER } else { QUIET };
        let ice = scene.ice();
        let (palette, is_frozen) = (sheet.palette, scene.things.is_some_and(Things::is_frozen));
        Self { scene, palette, daylight, is_in_bloom, flame, is_map: false, ice, is_frozen }
    }

    pub fn is_ice(&self, cell: Cell) -> bool {
        self.ice.binary_search(&cell).is_ok()
    }

    pub fn mapped(self) -> Self {
        Self { is_map: true, ..self }
    }

    /// From 0, for a cell that must not be drawn, to 1.
    pub fn light(&self, cell: Cell) -> f32 {
        let Some(torch) = self.scene.torch else { return self.daylight };
        if self.is_map {
            return torch.remembers(cell).into();
        }
        let memory = if torch.is_a_lantern { MAPPED } else { REMEMBERED };
        torch.light(cell).max(if torch.remembers(cell) { memory } else { 0.0 })
    }

    /// Whether the carver has yet to reach a cell.
    pub fn is_solid(&self, cell: Cell) -> bool {
        self.scene.carving && self.scene.grid.passages(cell).next().is_none()
    }

    /// How far a cell is from the start, from 0 to 1, if the heat map is on.
    pub fn heat(&self, cell: Cell) -> Option<f32> {
        let distances = self.scene.heat?;
        Some(distances.get(cell)? as f32 / distances.greatest().max(1) as f32)
    }

    /// The ground, before anything is marked on it.
    pub fn ground(&self, light: f32) -> Paint {
        self.soil(light).tinted(ICE, if self.is_frozen { ICE_SHARE * light } else { 0.0 })
    }

    fn soil(&self, light: f32) -> Paint {
        let is_mapped = light <= MAPPED && self.scene.torch.is_some_and(|torch| torch.is_a_lantern);
        let glow = if self.scene.torch.is_some() && !is_mapped {
            0.3 * light
        } else {
            0.08 * f32::from(is_mapped)
        };
        self.lit(self.palette.ground.tinted(self.flame, glow), light)
    }

    pub fn floor(&self, cell: Cell) -> Paint {
        let light = self.light(cell);
        let ground = self.soil(light);
        if let Some(heat) = self.heat(cell) {
            Paint::heat(heat).tinted(ground, 0.3)
        } else if self.is_ice(cell) {
            ground.tinted(ICE, ICE_SHARE * light)
        } else if self.is_frozen {
            ground.tinted(EARTH, light)
        } else if self.is_solid(cell) {
            ground.tinted(self.palette.hedge, 0.4 * light)
        } else if self.scene.trail.contains(cell) && self.scene.torch.is_none() {
            ground.tinted(self.palette.player, if self.is_in_bloom { 0.35 } else { 0.13 } * light)
        } else if self.scene.way.contains(cell) {
            ground.tinted(self.palette.way, 0.08 * light)
        } else {
            ground
        }
    }

    /// A thin wall, which needs a brighter colour than a thick one to be seen as well.
    pub fn wall(&self, light: f32) -> Paint {
        self.lit(self.palette.leaf, light)
    }

    /// A dotted wall, which needs to be brighter still.
    pub fn fine_wall(&self, light: f32) -> Paint {
        self.lit(self.palette.leaf.tinted(TEXT, 0.35), light)
    }

    pub fn lit(&self, paint: Paint, light: f32) -> Paint {
        paint.lit(light, self.palette.sky)
    }
}

/// A number that looks random but belongs to a place, so that texture holds still.
pub(super) fn speckle(x: i32, y: i32) -> u32 {
    let mixed = (x as u32).wrapping_mul(0x9e37_79b1) ^ (y as u32).wrapping_mul(0x85eb_ca6b);
    (mixed ^ mixed >> 15).wrapping_mul(0x2c1b_3c6d) >> 16
}
