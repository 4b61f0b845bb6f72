//! Where there are no process groups, only the bot itself is ended. It shares the console, so it
//! hears Ctrl-C for itself.

use std::io;
use std::process::{Child, Command};

pub struct Processes;

pub struct SignalGuard;

impl Processes {
    pub fn new() -> Self {
        Self
    }

    pub fn spawn(&self, command: &mut Command) -> io::Result<Child> {
        command.spawn()
    }

    pub fn end(&self, mut child: Child) {
        let _ = child.kill();
        let _ = child.wait();
    }

    pub fn end_all(&self) {}

    pub fn exit_on_signals(&self) -> io::Result<SignalGuard> {
        Ok(SignalGuard)
    }
}
