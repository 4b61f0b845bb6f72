import { readFileSync } from "node:fs";
import { codeOf, expect, hedgerow, test } from "./game.js";

async function goBack(game) {
  await game.page.goBack();
  await game.pass(50);
}

test("Back returns to the last screen or maze, with its game", async ({ game, page }) => {
  const code = codeOf("--size 30x1");
  await game.open(code);
  await game.hold(["ArrowRight"]);
  await game.pass(1000);
  await game.hold([]);
  await game.menu("open-modes", "open-more", "open-journey", "level-1");
  for (const screen of ["journey", "more", "modes", "title", "paused"]) {
    await goBack(game);
    expect(await game.screen()).toBe(screen);
  }
  await game.choose("resume");
  expect([await game.code(), (await game.whereabouts())[0] > 4]).toEqual([code, true]);
  await page.goForward();
  await game.pass(50);
  expect(await game.screen()).toBe("title");
});

test("a reload before the first move or after the end, and Copy link, keep the terms", async ({ game, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await game.open();
  for (const [choices, title] of [[["mode-blind"], "Blind"], [["mode-timed"], "Timed"], [["mode-race", "rival-oracle"], "Race the Owl"]]) {
    await game.menu("open-modes", ...choices);
    for (const keys of [[], ["e", "Enter"]]) {
      for (const key of keys) await page.keyboard.press(key);
      await game.reload();
      if (keys.length) {
        expect(await game.screen()).toBe("defeat");
        await game.choose("retry");
      }
      await expect(page.locator("#hud-title")).toHaveText(title);
    }
    await game.tool("Copy link");
    await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(page.url());
  }
});

test("R with a direction held loses nothing", async ({ game, page }) => {
  await game.open(codeOf("--size 60x1"));
  await game.hold(["ArrowRight"]);
  await game.pass(4000);
  await page.keyboard.press("r");
  await game.pass(1000);
  await game.hold([]);
  await expect(page.locator("#banner")).toContainText("slip");
  await page.getByRole("button", { name: "resume" }).click();
  await game.choose("resume");
  expect((await game.whereabouts())[0]).toBeGreaterThan(20);
});

test("in Custom and Watch, Files has the maze on screen", async ({ game, page }) => {
  await game.open();
  const played = await game.code();
  for (const way of [["open-custom"], ["open-more", "open-watch"]]) {
    await game.menu("open-modes", ...way);
    await game.tool("Files");
    const link = await page.getByLabel("Link to this maze").inputValue();
    expect(link).not.toContain(played);
    const started = page.waitForEvent("download");
    await page.getByRole("button", { name: "Download SVG" }).click();
    const svg = readFileSync(await (await started).path(), "utf8");
    expect(svg.trim()).toBe(hedgerow("export", link, "--format", "svg"));
  }
});

test("a page left open past midnight offers the new day's maze", async ({ game, page }) => {
  await game.open();
  await game.menu("open-daily");
  await expect(game.panel).toContainText("2026-03-02");
  await page.clock.fastForward("12:00:00");
  await game.pass(50);
  await expect(game.panel).toContainText("2026-03-03");
});

test("a pasted link opens with what clings to it, and a damaged run leaves the maze", async ({ game, page }) => {
  const code = codeOf("--size 5");
  await game.open(`${code})%20`);
  expect([await game.screen(), await game.code()]).toEqual(["playing", code]);
  const other = codeOf("--size 6");
  await page.evaluate((link) => (location.hash = link), `${other}.AEA5FJ`);
  await game.pass(50);
  await game.choose("play");
  expect([await game.screen(), await game.code()]).toEqual(["playing", other]);
});
