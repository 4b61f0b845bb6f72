import { EDITION, NAMES } from "./languages.js";
import { speak } from "./wording.js";
export const tables = new Map();
export function fileOf(part, tag) {
return `${part}words-${tag}.txt`;
}
export async function fetchTable(part, tag) {
const table = await (await fetch(fileOf(part, tag), { cache: "no-cache" })).text();
if (!table.startsWith(`${EDITION} ${tag}`)) throw new Error(fileOf(part, tag));
tables.set(tag, table);
return table;
}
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
