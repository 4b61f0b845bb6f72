const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const RELEASE = "ffc7e78a87f7e1907db7008e163f5f770aac1be87ad8405002ae14490c1de35f";
const FILES = "app-180.png app-192.png app-512.png app-maskable.png app-preview.jpg app.webmanifest fredoka.woff2 garden.css hedge.svg hedgerow.js hedgerow_bg.wasm icon.svg index.html language.js languages.js licences.txt loader.js map.css open.js page.css panel.css party.css print-cards.js print-class.js print-errands.js print-files.js print-form.js print-letters.js print-pages.js print-press.js print-press_bg.wasm print-restore.js print-shared.js print-store.js print-words-de.txt print-words-en.txt print-words-es.txt print-words-fr.txt print-words-pt.txt print-words.js print-work.js print-worker.js print.css print.html print.js reader-view.css reader-view.js reader-words-de.txt reader-words-en.txt reader-words-es.txt reader-words-fr.txt reader-words-pt.txt reader-worker.js reader.js reader_bg.wasm speaker.js story.css synth.wasm tables.js wording.js words-de.txt words-en.txt words-es.txt words-fr.txt words-pt.txt words.js worklet.js";
const HASHES = "sha256-I2XnrGX5o+WF8b534hj7MhSo0x4EFcZN8Y5NNEEBE8Q= sha256-Pem+b8wz5T0Ctir3uvxda/4vfDLWq8OCMsXabrvVOUw= sha256-NxjXLYrcyQVme4QCEmnHBJd6d9a3AQw7RRALOQOUEBA= sha256-bMuaVBBmue1EbpmwTqH1M8AMbdJmkbPwpA+58zw/Ou4= sha256-U+6KdInlTQ7I201HzmPBfjZNg8uI9Z6xoR20BUElaq0= sha256-492fuKMJkeeu4vajPAQku6PIheVziRCefGL6PxGtN3E= sha256-mdbHjgQ3ENT4PtkHFneXmLewTraQ9z4K0OjzLR8OmMI= sha256-5ajzz54Oil2n3Eg1PwPTyUuxQgL3KEa0phR20KzcBrE= sha256-s0K+du9/qn4GNA/cRVb78ugC/G/MT8e96z8dYkY7zL0= sha256-h5OBB0H0z82Ii0cO309Qi7qRrZd6tj1FcQdshdzv5uA= sha256-muixPSd5FMQYsLmmPzy1QdYU5K0AnbfXgjsfSAPNusE= sha256-qB6SPx9IaOMF+rtRW6aEk2T+OQk6bRmyAdyuSIxtxYo= sha256-hDxLUZ+/OALfWc9OVGjjdlnXLE5RtW42YkIYCp9ZnYM= sha256-hnWQAOwAxsHHA3vsNwTpxxC5rDKjzubZPjJjZC5J2ig= sha256-nPxnuo3fDyk7ewMAdoZbCH3q5pZawbOrPdXw623SLzc= sha256-Kj35CSUknIsFvCSYQM+TZtXDk3srgqbwmzUsEv+HUp8= sha256-tXU3Mw/rJIFc35M2RHyF9kCbnN7f9Ih7TTJqj2wb1ug= sha256-i81GHPY2sNXImLo8lASTOs+t2EA4SWOZEb4kR2kBulA= sha256-U3Ush56BOyVCIx7UBWfi4vyNE0+gTzc6esVlhl9giSE= sha256-CMQX0615JKUS9vhVwEeLMtRR+IC3FVD8nFcvoxcHlvk= sha256-DpiUoYb/edZsz7LtqvpMOxAETb4wwNMoDrP6cMRVGNM= sha256-ETtDY1lUJsvkT8UeC5MPbh5nVGNoyzm6X+7fCss5FtY= sha256-iR2OZckbXSXNeJbGsSd8ZjmRUYls3QFM4u87zs9GoA8= sha256-dFkSXzA7khsz3uorE9tnJ1ih0m1I4rQZIXYVI1AQJ3Y= sha256-gy0cfWA0w82sg+UkHY645N9H4bmZIbJv9NGqlBN1yw4= sha256-7tkcbDJ4+tBAvmR+ovOEyuyeiYcgVDs9/kivP7t+UHA= sha256-AoY18fWOKtD8tt6nidBKWcQHWbZpCWmGp8XZ7XCn4M8= sha256-F4zrIc8hhynC/AGhUnfPxNnNRyWNaIYM03YmfhKHafY= sha256-L2j4Ht9BXtpegyXpZUmQtDXvpkwZkgH+x4ln9MCwo4w= sha256-OyUn+R9VAZvFSYU0h3vUjkKE5vF+GtuoQdCOqEbAG3k= sha256-6NiB5mXDquCC1i5uhx8PeyqnCVaxmoVivvxVQBNXsEw= sha256-cbynbwBMDnxneoS2hbj8fE5qvdM8UD4DAyVoNfgLvX4= sha256-mR8SjDx7zidvsibea9429s+GFXi77okHFEUbbSOVL/Y= sha256-A1brTJO0x3QW1OnelfPwvK/DP0FRDGd5i16t7ph6KWg= sha256-rJ67R1q8ZF1SUCgQRROkUqn2fb5H/Lm7EdGvN2G0zak= sha256-YpvyESKnBFqlxjkJTsZ4wtd6hyAXXktZ532B99jkF4U= sha256-ervANJmwTlFXJ9BsPsdeEMSmjIRn00Objl40xgqDeQQ= sha256-+G/ZV2TQ7KWpXonaO93tRp8zjYVm2RuTC2DGIWpAb3E= sha256-dN4lqWrJLvxguTOH/vr8QFI8cF+91gwMA/VTtAz2ucs= sha256-5L/hhSy/iDPVyRMETUkPhAZnSxockzHc4KVQwUWLvyc= sha256-APvfefHV/t6brLFvN8iqImB4W35DphTj1EZKOPrkpXA= sha256-4cqSZC9HLMUzwziVPbve8TstSmtyN0Al2LrpHDAzaTY= sha256-xHQH+fUeeHq6xv8qzVGODRMqauuPewICcECamTFHKCg= sha256-XNM9StMgtJHb4vNAuLG6dW0+kJ2pmCjhSWekTo1Yba0= sha256-AOBW+c7iSxqZIBOL9C9zySooqR8DmV61atyoGyW6j9s= sha256-p8JevAtj/Qhb5ZNuM69eQ+9pqLNYmaLnm4Vi03KsFhs= sha256-4VxYtZo75vtnDK8WLOjjqlwwYXuvMUrap/BCWvcATcU= sha256-gTe9rC50tbHmIjTGAi6uT0WctC33xm1Ir3OrpJ7Abgc= sha256-yVIHnTLAskS6Lh3sjeOiDttu27R7vxv4Z00AMRENwdg= sha256-R65hVoxZmXWx2Btq5YlFyeB+OMFet6JyUa46+/0kfLY= sha256-o/6ssCm1zs5Og/KxgPEiAngU5wSg4As4oK9irmI0xsc= sha256-U4mEor3VdbVKhaVJettx6hSIW1ri6gsn8YX2RAXvsLQ= sha256-+VkcwHz2+JQNbUwE+lZnRgVBqgmCnB2317UnzxAKKYs= sha256-AUuqFs5MGMzuXj4VFq7OORxII3D/dNecH7o1E4Vs9+o= sha256-D0LihnBIChLJHWHd91mv/+DFp6QLRvqjBZZyeT8Ob+0= sha256-USfpDd4nCaxIjKf/827yl8YV9jPrT1852IDS108rK+c= sha256-gllmqXbF0LIAKF3XHTSKSuunfcbRGbPSf3gt6ER6dME= sha256-UGr8qvRNbphBbqtomgFpQoTtLIrs9Mj+GXSFlPo+dFk= sha256-YoB6ul0oELUXUh85g4FlXpDW6a03laNBNp8Nb6DlF9c= sha256-1s5dFd3Gm+uIhph4hlQqPuaixQC+5BcnHsKOC077bSI= sha256-h2aKFdCtYARzyZEsHvtIq4FJEeoF7/7hVEPrtR1UyoE= sha256-hfle1yQ5vPGJ4QiqybwgykG6Gb4y3ZhSceEWlbRCHuc= sha256-LuJoVK2ysxpZulU05mudzgMTrvUgR5VTQ4JjpRtdPN8= sha256-h/bfHiGPv8vhadyb28aEj2ZRgyZOE8XJt9gHfHgd9ec= sha256-zd92+IMaDwt5Jn7JlZqRS1at6poX8QVJKJ3ZpxC8rWo= sha256-AeRgNZjj1DJ7Mslcenfq8sWRIWVMSAavfg9RugeYEo8= sha256-VZebnFWSv1JdJbC/zwBlSLC5qm0AesmA1PqqRMvm1dg=";
const FOLDER = worker.registration.scope;
const FAMILY = `hedgerow ${FOLDER} `;
const ON_DEMAND = /^((\w+-)?words-.+|reader|print|licences|app-)/;
const PRINT_SHOP = "print";
const LIST = "hashes.json";
const PATIENCE = 3000;
function partOf(file) {
return file.match(ON_DEMAND)?.[0];
}
function fileAt(address, hashes) {
if (!address.startsWith(FOLDER)) return undefined;
const name = address.slice(FOLDER.length).replace(/[?#].*/, "") || "index";
return [name, `${name}.html`].find((file) => hashes.has(file));
}
async function cacheNames() {
return (await caches.keys()).filter((name) => name.startsWith(FAMILY));
}
async function wholeCopy() {
for (const cacheName of (await cacheNames()).reverse()) {
const list = await caches.match(LIST, { cacheName });
if (list) return { cache: await caches.open(cacheName), hashes: new Map(await list.json()) };
}
}
async function download(file, hashes) {
const response = await fetch(file === "index.html" ? "./" : file, { cache: "no-cache", integrity: hashes.get(file) });
const headers = new Headers(response.headers);
["Content-Encoding", "Content-Length", "Vary"].forEach((name) => headers.delete(name));
return new Response(await response.blob(), { headers });
}
async function openedParts() {
const lists = await Promise.all((await cacheNames()).map(async (name) => (await caches.open(name)).keys()));
return new Set(lists.flat().map(({ url }) => partOf(url.slice(FOLDER.length))));
}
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
async function keepHostsRelease() {
const script = await (await fetch(worker.location.href, { cache: "no-cache" })).text();
const stated = script.match(/^const RELEASE = "(.+)";\s+const FILES = "(.+)";\s+const HASHES = "(.+)";/m);
if (stated) await keep(stated[1], stated[2], stated[3]);
}
async function fromCopy({ cache, hashes }, file) {
const kept = await cache.match(file);
if (kept) return kept;
const response = await download(file, hashes);
await cache.put(file, response.clone()).catch(() => {});
return response;
}
async function keepPrintShop() {
const copy = await wholeCopy();
if (!copy) return;
const files = [...copy.hashes.keys()].filter((file) => partOf(file) === PRINT_SHOP);
await Promise.all(files.map((file) => fromCopy(copy, file)));
}
async function lookUp(request) {
const copy = await wholeCopy();
const file = copy && fileAt(request.url, copy.hashes);
return file ? fromCopy(copy, file) : fetch(request);
}
async function answer(event) {
const { request } = event;
if (request.mode !== "navigate") {
return lookUp(request).catch(() => keepHostsRelease().then(() => lookUp(request)));
}
const renewal = keepHostsRelease().catch(() => {});
event.waitUntil(renewal);
await Promise.race([renewal, new Promise((resolve) => setTimeout(resolve, PATIENCE))]);
return lookUp(request).catch(() => fetch(request));
}
worker.addEventListener("install", (event) => event.waitUntil(keep(RELEASE, FILES, HASHES).then(() => worker.skipWaiting())));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) => event.waitUntil(keepPrintShop().catch(() => {})));
worker.addEventListener("fetch", (event) => event.request.method === "GET" && event.respondWith(answer(event)));
