import AxeBuilder from "@axe-core/playwright";
import { PHONE, codeOf, expect, test } from "./game.js";

/** Each step leads on from the one before it. */
const TOUR = {
  playing: async () => {},
  files: (game) => game.tool("Files"),
  about: (game) => game.page.keyboard.press("Escape").then(() => game.tool("About")),
  paused: (game) => game.choose("Back").then(() => game.page.keyboard.press("p")),
  victory: (game) => game.choose("Resume").then(() => game.playThrough()),
  share: (game) => game.choose("Share run"),
  review: (game) => game.choose("Back", "Review"),
  title: (game) => game.menu(),
  journey: (game) => game.menu("Journey"),
  daily: (game) => game.menu("Daily maze"),
  custom: (game) => game.menu("Custom"),
  watch: (game) => game.menu("Watch"),
  settings: (game) => game.menu("Settings"),
  keys: (game) => game.menu("Keys"),
  modes: (game) => game.menu("Play"),
  rivals: (game) => game.choose("Race"),
  timed: (game) => game.menu("Play", "Timed"),
  solution: (game) => game.page.getByRole("button", { name: "solution" }).dblclick(),
  defeat: (game) => game.page.keyboard.press("Enter"),
};

const DEVICES = {
  desktop: { viewport: { width: 1100, height: 700 } },
  "upright phone": PHONE,
  "sideways phone": { ...PHONE, viewport: { width: 700, height: 360 } },
};

/** The controls that reach past a side of the screen, or that something else covers. */
function misplacedControls() {
  const scope = document.querySelector(":modal") ?? document;
  const controls = [...scope.querySelectorAll("button:not(.main), .item, input")].filter((it) => it.checkVisibility());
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

test.describe("a high-density screen", () => {
  test.use({ ...PHONE, deviceScaleFactor: 3 });

  test("gets a canvas with all its pixels", async ({ game, page }) => {
    await game.open();
    await expect(page.locator("canvas")).toHaveJSProperty("width", 1080);
  });
});
