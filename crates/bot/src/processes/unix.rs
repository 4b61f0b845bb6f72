//! Each bot leads a process group, which is killed whole.

use std::io;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rustix::process::{Pid, Signal, kill_process_group};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use signal_hook::iterator::{Handle, Signals};

#[derive(Clone)]
pub struct Processes(Arc<Mutex<Live>>);

struct Live {
    groups: Vec<Pid>,
    #[cfg(target_os = "linux")]
    strays: super::strays::Strays,
}

/// See [`Runner::exit_on_signals`](crate::Runner::exit_on_signals).
pub struct SignalGuard(Handle);

impl Drop for SignalGuard {
    fn drop(&mut self) {
        self.0.close();
    }
}

impl Processes {
    pub fn new() -> Self {
        Self(Arc::new(Mutex::new(Live {
            groups: Vec::new(),
            #[cfg(target_os = "linux")]
            strays: super::strays::Strays::adopt(),
        })))
    }

    pub fn spawn(&self, command: &mut Command) -> io::Result<Child> {
        let mut live = self.live();
        let child = command.process_group(0).spawn()?;
        live.groups.push(Pid::from_child(&child));
        Ok(child)
    }

    pub fn end(&self, mut child: Child) {
        let group = Pid::from_child(&child);
        // These fail only for what has gone already. The second is for a bot that changed its group.
        let _ = kill_process_group(group, Signal::KILL);
        let _ = child.kill();
        let _ = child.wait();
        self.live().groups.retain(|&other| other != group);
    }

    pub fn end_all(&self) {
        self.live().end_all();
    }

    pub fn exit_on_signals(&self) -> io::Result<SignalGuard> {
        let hang_up = (!is_ignored(SIGHUP)).then_some(SIGHUP);
        let mut signals = Signals::new([SIGINT, SIGQUIT, SIGTERM].into_iter().chain(hang_up))?;
        let (guard, processes) = (SignalGuard(signals.handle()), self.clone());
        std::thread::spawn(move || {
            if let Some(signal) = signals.forever().next() {
                // The lock is held to the end, so that no other thread starts a bot or reports one.
                let mut live = processes.live();
                live.end_all();
                std::process::exit(128 + signal);
            }
        });
        Ok(guard)
    }

    fn live(&self) -> MutexGuard<'_, Live> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Live {
    fn end_all(&mut self) {
        for group in self.groups.drain(..) {
            let _ = kill_process_group(group, Signal::KILL);
        }
        #[cfg(target_os = "linux")]
        self.strays.end_all();
    }
}

/// As a hang-up is under `nohup`. Only Linux says.
fn is_ignored(signal: i32) -> bool {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    let mask = mask.and_then(|mask| u64::from_str_radix(mask.trim(), 16).ok());
    mask.is_some_and(|mask| mask >> (signal - 1) & 1 == 1)
}
