//! The release archive.

use std::collections::{BTreeMap, BTreeSet};
use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde_json::Value;
use xshell::{Shell, cmd};

use crate::web;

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

    for file in [binary.as_path(), "README.md".as_ref(), "LICENSE".as_ref()] {
        shell.copy_file(file, shell.current_dir().join(&folder))?;
    }
    copy_folder(shell, "web-bundle".as_ref(), &site)?;
    copy_folder(shell, "docs".as_ref(), &folder.join("docs"))?;
    shell.write_file(folder.join("hedgerow.1"), cmd!(shell, "{binary} man").output()?.stdout)?;
    for (kind, file) in COMPLETIONS {
        let script = cmd!(shell, "{binary} completions {kind}").output()?.stdout;
        shell.write_file(folder.join("completions").join(file), script)?;
    }
    let notices = third_party_licences(shell)?;
    for place in [&folder, &site] {
        shell.write_file(place.join("THIRD-PARTY-LICENSES.txt"), &notices)?;
    }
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

/// The licence of every crate in the binary or the page, and of the font. Each text stands once.
fn third_party_licences(shell: &Shell) -> Result<String> {
    let mut bundled = BTreeSet::new();
    for package in ["hedgerow", "hedgerow-web --target wasm32-unknown-unknown"] {
        let tree =
            cmd!(shell, "cargo tree --quiet --edges normal,no-proc-macro --prefix none --package");
        let lines = tree.args(package.split(' ')).read()?;
        bundled.extend(lines.lines().filter_map(|line| Some(line.split(" (").next()?.to_owned())));
    }

    let metadata: Value =
        serde_json::from_str(&cmd!(shell, "cargo metadata --format-version 1").read()?)?;
    let mut summary = String::from("Hedgerow bundles the DejaVu Sans font and these crates.\n\n");
    let font = shell.read_file("crates/formats/assets/LICENSE-DejaVu.txt")?;
    let mut texts = BTreeMap::from([(font, vec!["DejaVu Sans".to_owned()])]);
    for package in metadata["packages"].as_array().context("no packages")? {
        let field = |key: &str| package[key].as_str().unwrap_or_default();
        let name = format!("{} v{}", field("name"), field("version"));
        if package["source"].is_null() || !bundled.contains(&name) {
            continue;
        }
        summary += &format!("{name}: {} {}\n", field("license"), field("repository"));
        let folder = Path::new(field("manifest_path")).parent().context("no folder")?;
        for file in licence_files(shell, folder, 2)? {
            let text = String::from_utf8_lossy(&shell.read_binary_file(&file)?).into_owned();
            // The path names a library that the crate carries.
            let place = file.strip_prefix(folder)?.display();
            texts.entry(text).or_default().push(format!("{name} ({place})"));
        }
    }
    let sections =
        texts.iter().map(|(text, users)| format!("\n==== {} ====\n\n{text}", users.join(", ")));
    Ok(sections.fold(summary, |all, section| all + &section))
}

/// Looks `depth` folders down, since a crate may carry a C library with a licence of its own.
fn licence_files(shell: &Shell, folder: &Path, depth: u32) -> Result<Vec<PathBuf>> {
    let mut found = Vec::new();
    for entry in shell.read_dir(folder)? {
        let name = entry.file_name().unwrap_or_default().to_string_lossy().to_uppercase();
        if entry.is_dir() && depth > 0 {
            found.extend(licence_files(shell, &entry, depth - 1)?);
        } else if entry.is_file()
            && ["LICEN", "COPYING", "NOTICE"].iter().any(|it| name.starts_with(it))
        {
            found.push(entry);
        }
    }
    Ok(found)
}
