//! Processes that a bot started outside its own group. Linux lets us inherit them when it ends.

use rustix::process::{
    Pid, Signal, WaitOptions, getpgid, getpgrp, getpid, kill_process, set_child_subreaper, waitpid,
};

pub(super) struct Strays {
    /// Children that we had before any bot, as a shell's `>(tee log)` can be.
    inherited: Vec<Pid>,
}

impl Strays {
    pub fn adopt() -> Self {
        // Without it, strays go to the first process, as they do on other systems.
        let _ = set_child_subreaper(Some(getpid()));
        Self { inherited: children() }
    }

    /// Ending one makes its own children ours, so this goes on until none is left.
    pub fn end_all(&self) {
        let is_stray = |child: &Pid| {
            !self.inherited.contains(child)
                && getpgid(Some(*child)).is_ok_and(|group| group != getpgrp())
        };
        loop {
            let strays = children().into_iter().filter(is_stray);
            let killed =
                Vec::from_iter(strays.filter(|&it| kill_process(it, Signal::KILL).is_ok()));
            if killed.is_empty() {
                return;
            }
            for stray in killed {
                let _ = waitpid(Some(stray), WaitOptions::empty());
            }
        }
    }
}

fn children() -> Vec<Pid> {
    let child = |entry: std::fs::DirEntry| {
        let pid = Pid::from_raw(entry.file_name().to_str()?.parse().ok()?)?;
        let stat = std::fs::read(entry.path().join("stat")).ok()?;
        // The program's name comes first, in brackets, and may hold anything.
        let fields = str::from_utf8(stat.rsplit(|&byte| byte == b')').next()?).ok()?;
        let parent = Pid::from_raw(fields.split_whitespace().nth(1)?.parse().ok()?)?;
        (parent == getpid()).then_some(pid)
    };
    std::fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(child).collect()
}
