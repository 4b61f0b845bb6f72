import { cardsIn, pick } from "./print-cards.js";
import { showErrands } from "./print-errands.js";
import { choices, circumstances, exchanges, follow, starts } from "./print-form.js";
import { element } from "./print-shared.js";
const TICKS = ["black_ink", "codes", "ratings", "name_lines"];
const TICKS_OF_A_BOOK = ["cover", "title_page", "bound"];
const FIELDS = ["margin", "stock", "wall_width", "first_number", "title", "language", "words"];
const control = (field) => element(field.replaceAll("_", "-"));
function type(field, value) {
const was = control(field).value;
control(field).value = String(value ?? "");
if (control(field).value !== String(value ?? "")) control(field).value = was;
}
function showActivities(activities) {
const lessons = activities.map((it) => it.lesson).filter(Boolean);
const list = (field, typed, between) => typed.some(Boolean) && type(field, typed.filter(Boolean).join(between));
list("spell", lessons.map((it) => it.spell), "\n");
list("steps", lessons.map((it) => it.count_in), ", ");
for (const { operation, numbers } of lessons.flatMap((it) => it.sums ?? [])) {
type(["add", "subtract"].includes(operation) ? "range" : "tables", numbers);
}
const kindOf = (lesson) => (lesson === "alphabet" ? lesson : (lesson.sums?.[0]?.operation ?? ("spell" in lesson ? "spell" : "count")));
const [first, ...others] = activities.map((it) => (it.lesson ? kindOf(it.lesson) : (it.puzzle ?? it)));
type("kind", first);
pick("also", ...others.filter((kind) => kind !== first));
element("mixing").toggleAttribute("open", others.some((kind) => kind !== first));
}
function pickInOrder(tray, values) {
pick(tray, ...values);
const cards = values.flatMap((value) => cardsIn(tray).find((card) => card.value === value)?.parentElement ?? []);
cards.forEach((card, index) => {
const before = cards[index - 1];
if (before && card.compareDocumentPosition(before) & Node.DOCUMENT_POSITION_FOLLOWING) before.after(card);
});
}
function showOutlines(outlines) {
const [word, pictures] = [outlines[0]?.word, outlines.flatMap((it) => it.picture ?? [])];
type("outline", pictures.length > 0 ? "pictures" : word === "{name}" ? "names" : word === undefined ? "none" : "word");
if (pictures.length > 0) pickInOrder("outlines", pictures);
if (element("outline").value === "word") type("word", word);
}
function isSame(own, other) {
if (!own || !other || typeof own !== "object") return own === other;
return own.length === other.length && Object.keys(own).every((key) => isSame(own[key], other[key]));
}
export function restore(start, given) {
starts().value = start;
follow("start");
const book = { ...given, mazes: { ...given.mazes } };
const { mazes } = book;
for (const field of [...TICKS, ...(start === "book" ? TICKS_OF_A_BOOK : [])]) control(field).checked = book[field] ?? control(field).defaultChecked;
for (const field of FIELDS) type(field, book[field] ?? control(field).defaultValue ?? control(field).value);
if (start !== "sheet") for (const field of ["per_page", "answers_per_page"]) type(field, book[field]);
if (start === "book") {
type("count", mazes.count ?? element("count").value);
type("author", book.author);
type("copyright", book.copyright?.join("\n"));
element("answers-at-back").checked = book.answers ?? true;
circumstances.isBindingChosen = book.bound !== null;
}
type("paper", "other");
type("paper", book.page_size ?? "a4");
if (element("paper").value === "other") type("size", book.page_size);
type("theme", book.errands ? "errands" : book.theme);
showErrands(book.errands ?? []);
pickInOrder("fonts", book.fonts ?? []);
type("seed", mazes.seed ?? 0);
mazes.difficulty?.forEach((level, end) => pick(end ? "hardest" : "easiest", Math.round(level)));
showActivities(mazes.activities ?? ["plain"]);
pick("shapes", ...(mazes.shapes ?? []));
type("bridges", mazes.bridges);
showOutlines(mazes.outlines ?? []);
element("swap-ends").checked = mazes.swap_ends ?? false;
try {
exchanges().splice(0, Infinity, ...(mazes.exchanges ?? []));
return isSame(given, choices().book);
} catch {
return false;
}
}
