// Made from crates/words/catalogue by `cargo xtask web`.
export const EDITION = "622616de";
export const NAMES = { "en": "English", "de": "Deutsch", "es": "Español", "fr": "Français", "pt": "Português" };
