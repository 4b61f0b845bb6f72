// The print shop's page: each change of a choice makes the pages again.

import { deal } from "./print-cards.js";
import { classList, showRoll } from "./print-class.js";
import { openAll } from "./print-files.js";
import { begin, choices, circumstances, follow, form, inForce, showWhatApplies, shuffle, starts } from "./print-form.js";
import { printPages, showPages } from "./print-pages.js";
import { ask, element, onProgress } from "./print-shared.js";
import * as words from "./print-words.js";

/**
 * @typedef {object} Made
 * @property {number} mazes
 * @property {number} pages
 * @property {number} firstMazePage
 * @property {number} answerPages
 * @property {string[]} warnings
 */

/** In milliseconds: the lull in typing after which the pages follow. */
const LULL = 250;
const DOWNLOAD_MILLISECONDS = 60_000;

const progress = /** @type {HTMLProgressElement} */ (document.getElementById("progress"));
const NO_NEWS = { notes: /** @type {string[]} */ ([]), faults: /** @type {string[]} */ ([]) };

let latest = 0;
/** The book of the latest choices, or nothing if they make none. @type {Promise<Made | undefined>} */
let making = Promise.resolve(undefined);

/** @param {unknown} error */
function complain(error) {
  element("problem").textContent = /** @type {Error} */ (error).message;
}

/** @param {string[]} notes */
function showNotes(notes) {
  const items = notes.map((textContent) => Object.assign(document.createElement("li"), { textContent }));
  // A screen reader would read them all again.
  if (notes.join("") !== element("notes").textContent) element("notes").replaceChildren(...items);
}

/** @param {boolean} isOpen */
function openCounter(isOpen) {
  for (const id of ["download", "download-answers", "print"]) element(id).disabled = !isOpen;
}

/**
 * @param {Made} made
 * @param {ReturnType<typeof choices>} chosen
 * @param {string[]} names
 */
function show({ mazes, pages, firstMazePage, answerPages }, { code, book }, names) {
  const { per_page: perPage, first_number: firstNumber } = book;
  /** @param {number} page */
  const mazesOn = (page) =>
    Array.from({ length: code ? 0 : perPage }, (_, place) => (page - firstMazePage) * perPage + place)
      .filter((index) => index >= 0 && index < mazes)
      .map((index) => ({ index, name: names[index] ?? words.printMazeNumber(Number(firstNumber) + index) }));
  showPages({ pages, answerPages: inForce().has("key") ? answerPages : 0, mazesOn, shuffle: (index) => (shuffle(index), remake()) });
  element("status").textContent = names.length > 0 ? words.printReadyForClass(names.length, pages) : words.printReady(mazes, pages);
}

/**
 * @param {number} lull
 * @param {typeof NO_NEWS} news Of files that were just opened.
 */
async function make(lull, { notes, faults }) {
  const own = ++latest;
  showWhatApplies();
  element("preview").ariaBusy = "true";
  element("status").textContent = words.printMaking();
  await new Promise((resume) => setTimeout(resume, lull));
  if (own !== latest) return;
  /** @type {Made | undefined} */
  let made;
  try {
    /** @type {import("./print-class.js").Roll} */
    const roll = await ask("enrol", inForce().has("class") ? classList() : null);
    if (own !== latest) return;
    if (inForce().has("class")) showRoll(roll);
    circumstances.hasGroups = roll.levels.length > 0;
    showWhatApplies();
    if (roll.complaint) throw new Error(roll.complaint);
    notes = [...notes, ...roll.notes];
    const chosen = choices(roll.names.length);
    progress.max = 1;
    made = await ask("order", chosen);
    if (!made || own !== latest) return;
    show(made, chosen, roll.names);
  } catch (error) {
    if (own !== latest) return;
    showPages({ pages: 0, answerPages: 0, mazesOn: () => [], shuffle: () => {} });
    element("status").textContent = words.printNoPages();
    faults = [...faults, /** @type {Error} */ (error).message];
  }
  element("problem").textContent = faults.join(" ");
  element("preview").ariaBusy = "false";
  showNotes([...notes, ...(made?.warnings ?? [])]);
  openCounter(made !== undefined);
  progress.hidden = true;
  return made;
}

function remake(lull = 0, news = NO_NEWS) {
  making = make(lull, news);
}

/** Waits out any change that is made meanwhile, so that nobody downloads an older book. */
async function finished() {
  for (;;) {
    const awaited = making;
    const made = await awaited;
    if (awaited === making) return made;
  }
}

/** @param {boolean} ofAnswers */
async function download(ofAnswers) {
  if (!(await finished())) return;
  const href = URL.createObjectURL(new Blob([await ask("pdf", ofAnswers)], { type: "application/pdf" }));
  const name = words.printFileName(starts().value);
  Object.assign(document.createElement("a"), { href, download: `${ofAnswers ? words.printAnswersFileName(name) : name}.pdf` }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MILLISECONDS);
}

/** A class's answers are not for handing out, so only a single sheet has its answer behind it. */
async function print() {
  const made = await finished();
  if (made) await printPages(made.pages, inForce().has("sheet") && inForce().has("answers") ? 1 : 0);
}

/** The game sends a maze as `#CODE`, or as `#CODE.answer`. */
function readAddress() {
  const [code, answer] = location.hash.slice(1).split(".");
  Object.assign(circumstances, { code, maySeeAnswer: answer === "answer" });
}

function listen() {
  form.addEventListener("input", ({ target }) => {
    const { name, id, type } = /** @type {HTMLInputElement} */ (target);
    if (type === "file") return;
    follow(name || id);
    remake(["text", "textarea", "number"].includes(type) ? LULL : 0);
  });
  for (const kind of ["list", "picture", "font"]) {
    const picker = element(`${kind}-picker`);
    form.querySelector(`[data-picks=${picker.id}]`)?.addEventListener("click", () => picker.click());
    picker.onchange = async () => {
      if (picker.files) remake(0, await openAll(picker.files, kind));
      // Or else picking the same file again would be no change.
      picker.value = "";
    };
  }
  for (const name of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    addEventListener(name, async (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      document.body.classList.toggle("dropping", name === "dragover");
      if (name === "drop") remake(0, await openAll(event.dataTransfer.files));
    });
  }
  onProgress((left) => {
    progress.max = Math.max(progress.max, left + 1);
    Object.assign(progress, { value: progress.max - left, hidden: element("preview").ariaBusy !== "true" });
  });
  addEventListener("hashchange", () => (readAddress(), remake()));
  element("forget").onclick = () => (location.hash = "");
  element("download").onclick = () => download(false).catch(complain);
  element("download-answers").onclick = () => download(true).catch(complain);
  element("print").onclick = () => print().catch(complain);
  element("see-pages").onclick = () => (element("preview").focus(), element("preview").scrollIntoView());
}

/** Without it, as in some private windows, the shop works all the same. */
async function keepForOffline() {
  await navigator.serviceWorker.register("offline.js");
  (await navigator.serviceWorker.ready).active?.postMessage("keep the print shop");
}

readAddress();
showWhatApplies();
// Someone quick may choose, and paste a list, before the press has arrived.
form.addEventListener("input", showWhatApplies);
try {
  deal(await ask("samples"));
  begin();
  listen();
  remake();
  keepForOffline().catch(() => {});
} catch (error) {
  element("status").textContent = "";
  complain(error);
}
