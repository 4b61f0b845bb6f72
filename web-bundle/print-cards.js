// The print shop's choices that are made by picture: difficulties, shapes and outlines.

import { addressOf, element, fromTemplate, part } from "./print-shared.js";

/** @typedef {{name: string, svg: string, value: string}} Sample */

/** @type {string[]} */
let levelPictures = [];

/**
 * @param {HTMLElement} tray
 * @param {"radio" | "checkbox"} type
 * @param {{name: string, value: string | number, picture: string}} card
 */
function addCard(tray, type, { name, value, picture }) {
  const card = fromTemplate("card");
  Object.assign(part(card, "input"), { type, name: tray.id, value });
  part(card, "img").src = picture;
  part(card, "span").textContent = card.title = name;
  tray.append(card);
  return part(card, "input");
}

/** @param {HTMLElement} tray */
export function addLevels(tray) {
  levelPictures.forEach((picture, index) => addCard(tray, "radio", { name: `${index + 1}`, value: index + 1, picture }));
}

/** @param {Sample} sample */
export function addOutline({ name, value, svg }) {
  return addCard(element("outlines"), "checkbox", { name, value, picture: addressOf(svg) });
}

/** @param {{levels: string[], shapes: Sample[], outlines: Sample[]}} samples */
export function deal({ levels, shapes, outlines }) {
  levelPictures = levels.map(addressOf);
  ["easiest", "hardest"].map(element).forEach(addLevels);
  for (const { name, svg, value } of shapes) {
    addCard(element("shapes"), "checkbox", { name, value, picture: addressOf(svg) });
  }
  outlines.map(addOutline)[0].checked = true;
}

/** @param {string} tray */
export function picked(tray) {
  return [...element(tray).querySelectorAll("input")].filter((card) => card.checked).map((card) => card.value);
}

/**
 * @param {string} tray
 * @param {(string | number)[]} values
 */
export function pick(tray, ...values) {
  for (const card of element(tray).querySelectorAll("input")) card.checked = values.map(String).includes(card.value);
}
