// The work in hand: it outlasts a reload and a change of start, and goes to and from a file.

import { addOutline, addTick } from "./print-cards.js";
import { restoreClass } from "./print-class.js";
import { offerOwnPicture } from "./print-errands.js";
import { begin, choices, circumstances, follow, form, starts } from "./print-form.js";
import { restore } from "./print-restore.js";
import { ask, element } from "./print-shared.js";
import { dropFilesBut, keepFile, keptClass, keptFile, shelf } from "./print-store.js";

/** @typedef {import("./print-form.js").Description} Description */
/** @typedef {"outline" | "errand" | "font"} Purpose */

const STARTS = ["sheet", "class", "book"];

/** What Open or Start again last put aside. @type {{start: string, book: Description} | undefined} */
let putAside;

/**
 * Hands a file to the press and to the store, and offers it in the form.
 * @param {string} wanted The name that it gets, unless another file has that.
 * @param {Uint8Array} bytes
 * @param {Purpose} purpose
 * @returns {Promise<{name: string, note: string, tick?: HTMLInputElement}>}
 */
export async function stock(wanted, bytes, purpose) {
  const { name, svg, note } = await ask("stock", wanted, bytes, purpose);
  await keepFile(name, bytes);
  if (purpose === "errand") return (offerOwnPicture(name), { name, note });
  return { name, note, tick: purpose === "font" ? addTick("fonts", { name, value: name }) : addOutline({ name, value: name, svg }) };
}

/**
 * Each place where a book names a picture or a font.
 * @param {Description} book
 * @returns {[holder: any, key: string | number, purpose: Purpose][]}
 */
function mentions({ mazes, errands, fonts }) {
  /** @type {any[]} */
  const all = [
    ...(mazes?.outlines ?? []).filter((it) => it.picture).map((it) => [it, "picture", "outline"]),
    ...(errands ?? []).flatMap((it) => ["start", "goal"].map((end) => [it, end, "errand"])),
    ...(fonts ?? []).map((_, index) => [fonts, index, "font"]),
  ];
  return all;
}

/**
 * Stocks the files that a book names, and has it call them what the press does.
 * @param {Description} book
 * @param {(name: string) => Promise<Uint8Array | undefined>} bytesOf Nothing for a built-in picture.
 */
async function stockFilesOf(book, bytesOf) {
  /** @type {Map<string, string>} */
  const stocked = new Map();
  for (const [holder, key, purpose] of mentions(book)) {
    const known = `${purpose} ${holder[key]}`;
    const bytes = stocked.has(known) ? undefined : await bytesOf(holder[key]);
    if (bytes) stocked.set(known, (await stock(holder[key], bytes, purpose)).name);
    holder[key] = stocked.get(known) ?? holder[key];
  }
}

/**
 * Goes to a start, as it was left.
 * @param {string} start
 */
export function startFrom(start) {
  starts().value = start;
  follow("start");
  try {
    const book = shelf().books[start];
    if (book) restore(start, book);
  } catch {
    // What is stored is damaged, which must not shut the shop for good.
  }
}

/**
 * Takes up what the last visit left.
 * @param {boolean} isStartChosen Someone quick may have chosen before the press arrived.
 */
export async function resume(isStartChosen) {
  const { start, books } = shelf();
  begin();
  restoreClass(keptClass());
  // A file that can no longer be read costs only its own picture.
  for (const book of Object.values(books)) await stockFilesOf(book, keptFile).catch(() => {});
  const tidy = async () => dropFilesBut(Object.values(books).flatMap(mentions).map(([holder, key]) => holder[key]));
  await tidy().catch(() => {});
  startFrom(isStartChosen || circumstances.code || !start ? starts().value : start);
}

/** @param {string} start The one whose book is about to be replaced. */
function offerUndo(start) {
  const book = shelf().books[start];
  putAside = book && { start, book };
  element("undo").hidden = !putAside;
}

/** It can be undone in its turn. */
export function undo() {
  const wanted = putAside;
  if (!wanted) return;
  offerUndo(wanted.start);
  restore(wanted.start, wanted.book);
}

/** A class's names stay. */
export function startAgain() {
  const [start, names] = [starts().value, element("names").value];
  offerUndo(start);
  form.reset();
  element("errands").replaceChildren();
  [starts().value, element("names").value, circumstances.isBindingChosen] = [start, names, false];
  begin();
}

/** @returns {Promise<string>} */
export function saved() {
  return ask("save", choices().book, starts().value);
}

/**
 * Nothing changes unless all of the file is sound.
 * @param {Uint8Array} bytes
 * @returns {Promise<boolean>} Whether the form can show all of it.
 */
export async function openSaved(bytes) {
  const { start, book, files } = await ask("unpack", bytes);
  await stockFilesOf(book, async (name) => (Object.hasOwn(files, name) ? Uint8Array.from(atob(files[name]), (it) => it.charCodeAt(0)) : undefined));
  const known = STARTS.includes(start) ? start : "book";
  offerUndo(known);
  return restore(known, book);
}
