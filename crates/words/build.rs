//! Turns the catalogue into plain Rust, so that no parser and no unused message is shipped.

#![allow(clippy::disallowed_methods, reason = "the library is pure, but its build reads files")]

mod compiler;

use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=catalogue");
    let out = env::var("OUT_DIR").map_err(io::Error::other)?;
    match compiler::compile(&compiler::read(Path::new("catalogue"))?) {
        Ok(catalogue) => {
            fs::write(Path::new(&out).join("words.rs"), compiler::methods(&catalogue))?;
            fs::write(Path::new(&out).join("site.rs"), compiler::site_table(&catalogue))?;
        }
        Err(fault) => println!("cargo::error=catalogue/{fault}"),
    }
    Ok(())
}
