//! A program written against any release of the library must go on compiling.
//!
//! Each module uses every public function, type, field, variant, constant and trait implementation
//! of one release. An error in one is a break: mend the library, never the module.
#![cfg(feature = "default")]
#![allow(unused, clippy::all, reason = "the modules are generated, and only compiled")]

use hedgerow_formats::{self as formats, hedgerow_maze as maze};

#[rustfmt::skip]
mod v1_0_0;

const _: () = assert!(cfg!(all(feature = "pictures", feature = "png", feature = "pdf")));
