//! Hedgerow's maze crate.
