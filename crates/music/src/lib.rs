//! Hedgerow's music crate.
