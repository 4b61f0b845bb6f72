//! Hedgerow's game crate.
