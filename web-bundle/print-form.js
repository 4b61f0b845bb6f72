// The print shop's form: which choices are on offer, and what has been chosen.

import { pick, picked } from "./print-cards.js";
import { element } from "./print-shared.js";
import * as words from "./print-words.js";

/** A harder maze has cells too small for a child to read a sum in. */
const HARDEST_LESSON = 4;
const USES_LETTER_PAPER = /-(US|CA|MX|PH|CL|CO)$/;

export const form = /** @type {HTMLFormElement} */ (document.getElementById("choices"));

/** What the form cannot tell by itself. */
export const circumstances = {
  /** The code of a maze that the game sent. */
  code: "",
  /** The game counts a solution as seen only if it was asked for there. */
  maySeeAnswer: false,
  hasGroups: false,
};

/** The mazes that were exchanged, in turn and counted from 0, and the choices that they came of. */
const shuffled = { indexes: /** @type {number[]} */ ([]), of: "" };

/** @param {number} index */
export function shuffle(index) {
  shuffled.indexes.push(index);
}

/** @param {string} id */
const text = (id) => element(id).value.trim();
/** @param {string} id */
const isTicked = (id) => element(id).checked;
export const starts = () => /** @type {RadioNodeList} */ (form.elements.namedItem("start"));
const family = () => element("kind").querySelector("optgroup:has(:checked)")?.getAttribute("data-family") ?? "plain";

/** The words of `data-when` that hold now. */
export function inForce() {
  const start = starts().value;
  const isFromGame = start === "sheet" && circumstances.code !== "";
  const hasAnswers = !isFromGame || circumstances.maySeeAnswer;
  return new Set([
    ...[start, family(), text("kind"), text("outline"), text("paper"), isFromGame ? "game" : "new"],
    start === "class" && circumstances.hasGroups ? "grouped" : "ungrouped",
    hasAnswers && "answers",
    hasAnswers && !(start === "book" && isTicked("answers-at-back")) && "key",
  ]);
}

export function showWhatApplies() {
  const now = inForce();
  for (const control of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-when]"))) {
    control.hidden = !control.dataset.when?.split(" ").some((word) => now.has(word));
  }
  element("outline").querySelector("[value=names]")?.toggleAttribute("disabled", !now.has("class"));
  element("easiest-name").textContent = now.has("book") ? words.printFirstMaze() : words.printDifficulty();
  element("download").textContent = words.printDownload(starts().value);
  element("download-answers").textContent = words.printDownloadAnswers(starts().value);
}

export function begin() {
  element("seed").value = String(Math.floor(Math.random() * 1e9));
  element("paper").value = USES_LETTER_PAPER.test(navigator.language) ? "letter" : "a4";
  follow("start");
}

/**
 * @param {string} start
 */
export function startFrom(start) {
  if (starts().value === start) return;
  starts().value = start;
  follow("start");
}

/**
 * Sets what usually goes with a choice. All of it can be changed back.
 * @param {string} changed The control's name or id.
 */
export function follow(changed) {
  const isBook = starts().value === "book";
  if (changed === "start") {
    pick("easiest", isBook ? 2 : 3);
    pick("hardest", 6);
    if (text("outline") === "names") element("outline").value = "none";
  }
  if (["start", "kind", "outline"].includes(changed)) {
    const isPlain = family() === "plain" && text("outline") === "none";
    if (!isPlain || changed === "start") pick("shapes", "square", ...(isBook && isPlain ? ["circle", "hex", "triangle"] : []));
    if (family() === "lesson" && Number(picked("hardest")) > HARDEST_LESSON) pick("hardest", HARDEST_LESSON);
  }
  if (changed === "paper") element("bound").checked = !["a4", "letter"].includes(text("paper"));
}

/**
 * A hidden field's slip must not hold up the rest.
 * @param {string} id
 */
function number(id) {
  const field = element(id);
  if (field.validity.valid) return field.value === "" ? null : Number(field.value);
  if (field.closest("[hidden]")) return Number(field.min) || 1;
  const [name, least, most] = [field.labels?.[0].textContent?.trim() ?? "", Number(field.min), Number(field.max)];
  throw new Error(field.step ? words.printTypeNumber(name, least, most) : words.printTypeWholeNumber(name, least, most));
}

/** What there is to do in the mazes. A lesson that is left blank is for the press to refuse. */
function activities() {
  const kind = text("kind");
  if (family() !== "lesson") return [family() === "puzzle" ? { puzzle: kind } : "plain"];
  const step = (/** @type {string} */ typed) => (/^\s*\d{1,9}\s*$/.test(typed) ? Number(typed) : 0);
  const sums = (/** @type {string} */ field) => [{ sums: [{ operation: kind, numbers: text(field) }] }];
  /** @type {Record<string, unknown[]>} */
  const topics = {
    spell: text("spell").split(/\s*\n\s*/).map((spell) => ({ spell })),
    alphabet: ["alphabet"],
    count: text("steps").split(",").map((typed) => ({ count_in: step(typed) })),
    add: sums("range"),
    subtract: sums("range"),
    multiply: sums("tables"),
    divide: sums("tables"),
  };
  return topics[kind].map((lesson) => ({ lesson }));
}

function outlines() {
  if (family() === "puzzle" || text("outline") === "none") return [];
  if (text("outline") === "pictures") return picked("outlines").map((picture) => ({ picture }));
  return [{ word: text("outline") === "names" ? "{name}" : text("word") }];
}

/**
 * The description of the book, as `Book::from_json` reads it, and any one maze that it is to hold.
 * @param {number} pupils How many there are.
 */
export function choices(pupils) {
  const now = inForce();
  const [isSheet, isBook] = [now.has("sheet"), now.has("book")];
  const ends = ["easiest", isBook ? "hardest" : "easiest"].map((tray) => Number(picked(tray)));
  if (now.has("new") && picked("shapes").length === 0) throw new Error(words.printNoShape());
  const mazes = {
    seed: number("seed"),
    count: isBook ? number("count") : Math.max(pupils, 1),
    difficulty: [Math.min(...ends), Math.max(...ends)],
    activities: activities(),
    shapes: picked("shapes"),
    outlines: outlines(),
    swap_ends: isTicked("swap-ends"),
  };
  if (shuffled.of !== JSON.stringify(mazes)) Object.assign(shuffled, { indexes: [], of: JSON.stringify(mazes) });
  const book = {
    mazes: { ...mazes, shuffles: shuffled.indexes },
    page_size: text(now.has("other") ? "size" : "paper"),
    margin: number("margin"),
    bound: isBook && isTicked("bound"),
    black_ink: isTicked("black-ink"),
    per_page: isSheet ? 1 : Number(text("per-page")),
    answers_per_page: isSheet ? 1 : number("answers-per-page"),
    answers: isBook && isTicked("answers-at-back"),
    first_number: number("first-number"),
    codes: isTicked("codes"),
    ratings: isTicked("ratings"),
    name_lines: isTicked("name-lines"),
    cover: isBook && isTicked("cover"),
    title_page: isBook && isTicked("title-page"),
    title: text("title") || (isBook ? null : ""),
    author: (isBook && text("author")) || null,
    copyright: isBook && text("copyright") ? text("copyright").split("\n") : [],
    language: text("language"),
    words: element("words").value,
  };
  return { book, code: now.has("game") ? circumstances.code : undefined };
}
