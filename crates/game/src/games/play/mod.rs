//! A contest as one person plays it at this device.

mod controls;
mod game;
mod gear;
mod ledger;
mod legs;
mod lookout;
mod puzzling;
mod rolling;
mod scene;
mod solution;

pub(crate) use game::{Earlier, Game};
pub(crate) use ledger::{next_round, save, settle};
pub(crate) use puzzling::Advice;
pub(crate) use scene::{scene, show_hunt};
