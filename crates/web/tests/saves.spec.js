import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { stripVTControlCharacters } from "node:util";
import { codeOf, expect, test } from "./game.js";

async function finishFirstLevel(game) {
  await game.menu("open-modes", "open-more", "open-journey", "level-1");
  await game.playThrough();
  expect(await game.screen()).toBe("victory");
}

async function expectFirstLevelSaved(game) {
  await game.menu("open-modes", "open-more", "open-journey");
  await expect(game.panel.getByRole("button", { name: /^1 [1-3] of 3 stars/ })).toBeVisible();
}

test("a finished level is still there after a reload", async ({ game }) => {
  await game.open();
  await finishFirstLevel(game);
  await game.reload();
  await expectFirstLevelSaved(game);
});

test("a save can be exported, and imported into an empty browser", async ({ game, page }) => {
  await game.open();
  await finishFirstLevel(game);
  const download = page.waitForEvent("download");
  await game.menu("open-settings", "setting-export");
  const save = await (await download).path();
  expect(JSON.parse(readFileSync(save, "utf8")).progress.stars).toHaveProperty("1");

  await page.evaluate(() => localStorage.clear());
  await game.reload();
  const chooser = page.waitForEvent("filechooser");
  await game.menu("open-settings", "setting-import");
  // As a shell on Windows would have saved it.
  const buffer = Buffer.from(`\ufeff${readFileSync(save, "utf8")}`, "utf16le");
  await (await chooser).setFiles({ name: "save.json", mimeType: "application/json", buffer });
  await expect.poll(() => game.pass(20).then(() => page.locator("#notice").textContent())).toContain("Imported");
  await expectFirstLevelSaved(game);
});

test("with storage denied, it plays and says that it cannot save", async ({ game, page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    }),
  );
  await game.open();
  await finishFirstLevel(game);
  await expect(page.locator("#notice")).toContainText("denies the page its storage");
});

test("a damaged save is set aside, and the player is told", async ({ game, page }) => {
  await game.open();
  await finishFirstLevel(game);
  await page.evaluate(() => Object.keys(localStorage).forEach((key) => localStorage.setItem(key, "{ torn")));
  await game.reload();
  await expect(page.locator("#notice")).toContainText("in local storage");
  await finishFirstLevel(game);
  expect(await page.evaluate(() => Object.values(localStorage))).toContain("{ torn");
});

test("a race can be lost and won, and then reviewed", async ({ game, page }) => {
  await page.setViewportSize({ width: 400, height: 500 });
  await game.open();
  await game.menu("open-modes", "mode-race");
  await page.keyboard.press("Enter");
  await expect(page.locator("#count")).toHaveText("3");
  await game.passUntil("defeat");
  await expect(game.panel).toContainText("got there first");
  await game.choose("retry");
  await game.playThrough();
  await expect(game.panel).toContainText("You beat the");
  await game.choose("open-review");
  await expect(page.locator("#hud")).toContainText("Shortest");
});

test("a shared run opens with its ghost", async ({ game, page }) => {
  await game.open(codeOf("--size 4"));
  await game.playThrough();
  await game.choose("share");
  const link = await page.getByLabel("Text to copy").inputValue();
  await page.evaluate(() => localStorage.clear());
  await page.goto("about:blank");
  await page.goto(link);
  await expect(page.locator("#hud")).toContainText("Ghost");
  expect(page.url()).toBe(link);
});

test("a ghost goes from the terminal to the browser", async ({ game, page }, info) => {
  const code = codeOf("--size 6x1");
  // `script` gives the binary a pseudo-terminal.
  const command = `stty cols 160 rows 40; exec "$HEDGEROW" play ${code} --mute`;
  const env = { ...process.env, HEDGEROW_HOME: info.outputPath("home"), TERM: "xterm-256color", SHELL: "/bin/sh" };
  const terminal = spawn("script", ["-qefc", command, "/dev/null"], { env });
  let output = "";
  terminal.stdout.on("data", (bytes) => (output += bytes));
  const waitFor = (text) => expect.poll(() => stripVTControlCharacters(output)).toMatch(text);
  // The terminal game offers what it shares to the clipboard, in an escape sequence.
  const shared = () => Buffer.from(output.match(/\]52;c;([\w+/=]+)/)?.[1] ?? "", "base64").toString();
  try {
    await waitFor(/Moves/);
    terminal.stdin.write("d");
    await waitFor(/Review/);
    // For a moment after the finish, the game takes no direction for a move in the menu.
    await page.waitForTimeout(2000);
    terminal.stdin.write("sss\r");
    await expect.poll(shared).toContain(`${code}.`);
  } finally {
    terminal.kill();
  }

  await game.open(shared());
  await expect(page.locator("#hud")).toContainText("Ghost");
  await page.keyboard.press("ArrowUp");
  await game.pass(3000);
  await game.playThrough();
  await expect(game.panel).toContainText("The ghost took");
});
