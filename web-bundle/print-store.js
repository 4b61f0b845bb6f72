// What the print shop keeps in the browser: each start's book with its files, and a class only in its tab.

/** @typedef {import("./print-form.js").Description} Description */
/** @typedef {{start?: string, books: Record<string, Description>}} Shelf */

// Other copies of the site may live in other folders.
const NAME = `hedgerow-shop ${new URL(".", location.href).pathname}`;
const FILES = "files";

/** Whether anything could not be kept. */
export const trouble = { isLosingWork: false };

/**
 * A private window, or a full disk, must not stop the shop.
 * @template T
 * @param {() => T} use
 */
function ifAllowed(use) {
  try {
    return use();
  } catch (error) {
    trouble.isLosingWork ||= !(error instanceof SyntaxError);
  }
}

/** @returns {Shelf} */
export function shelf() {
  return { books: {}, ...ifAllowed(() => JSON.parse(localStorage.getItem(NAME) ?? "{}")) };
}

/**
 * It reads first, so that another tab's book of another start stays.
 * @param {string} start
 * @param {Description} book
 */
export function keepBook(start, book) {
  ifAllowed(() => localStorage.setItem(NAME, JSON.stringify({ start, books: { ...shelf().books, [start]: book } })));
}

/** @param {unknown} list */
export function keepClass(list) {
  ifAllowed(() => sessionStorage.setItem(NAME, JSON.stringify(list)));
}

export function keptClass() {
  return ifAllowed(() => JSON.parse(sessionStorage.getItem(NAME) ?? "null"));
}

/**
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(files: IDBObjectStore) => IDBRequest<T>} ask
 * @returns {Promise<T | undefined>}
 */
async function withFiles(mode, ask) {
  try {
    const opening = indexedDB.open(NAME);
    opening.onupgradeneeded = () => opening.result.createObjectStore(FILES);
    await new Promise((opened, failed) => Object.assign(opening, { onsuccess: opened, onerror: failed }));
    const transaction = opening.result.transaction(FILES, mode);
    const request = ask(transaction.objectStore(FILES));
    await new Promise((done, failed) => Object.assign(transaction, { oncomplete: done, onabort: failed }));
    opening.result.close();
    return request.result;
  } catch {
    trouble.isLosingWork = true;
  }
}

/**
 * @param {string} name
 * @param {Uint8Array} bytes
 */
export function keepFile(name, bytes) {
  return withFiles("readwrite", (files) => files.put(bytes, name));
}

/**
 * @param {string} name
 * @returns {Promise<Uint8Array | undefined>}
 */
export function keptFile(name) {
  return withFiles("readonly", (files) => files.get(name));
}

/** @param {string[]} wanted */
export async function dropFilesBut(wanted) {
  const names = (await withFiles("readonly", (files) => files.getAllKeys())) ?? [];
  for (const name of names.filter((name) => !wanted.includes(String(name)))) await withFiles("readwrite", (files) => files.delete(name));
}
