//! Development tasks: `cargo xtask TASK`.

mod browser;
mod checks;
mod circles;
mod dist;
mod fuzz;
mod gallery;
mod licences;
mod packing;
mod pictures;
mod programs;
mod prose;
mod site_words;
mod web;

use anyhow::{Result, bail};
use xshell::{Shell, cmd};

type Task = fn(&Shell) -> Result<()>;

const TASKS: &[(&str, &str, Task)] = &[
    ("test", "run every test, the browser's too, installing what they need", checks::test),
    ("lint", "run rustfmt, Clippy, rustdoc, ESLint and the JavaScript type check", checks::lint),
    ("circles", "fail if any file imports another in a circle", circles::check),
    ("prose", "fail if the game has words that are not in the catalogue", prose::check),
    ("web", "build the browser game into web-bundle/", web::build),
    ("web-fresh", "fail if web-bundle/ is older than its sources", web::check_fresh),
    ("licences", "copy LICENSE into each published crate", licences::copy_to_crates),
    ("browser-test", "run the browser's tests alone", browser::test),
    ("bench", "print the tables of docs/performance.md, or those that are named", bench),
    ("frame-bench", "time a frame in the browser", browser::frame_bench),
    (
        "fuzz",
        "fuzz a parser: name a target of fuzz/, and then any options for libFuzzer",
        fuzz::run,
    ),
    ("gallery", "redraw docs/gallery/", gallery::regenerate),
    ("scout", "find a board for a stage of the adventure, or weeks of daily puzzles", scout),
    ("pictures", "retake docs/images/, and the README's recording", pictures::retake),
    ("dist", "build a release archive in target/dist/", dist::archive),
];

fn main() -> Result<()> {
    let shell = Shell::new()?;
    shell.change_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/.."));
    let wanted = std::env::args().nth(1).unwrap_or_default();
    let Some((.., task)) = TASKS.iter().find(|task| task.0 == wanted) else {
        let list: Vec<String> =
            TASKS.iter().map(|(name, about, _)| format!("  {name:14}{about}")).collect();
        bail!("name a task:\n{}", list.join("\n"));
    };
    task(&shell)
}

fn scout(shell: &Shell) -> Result<()> {
    let words = std::env::args().skip(2);
    Ok(cmd!(shell, "cargo run -q --package hedgerow-game --example scout -- {words...}").run()?)
}

fn bench(shell: &Shell) -> Result<()> {
    let (binary, tables) = (dist::release_binary(shell)?, std::env::args().skip(2));
    let program = ["--manifest-path=bench/Cargo.toml", "--example=bench"];
    Ok(cmd!(
        shell,
        "cargo run -q --release --target-dir target {program...} -- {binary} {tables...}"
    )
    .run()?)
}
