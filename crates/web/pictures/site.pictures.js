// The icons of the installed game, and the picture for a pasted link. `cargo xtask pictures` runs this.

import { readFileSync } from "node:fs";
import { test } from "../tests/game.js";

const ICON = readFileSync("static/icon.svg", "utf8");
/** The icon's own background. */
const GREEN = "#2b6a35";

/** A system that cuts its own shape wants a full square, and one with a mask wants a margin too. */
const ICONS = [
  { name: "180", side: 180, ground: GREEN, margin: 0 },
  { name: "192", side: 192, ground: "none", margin: 0 },
  { name: "512", side: 512, ground: "none", margin: 0 },
  { name: "maskable", side: 512, ground: GREEN, margin: 14 },
];

for (const { name, side, ground, margin } of ICONS) {
  test(`app-${name}.png`, async ({ page }) => {
    await page.setViewportSize({ width: side, height: side });
    await page.setContent(`<body style="display: grid; margin: ${margin}vw; background: ${ground}">${ICON}`);
    await page.screenshot({ path: `static/app-${name}.png`, omitBackground: true });
  });
}

test("app-preview.jpg", async ({ game, page }) => {
  await page.setViewportSize({ width: 1200, height: 630 });
  await page.emulateMedia({ reducedMotion: "reduce" });
  await game.open("", { stay: true });
  await page.locator("#panel, nav").evaluateAll((parts) => parts.forEach((part) => part.remove()));
  await page.screenshot({ path: "static/app-preview.jpg", quality: 85 });
});
