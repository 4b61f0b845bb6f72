// languages.js, which `cargo xtask web` writes from the catalogue.

/** What every table of this release begins with. */
export const EDITION: string;
/** Each language's own name, by its tag. English is first. */
export const NAMES: Record<string, string>;
