import { readFileSync, writeFileSync } from "node:fs";
import { PHONE, codeOf, expect, hedgerow, test } from "./game.js";

/** A printed maze, tilted and in shadow on a desk, as a JPEG of this size. */
async function photograph(page, info, options, [width, height]) {
  hedgerow("generate", "--seed", "7", ...options.split(" "), "-o", info.outputPath("page.png"));
  const png = [...readFileSync(info.outputPath("page.png"))];
  const address = await page.evaluate(async ({ png, width, height }) => {
    const print = await createImageBitmap(new Blob([new Uint8Array(png)]));
    const pen = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d");
    pen.fillStyle = "#543";
    pen.fillRect(0, 0, width, height);
    const scale = (0.8 * height) / Math.max(print.width, print.height);
    pen.setTransform(scale, scale * 0.08, -scale * 0.08, scale, width / 2, height / 2);
    pen.drawImage(print, -print.width / 2, -print.height / 2);
    pen.resetTransform();
    pen.fillStyle = "#0004";
    pen.fillRect(width / 2, 0, width, height);
    return pen.canvas.toDataURL("image/jpeg", 0.8);
  }, { png, width, height });
  writeFileSync(info.outputPath("photo.jpg"), Buffer.from(address.split(",")[1], "base64"));
  return info.outputPath("photo.jpg");
}

async function pick(game, file) {
  await game.tool("Files");
  const chooser = game.page.waitForEvent("filechooser");
  await game.page.getByRole("button", { name: "Photograph a maze" }).click();
  await (await chooser).setFiles(file);
}

/** How many of a canvas's pixels are this near to a colour. */
function count(canvas, colour) {
  return canvas.evaluate((canvas, colour) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    let count = 0;
    for (let at = 0; at < data.length; at += 4) count += colour.every((level, i) => Math.abs(data[at + i] - level) < 6);
    return count;
  }, colour);
}

test("a 24-megapixel photograph is solved, and then played over the picture", async ({ game, page }, info) => {
  const fetched = [];
  page.on("request", (request) => request.serviceWorker() || fetched.push(request.url()));
  await game.open();
  const file = await photograph(page, info, "--size 6x5", [6000, 4000]);
  expect(fetched.filter((url) => /reader|photo/.test(url))).toEqual([]);
  const isKept = (name) => page.evaluate(async (name) => Boolean(await caches.match(name)), name);
  await expect.poll(() => page.evaluate(() => Boolean(navigator.serviceWorker.controller))).toBe(true);
  expect([await isKept("open.js"), await isKept("reader_bg.wasm")]).toEqual([true, false]);

  await pick(game, file);
  const photo = page.locator("#photo");
  await expect(photo.getByRole("status")).toContainText("Found it", { timeout: 120_000 });
  expect(await isKept("reader_bg.wasm")).toBe(true);
  const before = await count(photo.locator("canvas"), [0xe2, 0x20, 0x30]);
  await photo.getByRole("button", { name: "Solve" }).click();
  expect(await count(photo.locator("canvas"), [0xe2, 0x20, 0x30])).toBeGreaterThan(before + 5000);

  const other = await game.code();
  await photo.getByRole("button", { name: "Play" }).click();
  await expect.poll(() => game.pass(20).then(() => game.code())).not.toBe(other);
  const passages = (code) => JSON.parse(hedgerow("export", code, "--format", "json")).passages;
  expect(passages(await game.code())).toEqual(passages(codeOf("--size 6x5")));
  await game.pass(1000);
  const paperInShadow = [187, 187, 187];
  expect(await count(page.locator("#canvas"), paperInShadow)).toBeGreaterThan(10_000);
  await game.playThrough();
  await expect(game.panel).toContainText("You had seen the solution");
});

for (const [buttons, stars] of [[["Close"], 3], [["Solve", "Close"], 1]]) {
  test(`after ${buttons.join(" and ")}, a picture that is opened again has ${stars} of 3 stars to win`, async ({ game, page }, info) => {
    await game.open();
    hedgerow("export", codeOf("--size 3x2"), "-o", info.outputPath("maze.png"));
    const other = await game.code();
    for (const names of [buttons, ["Play"]]) {
      await pick(game, info.outputPath("maze.png"));
      for (const name of names) await page.locator("#photo").getByRole("button", { name }).click({ timeout: 120_000 });
      await expect(page.locator("#photo")).toHaveCount(0);
    }
    await expect.poll(() => game.pass(20).then(() => game.code())).not.toBe(other);
    await game.playThrough();
    await expect(game.panel.getByRole("img", { name: `${stars} of 3 stars` })).toBeVisible();
  });
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a picture with no grid is played with all of it in view", async ({ game, page }, info) => {
    await game.open();
    hedgerow("export", codeOf("--shape hex --size 14"), "-o", info.outputPath("hex.png"));
    await pick(game, info.outputPath("hex.png"));
    await page.locator("#photo").getByRole("button", { name: "Play" }).tap({ timeout: 120_000 });
    // The picture's own red star is in the corner that is furthest from the start.
    await expect.poll(() => game.pass(500).then(() => count(page.locator("#canvas"), [0xd7, 0x30, 0x1f]))).toBeGreaterThan(0);
  });

  test("the ends of a round maze are tapped, and it is played as tiles", async ({ game, page }, info) => {
    await game.open();
    hedgerow("export", codeOf("--shape circle --size 4"), "--no-marks", "-o", info.outputPath("round.svg"));
    await pick(game, info.outputPath("round.svg"));
    const photo = page.locator("#photo");
    await expect(photo.getByRole("status")).toContainText("Found it", { timeout: 120_000 });
    await photo.getByRole("button", { name: "Choose ends" }).tap();
    await expect(photo.getByRole("button", { name: "Play" })).toBeDisabled();
    const { width, height } = await photo.locator("canvas").boundingBox();
    await photo.locator("canvas").tap({ position: { x: width * 0.3, y: height * 0.45 } });
    await expect(photo.getByRole("status")).toHaveText("Now tap the goal.");
    await photo.locator("canvas").tap({ position: { x: width / 2, y: height / 2 } });
    await expect(photo.getByRole("status")).toContainText("Found it", { timeout: 120_000 });
    await photo.getByRole("button", { name: "Solve" }).tap();
    await page.screenshot({ path: info.outputPath("solved.png") });

    const other = await game.code();
    await photo.getByRole("button", { name: "Play" }).tap();
    await expect.poll(() => game.pass(20).then(() => game.code())).not.toBe(other);
    await game.pass(2000);
    await page.screenshot({ path: info.outputPath("played.png") });
    expect(JSON.parse(hedgerow("export", await game.code(), "--format", "json")).shape).toBe("tiles");
  });
});

for (const [name, contents, message] of [
  ["cut.png", "\x89PNG\r\n\x1a\n\0\0", "cut short or damaged. Try another file."],
  ["book.pdf", "%PDF-1.7\n", "this is a PDF"],
  ["open.txt", "#####\n#   #\n#####\n", "Mark one start with S"],
]) {
  test(`says what to do about ${name}`, async ({ game }, info) => {
    writeFileSync(info.outputPath(name), Buffer.from(contents, "latin1"));
    await game.open();
    await pick(game, info.outputPath(name));
    await expect.poll(() => game.pass(20).then(() => game.panel.textContent())).toContain(message);
  });
}
