// The service worker. The game always comes from a whole copy of one release, so a host that is
// down, slow or half updated cannot break it. Each visit first gives a new release a moment to arrive.
// Nothing joins the copy unless it has the hash that its release lists for it.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// `cargo xtask web` fills these in. The workers of earlier releases read them too, so their form stays.
const RELEASE = "{release}";
const FILES = "{files}";
const HASHES = "{hashes}";

// Other games may live in other folders of the same site. language.js names a cache of the family too.
const FOLDER = worker.registration.scope;
const FAMILY = `hedgerow ${FOLDER} `;

/**
 * The parts that are large or that the page does not show, and so join the copy only once they have been opened.
 * Each table of words is a part of its own.
 */
const ON_DEMAND = /^((\w+-)?words-.+|reader|print|licences|app-)/;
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
