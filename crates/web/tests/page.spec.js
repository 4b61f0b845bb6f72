import { cpSync, existsSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { once } from "node:events";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { codeOf, expect, test } from "./game.js";
import { secondWorker } from "./host.js";

const BUNDLE = join(import.meta.dirname, "../../../web-bundle");
const CATALOGUE = join(import.meta.dirname, "../../game/tests/catalogue.tsv");

test("Generate makes a new maze, whose link can be copied and survives a reload", async ({ game, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await game.open();
  const first = await game.code();
  await game.press(game.control("generate"));
  const second = await game.code();
  expect(second).not.toBe(first);
  await game.tool("Copy link");
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(`${game.url}#${second}`);
  await game.reload();
  expect(await game.code()).toBe(second);
});

test("About tells how the maze was made, and gives the keys back", async ({ game, page }) => {
  await game.open(codeOf("--algorithm kruskal --size 9"));
  await game.press(game.control("about"));
  await expect(page.getByRole("dialog", { name: "About this game" })).toContainText("kruskal");
  await expect(game.panel.getByRole("button", { name: "Back" })).toBeFocused();
  await page.keyboard.press("Escape");
  await page.keyboard.press("Space");
  expect(await game.screen()).toBe("paused");
});

test("the arrows and Tab move one focus through a menu", async ({ game, page }) => {
  await game.open();
  await game.menu();
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("ArrowDown");
  await expect(game.panel.getByRole("button", { name: "Daily" })).toBeFocused();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  expect(await game.screen()).toBe("together");
});

test("a key can be changed", async ({ game, page }) => {
  await game.open(codeOf("--size 6x1"));
  await page.keyboard.press("p");
  await game.choose("open-keys", "key-right");
  for (const key of ["z", "Escape", "Escape"]) await page.keyboard.press(key);
  await game.hold(["z"]);
  await game.pass(2000);
  expect(await game.screen()).toBe("victory");
});

test("a bad link gets a message and a new maze, and is never markup", async ({ game, page }) => {
  await game.open("<img/src=x/id=planted>");
  await expect(game.panel).toContainText("could not be opened");
  await expect(page.locator("#planted")).toHaveCount(0);
  await game.choose("next");
  expect(await game.code()).toMatch(/^\w+$/);

  await page.evaluate((code) => (location.hash = code), codeOf("--size 1001x2"));
  await game.pass(50);
  await expect(game.panel).toContainText("the limit is 1000x1000");
});

test("the catalogue of codes gives the same hashes as natively", async ({ game, page }) => {
  const lines = readFileSync(CATALOGUE, "utf8").split("\n").filter((line) => /^[^#]/.test(line));
  const rows = lines.map((line) => line.split("\t").slice(0, 2));
  expect(rows.length).toBeGreaterThan(40);
  await game.open();
  const found = await page.evaluate(async (codes) => {
    const { fingerprint } = await import("./hedgerow.js");
    return codes.map((code) => [code, fingerprint(code)]);
  }, rows.map(([code]) => code));
  expect(found).toEqual(rows);
});

test("all of the first load stays within 900 KB gzipped", () => {
  const gzipped = (name) => gzipSync(readFileSync(join(BUNDLE, name)), { level: 9 }).length;
  const files = readdirSync(BUNDLE).filter((name) => !/^(reader|print|licences|app-|words-)/.test(name));
  const languages = readdirSync(BUNDLE).filter((name) => name.startsWith("words-"));
  const sizes = [...files.map(gzipped), Math.max(...languages.map(gzipped))];
  expect(languages).toContain("words-en.txt");
  expect(files.filter((name) => name.endsWith(".wasm"))).toHaveLength(2);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(900_000);
});

test("from a folder of any host, it picks up a new release and then works offline", async ({ game, page }, info) => {
  const site = info.outputPath("site");
  cpSync(BUNDLE, join(site, "games/maze"), { recursive: true });
  const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".wasm": "application/wasm" };
  const host = createServer((request, response) => {
    const file = join(site, request.url.replace(/\/$/, "/index.html"));
    const headers = { "Content-Type": types[extname(file)] ?? "image/svg+xml", "Cache-Control": "max-age=600" };
    response.writeHead(existsSync(file) ? 200 : 404, headers).end(existsSync(file) ? readFileSync(file) : "");
  });
  await once(host.listen(0, "127.0.0.1"), "listening");
  const edit = (name, from, to) => {
    const file = join(site, "games/maze", name);
    writeFileSync(file, readFileSync(file, "utf8").replace(from, to));
  };
  const releases = () => page.evaluate(() => caches.keys());

  game.url = `http://127.0.0.1:${host.address().port}/games/maze/`;
  await game.open(codeOf("--size 4"));
  await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller !== null)).toBe(true);

  edit("loader.js", "loading.hidden = true;", "loading.hidden = true; document.title = 'Second';");
  const loader = readFileSync(join(site, "games/maze/loader.js"));
  edit("offline.js", /.+/s, (script) => secondWorker(script, { "loader.js": loader }));
  await game.reload();
  await expect(page).toHaveTitle("Second");
  await expect.poll(releases).toEqual([expect.stringMatching(/second$/)]);

  host.close();
  host.closeAllConnections();
  await game.reload();
  await expect(page).toHaveTitle("Second");
  await game.playThrough();
  expect(await game.screen()).toBe("victory");
});

for (const [where, node] of [["a worklet", "AudioWorkletNode"], ["the page", "ScriptProcessorNode"]]) {
  test(`in ${where}, samples flow after the first key, and stop on M and while the tab is hidden`, async ({ game, page }) => {
    await page.addInitScript((kind) => {
      // As over plain http.
      if (kind === "ScriptProcessorNode") delete BaseAudioContext.prototype.audioWorklet;
      const { connect } = AudioNode.prototype;
      window[kind].prototype.connect = function (destination) {
        window.ear = new AnalyserNode(this.context);
        connect.call(this, window.ear);
        return connect.call(this, destination);
      };
    }, node);
    const peak = () =>
      page.evaluate(() => {
        const samples = new Float32Array(2048);
        window.ear?.getFloatTimeDomainData(samples);
        return Math.max(...samples.map(Math.abs));
      });
    const state = () => page.evaluate(() => window.ear?.context.state);

    await game.open();
    expect(await state()).toBeUndefined();
    await page.keyboard.press("ArrowRight");
    await expect.poll(peak).toBeGreaterThan(0.005);
    await game.setHidden(true);
    await expect.poll(state).toBe("suspended");
    await game.setHidden(false);
    await expect.poll(state).toBe("running");
    await page.keyboard.press("m");
    await expect.poll(peak).toBe(0);
  });
}
