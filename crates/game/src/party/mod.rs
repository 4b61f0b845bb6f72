//! A party in a room: `host` is the server's half and `visit` each device's. Only `wire` passes
//! between them.

pub(crate) mod code;
pub(crate) mod host;
pub(crate) mod names;
pub(crate) mod pace;
pub(crate) mod plan;
pub(crate) mod scores;
pub(crate) mod visit;
pub(crate) mod wire;
