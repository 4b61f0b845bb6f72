// The front door: a first visit, the controls round a maze, the story's pages, and small phones.

import { readFileSync } from "node:fs";
import { PHONE, codeOf, expect, hedgerow, misplacedControls, overlaps, test } from "./game.js";

const STEPPER = { walker: true, step: true };
const stage = (number) => hedgerow("generate", "--stage", `${number}`, "--format", "code");
const buttons = (page) => page.locator("button:not(#by-ear):visible > span").allTextContents();

/** Comes back as a player who has won so many stages. */
function havingWon(page, count, { settings = {}, feats = {} } = {}) {
  const stages = Object.fromEntries(Array.from({ length: count }, (_, index) => [index + 1, 3]));
  const files = { "save.json": { version: 2, progress: { stages, feats } }, "settings.json": { version: 2, settings } };
  return page.addInitScript((files) => {
    for (const [name, content] of Object.entries(files)) localStorage.setItem(`hedgerow/${name}`, JSON.stringify(content));
  }, files);
}

async function solve(game, code) {
  const { path } = JSON.parse(hedgerow("solve", code, "--json"));
  for (const [index, [x, y]] of path.slice(1).entries()) {
    const [across, down] = [x - path[index][0], y - path[index][1]];
    await game.page.keyboard.press(across ? (across > 0 ? "d" : "a") : down > 0 ? "s" : "w");
  }
  await game.pass(1500);
}

test.use({ contextOptions: { reducedMotion: "reduce" } });

test("a stage has no Generate, a free maze has it and About, and the menu button has the rest", async ({ game, page }) => {
  await game.open(stage(1));
  expect(await buttons(page)).toEqual(["Menu", "pause"]);
  await game.menu("open-modes", "open-more", "venture-0");
  expect(await buttons(page)).not.toContain("generate");
  await game.menu("open-modes", "mode-easy");
  expect(await buttons(page)).toEqual(["Menu", "pause", "about", "generate"]);
  await game.tool("Menu");
  expect(await buttons(page)).toEqual(expect.arrayContaining(["Copy link", "Files", "Mute", "About", "Retry", "Solution", "Go inside"]));
  await game.pass(400);
  await game.tool("Menu");
  expect(await game.screen()).toBe("playing");
});

test("the hero walks along the map to the chosen stage, and no farther than is open", async ({ game, page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await havingWon(page, 4);
  await game.open();
  await game.menu("open-adventure");
  const placeOf = (part) => part.evaluate(({ style }) => ["--x", "--y"].map((it) => style.getPropertyValue(it)));
  const hero = () => placeOf(page.locator(".hero"));
  await game.pass(1000);
  expect(await hero()).toEqual(await placeOf(game.row("stage-5")));
  await page.keyboard.press("ArrowRight");
  await game.pass(100);
  for (const id of ["stage-5", "stage-6"]) expect(await hero()).not.toEqual(await placeOf(game.row(id)));
  for (const key of ["ArrowUp", "ArrowLeft"]) {
    await page.keyboard.press(key);
    await game.pass(1000);
  }
  await expect(game.row("stage-8")).toHaveClass(/selected/);
  expect(await hero()).toEqual(await placeOf(game.row("stage-7")));

  const runsDown = async () => (await placeOf(game.row("stage-48")))[1] > 1000;
  expect(await runsDown()).toBe(false);
  await page.setViewportSize(PHONE.viewport);
  await expect.poll(runsDown).toBe(true);
  await expect(game.row("stage-8")).toBeInViewport();
});

test("each part of the ending has a picture of its own, and a notice waits for the end", async ({ game, page }) => {
  await havingWon(page, 48);
  await game.open();
  await game.menu("open-adventure", "open-ending");
  await page.locator("#save-picker").setInputFiles({ name: "save.json", mimeType: "text/plain", buffer: Buffer.from("no") });
  const pictures = new Set();
  for (let part = 0; part < 7; part++) {
    await game.pass(100);
    await expect(page.locator("#story")).toBeInViewport({ ratio: 1 });
    await expect(page.locator("#story-words")).toHaveText(await page.locator("#banner").textContent());
    await expect(page.locator("#notice")).toBeEmpty();
    pictures.add(await page.locator("#story-picture").innerHTML());
    await page.keyboard.press("Enter");
  }
  expect(pictures.size).toBe(7);
  await expect(game.panel).toContainText("The lamp is lit");
  await expect(page.locator("#notice")).not.toBeEmpty();
});

test("the icons and the preview are served, at the sizes that are stated", async ({ game, page }) => {
  await game.open();
  const { icons } = await (await page.request.get(`${game.url}app.webmanifest`)).json();
  const stated = (property) => page.locator(`meta[property="og:${property}"]`).getAttribute("content");
  const pictures = [
    ...icons,
    { src: await page.locator("link[rel=apple-touch-icon]").getAttribute("href"), sizes: "180x180" },
    { src: await stated("image"), sizes: `${await stated("image:width")}x${await stated("image:height")}` },
  ];
  expect(icons.map(({ purpose }) => purpose)).toContain("maskable");
  for (const { src, sizes } of pictures) {
    const image = await page.evaluateHandle((src) => Object.assign(new Image(), { src }), src);
    expect(await image.evaluate((it) => it.decode().then(() => `${it.naturalWidth}x${it.naturalHeight}`)), src).toBe(sizes);
  }
});

for (const [width, height] of [[320, 568], [720, 340]]) {
  test.describe(`a phone of ${width}x${height}`, () => {
    test.use({ ...PHONE, viewport: { width, height } });

    test("shows the name and the picture at a first visit, and one tap starts the adventure", async ({ game, page }) => {
      await game.open("", { stay: true });
      const start = page.getByRole("button", { name: "Start the adventure" });
      for (const part of [page.getByRole("heading", { level: 1 }), page.locator("#landscape"), start]) {
        await expect(part).toBeInViewport({ ratio: 1 });
      }
      expect(await page.evaluate(overlaps, "#landscape, #panel, h1, #menu")).toEqual([]);
      await start.tap();
      await expect(page.locator("#hud-title")).toContainText("Stage 1");
      await expect(page.locator("#banner")).toContainText("Drag anywhere");
    });

    test("says how to move in a linked puzzle, until the first move", async ({ game, page }) => {
      await havingWon(page, 3);
      const code = codeOf("--puzzle ice --difficulty 2");
      await game.open(code);
      await expect(page.locator("#banner")).toContainText("Swipe to move");
      await page.keyboard.type("wasd");
      await game.pass(500);
      await expect(page.locator("#banner b")).toHaveCount(0);
    });

    test("keeps the way on in sight beside the maze, through a page of the story to the map", async ({ game, page }) => {
      await havingWon(page, 15, { settings: STEPPER });
      await game.open();
      await solve(game, stage(16));
      await expect(page.getByRole("button", { name: "Next garden" })).toBeInViewport({ ratio: 1 });
      expect(await page.evaluate(overlaps, "#stage, #panel")).toEqual([]);
      await game.choose("next");
      await expect(game.panel).toContainText("The last gate swings wide");
      await expect(page.locator("#landscape .opens")).toBeInViewport({ ratio: 1 });
      await game.pass(400);
      await game.choose("next");
      await expect(game.row("stage-17")).toBeInViewport({ ratio: 1 });
    });

    test("describes the camp's tools and floors, and still has Pause with the Thread", async ({ game, page }) => {
      const [seed, ...floors] = readFileSync(new URL("../../game/tests/fixtures/expedition-keys.txt", import.meta.url), "utf8").trim().split("\n");
      await havingWon(page, 0, { settings: STEPPER });
      await game.open(`expedition-${seed}`);
      const thread = game.panel.getByRole("button", { name: /^Thread/ });
      for (const keys of floors) {
        await page.keyboard.type(keys);
        await game.pass(600);
        if (await thread.count()) break;
        await game.choose("entry-0");
        await game.pass(400);
        await game.choose("entry-0");
      }
      for (const choice of [thread, game.row("entry-0")]) {
        const lines = await game.panel.locator("[data-id^=entry] small:visible").allTextContents();
        expect(lines.filter((line) => line.length > 10).length).toBeGreaterThanOrEqual(2);
        await game.press(choice);
        await game.pass(400);
      }
      for (const name of ["thread", "pause"]) await expect(game.control(name)).toBeInViewport({ ratio: 1 });
    });

    test("puts a notice over no button", async ({ game, page }) => {
      await game.open();
      for (const way of [["continue"], [], ["open-settings"], ["open-adventure"], ["open-modes", "open-more", "open-editor"]]) {
        await game.menu(...way);
        await page.locator("#save-picker").setInputFiles({ name: "save.json", mimeType: "text/plain", buffer: Buffer.from("no") });
        await expect.poll(() => game.pass(50).then(() => page.locator("#notice").textContent())).not.toBe("");
        await expect(page.locator("#notice")).toBeInViewport({ ratio: 1 });
        const met = await page.evaluate(overlaps, "#notice, #panel, nav button:not(#by-ear), footer button");
        expect(met.filter((pair) => pair.includes("notice")), way.join()).toEqual([]);
        expect(await page.evaluate(misplacedControls), way.join()).toEqual([]);
      }
    });
  });
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("two players are offered only with two gamepads", async ({ game, page }) => {
    await game.open();
    await game.menu("open-together");
    await expect(game.panel).toContainText("two gamepads");
    await expect(game.row("mode-race")).toHaveCount(0);
    await page.evaluate(() => (navigator.getGamepads = () => [0, 1].map(() => ({ mapping: "standard", axes: [0, 0], buttons: [] }))));
    await game.pass(50);
    await expect(game.row("mode-race")).toBeVisible();
  });

  test("the best Chase score is shown before a game", async ({ game, page }) => {
    await havingWon(page, 1, { feats: { "chase-score": 1230 } });
    await game.open();
    await game.menu("open-modes");
    await expect(game.row("mode-chase").locator(".value")).toHaveText(/Best 1,?230/);
    await game.choose("mode-chase");
    await expect(page.locator("#banner")).toContainText(/best is 1,?230/);
  });
});
