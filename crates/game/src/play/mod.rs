//! A contest as one person plays it at this device.

mod game;
mod ledger;
mod lookout;
mod puzzling;
mod rolling;
mod scene;
mod solution;

pub(crate) use game::{Earlier, Game};
pub(crate) use ledger::{save, settle};
pub(crate) use puzzling::Advice;
pub(crate) use scene::scene;
