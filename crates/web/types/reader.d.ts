// What the worker uses of reader.js, which wasm-bindgen writes from crates/reader/src/lib.rs.

export interface Found {
  complaint: string;
  needs_ends: boolean;
  note: string;
  parcel: string;
  way: Float64Array;
  backdrop: Uint8Array;
  backdrop_width: number;
}

export default function load(): Promise<unknown>;
export function learn(table: string): void;
export function check_svg(bytes: Uint8Array): Found;
export function draw_svg(parcel: string): string;
export function read_file(bytes: Uint8Array): Found;
export function read_picture(width: number, height: number, rgba: Uint8Array, ends: number[]): Found;
