//! What a game must provide, and what it is given to work with.

mod credit;
mod game;
mod kind;
mod legs;
mod lookout;
mod manner;
mod reel;
mod sitting;
mod solution;
mod start;

pub(crate) use game::{
    Commentary, Conclusion, Control, Controls, Game, Help, Restarts, Sequel, TIP_TICKS,
};
pub(crate) use kind::{Bill, Kind, check_company};
pub(crate) use lookout::Lookout;
pub(crate) use manner::Manner;
pub(crate) use reel::{Reel, Rewind};
pub(crate) use sitting::{Earlier, Earnings, Sitting};
pub(crate) use solution::Solution;
pub(crate) use start::{Approach, Start};
