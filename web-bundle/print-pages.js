import { addressOf, ask, element, fromTemplate, part, refill } from "./print-shared.js";
import * as words from "./print-words.js";
const TRAYS = [["cover", "cover-pages"], ["mazes", "pages"], ["answers", "answer-pages"]];
const places = new WeakMap();
let shown;
const watcher = new IntersectionObserver(
(sightings) => sightings.filter(({ isIntersecting }) => isIntersecting).forEach(({ target }) => draw(target)),
{ rootMargin: "600px" },
);
async function draw(figure) {
watcher.unobserve(figure);
const [place, picture] = [places.get(figure), part(figure, "img")];
try {
const address = addressOf(await ask("proof", place?.of, place?.page));
const old = picture.src;
picture.src = address;
await picture.decode().finally(() => URL.revokeObjectURL(old));
figure.parentElement?.style.setProperty("--aspect", String(picture.naturalWidth / picture.naturalHeight));
} catch {
}
}
function newFigure() {
const figure = fromTemplate("page");
part(figure, "button").onclick = () => {
const zoom = /** @type {HTMLDialogElement} */ (document.getElementById("zoom"));
const { src, alt } = part(figure, "img");
Object.assign(part(zoom, "img"), { src, alt });
zoom.showModal();
};
return figure;
}
function redraw() {
watcher.disconnect();
element("preview").querySelectorAll("figure").forEach((figure) => watcher.observe(figure));
}
function shuffleButton({ index, name }, isAlone) {
const button = document.createElement("button");
button.textContent = isAlone ? words.printShuffle() : words.printShuffleOne(name);
button.ariaLabel = words.printShuffleOne(name);
button.onclick = () => shown?.shuffle(index);
return button;
}
export function showPages(plan) {
shown = plan;
for (const [of, id] of TRAYS) {
const [tray, count] = [element(id), plan.pages[of]];
for (const spare of [...tray.children].slice(count)) {
URL.revokeObjectURL(part(spare, "img").src);
spare.remove();
}
for (let page = 1; page <= count; page++) {
const figure = tray.children[page - 1] ?? tray.appendChild(newFigure());
const [label, mazes] = [part(figure, "span"), of === "mazes" ? plan.mazesOn(page) : []];
places.set(figure, { of, page });
label.textContent = of === "cover" ? words.printTheCover() : words.printPage(page);
part(figure, "img").alt = { cover: words.printTheCover(), mazes: words.printPageOfMazes(page), answers: words.printPageOfAnswers(page) }[of];
refill(part(figure, "figcaption"), mazes, () => [label, ...mazes.map((maze) => shuffleButton(maze, mazes.length === 1))]);
}
}
redraw();
}
export async function printPages(pages, answerPages) {
const proofs = (of, length) => Array.from({ length }, (_, index) => ask("proof", of, index + 1));
const svgs = await Promise.all([...proofs("mazes", pages), ...proofs("answers", answerPages)]);
const pictures = svgs.map((svg) => Object.assign(new Image(), { src: addressOf(svg), alt: "" }));
element("printout").replaceChildren(...pictures);
await Promise.all(pictures.map((picture) => new Promise((loaded) => (picture.onload = loaded))));
const size = svgs[0].match(/[\d.]+mm/g)?.slice(0, 2).join(" ");
const paper = new CSSStyleSheet();
paper.replaceSync(`@page { size: ${size}; margin: 0; }`);
document.adoptedStyleSheets = [paper];
window.print();
}
addEventListener("afterprint", () => {
element("printout").querySelectorAll("img").forEach(({ src }) => URL.revokeObjectURL(src));
element("printout").replaceChildren();
});
