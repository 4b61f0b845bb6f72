const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const RELEASE = "2c6383ed1523663721444256673ba1f1ca953ff0ee3cd29f3726fcf6e258a3cb";
const FILES = "app-180.png app-192.png app-512.png app-maskable.png app-preview.jpg app.webmanifest fredoka.woff2 garden.css hedge.svg hedgerow.js hedgerow_bg.wasm icon.svg index.html language.js languages.js licences.txt loader.js map.css open.js page.css panel.css party.css print-cards.js print-class.js print-errands.js print-files.js print-form.js print-letters.js print-pages.js print-press.js print-press_bg.wasm print-restore.js print-shared.js print-store.js print-words-de.txt print-words-en.txt print-words-es.txt print-words-fr.txt print-words-pt.txt print-words.js print-work.js print-worker.js print.css print.html print.js reader-view.css reader-view.js reader-words-de.txt reader-words-en.txt reader-words-es.txt reader-words-fr.txt reader-words-pt.txt reader-worker.js reader.js reader_bg.wasm speaker.js story.css synth.wasm tables.js wording.js words-de.txt words-en.txt words-es.txt words-fr.txt words-pt.txt words.js worklet.js";
const HASHES = "sha256-I2XnrGX5o+WF8b534hj7MhSo0x4EFcZN8Y5NNEEBE8Q= sha256-Pem+b8wz5T0Ctir3uvxda/4vfDLWq8OCMsXabrvVOUw= sha256-NxjXLYrcyQVme4QCEmnHBJd6d9a3AQw7RRALOQOUEBA= sha256-bMuaVBBmue1EbpmwTqH1M8AMbdJmkbPwpA+58zw/Ou4= sha256-U+6KdInlTQ7I201HzmPBfjZNg8uI9Z6xoR20BUElaq0= sha256-492fuKMJkeeu4vajPAQku6PIheVziRCefGL6PxGtN3E= sha256-mdbHjgQ3ENT4PtkHFneXmLewTraQ9z4K0OjzLR8OmMI= sha256-5ajzz54Oil2n3Eg1PwPTyUuxQgL3KEa0phR20KzcBrE= sha256-s0K+du9/qn4GNA/cRVb78ugC/G/MT8e96z8dYkY7zL0= sha256-oFlbe12YvqJIHQTtFnmn16m0smRza827RtFIeQA1sSY= sha256-+UZCIDnbmmTZePotD1ykoKemxpcXtJJip8hwml1sy0M= sha256-qB6SPx9IaOMF+rtRW6aEk2T+OQk6bRmyAdyuSIxtxYo= sha256-Jg7CUvaeYQHwqfS2gkXH5MtQzY+TsvlRGLsD3ty/kt4= sha256-hnWQAOwAxsHHA3vsNwTpxxC5rDKjzubZPjJjZC5J2ig= sha256-MD/qRsnvlCCV229/rGgh6oa4/qz+3h1DtMlUcNkU0FQ= sha256-Kj35CSUknIsFvCSYQM+TZtXDk3srgqbwmzUsEv+HUp8= sha256-tXU3Mw/rJIFc35M2RHyF9kCbnN7f9Ih7TTJqj2wb1ug= sha256-lHdPYBP+OTF09juSb9UVIq/e7RfWjCfXrqFh73Ypil4= sha256-U3Ush56BOyVCIx7UBWfi4vyNE0+gTzc6esVlhl9giSE= sha256-ZVqoE28qyAswkUKoEa+tZAQdlSNCvf0vweK75HTPyI4= sha256-fk+M+2DQsaJlI6dwa1jz1iacL2VKYKJM3CtweHeM81w= sha256-ETtDY1lUJsvkT8UeC5MPbh5nVGNoyzm6X+7fCss5FtY= sha256-iR2OZckbXSXNeJbGsSd8ZjmRUYls3QFM4u87zs9GoA8= sha256-dFkSXzA7khsz3uorE9tnJ1ih0m1I4rQZIXYVI1AQJ3Y= sha256-gy0cfWA0w82sg+UkHY645N9H4bmZIbJv9NGqlBN1yw4= sha256-7tkcbDJ4+tBAvmR+ovOEyuyeiYcgVDs9/kivP7t+UHA= sha256-AoY18fWOKtD8tt6nidBKWcQHWbZpCWmGp8XZ7XCn4M8= sha256-F4zrIc8hhynC/AGhUnfPxNnNRyWNaIYM03YmfhKHafY= sha256-L2j4Ht9BXtpegyXpZUmQtDXvpkwZkgH+x4ln9MCwo4w= sha256-OyUn+R9VAZvFSYU0h3vUjkKE5vF+GtuoQdCOqEbAG3k= sha256-ZSED7HIxq8KRz7bVyDkF07GOp/K0n1VxHBEce4+Nm8E= sha256-cbynbwBMDnxneoS2hbj8fE5qvdM8UD4DAyVoNfgLvX4= sha256-mR8SjDx7zidvsibea9429s+GFXi77okHFEUbbSOVL/Y= sha256-A1brTJO0x3QW1OnelfPwvK/DP0FRDGd5i16t7ph6KWg= sha256-+QBOC6PFDwtv39BNTCQk3x2R0xukAjkDNUHpBYmkZh8= sha256-Cp4x+Jo6DvVPNPH3Npms3gtjpxUj6h2v+Nf4XzCBIIc= sha256-bGVND+p9eanCt/aITKJM/1sJj2nHnOotwHkOOEAk9f8= sha256-jsXwc313WHAmuF7ozaMnEno0VzqpTA3Ot9Wb5949Rno= sha256-m1zcSsjI0Zu6Y3GzIOZJ3wbNJ0T/3M2wS0Kt1rX+9dE= sha256-5L/hhSy/iDPVyRMETUkPhAZnSxockzHc4KVQwUWLvyc= sha256-APvfefHV/t6brLFvN8iqImB4W35DphTj1EZKOPrkpXA= sha256-4cqSZC9HLMUzwziVPbve8TstSmtyN0Al2LrpHDAzaTY= sha256-xHQH+fUeeHq6xv8qzVGODRMqauuPewICcECamTFHKCg= sha256-XNM9StMgtJHb4vNAuLG6dW0+kJ2pmCjhSWekTo1Yba0= sha256-AOBW+c7iSxqZIBOL9C9zySooqR8DmV61atyoGyW6j9s= sha256-p8JevAtj/Qhb5ZNuM69eQ+9pqLNYmaLnm4Vi03KsFhs= sha256-4VxYtZo75vtnDK8WLOjjqlwwYXuvMUrap/BCWvcATcU= sha256-Jc4p958sZTZSwlt9Hg9XfLHd7YxigWIi/C8WDy9Xz4g= sha256-5d1/z+tIJ+WYuxeBa9VtiTc6PXu0KtkUCueFx7+rktQ= sha256-OSxid8SZDKq5OA80hxahoWN28F0IQPbSlLSGCA56GnA= sha256-8lMWswq4MnCVF3EepcPpdBSts5zO8SdUIYnQgO/H2mU= sha256-++sP1hwAdAlUnVnuSjlAk1wqumLWvs26LPsF79u/aPg= sha256-+VkcwHz2+JQNbUwE+lZnRgVBqgmCnB2317UnzxAKKYs= sha256-AUuqFs5MGMzuXj4VFq7OORxII3D/dNecH7o1E4Vs9+o= sha256-dXXqoKIywaq+KZ+H9+Zv/taHROQqtYbbybTnJO6dWp0= sha256-USfpDd4nCaxIjKf/827yl8YV9jPrT1852IDS108rK+c= sha256-gllmqXbF0LIAKF3XHTSKSuunfcbRGbPSf3gt6ER6dME= sha256-UGr8qvRNbphBbqtomgFpQoTtLIrs9Mj+GXSFlPo+dFk= sha256-YoB6ul0oELUXUh85g4FlXpDW6a03laNBNp8Nb6DlF9c= sha256-1s5dFd3Gm+uIhph4hlQqPuaixQC+5BcnHsKOC077bSI= sha256-YpMmpPd5DMFz7dNUNHT/Wo66xrSOu+I45QU/7XQ65os= sha256-mewBGGHMF29MXEJTwJXerVHPa7ZMEx+OGMSC8YhxE3w= sha256-FJWShomn4YjJcjEag164Q64HBJBPTXtZudkChKpS+ZM= sha256-kceWkW7zRMySpV0OM73yhMVXcBjLZttaU0/huUKC/Bw= sha256-FE7F444ixe0gOda5/vPRX1XzRBFJtJbbke8yWrajetc= sha256-AeRgNZjj1DJ7Mslcenfq8sWRIWVMSAavfg9RugeYEo8= sha256-VZebnFWSv1JdJbC/zwBlSLC5qm0AesmA1PqqRMvm1dg=";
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
