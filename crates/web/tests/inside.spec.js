import { chart, codeOf, expect, test } from "./game.js";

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

for (const [reducedMotion, isInSteps] of [["reduce", true], ["no-preference", false]]) {
  test(`with the motion setting ${reducedMotion}, a turn ${isInSteps ? "goes in steps" : "is smooth"}`, async ({ game, page }) => {
    await page.emulateMedia({ reducedMotion });
    await page.setViewportSize({ width: 320, height: 240 });
    await game.open(codeOf("--size 5"));
    await page.keyboard.press("v");
    await game.hold(["ArrowRight"]);
    const pictures = new Set();
    // Twelve frames of a held key turn the ball by less than 90 degrees.
    for (let frame = 0; frame < 12; frame++) {
      await game.pass(34);
      pictures.add(await page.locator("#canvas").evaluate((canvas) => canvas.toDataURL()));
    }
    if (isInSteps) expect([3, 4]).toContain(pictures.size);
    else expect(pictures.size).toBe(12);
  });
}

test("a new maze is small from inside, and as large as before from above", async ({ game, page }) => {
  await page.setViewportSize({ width: 320, height: 240 });
  await game.open();
  for (const cells of [8 * 6, 17 * 17]) {
    await page.keyboard.type("vn");
    expect(chart(await game.code()).centres).toHaveLength(cells);
  }
});
