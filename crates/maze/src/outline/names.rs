//! The built-in outlines. A code holds the place of one, so more may be added only at the end.

pub(crate) const BUILT_IN: &[&str] = &["heart", "star", "diamond", "ring", "tree", "cat"];
