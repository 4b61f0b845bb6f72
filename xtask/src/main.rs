//! Development tasks: `cargo xtask TASK`.

mod browser;
mod gallery;
mod web;

use anyhow::{Result, bail};
use xshell::Shell;

fn main() -> Result<()> {
    let shell = Shell::new()?;
    shell.change_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/.."));
    match std::env::args().nth(1).as_deref() {
        Some("web") => web::build(&shell),
        Some("web-fresh") => web::check_fresh(&shell),
        Some("web-lint") => web::lint(&shell),
        Some("browser-test") => browser::test(&shell),
        Some("gallery") => gallery::regenerate(&shell),
        _ => bail!("unknown task"),
    }
}
