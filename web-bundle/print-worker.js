import load, { Shop } from "./print-press.js";
import * as words from "./print-words.js";
import { openTable } from "./tables.js";
const SHIFT = 60;
const opening = Promise.all([openTable("print-", self.name), load()]).then(([{ table }]) => Shop.open(table));
let latestOrder = 0;
const SERVICES = {
samples: (shop) => JSON.parse(shop.samples()),
stock: (shop, name, bytes, purpose) => JSON.parse(shop.stock(name, bytes, purpose)),
save: (shop, book, start) => shop.save(JSON.stringify(book), start),
unpack: (shop, bytes) => JSON.parse(shop.unpack(bytes)),
enrol: (shop, list) => JSON.parse(shop.enrol(JSON.stringify(list))),
proof: (shop, part, page) => shop.proof(part, page),
pdf: (shop, part) => shop.pdf(part),
order,
};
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
const complaint = typeof error === "string" ? error : words.printStopped(String(error));
self.postMessage({ id, complaint });
}
};
