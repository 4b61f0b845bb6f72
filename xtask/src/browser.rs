//! Runs the browser game in Chromium, through Playwright, and in Firefox, through WebDriver.

use std::env;
use std::path::PathBuf;

use anyhow::{Context, Result};
use xshell::{Cmd, PushDir, Shell, cmd};

use crate::programs::{self, Needed, find, install_missing};

/// Names on the path, and then where macOS and Windows keep it.
const CHROMIUMS: [&str; 6] = [
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome",
];

/// Rooms are tested behind the proxy that the manual describes. Debian keeps it off a user's path.
const PROXY: [Needed; 2] = [
    Needed {
        program: if cfg!(target_os = "linux") { "/usr/sbin/nginx" } else { "nginx" },
        package: "nginx",
    },
    Needed { program: "openssl", package: "openssl" },
];

pub fn test(shell: &Shell) -> Result<()> {
    let firefox = firefox(shell)?;
    install_missing(shell, &PROXY)?;
    playwright(shell, "tests", |command| Ok(command.envs(firefox).run()?))
}

/// Prints a frame's script time, as lines of a name, a tab and milliseconds.
pub fn frame_bench(shell: &Shell) -> Result<()> {
    playwright(shell, "bench", |command| {
        let report = command.args(["--reporter=dot", "--workers=1"]).read()?;
        let figures = report.lines().filter_map(|line| Some(line.split_once("figure: ")?.1));
        figures.for_each(|figure| println!("{figure}"));
        Ok(())
    })
}

/// Enters the folder of the npm package, and installs its tools if they are missing or old.
pub fn enter_package(shell: &Shell) -> Result<PushDir<'_>> {
    install_missing(shell, &[Needed { program: "npm", package: "npm" }])?;
    let folder = shell.push_dir("crates/web");
    let wanted = shell.read_file("package-lock.json")?;
    let receipt = "node_modules/.installed-lock.json";
    if shell.read_file(receipt).ok().as_ref() != Some(&wanted) {
        // By its full name, since on Windows it is a script.
        let npm = find("npm").unwrap_or_default();
        cmd!(shell, "{npm} ci --silent")
            .run()
            .context("the browser's tests need Node 20.19 or later")?;
        shell.write_file(receipt, wanted)?;
    }
    Ok(folder)
}

pub fn playwright(shell: &Shell, project: &str, run: impl FnOnce(Cmd) -> Result<()>) -> Result<()> {
    let chromium = chromium(shell)?;
    // Chosen as the other tests choose it, so that their binary serves and nothing is built again.
    cmd!(shell, "cargo build --quiet --workspace --test serve").run()?;
    let target = env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into());
    let binary = shell.current_dir().join(target).join("debug/hedgerow");
    let _folder = enter_package(shell)?;
    let command = cmd!(shell, "node node_modules/@playwright/test/cli.js test --project {project}");
    run(command.env("CHROMIUM", chromium).env("HEDGEROW", binary))
}

/// The browser that `CHROMIUM` names, or one on the path, or else Debian's, newly installed.
fn chromium(shell: &Shell) -> Result<PathBuf> {
    const ADVICE: &str = "the browser's tests need Chromium; CHROMIUM may give its path";
    let named = env::var_os("CHROMIUM").map(PathBuf::from);
    if let Some(found) = named.or_else(|| CHROMIUMS.into_iter().find_map(find)) {
        return Ok(found);
    }
    let with_a_font =
        ["chromium", "fonts-dejavu-core"].map(|package| Needed { program: "chromium", package });
    install_missing(shell, &with_a_font).context(ADVICE)?;
    find("chromium").context(ADVICE)
}

/// The variables that lead the tests to Firefox. A driver that is installed already finds its own;
/// failing that, both come from conda-forge, since Debian has no driver.
fn firefox(shell: &Shell) -> Result<Vec<(&'static str, PathBuf)>> {
    if let Some(driver) =
        env::var_os("GECKODRIVER").map(PathBuf::from).or_else(|| find("geckodriver"))
    {
        return Ok(vec![("GECKODRIVER", driver)]);
    }
    let folder = programs::cache()?.join("firefox");
    let driver = folder.join("bin/geckodriver");
    if !driver.exists() {
        cmd!(shell, "micromamba create -y -q -p {folder} -c conda-forge firefox geckodriver")
            .run()
            .context(
                "the browser's tests need Firefox and geckodriver: install them, or micromamba",
            )?;
    }
    Ok(vec![("GECKODRIVER", driver), ("FIREFOX", folder.join("bin/FirefoxApp/firefox"))])
}
