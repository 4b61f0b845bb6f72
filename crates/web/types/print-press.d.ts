// What the worker uses of print-press.js, which wasm-bindgen writes from crates/shop/src/lib.rs.

export default function load(): Promise<unknown>;

export class Shop {
  static open(): Shop;
  samples(): string;
  trace(bytes: Uint8Array): string;
  add_font(bytes: Uint8Array): void;
  enrol(list: string): string;
  order(book: string, code?: string): void;
  work(): number;
  contents(): string;
  proof(ofAnswers: boolean, page: number): string;
  pdf(ofAnswers: boolean): Uint8Array;
}
