// What every part of the print shop's page uses: its worker, and its elements.

import { wanted } from "./language.js";
import * as words from "./print-words.js";

const worker = new Worker(new URL("print-worker.js", import.meta.url), { type: "module", name: wanted });
/** @type {Map<number, {resolve: (answer: any) => void, reject: (error: Error) => void}>} */
const waiting = new Map();
let lastId = 0;
/** @type {Error | undefined} */
let breakdown;

worker.onmessage = ({ data: { id, answer, complaint } }) => {
  if (complaint) waiting.get(id)?.reject(new Error(complaint));
  else waiting.get(id)?.resolve(answer);
  waiting.delete(id);
};

worker.onerror = () => {
  const error = (breakdown = new Error(words.printCannotLoad()));
  waiting.forEach(({ reject }) => reject(error));
};

/**
 * @param {string} service One of those in print-worker.js.
 * @param {unknown[]} values
 * @returns {Promise<any>}
 */
export function ask(service, ...values) {
  return new Promise((resolve, reject) => {
    if (breakdown) return reject(breakdown);
    waiting.set(++lastId, { resolve, reject });
    worker.postMessage({ id: lastId, service, values });
  });
}

/** @param {(left: number) => void} listener It is told how many mazes are still to be made. */
export function onProgress(listener) {
  worker.addEventListener("message", ({ data }) => "left" in data && listener(data.left));
}

/**
 * Whatever is asked for its value is a field.
 * @param {string} id
 */
export function element(id) {
  return /** @type {HTMLInputElement} */ (document.getElementById(id));
}

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
export function fromTemplate(id) {
  const { content } = /** @type {HTMLTemplateElement} */ (document.getElementById(id));
  return /** @type {HTMLElement} */ (content.children[0].cloneNode(true));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Element} parent
 * @param {Tag} tag
 */
export function part(parent, tag) {
  return /** @type {HTMLElementTagNameMap[Tag]} */ (parent.querySelector(tag));
}

/** @param {string} svg */
export function addressOf(svg) {
  return URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
}

/**
 * Has `holder` filled again only if `key` has changed, so that a control keeps the focus.
 * @param {HTMLElement} holder
 * @param {unknown} key
 * @param {() => Node[]} make
 */
export function refill(holder, key, make) {
  if (holder.dataset.key !== JSON.stringify(key)) holder.replaceChildren(...make());
  holder.dataset.key = JSON.stringify(key);
}
