//! Hedgerow in the browser. Internal, with no stable API.
//!
//! [`world`] is geometry and physics, and is tested natively. `page` draws it, and carries input
//! to `hedgerow-game`, which holds every rule.

pub mod world;

#[cfg(target_arch = "wasm32")]
mod page;
