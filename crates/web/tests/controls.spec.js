import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { readFileSync } from "node:fs";
import { test as plain } from "@playwright/test";
import { PHONE, codeOf, expect, hedgerow, test } from "./game.js";

const across = async (game) => (await game.whereabouts())[0];
const scale = async (game) => (await game.whereabouts())[4];

async function becomeTheWalker(game) {
  await game.menu("open-settings", "setting-body", "back", "continue");
}

test("a held mouse leads the walker through forks, and an instant click counts", async ({ game, page }) => {
  await game.open(codeOf("--size 12x2 --loops 100"));
  await becomeTheWalker(game);
  await game.pass(1000);
  const [, , x, y, cell] = await game.whereabouts();
  await page.mouse.click(x + 3 * cell, y);
  await game.pass(1000);
  const afterClick = await across(game);
  expect(afterClick).toBeGreaterThan(1);
  await page.mouse.move(x + 9 * cell, y);
  await page.mouse.down();
  await game.pass(3000);
  expect(await across(game)).toBeCloseTo(9.5);
});

test("WASD goes by place on a Russian and a French keyboard, and Command lets go of held keys", async ({ game, page }) => {
  await game.open(codeOf("--size 40x1"));
  const send = (type, options) => page.dispatchEvent("body", type, options);
  await send("keydown", { key: "в", code: "KeyD" });
  await game.pass(2000);
  await send("keydown", { key: "Meta", code: "MetaLeft", metaKey: true });
  await game.pass(1000);
  const stopped = await across(game);
  await game.pass(1000);
  expect([stopped > 10, Math.abs((await across(game)) - stopped) < 0.05]).toEqual([true, true]);
  await send("keydown", { key: "q", code: "KeyA" });
  await game.pass(1000);
  expect(await across(game)).toBeLessThan(stopped - 3);
  await send("keydown", { key: "з", code: "KeyP" });
  expect(await game.screen()).toBe("paused");
});

test("the arrows follow a menu of two columns", async ({ game, page }) => {
  await game.open();
  await page.keyboard.press("p");
  for (const [key, item] of [["Down", "Retry"], ["Down", "Solution"], ["Right", "Go inside"], ["Up", "New maze"], ["Left", "Retry"]]) {
    await page.keyboard.press(`Arrow${key}`);
    await expect(game.panel.getByRole("button", { name: item })).toBeFocused();
  }
});

test("the word can be edited in the middle, and composed", async ({ game, page }) => {
  await game.open();
  await game.menu("open-modes", "open-custom");
  const word = page.getByLabel("Word");
  await word.pressSequentially("ana");
  await word.press("Home");
  for (const letter of "di") await page.keyboard.press(letter).then(() => game.pass(50));
  await expect(word).toHaveValue("diana");

  await word.fill("");
  const session = await page.context().newCDPSession(page);
  for (const text of ["m", "mi", "mia"]) {
    await session.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
    await game.pass(50);
  }
  await session.send("Input.insertText", { text: "mia" });
  await game.pass(50);
  await expect(word).toHaveValue("mia");
});

for (const [fault, pad] of [
  ["drifts", { mapping: "standard", axes: [0.27, 0.1], buttons: [] }],
  ["has a throttle for a stick", { mapping: "", axes: [1, -1], buttons: Array(16).fill({ pressed: false }).with(15, { pressed: true }) }],
]) {
  test(`a gamepad that ${fault} leaves the ball alone`, async ({ game, page }) => {
    await page.addInitScript((it) => (navigator.getGamepads = () => [it]), pad);
    await game.open(codeOf("--size 9x1"));
    await game.pass(2000);
    expect(await across(game)).toBe(0.5);
  });
}

test("the map shows a large maze whole, the keys and the wheel zoom, and a sign points to the goal", async ({ game, page }) => {
  await game.open(codeOf("--size 120x80"));
  const hasGoldFarFromTheStart = () =>
    page.evaluate(() => {
      const canvas = document.querySelector("canvas");
      const { data } = canvas.getContext("2d").getImageData(canvas.width / 2, canvas.height / 2, canvas.width / 2, canvas.height / 2);
      return data.some((red, at) => at % 4 === 0 && red === 0xff && data[at + 1] === 0xe2 && data[at + 2] === 0x5e);
    });
  expect(await hasGoldFarFromTheStart()).toBe(true);

  await page.keyboard.press("o");
  await game.pass(1000);
  const [, , x, y, whole] = await game.whereabouts();
  expect([x + 119 * whole < 900, y + 79 * whole < 640]).toEqual([true, true]);
  await page.keyboard.press("+");
  await page.mouse.move(450, 320);
  await page.mouse.wheel(0, -300);
  await expect.poll(() => game.pass(1000).then(() => scale(game))).toBeCloseTo(3 * whole, 1);
  const [, , before] = await game.whereabouts();
  await page.keyboard.press("ArrowRight");
  await game.pass(1000);
  const [inMaze, , after] = await game.whereabouts();
  expect([inMaze, after < before - 100]).toEqual([0.5, true]);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a second finger does not stop the steering", async ({ game }) => {
    await game.open(codeOf("--size 60x1"));
    const steering = { x: 160, y: 400, id: 1 };
    await game.touch("touchStart", { ...steering, x: 100 });
    await game.touch("touchMove", steering);
    await game.touch("touchStart", steering, { x: 300, y: 300, id: 2 });
    await game.pass(2000);
    expect(await across(game)).toBeGreaterThan(10);
  });

  test("a pinch zooms and moves nobody", async ({ game }) => {
    await game.open(codeOf("--size 60"));
    const before = await scale(game);
    const apart = (gap) => [{ x: 180 - gap, y: 350, id: 1 }, { x: 180 + gap, y: 350, id: 2 }];
    await game.touch("touchStart", ...apart(150));
    for (let gap = 140; gap >= 40; gap -= 10) await game.touch("touchMove", ...apart(gap)).then(() => game.pass(20));
    await game.touch("touchEnd");
    await game.pass(500);
    expect([(await scale(game)) < before / 2, await across(game)]).toEqual([true, 0.5]);
  });

  test("a long word's preview is whole", async ({ game, page }) => {
    await game.open();
    await game.menu("open-modes", "open-custom");
    await page.getByLabel("Word").fill("charlotte");
    await game.pass(1000);
    await game.tool("Files");
    const { width } = JSON.parse(hedgerow("export", await page.getByLabel("Link to this maze").inputValue(), "--format", "json"));
    expect(width * (await scale(game))).toBeLessThan(360);
  });
});

// The browser reports the refused clipboard as an error, which the usual fixture would not allow.
plain("in another site's frame, the arrows stay in the game and Copy link shows the link", async ({ page }) => {
  const bundle = join(import.meta.dirname, "../../../web-bundle");
  const types = { html: "text/html", js: "text/javascript", css: "text/css", wasm: "application/wasm", svg: "image/svg+xml" };
  const code = codeOf("--size 30x1");
  const host = createServer(({ url }, response) => {
    const outer = `<body style="height:3000px"><iframe width="800" height="560" src="http://localhost:${host.address().port}/index.html#${code}"></iframe>`;
    response.setHeader("Content-Type", types[url.split(".")[1]] ?? "text/html");
    response.end(url === "/" ? outer : url === "/favicon.ico" ? "" : readFileSync(join(bundle, url)));
  });
  await once(host.listen(0, "127.0.0.1"), "listening");
  try {
    await page.goto(`http://127.0.0.1:${host.address().port}/`);
    const frame = page.frameLocator("iframe");
    await expect(frame.locator("#hud")).toBeVisible();
    await page.keyboard.down("ArrowRight");
    await expect(frame.locator("#hud-facts")).not.toContainText("Moves0");
    await page.keyboard.up("ArrowRight");
    await page.keyboard.press("ArrowDown");
    await frame.locator("#menu").click();
    await frame.getByRole("button", { name: "Copy link" }).click();
    await expect(frame.getByLabel("Text to copy")).toHaveValue(new RegExp(`#${code}$`));
    await page.keyboard.press("ArrowDown");
    expect(await page.evaluate(() => scrollY)).toBe(0);
  } finally {
    host.close();
    host.closeAllConnections();
  }
});
