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

/** The text of a file as the page would be given it, or null. */
function fetched(page, name) {
  return page.evaluate((name) => fetch(name).then((it) => it.text(), () => null), name);
}

async function visitShop(page, host) {
  await page.goto(`${host.url}print.html`);
  await expect(page.getByRole("status").first()).toContainText("Ready", { timeout: 120_000 });
}

async function visitSecond(page, host) {
  await expect.poll(() => visit(page, host).then(() => release(page)), { timeout: 60_000 }).toBe("second");
}

test("a sign-in page is shown, and is never kept in place of a file", async ({ page, host }) => {
  host.fault = FAULTS["is behind a sign-in page"];
  expect(await fetched(page, "reader.js")).toBeNull();
  await page.goto(`${host.url}print.html`);
  await expect(page.locator("body")).toHaveText("Sign in");

  // The session runs out between the page and its scripts, with a new release on the host.
  Object.assign(host, { hasNewRelease: true, faultyFiles: /loader|print.*js/ });
  await page.goto(`${host.url}print.html`);
  await visit(page, host);

  host.fault = undefined;
  await visitShop(page, host);
  expect(await fetched(page, "reader.js")).toContain("read_file");
});

test("a visit during an upload keeps no mix of two releases", async ({ page, host }) => {
  for (const newFiles of [/offline/, /offline|reader/, /loader|reader/]) {
    Object.assign(host, { hasNewRelease: true, newFiles });
    await visit(page, host);
    expect(await release(page)).toBeNull();
    if (newFiles.test("reader")) expect(await fetched(page, "reader.js")).toBeNull();
  }
  host.newFiles = /./;
  await visitSecond(page, host);
  expect(await fetched(page, "reader.js")).toMatch(/second$/);
});

test("a page that was open before an update can still load the readers", async ({ page, host }) => {
  host.hasNewRelease = true;
  expect(await fetched(page, "reader.js")).toMatch(/second$/);
});

test("an update keeps the readers and the print shop offline", async ({ page, host }) => {
  await fetched(page, "reader.js");
  await visitShop(page, host);
  host.hasNewRelease = true;
  await visitSecond(page, host);

  host.fault = FAULTS["is gone"];
  await visit(page, host);
  expect(await fetched(page, "reader.js")).toMatch(/second$/);
  expect(await fetched(page, "reader_bg.wasm")).toMatch(/^\0asm/);
  await visitShop(page, host);
  expect(await release(page)).toBe("second");
});

test("the licences are a link away, and no part of a first visit", async ({ page }) => {
  expect(await page.evaluate(async () => Boolean(await caches.match("licences.txt")))).toBe(false);
  const notices = await fetched(page, await page.locator("a[rel=license]").getAttribute("href"));
  for (const owed of ["The Hedgerow authors", "Bitstream", "Fredoka Project", "rapier2d", "Apache License", "Project Nayuki", "resvg"]) {
    expect(notices).toContain(owed);
  }
});
