import { PHONE, codeOf, expect, hedgerow, test } from "./game.js";

test("opens on a live maze, in which the keys roll the ball to the goal", async ({ game }) => {
  await game.open();
  const maze = JSON.parse(hedgerow("export", await game.code(), "--format", "json"));
  expect(maze).toMatchObject({ shape: "square", width: 17, height: 17, start: 0, goals: [288] });
  expect((await game.whereabouts()).slice(0, 2)).toEqual([0.5, 0.5]);

  await game.playThrough();
  await game.page.keyboard.press("Space");
  await expect(game.panel).toContainText("You found the way out");
});

for (const options of ["tiles --size 11", "hex --size 6", "triangle --size 7x4", "circle --size 4"]) {
  test(`plays --shape ${options} to the end`, async ({ game }) => {
    await game.open(codeOf(`--shape ${options}`));
    await game.playThrough();
    expect(await game.screen()).toBe("victory");
  });
}

test("Custom previews a word as it is typed, and plays it", async ({ game, page }) => {
  await game.open();
  await game.menu("open-modes", "open-custom");
  const before = await game.gravel();
  await page.getByLabel("Word").pressSequentially("hi");
  await game.pass(1000);
  await expect(page.getByLabel("Word")).toHaveValue("hi");
  expect(await game.gravel()).not.toBeCloseTo(before, 2);
  await game.choose("play");
  await game.playThrough();
  expect(await game.screen()).toBe("victory");
});

test("the ball follows the mouse", async ({ game, page }) => {
  await game.open(codeOf("--size 5"));
  await page.mouse.move(300, 300);
  await page.mouse.down();
  await game.playThrough(async (angle) => {
    const [, , x, y] = await game.whereabouts();
    await page.mouse.move(x + 70 * Math.cos(angle), y + 70 * Math.sin(angle));
  });
  expect(await game.screen()).toBe("victory");
});

test("a gamepad rolls the ball and works the menus", async ({ game, page }) => {
  await page.addInitScript(() => {
    window.pad = { axes: [0, 0], buttons: [{ pressed: false }] };
    navigator.getGamepads = () => [null, window.pad];
  });
  const code = codeOf("--size 5");
  await game.open(code);
  await game.playThrough((angle) => page.evaluate((it) => (window.pad.axes = [Math.cos(it), Math.sin(it)]), angle));
  expect(await game.screen()).toBe("victory");
  await game.pass(1500);
  await page.evaluate(() => (window.pad = { axes: [0, 0], buttons: [{ pressed: true }] }));
  await game.pass(50);
  expect(await game.screen()).toBe("playing");
  expect(await game.code()).not.toBe(code);
});

test("a setting swaps the ball for the walker, whom one press takes to a fork", async ({ game, page }) => {
  await game.open(codeOf("--size 6x1"));
  await page.keyboard.press("p");
  await game.choose("open-settings", "setting-body", "back", "resume");
  await page.keyboard.press("d");
  await game.pass(2000);
  expect(await game.screen()).toBe("victory");
});

test("the solution loses the game, but not at a double click", async ({ game, page }) => {
  await game.open();
  await game.tool("Menu");
  await game.choose("solution");
  await game.control("solution").dblclick();
  await game.pass(1000);
  await expect(page.locator("#banner")).toContainText("lose this game");
  await page.keyboard.press("e");
  await expect(page.locator("#banner")).toContainText("The solution");
  await page.keyboard.press("Enter");
  await expect(game.panel).toContainText("earns nothing");
});

test("the door closes on a player who waits", async ({ game, page }) => {
  await page.setViewportSize({ width: 360, height: 360 });
  await game.open();
  await game.menu("open-modes", "mode-timed");
  await page.keyboard.press("ArrowUp");
  await game.passUntil("defeat");
  await expect(game.panel).toContainText("The door closed");
  await game.choose("solution");
  await expect(page.locator("#banner")).toContainText("The solution");
});

test("Blind draws only what the torch lights", async ({ game }) => {
  await game.open();
  const lit = await game.gravel();
  await game.menu("open-modes", "mode-blind");
  await game.pass(1000);
  const share = await game.gravel();
  expect(share).toBeLessThan(lit / 4);
});

test("the camera follows the ball in a large maze", async ({ game, page }) => {
  await game.open(codeOf("--size 200x1"));
  await game.hold(["ArrowRight"]);
  await game.pass(10_000);
  const [x, , onScreen] = await game.whereabouts();
  expect(x).toBeGreaterThan(50);
  expect(Math.abs(onScreen - page.viewportSize().width / 2)).toBeLessThan(80);
});

test("hiding the tab pauses the game, and a reload resumes it", async ({ game }) => {
  await game.open(codeOf("--size 30x1"));
  await game.hold(["ArrowRight"]);
  await game.pass(1000);
  await game.setHidden(true);
  await game.pass(20);
  await expect(game.panel).toContainText("Paused");
  await game.hold([]);
  await game.reload();
  await game.choose("resume");
  expect((await game.whereabouts())[0]).toBeGreaterThan(4);
});

test("Watch carves a maze, and pauses", async ({ game, page }) => {
  await game.open();
  await game.menu("open-modes", "open-more", "open-watch");
  const early = await game.gravel();
  await game.pass(2000);
  await page.getByRole("button", { name: "pause" }).click();
  await game.pass(1000);
  const paused = await game.gravel();
  expect(paused).toBeGreaterThan(early);
  await game.pass(400);
  expect(await game.gravel()).toBeCloseTo(paused, 3);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("one tap starts the adventure, a finger rolls the ball to the goal, and a tap on the falling walls is no choice", async ({ game, page }) => {
    await game.open("", { stay: true });
    await page.getByRole("button", { name: "start the adventure" }).tap();
    await game.pass(50);
    await game.touch("touchStart", { x: 180, y: 400 });
    await game.playThrough((angle) =>
      game.touch("touchMove", { x: 180 + 60 * Math.cos(angle), y: 400 + 60 * Math.sin(angle) }),
    );
    await game.touch("touchEnd");
    // The style's animations run in real time, so they are started again.
    const isTouchable = await game.panel.evaluate((panel) => {
      const [place, shown] = [panel.getBoundingClientRect(), panel.style.display];
      panel.style.display = "none";
      panel.getBoundingClientRect();
      panel.style.display = shown;
      return panel.contains(document.elementFromPoint(place.x + place.width / 2, place.bottom - 60));
    });
    expect(isTouchable).toBe(false);
    await page.getByRole("button", { name: "Next stage" }).tap();
    await expect(page.locator("#hud-title")).toContainText("Stage 2");
  });

  test("there is no talk of keys, and the menu leads back to a maze not yet begun", async ({ game }) => {
    await game.open();
    const code = await game.code();
    await game.menu("open-about");
    await expect(game.panel).toContainText("finger");
    await expect(game.panel).not.toContainText("WASD");
    await game.choose("back");
    await expect(game.panel).not.toContainText("Keys");
    await game.choose("continue");
    expect([await game.screen(), await game.code()]).toEqual(["playing", code]);
  });
});
