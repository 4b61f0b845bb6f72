import { readFileSync, writeFileSync } from "node:fs";
import { codeOf, expect, hedgerow, test } from "./game.js";

async function pick(game, file) {
  await game.tool("Files");
  const chooser = game.page.waitForEvent("filechooser");
  await game.page.getByRole("button", { name: "Open a maze file" }).click();
  await (await chooser).setFiles(file);
}

async function download(game, name) {
  await game.tool("Files");
  const started = game.page.waitForEvent("download");
  await game.page.getByRole("button", { name }).click();
  return (await started).path();
}

const passagesOf = (maze) => JSON.parse(hedgerow("export", maze, "--format", "json")).passages;

test("plays a text maze that is dropped on the page", async ({ game, page }) => {
  await game.open();
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["#####\r\n#S#E#\r\n#   #\r\n#####\r\n"], "mine.png"));
    return transfer;
  });
  await page.dispatchEvent("body", "drop", { dataTransfer });
  await expect.poll(() => game.pass(20).then(() => page.locator("#notice").textContent())).toContain("5x4");
  await game.playThrough();
  await expect(game.panel).toContainText("shortest 4");
});

test("the SVG is the command line's, and the PNG can be picked and played again", async ({ game }) => {
  const code = codeOf("--size 8x6");
  await game.open(code);
  const svg = readFileSync(await download(game, "Download SVG"), "utf8");
  expect(svg.trim()).toBe(hedgerow("export", code, "--format", "svg"));

  const png = await download(game, "Download PNG");
  await game.choose("next");
  const other = await game.code();
  await pick(game, png);
  await game.page.locator("#photo").getByRole("button", { name: "Play" }).click({ timeout: 120_000 });
  await expect.poll(() => game.pass(20).then(() => game.code())).not.toBe(other);
  expect(passagesOf(await game.code())).toEqual(passagesOf(code));
});

for (const [name, contents, message] of [
  ["<b>notes.txt", "Dear diary", "“<b>notes.txt”"],
  ["shut.txt", "#####\n#S#E#\n#####\n", "no way through"],
  ["dashes.svg", '<svg xmlns="http://www.w3.org/2000/svg" width="999" height="999"><path d="M0 0L999 999" stroke="red" stroke-dasharray=".001"/></svg>', "fine dashes"],
  ["huge.txt", Buffer.alloc(33 << 20), "limit of 32 MiB"],
]) {
  test(`says why ${name} cannot be played`, async ({ game }, info) => {
    writeFileSync(info.outputPath(name), contents);
    await game.open();
    await pick(game, info.outputPath(name));
    await expect.poll(() => game.pass(20).then(() => game.panel.textContent())).toContain(message);
  });
}

test("a puzzle is downloaded with its things and its rule", async ({ game }) => {
  const code = codeOf("--puzzle keys --difficulty 2");
  await game.open(code);
  const svg = readFileSync(await download(game, "Download SVG"), "utf8");
  expect(svg.trim()).toBe(hedgerow("export", code, "--format", "svg"));
  expect(svg).toContain("key");
  const png = readFileSync(await download(game, "Download PNG"));
  const [width, height] = svg.match(/viewBox="0 0 (\S+) ([^"]+)"/).slice(1);
  expect(png.readUInt32BE(16) / png.readUInt32BE(20)).toBeCloseTo(width / height, 2);
});

for (const [name, link, keys] of [
  ["an expedition's floor", () => "expedition-1", ""],
  ["a Blind maze", () => `${codeOf("--size 5")}.blind`, ""],
  ["a maze that is seen from inside", () => codeOf("--size 5"), "v"],
]) {
  test(`Files and the editor keep back the map of ${name}`, async ({ game, page }) => {
    const downloads = [];
    page.on("download", (it) => downloads.push(it));
    await game.open(link());
    await page.keyboard.type(keys);
    for (const id of ["#svg", "#png", "#print", "#print-answer"]) {
      await game.pass(13_000);
      await game.tool("Files");
      await page.locator(id).click();
      await expect(page.locator("#notice")).toContainText("would give the way away");
    }
    await game.menu("open-modes", "open-more", "open-editor");
    await page.keyboard.press("n");
    await expect(game.row("generated")).toBeVisible();
    await expect(game.row("edit")).toHaveCount(0);
    expect(downloads).toEqual([]);
  });
}

test("a Blind maze can be downloaded once it is won", async ({ game }) => {
  const code = codeOf("--size 3");
  await game.open(`${code}.blind`);
  await game.playThrough();
  expect(readFileSync(await download(game, "Download SVG"), "utf8").trim()).toBe(hedgerow("export", code, "--format", "svg"));
});

test("Custom keeps its choices and its maze through Print", async ({ game, page }) => {
  await game.open();
  await game.menu("open-modes", "open-custom", "field-shape", "field-size", "field-ends");
  await game.panel.getByRole("textbox").fill("ADA");
  await game.pass(20);
  const shown = async () => [await game.panel.locator(".value").allTextContents(), await game.link()];
  const before = await shown();
  await game.tool("Files");
  await page.locator("#print").click();
  await page.waitForURL(/print\.html/);
  await page.goBack();
  await game.ready();
  expect([await game.screen(), await shown()]).toEqual(["custom", before]);
  await expect(game.panel.getByRole("textbox")).toHaveValue("ADA");
});
