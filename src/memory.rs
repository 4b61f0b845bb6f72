//! Whether a maze will fit in the memory that this process can still have.

use std::fs;

use anyhow::{Result, bail};
use hedgerow_maze::Recipe;

/// Refuses to make `at_once` such mazes at the same time if they cannot fit.
pub fn check(recipe: &Recipe, at_once: u64) -> Result<()> {
    let advice = "choose a smaller size, or eller, which needs least";
    require(recipe.algorithm.name(), recipe.memory_needed() * at_once, advice)
}

/// Refuses a job that cannot fit, and gives notice of one that needs over 1 GiB.
pub fn require(job: &str, bytes: u64, advice: &str) -> Result<()> {
    const GIB: f64 = (1 << 30) as f64;
    let needed = bytes as f64 / GIB;
    if needed < 0.1 {
        return Ok(());
    }
    let needs = format!("{job} needs about {needed:.1} GiB of memory at this size");
    match available().map(|bytes| bytes as f64 / GIB) {
        Some(free) if needed > free => bail!("{needs}, and {free:.1} GiB is free; {advice}"),
        _ if needed > 1.0 => crate::output::note(&needs),
        _ => {}
    }
    Ok(())
}

/// The least of what the machine, the control group and `ulimit -v` allow. Only Linux says.
fn available() -> Option<u64> {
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
        number_after("/proc/self/limits", "Max address space").map(|most| {
            most.saturating_sub(1024 * number_after("/proc/self/status", "VmSize:").unwrap_or(0))
        }),
    ];
    limits.into_iter().flatten().min()
}
