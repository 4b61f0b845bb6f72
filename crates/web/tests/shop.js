// The print shop as the tests and the benchmark meet it.

import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test as base } from "./game.js";

class Shop {
  constructor(page, url, info) {
    Object.assign(this, { page, url, info });
  }

  async open(start, seed) {
    await this.page.goto(`${this.url}print.html`);
    await this.ready();
    if (start) await this.page.getByRole("radio", { name: start }).check();
    if (seed === undefined) return;
    await this.page.getByText("More choices").click();
    await this.page.getByLabel("Seed").fill(String(seed));
  }

  ready(text = "") {
    return expect(this.page.getByRole("status")).toContainText(`Ready: ${text}`, { timeout: 120_000 });
  }

  select(name, label) {
    return this.page.getByRole("combobox", { name }).selectOption({ label });
  }

  pick(group, name) {
    return this.page.getByRole("group", { name: group }).getByLabel(name, { exact: true }).check();
  }

  /** The path of the PDF that the button gives. */
  async download(name) {
    const started = this.page.waitForEvent("download", { timeout: 120_000 });
    await this.page.getByRole("button", { name: `Download the ${name}` }).click();
    return (await started).path();
  }

  /** The path of the file that Save gives. */
  async save() {
    const started = this.page.waitForEvent("download");
    await this.page.getByRole("button", { name: "Save" }).click();
    return (await started).path();
  }

  async drop(name, text) {
    const dataTransfer = await this.page.evaluateHandle(
      ([name, text]) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([text], name));
        return transfer;
      },
      [name, text],
    );
    await this.page.dispatchEvent("body", "drop", { dataTransfer });
  }

  /** Clip art: yellow flowers, with more petals each. */
  flowers(count) {
    const folder = this.info.outputPath("flowers");
    mkdirSync(folder);
    return Array.from({ length: count }, (_, index) => {
      const petal = (_, turn) => `<ellipse cy="-28" rx="14" ry="20" transform="rotate(${(360 * turn) / (index + 3)})"/>`;
      const petals = Array.from({ length: index + 3 }, petal).join("");
      const file = join(folder, `${index}.svg`);
      writeFileSync(file, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-50 -50 100 100" fill="gold"><circle r="22"/>${petals}</svg>`);
      return file;
    });
  }
}

/** The text of each page, without the marks that poppler puts round what runs from right to left. */
export function pagesOf(pdf) {
  const text = execFileSync("pdftotext", [pdf, "-"], { encoding: "utf8" });
  return text.replace(/[\u202a-\u202c]/g, "").split("\f").slice(0, -1);
}

/** A band of a page, between two heights in millimetres, as grey levels at 4 pixels to one. */
export function band(pdf, page, top, bottom) {
  const [width, height] = [840, 4 * (bottom - top)];
  const flags = `-gray -r 101.6 -f ${page} -l ${page} -y ${4 * top} -W ${width} -H ${height}`;
  return execFileSync("pdftoppm", [...flags.split(" "), pdf]).subarray(-width * height);
}

export const test = base.extend({
  locale: "en-GB",
  // Through `game`, a test fails on an error in the console or a request to another site.
  shop: ({ game }, use, info) => use(new Shop(game.page, game.url, info)),
});
