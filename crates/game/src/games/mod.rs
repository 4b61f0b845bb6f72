//! The games, and the table that they are played at.

pub(crate) mod contest;
pub(crate) mod expedition;
pub(crate) mod layouts;
pub(crate) mod play;
pub(crate) mod series;
pub(crate) mod table;
