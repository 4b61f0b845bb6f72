import { readFileSync, writeFileSync } from "node:fs";
import { chart, codeOf, expect, hedgerow, test } from "./game.js";

const fixture = (name) => readFileSync(new URL(`../../game/tests/fixtures/${name}`, import.meta.url), "utf8");
const SMALL = { width: 480, height: 360 };

/** Puts a file in the store, before the page has read it. */
function store(page, name, text) {
  return page.addInitScript(([key, value]) => localStorage.getItem(key) ?? localStorage.setItem(key, value), [`hedgerow/${name}`, text]);
}

const asAStepper = (page) => store(page, "settings.json", '{"version": 1, "settings": {"walker": true, "step": true}}');

test("the ball clears a round of a chase", async ({ game, page }, testInfo) => {
  const file = testInfo.outputPath("ring.txt");
  writeFileSync(file, ["#########", "#S  E   #", "# ##### #", "#       #", "#########"].join("\n"));
  await page.setViewportSize(SMALL);
  await game.open(`${hedgerow("export", file, "--format", "code")}.chase`);
  await expect(page.locator("#hud")).toContainText("Chase, round 1");
  while ((await game.screen()) === "playing") {
    const [x, y] = await game.whereabouts();
    const key = y < 2 ? (x < 7 ? "Right" : "Down") : y > 3 ? (x > 2 ? "Left" : "Up") : x > 4 ? "Down" : "Up";
    await game.hold([`Arrow${key}`]);
    await game.pass(84);
  }
  await game.hold([]);
  await game.pass(1500);
  await expect(game.panel).toContainText("Round 1 cleared!");
  const result = await game.panel.textContent();
  await game.reload();
  await expect(game.panel).toHaveText(result);
  await game.choose("next");
  await expect(page.locator("#hud")).toContainText("Chase, round 2");
});

test("a ball that stands still is caught", async ({ game, page }) => {
  await page.setViewportSize(SMALL);
  await game.open(`${codeOf("--size 4x3")}.chase`);
  await page.keyboard.press("ArrowUp");
  await game.passUntil("defeat");
  await expect(game.panel).toContainText("The foxes caught you");
});

test("a chase that was saved natively resumes with the same lives, berries and score", async ({ game, page }) => {
  await store(page, "save.json", fixture("chase-2.json"));
  await game.open();
  await game.choose("resume");
  await expect(page.locator("#hud-facts")).toHaveText(/Lives\s*2\s*Berries\s*0\s*Score\s*390/);
});

test("an expedition is won, through a reload", async ({ game, page }) => {
  const [seed, ...floors] = fixture("expedition-keys.txt").trim().split("\n");
  await asAStepper(page);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.setViewportSize(SMALL);
  await game.open(`expedition-${seed}`);
  for (const [index, keys] of floors.entries()) {
    await expect(page.locator("#hud-title")).toContainText(`Floor ${index + 1}:`);
    await page.keyboard.type(keys);
    if (index === 5) await game.reload();
    if (index === 11) break;
    // The second press is a double tap, and does nothing.
    await page.keyboard.type("\n\n");
    await game.pass(400);
    await page.keyboard.type("\n");
  }
  await expect(game.panel).toContainText("Daylight!");
});

test("the ball burns the lantern out", async ({ game, page }) => {
  await page.setViewportSize({ width: 320, height: 240 });
  await game.open("expedition-1");
  await expect(page.locator("#clock")).toContainText("Oil");
  for (let turn = 0; (await game.screen()) === "playing"; turn++) {
    await game.hold([["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"][turn % 4]]);
    await game.pass(400);
  }
  await expect(game.panel).toContainText("The lantern is out");
});

for (const [name, key] of [["Player 1", "d"], ["Player 2", "ArrowLeft"]]) {
  test(`${name} wins a race by their own key`, async ({ game, page }) => {
    await page.setViewportSize(SMALL);
    await game.open(`${codeOf("--size 9x1")}.two`);
    await game.hold([key]);
    await game.passUntil("victory");
    await expect(game.panel).toContainText(`${name} wins the race!`);
    await game.hold([]);
    await page.keyboard.press("r");
    await game.reload();
    await expect(game.panel).toContainText(`${name} wins the race!`);
  });
}

test("with two gamepads, the second's ball knocks the first's along", async ({ game, page }) => {
  const pads = [0, -1].map((x) => ({ mapping: "standard", axes: [x, 0], buttons: [] }));
  await page.addInitScript((it) => (navigator.getGamepads = () => it), pads);
  await page.setViewportSize(SMALL);
  const code = codeOf("--size 15x1 --ends random");
  const { centres, start } = chart(code);
  await game.open(`${code}.chase-10-100-9.two`);
  await game.pass(4500);
  expect((await game.whereabouts())[0]).toBeLessThan(centres[start][0] - 1);
});
