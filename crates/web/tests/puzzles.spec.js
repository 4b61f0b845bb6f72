import { spawn } from "node:child_process";
import { writeFileSync } from "node:fs";
import { stripVTControlCharacters } from "node:util";
import { PHONE, codeOf, expect, hedgerow, test } from "./game.js";
import { keyFor, movesOf, pathOf, pressThrough } from "./moves.js";

for (const kind of ["keys", "levers"]) {
  test(`the ball wins a puzzle of ${kind}`, async ({ game }) => {
    const code = codeOf(`--puzzle ${kind} --difficulty 3`);
    await game.open(code);
    for (const [x, y] of pathOf(code).slice(1)) {
      for (;;) {
        const [ballX, ballY] = await game.whereabouts();
        const [across, down] = [x + 0.5 - ballX, y + 0.5 - ballY];
        if (Math.max(Math.abs(across), Math.abs(down)) < 0.42 || (await game.screen()) !== "playing") break;
        await game.hold([keyFor(Math.abs(across) > Math.abs(down) ? [across, 0] : [0, down])]);
        await game.pass(50);
      }
    }
    await expect(game.panel).toContainText("You found the way out");
  });
}

test("the Minotaur is made from the menu, and can be beaten", async ({ game }) => {
  await game.open();
  await game.menu("open-modes", "open-puzzles", "puzzle-minotaur");
  await game.passUntil("playing");
  await pressThrough(game);
  await expect(game.panel).toContainText("You found the way out");
});

test("a capture is undone, and the game goes on to three stars", async ({ game, page }) => {
  await game.open(codeOf("--puzzle minotaur"));
  const banner = page.locator("#banner");
  let presses = 0;
  // A seeded, aimless walk, which meets him before it finds the exit.
  for (let random = 1; !(await banner.textContent()).includes("caught"); presses++) {
    expect(presses).toBeLessThan(300);
    random = (random * 48271) % 2147483647;
    await page.keyboard.press("wasd."[random % 5]);
  }
  await page.getByRole("button", { name: "undo" }).click();
  await expect(banner).not.toContainText("caught");
  while (presses-- > 0) await page.keyboard.press("u");
  await pressThrough(game);
  await expect(game.panel.getByRole("img", { name: "3 of 3 stars" })).toBeVisible();
});

test("a seed is planted and its bush cut, by key and by button, and each is undone", async ({ game, page }, info) => {
  const level = info.outputPath("level.txt");
  writeFileSync(level, "#######\n#Ssc.E#\n#######\n");
  await game.open(hedgerow("export", level, "--legend", "s=seed,c=shears,.=floor", "--format", "code"));
  const [body, banner] = [page.locator("body"), page.locator("#banner")];
  const press = async (keys) => {
    for (const key of keys) await page.keyboard.press(key);
    await game.pass(800);
  };
  await press("d");
  await expect(body).toContainText(/Seeds\s*1/);
  await page.getByRole("button", { name: "plant" }).click();
  await press("d");
  await expect(body).not.toContainText(/Seeds\s*1/);
  await expect(banner).toContainText("walk into a bush");
  await press("a");
  await expect(body).toContainText(/Moves\s*4/);
  await expect(body).not.toContainText(/Shears\s*1/);
  await press("u");
  await expect(body).toContainText(/Shears\s*1/);
  await press("uu");
  await expect(body).toContainText(/Seeds\s*1/);
  await press("bddd");
  await expect(game.panel).toContainText("5 (fewest 4)");
});

test("a mix is made from the menu, and its planting wins it", async ({ game }) => {
  await game.open();
  await game.menu("open-modes", "open-puzzles");
  // It lies where the last button was, so a press at once would be a double tap.
  await game.pass(400);
  await game.choose("puzzle-ice+growth");
  await game.passUntil("playing");
  // With no Minotaur to wait for, a move that stays put is a planting.
  for (const move of movesOf(await game.code())) await game.page.keyboard.press(keyFor(move).replace(".", "b"));
  await expect(game.panel.getByRole("img", { name: "3 of 3 stars" })).toBeVisible();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("on ice a swipe is one move, however it wavers", async ({ game }) => {
    const code = codeOf("--puzzle ice --difficulty 4");
    await game.open(code);
    for (const [x, y] of movesOf(code)) {
      await game.touch("touchStart", { x: 180, y: 350 });
      await game.touch("touchMove", { x: 180 + 50 * x, y: 350 + 50 * y });
      await game.pass(50);
      await game.touch("touchMove", { x: 180 + 50 * x + 80 * y, y: 350 + 50 * y + 80 * x });
      await game.pass(50);
      await game.touch("touchEnd");
    }
    await expect(game.panel.getByRole("img", { name: "3 of 3 stars" })).toBeVisible();
  });
});

test("an edited maze survives a reload, and goes to the terminal with its run", async ({ game, page }, info) => {
  await game.open();
  await game.menu("open-modes", "open-more", "open-editor");
  await game.pass(1000);
  const use = async (tool, x, y) => {
    await page.getByRole("button", { name: tool }).click();
    const [, , left, top, cell] = await game.whereabouts();
    await page.mouse.click(left + x * cell, top + y * cell);
    await game.pass(20);
  };
  await use("hedge", 0.45, 0);
  await use("hedge", 0, 0.45);
  await expect(page.locator("#banner")).toContainText("hedges cut the exit off");
  await page.getByRole("button", { name: "undo" }).click();
  await use("ice", 0, 1);
  await use("berry", 5, 0);
  await game.reload();
  await expect(page.locator("#banner")).toContainText("15 moves");

  await page.locator("#keys").getByRole("button", { name: "play" }).click();
  await pressThrough(game);
  await game.choose("share");
  const link = await page.getByLabel("Text to copy").inputValue();
  // `script` gives the binary a pseudo-terminal.
  const env = { ...process.env, LINK: link, HEDGEROW_HOME: info.outputPath("home"), TERM: "xterm", SHELL: "/bin/sh" };
  const terminal = spawn("script", ["-qefc", 'exec "$HEDGEROW" play "$LINK" --mute', "/dev/null"], { env });
  let output = "";
  terminal.stdout.on("data", (bytes) => (output += bytes));
  try {
    await expect.poll(() => stripVTControlCharacters(output)).toMatch(/Berries\s*1\s*Ghost\s*15/);
    terminal.stdin.write(movesOf(link).map(keyFor).join(""));
    await expect.poll(() => stripVTControlCharacters(output)).toMatch(/fewest/);
  } finally {
    terminal.kill();
  }
});
