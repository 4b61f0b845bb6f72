//! Hedgerow's tui crate.
