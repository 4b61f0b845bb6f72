import { addressOf, element, fromTemplate, part } from "./print-shared.js";
let levelPictures = [];
function addCard(tray, type, { name, value, picture }) {
const card = fromTemplate("card");
Object.assign(part(card, "input"), { type, name: tray.id, value });
part(card, "img").src = picture;
part(card, "span").textContent = card.title = name;
tray.append(card);
return part(card, "input");
}
export function addLevels(tray) {
levelPictures.forEach((picture, index) => addCard(tray, "radio", { name: `${index + 1}`, value: index + 1, picture }));
}
export function addOutline({ name, value, svg }) {
return cardsIn("outlines").find((card) => card.value === value) ?? addCard(element("outlines"), "checkbox", { name, value, picture: addressOf(svg) });
}
export function deal({ levels, shapes, outlines, themes, puzzles }) {
levelPictures = levels.map(addressOf);
["easiest", "hardest"].map(element).forEach(addLevels);
for (const { name, svg, value } of shapes) {
addCard(element("shapes"), "checkbox", { name, value, picture: addressOf(svg) });
}
outlines.map(addOutline)[0].defaultChecked = true;
element("theme").lastElementChild?.before(...themes.map(({ name, value }) => new Option(name, value)));
element("puzzles").append(...puzzles.map(({ name, value }) => new Option(name, value)));
for (const { text, value } of element("kind").querySelectorAll("option")) addTick("also", { name: text, value });
}
export function addTick(tray, { name, value }) {
const known = cardsIn(tray).find((card) => card.value === value);
if (known) return known;
const tick = element(tray).appendChild(fromTemplate("tick"));
part(tick, "span").textContent = name;
return Object.assign(part(tick, "input"), { name: tray, value });
}
export function cardsIn(tray) {
return [...element(tray).querySelectorAll("input")];
}
export function picked(tray) {
return cardsIn(tray).filter((card) => card.checked).map((card) => card.value);
}
export function pick(tray, ...values) {
for (const card of cardsIn(tray)) card.checked = values.map(String).includes(card.value);
}
