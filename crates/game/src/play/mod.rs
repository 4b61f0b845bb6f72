//! A contest as one person plays it at this device.

mod game;
mod ledger;
mod puzzling;
mod rolling;

pub(crate) use game::{Earlier, Game};
pub(crate) use ledger::{save, settle};
pub(crate) use puzzling::Advice;
