import { wanted } from "./language.js";
import * as words from "./print-words.js";
const worker = new Worker(new URL("print-worker.js", import.meta.url), { type: "module", name: wanted });
const waiting = new Map();
let lastId = 0;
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
export function ask(service, ...values) {
return new Promise((resolve, reject) => {
if (breakdown) return reject(breakdown);
waiting.set(++lastId, { resolve, reject });
worker.postMessage({ id: lastId, service, values });
});
}
export function onProgress(listener) {
worker.addEventListener("message", ({ data }) => "left" in data && listener(data.left));
}
export function element(id) {
return /** @type {HTMLInputElement} */ (document.getElementById(id));
}
export function fromTemplate(id) {
const { content } = /** @type {HTMLTemplateElement} */ (document.getElementById(id));
return /** @type {HTMLElement} */ (content.children[0].cloneNode(true));
}
export function part(parent, tag) {
return /** @type {HTMLElementTagNameMap[Tag]} */ (parent.querySelector(tag));
}
export function addressOf(svg) {
return URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
}
export function refill(holder, key, make) {
if (holder.dataset.key !== JSON.stringify(key)) holder.replaceChildren(...make());
holder.dataset.key = JSON.stringify(key);
}
