import AxeBuilder from "@axe-core/playwright";
import { PHONE, codeOf, expect, test } from "./game.js";

/** Each step leads on from the one before it. */
const TOUR = {
  playing: async () => {},
  files: (game) => game.tool("Files"),
  about: (game) => game.page.keyboard.press("Escape").then(() => game.tool("About")),
  paused: (game) => game.choose("back").then(() => game.page.keyboard.press("p")),
  victory: (game) => game.choose("resume").then(() => game.playThrough()),
  share: (game) => game.choose("share"),
  review: (game) => game.choose("back", "open-review"),
  title: (game) => game.menu(),
  more: (game) => game.menu("open-more"),
  journey: (game) => game.menu("open-more", "open-journey"),
  daily: (game) => game.menu("open-daily"),
  calendar: (game) => game.choose("open-calendar"),
  adventure: (game) => game.menu("open-adventure"),
  custom: (game) => game.menu("open-more", "open-custom"),
  watch: (game) => game.menu("open-more", "open-watch"),
  settings: (game) => game.menu("open-settings"),
  keys: (game) => game.menu("open-settings", "open-keys"),
  modes: (game) => game.menu("open-modes"),
  rivals: (game) => game.choose("mode-race"),
  puzzles: (game) => game.menu("open-modes", "open-puzzles"),
  minotaur: (game) => game.choose("puzzle-minotaur").then(() => game.passUntil("playing")),
  editor: (game) => game.menu("open-more", "open-editor"),
  beginnings: (game) => game.page.getByRole("button", { name: "start over" }).click(),
  // On a phone it lies where Play was, so a press at once would be a double tap.
  timed: (game) => game.menu("open-modes").then(() => game.pass(400)).then(() => game.choose("mode-timed")),
  map: (game) => game.page.getByRole("button", { name: "map" }).click(),
  offer: (game) => game.page.keyboard.press("e"),
  solution: (game) => game.page.keyboard.press("Enter"),
  defeat: (game) => game.page.keyboard.press("Enter"),
};

const DEVICES = {
  desktop: { viewport: { width: 1100, height: 700 } },
  "upright phone": PHONE,
  "sideways phone": { ...PHONE, viewport: { width: 700, height: 360 } },
};

/** The controls that reach past a side of the screen, or are covered. Play by ear shows only with the focus. */
function misplacedControls() {
  const scope = document.querySelector(":modal") ?? document;
  const controls = [...scope.querySelectorAll("button:not(.main, #by-ear), .item, input")].filter((it) => it.checkVisibility());
  const misplaced = controls.filter((control) => {
    control.scrollIntoView({ block: "nearest" });
    const { left, right, top, bottom } = control.getBoundingClientRect();
    const uppermost = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
    return left < 0 || right > innerWidth || !control.contains(uppermost);
  });
  return misplaced.map((control) => control.textContent.trim());
}

for (const [device, options] of Object.entries(DEVICES)) {
  test.describe(device, () => {
    test.use({ ...options, contextOptions: { reducedMotion: "reduce" } });

    test("every screen fits, and has no serious axe finding", async ({ game, page }, info) => {
      await game.open(codeOf("--size 5"));
      for (const [name, go] of Object.entries(TOUR)) {
        await go(game);
        await game.pass(200);
        if (process.env.SCREENSHOTS) await page.screenshot({ path: info.outputPath(`${name}.png`) });
        expect.soft(await page.evaluate(misplacedControls), name).toEqual([]);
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

/** The pairs of these that lie over each other. */
function overlaps(selector) {
  const boxes = [...document.querySelectorAll(selector)].filter((it) => it.checkVisibility({ visibilityProperty: true }));
  const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const pairs = boxes.flatMap((a, index) => boxes.slice(index + 1).map((b) => [a, b]));
  const met = pairs.filter((pair) => meet(...pair.map((it) => it.getBoundingClientRect())));
  return met.map((pair) => pair.map((it) => it.id || it.textContent));
}

for (const [width, height] of [[375, 553], [667, 280]]) {
  test.describe(`a phone of ${width}x${height}`, () => {
    test.use({ ...PHONE, viewport: { width, height } });

    test("has nothing over the maze or a button", async ({ game, page }) => {
      await game.open(`${codeOf("--size 17")}.timed`);
      await expect(page.locator("#drag-tip")).toBeVisible();
      expect(await page.evaluate(overlaps, "#stage, #drag-tip, #hud, nav button:not(#by-ear), footer button")).toEqual([]);
      expect(await page.evaluate(misplacedControls)).toEqual([]);
    });

    test("gives the drag tip's place to a game's own", async ({ game, page }) => {
      await game.open();
      await game.menu("open-adventure", "stage-1");
      await expect(page.locator("#drag-tip")).toBeVisible();
      await game.menu("open-modes", "mode-blind");
      await expect(page.locator("#drag-tip")).toBeHidden();
      await expect(page.locator("#banner")).toContainText("All is dark");
      await expect(page.locator("#banner")).toBeVisible();
    });

    test("keeps the word, what is wrong with it, and Play in sight", async ({ game, page }) => {
      await game.open();
      await game.menu("open-more", "open-custom");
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
