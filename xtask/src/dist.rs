//! The release archive.

use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::path::{Path, PathBuf};

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::{licences, web};

const COMPLETIONS: [(&str, &str); 4] = [
    ("bash", "hedgerow.bash"),
    ("zsh", "_hedgerow"),
    ("fish", "hedgerow.fish"),
    ("powershell", "_hedgerow.ps1"),
];

/// Builds the binary, and gives its path.
pub fn release_binary(shell: &Shell) -> Result<PathBuf> {
    cmd!(shell, "cargo build --locked --release --package hedgerow --target-dir target").run()?;
    Ok(shell.current_dir().join(format!("target/release/hedgerow{EXE_SUFFIX}")))
}

pub fn archive(shell: &Shell) -> Result<()> {
    web::check_fresh(shell)?;
    let binary = release_binary(shell)?;
    let name = format!("hedgerow-{}-{ARCH}-{OS}", env!("CARGO_PKG_VERSION"));
    let folder = Path::new("target/dist").join(&name);
    shell.remove_path(&folder)?;
    let site = shell.create_dir(folder.join("site"))?;

    for file in
        [binary.as_path(), "README.md".as_ref(), "CHANGELOG.md".as_ref(), "LICENSE".as_ref()]
    {
        shell.copy_file(file, shell.current_dir().join(&folder))?;
    }
    copy_folder(shell, "web-bundle".as_ref(), &site)?;
    if let Ok(address) = shell.var("HEDGEROW_SITE") {
        web::give_address(shell, &site, &address)?;
    }
    copy_folder(shell, "docs".as_ref(), &folder.join("docs"))?;
    shell.write_file(folder.join("hedgerow.1"), cmd!(shell, "{binary} man").output()?.stdout)?;
    for (kind, file) in COMPLETIONS {
        let script = cmd!(shell, "{binary} completions {kind}").output()?.stdout;
        shell.write_file(folder.join("completions").join(file), script)?;
    }
    let host = cmd!(shell, "rustc --print host-tuple").read()?;
    let notices = licences::notices(shell, &[(&host, &["hedgerow"]), web::BUILD])?;
    shell.write_file(folder.join("THIRD-PARTY-LICENSES.txt"), notices)?;
    Ok(cmd!(shell, "tar -C target/dist -czf target/dist/{name}.tar.gz {name}").run()?)
}

fn copy_folder(shell: &Shell, from: &Path, to: &Path) -> Result<()> {
    let to = shell.create_dir(to)?;
    for entry in shell.read_dir(from)? {
        match entry.file_name() {
            Some(name) if entry.is_dir() => copy_folder(shell, &entry, &to.join(name))?,
            _ => shell.copy_file(&entry, &to)?,
        }
    }
    Ok(())
}
