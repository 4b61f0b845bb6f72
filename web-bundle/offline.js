const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const RELEASE = "f9d7f6681a742e618f8110881ee3c9134f2bb87557965d839ed90833c5446222";
const FILES = "app-180.png app-192.png app-512.png app-maskable.png app-preview.jpg app.webmanifest fredoka.woff2 garden.css hedge.svg hedgerow.js hedgerow_bg.wasm icon.svg index.html language.js languages.js licences.txt loader.js map.css open.js page.css panel.css party.css print-cards.js print-class.js print-errands.js print-files.js print-form.js print-letters.js print-pages.js print-press.js print-press_bg.wasm print-restore.js print-shared.js print-store.js print-words-de.txt print-words-en.txt print-words-es.txt print-words-fr.txt print-words-pt.txt print-words.js print-work.js print-worker.js print.css print.html print.js reader-view.css reader-view.js reader-words-de.txt reader-words-en.txt reader-words-es.txt reader-words-fr.txt reader-words-pt.txt reader-worker.js reader.js reader_bg.wasm speaker.js story.css synth.wasm tables.js wording.js words-de.txt words-en.txt words-es.txt words-fr.txt words-pt.txt words.js worklet.js";
const HASHES = "sha256-I2XnrGX5o+WF8b534hj7MhSo0x4EFcZN8Y5NNEEBE8Q= sha256-Pem+b8wz5T0Ctir3uvxda/4vfDLWq8OCMsXabrvVOUw= sha256-NxjXLYrcyQVme4QCEmnHBJd6d9a3AQw7RRALOQOUEBA= sha256-bMuaVBBmue1EbpmwTqH1M8AMbdJmkbPwpA+58zw/Ou4= sha256-U+6KdInlTQ7I201HzmPBfjZNg8uI9Z6xoR20BUElaq0= sha256-492fuKMJkeeu4vajPAQku6PIheVziRCefGL6PxGtN3E= sha256-mdbHjgQ3ENT4PtkHFneXmLewTraQ9z4K0OjzLR8OmMI= sha256-NSdK3xvbh8MIUqBjxwTvZ9THmeJ0LhTu+HXzO3pPScU= sha256-s0K+du9/qn4GNA/cRVb78ugC/G/MT8e96z8dYkY7zL0= sha256-oQv20luFo3upg0xUeqQS6XdiqtufOVBgufmJdLNMjUE= sha256-hOo0HaXOOT3FFicuuw7ywW9n3H8DP1+vyF2VYvTtZLQ= sha256-qB6SPx9IaOMF+rtRW6aEk2T+OQk6bRmyAdyuSIxtxYo= sha256-08Iqwg7uC19W0SOyFG3SoICO9/esQHl6Pe77L9eXElA= sha256-hnWQAOwAxsHHA3vsNwTpxxC5rDKjzubZPjJjZC5J2ig= sha256-IO3qScRX0B+YM1ZA46uUf/hYXMxBjpw1QMcFbaMLM1U= sha256-Kj35CSUknIsFvCSYQM+TZtXDk3srgqbwmzUsEv+HUp8= sha256-tXU3Mw/rJIFc35M2RHyF9kCbnN7f9Ih7TTJqj2wb1ug= sha256-XQEgo4t12PvcKG68DbMX+uUG3l/YTNcUc2eBjB0ULLg= sha256-xaC04xmedZvPiGXHy8tyezGMC1rmLoE6ZfRhJ+lBEsU= sha256-8mJ5PBwtIm/p5CZspwK+wZEp3D/M0EI6A7sT7wLBqPs= sha256-pcuKCWfgdVLTSkUgiak1AjXzcIteFWYe6eFHc3YNcmQ= sha256-S24mfpnRX2Pl5s3+/RpkIO0WQoZS8KG6Ha/3QvDj5RI= sha256-iR2OZckbXSXNeJbGsSd8ZjmRUYls3QFM4u87zs9GoA8= sha256-dFkSXzA7khsz3uorE9tnJ1ih0m1I4rQZIXYVI1AQJ3Y= sha256-gy0cfWA0w82sg+UkHY645N9H4bmZIbJv9NGqlBN1yw4= sha256-7tkcbDJ4+tBAvmR+ovOEyuyeiYcgVDs9/kivP7t+UHA= sha256-AoY18fWOKtD8tt6nidBKWcQHWbZpCWmGp8XZ7XCn4M8= sha256-F4zrIc8hhynC/AGhUnfPxNnNRyWNaIYM03YmfhKHafY= sha256-L2j4Ht9BXtpegyXpZUmQtDXvpkwZkgH+x4ln9MCwo4w= sha256-4d1zH09WE6UeBRjPcci4PJLwHi57jRYvnLmTcSDe4pU= sha256-j6HHG81vCPPfz+CwbDwZWqMRxULJgdYOeiw7Q1JCkdI= sha256-cbynbwBMDnxneoS2hbj8fE5qvdM8UD4DAyVoNfgLvX4= sha256-mR8SjDx7zidvsibea9429s+GFXi77okHFEUbbSOVL/Y= sha256-A1brTJO0x3QW1OnelfPwvK/DP0FRDGd5i16t7ph6KWg= sha256-eff1JJDBh1n2mv4FAwQOVbWdSHemSH+y0orExiIfiuU= sha256-1U534vkNY4ZaaylxAkr+qO4phubULVWtKVPRdATFYxk= sha256-fsi4yvIkIqN1RdMARL2YNHwiaMZdZMdjYI2W/oIo4mo= sha256-m9vR/iX/L0E3MCJPXssi3Qwdeb91+laolKNNPdD7IIM= sha256-5ER4obOWlqR7HZmvnUOkkK/9NhAC8wOHVDsf69BYVXE= sha256-hcNqKaTWE3A7R6vWOWudqyBHpjnkRdF6RrGffsiPZXw= sha256-APvfefHV/t6brLFvN8iqImB4W35DphTj1EZKOPrkpXA= sha256-4cqSZC9HLMUzwziVPbve8TstSmtyN0Al2LrpHDAzaTY= sha256-E3Q37o5rnV4rUeG7Kmix/VzlV77SSxuBsoih8qgv9eg= sha256-7Nigb6YK7VfwIhCK/CSMj0E400AadzeEJM+QvXUDjEo= sha256-AOBW+c7iSxqZIBOL9C9zySooqR8DmV61atyoGyW6j9s= sha256-94qaqYl6a5ZYaEOaZy1NWokYbZubOZgCcdgrPyWUVXQ= sha256-y93W/B1JHuyuChU4qmxLJATsuPTHgno8LVgJTJTrbF8= sha256-DueoWCq027Hg8cVA98zMohK6K1uqCClQdWdqJkwqVxM= sha256-y/E32i/Web6O1nWTYIRUGjOjaRFv5zbqrvzMxtFgBR0= sha256-IMQKZdUIG27iaTkt3KNRI+zUsArD560mOOiPFQVAA7I= sha256-4BbX+rIU3R61RXIo6H1HpiGljJAYGIn9dveC47b8daw= sha256-5LeWSL2IKlVGDWYJllim662+lHPMT3Y43CG8TA1uQBQ= sha256-mfjXJfAeC/ODB75Dfpw/hOrivPjjzwbiIPY57jWQAp0= sha256-tE+9GrqENpxyIQeCe9WkQu15KNdwhGF2thvjy9/mLS0= sha256-OqwmL6ZamVwj5BjN6iyvsO/Dlcqp2sUMjuwrgrLzXfM= sha256-USfpDd4nCaxIjKf/827yl8YV9jPrT1852IDS108rK+c= sha256-Sw3LqEfCJrK9yxJ4wkBLsXfEbxWtrWQJOdt3/XWoftk= sha256-Wzwg4rUXz9Qi9UNwFciJJVq8jMboLkB/bAFqKEsfToE= sha256-YoB6ul0oELUXUh85g4FlXpDW6a03laNBNp8Nb6DlF9c= sha256-1s5dFd3Gm+uIhph4hlQqPuaixQC+5BcnHsKOC077bSI= sha256-Y/LY3rzPSga26V9+XOwaB26bcv1cWCs1+Oiq+IocIh8= sha256-MTf9IVY+BhhsJU3/rarcWC0+uHZIldK7R+VhTpsjY3E= sha256-CRIwRXL/O7BtBNnALaLkIuR3cA62L7O7cC6nnl5sdUU= sha256-NX2SLdvJt2UCw3hX/tpC37qn25IBtoWWwuWTS7BdjAg= sha256-99Bg2riH2ISswf/aG7i/j9oGZzFC6mtKrt5SejV/Aa4= sha256-FSsUDx0tsIAx4LIQ5IDww5kZTwc9CKB6085JrD5+AAg= sha256-VZebnFWSv1JdJbC/zwBlSLC5qm0AesmA1PqqRMvm1dg=";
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
