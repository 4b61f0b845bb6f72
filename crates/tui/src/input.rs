//! Keys and signals, gathered into one queue so that a still game can sleep on it.
//!
//! Keys are read only while the game waits for one. A thread that read them would go on taking
//! what is typed for the shell, after the terminal had been given back.

mod layouts;
mod meaning;
#[cfg(unix)]
mod sequences;
#[cfg(unix)]
mod unix;
#[cfg(any(windows, test))]
#[cfg_attr(unix, expect(dead_code, reason = "it is built here for its test"))]
mod windows;

pub(crate) use meaning::Input;
#[cfg(unix)]
pub(crate) use unix::Inputs;
#[cfg(windows)]
pub(crate) use windows::Inputs;
