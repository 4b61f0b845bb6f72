import { readFileSync, writeFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { PHONE, codeOf, expect, hedgerow } from "./game.js";
import { band, pagesOf, test } from "./shop.js";

const NAMES = [
  ...["Zoë", "Charlotte", "Nguyễn Minh", "Ọlọ́run", "<b>Bo</b>", "José", "Ελένη", "Νίκος", "Σοφία", "Γιώργος"],
  ...["Олег", "Женя", "Мария", "Їжак", "محمد", "فاطمة", "ليلى", "عبد الله", "美咲", "大翔", "李明", "さくら", "王芳"],
  ...["प्रिया", "अर्जुन", "लक्ष्मी", "विकास", "आरव"],
];
const GROUPS = { Owls: 2, Foxes: 4, Hares: 6 };
const groupOf = (index) => Object.keys(GROUPS)[index % 3];
const codeOn = (page) => page.match(/Code (\w+)/)[1];
const inkIn = (levels) => levels.reduce((sum, level) => sum + 255 - level, 0) / 255;

test("28 names in six scripts and three groups get their sheets, and the teacher the answers", async ({ shop, page }, info) => {
  const asked = [];
  page.on("request", (request) => asked.push(`${request.method()} ${request.url()}`));
  const list = ["Name\tGroup", ...NAMES.map((name, index) => `${name}\t${groupOf(index)}`), "Total\t28"].join("\n");
  await shop.open("A class", 5);
  await page.getByLabel("Names").fill(list);
  await shop.ready("28 names");
  await expect(page.locator("#notes")).toContainText("Rows not used: Total 28");
  for (const [group, level] of Object.entries(GROUPS)) await shop.pick(`Difficulty for ${group}`, String(level));
  const [sheets, key] = [await shop.download("sheets"), await shop.download("answers")];

  writeFileSync(info.outputPath("class.txt"), list);
  const [twin, twinKey] = ["twin.pdf", "key.pdf"].map((name) => info.outputPath(name));
  const flags = "--seed 5 --no-cover --shape square --title= --groups Owls=2,Foxes=4,Hares=6".split(" ");
  hedgerow("book", ...flags, "--names", info.outputPath("class.txt"), "-o", twin, "--answers", twinKey);
  const [texts, answers] = [pagesOf(sheets), pagesOf(key)];
  expect([texts.length, answers.length]).toEqual([28, 7]);
  for (const [index, name] of NAMES.entries()) {
    expect(texts[index].split("\n")[0]).toBe(name);
    expect(texts[index]).not.toContain("Difficulty");
    expect(answers[index >> 2]).toContain(name);
    const { difficulty } = JSON.parse(hedgerow("inspect", codeOn(texts[index]), "--json"));
    expect(Math.abs(difficulty - GROUPS[groupOf(index)])).toBeLessThanOrEqual(0.5);
    // A bold of the browser's own making is heavier than a plain font, and lighter than a real bold.
    const [ink, twinInk] = [sheets, twin].map((pdf) => inkIn(band(pdf, index + 1, 12, 24)));
    expect(ink / twinInk, name).toBeGreaterThan(0.65);
    expect(ink / twinInk, name).toBeLessThan(1.9);
  }
  expect(band(sheets, 15, 30, 290).equals(band(twin, 15, 30, 290))).toBe(true);
  expect(band(key, 5, 24, 140).equals(band(twinKey, 5, 24, 140))).toBe(true);

  expect(page.url()).toBe(`${shop.url}print.html`);
  expect(asked.filter((request) => !/^GET (blob:|[^?#]+\.(html|js|css|svg|wasm|woff2|txt)$)/.test(request))).toEqual([]);
  expect(await page.evaluate(() => Object.values(localStorage).join())).not.toMatch(/Zoë|Owls/);
});

test("the list is a table, a tap chooses other columns, and the choice does not outlive the list", async ({ shop, page }) => {
  const headings = async () => pagesOf(await shop.download("sheets")).map((text) => text.split("\n")[0]);
  const tick = (name) => page.getByRole("checkbox", { name });
  await shop.open("A class");
  await page.getByLabel("Names").fill("Roth,Ivo,2018-03-04,nut allergy\nVega,Una,2018-05-06,");
  await expect(page.getByRole("alert")).toContainText("Which column has the children's names?");
  await expect(page.getByRole("button", { name: "Download the sheets" })).toBeDisabled();
  await tick("Name from Column 2").check();
  await tick("Name from Column 1").check();
  await shop.ready("2 names");
  expect(await headings()).toEqual(["Ivo Roth", "Una Vega"]);

  await page.getByLabel("Names").fill("Parent,Town,Learner\nEva Roth,Leeds,Ivo Roth");
  await shop.ready("1 name");
  await expect(tick("Name from Learner")).toBeChecked();
  await expect(page.getByText("Printed: Learner. Tap to choose among the 3 columns.")).toBeVisible();
  await expect(page.getByRole("cell")).toHaveText(["Eva Roth", "Leeds", "Ivo Roth"]);
  expect(await headings()).toEqual(["Ivo Roth"]);
});

test("each of twelve groups can be given a level", async ({ shop, page }) => {
  const rows = NAMES.slice(0, 12).map((name, index) => `${name},Team ${NAMES[index + 1]}`);
  await shop.open("A class", 1);
  await page.getByLabel("Names").fill(["Name,Team", ...rows].join("\n"));
  await page.getByRole("checkbox", { name: "Level from Team" }).check();
  await expect(page.locator("#groups").getByRole("combobox")).toHaveCount(12);
  await shop.select("Difficulty for Team Charlotte", "6");
  const pages = pagesOf(await shop.download("sheets")).slice(0, 2);
  expect(pages.map((text) => Math.round(JSON.parse(hedgerow("inspect", codeOn(text), "--json")).difficulty))).toEqual([6, 3]);
});

test("the same choices give the same file as the command line", async ({ shop, page }, info) => {
  const isSameAs = async (flags, ...more) => {
    hedgerow("book", ...flags.split(" "), ...more, "--seed", "9", "-o", info.outputPath("twin.pdf"));
    expect(readFileSync(await shop.download("book")).equals(readFileSync(info.outputPath("twin.pdf"))), flags).toBe(true);
  };
  await shop.open("A book", 9);
  await page.getByLabel("How many mazes").fill("8");
  await shop.ready("8 mazes");
  await page.getByRole("button", { name: "Shuffle maze 2" }).click();
  await page.getByLabel("Title", { exact: true }).fill("Mine");
  await isSameAs("--count 8 --difficulty 2-6 --shuffle 2 --title Mine");

  const flowers = shop.flowers(2);
  await page.locator("#outline-picker").setInputFiles(flowers);
  await expect(page.locator("#notes")).toContainText("1.svg: took the figure on the transparent background");
  await shop.select("Paper", "6 × 9 in");
  await shop.select("Language", "Español");
  await page.getByLabel("Black ink only").check();
  const toSell = "--count 8 --title Mine --paper 6x9 --language es --black-ink";
  await isSameAs(`${toSell} --difficulty 2-6 --masks`, ...flowers);

  await shop.select("Outline", "None");
  await shop.select("Kind of maze", "Times tables");
  await isSameAs(`${toSell} --difficulty 2-4 --times 2,5,10`);
  await shop.select("Kind of maze", "Ice");
  await isSameAs(`${toSell} --difficulty 2-4 --puzzle ice`);
});

test("a slip is named, and nothing can be downloaded until it is mended", async ({ shop, page }) => {
  await shop.open("A book");
  const [count, problem] = [page.getByLabel("How many mazes"), page.getByRole("alert")];
  for (const [typed, complaint] of [["2.5", "whole number from 1 to 1000"], ["900", "limit for a book is 1000 pages"]]) {
    await count.fill(typed);
    await expect(problem).toContainText(complaint);
    await expect(page.getByRole("button", { name: "Download the book" })).toBeDisabled();
  }
  await shop.drop("class.xlsx", "PK\x03\x04\0\0");
  await expect(problem).toContainText("save it as CSV");
  await shop.drop("class.csv", "Name;Level\r\nAnn;2\r\nA\u{10fffd};4\r\n");
  await shop.ready("2 names");
  await expect(problem).toBeEmpty();
  await expect(page.locator("#warnings")).toContainText("no font for these names, so their sheets have none: A\u{10fffd}");
});

test("a long book shows its progress, and a change of mind does not wait for it", async ({ shop, page }) => {
  await shop.open("A book");
  await shop.pick("First maze", "8");
  await page.getByLabel("How many mazes").fill("700");
  await expect.poll(() => page.getByRole("progressbar").evaluate((bar) => bar.position)).toBeGreaterThan(0);
  await page.getByLabel("How many mazes").fill("2");
  await shop.ready("2 mazes");
  await expect(page.getByRole("progressbar")).toBeHidden();
});

test("a class's sheets can be had by keyboard alone, and offline", async ({ shop, page, context }) => {
  await shop.open();
  await expect.poll(() => page.evaluate(async () => Boolean(await caches.match("print-press_bg.wasm")))).toBe(true);
  await context.setOffline(true);
  await shop.open();
  for (const key of ["Tab", "Tab", "ArrowRight", "Tab"]) await page.keyboard.press(key);
  await page.keyboard.type("Ann\nBo");
  await shop.ready("2 names");
  const button = page.getByRole("button", { name: "Download the sheets" });
  while (!(await button.evaluate((it) => it === document.activeElement))) await page.keyboard.press("Tab");
  const started = page.waitForEvent("download");
  await page.keyboard.press("Enter");
  expect(pagesOf(await (await started).path()).map((text) => text.split("\n")[0])).toEqual(["Ann", "Bo"]);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("everything fits, the pages are drawn, and axe finds nothing serious", async ({ shop, page }) => {
    await shop.open("A class", 1);
    await page.getByLabel("Names").fill("Name,Level,Date of birth,Parent email\nAnn,2,2018-03-04,ann.lee@example.org\nBo,5");
    for (const start of ["A class", "A book"]) {
      await page.getByRole("radio", { name: start }).check();
      await shop.select("Outline", "Pictures");
      await shop.select("Pictures to colour", "My own errands");
      await shop.ready();
      await page.getByRole("button", { name: "Pages ↓" }).click();
      await expect.poll(() => page.getByAltText("Page 1 of the mazes").evaluate((it) => it.naturalWidth)).toBe(794);
      await expect(page.locator("#download")).toBeInViewport({ ratio: 1 });
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
      const { violations } = await new AxeBuilder({ page }).analyze();
      expect(violations.filter(({ impact }) => ["serious", "critical"].includes(impact))).toEqual([]);
    }
  });
});

test("the game's Print opens the shop, and an answer counts as a solution seen", async ({ game, shop, page }) => {
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  const saved = () => page.evaluate(() => Object.values(localStorage).join());
  const code = codeOf("--text CHARLOTTE --size 14");
  const print = async (name) => {
    await game.tool("Files");
    await page.getByRole("button", { name, exact: true }).click();
    await shop.ready("1 maze");
  };
  await page.addInitScript(() => (window.print = () => (window.printed = true)));
  await game.open(code, { realTime: true });
  expect(asked.filter((url) => url.includes("print"))).toEqual([]);
  await print("Print");
  await expect(page.getByRole("button", { name: "Download the answer" })).toBeHidden();
  await expect(page.getByRole("figure")).toHaveCount(1);
  expect(codeOn(pagesOf(await shop.download("sheet"))[0])).toBe(code);
  expect(await saved()).not.toContain("revealed");

  await page.goBack();
  await game.ready();
  await print("Print with the answer");
  expect(await saved()).toContain("revealed");
  await page.getByRole("button", { name: "Print" }).click();
  await expect.poll(() => page.evaluate(() => window.printed)).toBe(true);
  const printed = (await page.pdf({ preferCSSPageSize: true })).toString("latin1");
  expect(printed.match(/\/MediaBox \[0 0 84\d[.\d]* 59\d/g)).toHaveLength(2);
});
