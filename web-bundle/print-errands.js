import { element, fromTemplate, part } from "./print-shared.js";
import * as words from "./print-words.js";
const [yours, ours] = [document.createElement("optgroup"), document.createElement("optgroup")];
function fillMenu(menu, chosen) {
menu.replaceChildren(...[yours, ours].filter((group) => group.children.length > 0).map((group) => group.cloneNode(true)));
menu.value = chosen;
}
export function offerPictures(pictures) {
[yours.label, ours.label] = [words.printYourPictures(), words.printOurPictures()];
ours.append(...pictures.map(({ name, value }) => new Option(name, value)));
}
export function offerOwnPicture(name) {
if (![...yours.querySelectorAll("option")].some(({ value }) => value === name)) yours.append(new Option(name, name));
for (const menu of element("errands").querySelectorAll("select")) fillMenu(menu, menu.value);
}
export function addErrand({ start, goal, line } = { start: "hedgehog", goal: "apple", line: words.printErrandExample() }) {
const row = element("errands").appendChild(fromTemplate("errand"));
row.querySelectorAll("select").forEach((menu, index) => fillMenu(menu, [start, goal][index]));
part(row, "input").value = line;
part(row, "button").onclick = () => {
row.remove();
element("add-errand").focus();
element("errands").dispatchEvent(new Event("input", { bubbles: true }));
};
return row;
}
export function showErrands(errands) {
element("errands").replaceChildren();
errands.forEach((errand) => addErrand(errand));
}
export function errands() {
return [...element("errands").children].map((row) => {
const [start, goal] = row.querySelectorAll("select");
return { start: start.value, goal: goal.value, line: part(row, "input").value.trim() };
});
}
