//! The licence notices that go with each crate, with the site and with the binary.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use serde_json::Value;
use xshell::{Shell, cmd};

const OURS: &str = "LICENSE";
const FONT: &str = "crates/formats/assets/LICENSE-DejaVu.txt";
const SITE_FONT: &str = "crates/web/assets/LICENSE-Fredoka.txt";
/// What a crate must be published with if it holds a file whose name ends so.
const OWED: [(&str, &str); 4] = [
    ("Cargo.toml", OURS),
    ("DejaVuSans.ttf", "assets/LICENSE-DejaVu.txt"),
    ("Fredoka.ttf", "assets/LICENSE-Fredoka.txt"),
    (".wasm", SITE_NOTICES),
];
pub const SITE_NOTICES: &str = "web-bundle/licences.txt";

/// Gives each published crate a copy of our licence, and checks that it lacks nothing else.
pub fn copy_to_crates(shell: &Shell) -> Result<()> {
    let ours = shell.read_file(OURS)?;
    for package in published(shell)? {
        shell.write_file(package.folder.join(OURS), &ours)?;
    }
    check_crates(shell)
}

/// Fails unless each crate, as Cargo would publish it, has the notices for all that is in it.
pub fn check_crates(shell: &Shell) -> Result<()> {
    for Package { name, folder, .. } in published(shell)? {
        ensure!(
            shell.read_file(folder.join(OURS)).ok() == Some(shell.read_file(OURS)?),
            "{name} lacks today's licence: run `cargo xtask licences`"
        );
        let files = cmd!(shell, "cargo package --quiet --list --allow-dirty --package {name}");
        let files = files.read()?.replace('\\', "/");
        for (ending, notice) in OWED {
            ensure!(
                !files.lines().any(|it| it.ends_with(ending))
                    || files.lines().any(|it| it == notice),
                "{name} would be published without {notice}"
            );
        }
    }
    Ok(())
}

/// Our licence, the fonts', and those of all that is linked into these builds. Each is a target
/// and its packages, as `cargo tree` takes them. A text that several share stands once.
pub fn notices(shell: &Shell, builds: &[(&str, &[&str])]) -> Result<String> {
    let ours = shell.read_file(OURS)?;
    let mut texts = Texts::default();
    texts.add("DejaVu Sans".into(), shell.read_file(FONT)?);
    texts.add("Fredoka".into(), shell.read_file(SITE_FONT)?);
    texts.add("Rust's standard library".into(), mit(&ours, "The Rust Project Contributors"));

    let mut crates = BTreeSet::new();
    for &(target, roots) in builds {
        crates.extend(linked(shell, target, roots)?);
    }
    let mut list = String::new();
    let mut needs_apache = false;
    for Package { name, version, licence, authors, repository, folder } in &crates {
        let name = format!("{name} {version}");
        list += format!("{name}: {licence} {repository}").trim_end();
        list += "\n";
        let files = licence_files(shell, folder, 2)?;
        for file in &files {
            // The path names a library that the crate carries.
            let place = file.strip_prefix(folder)?.to_string_lossy().replace('\\', "/");
            let text = String::from_utf8_lossy(&shell.read_binary_file(file)?).into_owned();
            texts.add(format!("{name} ({place})"), text);
        }
        let offers = |wanted| licence.split(" OR ").any(|it| it == wanted);
        match files.iter().any(|file| file.parent() == Some(folder)) {
            true => {}
            false if offers("MIT") && !authors.is_empty() => texts.add(name, mit(&ours, authors)),
            false if offers("Apache-2.0") => {
                needs_apache = true;
                texts.add(
                    name,
                    format!("By {authors}, under the Apache License 2.0, which this file holds."),
                );
            }
            false => bail!("{name} comes with no licence file, and {licence:?} is not known here"),
        }
    }
    let has_apache =
        texts.0.keys().any(|it| it.contains("Apache License Version 2.0, January 2004"));
    ensure!(has_apache || !needs_apache, "no crate comes with the text of the Apache licence");

    let head = format!(
        "Hedgerow\n\n{ours}\nIt includes parts of the DejaVu Sans and Fredoka fonts, \
         Rust's standard library, and these crates.\nTheir notices follow.\n\n{list}"
    );
    let sections = texts
        .0
        .values()
        .map(|(text, users)| format!("\n==== {} ====\n\n{}\n", users.join(", "), text.trim_end()));
    Ok(sections.fold(head, |all, section| all + &section).replace('\r', ""))
}

/// Each text and those that it covers, by its words, since copies differ in their spacing.
#[derive(Default)]
struct Texts(BTreeMap<String, (String, Vec<String>)>);

impl Texts {
    fn add(&mut self, user: String, text: String) {
        let words = Vec::from_iter(text.split_whitespace()).join(" ");
        self.0.entry(words).or_insert((text, Vec::new())).1.push(user);
    }
}

/// The MIT licence, which is ours, in another's name.
fn mit(ours: &str, holder: &str) -> String {
    let line = |it: &str| match it.starts_with("Copyright") {
        true => format!("Copyright (c) {holder}\n"),
        false => format!("{it}\n"),
    };
    ours.lines().map(line).collect()
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Package {
    name: String,
    version: String,
    licence: String,
    authors: String,
    repository: String,
    folder: PathBuf,
}

/// Those of `cargo metadata` with these options that pass a test.
fn packages(
    shell: &Shell,
    options: &[&str],
    is_wanted: fn(&Value) -> bool,
) -> Result<Vec<Package>> {
    let metadata = cmd!(shell, "cargo metadata --quiet --format-version 1 {options...}").read()?;
    let metadata: Value = serde_json::from_str(&metadata)?;
    let package = |it: &Value| {
        let field = |key: &str| it[key].as_str().unwrap_or_default().to_owned();
        let authors = it["authors"].as_array().into_iter().flatten().filter_map(Value::as_str);
        Package {
            name: field("name"),
            version: field("version"),
            licence: field("license"),
            authors: Vec::from_iter(authors).join(", "),
            repository: field("repository"),
            folder: Path::new(&field("manifest_path")).with_file_name("").components().collect(),
        }
    };
    let all = metadata["packages"].as_array().context("Cargo lists no packages")?;
    Ok(all.iter().filter(|it| is_wanted(it)).map(package).collect())
}

fn published(shell: &Shell) -> Result<Vec<Package>> {
    packages(shell, &["--no-deps"], |it| it["publish"].is_null())
}

/// The outside crates whose code is in a build.
fn linked(shell: &Shell, target: &str, roots: &[&str]) -> Result<Vec<Package>> {
    let tree = cmd!(shell, "cargo tree --quiet --edges normal,no-proc-macro --prefix none");
    let roots = roots.iter().flat_map(|&root| ["--package", root]);
    let tree = tree.args(["--target", target]).args(roots).read()?;
    let names = BTreeSet::from_iter(tree.lines().filter_map(|line| line.split(" (").next()));
    let mut all = packages(shell, &["--filter-platform", target], |it| !it["source"].is_null())?;
    all.retain(|it| names.contains(&*format!("{} v{}", it.name, it.version)));
    Ok(all)
}

/// Looks `depth` folders down, since a crate may carry a C library with a licence of its own.
fn licence_files(shell: &Shell, folder: &Path, depth: u32) -> Result<Vec<PathBuf>> {
    let mut found = Vec::new();
    for entry in shell.read_dir(folder)? {
        let name = entry.file_name().unwrap_or_default().to_string_lossy().to_uppercase();
        let is_notice =
            ["LICEN", "COPYING", "COPYRIGHT", "NOTICE"].iter().any(|it| name.starts_with(it));
        if entry.is_dir() && depth > 0 {
            found.extend(licence_files(shell, &entry, depth - 1)?);
        } else if entry.is_file() && is_notice && !name.ends_with(".RS") {
            found.push(entry);
        }
    }
    Ok(found)
}
