// The service worker. The game always comes from a whole copy of one release, so a host that is
// down, slow or half updated cannot break it. Each visit first gives a new release a moment to arrive.
// Nothing joins the copy unless it has the hash that its release lists for it.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// `cargo xtask web` fills these in. The workers of earlier releases read them too, so their form stays.
const RELEASE = "670ab99c1b169d575309179d3aa6b1fcc9129af7159b2134152f0f48c38d08df";
const FILES = "app.webmanifest hedgerow.js hedgerow_bg.wasm icon.svg index.html licences.txt loader.js map.css open.js page.css panel.css photo.css photo.js print-cards.js print-class.js print-files.js print-form.js print-letters.js print-pages.js print-press.js print-press_bg.wasm print-shared.js print-words.js print-worker.js print.css print.html print.js reader.js reader_bg.wasm reading.js speaker.js stars.svg synth.wasm words.js worklet.js";
const HASHES = "sha256-43MSgc71WE4cEDYT0DD53xaTlw2pNMoSrOFFaWuKmk8= sha256-q9o15l6qSxLp11ziduod2HhjrLIc2s31us832iaZ56I= sha256-pLu0OGbM4DV+XpQQqhmwbPKd7o1pW8wBpn9BaFxY2m4= sha256-v5dU/2l96t6a64uxhJ2pZiHBjh/ge6IHWrz/Jsl0uWs= sha256-a3VuDnQm4Ic/8f+FbOZLpx65wL099RbIVEdVOR6VqcE= sha256-VNkadJ/+3KRgpTDmq9kBqK4+NXcU4IzG8XAE10f+/G8= sha256-W2SS8yWXGqXmaNpXVmtSOymW7rhEaRs/GZ1eOh8V3zk= sha256-84qQtWZGLVjmIilzU/Aut8/jkM3Y4swOj/bdDU2C3T0= sha256-BbvnhWwi5eOdYDHbTrT4JqWcMTzqfjxXu2fbmoJxc04= sha256-Lh1v/MihibRanWdbnOc0xGCeh1k2sLzccr8XkKsIOCI= sha256-e17EkyJHOvH0YSp9m7TStISIB0+JLxa93fgIb6FtoC4= sha256-nIexzLSaBPC0heh9fT/2xz1B39Dz13YmPY8QN5RVIxU= sha256-QSBPJ9IbtfwlSm2qVwyjvltHmSCRUQn20Y6GrYq179Q= sha256-4Txdb7fz42D7iQHGHuI8Pj3gdD3pJfkcTX5ukmmzZHo= sha256-XMnWxbwVFy5pmOYsax1zEM/+XyRomQDHHb7LK9VHioU= sha256-XjZOFg42/kqGwX04wEv6KtO73oTZIUlff4uDIvOPfpo= sha256-8PAkdKBWeoI+kSIFCvjHZVrop4nC7RLqWnhYLmJpiXE= sha256-F5/brkgf1lHVyssgzBk+FTOGq0o762gPDo7z+cJ1JIw= sha256-+wrSs+kckfVTPXgO1bYVX2vUnpALZUxm+uVXtBqarzc= sha256-RuZZwOakrNKzd9nHeAFmsshNfXsURIIEzn87NshwIwo= sha256-gIZf4GiP2E5Lo4Q9dvwNiA15sNyFI2FGHr2xO9Gtb2I= sha256-a+4fRHFFClLOQlU6NXVANslnehFBLd3shPbU34esmlI= sha256-6NukSprMvGD1PwQXCdwOqe6KTDv/2bx6KblsrpIf9LY= sha256-Qy9y7wlgvAD6PvxPIUOgNLTDlwBFdS8IcmaQjj/czQg= sha256-KZkTtztnP97KbfcflcChnJ6ygRvT5vaYQD1kE60q2Kc= sha256-4CSWZt1prKvCy42f33uGkzpMUOmsFJju2qImYM6faPg= sha256-zT1brlcrud1g6TMfPuo/+jb8fjGDVCEvBTk/hKPnlu8= sha256-C3mLtToufZeNF9NaMY/OrefuE558JmzqTuEdvuBnETI= sha256-CSlcqiIErx/NV6xlcpoUZ+FIbQUhct6bybwzGP0hS0I= sha256-LEfXl4x35HRKXFv0t4wQ+95fvI5FqjAbzhMoQlM+bQA= sha256-45DPgJ7RxOY37OSSEnbJA4dnS3eocdzeUcnRkuZ426k= sha256-V96CqZLZP8Xe2p/AGOr3rS7QM+m8thDM0fvgMgwHlbE= sha256-uOcqdti0iXfKONnHLpsiU78O5ljQNGpJVWRvautBwvY= sha256-flkVg+JFWhzPbqHlxGwP5s1tXrMjxl2rBSW/3gMz0hg= sha256-Pl6a1eWNwsdq0f9DY/NhNmwMekzxXiBI5A4WNBJvRe0=";

// Other games may live in other folders of the same site.
const FOLDER = worker.registration.scope;
const FAMILY = `hedgerow ${FOLDER} `;

/** The parts that are large, and so join the copy only once they have been opened. */
const ON_DEMAND = /^(reader|print|licences)/;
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
