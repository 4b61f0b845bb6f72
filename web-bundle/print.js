import { keepForOffline, openLanguage } from "./language.js";
import { NAMES } from "./languages.js";
import { deal } from "./print-cards.js";
import { classList, showRoll } from "./print-class.js";
import { addErrand, offerPictures } from "./print-errands.js";
import { KINDS_OF_FILE, openAll } from "./print-files.js";
import { choices, circumstances, exchanges, follow, form, inForce, showWhatApplies, starts } from "./print-form.js";
import { printPages, showPages } from "./print-pages.js";
import { ask, element, onProgress } from "./print-shared.js";
import { keepBook, keepClass, trouble } from "./print-store.js";
import * as words from "./print-words.js";
import { resume, saved, startAgain, startFrom, undo } from "./print-work.js";
const LULL = 250;
const DOWNLOAD_MILLISECONDS = 60_000;
const progress = /** @type {HTMLProgressElement} */ (document.getElementById("progress"));
const NO_NEWS = { notes: /** @type {string[]} */ ([]), faults: /** @type {string[]} */ ([]) };
let latest = 0;
let making = Promise.resolve(undefined);
function complain(error) {
element("problem").textContent = /** @type {Error} */ (error).message;
}
function showNotes(list, notes) {
const items = notes.map((textContent) => Object.assign(document.createElement("li"), { textContent }));
if (notes.join("") !== element(list).textContent) element(list).replaceChildren(...items);
}
function openCounter(isOpen) {
for (const id of ["download", "download-answers", "download-cover", "print"]) element(id).disabled = !isOpen;
}
function show({ mazes, places, isBound, pages, firstMazePage, answerPages }, { code, book }, names) {
if (inForce().has("book")) element("bound").checked = isBound;
showWhatApplies();
const { per_page: perPage, first_number: firstNumber } = book;
const mazesOn = (page) =>
Array.from({ length: code ? 0 : perPage }, (_, place) => (page - firstMazePage) * perPage + place)
.filter((index) => index >= 0 && index < mazes)
.map((index) => ({ index, name: names[index] ?? words.printMazeNumber(Number(firstNumber) + index) }));
const shown = { cover: Number(inForce().has("paperback")), mazes: pages, answers: inForce().has("key") ? answerPages : 0 };
showPages({ pages: shown, mazesOn, shuffle: (index) => (exchanges().push(places[index]), remake()) });
element("status").textContent = names.length > 0 ? words.printReadyForClass(names.length, pages) : words.printReady(mazes, pages);
}
function keep() {
keepClass(classList());
try {
if (inForce().has("new")) keepBook(starts().value, choices().book);
} catch {
}
}
async function make(lull, { notes, faults }) {
const own = ++latest;
showWhatApplies();
keep();
element("preview").ariaBusy = "true";
element("status").textContent = words.printMaking();
await new Promise((resume) => setTimeout(resume, lull));
if (own !== latest) return;
let made;
try {
const roll = await ask("enrol", inForce().has("class") ? classList() : null);
if (own !== latest) return;
if (inForce().has("class")) showRoll(roll);
circumstances.hasGroups = roll.levels.length > 0;
showWhatApplies();
if (roll.complaint) throw new Error(roll.complaint);
notes = [...notes, ...roll.notes];
const chosen = choices();
progress.max = 1;
made = await ask("order", chosen);
if (!made || own !== latest) return;
show(made, chosen, roll.names);
} catch (error) {
if (own !== latest) return;
showPages({ pages: { cover: 0, mazes: 0, answers: 0 }, mazesOn: () => [], shuffle: () => {} });
element("status").textContent = words.printNoPages();
faults = [...faults, /** @type {Error} */ (error).message];
}
element("problem").textContent = faults.join(" ");
element("preview").ariaBusy = "false";
showNotes("notes", notes);
showNotes("warnings", [...(made?.warnings ?? []), ...(trouble.isLosingWork ? [words.printNotKept()] : [])]);
openCounter(made !== undefined);
progress.hidden = true;
return made;
}
function remake(lull = 0, news = NO_NEWS) {
making = make(lull, news);
}
async function finished() {
for (;;) {
const awaited = making;
const made = await awaited;
if (awaited === making) return made;
}
}
function handOver(name, contents, type) {
const href = URL.createObjectURL(new Blob([contents], { type }));
Object.assign(document.createElement("a"), { href, download: name }).click();
setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MILLISECONDS);
}
async function download(part) {
if (!(await finished())) return;
const name = words.printFileName(starts().value);
const names = { mazes: name, answers: words.printAnswersFileName(name), cover: words.printCoverFileName(name) };
handOver(`${names[part]}.pdf`, await ask("pdf", part), "application/pdf");
}
async function save() {
handOver(`${words.printFileName(starts().value)}.json`, await saved(), "application/json");
}
async function print() {
const made = await finished();
if (made) await printPages(made.pages, inForce().has("sheet") && inForce().has("answers") ? 1 : 0);
}
function readAddress() {
const [code, answer] = location.hash.slice(1).split(".");
Object.assign(circumstances, { code, maySeeAnswer: answer === "answer" });
}
function listen() {
form.addEventListener("input", ({ target }) => {
const { name, id, type } = /** @type {HTMLInputElement} */ (target);
if (type === "file") return;
if (name === "start") startFrom(starts().value);
else follow(name || id);
remake(["text", "textarea", "number"].includes(type) ? LULL : 0);
});
for (const kind of KINDS_OF_FILE) {
const picker = element(`${kind}-picker`);
form.querySelector(`[data-picks=${picker.id}]`)?.addEventListener("click", () => picker.click());
picker.onchange = async () => {
if (picker.files) remake(0, await openAll(picker.files, kind));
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
element("download").onclick = () => download("mazes").catch(complain);
element("download-answers").onclick = () => download("answers").catch(complain);
element("download-cover").onclick = () => download("cover").catch(complain);
element("save").onclick = () => save().catch(complain);
element("start-again").onclick = () => (startAgain(), remake());
element("undo").onclick = () => (undo(), remake());
element("add-errand").onclick = () => (addErrand().querySelector("select")?.focus(), remake());
element("print").onclick = () => print().catch(complain);
element("see-pages").onclick = () => (element("preview").focus(), element("preview").scrollIntoView());
}
async function keepTheShop() {
await keepForOffline("", "print-");
(await navigator.serviceWorker.ready).active?.postMessage("keep the print shop");
}
function offerLanguages() {
for (const [lang, name] of Object.entries(NAMES)) {
const isUsual = lang === document.documentElement.lang;
element("language").append(Object.assign(new Option(name, lang, isUsual, isUsual), { lang }));
}
}
element("plain-http").hidden = isSecureContext;
readAddress();
try {
await openLanguage("print-");
offerLanguages();
showWhatApplies();
form.addEventListener("input", showWhatApplies);
const samples = await ask("samples");
deal(samples);
offerPictures(samples.pictures);
await resume(starts().value !== "sheet");
form.removeEventListener("input", showWhatApplies);
listen();
remake();
keepTheShop().catch(() => {});
} catch (error) {
element("status").textContent = "";
complain(error);
}
