// The service worker. The game always comes from a whole copy of one release, so a host that is
// down, slow or half updated cannot break it. Each visit first gives a new release a moment to arrive.
// Nothing joins the copy unless it has the hash that its release lists for it.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// `cargo xtask web` fills these in. The workers of earlier releases read them too, so their form stays.
const RELEASE = "8599a988b99ee183e7f7b00ac2f938722325ccdb718efb3874f85dd7672db527";
const FILES = "app-180.png app-192.png app-512.png app-maskable.png app-preview.jpg app.webmanifest fredoka.woff2 garden.css hedge.svg hedgerow.js hedgerow_bg.wasm icon.svg index.html licences.txt loader.js map.css open.js page.css panel.css photo.css photo.js print-cards.js print-class.js print-errands.js print-files.js print-form.js print-letters.js print-pages.js print-press.js print-press_bg.wasm print-restore.js print-shared.js print-store.js print-words.js print-work.js print-worker.js print.css print.html print.js reader.js reader_bg.wasm reading.js speaker.js story.css synth.wasm words.js worklet.js";
const HASHES = "sha256-I2XnrGX5o+WF8b534hj7MhSo0x4EFcZN8Y5NNEEBE8Q= sha256-Pem+b8wz5T0Ctir3uvxda/4vfDLWq8OCMsXabrvVOUw= sha256-NxjXLYrcyQVme4QCEmnHBJd6d9a3AQw7RRALOQOUEBA= sha256-bMuaVBBmue1EbpmwTqH1M8AMbdJmkbPwpA+58zw/Ou4= sha256-U+6KdInlTQ7I201HzmPBfjZNg8uI9Z6xoR20BUElaq0= sha256-492fuKMJkeeu4vajPAQku6PIheVziRCefGL6PxGtN3E= sha256-mdbHjgQ3ENT4PtkHFneXmLewTraQ9z4K0OjzLR8OmMI= sha256-gAobluyJm1LYRdS6AXyVbxmDEQeBIPN8YH9I9WNbfbI= sha256-s0K+du9/qn4GNA/cRVb78ugC/G/MT8e96z8dYkY7zL0= sha256-XyTsUDJ7nrEvbOOM7WNGvpq6jL4dDsmlKHyRRX2L/fA= sha256-Bl+sJrO8xlAGDMuRH7yNVoy5YjMcuf1mFi6PogTdaNQ= sha256-qB6SPx9IaOMF+rtRW6aEk2T+OQk6bRmyAdyuSIxtxYo= sha256-c0WBvdRYEbWX8tF1QRZvNRXCxyzyzsssCa8gtroeHds= sha256-Kj35CSUknIsFvCSYQM+TZtXDk3srgqbwmzUsEv+HUp8= sha256-W2SS8yWXGqXmaNpXVmtSOymW7rhEaRs/GZ1eOh8V3zk= sha256-7GAVB0G9equJkNxCf11MQrxUJDTLzPCSjMZ/JTCy0qA= sha256-BbvnhWwi5eOdYDHbTrT4JqWcMTzqfjxXu2fbmoJxc04= sha256-vwtPMkSO8mpLy+im8xnAisovLjlgbih4ZkuPYChW+Lk= sha256-a1uF09cMWR+H+wBX4/KIoBlaEnmjHl0Ln+LsoOl0Mp4= sha256-Jut1z95VNmtd64EoqTpL5ENYbn4FhjBk3CQmOoKsm7o= sha256-QSBPJ9IbtfwlSm2qVwyjvltHmSCRUQn20Y6GrYq179Q= sha256-ZB1m+unL68JO6DXOyWwxwwL4VvxIAt+Kd8RhC+IwAT8= sha256-aXQLPTJMn+0ZfKfvJzDNPtyw15NfftSGYhXMzhAPo5o= sha256-I3NfGS56QsYLIhBdIPe2UmqJDetN30MqUHDCeovUAKk= sha256-8ceHGedo5F5F96swdZ0wX+tNSjib7ZKgg3aeGkrLrF0= sha256-lICc6hzYtbZGtj7DNI88ysIOVOEO+3TSWlRJcbGleEQ= sha256-F5/brkgf1lHVyssgzBk+FTOGq0o762gPDo7z+cJ1JIw= sha256-N8GBKtSaa9TiRTZXR2YGJcAI9mEMETe8SjR/SbeXVCM= sha256-94vtMh7iHQlwKISpXbhkfU8iKLAqVAl/wsGaa9L4A1w= sha256-mU7snYujeUICFXSxDDwo2Q5bb44LvcON6s03zPdGIu4= sha256-peWdzgDZ9uXtDK3RCfymllKmO90ombNBFfTURCaAc0g= sha256-a+4fRHFFClLOQlU6NXVANslnehFBLd3shPbU34esmlI= sha256-cAxhJtsK6+SXvQPFkiMeyntsKN8oCFJR+AUMAcScx4U= sha256-9jpOtr50OinfL2w7UKhTgkmD5bD72QoNFR3uXxw8yjw= sha256-gG5k+UcurzhgG5ITk/TLrsYQ7Yq9UaoepucQElh5COU= sha256-5Jb3xbKmqmQNqis7ENYilkPBTTLDAHHd0MB4i6bMmIg= sha256-WGdjTrdDyYtlNd+3ekmLZf+7JcBAoDN5ydQWQI8ESgA= sha256-z+Va63Jc0ZGzikLmLGFnLiR7ejL7apAinn3vD1UNPeE= sha256-fzzNfktcTOP5mg/BgZ/ykctmg+iWPsNNCWd+fZCNfi4= sha256-C3mLtToufZeNF9NaMY/OrefuE558JmzqTuEdvuBnETI= sha256-1EbHHqeX8+8A8Ot7BjzumIbPJDhh2wy80Bt2As4K4Eo= sha256-LEfXl4x35HRKXFv0t4wQ+95fvI5FqjAbzhMoQlM+bQA= sha256-45DPgJ7RxOY37OSSEnbJA4dnS3eocdzeUcnRkuZ426k= sha256-M4VtuzlBc0aSAgOXbUKxFSgQ1cfQM6Ap+xd9YqIbZyM= sha256-qQf2XlpFsJyInJt9kC3wCkxSRvXIedmdA7fFDJRdNQM= sha256-flkVg+JFWhzPbqHlxGwP5s1tXrMjxl2rBSW/3gMz0hg= sha256-Pl6a1eWNwsdq0f9DY/NhNmwMekzxXiBI5A4WNBJvRe0=";

// Other games may live in other folders of the same site.
const FOLDER = worker.registration.scope;
const FAMILY = `hedgerow ${FOLDER} `;

/** The parts that are large or that the page does not show, and so join the copy only once they have been opened. */
const ON_DEMAND = /^(reader|print|licences|app-)/;
const PRINT_SHOP = "print";

/** A copy's own list of hashes. It is stored last, so a copy that has it is whole. */
const LIST = "hashes.json";

/** In milliseconds. A release that takes longer goes on arriving, for the next visit. */
const PATIENCE = 3000;

/** @typedef {Map<string, string>} Hashes */
/** @typedef {{ cache: Cache, hashes: Hashes }} Copy */

/** @param {string} file */
function partOf(file) {
  return file.match(ON_DEMAND)?.[0];
}

/**
 * The file of the release that an address names, if any. Some hosts leave `.html` off.
 * @param {string} address
 * @param {Hashes} hashes
 */
function fileAt(address, hashes) {
  if (!address.startsWith(FOLDER)) return undefined;
  const name = address.slice(FOLDER.length).replace(/[?#].*/, "") || "index";
  return [name, `${name}.html`].find((file) => hashes.has(file));
}

async function cacheNames() {
  return (await caches.keys()).filter((name) => name.startsWith(FAMILY));
}

/** @returns {Promise<Copy | undefined>} */
async function wholeCopy() {
  for (const cacheName of (await cacheNames()).reverse()) {
    const list = await caches.match(LIST, { cacheName });
    if (list) return { cache: await caches.open(cacheName), hashes: new Map(await list.json()) };
  }
}

/**
 * Fails on anything but that very file, such as a sign-in page or the file of another release.
 * @param {string} file
 * @param {Hashes} hashes
 */
async function download(file, hashes) {
  const response = await fetch(file === "index.html" ? "./" : file, { cache: "no-cache", integrity: hashes.get(file) });
  // A new response, since a browser will not open a page from one that was redirected.
  const headers = new Headers(response.headers);
  ["Content-Encoding", "Content-Length", "Vary"].forEach((name) => headers.delete(name));
  return new Response(await response.blob(), { headers });
}

/** The parts that any copy has a file of. */
async function openedParts() {
  const lists = await Promise.all((await cacheNames()).map(async (name) => (await caches.open(name)).keys()));
  return new Set(lists.flat().map(({ url }) => partOf(url.slice(FOLDER.length))));
}

/**
 * Makes this release the only copy, with every part that the last one had, or fails and leaves that one.
 * @param {string} release
 * @param {string} names
 * @param {string} sums Their hashes, in the same order.
 */
async function keep(release, names, sums) {
  const cacheName = FAMILY + release;
  if (!(await caches.match(LIST, { cacheName }))) {
    const hashes = new Map(names.split(" ").map((name, index) => [name, sums.split(" ")[index]]));
    const parts = (await openedParts()).add(undefined);
    const files = [...hashes.keys()].filter((file) => parts.has(partOf(file)));
    const responses = await Promise.all(files.map((file) => download(file, hashes)));
    const cache = await caches.open(cacheName);
    await Promise.all(files.map((file, index) => cache.put(file, responses[index])));
    await cache.put(LIST, new Response(JSON.stringify([...hashes])));
  }
  const others = (await cacheNames()).filter((name) => name !== cacheName);
  await Promise.all(others.map((name) => caches.delete(name)));
}

/** Reads the host's copy of this script, since `registration.update` may be put off for minutes. */
async function keepHostsRelease() {
  const script = await (await fetch(worker.location.href, { cache: "no-cache" })).text();
  const stated = script.match(/^const RELEASE = "(.+)";\s+const FILES = "(.+)";\s+const HASHES = "(.+)";/m);
  if (stated) await keep(stated[1], stated[2], stated[3]);
}

/**
 * A file from the copy, which it first joins if need be.
 * @param {Copy} copy
 * @param {string} file
 */
async function fromCopy({ cache, hashes }, file) {
  const kept = await cache.match(file);
  if (kept) return kept;
  const response = await download(file, hashes);
  // With no room to keep it, it is still of use now.
  await cache.put(file, response.clone()).catch(() => {});
  return response;
}

/** On a first visit, the shop's files arrived before this worker could see them go by. */
async function keepPrintShop() {
  const copy = await wholeCopy();
  if (!copy) return;
  const files = [...copy.hashes.keys()].filter((file) => partOf(file) === PRINT_SHOP);
  await Promise.all(files.map((file) => fromCopy(copy, file)));
}

/** @param {Request} request */
async function lookUp(request) {
  const copy = await wholeCopy();
  const file = copy && fileAt(request.url, copy.hashes);
  return file ? fromCopy(copy, file) : fetch(request);
}

/**
 * @param {FetchEvent} event
 * @returns {Promise<Response>}
 */
async function answer(event) {
  const { request } = event;
  if (request.mode !== "navigate") {
    // The host may have moved on to a new release since the page was opened.
    return lookUp(request).catch(() => keepHostsRelease().then(() => lookUp(request)));
  }
  const renewal = keepHostsRelease().catch(() => {});
  event.waitUntil(renewal);
  await Promise.race([renewal, new Promise((resolve) => setTimeout(resolve, PATIENCE))]);
  // What the host has in place of a page is shown and not kept, so that a visitor can sign in.
  return lookUp(request).catch(() => fetch(request));
}

worker.addEventListener("install", (event) => event.waitUntil(keep(RELEASE, FILES, HASHES).then(() => worker.skipWaiting())));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) => event.waitUntil(keepPrintShop().catch(() => {})));
worker.addEventListener("fetch", (event) => event.request.method === "GET" && event.respondWith(answer(event)));
