//! How much memory this process can still have.

use std::fs;

/// The least of what the machine, the control group and `ulimit -v` allow. Only Linux says.
pub fn available() -> Option<u64> {
    let number_after = |file: &str, label: &str| {
        let text = fs::read_to_string(file).ok()?;
        text.lines()
            .find_map(|line| line.strip_prefix(label))?
            .split_whitespace()
            .next()?
            .parse::<u64>()
            .ok()
    };
    let limits = [
        number_after("/proc/meminfo", "MemAvailable:").map(|kib| kib * 1024),
        number_after("/sys/fs/cgroup/memory.max", ""),
        number_after("/proc/self/limits", "Max address space"),
    ];
    limits.into_iter().flatten().min()
}
