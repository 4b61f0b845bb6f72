// What the worker uses of print-press.js, which wasm-bindgen writes from crates/shop/src/lib.rs.

export default function load(): Promise<unknown>;

export class Shop {
  static open(table: string): Shop;
  samples(): string;
  stock(name: string, bytes: Uint8Array, purpose: string): string;
  save(book: string, start: string): string;
  unpack(bytes: Uint8Array): string;
  enrol(list: string): string;
  order(book: string, code?: string): void;
  work(): number;
  contents(): string;
  proof(part: string, page: number): string;
  pdf(part: string): Uint8Array;
}
