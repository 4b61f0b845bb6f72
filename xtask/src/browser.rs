//! Runs the browser game in the system's Chromium, through Playwright.

use std::env;
use std::path::PathBuf;

use anyhow::{Context, Result};
use xshell::{Cmd, PushDir, Shell, cmd};

const CHROMIUM_NAMES: [&str; 4] =
    ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

pub fn test(shell: &Shell) -> Result<()> {
    playwright(shell, "tests", |command| Ok(command.run()?))
}

/// Prints a frame's script time, as lines of a name, a tab and milliseconds.
pub fn frame_bench(shell: &Shell) -> Result<()> {
    playwright(shell, "bench", |command| {
        let report = command.arg("--reporter=dot").read()?;
        let figures = report.lines().filter_map(|line| Some(line.split_once("figure: ")?.1));
        figures.for_each(|figure| println!("{figure}"));
        Ok(())
    })
}

/// Enters the folder of the npm package, and installs its tools if they are missing or old.
pub fn enter_package(shell: &Shell) -> Result<PushDir<'_>> {
    let folder = shell.push_dir("crates/web");
    let wanted = shell.read_file("package-lock.json")?;
    let receipt = "node_modules/.installed-lock.json";
    if shell.read_file(receipt).ok().as_ref() != Some(&wanted) {
        cmd!(shell, "npm ci --silent")
            .run()
            .context("the browser's tests need Node 20.19 or later")?;
        shell.write_file(receipt, wanted)?;
    }
    Ok(folder)
}

fn playwright(shell: &Shell, project: &str, run: impl FnOnce(Cmd) -> Result<()>) -> Result<()> {
    let chromium = chromium(shell)?;
    cmd!(shell, "cargo build --quiet --package hedgerow").run()?;
    let target = env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into());
    let binary = shell.current_dir().join(target).join("debug/hedgerow");
    let _folder = enter_package(shell)?;
    let command = cmd!(shell, "npx playwright test --project {project}");
    run(command.env("CHROMIUM", chromium).env("HEDGEROW", binary))
}

/// The browser that `CHROMIUM` names, or one on the path, or else Debian's, newly installed.
fn chromium(shell: &Shell) -> Result<PathBuf> {
    const ADVICE: &str =
        "the browser's tests need Chromium: install it, or set CHROMIUM to its path";
    let find = || {
        let folders: Vec<PathBuf> = env::split_paths(&env::var_os("PATH")?).collect();
        let mut places =
            CHROMIUM_NAMES.iter().flat_map(|name| folders.iter().map(move |at| at.join(name)));
        places.find(|place| place.is_file())
    };
    if let Some(found) = env::var_os("CHROMIUM").map(PathBuf::from).or_else(find) {
        return Ok(found);
    }
    cmd!(shell, "apt-get update -qq").run().context(ADVICE)?;
    cmd!(shell, "apt-get install -y -qq chromium fonts-dejavu-core").run().context(ADVICE)?;
    find().context(ADVICE)
}
