import { PHONE, expect, test } from "./game.js";

test.use(PHONE);

async function openEditor(game) {
  await game.open();
  await game.menu("open-modes", "open-more", "open-editor");
  await game.pass(1000);
}

async function press(game, name) {
  await game.page.locator("#keys").getByRole("button", { name }).tap();
  await game.pass(400);
}

/** The place on the screen that is so many cells across and down from the start. */
async function placeOf(game, across, down) {
  const [, , x, y, cell] = await game.whereabouts();
  return { x: x + across * cell, y: y + down * cell };
}

async function tap(game, across, down) {
  await game.tapAt(await placeOf(game, across, down));
  await game.pass(400);
}

test("Undo brings back the draft that was started over from, after more drawing and a reload", async ({ game }) => {
  await openEditor(game);
  await tap(game, 2.45, 2);
  const draft = await game.link();
  await press(game, "start over");
  await game.choose("generated");
  await game.pass(1000);
  await tap(game, 3.45, 3);
  await game.reload();
  await press(game, "undo");
  expect(await game.link()).not.toBe(draft);
  await press(game, "undo");
  expect(await game.link()).toBe(draft);
});

test("a pinch zooms and draws nothing, and then a tap draws where it points", async ({ game, page }) => {
  await openEditor(game);
  const [blank, cell] = [await game.link(), (await game.whereabouts())[4]];
  const { x, y } = await placeOf(game, 1, 1);
  const fingers = (gap) => [{ id: 0, x: x - gap, y }, { id: 1, x: x + gap, y }];
  // One finger lands first, and is already moving when the other does.
  await game.touch("touchStart", fingers(5)[0]);
  await game.pass(40);
  await game.touch("touchMove", fingers(25)[0]);
  await game.touch("touchStart", ...fingers(25));
  for (const gap of [30, 40, 50]) {
    await game.touch("touchMove", ...fingers(gap));
    await game.pass(100);
  }
  await game.touch("touchEnd");
  await game.pass(1000);
  expect((await game.whereabouts())[4] / cell).toBeCloseTo(2, 0);
  expect(await game.link()).toBe(blank);

  await tap(game, 0.45, 0);
  await tap(game, 0, 0.45);
  await expect(page.locator("#banner")).toContainText("hedges cut the exit off");
  expect((await game.whereabouts())[4] / cell).toBeCloseTo(2, 0);
});

for (const milliseconds of [10, 100]) {
  test(`a drag of ${milliseconds} ms a cell plants every hedge that it passes`, async ({ game, page }) => {
    await openEditor(game);
    for (let down = 0; down < 6; down++) {
      await game.touch(down ? "touchMove" : "touchStart", await placeOf(game, 2.45, down));
      await game.pass(milliseconds);
    }
    await game.touch("touchEnd");
    await game.pass(20);
    await expect(page.locator("#banner")).toContainText("hedges cut the exit off");
  });
}

test("a try of a puzzle leads back to the editor, in play and after its solution", async ({ game }) => {
  await openEditor(game);
  await press(game, "ice");
  await tap(game, 2, 2);
  const draft = await game.link();
  await press(game, "play");
  await press(game, "edit");
  expect([await game.screen(), await game.link()]).toEqual(["editor", draft]);

  await press(game, "play");
  await game.tool("Menu");
  await game.choose("solution");
  await game.pass(1000);
  await press(game, "solution");
  expect(await game.screen()).toBe("solution");
  await press(game, "edit");
  expect([await game.screen(), await game.link()]).toEqual(["editor", draft]);
});

test("drafts become a named garden, which a friend opens from its link or its file", async ({ game, page }) => {
  const name = "<img src=x> & Zoë";
  await openEditor(game);
  for (const row of [1, 2]) {
    await tap(game, 2.45, row);
    await press(game, "garden");
    await game.choose("adddraft");
    await page.getByLabel("Name").fill(name);
    await game.pass(100);
    await game.choose("back");
    await game.pass(1000);
  }
  await press(game, "garden");
  const saved = page.waitForEvent("download");
  await game.choose("setting-export");
  const file = await saved;
  expect(file.suggestedFilename()).toBe("hedgerow-img-src-x-Zoë.garden");
  await game.choose("share");
  const link = await page.getByLabel("Text to copy").inputValue();

  for (const opening of [() => page.goto(link), async () => page.locator("#maze-picker").setInputFiles(await file.path())]) {
    await page.evaluate(() => localStorage.clear());
    await page.goto("about:blank");
    await page.goto(game.url);
    await game.ready();
    await opening();
    await expect.poll(() => game.pass(50).then(() => game.screen())).toBe("gardenmap");
    await game.reload();
    await expect(page.locator("#panel-title")).toHaveText(name);
    await expect(game.row("entry-1")).toBeInViewport({ ratio: 1 });
  }
  await game.choose("entry-1");
  await expect(page.locator("#hud-title")).toHaveText(`${name}, board 2`);
  await expect(page.locator('img[src="x"]')).toHaveCount(0);
});
