//! Turns the catalogue into a method for each message, and a table for each language.

#![allow(clippy::disallowed_methods, reason = "the library is pure, but its build reads files")]

mod compiler;

use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=catalogue");
    let out = env::var("OUT_DIR").map_err(io::Error::other)?;
    match compiler::compile(&compiler::read(Path::new("catalogue"))?) {
        Ok(catalogue) => {
            for (name, text) in compiler::outputs(&catalogue) {
                fs::write(Path::new(&out).join(name), text)?;
            }
        }
        Err(fault) => println!("cargo::error=catalogue/{fault}"),
    }
    Ok(())
}
