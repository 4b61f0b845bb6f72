//! Sets `has_device` if sound was asked for and Cargo.toml's dependency on maudio covers the target.

use std::env;

fn main() {
    let target = |part: &str| env::var(format!("CARGO_CFG_TARGET_{part}")).unwrap_or_default();
    let has_bindings = match (&*target("ARCH"), &*target("OS")) {
        ("x86_64" | "x86", "linux") => target("ENV") == "gnu",
        ("x86_64", "windows" | "macos" | "freebsd" | "netbsd" | "openbsd" | "dragonfly") => true,
        ("aarch64", "windows" | "macos" | "linux" | "android") => true,
        _ => false,
    };
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rustc-check-cfg=cfg(has_device)");
    if has_bindings && env::var_os("CARGO_FEATURE_DEVICE").is_some() {
        println!("cargo::rustc-cfg=has_device");
    }
}
