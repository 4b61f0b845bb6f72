import { PHONE, expect, hedgerow, test } from "./game.js";

test.use(PHONE);

test("a first stage is won with the ball, and the map shows the way on", async ({ game }) => {
  await game.open();
  await game.menu("open-adventure", "stage-1");
  await game.playThrough();
  await expect(game.panel.getByRole("img", { name: "3 of 3 stars" })).toBeVisible();
  await game.pass(1500);
  await game.choose("open-adventure");
  const stage = (name) => game.panel.getByRole("button", { name });
  await expect(stage("So Near 2")).toBeFocused();
  await expect(stage("Snail Shell")).toBeEnabled();
  await expect(stage("Before It Shuts")).toBeDisabled();
  // The path forks here: right to the Minotaur, and down to the rest of this garden.
  await game.page.keyboard.press("ArrowRight");
  await expect(stage("Two Steps to One")).toBeFocused();
  await expect(stage("Two Steps to One")).toBeEnabled();
  await expect(stage("Two Steps to One")).toBeInViewport({ ratio: 1 });
  for (const key of ["ArrowLeft", "ArrowDown", "ArrowDown"]) await game.page.keyboard.press(key);
  await expect(stage("Snail Shell")).toBeFocused();
});

/** Wins a stage, having won all before it. */
async function winStage(game, number) {
  const stages = Object.fromEntries(Array.from({ length: number - 1 }, (_, index) => [index + 1, 3]));
  await game.open();
  const save = Buffer.from(JSON.stringify({ version: 2, progress: { stages } }));
  await game.page.locator("#save-picker").setInputFiles({ name: "save.json", mimeType: "application/json", buffer: save });
  await expect.poll(() => game.pass(50).then(() => game.page.locator("#notice").textContent())).toMatch(/import/i);
  await game.menu("open-adventure", `stage-${number}`);
  await game.playThrough();
  await game.pass(8000);
}

test("the way into another garden shows its sign and its stage", async ({ game }) => {
  await winStage(game, 3);
  await game.choose("next");
  await expect(game.panel.getByRole("heading", { name: "Old Labyrinth" })).toBeInViewport({ ratio: 1 });
  await expect(game.row("stage-25")).toBeInViewport({ ratio: 1 });
});

test("after a garden's last stage, the way on is still in sight", async ({ game }) => {
  await winStage(game, 8);
  await expect(game.panel.getByRole("button", { name: "Next garden" })).toBeInViewport({ ratio: 1 });
});

test("every stage is whole on a phone, in cells that a thumb can tell apart", async ({ game, page }) => {
  const stages = hedgerow("generate", "--stage", "1", "--count", "91", "--format", "json").split("\n").map(JSON.parse);
  await game.open();
  for (const [index, { code, cells, shape }] of stages.entries()) {
    // A cube shows one face at a time, and its cells have their places on its net.
    if (shape === "cube") continue;
    await page.evaluate((link) => (location.hash = link), code);
    await expect.poll(() => game.code()).toBe(code);
    await game.pass(400);
    const [x, y, left, top, scale] = await game.whereabouts();
    const offset = ["square", "tiles"].includes(shape) ? 0.5 : 0;
    const isShown = ([cellX, cellY]) => {
      const [across, down] = [left + (cellX + offset - x) * scale, top + (cellY + offset - y) * scale];
      return across > 8 && across < 352 && down > 100 && down < 600;
    };
    expect(cells.every(isShown) && scale > 20, `stage ${index + 1}, at ${scale}`).toBe(true);
  }
});

test("a past day's puzzle opens from the calendar, and its result ends in a link with the score to beat", async ({ game, page }) => {
  await game.open();
  await game.menu("open-daily", "open-calendar", "earlier", "day-24");
  const code = hedgerow("generate", "--daily-puzzle", "2026-02-24", "--format", "code");
  const { path } = JSON.parse(hedgerow("solve", code, "--json"));
  for (const [index, [x, y]] of path.slice(1).entries()) {
    const [across, down] = [x - path[index][0], y - path[index][1]];
    await page.keyboard.press(across ? (across > 0 ? "d" : "a") : down > 0 ? "s" : "w");
  }
  await game.pass(1500);
  await game.choose("shareresult");
  const moves = path.length - 1;
  const [heading, strip, figures, link] = (await page.getByLabel("Text to copy").inputValue()).split("\n");
  expect([heading, strip]).toEqual(["Hedgerow puzzle 2026-02-24 ★★★", expect.stringMatching(/^🟩+🏮$/u)]);
  expect(figures).toContain("first try, finished on 2026-03-02");
  expect(link).toContain(`${game.url}#${code}.beat-${moves}-`);
  await page.goto(link);
  await game.pass(50);
  await expect(page.locator("#notice")).toContainText(`Your friend took ${moves} moves`);
});
