import { textOf } from "./open.js";
import { cardsIn } from "./print-cards.js";
import { follow, inForce } from "./print-form.js";
import { element } from "./print-shared.js";
import * as words from "./print-words.js";
import { openSaved, startFrom, stock } from "./print-work.js";
const MOST_MEBIBYTES = { list: 1, outline: 32, errand: 32, font: 32, book: 128 };
export const KINDS_OF_FILE = Object.keys(MOST_MEBIBYTES);
const bytesOf = async (file) => new Uint8Array(await file.arrayBuffer());
const OPENERS = {
async list(file) {
const text = await textOf(file);
if (text.includes("\0") || text.includes("\ufffd")) {
throw new Error(words.printNotText());
}
element("names").value = text;
if (!inForce().has("class")) startFrom("class");
return words.printListOpened();
},
async outline(file) {
const { note, tick } = await stock(file.name, await bytesOf(file), "outline");
const [example, ...others] = cardsIn("outlines");
example.checked &&= others.some((other) => other.checked);
if (tick) tick.checked = true;
element("outline").value = "pictures";
follow("outline");
return note;
},
async errand(file) {
await stock(file.name, await bytesOf(file), "errand");
return words.printPictureAdded();
},
async font(file) {
const { tick } = await stock(file.name, await bytesOf(file), "font");
if (tick) tick.checked = true;
return words.printFontAdded();
},
async book(file) {
return (await openSaved(await bytesOf(file))) ? words.printListOpened() : words.printOpenedInPart();
},
};
function kindOf({ type, name }) {
if (type.startsWith("image/")) return inForce().has("errands") ? "errand" : "outline";
return /\.(ttf|otf|ttc)$/i.test(name) ? "font" : /\.json$/i.test(name) ? "book" : "list";
}
export async function openAll(files, kind) {
const [notes, faults] = /** @type {string[][]} */ ([[], []]);
for (const file of [...files].sort((a, b) => (a.name < b.name ? -1 : 1))) {
const own = /** @type {keyof typeof OPENERS} */ (kind ?? kindOf(file));
try {
if (file.size > MOST_MEBIBYTES[own] << 20) throw new Error(words.printFileTooLarge(MOST_MEBIBYTES[own]));
notes.push(words.printFileNote(file.name, await OPENERS[own](file)));
} catch (error) {
faults.push(words.printFileFault(file.name, /** @type {Error} */ (error).message));
}
}
return { notes, faults };
}
