const NAME = `hedgerow-shop ${new URL(".", location.href).pathname}`;
const FILES = "files";
export const trouble = { isLosingWork: false };
function ifAllowed(use) {
try {
return use();
} catch (error) {
trouble.isLosingWork ||= !(error instanceof SyntaxError);
}
}
export function shelf() {
return { books: {}, ...ifAllowed(() => JSON.parse(localStorage.getItem(NAME) ?? "{}")) };
}
export function keepBook(start, book) {
ifAllowed(() => localStorage.setItem(NAME, JSON.stringify({ start, books: { ...shelf().books, [start]: book } })));
}
export function keepClass(list) {
ifAllowed(() => sessionStorage.setItem(NAME, JSON.stringify(list)));
}
export function keptClass() {
return ifAllowed(() => JSON.parse(sessionStorage.getItem(NAME) ?? "null"));
}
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
export function keepFile(name, bytes) {
return withFiles("readwrite", (files) => files.put(bytes, name));
}
export function keptFile(name) {
return withFiles("readonly", (files) => files.get(name));
}
export async function dropFilesBut(wanted) {
const names = (await withFiles("readonly", (files) => files.getAllKeys())) ?? [];
for (const name of names.filter((name) => !wanted.includes(String(name)))) await withFiles("readwrite", (files) => files.delete(name));
}
