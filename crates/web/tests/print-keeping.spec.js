import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { PHONE, codeOf, expect, hedgerow } from "./game.js";
import { pagesOf, test } from "./shop.js";

const FIRST_VERSION = fileURLToPath(new URL("../../../tests/fixtures/v1-book.json", import.meta.url));
const FONT = fileURLToPath(new URL("../../formats/assets/DejaVuSans-Bold.ttf", import.meta.url));

const codesIn = (pdf) => pagesOf(pdf).flatMap((page) => page.match(/Code (\w+)/)?.[1] ?? []);
const isSameFile = (one, other) => readFileSync(one).equals(readFileSync(other));

test("a book outlasts a reload and a visit from the game, and its file gives the same book anywhere", async ({ shop, page }, info) => {
  await shop.open("A book");
  await page.getByLabel("How many mazes").fill("5");
  await page.getByLabel("Title", { exact: true }).fill("Our <garden>");
  await page.getByLabel("A paperback to sell").check();
  await shop.select("Pictures to colour", "My own errands");
  const [three, four] = shop.flowers(2);
  await page.locator("#errand-picker").setInputFiles(three);
  await shop.select("At the goal", "0.svg");
  await page.getByLabel("Caption").fill("Pick the flower");
  await page.locator("#outline-picker").setInputFiles(four);
  await expect(page.locator("#notes")).toContainText("1.svg: took");
  await page.locator("#font-picker").setInputFiles(FONT);
  await expect(page.locator("#notes")).toContainText("it sets all the text");
  await page.getByText("Take turns with other kinds").click();
  await page.getByRole("checkbox", { name: "Ice", exact: true }).check();
  await shop.ready("5 mazes");
  await page.getByRole("button", { name: "Shuffle maze 2" }).click();
  const [book, cover, file] = [await shop.download("book"), await shop.download("cover"), await shop.save()];
  expect(pagesOf(book)[2]).toContain("Pick the flower");

  await page.goto("about:blank");
  await page.goto(`${shop.url}print.html#${codeOf("--size 5")}`);
  await shop.ready("1 maze");
  await page.goto("about:blank");
  await shop.open();
  await shop.ready("5 mazes");
  expect(isSameFile(await shop.download("book"), book)).toBe(true);

  const [twin, twinCover] = ["twin.pdf", "cover.pdf"].map((name) => info.outputPath(name));
  hedgerow("book", file, "-o", twin, "--cover", twinCover);
  expect([isSameFile(twin, book), isSameFile(twinCover, cover)]).toEqual([true, true]);

  await page.getByRole("button", { name: "Start again" }).click();
  await shop.ready("20 mazes");
  await page.getByRole("button", { name: "Bring back what I had" }).click();
  expect(isSameFile(await shop.download("book"), book)).toBe(true);
});

test("a book saved in the first version opens whole, and a damaged one changes nothing", async ({ shop, page }, info) => {
  await shop.open();
  await page.locator("#book-picker").setInputFiles(FIRST_VERSION);
  await shop.ready("6 mazes");
  await expect(page.locator("#notes")).toHaveText("v1-book.json: opened.");
  hedgerow("book", FIRST_VERSION, "-o", info.outputPath("twin.pdf"));
  expect(isSameFile(await shop.download("book"), info.outputPath("twin.pdf"))).toBe(true);
  const text = readFileSync(FIRST_VERSION, "utf8");
  expect(JSON.parse(readFileSync(await shop.save(), "utf8"))).toEqual(JSON.parse(text));

  for (const [name, contents, advice] of [
    ["cut.json", text.slice(0, 500), "Open another copy"],
    ["newer.json", text.replace('"hedgerow_book": 1', '"hedgerow_book": 9'), "A newer Hedgerow"],
    ["other.json", "[]", "Choose the file that Save gave you"],
  ]) {
    await shop.drop(name, contents);
    await expect(page.getByRole("alert")).toContainText(advice);
    await shop.ready("6 mazes");
  }
  await shop.drop("odd.json", text.replace('"codes": true', '"codes": true, "link": "https://example.org/"'));
  await expect(page.locator("#notes")).toContainText("choices that the shop cannot show");
});

test("a change of count or of binding keeps the mazes, and above all those that were shuffled", async ({ shop, page }) => {
  await shop.open("A book", 3);
  const codes = async (count) => {
    await page.getByLabel("How many mazes").fill(String(count));
    await shop.ready(`${count} mazes`);
    return codesIn(await shop.download("book"));
  };
  const first = await codes(8);
  for (const number of [3, 6]) await page.getByRole("button", { name: `Shuffle maze ${number}` }).click();
  const chosen = await codes(8);
  const shuffled = chosen.filter((code) => !first.includes(code));
  expect(shuffled).toEqual([chosen[2], chosen[5]]);
  expect(await codes(13)).toEqual(expect.arrayContaining(chosen));
  expect(await codes(2)).toEqual(expect.arrayContaining(shuffled));
  await page.getByLabel("Facing pages").check();
  expect(await codes(8)).toEqual(chosen);
});

test("a class's names last as long as the tab, and go into no file", async ({ shop, page, context }) => {
  await shop.open("A class");
  await page.getByLabel("Names").fill("Name,Group\nIvo Roth,1\nUna Vega,2");
  await shop.select("Pictures to colour", "Winter");
  await shop.pick("Difficulty for group 2", "5");
  await shop.ready("2 names");
  const sheets = await shop.download("sheets");
  await page.reload();
  await shop.ready("2 names");
  expect(isSameFile(await shop.download("sheets"), sheets)).toBe(true);
  expect(readFileSync(await shop.save(), "utf8") + page.url()).not.toMatch(/Ivo|Vega/);

  const other = await context.newPage();
  await other.goto(page.url());
  await expect(other.getByRole("combobox", { name: "Pictures to colour" })).toHaveValue("winter");
  await expect(other.getByLabel("Names")).toBeEmpty();
});

test("a choice that changes nothing says why, and a damaged picture what to do", async ({ shop, page }) => {
  await shop.open("A book", 1);
  await expect(page.getByText("No effect").filter({ visible: true })).toHaveCount(0);
  await shop.select("Kind of maze", "Ice");
  await expect(page.getByRole("checkbox", { name: /Swap.*a puzzle has its own start/ })).toBeVisible();
  const buffer = Buffer.from("89504e470d0a1a0a0000000d49484452000001", "hex");
  await page.locator("#outline-picker").setInputFiles({ name: "torn.png", mimeType: "image/png", buffer });
  await expect(page.getByRole("alert")).toHaveText("torn.png: This picture is cut short or damaged. Download or export it again, or choose another.");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a warning is beside the download", async ({ shop, page }) => {
    await shop.open("A book");
    await page.getByLabel("How many mazes").fill("4");
    await page.getByLabel("A paperback to sell").check();
    await shop.ready("4 mazes");
    for (const near of [page.getByText("KDP needs 24 pages"), page.locator("#download"), page.locator("#download-cover")]) {
      await expect(near).toBeInViewport({ ratio: 1 });
    }
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
  });
});

test("Shuffle exchanges the maze that it is under, however the book has changed since the button was made", async ({ shop, page }) => {
  const codes = async () => codesIn(await shop.download("book"));
  await shop.open("A book", 1);
  for (const count of ["20", "8"]) {
    await page.getByLabel("How many mazes").fill(count);
    await shop.ready(`${count} mazes`);
  }
  for (const seed of ["2", "3", "4"]) {
    await page.getByLabel("Seed").fill(seed);
    const before = await codes();
    await page.getByRole("button", { name: "Shuffle maze 2" }).click();
    const after = await codes();
    expect(before.filter((code) => !after.includes(code)), `seed ${seed}`).toEqual([before[1]]);
  }
});
