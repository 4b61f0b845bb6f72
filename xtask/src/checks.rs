//! Tests and lints.

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::programs::{Needed, install_for_printing, install_missing};
use crate::{browser, circles, licences, prose, web};

/// They read back what is printed, and run the example bot.
const TOOLS: [Needed; 2] = [
    Needed { program: "zbarimg", package: "zbar-tools" },
    Needed { program: "python3", package: "python3" },
];
/// The tests of sound run only on Linux.
const SOUND_SERVER: [Needed; 2] = [
    Needed { program: "pulseaudio", package: "pulseaudio" },
    Needed { program: "parec", package: "pulseaudio-utils" },
];

/// The benchmark and the fuzzers are workspaces of their own.
const MANIFESTS: [&str; 3] = ["Cargo.toml", "bench/Cargo.toml", "fuzz/Cargo.toml"];

pub fn test(shell: &Shell) -> Result<()> {
    install_for_printing(shell)?;
    install_missing(shell, &TOOLS)?;
    if cfg!(target_os = "linux") {
        install_missing(shell, &SOUND_SERVER)?;
    }
    cmd!(shell, "cargo test --locked --workspace --no-fail-fast").run()?;
    browser::test(shell)
}

pub fn lint(shell: &Shell) -> Result<()> {
    if cfg!(unix) {
        // For the fuzzers.
        install_missing(shell, &[Needed { program: "c++", package: "g++" }])?;
    }
    circles::check(shell)?;
    prose::check(shell)?;
    licences::check_crates(shell)?;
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
