//! Builds and lints the browser game, and stamps the bundle with a hash of its sources.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use data_encoding::{BASE64, HEXLOWER};
use sha2::{Digest, Sha256};
use wasm_bindgen_cli_support::Bindgen;
use xshell::{Cmd, Shell, cmd};

use crate::{browser, licences, packing, programs, site_words};

const TARGET: &str = "wasm32-unknown-unknown";
/// Apart from the native build, whose compiler may be another version.
const TARGET_DIR: &str = "target/wasm";
/// The oldest release that conda-forge has for this target and that builds the project.
const CONDA_RUST: &str = "1.96.0";
const PAGE: &str = "hedgerow-web";
/// Reads files and photographs, and is loaded only when one is opened.
const READER: &str = "hedgerow-reader";
/// Makes sheets and books, and is loaded only by the print shop's page.
const SHOP: &str = "hedgerow-shop";
const BUNDLE: &str = "web-bundle";
const STATIC: &str = "crates/web/static";
const WORKER: &str = "offline.js";
/// What comes before the address of the page's preview picture.
const PREVIEW: &str = r#""og:image" content=""#;
const STAMP: &str = "web-bundle/stamp.txt";
/// What the site is built for, and from.
pub const BUILD: (&str, &[&str]) = (TARGET, &[PAGE, READER, SHOP]);
/// The crates that are compiled into the page.
const CRATES: [&str; 9] =
    ["art", "formats", "game", "maze", "music", "reader", "shop", "web", "words"];
const CRATE_PARTS: [&str; 9] = [
    "Cargo.toml",
    "build.rs",
    "src",
    "scores",
    "static",
    "worklet",
    "assets",
    "catalogue",
    "compiler",
];

/// Set `HEDGEROW_WEB_PROFILE=dev` for a quick build, or `page` for a quick one that leaves the
/// reader and the shop as they are. `check_fresh` accepts neither.
pub fn build(shell: &Shell) -> Result<()> {
    let profile = env::var("HEDGEROW_WEB_PROFILE").unwrap_or_else(|_| "web".into());
    let stamp = stamp(shell, &profile)?;
    let is_whole = profile != "page";
    let profile = if is_whole { profile } else { "dev".into() };
    let is_wanted = |package: &str| is_whole || package == PAGE;
    let toolchain = Toolchain::find(shell)?;
    // wasm-bindgen reads a section that full stripping would remove.
    let module = ["--lib", "--crate-type", "cdylib", "--", "-C", "strip=debuginfo"];
    // A photograph is millions of pixels, so the reader is built for speed and not for size.
    let fast = ["--config", "profile.web.package.hedgerow-formats.opt-level=3"];
    let parts = [
        (PAGE, &module[..]),
        (PAGE, &["--example", "synth"]),
        (READER, &[&fast[..], &module].concat()),
        (SHOP, &module),
    ];
    for (package, part) in parts.into_iter().filter(|(package, _)| is_wanted(package)) {
        toolchain.cargo(shell, "rustc", package)?.args(["--profile", &profile]).args(part).run()?;
    }
    let folder = if profile == "dev" { "debug" } else { &profile };
    let built = shell.current_dir().join(TARGET_DIR).join(TARGET).join(folder);

    if is_whole {
        shell.remove_path(BUNDLE)?;
    }
    let bundle = shell.create_dir(BUNDLE)?;
    let modules = [(PAGE, "hedgerow"), (READER, "reader"), (SHOP, "print-press")];
    for (package, name) in modules.into_iter().filter(|(package, _)| is_wanted(package)) {
        Bindgen::new()
            .input_path(built.join(package.replace('-', "_")).with_extension("wasm"))
            .web(true)?
            .out_name(name)
            .typescript(false)
            .omit_default_module_path(false)
            .remove_name_section(profile != "dev")
            .remove_producers_section(true)
            .generate(&bundle)?;
        if profile != "dev" {
            let files = [format!("{name}_bg.wasm"), format!("{name}.js")].map(|it| bundle.join(it));
            let mut module = packing::packed(&shell.read_binary_file(&files[0])?)?;
            let mut glue = shell.read_file(&files[1])?;
            packing::number_imports(&mut module, &mut glue)?;
            shell.write_file(&files[0], module)?;
            shell.write_file(&files[1], glue)?;
        }
    }
    shell.copy_file(built.join("examples/synth.wasm"), &bundle)?;
    let mut copied = Vec::new();
    for file in shell.read_dir(STATIC)? {
        let name = file.file_name().unwrap_or_default().to_string_lossy().into_owned();
        if is_whole || !name.starts_with("print") && !name.starts_with("read") {
            shell.copy_file(file, &bundle)?;
            copied.push(name);
        }
    }
    site_words::fill_in(shell, &bundle, &copied, is_whole)?;
    // The type check reads this one from the bundle, and its types are comments.
    copied.retain(|name| name != "wording.js");
    for name in copied.iter().filter(|it| it.ends_with(".css") || it.ends_with(".js")) {
        let file = bundle.join(name);
        let bare = packing::without_comments(&shell.read_file(&file)?);
        shell.write_file(
            &file,
            if name.ends_with(".css") { packing::tightened(&bare) } else { bare },
        )?;
    }
    let glue = bundle.join("hedgerow.js");
    shell.write_file(&glue, packing::unindented(&shell.read_file(&glue)?))?;
    shell.write_file(licences::SITE_NOTICES, licences::notices(shell, &[BUILD])?)?;
    shell.write_file(Path::new(BUNDLE).join(WORKER), worker(shell, BUNDLE.as_ref())?)?;
    shell.write_file(STAMP, stamp)?;
    Ok(())
}

/// Tells a copy of the bundle where it will be hosted. Many sites preview a link only if its
/// picture's address is absolute.
pub fn give_address(shell: &Shell, site: &Path, address: &str) -> Result<()> {
    let index = site.join("index.html");
    shell.write_file(&index, with_address(&shell.read_file(&index)?, address)?)?;
    Ok(shell.write_file(site.join(WORKER), worker(shell, site)?)?)
}

fn with_address(page: &str, address: &str) -> Result<String> {
    let is_absolute = address.starts_with("https://") || address.starts_with("http://");
    ensure!(
        is_absolute && !address.contains(['"', '?', '#', ' ']),
        "HEDGEROW_SITE must be a folder's address, such as https://example.org/maze"
    );
    ensure!(page.contains(PREVIEW), "the page has no preview picture");
    Ok(page.replace(PREVIEW, &format!("{PREVIEW}{}/", address.trim_end_matches('/'))))
}

/// The service worker, told the hash of each other file. The release is named after those, since
/// the same sources give other files with another compiler.
fn worker(shell: &Shell, site: &Path) -> Result<String> {
    let (mut names, mut hashes) = (Vec::new(), Vec::new());
    for file in shell.read_dir(site)? {
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        if name != WORKER && !Path::new(STAMP).ends_with(&*name) {
            let hash = BASE64.encode(&Sha256::digest(shell.read_binary_file(&file)?));
            hashes.push(format!("sha256-{hash}"));
            names.push(name.into_owned());
        }
    }
    let (names, hashes) = (names.join(" "), hashes.join(" "));
    let release = HEXLOWER.encode(&Sha256::digest(format!("{names} {hashes}")));
    let source = shell.read_file(Path::new(STATIC).join(WORKER))?.replace('\r', "");
    Ok(packing::without_comments(&source)
        .replace("{release}", &release)
        .replace("{files}", &names)
        .replace("{hashes}", &hashes))
}

pub fn check_fresh(shell: &Shell) -> Result<()> {
    let expected = [
        (licences::SITE_NOTICES.into(), licences::notices(shell, &[BUILD])?),
        (Path::new(BUNDLE).join(WORKER), worker(shell, BUNDLE.as_ref())?),
        (PathBuf::from(STAMP), stamp(shell, "web")?),
    ];
    for (file, text) in expected {
        ensure!(
            shell.read_file(&file).is_ok_and(|it| it == text),
            "{} is stale: run `cargo xtask web` and commit {BUNDLE}",
            file.display()
        );
    }
    Ok(())
}

/// ESLint, the type check of the JavaScript, and Clippy for the wasm target.
pub fn lint(shell: &Shell) -> Result<()> {
    let clippy = Toolchain::find(shell)?.cargo(shell, "clippy", PAGE)?;
    let clippy = clippy.args(["--package", READER, "--package", SHOP]);
    clippy.args(["--lib", "--examples", "--", "-D", "warnings"]).run()?;
    let _folder = browser::enter_package(shell)?;
    cmd!(shell, "npm run --silent lint").run()?;
    Ok(())
}

/// A Rust that can build for the browser.
enum Toolchain {
    OnPath,
    InFolder(PathBuf),
}

impl Toolchain {
    fn find(shell: &Shell) -> Result<Self> {
        let libraries = cmd!(shell, "rustc --print target-libdir --target {TARGET}").read()?;
        if Path::new(&libraries).exists() {
            return Ok(Self::OnPath);
        }
        let folder = programs::cache()?.join("wasm-toolchain");
        if !folder.join("lib/rustlib").join(TARGET).exists() {
            if cmd!(shell, "rustup target add {TARGET}").run().is_ok() {
                return Ok(Self::OnPath);
            }
            let packages =
                [format!("rust={CONDA_RUST}"), format!("rust-std-{TARGET}={CONDA_RUST}")];
            cmd!(shell, "micromamba create -y -q -p {folder} -c conda-forge {packages...}")
                .run()
                .with_context(|| {
                format!("cannot get Rust for {TARGET}: install rustup or micromamba")
            })?;
        }
        Ok(Self::InFolder(folder.join("bin")))
    }

    fn cargo<'a>(&self, shell: &'a Shell, subcommand: &str, package: &str) -> Result<Cmd<'a>> {
        let mut path: Vec<PathBuf> =
            env::split_paths(&env::var_os("PATH").unwrap_or_default()).collect();
        let mut cargo = PathBuf::from("cargo");
        if let Self::InFolder(bin) = self {
            path.insert(0, bin.clone());
            cargo = bin.join("cargo");
        }
        // Panic messages would otherwise hold the builder's folders.
        let cargo_home = env::var_os("CARGO_HOME").map_or(home()?.join(".cargo"), PathBuf::from);
        let mut flags = vec![format!("--remap-path-prefix={}=", home()?.display())];
        for registry in shell.read_dir(cargo_home.join("registry/src")).unwrap_or_default() {
            flags.push(format!("--remap-path-prefix={}=crates", registry.display()));
        }
        // A panic's file and line are 13 KB of the first load. A `dev` build keeps them.
        let is_release = subcommand == "rustc" && env::var_os("HEDGEROW_WEB_PROFILE").is_none();
        flags.extend(is_release.then(|| "-Zlocation-detail=none".to_owned()));
        let command = cmd!(
            shell,
            "{cargo} {subcommand} --package {package} --target {TARGET} --target-dir {TARGET_DIR}"
        );
        Ok(command
            .env("PATH", env::join_paths(path)?)
            .envs(is_release.then_some(("RUSTC_BOOTSTRAP", "1")))
            .env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f")))
    }
}

fn home() -> Result<PathBuf> {
    env::home_dir().context("there is no home folder")
}

/// A hash of the sources of the page, and of the versions of the crates that it is built from.
fn stamp(shell: &Shell, profile: &str) -> Result<String> {
    let root = shell.current_dir();
    let mut files = Vec::new();
    for name in CRATES {
        for part in CRATE_PARTS {
            gather(shell, root.join("crates").join(name).join(part), &mut files)?;
        }
    }
    let mut hash = Sha256::new();
    hash.update(profile);
    for file in files {
        hash.update(file.strip_prefix(&root)?.to_string_lossy().replace('\\', "/"));
        let mut contents = shell.read_binary_file(file)?;
        // A checkout on Windows may have other line ends.
        contents.retain(|&byte| byte != b'\r');
        hash.update(contents);
    }
    let tree =
        cmd!(shell, "cargo tree --quiet --package {PAGE} --package {READER} --target {TARGET}")
            .args(["--package", SHOP, "--edges", "normal,no-proc-macro", "--prefix", "none"])
            .read()?;
    for line in tree.lines() {
        hash.update(line.split(" (").next().unwrap_or(line));
    }
    Ok(HEXLOWER.encode(&hash.finalize()) + "\n")
}

fn gather(shell: &Shell, path: PathBuf, files: &mut Vec<PathBuf>) -> Result<()> {
    if path.ends_with("tests") || path.ends_with("tests.rs") {
        return Ok(());
    }
    if path.is_dir() {
        for entry in shell.read_dir(path)? {
            gather(shell, entry, files)?;
        }
    } else if path.exists() {
        files.push(path);
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_site_s_address_goes_before_its_preview_picture() {
        let page = include_str!("../../crates/web/static/index.html");
        for address in ["https://example.org/maze", "https://example.org/maze/"] {
            let addressed = with_address(page, address).unwrap();
            assert!(addressed.contains(r#"content="https://example.org/maze/app-preview.jpg""#));
        }
        assert!(with_address(page, "example.org").is_err());
    }
}
