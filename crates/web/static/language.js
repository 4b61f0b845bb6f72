// Which language a page is in, and the words that stand in its HTML.

import { NAMES } from "./languages.js";
import { fetchTable, fileOf, openTable, tables } from "./tables.js";
import { say, speak } from "./wording.js";

const SETTINGS = "hedgerow/settings.json";
const FORCED = "hedgerow/language";
const ATTRIBUTE = "data-word-";

/** @param {unknown} locale Such as `de-AT`. */
function nearest(locale) {
  const tag = String(locale).toLowerCase().replace("_", "-");
  const named = (/** @type {string} */ name) => Object.keys(NAMES).find((it) => it.toLowerCase() === name);
  return named(tag) ?? named(tag.split("-")[0]);
}

/**
 * A browser may deny its stores, and what they hold may be damaged.
 * @template T
 * @param {() => T} use
 */
function stored(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** `?language=de` holds for the tab. It leaves the address, so that no shared link has it. */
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

/**
 * `cargo xtask web` marks each message with its place in a table: text by a comment before it, and
 * an attribute by another beside it.
 * @param {Node} root
 */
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

/** @param {string} tag Of a table that has arrived. */
export function show(tag) {
  const root = document.documentElement;
  speak(tables.get(tag) ?? "");
  if (root.lang !== tag) reword(root);
  root.lang = tag;
}

/** @param {import("./tables.js").Part} part */
export async function openLanguage(part) {
  try {
    const { tag, table } = await openTable(part, wanted);
    show(tag);
    return table;
  } finally {
    document.documentElement.classList.add("worded");
  }
}

/** The player has chosen in the game's settings, which outranks the address from now on. */
export function forgetForced() {
  stored(() => sessionStorage.removeItem(FORCED));
}

/** @param {string} tag */
export function fetchForGame(tag) {
  return fetchTable("", tag);
}

/**
 * Starts the service worker, and has it keep the language in use.
 * @param {import("./tables.js").Part[]} parts
 */
export async function keepForOffline(...parts) {
  const files = parts.map((part) => fileOf(part, document.documentElement.lang));
  if (navigator.serviceWorker.controller) {
    await Promise.allSettled(files.map((file) => caches.match(file).then((kept) => kept ?? fetch(file))));
  } else {
    // It did not see them go by. It keeps whatever any cache of its family names, and then clears this one.
    const note = await caches.open(`hedgerow ${new URL(".", location.href)} wanted`);
    await Promise.all(files.map((file) => note.put(file, new Response())));
  }
  await navigator.serviceWorker.register("offline.js");
}
