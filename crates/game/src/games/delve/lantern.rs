//! What a player carries down through an expedition.

use hedgerow_maze::Cell;

use super::clues::Sign;
use super::floor::{Danger, Floor};
use super::gear::{Gear, Kit};
use crate::rules::route::Route;

/// Before the first floor's own.
const FIRST_OIL: u32 = 60;
const FLASK_OIL: u32 = 18;
/// With less oil than this, the light shrinks.
const FULL_LIGHT_OIL: u32 = 60;
/// In cells. The least still shows the next cell.
const LEAST_REACH: f64 = 1.3;
const REACH: f64 = 4.2;
const REACH_IN_FOG: f64 = 1.9;

pub(super) struct Lantern {
    /// In steps.
    pub oil: u32,
    pub kit: Kit,
    pub flasks: Vec<Cell>,
    pub signs: Vec<Sign>,
    is_foggy: bool,
    /// What the rod last marked.
    pub marked: Route,
}

impl Default for Lantern {
    fn default() -> Self {
        let (kit, flasks, signs, marked) = Default::default();
        Self { oil: FIRST_OIL, kit, flasks, signs, is_foggy: false, marked }
    }
}

impl Lantern {
    /// More would spill, so nobody can hoard their way out of danger.
    pub const CAPACITY: u32 = 200;

    pub fn arrive(&mut self, floor: &Floor, danger: Danger) {
        self.fill(floor.oil);
        self.oil = self.oil.max(floor.least_oil);
        self.flasks.clone_from(&floor.flasks);
        self.signs.clone_from(&floor.signs);
        (self.is_foggy, self.marked) = (danger == Danger::Fog, Route::default());
    }

    pub fn take(&mut self, gear: Gear) {
        match gear {
            Gear::Oil => self.fill(gear.amount().into()),
            _ => self.kit[gear as usize] += gear.amount(),
        }
    }

    pub fn spend(&mut self, gear: Gear) -> Option<()> {
        self.kit[gear as usize] = self.kit[gear as usize].checked_sub(1)?;
        Some(())
    }

    /// The tools in hand, with the uses that each has left.
    pub fn held(&self) -> impl Iterator<Item = (Gear, u8)> {
        Gear::ALL.into_iter().zip(self.kit).filter(|&(_, uses)| uses > 0)
    }

    /// Pours in any flask that stands on a cell, and tells whether there was one.
    pub fn gather(&mut self, cell: Cell) -> bool {
        let Some(index) = self.flasks.iter().position(|&flask| flask == cell) else { return false };
        self.flasks.remove(index);
        self.signs.retain(|sign| sign.flask != Some(cell));
        self.fill(FLASK_OIL);
        true
    }

    fn fill(&mut self, oil: u32) {
        self.oil = (self.oil + oil).min(Self::CAPACITY).max(self.oil);
    }

    pub fn reach(&self) -> f64 {
        let most = if self.is_foggy { REACH_IN_FOG } else { REACH };
        let share = f64::from(self.oil.min(FULL_LIGHT_OIL)) / f64::from(FULL_LIGHT_OIL);
        LEAST_REACH + (most - LEAST_REACH) * share
    }

    pub fn is_low(&self) -> bool {
        self.oil < FULL_LIGHT_OIL
    }
}
