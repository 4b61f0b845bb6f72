// The files that come into the print shop: class lists, clip art and fonts.

import { textOf } from "./open.js";
import { addOutline } from "./print-cards.js";
import { follow, startFrom } from "./print-form.js";
import { ask, element } from "./print-shared.js";
import * as words from "./print-words.js";

const MOST_MEBIBYTES = { list: 1, picture: 32, font: 32 };

/** Each returns what the person should know of it. */
const OPENERS = {
  /** @param {File} file */
  async list(file) {
    const text = await textOf(file);
    if (text.includes("\0") || text.includes("\ufffd")) {
      throw new Error(words.printNotText());
    }
    element("names").value = text;
    startFrom("class");
    return words.printListOpened();
  },

  /** @param {File} file */
  async picture(file) {
    const { value, svg, note } = await ask("trace", new Uint8Array(await file.arrayBuffer()));
    // The first picture takes the place of the heart that was only there as an example.
    const [example, ...others] = element("outlines").querySelectorAll("input");
    example.checked &&= others.some((other) => other.checked);
    addOutline({ name: file.name, value, svg }).checked = true;
    element("outline").value = "pictures";
    follow("outline");
    return note;
  },

  /** @param {File} file */
  async font(file) {
    await ask("addFont", new Uint8Array(await file.arrayBuffer()));
    return words.printFontAdded();
  },
};

/** @param {File} file */
function kindOf({ type, name }) {
  return type.startsWith("image/") ? "picture" : /\.(ttf|otf|ttc)$/i.test(name) ? "font" : "list";
}

/**
 * One file that fails does not stop the rest.
 * @param {FileList} files
 * @param {string} [kind] By default, what each seems to be.
 */
export async function openAll(files, kind) {
  const [notes, faults] = /** @type {string[][]} */ ([[], []]);
  for (const file of [...files].sort((a, b) => (a.name < b.name ? -1 : 1))) {
    const own = /** @type {keyof typeof OPENERS} */ (kind ?? kindOf(file));
    try {
      if (file.size > MOST_MEBIBYTES[own] << 20) throw new Error(words.printFileTooLarge(MOST_MEBIBYTES[own]));
      notes.push(words.printFileNote(file.name, await OPENERS[own](file)));
    } catch (error) {
      faults.push(words.printFileFault(file.name, /** @type {Error} */ (error).message));
    }
  }
  return { notes, faults };
}
