// The service worker. It asks the network first, so a reload picks up a new release, and falls
// back on a whole copy of one release.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// `cargo xtask web` fills in these two.
const RELEASE = "7a4d8afea4aa9d8e8abbff0b71bea4f0c5bdc6c61b55f4aaa3937363793dc95a";
const FILES = "app.webmanifest hedgerow.js hedgerow_bg.wasm icon.svg index.html loader.js offline.js page.css panel.css stars.svg synth.wasm worklet.js".split(" ");

// Other games may live in other folders of the same site.
const FAMILY = `hedgerow ${worker.registration.scope} `;
const CACHE = FAMILY + RELEASE;

async function keepRelease() {
  const cache = await caches.open(CACHE);
  await cache.addAll(["./", ...FILES].map((file) => new Request(file, { cache: "no-cache" })));
  await worker.skipWaiting();
}

async function dropOtherReleases() {
  const others = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function answer(request) {
  try {
    return await fetch(request, { cache: "no-cache" });
  } catch {
    const kept = await caches.match(request, { cacheName: CACHE, ignoreSearch: true });
    return kept ?? Response.error();
  }
}

worker.addEventListener("install", (event) => event.waitUntil(keepRelease()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherReleases()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
