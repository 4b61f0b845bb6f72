// The print shop's pages, on the screen and on paper. Each is drawn when it comes into view.

import { addressOf, ask, element, fromTemplate, part, refill } from "./print-shared.js";
import * as words from "./print-words.js";

/**
 * @typedef {object} Plan
 * @property {number} pages
 * @property {number} answerPages Those of the separate key; 0 if it is not to be shown.
 * @property {(page: number) => {index: number, name: string}[]} mazesOn Those that can be shuffled.
 * @property {(index: number) => void} shuffle
 */

/** What each figure shows. @type {WeakMap<Element, {ofAnswers: boolean, page: number}>} */
const places = new WeakMap();

const watcher = new IntersectionObserver(
  (sightings) => sightings.filter(({ isIntersecting }) => isIntersecting).forEach(({ target }) => draw(target)),
  { rootMargin: "600px" },
);

/** @param {Element} figure */
async function draw(figure) {
  watcher.unobserve(figure);
  const [place, picture] = [places.get(figure), part(figure, "img")];
  try {
    const address = addressOf(await ask("proof", place?.ofAnswers, place?.page));
    const old = picture.src;
    picture.src = address;
    await picture.decode().finally(() => URL.revokeObjectURL(old));
    element("preview").style.setProperty("--aspect", String(picture.naturalWidth / picture.naturalHeight));
  } catch {
    // The book has changed meanwhile, and its pages will be drawn again.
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

/** Has the pages that are in view drawn again now, and the rest when they come. */
function redraw() {
  watcher.disconnect();
  element("preview").querySelectorAll("figure").forEach((figure) => watcher.observe(figure));
}

/**
 * @param {Plan} plan
 * @param {{index: number, name: string}} maze
 * @param {boolean} isAlone
 */
function shuffleButton({ shuffle }, { index, name }, isAlone) {
  const button = document.createElement("button");
  button.textContent = isAlone ? words.printShuffle() : words.printShuffleOne(name);
  button.ariaLabel = words.printShuffleOne(name);
  button.onclick = () => shuffle(index);
  return button;
}

/**
 * Old pages stay until new ones are drawn over them, so that typing does not make the screen flash.
 * @param {Plan} plan
 */
export function showPages(plan) {
  for (const ofAnswers of [false, true]) {
    const tray = element(ofAnswers ? "answer-pages" : "pages");
    const count = ofAnswers ? plan.answerPages : plan.pages;
    for (const spare of [...tray.children].slice(count)) {
      URL.revokeObjectURL(part(spare, "img").src);
      spare.remove();
    }
    for (let page = 1; page <= count; page++) {
      const figure = tray.children[page - 1] ?? tray.appendChild(newFigure());
      const [label, mazes] = [part(figure, "span"), ofAnswers ? [] : plan.mazesOn(page)];
      places.set(figure, { ofAnswers, page });
      label.textContent = words.printPage(page);
      part(figure, "img").alt = ofAnswers ? words.printPageOfAnswers(page) : words.printPageOfMazes(page);
      refill(part(figure, "figcaption"), mazes, () => [label, ...mazes.map((maze) => shuffleButton(plan, maze, mazes.length === 1))]);
    }
  }
  redraw();
}

/**
 * Hands the pages to the browser's own Print, at their own size.
 * @param {number} pages
 * @param {number} answerPages
 */
export async function printPages(pages, answerPages) {
  /** @type {(ofAnswers: boolean, length: number) => Promise<string>[]} */
  const proofs = (ofAnswers, length) => Array.from({ length }, (_, index) => ask("proof", ofAnswers, index + 1));
  const svgs = await Promise.all([...proofs(false, pages), ...proofs(true, answerPages)]);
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
