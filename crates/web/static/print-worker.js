// The worker that makes the print shop's mazes and pages, so that its page never freezes. Its name is the page's language.

import load, { Shop } from "./print-press.js";
import * as words from "./print-words.js";
import { openTable } from "./tables.js";

/** In milliseconds. After so much work it reports, and looks for a newer order. */
const SHIFT = 60;

const opening = Promise.all([openTable("print-", self.name), load()]).then(([{ table }]) => Shop.open(table));
let latestOrder = 0;

/** What the page may ask for. Each is given the shop, and then the page's arguments. */
const SERVICES = {
  /** @param {Shop} shop */
  samples: (shop) => JSON.parse(shop.samples()),
  /** @type {(shop: Shop, name: string, bytes: Uint8Array, purpose: string) => unknown} */
  stock: (shop, name, bytes, purpose) => JSON.parse(shop.stock(name, bytes, purpose)),
  /** @type {(shop: Shop, book: unknown, start: string) => string} */
  save: (shop, book, start) => shop.save(JSON.stringify(book), start),
  /** @type {(shop: Shop, bytes: Uint8Array) => unknown} */
  unpack: (shop, bytes) => JSON.parse(shop.unpack(bytes)),
  /** @type {(shop: Shop, list: unknown) => unknown} */
  enrol: (shop, list) => JSON.parse(shop.enrol(JSON.stringify(list))),
  /** @type {(shop: Shop, part: string, page: number) => string} */
  proof: (shop, part, page) => shop.proof(part, page),
  /** @type {(shop: Shop, part: string) => Uint8Array} */
  pdf: (shop, part) => shop.pdf(part),
  order,
};

/**
 * The contents, or nothing if a newer order came first.
 * @param {Shop} shop
 * @param {{book: unknown, code?: string}} choices
 */
async function order(shop, { book, code }) {
  const own = ++latestOrder;
  shop.order(JSON.stringify(book), code);
  let rested = performance.now();
  for (let left = shop.work(); left > 0; left = shop.work()) {
    if (performance.now() - rested < SHIFT) continue;
    self.postMessage({ left });
    await new Promise((resume) => setTimeout(resume));
    if (own !== latestOrder) return null;
    rested = performance.now();
  }
  return JSON.parse(shop.contents());
}

self.onmessage = async ({ data: { id, service, values } }) => {
  try {
    const serve = /** @type {Record<string, Function>} */ (SERVICES)[service];
    self.postMessage({ id, answer: await serve(await opening, ...values) });
  } catch (error) {
    // The shop throws sentences. Anything else is a crash, or a module that did not arrive.
    const complaint = typeof error === "string" ? error : words.printStopped(String(error));
    self.postMessage({ id, complaint });
  }
};
