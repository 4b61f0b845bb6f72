use anyhow::{Result, bail};
use xshell::Shell;

pub fn build(_shell: &Shell) -> Result<()> {
    bail!("this task is not built yet")
}

pub fn check_fresh(_shell: &Shell) -> Result<()> {
    bail!("this task is not built yet")
}

pub fn lint(_shell: &Shell) -> Result<()> {
    bail!("this task is not built yet")
}
