//! Fails if any Rust file imports another in a circle.
//!
//! A file imports the one that defines a name it uses. Declaring a module or exporting a name again
//! is no import, and neither are methods, which only the compiler can follow.

mod modules;

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use serde_json::Value;
use xshell::{Shell, cmd};

use modules::Crate;

type Imports = BTreeMap<PathBuf, BTreeSet<PathBuf>>;

pub fn check(shell: &Shell) -> Result<()> {
    let mut imports = Imports::new();
    for manifest in ["Cargo.toml", "bench/Cargo.toml"] {
        let metadata =
            cmd!(shell, "cargo metadata --no-deps --format-version 1 --manifest-path {manifest}");
        let metadata: Value = serde_json::from_str(&metadata.read()?)?;
        let packages = metadata["packages"].as_array().into_iter().flatten();
        for target in packages.filter_map(|package| package["targets"].as_array()).flatten() {
            let root = Path::new(target["src_path"].as_str().unwrap_or_default());
            imports.extend(Crate::read(&root.canonicalize()?)?.imports());
        }
    }
    let root = shell.current_dir().canonicalize()?;
    let shown = |file: &&Path| file.strip_prefix(&root).unwrap_or(file).display().to_string();
    let circles = circles(&imports);
    let lines = circles.iter().map(|circle| Vec::from_iter(circle.iter().map(shown)).join(" -> "));
    ensure!(
        circles.is_empty(),
        "these files import each other; move what they share to a file of its own:\n{}",
        Vec::from_iter(lines).join("\n")
    );
    Ok(())
}

/// Short circles, which between them pass through every file that is on any.
fn circles(imports: &Imports) -> Vec<Vec<&Path>> {
    let mut circles: Vec<Vec<&Path>> = Vec::new();
    for file in imports.keys() {
        if !circles.iter().any(|circle| circle.contains(&file.as_path())) {
            circles.extend(shortest_circle(imports, file));
        }
    }
    circles
}

fn shortest_circle<'a>(imports: &'a Imports, first: &'a Path) -> Option<Vec<&'a Path>> {
    let (mut chains, mut seen) = (VecDeque::from([vec![first]]), BTreeSet::new());
    while let Some(chain) = chains.pop_front() {
        for next in imports.get(*chain.last()?).into_iter().flatten() {
            let longer = [&chain[..], &[next]].concat();
            if next == first {
                return Some(longer);
            }
            if seen.insert(next) {
                chains.push_back(longer);
            }
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The circles of a crate whose root declares and exports `a` and `b`.
    fn found(a: &str, b: &str) -> usize {
        let shell = Shell::new().unwrap();
        let folder = shell.create_temp_dir().unwrap();
        let root = "mod a; mod b; pub use a::A; pub use b::{B as Renamed, b};";
        for (name, source) in [("lib.rs", root), ("a.rs", a), ("b/mod.rs", b)] {
            shell.write_file(folder.path().join(name), source).unwrap();
        }
        circles(&Crate::read(&folder.path().join("lib.rs")).unwrap().imports()).len()
    }

    #[test]
    fn a_circle_is_found_however_it_is_spelled() {
        let b = "use crate::A; pub struct B(A); pub fn b() {}";
        for (a, circles) in [
            ("", 0),
            ("use std::b::B; fn f(b: u8) -> u8 { b }", 0),
            ("#[cfg(test)] mod tests { use crate::b::B; }", 0),
            ("use super::b::B;", 1),
            ("use crate::{Renamed};", 1),
            ("use crate::b::*;", 1),
            ("use crate::*; fn f(_: Renamed) {}", 1),
            ("fn f() { crate::b() }", 1),
            ("fn f() { println!(\"{:?}\", crate::b::b()) }", 1),
            ("mod inner { fn f() { use crate::b::B; } }", 1),
        ] {
            assert_eq!(found(&format!("pub struct A; {a}"), b), circles, "{a}");
        }
    }
}
