import { addOutline, addTick } from "./print-cards.js";
import { restoreClass } from "./print-class.js";
import { offerOwnPicture } from "./print-errands.js";
import { begin, choices, circumstances, follow, form, starts } from "./print-form.js";
import { restore } from "./print-restore.js";
import { ask, element } from "./print-shared.js";
import { dropFilesBut, keepFile, keptClass, keptFile, shelf } from "./print-store.js";
const STARTS = ["sheet", "class", "book"];
let putAside;
export async function stock(wanted, bytes, purpose) {
const { name, svg, note } = await ask("stock", wanted, bytes, purpose);
await keepFile(name, bytes);
if (purpose === "errand") return (offerOwnPicture(name), { name, note });
return { name, note, tick: purpose === "font" ? addTick("fonts", { name, value: name }) : addOutline({ name, value: name, svg }) };
}
function mentions({ mazes, errands, fonts }) {
const all = [
...(mazes?.outlines ?? []).filter((it) => it.picture).map((it) => [it, "picture", "outline"]),
...(errands ?? []).flatMap((it) => ["start", "goal"].map((end) => [it, end, "errand"])),
...(fonts ?? []).map((_, index) => [fonts, index, "font"]),
];
return all;
}
async function stockFilesOf(book, bytesOf) {
const stocked = new Map();
for (const [holder, key, purpose] of mentions(book)) {
const known = `${purpose} ${holder[key]}`;
const bytes = stocked.has(known) ? undefined : await bytesOf(holder[key]);
if (bytes) stocked.set(known, (await stock(holder[key], bytes, purpose)).name);
holder[key] = stocked.get(known) ?? holder[key];
}
}
export function startFrom(start) {
starts().value = start;
follow("start");
try {
const book = shelf().books[start];
if (book) restore(start, book);
} catch {
}
}
export async function resume(isStartChosen) {
const { start, books } = shelf();
begin();
restoreClass(keptClass());
for (const book of Object.values(books)) await stockFilesOf(book, keptFile).catch(() => {});
const tidy = async () => dropFilesBut(Object.values(books).flatMap(mentions).map(([holder, key]) => holder[key]));
await tidy().catch(() => {});
startFrom(isStartChosen || circumstances.code || !start ? starts().value : start);
}
function offerUndo(start) {
const book = shelf().books[start];
putAside = book && { start, book };
element("undo").hidden = !putAside;
}
export function undo() {
const wanted = putAside;
if (!wanted) return;
offerUndo(wanted.start);
restore(wanted.start, wanted.book);
}
export function startAgain() {
const [start, names] = [starts().value, element("names").value];
offerUndo(start);
form.reset();
element("errands").replaceChildren();
[starts().value, element("names").value, circumstances.isBindingChosen] = [start, names, false];
begin();
}
export function saved() {
return ask("save", choices().book, starts().value);
}
export async function openSaved(bytes) {
const { start, book, files } = await ask("unpack", bytes);
await stockFilesOf(book, async (name) => (Object.hasOwn(files, name) ? Uint8Array.from(atob(files[name]), (it) => it.charCodeAt(0)) : undefined));
const known = STARTS.includes(start) ? start : "book";
offerUndo(known);
return restore(known, book);
}
