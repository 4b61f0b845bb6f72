import { expect } from "./game.js";
import { FAULTS, test } from "./host.js";

async function visit(page, host) {
  await page.goto(host.url, { timeout: 30_000 });
  await expect(page.getByRole("navigation")).toBeVisible();
  await expect(page.locator("#loading")).toBeHidden();
}

const release = (page) => page.locator("html").getAttribute("data-release");

test.beforeEach(async ({ page, host }) => {
  await visit(page, host);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
});

test("after one visit the game starts, however the host fails", async ({ page, host }) => {
  for (const [name, fault] of Object.entries(FAULTS)) {
    host.fault = fault;
    await test.step(`the host ${name}`, () => visit(page, host));
  }
});

test("a new release is played only when all of it has arrived", async ({ page, host }) => {
  Object.assign(host, { hasNewRelease: true, fault: FAULTS["answers 503"], faultyFiles: /\.wasm$/ });
  await visit(page, host);
  expect(await release(page)).toBeNull();

  host.fault = undefined;
  await expect.poll(() => visit(page, host).then(() => release(page)), { timeout: 60_000 }).toBe("second");
  await expect.poll(() => page.evaluate(() => caches.keys())).toEqual([expect.stringMatching(/second$/)]);
});
