import { NAMES } from "./languages.js";
import { fetchTable, fileOf, openTable, tables } from "./tables.js";
import { say, speak } from "./wording.js";
const SETTINGS = "hedgerow/settings.json";
const FORCED = "hedgerow/language";
const ATTRIBUTE = "data-word-";
function nearest(locale) {
const tag = String(locale).toLowerCase().replace("_", "-");
const named = (/** @type {string} */ name) => Object.keys(NAMES).find((it) => it.toLowerCase() === name);
return named(tag) ?? named(tag.split("-")[0]);
}
function stored(use) {
try {
return use();
} catch {
return undefined;
}
}
function takeFromAddress() {
const address = new URL(location.href);
const tag = nearest(address.searchParams.get("language"));
if (!tag) return nearest(stored(() => sessionStorage.getItem(FORCED)));
address.searchParams.delete("language");
history.replaceState(history.state, "", address);
stored(() => sessionStorage.setItem(FORCED, tag));
return tag;
}
export const ofTheBrowser = navigator.languages.map(nearest).find(Boolean) ?? "en";
export const forced = takeFromAddress();
export const wanted = forced ?? nearest(stored(() => JSON.parse(localStorage[SETTINGS]).settings.language)) ?? ofTheBrowser;
function reword(root) {
const walker = document.createTreeWalker(root, NodeFilter.SHOW_ELEMENT | NodeFilter.SHOW_COMMENT);
for (let node; (node = walker.nextNode()); ) {
if (node instanceof HTMLTemplateElement) reword(node.content);
if (node instanceof Comment && /^\d+$/.test(node.data) && node.nextSibling) node.nextSibling.nodeValue = say(Number(node.data));
if (!(node instanceof Element)) continue;
for (const { name, value } of [...node.attributes].filter((it) => it.name.startsWith(ATTRIBUTE))) {
const [target, text] = [name.slice(ATTRIBUTE.length), say(Number(value))];
if (target === "text") node.textContent = text;
else if (target === "html") node.innerHTML = text;
else node.setAttribute(target, text);
}
}
}
export function show(tag) {
const root = document.documentElement;
speak(tables.get(tag) ?? "");
if (root.lang !== tag) reword(root);
root.lang = tag;
}
export async function openLanguage(part) {
try {
const { tag, table } = await openTable(part, wanted);
show(tag);
return table;
} finally {
document.documentElement.classList.add("worded");
}
}
export function forgetForced() {
stored(() => sessionStorage.removeItem(FORCED));
}
export function fetchForGame(tag) {
return fetchTable("", tag);
}
export async function keepForOffline(...parts) {
const files = parts.map((part) => fileOf(part, document.documentElement.lang));
if (navigator.serviceWorker.controller) {
await Promise.allSettled(files.map((file) => caches.match(file).then((kept) => kept ?? fetch(file))));
} else {
const note = await caches.open(`hedgerow ${new URL(".", location.href)} wanted`);
await Promise.all(files.map((file) => note.put(file, new Response())));
}
await navigator.serviceWorker.register("offline.js");
}
