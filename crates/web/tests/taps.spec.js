import { PHONE, expect, test } from "./game.js";

for (const [device, options] of [["mouse", {}], ["finger", PHONE]]) {
  test.describe(`with a ${device}`, () => {
    test.use(options);

    async function tapRow(game, id, gaps) {
      await game.pass(400);
      const place = await game.middleOf(game.row(id));
      await game.tapAt(place);
      for (const gap of gaps) {
        await game.pass(gap);
        await game.tapAt(place);
      }
    }

    test("a double tap on Settings presses nothing there, and a slower second tap does", async ({ game, page }) => {
      await game.open();
      await game.menu();
      await game.panel.evaluate((panel) => panel.addEventListener("click", () => (window.clicks = (window.clicks ?? 0) + 1)));
      const takeClicks = () => page.evaluate(() => [window.clicks, (window.clicks = 0)][0]);
      await tapRow(game, "open-settings", [150]);
      expect([await game.screen(), await takeClicks()]).toEqual(["settings", 1]);
      await game.menu();
      // The browser counts a finger's taps by the real clock.
      const place = await game.middleOf(game.row("open-settings"));
      await game.tapAt(place);
      await game.pass(400);
      await page.waitForTimeout(600);
      await game.tapAt(place);
      expect(await takeClicks()).toBe(2);
    });

    test("a double tap on a row that lies over the editor's board plants no hedge", async ({ game, page }) => {
      await game.open();
      await game.menu("open-modes", "open-more", "open-editor");
      const blank = await game.link();
      await page.keyboard.press("n");
      await tapRow(game, "blank", [150]);
      expect([await game.screen(), await game.link()]).toEqual(["editor", blank]);
    });

    test("every quick tap on a stepper counts", async ({ game }) => {
      await game.open();
      await game.menu("open-modes", "open-puzzles");
      await tapRow(game, "field-difficulty", [60, 60, 60, 60]);
      await expect(game.row("field-difficulty").locator(".value")).toHaveText("7");
    });

    test("a press elsewhere on the next screen counts at once", async ({ game }) => {
      await game.open();
      await game.menu();
      await tapRow(game, "open-modes", []);
      await game.tapAt(await game.middleOf(game.row("mode-easy")));
      expect(await game.screen()).toBe("playing");
    });
  });
}

test("a double click that the system allows to be slow is still one click", async ({ game, page }) => {
  await game.open();
  await game.menu();
  const { x, y } = await game.middleOf(game.row("open-daily"));
  await page.mouse.click(x, y);
  await game.pass(480);
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  expect(await game.screen()).toBe("daily");
});
