import { PHONE, codeOf, expect, test } from "./game.js";

test.use(PHONE);

// Chromium's own report, that it has no sensor, would come between those of the tests.
test.beforeEach(({ page }) =>
  page.addInitScript(() => addEventListener("deviceorientation", (event) => event.isTrusted && event.stopImmediatePropagation())));

const hold = (page, beta, gamma) =>
  page.evaluate((angles) => dispatchEvent(new DeviceOrientationEvent("deviceorientation", angles)), { beta, gamma });

test("tilting rolls the ball from wherever level was, and follows the screen's rotation", async ({ game, page }) => {
  await page.addInitScript(() => Object.defineProperty(screen.orientation, "angle", { get: () => window.turned ?? 0 }));
  await game.open(codeOf("--size 40x1"));
  await hold(page, 40, 10);
  await game.menu("open-settings", "setting-tilt", "back", "continue");
  const rolled = async (beta, gamma) => {
    const [before] = await game.whereabouts();
    await hold(page, beta, gamma);
    await game.pass(1000);
    return Math.round((await game.whereabouts())[0] - before);
  };
  expect(await rolled(41, 11)).toBe(0);
  expect(await rolled(40, 35)).toBeGreaterThan(4);

  // With its top to the left, raising that top sends the ball to the right.
  await page.evaluate(() => (window.turned = 90));
  expect(await rolled(0, -40)).toBeLessThanOrEqual(1);
  expect(await rolled(20, -40)).toBeGreaterThan(4);
  expect(await rolled(-20, -40)).toBeLessThan(-3);
});

test("with no sensor, Settings says why tilting is not on offer", async ({ game, page }) => {
  await page.addInitScript(() => delete DeviceOrientationEvent.requestPermission);
  await game.open();
  await game.menu("open-settings");
  await expect(game.panel).toContainText("reports no tilt");
  await expect(game.panel).not.toContainText("Tilt to steer");
});

test("a browser that would ask for leave, but then reports no angles, has no tilt on offer", async ({ game, page }) => {
  await page.addInitScript(() => (DeviceOrientationEvent.requestPermission = async () => "granted"));
  await game.open();
  await hold(page, null, null);
  await game.menu("open-settings");
  await expect(game.panel).toContainText("reports no tilt");
  await expect(game.row("setting-tilt")).toHaveCount(0);
});

test("where leave is needed, the tap on the setting asks for it, and a refusal is told of", async ({ game, page }) => {
  await page.addInitScript(() => (DeviceOrientationEvent.requestPermission = async () => "denied"));
  await game.open();
  await game.menu("open-settings", "setting-tilt");
  await expect.poll(() => game.pass(20).then(() => game.panel.textContent())).toContain("told not to report");
});
