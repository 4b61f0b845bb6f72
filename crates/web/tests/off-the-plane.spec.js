// Bridges, and the cube.

import { PHONE, codeOf, expect, test } from "./game.js";

test.use({ viewport: { width: 640, height: 480 } });

const BRIDGED = "--size 7x6 --bridges 100 --ends farthest";

test("the ball rolls over bridges and under them, to the lamp", async ({ game, page }) => {
  await game.open(codeOf(BRIDGED));
  const levels = new Set();
  while ((await game.screen()) === "playing") {
    await game.playThrough(undefined, 1);
    levels.add((await game.whereabouts())[6] >= 42);
  }
  expect([await game.screen(), levels.size]).toEqual(["victory", 2]);
  await expect(page.locator("body")).toHaveAttribute("data-scene", "burst");
});

for (const terms of ["", ".blind"]) {
  test(`the ball rolls round a cube, which bursts at the finish${terms}`, async ({ game, page }) => {
    await game.open(codeOf("--shape cube --size 3 --algorithm kruskal") + terms);
    await game.playThrough(undefined, 400);
    expect(await game.screen()).toBe("victory");
    await expect(page.locator("body")).toHaveAttribute("data-scene", "burst");
  });
}

test("one held key takes the ball straight round a cube, and it stays in view", async ({ game }) => {
  await game.open(codeOf("--shape cube --size 3 --loops 100 --ends centre"));
  const faces = [];
  await game.hold(["ArrowUp"]);
  while (faces.length < 5) {
    await game.pass(50);
    const [, , x, y, , , cell] = await game.whereabouts();
    expect(x > 0 && x < 640 && y > 0 && y < 480).toBe(true);
    if (faces.at(-1) !== Math.floor(cell / 9)) faces.push(Math.floor(cell / 9));
  }
  expect(faces).toEqual([0, 4, 2, 5, 0]);
});

test("a drag on the sky turns the cube and moves nobody", async ({ game, page }) => {
  await game.open(codeOf("--shape cube --size 4"));
  await game.pass(1000);
  const before = await game.whereabouts();
  await page.mouse.move(30, 240);
  await page.mouse.down();
  await page.mouse.move(110, 240, { steps: 4 });
  await game.pass(1000);
  await page.mouse.up();
  const after = await game.whereabouts();
  expect(after.slice(0, 2)).toEqual(before.slice(0, 2));
  expect(after[2] - before[2]).toBeGreaterThan(30);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("two fingers turn the cube", async ({ game }) => {
    await game.open(codeOf("--shape cube --size 4"));
    await game.pass(1000);
    const before = await game.whereabouts();
    const fingers = (x) => [0, 1].map((id) => ({ id, x, y: 300 + 80 * id }));
    await game.touch("touchStart", ...fingers(100));
    for (const x of [110, 125, 140, 170]) await game.touch("touchMove", ...fingers(x));
    await game.pass(1000);
    const after = await game.whereabouts();
    expect(after[6]).toBe(before[6]);
    expect(after[2] - before[2]).toBeGreaterThan(20);
  });
});
