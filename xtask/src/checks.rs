//! Tests and lints.

use std::env;

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use crate::{browser, web};

/// Programs that the tests run, and the Debian package of each.
const PROGRAMS: [(&str, &str); 5] = [
    ("pdftoppm", "poppler-utils"),
    ("zbarimg", "zbar-tools"),
    ("pulseaudio", "pulseaudio"),
    ("parec", "pulseaudio-utils"),
    ("npm", "npm"),
];

/// The benchmark and the fuzzers are workspaces of their own.
const MANIFESTS: [&str; 3] = ["Cargo.toml", "bench/Cargo.toml", "fuzz/Cargo.toml"];

pub fn test(shell: &Shell) -> Result<()> {
    install_missing(shell, &PROGRAMS)?;
    cmd!(shell, "cargo test --locked --workspace --no-fail-fast").run()?;
    browser::test(shell)
}

pub fn lint(shell: &Shell) -> Result<()> {
    install_missing(shell, &[("npm", "npm"), ("c++", "g++")])?;
    for manifest in MANIFESTS {
        cmd!(shell, "cargo fmt --all --check --manifest-path {manifest}").run()?;
        cmd!(shell, "cargo clippy --locked --workspace --all-targets --manifest-path {manifest}")
            .args(["--target-dir", "target", "--", "-D", "warnings"])
            .run()?;
    }
    for lean in ["hedgerow-formats", "hedgerow"] {
        cmd!(shell, "cargo clippy --package {lean} --no-default-features -- -D warnings").run()?;
    }
    cmd!(shell, "cargo doc --no-deps --package hedgerow-maze --package hedgerow-formats")
        .env("RUSTDOCFLAGS", "-D warnings")
        .run()?;
    web::lint(shell)
}

/// Installs the package of each program that is not on the path.
pub fn install_missing(shell: &Shell, programs: &[(&str, &str)]) -> Result<()> {
    let path = env::var_os("PATH").unwrap_or_default();
    let is_installed =
        |program: &str| env::split_paths(&path).any(|folder| folder.join(program).is_file());
    let packages: Vec<&str> =
        programs.iter().filter(|it| !is_installed(it.0)).map(|it| it.1).collect();
    if packages.is_empty() {
        return Ok(());
    }
    let advice =
        format!("install these packages, or their like, and try again: {}", packages.join(" "));
    let is_root = cmd!(shell, "id -u").read().context(advice.clone())? == "0";
    let (program, apt) = if is_root { ("apt-get", None) } else { ("sudo", Some("apt-get")) };
    cmd!(shell, "{program} {apt...} update -qq").run().context(advice.clone())?;
    cmd!(shell, "{program} {apt...} install -y -qq --no-install-recommends {packages...}")
        .env("DEBIAN_FRONTEND", "noninteractive")
        .run()
        .context(advice)
}
