use anyhow::{Result, bail};
use xshell::Shell;

pub fn regenerate(_shell: &Shell) -> Result<()> {
    bail!("this task is not built yet")
}
