import { expect } from "./game.js";
import { pagesOf, test } from "./shop.js";

test("a book of 100 pages, from dropping its outlines to its PDF", async ({ shop, page }) => {
  await shop.open("A book", 1);
  await shop.select("Paper", "6 × 9 in");
  await shop.select("Language", "Español");
  await page.getByLabel("How many mazes").fill("79");
  await shop.ready("79 mazes");
  const flowers = shop.flowers(10);
  const began = performance.now();
  await page.locator("#outline-picker").setInputFiles(flowers);
  await expect(page.locator("#outlines :checked")).toHaveCount(10);
  await expect(page.locator("#notes")).toContainText("9.svg");
  const pdf = await shop.download("book");
  console.log(`figure: browser book of 100 pages\t${(performance.now() - began).toFixed(0)}`);
  expect(pagesOf(pdf)).toHaveLength(100);
});

test("a picture book of 100 pages, from choosing its theme to its PDF and its cover", async ({ shop, page }) => {
  await shop.open("A book", 1);
  await shop.select("Paper", "8.5 × 11 in");
  await page.getByLabel("A paperback to sell").check();
  await page.getByLabel("Black ink only").check();
  await page.getByLabel("How many mazes").fill("83");
  await shop.ready("83 mazes");
  const began = performance.now();
  await shop.select("Pictures to colour", "All six gardens");
  const [pdf] = [await shop.download("book"), await shop.download("cover")];
  console.log(`figure: A picture book of 100 pages in the print shop, with its cover\t${(performance.now() - began).toFixed(0)}`);
  expect(pagesOf(pdf)).toHaveLength(100);
});
