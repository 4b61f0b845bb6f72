// Sets the print shop's form from a book's description: the reverse of `choices`.

import { cardsIn, pick } from "./print-cards.js";
import { showErrands } from "./print-errands.js";
import { choices, circumstances, exchanges, follow, starts } from "./print-form.js";
import { element } from "./print-shared.js";

/** @typedef {import("./print-form.js").Description} Description */

/** The controls that hold one field each, just as it is. */
const TICKS = ["black_ink", "codes", "ratings", "name_lines"];
const TICKS_OF_A_BOOK = ["cover", "title_page", "bound"];
const FIELDS = ["margin", "stock", "wall_width", "first_number", "title", "language", "words"];

/** @param {string} field */
const control = (field) => element(field.replaceAll("_", "-"));

/**
 * A menu that has no such choice stays as it is.
 * @param {string} field
 * @param {unknown} value
 */
function type(field, value) {
  const was = control(field).value;
  control(field).value = String(value ?? "");
  if (control(field).value !== String(value ?? "")) control(field).value = was;
}

/** @param {any[]} activities */
function showActivities(activities) {
  const lessons = activities.map((it) => it.lesson).filter(Boolean);
  /** @type {(field: string, typed: unknown[], between: string) => unknown} */
  const list = (field, typed, between) => typed.some(Boolean) && type(field, typed.filter(Boolean).join(between));
  list("spell", lessons.map((it) => it.spell), "\n");
  list("steps", lessons.map((it) => it.count_in), ", ");
  for (const { operation, numbers } of lessons.flatMap((it) => it.sums ?? [])) {
    type(["add", "subtract"].includes(operation) ? "range" : "tables", numbers);
  }
  /** @param {any} lesson */
  const kindOf = (lesson) => (lesson === "alphabet" ? lesson : (lesson.sums?.[0]?.operation ?? ("spell" in lesson ? "spell" : "count")));
  const [first, ...others] = activities.map((it) => (it.lesson ? kindOf(it.lesson) : (it.puzzle ?? it)));
  type("kind", first);
  pick("also", ...others.filter((kind) => kind !== first));
  element("mixing").toggleAttribute("open", others.some((kind) => kind !== first));
}

/**
 * Ticks them, and puts them in this order among themselves.
 * @param {string} tray
 * @param {string[]} values
 */
function pickInOrder(tray, values) {
  pick(tray, ...values);
  const cards = values.flatMap((value) => cardsIn(tray).find((card) => card.value === value)?.parentElement ?? []);
  cards.forEach((card, index) => {
    const before = cards[index - 1];
    if (before && card.compareDocumentPosition(before) & Node.DOCUMENT_POSITION_FOLLOWING) before.after(card);
  });
}

/** @param {Description["mazes"]["outlines"]} outlines */
function showOutlines(outlines) {
  const [word, pictures] = [outlines[0]?.word, outlines.flatMap((it) => it.picture ?? [])];
  type("outline", pictures.length > 0 ? "pictures" : word === "{name}" ? "names" : word === undefined ? "none" : "word");
  if (pictures.length > 0) pickInOrder("outlines", pictures);
  if (element("outline").value === "word") type("word", word);
}

/**
 * @param {any} own
 * @param {any} other
 * @returns {boolean}
 */
function isSame(own, other) {
  if (!own || !other || typeof own !== "object") return own === other;
  return own.length === other.length && Object.keys(own).every((key) => isSame(own[key], other[key]));
}

/**
 * The files that it names must be in stock.
 * @param {string} start
 * @param {Description} given It may lack fields, if it was written by hand.
 * @returns {boolean} Whether the form can show all of it.
 */
export function restore(start, given) {
  starts().value = start;
  follow("start");
  /** @type {Description & Record<string, any>} */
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
    // A number is out of its field's range, which the next making will say.
    return false;
  }
}
