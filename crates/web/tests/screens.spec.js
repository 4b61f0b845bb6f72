import AxeBuilder from "@axe-core/playwright";
import { PHONE, clippedWords, codeOf, expect, misplacedControls, overlaps, test } from "./game.js";

/** Each step leads on from the one before it. */
const TOUR = {
  playing: async () => {},
  files: (game) => game.tool("Files"),
  about: (game) => game.page.keyboard.press("Escape").then(() => game.tool("About")),
  paused: (game) => game.choose("back"),
  victory: (game) => game.choose("resume").then(() => game.playThrough()),
  share: (game) => game.choose("share"),
  review: (game) => game.choose("back", "open-review"),
  title: (game) => game.menu(),
  more: (game) => game.menu("open-modes", "open-more"),
  journey: (game) => game.menu("open-modes", "open-more", "open-journey"),
  daily: (game) => game.menu("open-daily"),
  calendar: (game) => game.choose("open-calendar"),
  adventure: (game) => game.menu("open-adventure"),
  custom: (game) => game.menu("open-modes", "open-custom"),
  watch: (game) => game.menu("open-modes", "open-more", "open-watch"),
  settings: (game) => game.menu("open-settings"),
  keys: (game) => game.menu("open-settings", "open-keys"),
  modes: (game) => game.menu("open-modes"),
  rivals: (game) => game.choose("mode-race"),
  puzzles: (game) => game.menu("open-modes", "open-puzzles"),
  minotaur: (game) => game.pass(400).then(() => game.choose("puzzle-minotaur")).then(() => game.passUntil("playing")),
  editor: (game) => game.menu("open-modes", "open-more", "open-editor"),
  beginnings: (game) => game.page.getByRole("button", { name: "start over" }).click(),
  // On a phone it lies where Play was, so a press at once would be a double tap.
  timed: (game) => game.menu("open-modes").then(() => game.pass(400)).then(() => game.choose("mode-timed")),
  map: (game) => game.page.keyboard.press("o"),
  offer: (game) => game.page.keyboard.press("e"),
  solution: (game) => game.page.keyboard.press("Enter"),
  defeat: (game) => game.page.keyboard.press("Enter"),
};

const DEVICES = {
  desktop: { viewport: { width: 1100, height: 700 } },
  "upright phone": { ...PHONE, viewport: { width: 320, height: 568 } },
  "sideways phone": { ...PHONE, viewport: { width: 720, height: 340 } },
};

for (const [device, options] of Object.entries(DEVICES)) {
  test.describe(device, () => {
    test.use({ ...options, contextOptions: { reducedMotion: "reduce" } });

    test("every screen fits, and has no serious axe finding", async ({ game, page }, info) => {
      test.slow();
      await game.open(codeOf("--size 5"));
      for (const [name, go] of Object.entries(TOUR)) {
        await go(game);
        await game.pass(200);
        if (process.env.SCREENSHOTS) await page.screenshot({ path: info.outputPath(`${name}.png`) });
        expect.soft(await page.evaluate(misplacedControls), name).toEqual([]);
        expect.soft(await page.evaluate(clippedWords), name).toEqual([]);
        if (device === "sideways phone") continue;

        // axe waits on timers.
        await page.clock.resume();
        const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
        const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
        expect.soft(serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), name).toEqual([]);
      }
    });
  });
}

for (const [width, height] of [[375, 553], [667, 280]]) {
  test.describe(`a phone of ${width}x${height}`, () => {
    test.use({ ...PHONE, viewport: { width, height } });

    test("has nothing over the maze or a button", async ({ game, page }) => {
      await game.open(`${codeOf("--size 17")}.timed`);
      await expect(page.locator("#banner")).toContainText("Drag anywhere");
      expect(await page.evaluate(overlaps, "#stage, #banner span, #hud, nav button:not(#by-ear), footer button")).toEqual([]);
      expect(await page.evaluate(misplacedControls)).toEqual([]);
    });

    test("keeps the word, what is wrong with it, and Play in sight", async ({ game, page }) => {
      await game.open();
      await game.menu("open-modes", "open-custom");
      await page.getByLabel("Word").fill("abcdefghijklm");
      await game.pass(50);
      for (const part of [page.getByLabel("Word"), page.getByText("can have 12 letters"), game.panel.getByText("Play", { exact: true })]) {
        await expect(part).toBeInViewport({ ratio: 1 });
      }
    });
  });
}

test("on a short laptop, the last key's prompt is in sight", async ({ game, page }) => {
  await page.setViewportSize({ width: 1366, height: 625 });
  await game.open();
  for (const action of ["key-up", "key-mute"]) {
    await game.menu("open-settings", "open-keys", action);
    await expect(page.getByText("Press the new key")).toBeInViewport({ ratio: 1 });
  }
});

test.describe("a high-density screen", () => {
  test.use({ ...PHONE, deviceScaleFactor: 3 });

  test("gets a canvas with all its pixels", async ({ game, page }) => {
    await game.open();
    await expect(page.locator("canvas")).toHaveJSProperty("width", 1080);
  });
});
