//! What there is to play, and the little code that reads it.

pub(crate) mod adventure;
pub(crate) mod atlas;
pub(crate) mod challenge;
pub(crate) mod custom;
pub(crate) mod daily;
pub(crate) mod daily_puzzle;
pub(crate) mod dare;
pub(crate) mod date;
pub(crate) mod draft;
pub(crate) mod garden;
pub(crate) mod journey;
pub(crate) mod link;
pub(crate) mod own_garden;
pub(crate) mod puzzles;
pub(crate) mod room;
pub(crate) mod show;
