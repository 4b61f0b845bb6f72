// What the loader uses of hedgerow.js, which wasm-bindgen writes from src/page/mod.rs.

export default function load(): Promise<unknown>;
export function start(table: string, ofTheBrowser: string, forced?: string): void;
