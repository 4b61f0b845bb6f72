import { cardsIn, pick, picked } from "./print-cards.js";
import { addErrand, errands } from "./print-errands.js";
import { element } from "./print-shared.js";
import * as words from "./print-words.js";
const HARDEST_LESSON = 4;
const HARDEST_ERRAND = 5;
const USES_LETTER_PAPER = /-(US|CA|MX|PH|CL|CO)$/;
export const form = /** @type {HTMLFormElement} */ (document.getElementById("choices"));
export const circumstances = {
code: "",
maySeeAnswer: false,
hasGroups: false,
isBindingChosen: false,
};
const exchanged = new Map();
export function exchanges() {
const key = JSON.stringify([starts().value, kindOfMazes()]);
const known = exchanged.get(key) ?? [];
exchanged.set(key, known);
return known;
}
const text = (id) => element(id).value.trim();
const isTicked = (id) => element(id).checked;
export const starts = () => /** @type {RadioNodeList} */ (form.elements.namedItem("start"));
const kinds = () => [...new Set([text("kind"), ...(starts().value === "sheet" ? [] : picked("also"))])];
const isPuzzle = (kind) => [...element("puzzles").querySelectorAll("option")].some(({ value }) => value === kind);
const hasOnlyLessons = () => kinds().every((kind) => kind !== "plain" && !isPuzzle(kind));
export function inForce() {
const start = starts().value;
const isFromGame = start === "sheet" && circumstances.code !== "";
const hasAnswers = !isFromGame || circumstances.maySeeAnswer;
return new Set([
...[start, ...kinds(), text("theme"), text("outline"), text("paper"), isFromGame ? "game" : "new"],
start === "class" && circumstances.hasGroups ? "grouped" : "ungrouped",
start === "book" && isTicked("bound") && !isTicked("cover") && "paperback",
hasAnswers && "answers",
hasAnswers && !(start === "book" && isTicked("answers-at-back")) && "key",
]);
}
function idleControls() {
const [isBook, isSheet] = ["book", "sheet"].map((start) => starts().value === start);
const hasFront = isBook && (isTicked("cover") || (isTicked("title-page") && text("theme") !== ""));
return {
"swap-ends": kinds().every(isPuzzle) && outlines().length === 0 && words.printIdleSwap(),
"name-lines": !isSheet && text("per-page") !== "1" && !hasFront && words.printIdleNameLines(),
author: !isTicked("cover") && !isTicked("title-page") && !isTicked("bound") && words.printIdleAuthor(),
hardest: text("count") === "1" && words.printIdleLastMaze(),
"wall-width": picked("shapes").join() === "tiles" && words.printIdleWallWidth(),
outlines: outlines().length === 0 && words.printIdleOutlines(),
};
}
export function showWhatApplies() {
const now = inForce();
for (const control of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-when]"))) {
control.hidden = !control.dataset.when?.split(" ").some((word) => now.has(word));
}
for (const [id, why] of Object.entries(idleControls())) {
const holder = /** @type {HTMLElement} */ (element(id).closest("label, fieldset"));
const note = holder.querySelector(".why") ?? holder.appendChild(Object.assign(document.createElement("small"), { className: "why" }));
note.textContent = why || "";
}
for (const tick of cardsIn("also")) /** @type {HTMLElement} */ (tick.parentElement).hidden = tick.value === text("kind");
const eachName = /** @type {HTMLOptionElement} */ (element("outline").lastElementChild);
Object.assign(eachName, { disabled: !now.has("class"), text: now.has("class") ? words.printEachName() : words.printEachNameNeedsClass() });
element("paperback").checked = now.has("paperback");
element("easiest-name").textContent = now.has("book") ? words.printFirstMaze() : words.printDifficulty();
element("download").textContent = words.printDownload(starts().value);
element("download-answers").textContent = words.printDownloadAnswers(starts().value);
}
export function begin() {
element("seed").value = String(Math.floor(Math.random() * 1e9));
element("paper").value = USES_LETTER_PAPER.test(navigator.language) ? "letter" : "a4";
follow("start");
}
export function follow(changed) {
const isBook = starts().value === "book";
if (changed === "start") {
pick("easiest", isBook ? 2 : 3);
pick("hardest", 6);
if (text("outline") === "names") element("outline").value = "none";
}
if (changed === "start" || (changed === "outline" && picked("shapes").length > 1)) pick("shapes", ...(isBook ? [] : ["square"]));
const hardest = hasOnlyLessons() ? HARDEST_LESSON : text("theme") ? HARDEST_ERRAND : Infinity;
if (["start", "kind", "theme"].includes(changed) && Number(picked("hardest")) > hardest) pick("hardest", hardest);
if (changed === "theme" && text("theme") === "errands" && errands().length === 0) addErrand();
if (changed === "paperback") {
const isOne = isTicked("paperback");
[element("cover").checked, element("title-page").checked, element("bound").checked] = [!isOne, isOne, isOne];
circumstances.isBindingChosen = isOne;
}
if (changed === "bound") circumstances.isBindingChosen = true;
if (changed === "paper" && !isTicked("paperback")) circumstances.isBindingChosen = false;
}
function number(id) {
const field = element(id);
if (field.validity.valid) return field.value === "" ? null : Number(field.value);
if (field.closest("[hidden]")) return Number(field.min) || 1;
const [name, least, most] = [field.labels?.[0].firstChild?.textContent?.trim() ?? "", Number(field.min), Number(field.max)];
throw new Error(field.step ? words.printTypeNumber(name, least, most) : words.printTypeWholeNumber(name, least, most));
}
function activities(kind) {
if (kind === "plain" || isPuzzle(kind)) return [kind === "plain" ? kind : { puzzle: kind }];
const step = (/** @type {string} */ typed) => (/^\s*\d{1,9}\s*$/.test(typed) ? Number(typed) : 0);
const sums = (/** @type {string} */ field) => [{ sums: [{ operation: kind, numbers: text(field) }] }];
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
if (text("outline") === "none") return [];
if (text("outline") === "pictures") return picked("outlines").map((picture) => ({ picture }));
return [{ word: text("outline") === "names" ? "{name}" : text("word") }];
}
function kindOfMazes() {
const ends = ["easiest", starts().value === "book" ? "hardest" : "easiest"].map((tray) => Number(picked(tray)));
return {
seed: number("seed"),
difficulty: [Math.min(...ends), Math.max(...ends)],
activities: kinds().flatMap(activities),
shapes: picked("shapes"),
bridges: text("bridges") === "" ? undefined : Number(text("bridges")),
outlines: outlines(),
swap_ends: isTicked("swap-ends"),
};
}
export function choices() {
const now = inForce();
const [isSheet, isBook] = [now.has("sheet"), now.has("book")];
const book = {
mazes: { ...kindOfMazes(), count: isBook ? number("count") : 1, exchanges: [...exchanges()] },
theme: now.has("errands") ? null : text("theme") || null,
errands: now.has("errands") ? errands() : null,
fonts: picked("fonts"),
page_size: text(now.has("other") ? "size" : "paper"),
margin: number("margin"),
bound: isBook && (circumstances.isBindingChosen ? isTicked("bound") : null),
stock: text("stock"),
wall_width: number("wall-width"),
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
