//! Hedgerow's formats crate.
