// Fetches the words of one language, for a page or a worker.

import { EDITION, NAMES } from "./languages.js";
import { speak } from "./wording.js";

/** @typedef {"" | "print-" | "reader-"} Part The game, the print shop or the readers. */

/** Those that have arrived, by their languages' tags. @type {Map<string, string>} */
export const tables = new Map();

/**
 * @param {Part} part
 * @param {string} tag
 */
export function fileOf(part, tag) {
  return `${part}words-${tag}.txt`;
}

/**
 * @param {Part} part
 * @param {string} tag
 */
export async function fetchTable(part, tag) {
  const table = await (await fetch(fileOf(part, tag), { cache: "no-cache" })).text();
  // It may be a sign-in page, or the table of another release.
  if (!table.startsWith(`${EDITION} ${tag}`)) throw new Error(fileOf(part, tag));
  tables.set(tag, table);
  return table;
}

/**
 * Begins to speak a language, or else, as when offline, whichever is to be had.
 * @param {Part} part
 * @param {string} wanted
 */
export async function openTable(part, wanted) {
  let failure;
  for (const tag of new Set([wanted, ...Object.keys(NAMES)])) {
    try {
      const table = await fetchTable(part, tag);
      speak(table);
      return { tag, table };
    } catch (error) {
      failure ??= error;
    }
  }
  throw failure;
}
