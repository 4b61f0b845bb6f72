import { codeOf, expect, test } from "./game.js";

for (const shape of ["--shape square --size 3x3", "--shape circle --size 2"]) {
  test(`the ball wins from inside, with ${shape}`, async ({ game, page }) => {
    await page.setViewportSize({ width: 480, height: 360 });
    await game.open(codeOf(shape));
    await page.keyboard.press("v");
    await expect(page.locator("#hud")).toContainText("Facing");
    await game.playThrough(async (angle) => {
      const facing = (await game.whereabouts())[5];
      const turn = Math.atan2(Math.sin(angle - facing), Math.cos(angle - facing));
      await game.hold(Math.abs(turn) < 0.3 ? ["ArrowUp"] : [turn > 0 ? "ArrowRight" : "ArrowLeft"]);
    });
    await expect(game.panel).toContainText("You found the way out");
  });
}
