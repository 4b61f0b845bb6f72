// Made from crates/words/catalogue by `cargo xtask web`.
export const EDITION = "f0e4c53a";
export const NAMES = { "en": "English", "de": "Deutsch", "es": "Español", "fr": "Français", "pt": "Português" };
