//! Starting bots so that they, and whatever they start, can be ended.

#[cfg(not(unix))]
mod portable;
#[cfg(target_os = "linux")]
mod strays;
#[cfg(unix)]
mod unix;

#[cfg(not(unix))]
pub use portable::{Processes, SignalGuard};
#[cfg(unix)]
pub use unix::{Processes, SignalGuard};
