//! What a player carries through one floor of an expedition.

use hedgerow_maze::Cell;

use crate::rules::gear::Kit;
use crate::rules::route::Route;

const FLASK_OIL: u32 = 18;
/// With less oil than this, the light shrinks.
const FULL_LIGHT_OIL: u32 = 60;
/// In cells. The least still shows the next cell.
const LEAST_REACH: f64 = 1.3;
const REACH: f64 = 4.2;
const REACH_IN_FOG: f64 = 1.9;

#[derive(Clone, Debug)]
pub(crate) struct Lantern {
    /// In steps.
    pub oil: u32,
    pub kit: Kit,
    pub flasks: Vec<Cell>,
    pub is_foggy: bool,
    /// What the rod last marked.
    pub marked: Route,
    /// A letter for each thing done on this floor. docs/compatibility.md lists them.
    pub journal: String,
}

impl Lantern {
    /// More would spill, so nobody can hoard their way out of danger.
    pub const CAPACITY: u32 = 200;

    pub fn fill(&mut self, oil: u32) {
        self.oil = (self.oil + oil).min(Self::CAPACITY).max(self.oil);
    }

    /// Pours in any flask that stands on a cell.
    pub(super) fn gather(&mut self, cell: Cell) {
        if let Some(index) = self.flasks.iter().position(|&flask| flask == cell) {
            self.flasks.remove(index);
            self.fill(FLASK_OIL);
        }
    }

    pub(super) fn reach(&self) -> f64 {
        let most = if self.is_foggy { REACH_IN_FOG } else { REACH };
        let share = f64::from(self.oil.min(FULL_LIGHT_OIL)) / f64::from(FULL_LIGHT_OIL);
        LEAST_REACH + (most - LEAST_REACH) * share
    }

    pub fn is_low(&self) -> bool {
        self.oil < FULL_LIGHT_OIL
    }
}
