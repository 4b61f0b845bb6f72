import { addLevels, pick } from "./print-cards.js";
import { element, fromTemplate, part, refill } from "./print-shared.js";
import * as words from "./print-words.js";
const MOST_ROWS_OF_PICTURES = 8;
const HARDEST = 10;
let columns;
let areChosen = false;
const chosenLevels = new Map();
export function classList() {
return { text: element("names").value, columns: areChosen ? columns : null, levels: [...chosenLevels] };
}
export function restoreClass(kept) {
if (!kept || element("names").value !== "") return;
element("names").value = kept.text;
[columns, areChosen] = [kept.columns ?? undefined, Boolean(kept.columns)];
for (const [group, level] of kept.levels) chosenLevels.set(group, level);
}
export function showRoll(roll) {
areChosen &&= JSON.stringify(columns?.of) === JSON.stringify(roll.columns.of);
columns = roll.columns;
showTable(roll);
showGroups(roll.levels);
}
function showTable({ headings, rows, rowsNotShown, columns: { names, group, takesHeadings } }) {
element("roll").hidden = rows.length === 0;
element("rows-not-shown").textContent = rowsNotShown > 0 ? words.printRowsNotShown(rowsNotShown) : "";
element("takes-headings").checked = takesHeadings;
element("takes-headings-label").hidden = !takesHeadings && (headings.length < 2 || headings.some(Boolean));
const titles = headings.map((heading, column) => heading || words.printColumn(column + 1));
element("roll-help").textContent = [
names.length > 0 ? words.printNamesFrom(names.map((column) => titles[column]).join(", ")) : "",
group === null ? "" : words.printLevelsFrom(titles[group]),
words.printTableHelp(titles.length),
].join(" ");
refill(element("roll-headings"), titles, () => titles.map(columnHead));
for (const [column, head] of [...element("roll-headings").children].entries()) {
const [asName, asGroup] = head.querySelectorAll("input");
[asName.checked, asGroup.checked] = [names.includes(column), group === column];
}
const line = (/** @type {string[]} */ cells) => {
const row = document.createElement("tr");
for (const column of headings.keys()) {
const className = names.includes(column) ? "name" : group === column ? "group" : "";
Object.assign(row.insertCell(), { textContent: cells[column] ?? "", className });
}
return row;
};
element("roll-rows").replaceChildren(...rows.map(line));
}
function columnHead(title, column) {
const head = fromTemplate("column");
part(head, "b").textContent = title;
const [asName, asGroup] = head.querySelectorAll("input");
[asName.ariaLabel, asGroup.ariaLabel] = [words.printColumnAsName(title), words.printColumnAsLevel(title)];
asName.oninput = () =>
choose(({ names, group }) => ({
names: [...names.filter((other) => other !== column), ...(asName.checked ? [column] : [])],
group: group === column ? null : group,
}));
asGroup.oninput = () =>
choose(({ names }) => ({ names: names.filter((other) => other !== column), group: asGroup.checked ? column : null }));
return head;
}
function choose(change) {
if (columns) [columns, areChosen] = [{ ...columns, ...change(columns) }, true];
}
element("takes-headings").oninput = () => choose(() => ({ takesHeadings: element("takes-headings").checked }));
function showGroups(levels) {
const [holder, groups] = [element("groups"), levels.map(([group]) => group)];
const hasMenus = levels.length > MOST_ROWS_OF_PICTURES;
holder.classList.toggle("pair", hasMenus);
refill(holder, [...groups].sort(), () => groups.map(hasMenus ? groupMenu : groupRow));
const difficulties = new Map(levels);
for (const control of /** @type {NodeListOf<HTMLElement>} */ (holder.querySelectorAll("[data-group]"))) {
const difficulty = Math.round(difficulties.get(control.dataset.group ?? "") ?? 0);
if (control instanceof HTMLSelectElement) control.value = String(difficulty);
else pick(control.id, difficulty);
}
}
function setsLevelOf(control, group) {
control.dataset.group = group;
control.oninput = ({ target }) => chosenLevels.set(group, Number(/** @type {HTMLInputElement} */ (target).value));
if (group === "") return words.printLevelForNoGroup();
return /^.{1,2}$/u.test(group) ? words.printLevelForGroup(group) : words.printLevelFor(group);
}
function groupRow(group, index) {
const [row, legend, tray] = ["fieldset", "legend", "div"].map((tag) => document.createElement(tag));
Object.assign(tray, { id: `group-${index}`, className: "cards levels" });
legend.textContent = setsLevelOf(tray, group);
addLevels(tray);
row.append(legend, tray);
return row;
}
function groupMenu(group) {
const [label, menu] = [document.createElement("label"), document.createElement("select")];
menu.append(...Array.from({ length: HARDEST }, (_, index) => new Option(String(index + 1))));
label.append(setsLevelOf(menu, group), menu);
return label;
}
